// The channel's messages, with what can be done to each.

/** @import { Message } from "./protocol.js" */
import { answerInTalk, closeAnswer, openInSheet } from "./answer.js";
import { startEditing, startReplying } from "./composer.js";
import { send } from "./connection.js";
import { button, find, icon, make } from "./dom.js";
import {
  avatar,
  isBoard,
  isPrivateAnswer,
  plainText,
  renderFile,
  renderRows,
  renderText,
} from "./message.js";
import { renderSaid } from "./rich_text.js";
import { dateAndTime, say, setup } from "./setup.js";
import { putOnStage, stagedMessage } from "./stage.js";
import {
  MAIN_CHANNEL,
  amHost,
  isCurrent,
  messagesIn,
  personName,
  pingsMe,
  state,
} from "./state.js";

const LINE_PIXELS = 30;

const scroller = find("#talk", HTMLElement);
const list = find("#messages", HTMLElement);
const welcome = find("#welcome", HTMLElement);
const greeting = find("#greeting", HTMLElement);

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
  const messages = messagesIn(state.channel).filter((it) => it !== staged && belongsInTalk(it));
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
 * Of the bot's private messages, the talk has only the last answer and boards to come back to.
 * @param {Message} message
 * @returns {boolean}
 */
function belongsInTalk(message) {
  if (message.body.table?.isRunning) return false;
  if (!isPrivateAnswer(message)) return true;
  return isBoard(message)
    ? isCurrent(message) && !message.body.position
    : message === answerInTalk();
}

/**
 * Scrolls to a message. Of this person's own words, one line is enough.
 * @param {Message} message
 * @returns {boolean} Whether all of it is there to be read and pressed.
 */
export function bringIntoView({ id, author, body }) {
  const element = shown.get(id)?.element;
  const needed = author === setup.me ? LINE_PIXELS : (element?.offsetHeight ?? Infinity);
  if (element === list.lastElementChild) scrollToNewest();
  else element?.scrollIntoView({ block: "nearest" });
  // A pin keeps its buttons within reach.
  const hidesButtons = !body.pin && !!element?.querySelector(".open")?.getClientRects().length;
  return needed <= scroller.clientHeight && !hidesButtons;
}

export function scrollToNewest() {
  scroller.scrollTop = 0;
}

/**
 * @param {Message} message
 * @returns {Message | undefined}
 */
function quotedBy(message) {
  const parent = message.replyTo === null ? undefined : state.messages.get(message.replyTo);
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
  item.classList.toggle("answer", isPrivateAnswer(message) && !isBoard(message));
  item.classList.toggle("pinged", pingsMe(message));
  const remove = () =>
    isBoard(message) ? send({ type: "delete", message: message.id }) : closeAnswer();
  item.append(
    isPrivateAnswer(message)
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
    make("bdi", { class: `said ${body.blocks?.[0]?.style ?? ""}` }, ...renderSaid(body)),
    body.isEdited && make("span", { class: "small" }, ` ${say("ui-edited")}`),
    isPrivate && make("p", { class: "small" }, say("ui-sealed")),
  ];
}

/**
 * @param {Message} message
 * @returns {(HTMLElement | false | undefined)[]}
 */
function botParts(message) {
  const { file, rows = [] } = message.body;
  const open = () =>
    isBoard(message) && !message.body.pin ? putOnStage(message) : openInSheet(message);
  const opener =
    (file || rows.length > 0) && button({ class: "command open" }, open, `${say("ui-open")} ›`);
  // A private board is only a way back to it.
  const isPutAway = message.isPrivate && isBoard(message);
  const text = renderText(message).slice(0, isPutAway ? 1 : undefined);
  text.at(-1)?.append(opener || "");
  return [...text, ...renderFile(message, putOnStage), ...(isPutAway ? [] : renderRows(message))];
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
    make("time", { class: "small" }, dateAndTime.format(message.at)),
  );
  opener.setAttribute("aria-expanded", "true");
  opener.after(actions);
  actions.scrollIntoView({ block: "nearest" });
}

function closeActions() {
  list.querySelector(".actions")?.remove();
  list.querySelector("[aria-expanded=true]")?.setAttribute("aria-expanded", "false");
}
