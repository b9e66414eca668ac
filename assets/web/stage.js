// The board that stays in view: the channel's running game, or a board that this person has opened.

/** @import { Attachment, Message } from "./protocol.js" */
import { closeAnswer } from "./answer.js";
import { Board } from "./board.js";
import { send } from "./connection.js";
import { find, make, updateChildren } from "./dom.js";
import { onButtonsReady } from "./keys.js";
import { isBoard, renderImage, renderRows } from "./message.js";
import { renderBlocks } from "./rich_text.js";
import { fileFor } from "./sides.js";
import {
  amPlaying,
  isCurrent,
  isMyTurn,
  isNewPosition,
  liveBoard,
  messagesIn,
  state,
} from "./state.js";

const RETRY_MS = 2000;

const stage = find("#stage", HTMLElement);
const words = find("#words", HTMLElement);
const caption = find("#caption", HTMLElement);
const summary = find("#summary", HTMLElement);
const quiet = find("#quiet", HTMLElement);
const buttons = find("#stage-buttons", HTMLElement);
const unstage = find("#unstage", HTMLElement);
const board = new Board(find("#board > div", HTMLElement));

/**
 * A lesson, a puzzle, a study, a hint or a game's last board. It stands in front of any running game.
 * @type {number | undefined}
 */
let chosen;
/** @type {Attachment | undefined} */
let shownFile;
/**
 * A game's last board that a private one has covered. It comes back when that is put away.
 * @type {Message | undefined}
 */
let covered;
let shownButtons = "";
let onChoice = () => {};

/** @param {() => void} listener Called when the person puts a board on the stage, or away. */
export function startStage(listener) {
  onChoice = listener;
  unstage.addEventListener("click", () => putOnStage(liveBoard() ? undefined : covered));
}

/** @returns {Message | undefined} */
export function stagedMessage() {
  const own = chosen === undefined ? undefined : state.messages.get(chosen);
  const isStale = own?.isPrivate && !isCurrent(own);
  return own?.channel === state.channel && isBoard(own) && !isStale ? own : liveBoard();
}

/** @param {Message | undefined} message */
export function putOnStage(message) {
  choose(message);
  closeAnswer();
  onChoice();
}

/** @param {Message | undefined} message */
function choose(message) {
  const old = stagedMessage();
  if (old?.isPrivate && old.id !== message?.id) localStorage.setItem("put-away", String(old.id));
  if (!message?.isPrivate) covered = undefined;
  else if (old && !old.isPrivate) covered = old.body.table?.isRunning ? undefined : old;
  chosen = message?.id;
}

/** In a new tab or after a sleep, a private board is in front if it is the newest and was left open. */
export function restoreStage() {
  const [staged, live] = [stagedMessage(), liveBoard()];
  if (staged !== live && (!live || (isExercise(staged) && !isMyTurn(live)))) return;
  const newest = messagesIn(state.channel).findLast(isBoard);
  const isPutAway = Number(localStorage.getItem("put-away")) === newest?.id;
  chosen = newest?.isPrivate && !isPutAway ? newest.id : undefined;
}

/**
 * Call this before the message is added to the state.
 * @param {Message} message
 */
export function considerForStage(message) {
  if (message.channel !== state.channel || !isBoard(message)) return;
  const { table } = message.body;
  const isNew = isNewPosition(state.messages.get(message.id) ?? liveBoard(), message);
  if (message.isPrivate) choose(message);
  else if (isNew && table && (amPlaying(message) || !isExercise(stagedMessage())))
    choose(table.isRunning ? undefined : message);
}

/**
 * @param {Message | undefined} message
 * @returns {boolean} Whether it is a private board that a move at the table does not outdate.
 */
function isExercise(message) {
  return message !== undefined && message.isPrivate && !message.body.position;
}

export function focusBoard() {
  board.focus();
}

export function renderStage() {
  const message = stagedMessage();
  const file = fileFor(message);
  if (file === shownFile) return;
  shownFile = file;
  if (message && file) load(message, file);
  else stage.hidden = unstage.hidden = true;
}

/**
 * The old picture stays until the new one can be shown, so nothing flickers.
 * @param {Message} message
 * @param {Attachment} file
 */
async function load(message, file) {
  const image = renderImage(file, "eager");
  // Or WebKit shows a gap while it decodes.
  image.decoding = "sync";
  const isLoaded = await new Promise((resolve) => {
    image.onload = image.onerror = (event) =>
      resolve(event instanceof Event && event.type === "load");
  });
  if (file !== shownFile) return;
  if (!isLoaded) setTimeout(() => file === shownFile && load(message, file), RETRY_MS);

  const { table, rows } = message.body;
  const isLive = (table?.isRunning ?? false) && !message.isPrivate;
  const focused = buttons.contains(document.activeElement) ? document.activeElement : null;
  const hasKeys = rows?.some((row) => row.buttons.some((it) => it.key)) ?? false;
  const canTap = file.hotspots.some((it) => it.canTap);
  stage.hidden = false;
  stage.className = isLive ? "running" : table ? "finished" : "exercise";
  stage.classList.toggle("stepping", hasKeys);
  stage.classList.toggle("still", !canTap && !hasKeys && (rows?.length ?? 0) > 1);
  stage.classList.toggle("my-turn", isMyTurn(message));
  unstage.hidden = isLive;
  setCrop(file);
  renderWords(message);
  renderButtons(message);
  board.show({
    image,
    hotspots: file.hotspots,
    layout: file.layout,
    mayPick: !amPlaying(message) || isMyTurn(message),
    mayPoint: isLive && !amPlaying(message),
    leavesArrows: hasKeys,
    tap: (from, to) => send({ type: "tap", message: message.id, layout: file.layout, from, to }),
  });
  if (focused && !focused.isConnected) {
    if (hasKeys) focusButtonLike(focused);
    else board.focus();
  }
  onButtonsReady();
}

/**
 * Tells the style sheet where the board lies in the picture, so that a phone can leave the rest out.
 * @param {Attachment} file
 */
function setCrop({ boardArea, size }) {
  const [[left, top, width, height], [across, down]] = [
    boardArea ?? [0, 0, 100, 100],
    size ?? [1, 1],
  ];
  const crop = { left, top, width, ratio: (width * across) / (height * down) };
  for (const [name, value] of Object.entries(crop))
    stage.style.setProperty(`--crop-${name}`, String(value));
}

/** @param {Message} message */
function renderWords({ body: { blocks, table } }) {
  const before = caption.textContent;
  updateChildren(caption, renderBlocks(blocks ?? []));
  updateChildren(summary, renderBlocks(table?.summary ?? []));
  quiet.hidden = !(table?.isRunning && table.isQuiet);
  if (caption.textContent !== before) words.scrollTop = 0;
}

/**
 * Keeps the focus off the squares, where the arrow keys would move it and not step.
 * @param {Element} old
 */
function focusButtonLike(old) {
  const enabled = [...buttons.querySelectorAll("button")].filter((it) => !it.disabled);
  (enabled.find((it) => it.textContent === old.textContent) ?? enabled[0])?.focus();
}

/**
 * Leaves them alone when only the crowd has changed, so that they keep the focus.
 * @param {Message} message
 */
function renderButtons(message) {
  const key = JSON.stringify([message.id, message.body.rows]);
  if (key === shownButtons) return;
  shownButtons = key;
  const areKeysOpen = buttons.querySelector("[open]") !== null;
  const rows = renderRows(message);
  // The buttons that step keep a row to themselves, so that they never move.
  const steps = rows.filter((row) => row.querySelector("[aria-keyshortcuts]"));
  const others = rows.filter((row) => !steps.includes(row));
  buttons.replaceChildren(...steps, make("div", {}, ...others));
  buttons.querySelector("details")?.toggleAttribute("open", areKeysOpen);
}
