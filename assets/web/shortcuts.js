// The common commands as buttons. Which are offered depends on what this person is doing.

import { canCheer, toggleCheers } from "./cheers.js";
import { openTiles, runCommand } from "./command_form.js";
import { attempt } from "./connection.js";
import { button, decoration, find, updateChildren } from "./dom.js";
import { say, setup } from "./setup.js";
import { amPlaying, liveBoard } from "./state.js";

/**
 * With `tiles` it first offers that option's completions. Otherwise it runs at once.
 * @typedef {{name: string, picture: string, label: string, tiles?: string}} Shortcut
 */

/** @type {Shortcut[]} */
const STARTING = [
  { name: "play", picture: "🏮", label: "ui-play" },
  { name: "learn", picture: "📖", label: "ui-learn" },
  { name: "daily", picture: "🌅", label: "ui-daily" },
  { name: "puzzle", picture: "🧩", label: "ui-puzzle" },
];
/** @type {Shortcut[]} */
const PLAYING = [
  { name: "undo", picture: "↩️", label: "ui-undo" },
  { name: "draw", picture: "🤝", label: "ui-draw" },
  { name: "resign", picture: "🏳️", label: "ui-resign" },
  { name: "rules", picture: "📜", label: "ui-rules" },
];
const HINT = { name: "hint", picture: "💡", label: "ui-hint" };
const PREDICT = { name: "predict", picture: "🍉", label: "ui-predict", tiles: "side" };

const bar = find("#shortcuts", HTMLElement);

export function renderShortcuts() {
  const label = say("ui-cheer");
  const cheer = canCheer() ? [button({ id: "cheer" }, toggleCheers, decoration("👏"), label)] : [];
  bar.classList.toggle("playing", amPlaying(liveBoard()));
  updateChildren(bar, [...cheer, ...offered().map(renderShortcut)]);
}

/** @returns {Shortcut[]} A phone has room for only the first few. */
function offered() {
  const board = liveBoard();
  if (!board) return STARTING;
  const table = board.body.table;
  if (!amPlaying(board)) return table?.takesStakes ? [PREDICT, ...STARTING] : STARTING;
  const playing = PLAYING.filter(({ name }) => name !== "undo" || table?.hasTakebacks);
  return table?.hasHints ? [HINT, ...playing] : playing;
}

/**
 * @param {Shortcut} shortcut
 * @returns {HTMLElement}
 */
function renderShortcut({ name, picture, label, tiles }) {
  const command = setup.commands.find((it) => it.name === name);
  if (!command) throw new Error(`There is no command /${name}`);
  const start = (/** @type {HTMLElement} */ control) =>
    tiles ? openTiles(command, tiles) : attempt(() => runCommand(command, {}), control);
  return button({ title: command.about }, start, decoration(picture), say(label));
}
