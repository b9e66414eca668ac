// The socket to the server. It opens again by itself, and says so while it is closed.

/** @import { Change, Message, Reply, Request, Update } from "./protocol.js" */
import { button, find } from "./dom.js";
import { deviceZone, say, setup } from "./setup.js";
import { seesTurned } from "./sides.js";
import { liveBoard, state, wantedChannel } from "./state.js";
import { toast, withdrawToast } from "./toast.js";

/** The server sends a heartbeat every five seconds. */
const LATE_MS = 7000;
const SILENCE_MS = 12000;
const FIRST_RETRY_MS = 300;
const LAST_RETRY_MS = 3000;

const banner = find("#offline", HTMLElement);
/** @type {Map<number, (reply: Reply) => void>} */
const waiting = new Map();
/** @type {(change: Change) => void} */
let onChange = () => {};
/** @type {WebSocket | undefined} */
let socket;
/** @type {Message[]} */
let history = [];
let isReady = false;
let isTurnedAway = false;
let heardAt = 0;
let lastNumber = 0;
let retryMs = FIRST_RETRY_MS;
/** While the socket is open, this timer detects a silent server. Otherwise it starts the next try. */
let timer = 0;

/** @param {(change: Change) => void} listener */
export function connect(listener) {
  onChange = listener;
  // A phone that wakes may hold a socket that died while it slept.
  const wake = () => {
    if (!document.hidden && !isTurnedAway && Date.now() - heardAt > LATE_MS) open();
  };
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("offline", retry);
  open();
}

/**
 * @param {Request} request
 * @returns {Promise<Reply>} Settles once the server has answered, or cannot.
 */
export function ask(request) {
  if (!socket || !isReady) return Promise.resolve({ refusal: say("ui-not-sent") });
  const number = ++lastNumber;
  const json = JSON.stringify({
    ...request,
    number,
    seesTurned: seesTurned(liveBoard()),
    deviceZone,
  });
  if (new Blob([json]).size > setup.requestBytes)
    return Promise.resolve({ refusal: setup.tooLong });
  socket.send(json);
  return new Promise((resolve) => waiting.set(number, resolve));
}

/**
 * Makes an `attempt` at a request.
 * @param {Request} request
 * @param {HTMLElement} [control]
 * @returns {Promise<boolean>}
 */
export function send(request, control) {
  return attempt(() => ask(request), control);
}

/**
 * @param {() => Promise<Reply>} action
 * @param {HTMLElement} [control] Is busy until the answer, and starts nothing more meanwhile.
 * @returns {Promise<boolean>} Whether it was taken. A refusal is shown.
 */
export async function attempt(action, control) {
  if (control?.ariaBusy === "true") return false;
  control?.setAttribute("aria-busy", "true");
  const { refusal } = await action();
  control?.removeAttribute("aria-busy");
  if (refusal) toast(refusal);
  return !refusal;
}

function open() {
  close();
  const url = new URL(`/socket?channel=${wantedChannel()}`, location.href);
  url.protocol = location.protocol.replace("http", "ws");
  socket = new WebSocket(url);
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = retry;
  timer = setTimeout(retry, SILENCE_MS);
}

function close() {
  clearTimeout(timer);
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
    if (isReady) banner.textContent = say("ui-offline");
  }
  socket = undefined;
  isReady = false;
  history = [];
  waiting.forEach((resolve) => resolve({ refusal: say("ui-not-confirmed") }));
  waiting.clear();
}

function retry() {
  if (isTurnedAway) return;
  close();
  if (!banner.textContent) banner.textContent = say("ui-offline");
  timer = setTimeout(open, retryMs * (0.5 + Math.random()));
  retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
  // A browser does not say why a socket was refused. Someone who is shut out needs the refusal page.
  fetch("/", { method: "HEAD" }).then(
    (response) => response.status === 403 && !isTurnedAway && location.reload(),
    () => {},
  );
}

/** @param {Update} update */
function receive(update) {
  heardAt = Date.now();
  clearTimeout(timer);
  timer = setTimeout(retry, SILENCE_MS);
  switch (update.type) {
    case "heartbeat":
      state.clockOffset = update.now - Date.now();
      break;
    case "done":
      waiting.get(update.number)?.(update);
      waiting.delete(update.number);
      break;
    case "closing":
      // Someone who asked to leave needs no warning that the request may have been lost.
      if (update.isFinal) waiting.forEach((resolve) => resolve({}));
      retry();
      banner.textContent = update.reason;
      if (update.isFinal) turnAway();
      break;
    case "history":
      history.push(...update.messages);
      break;
    case "snapshot":
      isReady = true;
      retryMs = FIRST_RETRY_MS;
      withdrawToast(say("ui-not-sent"));
      banner.replaceChildren();
      onChange({ ...update, messages: history.splice(0) });
      break;
    default:
      onChange(update);
  }
}

function turnAway() {
  isTurnedAway = true;
  close();
  for (const part of document.querySelectorAll(
    "main, aside, dialog, #pins, #menu, #invite, #unstage",
  ))
    part.remove();
  banner.append(button({}, () => location.reload(), say("ui-reload")));
}
