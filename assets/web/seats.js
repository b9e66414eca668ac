// The players above a running game, with whose turn it is and their clocks.

/** @import { Seat } from "./protocol.js" */
import { openInSheet } from "./answer.js";
import { runningClock, stoppedClock } from "./clocks.js";
import { decoration, find, make, updateChildren } from "./dom.js";
import { say, setup } from "./setup.js";
import { flip } from "./sides.js";
import { stagedMessage } from "./stage.js";
import { amPlaying, liveBoard } from "./state.js";

const row = find("#seats", HTMLElement);
const list = find("#seats ul", HTMLElement);
const flipper = find("#flip", HTMLElement);

/** @param {() => void} onFlip */
export function startSeats(onFlip) {
  flipper.addEventListener("click", () => {
    flip(liveBoard());
    onFlip();
  });
  // Another tab has flipped it.
  addEventListener("storage", onFlip);
  find("#details", HTMLElement).addEventListener("click", () => {
    const board = liveBoard();
    if (board) openInSheet(board);
  });
}

/** A player's clock stays in view behind a hint or a study too. */
export function renderSeats() {
  const board = liveBoard();
  const isInFront = board === stagedMessage();
  row.hidden = !board || !(isInFront || amPlaying(board));
  flipper.hidden = !isInFront;
  updateChildren(list, board?.body.table?.seats?.map(renderSeat) ?? []);
}

/**
 * @param {Seat} seat
 * @returns {HTMLElement}
 */
function renderSeat({ name, emoji, person, isToMove, timeLeft, runsOutAt }) {
  return make(
    "li",
    { "aria-current": isToMove && "true", class: person === setup.me && "own" },
    decoration(emoji),
    make("bdi", { class: "name" }, name),
    isToMove && make("span", { class: "unseen" }, say("ui-to-move")),
    runsOutAt !== undefined && runningClock(runsOutAt),
    timeLeft !== undefined && stoppedClock(timeLeft),
  );
}
