// Starts the page, and draws it again after each of the server's updates.

/** @import { Change, Message } from "./protocol.js" */
import {
  closeAnswer,
  currentAnswer,
  openInSheet,
  renderAnswer,
  showAnswer,
  startAnswer,
} from "./answer.js";
import { renderCheers } from "./cheers.js";
import { tick } from "./clocks.js";
import { renderComposer, startComposer } from "./composer.js";
import { ask, connect, send } from "./connection.js";
import { find } from "./dom.js";
import { startKeys } from "./keys.js";
import { isBoard, isPrivateAnswer, plainText } from "./message.js";
import { renderPins, takeWantedPin } from "./pins.js";
import { renderSeats, startSeats } from "./seats.js";
import { setup } from "./setup.js";
import { renderShortcuts } from "./shortcuts.js";
import { renderSidebar, startSidebar } from "./sidebar.js";
import { flip } from "./sides.js";
import { considerForStage, renderStage, restoreStage, startStage } from "./stage.js";
import {
  amHost,
  amPlaying,
  apply,
  channelName,
  isNewPosition,
  liveBoard,
  liveBoards,
  messagesIn,
  now,
  pingsMe,
  state,
  wantedChannel,
} from "./state.js";
import { bringIntoView, renderTalk } from "./talk.js";
import { announce } from "./toast.js";

const TICK_MS = 200;
/** A page that opens shows the last private answer, if it is no older than this. */
const ANSWER_LIFE_MS = 10 * 60_000;

const place = find("#place", HTMLElement);
let peopleTimer = 0;
let nextExpiry = Infinity;

function render() {
  renderSeats();
  renderStage();
  renderTalk();
  renderAnswer();
  renderCheers();
  renderShortcuts();
  renderComposer();
  renderSidebar();
  renderPins();
  place.textContent = channelName(state.channel);
  const expiries = [...state.messages.values()].map((it) => it.body.expiresAt ?? Infinity);
  nextExpiry = Math.min(...expiries.filter((time) => time > now()));
}

/** @param {Change} change */
function onChange(change) {
  if (change.type === "message") return onMessage(change.message);
  if (change.type === "snapshot" && change.channel !== state.channel) closeAnswer();
  apply(change);
  // A host is offered more commands, which come with the page.
  if (amHost() !== setup.isHost) return location.reload();
  if (change.type === "person") {
    // After a restart everyone comes back at once.
    clearTimeout(peopleTimer);
    peopleTimer = setTimeout(renderSidebar, 50);
    return;
  }
  if (change.type === "snapshot") {
    if (change.version !== setup.version) return location.reload();
    restoreStage();
    restoreAnswer();
  }
  if (!state.channels.some(({ id }) => id === wantedChannel())) location.replace("#1");
  else if (change.type === "snapshot") openWantedChannel();
  render();
}

/** On opening a channel or waking: a pin that waits for this person, or else their last answer. */
function restoreAnswer() {
  const last = messagesIn(state.channel).findLast(isPrivateAnswer);
  const pin = takeWantedPin();
  if (pin && pin === messagesIn(state.channel).at(-1)) showAnswer(pin, bringIntoView);
  else if (pin) openInSheet(pin);
  else if (last && !isBoard(last) && now() - last.at < ANSWER_LIFE_MS) {
    if (last !== currentAnswer()) openInSheet(last);
  } else if (currentAnswer()?.isPrivate) closeAnswer();
}

/** The address bar names the channel. If that cannot be opened, it goes back to the one shown. */
async function openWantedChannel() {
  const channel = wantedChannel();
  if (channel === state.channel) return;
  if (!(await send({ type: "open", channel }))) location.replace(`#${state.channel}`);
}

/** @param {Message} message */
function onMessage(message) {
  const old = state.messages.get(message.id);
  if (message.body.table?.isRunning) {
    if (message.isPrivate) return onFlipped(message);
    if (!liveBoards().has(message.channel)) onNewGame(message);
  }
  considerForStage(message);
  apply({ type: "message", message });
  render();
  if (message.channel !== state.channel) {
    if (!old && pingsMe(message)) announce(plainText(message));
    return;
  }
  // An edit is news if it shows a new position, or answers this person.
  const isNews =
    !old ||
    isNewPosition(old, message) ||
    (message.isPrivate && plainText(old) !== plainText(message));
  if (isNews && message.author !== setup.me) announce(plainText(message));
  if (!old || message.isPrivate) show(message);
}

/**
 * What others cause never opens the sheet, since its buttons could land under a finger.
 * @param {Message} message
 */
function show(message) {
  const { author, asker, isPrivate, replyTo } = message;
  const repliesToMe = author === null && state.messages.get(replyTo ?? 0)?.author === setup.me;
  if (isPrivate && isBoard(message)) closeAnswer();
  else if (author === setup.me || asker === setup.me || repliesToMe)
    showAnswer(message, bringIntoView);
}

/**
 * A private copy of the running game is the answer to a command that flips it. Here that lasts.
 * @param {Message} copy
 */
function onFlipped(copy) {
  // This person's other tabs get the copy too, and must not flip it back.
  if (localStorage.getItem("flipped-by") !== String(copy.id)) flip(copy);
  localStorage.setItem("flipped-by", String(copy.id));
  ask({ type: "delete", message: copy.id });
  closeAnswer();
  render();
}

/**
 * A player goes over to their new game, unless a clock is running for them here.
 * @param {Message} board
 */
function onNewGame(board) {
  const isTimed = liveBoard()?.body.table?.seats?.some((it) => it.runsOutAt || it.timeLeft);
  if (board.channel === state.channel) {
    if (amPlaying(board) || !currentAnswer()?.isPrivate) closeAnswer();
  } else if (amPlaying(board) && !(amPlaying(liveBoard()) && isTimed)) {
    location.hash = String(board.channel);
  }
}

addEventListener("hashchange", openWantedChannel);
setInterval(() => (now() >= nextExpiry ? render() : tick()), TICK_MS);
startStage(render);
startSeats(render);
startAnswer(render);
startKeys();
startComposer();
startSidebar();
connect(onChange);
