// The channel's messages, with what can be done to each.

/** @import { Message } from "./protocol.js" */
import { startEditing, startReplying } from "./composer.js";
import { send } from "./connection.js";
import { button, find, icon, make } from "./dom.js";
import {
  avatar,
  fileUrl,
  isBoard,
  plainText,
  renderCards,
  renderImage,
  renderRows,
} from "./message.js";
import { renderBlocks, renderSaid } from "./rich_text.js";
import { say, setup } from "./setup.js";
import { makeRoom, putOnStage, stageLoaded, stagedMessage } from "./stage.js";
import {
  MAIN_CHANNEL,
  amHost,
  amPlaying,
  liveBoard,
  messagesIn,
  personName,
  pingsMe,
  state,
} from "./state.js";

const LONG_MESSAGE_PIXELS = 260;

const scroller = find("#talk", HTMLElement);
const list = find("#messages", HTMLElement);
const welcome = find("#welcome", HTMLElement);
const greeting = find("#greeting", HTMLElement);
const times = new Intl.DateTimeFormat(setup.language, { dateStyle: "medium", timeStyle: "short" });

/**
 * Each message that is shown, with the one that it quoted then.
 * @type {Map<number, {message: Message, quoted: Message | undefined, element: HTMLElement}>}
 */
const shown = new Map();

/** Draws only the messages that have changed. */
export function renderTalk() {
  const staged = stagedMessage();
  welcome.hidden = state.channel !== MAIN_CHANNEL || staged !== undefined;
  greeting.textContent = say("ui-greeting", personName(setup.me));
  const messages = messagesIn(state.channel).filter(
    (it) => it !== staged && !it.body.table?.isRunning,
  );
  const wanted = new Set(messages);
  const hadFocus = list.contains(document.activeElement);
  for (const [id, { message, quoted, element }] of shown) {
    if (!wanted.has(message) || quoted !== quotedBy(message)) {
      element.remove();
      shown.delete(id);
    }
  }
  /** @type {HTMLElement | null} */
  let next = null;
  for (const message of messages.reverse()) {
    const quoted = quotedBy(message);
    const entry = shown.get(message.id) ?? {
      message,
      quoted,
      element: renderMessage(message, quoted),
    };
    if (!entry.element.isConnected) list.insertBefore(entry.element, next);
    shown.set(message.id, entry);
    next = entry.element;
  }
  if (hadFocus && !list.contains(document.activeElement)) scroller.focus();
}

/**
 * Brings a new message into view if it is for this person, at its first line if it does not fit.
 * @param {Message} message
 * @param {boolean} [isEdit] Whether it replaces an earlier message, as a panel's button does.
 */
export function reveal(message, isEdit = false) {
  const { id, author, isPrivate, replyTo, body } = message;
  const element = shown.get(id)?.element;
  if (!element) return;
  const fits = () => element.offsetHeight <= scroller.clientHeight;
  // The answer to a tap on the board must not take the board away.
  const followsTap = replyTo === liveBoard()?.id && !isEdit;
  const isLongAnswer = isPrivate && !followsTap && element.offsetHeight > LONG_MESSAGE_PIXELS;
  const hasButtons = (body.rows?.length ?? 0) > 0;
  if (!fits() && (hasButtons || body.file || isPrivate))
    makeRoom(message, isLongAnswer || pingsMe(message));
  if (isPrivate || author === setup.me || pingsMe(message))
    element.scrollIntoView({ block: fits() ? "nearest" : "start" });
}

/** On opening a channel, shows its last message if that waits for this person to press something. */
export async function revealCall() {
  await stageLoaded();
  const last = messagesIn(state.channel).at(-1);
  if (!last?.body.rows?.length) return;
  const isBehindGame = last.isPrivate && liveBoard() !== undefined && !amPlaying(liveBoard());
  if (isBehindGame || pingsMe(last)) reveal(last);
}

export function scrollToNewest() {
  scroller.scrollTop = 0;
}

/**
 * @param {Message} message
 * @returns {Message | undefined}
 */
function quotedBy(message) {
  const isAnswer = message.isPrivate && message.author === null;
  const parent =
    message.replyTo === null || isAnswer ? undefined : state.messages.get(message.replyTo);
  return parent?.body.table ? undefined : parent;
}

/**
 * @param {Message} message
 * @param {Message | undefined} quoted
 * @returns {HTMLElement}
 */
function renderMessage(message, quoted) {
  const { author, isPrivate } = message;
  const bubble = make(
    "div",
    { class: "bubble" },
    quoted && make("p", { class: "small quoted" }, `↩ ${plainText(quoted)}`),
    ...(author === null ? botParts(message) : personParts(author, message)),
  );
  const item = make(
    "li",
    { class: "message" },
    author !== null && author !== setup.me && avatar(author),
    bubble,
  );
  item.classList.toggle("bot", author === null);
  item.classList.toggle("mine", author === setup.me);
  item.classList.toggle("private", isPrivate);
  item.classList.toggle("pinged", pingsMe(message));
  const remove = () => send({ type: "delete", message: message.id });
  item.append(
    isPrivate && author === null
      ? button({ class: "icon", "aria-label": say("ui-dismiss") }, remove, icon("close"))
      : button(
          { class: "icon", "aria-label": say("ui-actions"), "aria-expanded": "false" },
          (it) => toggleActions(it, message),
          icon("more"),
        ),
  );
  return item;
}

/**
 * @param {number} author
 * @param {Message} message
 * @returns {(HTMLElement | false | undefined)[]}
 */
function personParts(author, { body, isPrivate }) {
  return [
    make("bdi", { class: author === setup.me ? "unseen" : "author" }, `${personName(author)} `),
    make("bdi", { class: "said" }, ...renderSaid(body)),
    body.isEdited && make("span", { class: "small" }, ` ${say("ui-edited")}`),
    isPrivate && make("p", { class: "small" }, say("ui-sealed")),
  ];
}

/**
 * @param {Message} message
 * @returns {(HTMLElement | false | undefined)[]}
 */
function botParts(message) {
  return [
    ...renderBlocks(message.body.blocks ?? []),
    ...renderFile(message),
    ...renderRows(message),
    message.isPrivate && make("p", { class: "small" }, say("ui-private")),
  ];
}

/**
 * @param {Message} message
 * @returns {HTMLElement[]}
 */
function renderFile(message) {
  const { file } = message.body;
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
  if (isBoard(message)) return [button(opener, () => putOnStage(message), image)];
  const cards = renderCards(message);
  if (cards.length > 0) return [make("div", { class: "picture" }, image, ...cards)];
  return [make("a", { class: "picture", href, target: "_blank" }, image), download];
}

/**
 * @param {HTMLButtonElement} opener
 * @param {Message} message
 */
function toggleActions(opener, message) {
  const wasOpen = opener.ariaExpanded === "true";
  closeActions();
  if (wasOpen) return;
  /** @type {(key: string, act: () => unknown) => HTMLElement} */
  const action = (key, act) =>
    button(
      {},
      () => {
        closeActions();
        opener.focus();
        act();
      },
      say(key),
    );
  const isMine = message.author === setup.me;
  const actions = make(
    "div",
    { class: "actions" },
    !message.isPrivate && action("ui-reply", () => startReplying(message)),
    isMine && action("ui-edit", () => startEditing(message)),
    (isMine || amHost()) &&
      action("ui-delete", () => send({ type: "delete", message: message.id })),
    make("time", { class: "small" }, times.format(message.at)),
  );
  opener.setAttribute("aria-expanded", "true");
  opener.after(actions);
  actions.scrollIntoView({ block: "nearest" });
}

function closeActions() {
  list.querySelector(".actions")?.remove();
  list.querySelector("[aria-expanded=true]")?.setAttribute("aria-expanded", "false");
}
