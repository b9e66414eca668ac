// The form that rises from the foot of the screen.

/** @import { Child } from "./dom.js" */
/** @import { Reply } from "./protocol.js" */
import { button, find, icon, make } from "./dom.js";
import { renderBlocks } from "./rich_text.js";
import { say } from "./setup.js";

const sheet = find("#sheet", HTMLDialogElement);
closeOnBackdrop(sheet);

/** @param {HTMLDialogElement} dialog */
export function closeOnBackdrop(dialog) {
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
}

/**
 * @param {string} title
 * @param {(form: HTMLFormElement, submitter: HTMLElement | null) => Promise<Reply>} onSubmit
 *   The sheet closes, unless this gives a refusal.
 * @param {Child[]} children
 * @returns {(reply: Reply) => void} Shows a refusal, beside its field if it has one.
 */
export function openSheet(title, onSubmit, ...children) {
  const refusalBox = make("div", { id: "refusal", class: "refusal", role: "alert" });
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
  /** @param {Reply} reply */
  const refuse = ({ refusal = "", option, reason }) => {
    for (const old of form.querySelectorAll("[aria-invalid]")) {
      old.removeAttribute("aria-invalid");
      old.removeAttribute("aria-describedby");
    }
    const control = form.querySelector(`#option-${option}`);
    control?.setAttribute("aria-invalid", "true");
    control?.setAttribute("aria-describedby", refusalBox.id);
    control?.closest("details")?.setAttribute("open", "");
    (control ?? form.firstElementChild)?.after(refusalBox);
    refusalBox.replaceChildren(...(reason ? renderBlocks(reason) : [refusal]));
    (control?.parentElement ?? refusalBox).scrollIntoView({ block: "center" });
  };
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { submitter } = event;
    if (form.querySelector("[aria-busy]")) return;
    submitter?.setAttribute("aria-busy", "true");
    const reply = await onSubmit(form, submitter);
    submitter?.removeAttribute("aria-busy");
    if (reply.refusal) refuse(reply);
    else if (form.isConnected) sheet.close();
  });
  sheet.replaceChildren(form);
  if (!sheet.open) sheet.showModal();
  const first = form.querySelector("[required]") ?? form.querySelector("button:not([type])");
  if (first instanceof HTMLElement) first.focus({ preventScroll: !first.matches("[required]") });
  return refuse;
}
