// Which way round this person sees a table: from their own side, unless they have flipped it.

/** @import { Attachment, Message } from "./protocol.js" */
import { setup } from "./setup.js";

const FLIPS_REMEMBERED = 50;

/** @returns {string[]} The ids of tables. */
function flipped() {
  return (localStorage.getItem("flipped") ?? "").split(" ");
}

/** @param {Message | undefined} board */
export function flip(board) {
  const [id, all] = [String(board?.body.table?.id), flipped()];
  const next = all.includes(id) ? all.filter((it) => it !== id) : [...all, id];
  localStorage.setItem("flipped", next.slice(-FLIPS_REMEMBERED).join(" "));
}

/**
 * @param {Message | undefined} board
 * @returns {boolean}
 */
export function seesTurned(board) {
  const { table, turned } = board?.body ?? {};
  const isAtTop = table?.seats?.some((it) => it.person === setup.me && it.isAtTop) ?? false;
  return turned !== undefined && isAtTop !== flipped().includes(String(table?.id));
}

/**
 * @param {Message | undefined} message
 * @returns {Attachment | undefined}
 */
export function fileFor(message) {
  return (seesTurned(message) ? message?.body.turned : message?.body.file) ?? undefined;
}
