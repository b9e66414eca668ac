// The emoji under a running board. A tap on one is a reaction, which the picture shows in the
// crowd. A second tap takes it off.

/** @import { Message } from "./protocol.js" */
import { send } from "./connection.js";
import { button, find } from "./dom.js";
import { setup } from "./setup.js";
import { stagedMessage } from "./stage.js";
import { amPlaying, liveBoard } from "./state.js";

const row = find("#cheers", HTMLElement);
const buttons = setup.cheers.map((emoji) => button({}, (it) => cheer(emoji, it), emoji));
row.append(...buttons);

/**
 * What was last tapped, until the board that says so comes. That may take three seconds.
 * @type {{board: Message, emoji: string | undefined} | undefined}
 */
let tapped;

/** @returns {boolean} False for a player, and at a quiet table, which would not draw a cheer. */
export function canCheer() {
  const board = liveBoard();
  return !!board && board === stagedMessage() && !board.body.table?.isQuiet && !amPlaying(board);
}

/** On a phone the row is behind a shortcut. */
export function toggleCheers() {
  row.classList.toggle("open");
}

export function renderCheers() {
  const own = ownCheer();
  row.hidden = !canCheer();
  for (const it of buttons) it.setAttribute("aria-pressed", String(it.textContent === own));
}

/** @returns {string | undefined} */
function ownCheer() {
  const board = liveBoard();
  if (tapped && tapped.board === board) return tapped.emoji;
  return board?.body.table?.cheers?.find(([person]) => person === setup.me)?.[1];
}

/**
 * @param {string} emoji
 * @param {HTMLElement} control
 */
async function cheer(emoji, control) {
  const [board, isOff] = [liveBoard(), ownCheer() === emoji];
  if (!board) return;
  const message = board.id;
  if (await send(isOff ? { type: "unreact", message } : { type: "react", message, emoji }, control))
    tapped = { board, emoji: isOff ? undefined : emoji };
  renderCheers();
}
