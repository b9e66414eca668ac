// Starts the page, and draws it again after each of the server's updates.

/** @import { Change, Message } from "./protocol.js" */
import { renderComposer, startComposer } from "./composer.js";
import { connect, send } from "./connection.js";
import { find } from "./dom.js";
import { startKeys } from "./keys.js";
import { plainText } from "./message.js";
import { updateCountdowns } from "./rich_text.js";
import { say, setup } from "./setup.js";
import { renderShortcuts } from "./shortcuts.js";
import { renderSidebar, startSidebar } from "./sidebar.js";
import { considerForStage, renderStage, restoreStage, startStage } from "./stage.js";
import {
  amHost,
  amPlaying,
  apply,
  channelName,
  isMyTurn,
  isNewPosition,
  liveBoard,
  liveBoards,
  markPingsSeen,
  pingsMe,
  unseenPing,
  state,
  wantedChannel,
} from "./state.js";
import { renderTalk, reveal, revealCall } from "./talk.js";
import { announce } from "./toast.js";

const place = find("#place", HTMLElement);
const elsewhere = find("#elsewhere", HTMLAnchorElement);
let peopleTimer = 0;

function render() {
  renderStage();
  renderTalk();
  renderShortcuts();
  renderComposer();
  renderSidebar();
  renderTitle();
}

/** The title and the header say when this person is wanted, here or at another table. */
function renderTitle() {
  markPingsSeen();
  const [boards, ping] = [[...liveBoards().values()].filter(isMyTurn), unseenPing()];
  const other = boards.find((board) => board.channel !== state.channel);
  const mark = boards.length > 0 ? "ui-your-turn" : ping && "ui-called";
  document.title = mark ? `🔴 ${say(mark)} · ${say("ui-title")}` : say("ui-title");
  place.textContent = channelName(state.channel);
  elsewhere.hidden = !other && !ping;
  elsewhere.textContent = say(other ? "ui-your-turn" : "ui-called");
  elsewhere.hash = String((other ?? ping)?.channel);
}

/** @param {Change} change */
function onChange(change) {
  if (change.type === "message") return onMessage(change.message);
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
  }
  if (!state.channels.some(({ id }) => id === wantedChannel())) location.replace("#1");
  else if (change.type === "snapshot") openWantedChannel();
  render();
  if (change.type === "snapshot") revealCall();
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
  const isNewGame =
    message.body.table?.isRunning && !message.isPrivate && !liveBoards().has(message.channel);
  // A player goes over to a game of theirs that opens in a thread, unless they are busy here.
  if (isNewGame && amPlaying(message) && !amPlaying(liveBoard()))
    location.hash = String(message.channel);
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
  if (isNews && message.author !== setup.me) {
    announce(plainText(message));
  }
  if (!old || message.isPrivate) reveal(message, old !== undefined);
}

addEventListener("hashchange", openWantedChannel);
setInterval(updateCountdowns, 500);
startStage(render);
startKeys();
startComposer();
startSidebar();
connect(onChange);
