// Brief notices: a refusal is shown on the screen, and news is announced to a screen reader.

import { find, make } from "./dom.js";

const TOAST_MS = 5000;
const ANNOUNCEMENTS_KEPT = 10;

const toastBox = find("#toast", HTMLElement);
const announcer = find("#announcer", HTMLElement);
let timer = 0;

/** @param {string} text */
export function toast(text) {
  toastBox.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => toastBox.replaceChildren(), TOAST_MS);
}

/** @param {string} text A refusal that no longer holds. */
export function withdrawToast(text) {
  if (toastBox.textContent === text) toastBox.replaceChildren();
}

/** @param {string} text */
export function announce(text) {
  announcer.append(make("p", {}, text));
  if (announcer.childElementCount > ANNOUNCEMENTS_KEPT) announcer.firstElementChild?.remove();
}
