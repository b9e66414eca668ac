// A command's options as a form, made from its declaration.

/** @import { Command, Option, Reply } from "./protocol.js" */
import { choicesOf } from "./command_line.js";
import { ask, attempt } from "./connection.js";
import { make } from "./dom.js";
import { say } from "./setup.js";
import { openSheet } from "./sheet.js";
import { state } from "./state.js";
import { Suggestions } from "./suggestions.js";
import { scrollToNewest } from "./talk.js";

/**
 * @param {Command} command
 * @param {Record<string, string>} options
 * @param {string} [focused] Asks for this option's completions instead.
 * @returns {Promise<Reply>}
 */
export function runCommand({ name }, options, focused) {
  if (!focused) scrollToNewest();
  return ask({ type: "command", channel: state.channel, name, options, focused });
}

/**
 * Runs a command that has no options, and opens the form of any other.
 * @param {Command} command
 */
export async function startCommand(command) {
  if (command.options.length > 0) return openCommand(command);
  await attempt(() => runCommand(command, {}));
}

/**
 * Opens the form with the server's completions for an option as tiles.
 * @param {Command} command
 * @param {string} tiles
 */
export async function openTiles(command, tiles) {
  const { completions: choices } = await runCommand(command, {}, tiles);
  if (!choices?.length) return openCommand(command);
  const options = command.options.map((it) => (it.name === tiles ? { ...it, choices } : it));
  return openCommand({ ...command, options }, { tiles });
}

/**
 * @param {Command} command
 * @param {object} [how]
 * @param {Record<string, string>} [how.values]
 * @param {string} [how.tiles] An option whose choices are large buttons, each of which runs the command.
 * @param {Reply} [how.refused] What these values were answered with.
 */
export function openCommand(command, { values = {}, tiles, refused } = {}) {
  const tiled = command.options.find((option) => option.name === tiles);
  const options = command.options.filter((option) => option !== tiled);
  /** @type {(option: Option) => boolean} */
  const isInView = (option) => !tiled || option.isRequired || option.kind === "person";
  /** @type {(options: Option[]) => HTMLElement | false} */
  const fields = (some) =>
    some.length > 0 &&
    make(
      "div",
      { class: "fields" },
      ...some.map((it) => field(command, it, values[it.name] ?? "")),
    );
  const folded = fields(options.filter((option) => !isInView(option)));
  const refuse = openSheet(
    command.about,
    (form, submitter) => runCommand(command, valuesOf(form, submitter)),
    fields(options.filter(isInView)),
    folded && make("details", {}, make("summary", {}, say("ui-more-options")), folded),
    tiled
      ? renderTiles(tiled)
      : make("button", { class: "primary" }, `${say("ui-go")} · /${command.label}`),
  );
  if (refused) refuse(refused);
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 * @returns {Record<string, string>}
 */
function valuesOf(form, submitter) {
  return Object.fromEntries(
    [...new FormData(form, submitter)].map(([name, value]) => [name, String(value)]),
  );
}

/**
 * @param {Option} option
 * @returns {HTMLElement}
 */
function renderTiles(option) {
  const tiles = (choicesOf(option) ?? []).map(({ value, label }) =>
    make("button", { name: option.name, value }, label),
  );
  return make("div", { class: "tiles", role: "group", "aria-label": option.about }, ...tiles);
}

/**
 * @param {Command} command
 * @param {Option} option
 * @param {string} value
 * @returns {HTMLElement}
 */
function field(command, option, value) {
  const { name, about, kind, min, max } = option;
  const shared = { id: `option-${name}`, name, required: option.isRequired };
  const label = make("label", { for: shared.id }, make("code", {}, option.label), ` ${about}`);
  const choices = choicesOf(option)?.map((it) =>
    make("option", { value: it.value, selected: it.value === value }, it.label),
  );
  if (choices)
    return make(
      "div",
      { class: "field" },
      label,
      make("select", shared, make("option", { value: "" }, "—"), ...choices),
    );
  const limits = kind === "number" ? { type: "number", min, max } : {};
  const input = make("input", {
    ...shared,
    ...limits,
    value,
    autocomplete: "off",
    autocapitalize: "off",
  });
  return make(
    "div",
    { class: "field" },
    label,
    input,
    kind === "autocompleted" && completions(command, input),
  );
}

/**
 * @param {Command} command
 * @param {HTMLInputElement} input
 * @returns {HTMLElement} The list, which the server fills as the person types.
 */
function completions(command, input) {
  const list = make("ul", {
    id: `${input.id}-list`,
    role: "listbox",
    "aria-label": say("ui-suggestions"),
  });
  const suggestions = new Suggestions(input, list);
  let lastAsked = 0;
  const suggest = async () => {
    const asked = ++lastAsked;
    const reply = await runCommand(
      command,
      input.form ? valuesOf(input.form, null) : {},
      input.name,
    );
    if (asked !== lastAsked || document.activeElement !== input) return;
    const items = (reply.completions ?? []).map(({ label, value }) => ({
      label,
      choose: () => {
        input.value = value;
        suggestions.show([]);
      },
    }));
    suggestions.show(items);
  };
  input.addEventListener("input", suggest);
  input.addEventListener("focus", suggest);
  // Closing at once would move the button that is being pressed from under the finger.
  input.addEventListener("blur", () =>
    setTimeout(() => document.activeElement === input || suggestions.show([]), 300),
  );
  return list;
}
