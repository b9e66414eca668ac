// The form that rises from the foot of the screen.

/** @import { Child } from "./dom.js" */
import { button, find, icon, make } from "./dom.js";
import { say } from "./setup.js";

const sheet = find("#sheet", HTMLDialogElement);
closeOnBackdrop(sheet);

/** @param {HTMLDialogElement} dialog */
export function closeOnBackdrop(dialog) {
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
}

/**
 * @param {string} title
 * @param {(form: HTMLFormElement, submitter: HTMLElement | null) => Promise<string | undefined>} onSubmit
 *   Gives a refusal, which is shown. Otherwise the sheet closes.
 * @param {Child[]} children
 * @returns {(refusal: string) => void} Shows a refusal.
 */
export function openSheet(title, onSubmit, ...children) {
  const refusalBox = make("p", { class: "refusal", role: "alert" });
  const close = button(
    { class: "icon", "aria-label": say("ui-cancel") },
    () => sheet.close(),
    icon("close"),
  );
  const form = make(
    "form",
    {},
    make("header", {}, make("h2", { id: "sheet-title" }, title), close),
    refusalBox,
    ...children,
  );
  /** @param {string} refusal */
  const refuse = (refusal) => {
    refusalBox.textContent = refusal;
    refusalBox.scrollIntoView({ block: "nearest" });
  };
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { submitter } = event;
    if (form.querySelector("[aria-busy]")) return;
    submitter?.setAttribute("aria-busy", "true");
    const refusal = await onSubmit(form, submitter);
    submitter?.removeAttribute("aria-busy");
    if (refusal) refuse(refusal);
    else if (form.isConnected) sheet.close();
  });
  sheet.replaceChildren(form);
  if (!sheet.open) sheet.showModal();
  const first = form.querySelector("[required]") ?? form.querySelector("button:not([type])");
  if (first instanceof HTMLElement) first.focus({ preventScroll: !first.matches("[required]") });
  return refuse;
}
