// The emoji under a running board. A tap on one is a reaction, which the picture shows in the crowd.

/** @import { Message } from "./protocol.js" */
import { send } from "./connection.js";
import { button, find } from "./dom.js";
import { setup } from "./setup.js";
import { amPlaying } from "./state.js";

const row = find("#cheers", HTMLElement);

/** @type {number | undefined} */
let board;

row.append(
  ...setup.cheers.map((emoji) =>
    button({}, (it) => board && send({ type: "react", message: board, emoji }, it), emoji),
  ),
);

/**
 * A player needs the room for the board, and a quiet table would not draw a cheer.
 * @param {Message} message The board on the stage.
 */
export function showCheers(message) {
  const { table } = message.body;
  board = message.id;
  row.hidden = !table?.isRunning || !!table.isQuiet || message.isPrivate || amPlaying(message);
}
