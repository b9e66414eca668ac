// Formatted text as elements: the bot's, and what people write.

/** @import { Block, Body, Span } from "./protocol.js" */
import { countdown } from "./clocks.js";
import { openCommand } from "./command_form.js";
import { readCommand } from "./command_line.js";
import { button, make } from "./dom.js";
import { say, setup } from "./setup.js";
import { channelName, personName } from "./state.js";

const dates = new Intl.DateTimeFormat(setup.language, { dateStyle: "medium" });
const times = new Intl.DateTimeFormat(setup.language, { dateStyle: "full", timeStyle: "short" });

/**
 * @param {Block[]} blocks
 * @returns {HTMLElement[]}
 */
export function renderBlocks(blocks) {
  return blocks.map(({ style, spans }) => {
    const [first, ...rest] = spans;
    if (style === "plain" && typeof first === "string" && first.startsWith("- ")) {
      return make("p", { class: "item" }, ...[first.slice(2), ...rest].map(renderSpan));
    }
    const isHeading = style === "title" || style === "heading";
    return make(isHeading ? "h2" : "p", { class: style }, ...spans.map(renderSpan));
  });
}

/**
 * @param {Span} span
 * @returns {Node | string}
 */
function renderSpan(span) {
  if (typeof span === "string") return span;
  if ("bold" in span) return make("strong", {}, ...span.bold.map(renderSpan));
  if ("italic" in span) return make("em", {}, ...span.italic.map(renderSpan));
  if ("underlined" in span) return make("u", {}, ...span.underlined.map(renderSpan));
  if ("struck" in span) return make("s", {}, ...span.struck.map(renderSpan));
  if ("monospace" in span) return make("code", {}, span.monospace);
  if ("spoiler" in span) return spoiler(...span.spoiler.map(renderSpan));
  if ("code" in span) return renderCode(span.code);
  if ("person" in span) return make("bdi", { class: "mention" }, `@${personName(span.person)}`);
  if ("role" in span) return make("bdi", { class: "mention" }, `@${span.role}`);
  if ("channel" in span) return make("a", { href: `#${span.channel}` }, channelName(span.channel));
  if ("url" in span) {
    const link = make("a", { href: span.url, target: "_blank", rel: "noreferrer" }, span.url);
    return span.label ? make("span", {}, `${span.label} (`, link, ")") : link;
  }
  if ("date" in span) return make("time", {}, dates.format(span.date));
  if ("time" in span) return make("time", {}, times.format(span.time));
  // A countdown has its sentence's language, which may not be the reader's. Old messages store none.
  return countdown(span.countdown, span.language ?? setup.language);
}

/**
 * What a person said. Earlier versions stored most of it with no blocks.
 * @param {Body} body
 * @returns {(Node | string)[]}
 */
export function renderSaid({ said, blocks }) {
  return blocks?.flatMap(({ spans }) => spans.map(renderSpan)) ?? [said ?? ""];
}

/**
 * The words are not in the page until it is tapped, so no quotation or screen reader has them.
 * @param {(Node | string)[]} hidden
 * @returns {HTMLElement}
 */
function spoiler(...hidden) {
  const reveal = (/** @type {HTMLElement} */ bar) => {
    const shown = make("span", { class: "spoiler", tabindex: -1 }, ...hidden);
    bar.replaceWith(shown);
    shown.focus();
  };
  return button({ class: "spoiler", "aria-label": say("ui-spoiler") }, reveal, "████");
}

/**
 * A command that the bot mentions can be tapped. That opens its form, so a stray tap runs nothing.
 * @param {string} text
 * @returns {HTMLElement}
 */
function renderCode(text) {
  const [code, read] = [make("code", {}, text), readCommand(text)];
  if (!read) return code;
  return button(
    { class: "command" },
    () => openCommand(read.command, { values: read.values }),
    code,
  );
}
