// Reads a typed command, such as `/challenge opponent:Bo game:jungle`, with its names in any
// language. The server checks the values.

/** @import { Choice, Command, Option } from "./protocol.js" */
import { say, setup } from "./setup.js";
import { MAIN_CHANNEL, channelName, state } from "./state.js";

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
 * @returns {Command[]} The one of that name, those whose name begins so, and those that mention it.
 */
export function commandsMatching(line) {
  const typed = line.replace(SLASH, "").replace(/\s+/g, " ").toLowerCase();
  const start = typed.trimEnd();
  const whole = setup.commands.filter((it) => it.spellings.includes(start));
  const begun = setup.commands.filter((it) => it.spellings.some((name) => name.startsWith(start)));
  const described = setup.commands.filter((it) =>
    [...it.spellings, it.about].some((text) => text.toLowerCase().includes(typed)),
  );
  return [...new Set([...whole, ...begun, ...described])];
}

/**
 * Values before the first `option:` go to the options in order.
 * @param {string} line
 * @returns {{command: Command, values: Record<string, string>} | undefined}
 */
export function readCommand(line) {
  const text = line.replace(SLASH, "");
  const command = setup.commands.find((it) => leadingName(it).test(text));
  if (!isCommandLine(line) || !command) return undefined;
  const names = command.options.flatMap((option) => option.spellings).join("|");
  const [unnamed = "", ...named] = text
    .replace(leadingName(command), "")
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
    const typed = named.findIndex(
      (name, at) => at % 2 === 0 && option.spellings.includes(name.toLowerCase()),
    );
    const value = (typed >= 0 ? named[typed + 1] : words.slice(0, length).join(" "))?.trim();
    if (typed < 0) words = words.slice(length);
    if (value) values[option.name] = choiceFor(option, value)?.value ?? value;
  }
  return { command, values };
}

/**
 * @param {Command} command
 * @returns {RegExp} Matches any of its names at the start of a text. A name needs no escaping.
 */
function leadingName({ spellings }) {
  return new RegExp(`^(${spellings.join("|").replaceAll(" ", "\\s+")})(?=\\s|$)`, "i");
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
      return state.channels.map(({ id }) => ({
        value: String(id),
        label: channelName(id),
        spellings: id === MAIN_CHANNEL ? setup.gateNames : [channelName(id)],
      }));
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
  return choicesOf(option)?.find(({ label, spellings = [label] }) =>
    spellings.some((it) => wanted.includes(it.toLowerCase())),
  );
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
