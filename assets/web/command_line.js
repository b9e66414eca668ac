// Reads a typed command, such as `/challenge opponent:Bo game:jungle`. The server checks the values.

/** @import { Choice, Command, Option } from "./protocol.js" */
import { say, setup } from "./setup.js";
import { channelName, state } from "./state.js";

/** A Chinese keyboard may give the wide slash. */
const SLASH = /^[/／]/;
const MOST_NUMBERS_LISTED = 10;

/**
 * @param {string} line
 * @returns {boolean}
 */
export function isCommandLine(line) {
  return SLASH.test(line);
}

/**
 * @param {string} line
 * @returns {Command[]} Those whose name begins so, and then those that mention it.
 */
export function commandsMatching(line) {
  const typed = line.replace(SLASH, "").toLowerCase();
  const named = setup.commands.filter((it) => it.name.startsWith(typed.trimEnd()));
  const described = setup.commands.filter((it) =>
    `${it.name} ${it.about}`.toLowerCase().includes(typed),
  );
  return [...new Set([...named, ...described])];
}

/**
 * Values before the first `option:` go to the options in order.
 * @param {string} line
 * @returns {{command: Command, values: Record<string, string>} | undefined}
 */
export function readCommand(line) {
  const text = `${line.replace(SLASH, "")} `;
  const command = setup.commands.find((it) => text.toLowerCase().startsWith(`${it.name} `));
  if (!isCommandLine(line) || !command) return undefined;
  const names = command.options.map((option) => option.name).join("|");
  const [unnamed = "", ...named] = text
    .slice(command.name.length)
    .split(new RegExp(`\\s(${names})[:：]`, "i"));
  /** @type {Record<string, string>} */
  const values = {};
  let words = unnamed.trim().split(/\s+/).filter(Boolean);
  for (const [index, option] of command.options.entries()) {
    const takesAll =
      option.kind === "text" ||
      option.kind === "autocompleted" ||
      index === command.options.length - 1;
    const length = takesAll ? words.length : longestChoice(option, words);
    const typed = named.findIndex((name, at) => at % 2 === 0 && name.toLowerCase() === option.name);
    const value = (typed >= 0 ? named[typed + 1] : words.slice(0, length).join(" "))?.trim();
    if (typed < 0) words = words.slice(length);
    if (value) values[option.name] = choiceFor(option, value)?.value ?? value;
  }
  return { command, values };
}

/**
 * @param {Option} option
 * @returns {Choice[] | undefined} Undefined for an option that is typed.
 */
export function choicesOf(option) {
  switch (option.kind) {
    case "switch":
      return [
        { value: "true", label: say("ui-yes") },
        { value: "false", label: say("ui-no") },
      ];
    case "number": {
      const { min = 0, max = Infinity } = option;
      if (max - min >= MOST_NUMBERS_LISTED) return undefined;
      const numbers = Array.from({ length: max - min + 1 }, (_, index) => String(min + index));
      return numbers.map((value) => ({ value, label: value }));
    }
    case "person":
      return [...state.people.values()].map(({ id, name }) => ({ value: String(id), label: name }));
    case "channel":
      return state.channels.map(({ id }) => ({ value: String(id), label: channelName(id) }));
    default:
      return option.choices;
  }
}

/**
 * @param {Option} option
 * @param {string} typed
 * @returns {Choice | undefined}
 */
function choiceFor(option, typed) {
  const wanted = [typed, typed.replace(/^[@#]/, "")].map((it) => it.toLowerCase());
  return choicesOf(option)?.find(({ label }) => wanted.includes(label.toLowerCase()));
}

/**
 * @param {Option} option
 * @param {string[]} words
 * @returns {number} How many of the first words name a choice, such as "Bo Li". At least one.
 */
function longestChoice(option, words) {
  return (
    Math.max(
      words.findLastIndex((_, at) => choiceFor(option, words.slice(0, at + 1).join(" "))),
      0,
    ) + 1
  );
}
