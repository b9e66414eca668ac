// The answer to this person's last tap. It stands in the talk if it is short and there is room
// there, and otherwise in a sheet that rises over the talk and the board. There is one at a time.

/** @import { Message } from "./protocol.js" */
import { ask } from "./connection.js";
import { find, make } from "./dom.js";
import { isBoard, isPrivateAnswer, renderFile, renderRows, renderText } from "./message.js";
import { renderSaid } from "./rich_text.js";
import { say, setup } from "./setup.js";
import { isCurrent, liveBoard, liveBoards, personName, state } from "./state.js";

const MOST_LINES_IN_TALK = 3;

const sheet = find("#answer", HTMLElement);
const content = find("#answer > div", HTMLElement);

/** @type {{id: number, isInSheet: boolean, isLiveBoard?: boolean} | undefined} */
let answer;
/** @type {Message | undefined} */
let drawn;
let onChange = () => {};

/** @param {() => void} listener Draws the page again. */
export function startAnswer(listener) {
  onChange = listener;
  find("#answer > button", HTMLElement).addEventListener("click", closeAnswer);
  /** @param {Event} event */
  const onBoardTapped = (event) => {
    // A tap beside a menu or a picture is meant to close it, and must not place a stone.
    if (!sheet.hidden && content.querySelector(".row, .line, .picture")) event.stopPropagation();
    closeAnswer();
  };
  find("#board", HTMLElement).addEventListener("click", onBoardTapped, { capture: true });
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !sheet.hidden && !document.querySelector("dialog[open]")) closeAnswer();
  });
}

/** @returns {Message | undefined} */
export function currentAnswer() {
  // A board is posted anew when talk stands below it.
  const live = answer?.isLiveBoard ? liveBoard() : undefined;
  const message = live ?? (answer && state.messages.get(answer.id));
  const isStale = message?.isPrivate && !isCurrent(message);
  return message?.channel === state.channel && !isStale ? message : undefined;
}

/** @returns {Message | undefined} */
export function answerInTalk() {
  return answer?.isInSheet ? undefined : currentAnswer();
}

/**
 * @param {Message} message
 * @param {(message: Message) => boolean} fitsInTalk Is asked once it has been put there.
 */
export function showAnswer(message, fitsInTalk) {
  const { rows = [], file, blocks = [] } = message.body;
  const isLong = rows.length > 0 ? message.isPrivate : blocks.length > MOST_LINES_IN_TALK;
  if (!isLong && !file) {
    setAnswer({ id: message.id, isInSheet: false });
    if (fitsInTalk(message)) return;
  }
  openInSheet(message);
}

/** @param {Message} message */
export function openInSheet(message) {
  const isLiveBoard = message === liveBoards().get(message.channel);
  setAnswer({ id: message.id, isInSheet: true, isLiveBoard });
  content.scrollTop = 0;
}

export function closeAnswer() {
  if (answer) setAnswer(undefined);
}

/** @param {typeof answer} next */
function setAnswer(next) {
  const old = answer && answer.id !== next?.id ? state.messages.get(answer.id) : undefined;
  // Or it would come back in another tab. That tab may have deleted it first, so a refusal is no news.
  if (old && isPrivateAnswer(old) && !isBoard(old)) ask({ type: "delete", message: old.id });
  answer = next;
  drawn = undefined;
  onChange();
}

export function renderAnswer() {
  const message = answer?.isInSheet ? currentAnswer() : undefined;
  const hadFocus = sheet.contains(document.activeElement);
  sheet.hidden = !message;
  if (message === drawn && (message || !content.hasChildNodes())) return;
  drawn = message;
  content.replaceChildren(...(message ? parts(message) : []));
  if (hadFocus) (message ? content : find("#talk", HTMLElement)).focus({ preventScroll: true });
}

/**
 * @param {Message} message
 * @returns {(Node | string)[]}
 */
function parts(message) {
  if (message.author !== null) return renderSaid(message.body);
  const greeting = say("ui-greeting", personName(setup.me));
  const isPosted = !message.isPrivate && message.asker === setup.me;
  return [
    message.body.isGreeting && make("h2", { class: "title greeting" }, greeting),
    isPosted && make("p", { class: "small" }, say("ui-posted")),
    ...renderText(message),
    ...(answer?.isLiveBoard ? [] : renderFile(message)),
    ...renderRows(message),
  ].filter((part) => typeof part === "object");
}
