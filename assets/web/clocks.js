// Times that tick: the bot's countdowns, and the clocks.

import { make } from "./dom.js";
import { setup } from "./setup.js";
import { now } from "./state.js";

/**
 * @param {number} until
 * @param {string} lang That of the sentence that it stands in.
 * @returns {HTMLElement} As in "in 5 minutes".
 */
export function countdown(until, lang) {
  return make("time", { lang, "data-until": until }, inWords(until - now(), lang));
}

/**
 * @param {number} until
 * @returns {HTMLElement} As in "4:59".
 */
export function runningClock(until) {
  return make("time", { class: "clock", "data-until": until }, inDigits(until - now()));
}

/**
 * @param {number} left
 * @returns {HTMLElement}
 */
export function stoppedClock(left) {
  return make("time", { class: "clock" }, inDigits(left));
}

export function tick() {
  for (const time of document.querySelectorAll("time")) {
    if (!time.dataset.until) continue;
    const left = Number(time.dataset.until) - now();
    const text = time.matches(".clock") ? inDigits(left) : inWords(left, time.lang);
    if (time.textContent !== text) time.textContent = text;
  }
}

/** @type {(milliseconds: number, language: string) => string} */
function inWords(milliseconds, language) {
  const relative = new Intl.RelativeTimeFormat(language);
  const seconds = Math.round(milliseconds / 1000);
  const size = Math.abs(seconds);
  if (size < 120) return relative.format(seconds, "second");
  if (size < 2 * 3600) return relative.format(Math.round(seconds / 60), "minute");
  if (size < 2 * 86400) return relative.format(Math.round(seconds / 3600), "hour");
  return relative.format(Math.round(seconds / 86400), "day");
}

/** @type {(milliseconds: number) => string} */
function inDigits(milliseconds) {
  const seconds = Math.max(Math.round(milliseconds / 1000), 0);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours >= 3) {
    const [count, unit] = hours < 48 ? [hours, "hour"] : [Math.floor(hours / 24), "day"];
    return count.toLocaleString(setup.language, { style: "unit", unit, unitDisplay: "narrow" });
  }
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, at) => String(part).padStart(at > 0 ? 2 : 1, "0")).join(":");
}
