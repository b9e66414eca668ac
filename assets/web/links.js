// The sheets that give out a link: the invitation, the host's, and one for another device.

/** @import { Child } from "./dom.js" */
/** @import { Device, Reply } from "./protocol.js" */
import { ask, send } from "./connection.js";
import { button, make } from "./dom.js";
import { dateAndTime, say, setup } from "./setup.js";
import { openSheet } from "./sheet.js";
import { toast } from "./toast.js";

/** @param {boolean} renew */
export async function showInvitation(renew) {
  const how = setup.isShared ? "ui-invite-how" : "ui-invite-local";
  showLink(
    await ask({ type: "invitation", renew }),
    { title: "ui-invite", how, label: renew ? "ui-invite-renewed" : "ui-invite-link" },
    button({}, () => showInvitation(true), say("ui-invite-renew")),
  );
}

export async function showSignInLink() {
  const how = setup.isShared ? "ui-device-how" : "ui-device-local";
  const words = { title: "ui-another-device", how, label: "ui-device-link" };
  showLink(await ask({ type: "signInLink" }), words);
}

export function confirmNewHostLink() {
  const renew = async () => {
    const reply = await ask({ type: "renewHostLink" });
    const words = { title: "ui-host-link", how: "ui-host-link-how", label: "ui-host-link-new" };
    if (reply.link) showLink({ link: { ...reply.link, code: null } }, words);
    return reply;
  };
  openSheet(
    say("ui-host-link"),
    renew,
    make("p", {}, say("ui-host-link-warning")),
    make("button", { class: "danger" }, say("ui-host-link")),
  );
}

export async function showDevices() {
  const { devices, refusal } = await ask({ type: "devices" });
  if (!devices) return toast(refusal ?? "");
  openSheet(
    say("ui-devices"),
    async () => ({}),
    make("ul", { class: "devices" }, ...devices.map(renderDevice)),
    button({ class: "primary" }, showSignInLink, say("ui-another-device")),
  );
}

/**
 * @param {Device} device
 * @returns {HTMLElement}
 */
function renderDevice({ id, name, since, isThis }) {
  const signOut = async (/** @type {HTMLElement} */ control) => {
    await send({ type: "signOut", device: id }, control);
    showDevices();
  };
  return make(
    "li",
    {},
    make(
      "div",
      {},
      make("b", {}, name ?? say("ui-some-device")),
      since !== null && make("p", { class: "small" }, say("ui-since", dateAndTime.format(since))),
    ),
    isThis ? say("ui-this-device") : button({}, signOut, say("ui-sign-out")),
  );
}

/**
 * @param {Reply} reply
 * @param {{title: string, how: string, label: string}} words Their keys.
 * @param {Child[]} more
 */
function showLink({ link, refusal }, { title, how, label }, ...more) {
  if (!link) return toast(refusal ?? "");
  const input = make("input", { id: "link", value: link.address, readonly: true });
  const copy = async () => {
    input.select();
    // Browsers offer the clipboard only over HTTPS and on loopback.
    await (navigator.clipboard?.writeText(link.address) ?? document.execCommand("copy"));
    return {};
  };
  openSheet(
    say(title),
    copy,
    make("p", {}, say(how)),
    setup.isShared && link.code !== null && renderCode(link.code),
    make("div", { class: "field" }, make("label", { for: input.id }, say(label)), input),
    make("button", { class: "primary" }, say("ui-copy")),
    ...more,
  );
}

/**
 * @param {string} code
 * @returns {HTMLElement} A pixel for each module, which the style sheet enlarges.
 */
function renderCode(code) {
  const rows = code.split("\n");
  const size = { width: rows.length, height: rows.length };
  const canvas = make("canvas", {
    class: "qr",
    role: "img",
    "aria-label": say("ui-code"),
    ...size,
  });
  const context = canvas.getContext("2d");
  rows.forEach((row, y) =>
    [...row].forEach((it, x) => it === "#" && context?.fillRect(x, y, 1, 1)),
  );
  return canvas;
}
