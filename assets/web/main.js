// Starts the page, and draws it again after each of the server's updates.

/** @import { Change, Message } from "./protocol.js" */
import { renderComposer, startComposer } from "./composer.js";
import { connect, send } from "./connection.js";
import { find } from "./dom.js";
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
  liveBoard,
  liveBoards,
  state,
  wantedChannel,
} from "./state.js";
import { renderTalk, reveal } from "./talk.js";
import { announce } from "./toast.js";

const place = find("#place", HTMLElement);
const elsewhere = find("#elsewhere", HTMLAnchorElement);

function render() {
  renderStage();
  renderTalk();
  renderShortcuts();
  renderComposer();
  renderSidebar();
  renderTitle();
}

function renderTitle() {
  const waiting = [...liveBoards().values()].filter(isMyTurn);
  const other = waiting.find((board) => board.channel !== state.channel);
  document.title =
    waiting.length > 0 ? `🔴 ${say("ui-your-turn")} · ${say("ui-title")}` : say("ui-title");
  place.textContent = channelName(state.channel);
  elsewhere.hidden = !other;
  elsewhere.hash = String(other?.channel);
}

/** @param {Change} change */
function onChange(change) {
  if (change.type === "message") return onMessage(change.message);
  apply(change);
  if (change.type === "snapshot") {
    if (change.version !== setup.version) return location.reload();
    restoreStage();
  }
  // A host is offered more commands, which come with the page.
  if (amHost() !== setup.isHost) return location.reload();
  if (!state.channels.some(({ id }) => id === wantedChannel())) location.replace("#1");
  render();
}

/** @param {Message} message */
function onMessage(message) {
  const old = state.messages.get(message.id);
  const isNewGame = message.body.table?.isRunning && !liveBoards().has(message.channel);
  // A player goes over to a game of theirs that opens in a thread, unless they are busy here.
  if (isNewGame && amPlaying(message) && !amPlaying(liveBoard()))
    location.hash = String(message.channel);
  considerForStage(message);
  apply({ type: "message", message });
  render();
  if (message.channel !== state.channel) return;
  if (
    message.author !== setup.me &&
    (!old || (message.isPrivate && plainText(old) !== plainText(message)))
  ) {
    announce(plainText(message));
  }
  if (message.isPrivate || (!old && message.author === setup.me)) reveal(message.id);
}

addEventListener("hashchange", () => send({ type: "open", channel: wantedChannel() }));
setInterval(updateCountdowns, 500);
startStage(render);
startComposer();
startSidebar();
connect(onChange);
