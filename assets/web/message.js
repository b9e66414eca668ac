// The parts of a message that the talk, the stage and the answer sheet share: its buttons, its picture and its words.

/** @import { Attachment, Message, Row } from "./protocol.js" */
import { send } from "./connection.js";
import { button, layOver, make } from "./dom.js";
import { renderBlocks, renderSaid } from "./rich_text.js";
import { say } from "./setup.js";
import { fileFor } from "./sides.js";
import { personName } from "./state.js";

/**
 * The keys for squares are folded away, since the picture can be tapped instead.
 * @param {Message} message
 * @returns {HTMLElement[]}
 */
export function renderRows(message) {
  const rows = (message.body.rows ?? []).filter((row) =>
    row.buttons.some((it) => !it.area && it.line === undefined),
  );
  /** @type {(isSquare: boolean) => HTMLElement[]} */
  const rowsOf = (isSquare) =>
    rows
      .map((row) => ({ ...row, buttons: row.buttons.filter((it) => it.isSquare === isSquare) }))
      .filter((row) => row.buttons.length > 0)
      .map((row) => renderRow(message.id, row));
  const [keys, others] = [rowsOf(true), rowsOf(false)];
  // A board for one position is the answer to one of those keys.
  if (keys.length === 0 || !isBoard(message) || message.body.position)
    return rows.map((row) => renderRow(message.id, row));
  const summary = make("summary", { class: "small" }, say("ui-keys"));
  return [...others, make("details", { class: "keys" }, summary, ...keys)];
}

/**
 * The text, in which a line that stands for a button is that button.
 * @param {Message} message
 * @returns {HTMLElement[]}
 */
export function renderText({ id: message, body }) {
  const buttons = (body.rows ?? []).flatMap((row) => row.buttons);
  return renderBlocks(body.blocks ?? []).map((line, index) => {
    const id = buttons.find((it) => it.line === index)?.id;
    return id ? button({ class: "line" }, (it) => press(message, id, it), line) : line;
  });
}

/**
 * @param {Message} message
 * @param {(board: Message) => void} [bringOut] Makes a board's picture a button.
 * @returns {HTMLElement[]}
 */
export function renderFile(message, bringOut) {
  const file = fileFor(message);
  if (!file) return [];
  const href = fileUrl(file);
  const download = make(
    "a",
    { class: "download", href, download: file.name },
    say("ui-download", file.name),
  );
  if (!file.size) return [download];
  const image = renderImage(file, "lazy");
  const opener = { class: "picture", "aria-label": say("ui-bring-out") };
  if (isBoard(message) && bringOut) return [button(opener, () => bringOut(message), image)];
  if (isBoard(message)) return [make("div", { class: "picture thumbnail" }, image)];
  const cards = renderCards(message);
  if (cards.length > 0) return [make("div", { class: "picture" }, image, ...cards)];
  return [make("a", { class: "picture", href, target: "_blank" }, image), download];
}

/**
 * The buttons that are cards in the picture, to be laid over it.
 * @param {Message} message
 * @returns {HTMLElement[]}
 */
function renderCards({ id: message, body }) {
  const buttons = (body.rows ?? []).flatMap((row) => row.buttons);
  return buttons.flatMap(({ id, label, area }) => {
    if (!area) return [];
    const card = button({ class: "card", "aria-label": label }, (it) => press(message, id, it));
    layOver(card, area);
    return card;
  });
}

/** @type {(message: number, id: string, control: HTMLElement) => Promise<boolean>} */
const press = (message, id, control) => send({ type: "press", message, button: id }, control);

/**
 * @param {number} message
 * @param {Row} row
 * @returns {HTMLElement}
 */
function renderRow(message, { buttons, prompt }) {
  if (prompt === undefined) {
    const made = buttons.map(({ id, label, style, isEnabled, key }) =>
      button(
        { class: style, disabled: !isEnabled, "aria-keyshortcuts": key },
        (it) => press(message, id, it),
        label,
      ),
    );
    return make("div", { class: "row" }, ...made);
  }
  const entries = buttons.map(({ id, label }) => make("option", { value: id }, label));
  const menu = make(
    "select",
    { "aria-label": prompt },
    make("option", { value: "" }, prompt),
    ...entries,
  );
  const choose = button(
    { class: "primary" },
    (it) => menu.value && press(message, menu.value, it),
    say("ui-go"),
  );
  // A tapped choice is sent at once. Arrow keys change a closed menu at each press, so they need the button.
  let isByPointer = false;
  menu.addEventListener("pointerdown", () => (isByPointer = true));
  menu.addEventListener("keydown", () => (isByPointer = false));
  menu.addEventListener("change", () => isByPointer && choose.click());
  return make("div", { class: "row menu" }, menu, choose);
}

/**
 * @param {Message} message
 * @returns {boolean} Whether the bot wrote it for this person alone.
 */
export function isPrivateAnswer({ isPrivate, author }) {
  return isPrivate && author === null;
}

/**
 * @param {Message} message
 * @returns {boolean}
 */
export function isBoard(message) {
  return (message.body.file?.hotspots.length ?? 0) > 0;
}

/**
 * @param {Attachment} file
 * @returns {string}
 */
function fileUrl({ id, name }) {
  return `/files/${id}/${encodeURIComponent(name)}`;
}

/**
 * @param {Attachment} file
 * @param {"eager" | "lazy"} loading
 * @returns {HTMLImageElement}
 */
export function renderImage(file, loading) {
  const [width, height] = file.size ?? [];
  return make("img", {
    loading,
    src: fileUrl(file),
    alt: file.alt ?? file.name,
    width,
    height,
    draggable: "false",
  });
}

/**
 * For a quotation or a screen reader. It leaves out the small print.
 * @param {Message} message
 * @returns {string}
 */
export function plainText({ author, body }) {
  if (author !== null)
    return `${personName(author)}: ${make("p", {}, ...renderSaid(body)).textContent}`;
  const lines = renderBlocks((body.blocks ?? []).filter((block) => block.style !== "small"));
  return lines.map((line) => line.textContent).join(" ");
}

/**
 * @param {number} person
 * @returns {HTMLElement}
 */
export function avatar(person) {
  const initial = personName(person).match(/[\p{L}\p{N}]/u)?.[0] ?? "?";
  const element = make("span", { class: "avatar", "aria-hidden": "true" }, initial.toUpperCase());
  // The golden angle keeps neighbours' colours apart.
  element.style.setProperty("--hue", String((person * 137.5) % 360));
  return element;
}
