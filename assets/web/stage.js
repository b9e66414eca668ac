// The board that stays in view: the channel's running game, or a board that this person has opened.

/** @import { Message } from "./protocol.js" */
import { Board } from "./board.js";
import { showCheers } from "./cheers.js";
import { send } from "./connection.js";
import { find, updateChildren } from "./dom.js";
import { onButtonsReady } from "./keys.js";
import { isBoard, renderImage, renderRows } from "./message.js";
import { renderBlocks } from "./rich_text.js";
import { amPlaying, isMyTurn, isNewPosition, liveBoard, messagesIn, state } from "./state.js";

const RETRY_MS = 2000;

const stage = find("#stage", HTMLElement);
const caption = find("#caption", HTMLElement);
const buttons = find("#stage-buttons", HTMLElement);
const unstage = find("#unstage", HTMLElement);
const fold = find("#fold", HTMLElement);
const frame = find("#board", HTMLElement);
const board = new Board(frame);

/**
 * A lesson, a puzzle, a study or a game's last board. It stands in front of any running game.
 * @type {number | undefined}
 */
let chosen;
/** @type {Message | undefined} */
let shown;
let shownButtons = "";
/** Settles when the staged board has taken its place. */
let loading = Promise.resolve();
let isFoldedByHand = false;
/**
 * The message for which the board was made small. It grows again when that has gone, and for a
 * player also with the next move.
 * @type {number | undefined}
 */
let foldedFor;
/**
 * The board that was tapped last. Its answers are deleted at the next tap, or they would pile up.
 * @type {number | undefined}
 */
let tapped;
let onChoice = () => {};

/** @param {() => void} listener Called when the person puts a board on the stage, or away. */
export function startStage(listener) {
  onChoice = listener;
  unstage.addEventListener("click", () => putOnStage(undefined));
  fold.addEventListener("click", () => {
    setFolded(!stage.classList.contains("folded"));
    isFoldedByHand = stage.classList.contains("folded");
  });
  frame.addEventListener("click", () => setFolded(false));
  addEventListener("hashchange", () => setFolded(false));
}

/** @returns {Message | undefined} */
export function stagedMessage() {
  const own = chosen === undefined ? undefined : state.messages.get(chosen);
  return own?.channel === state.channel && isBoard(own) ? own : liveBoard();
}

/** @param {Message | undefined} message */
export function putOnStage(message) {
  chosen = message?.id;
  setFolded(false);
  onChoice();
}

/** After a reload, a lesson or a puzzle comes back if it is the newest board. */
export function restoreStage() {
  const newest = messagesIn(state.channel).findLast(isBoard);
  const isPutAway = sessionStorage.getItem("put-away") === String(newest?.id);
  const [staged, live] = [stagedMessage(), liveBoard()];
  if (staged !== live && (!live || (isExercise(staged) && !isMyTurn(live)))) return;
  chosen = newest?.isPrivate && !isPutAway ? newest.id : undefined;
}

/**
 * Call this before the message is added to the state.
 * @param {Message} message
 */
export function considerForStage(message) {
  if (message.channel !== state.channel || !isBoard(message)) return;
  const [{ table }, staged] = [message.body, stagedMessage()];
  const isNew = isNewPosition(state.messages.get(message.id), message);
  if (message.isPrivate) {
    chosen = message.id;
    setFolded(false);
  } else if (isNew && table && (amPlaying(message) || !isExercise(staged))) {
    chosen = table.isRunning ? undefined : message.id;
    const isReading = foldedFor !== undefined && !amPlaying(message);
    if (!(isFoldedByHand || isReading) || !table.isRunning) setFolded(false);
  }
}

/**
 * Makes room under the board for a message that does not fit there.
 * @param {Message} message
 * @param {boolean} isUrgent Whether it is worth hiding a lesson for, or making a running game small.
 */
export function makeRoom(message, isUrgent) {
  const isAboveTalk = stage.offsetWidth === stage.parentElement?.offsetWidth;
  const isOver = stagedMessage()?.body.table?.isRunning === false;
  if (!isAboveTalk || !(isUrgent || isOver)) return;
  if (chosen !== undefined) putOnStage(undefined);
  if (!isUrgent) return;
  setFolded(liveBoard() !== undefined);
  foldedFor = message.isPrivate && !isFoldedByHand ? message.id : undefined;
}

/**
 * @param {Message | undefined} message
 * @returns {boolean} Whether it is a private board that a move at the table does not outdate.
 */
function isExercise(message) {
  return message !== undefined && message.isPrivate && !message.body.table;
}

export function focusBoard() {
  board.focus();
}

/** @param {boolean} isFolded */
function setFolded(isFolded) {
  isFoldedByHand &&= isFolded;
  if (!isFolded) foldedFor = undefined;
  stage.classList.toggle("folded", isFolded);
  fold.setAttribute("aria-pressed", String(isFolded));
}

export function renderStage() {
  if (foldedFor !== undefined && !state.messages.has(foldedFor)) setFolded(false);
  const message = stagedMessage();
  if (message === shown) return;
  if (shown?.isPrivate && chosen === undefined)
    sessionStorage.setItem("put-away", String(shown.id));
  shown = message;
  if (message) loading = load(message);
  else stage.hidden = true;
}

/** @returns {Promise<void>} Until then, the room left for the talk is not known. */
export function stageLoaded() {
  return loading;
}

/**
 * The old picture stays until the new one can be shown, so nothing flickers.
 * @param {Message} message
 */
async function load(message) {
  const { file, table, blocks } = message.body;
  if (!file) return;
  const image = renderImage(file, "eager");
  const isLoaded = await new Promise((resolve) => {
    image.onload = image.onerror = (event) =>
      resolve(event instanceof Event && event.type === "load");
  });
  if (message !== shown) return;
  if (!isLoaded) setTimeout(() => message === shown && load(message), RETRY_MS);

  const isRunning = table?.isRunning ?? false;
  const isLive = isRunning && !message.isPrivate;
  const focused = buttons.contains(document.activeElement) ? document.activeElement : null;
  const hasKeys = message.body.rows?.some((row) => row.buttons.some((it) => it.key)) ?? false;
  stage.hidden = false;
  stage.classList.toggle("running", isLive);
  stage.classList.toggle("finished", table?.isRunning === false);
  stage.classList.toggle("stepping", hasKeys);
  stage.classList.toggle("playing", isLive && amPlaying(message));
  stage.classList.toggle("my-turn", isMyTurn(message));
  unstage.hidden = isLive;
  fold.hidden = !isLive;
  updateChildren(caption, renderBlocks(blocks ?? []));
  renderButtons(message);
  showCheers(message);
  board.show({
    image,
    hotspots: file.hotspots,
    layout: file.layout,
    mayPick: !amPlaying(message) || isMyTurn(message),
    mayPoint: isRunning && !amPlaying(message),
    leavesArrows: hasKeys,
    tap: (from, to) => tap(message.id, file.layout, from, to),
  });
  if (focused && !focused.isConnected) {
    if (hasKeys) focusButtonLike(focused);
    else board.focus();
  }
  onButtonsReady();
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
  buttons.replaceChildren(...renderRows(message));
  buttons.querySelector("details")?.toggleAttribute("open", areKeysOpen);
}

/**
 * @param {number} message
 * @param {string} layout
 * @param {number | null} from
 * @param {number} to
 * @returns {Promise<boolean>}
 */
function tap(message, layout, from, to) {
  const sent = send({ type: "tap", message, layout, from, to });
  for (const { id, author, isPrivate, replyTo } of state.messages.values()) {
    if (isPrivate && author === null && replyTo === tapped && id !== message)
      send({ type: "delete", message: id });
  }
  tapped = message;
  return sent;
}
