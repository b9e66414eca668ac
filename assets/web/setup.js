// What the server wrote into the page: who this is, their words, and the bot's commands.

/** @import { Setup } from "./protocol.js" */

/** @type {Setup} */
export const setup = JSON.parse(document.body.dataset.setup ?? "");

export const dateAndTime = new Intl.DateTimeFormat(setup.language, {
  dateStyle: "medium",
  timeStyle: "short",
});

export const deviceZone = dateAndTime.resolvedOptions().timeZone;

/**
 * @param {string} key A message of `assets/locales/…/web.ftl`.
 * @param {string} [name] The value of its one variable.
 * @returns {string}
 */
export function say(key, name = "") {
  return (setup.words[key] ?? key).replace("{name}", () => name);
}
