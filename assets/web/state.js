// What the page knows of the village. Only the server's updates change it.

/** @import { Change, Channel, Message, Person } from "./protocol.js" */
import { say, setup } from "./setup.js";

export const MAIN_CHANNEL = 1;
const PINGS_REMEMBERED = 100;

export const state = {
  channel: MAIN_CHANNEL,
  /** @type {Channel[]} */
  channels: [],
  /** @type {Map<number, Person>} */
  people: new Map(),
  /**
   * This channel's messages, and of the others the boards, the pins and what pings this person.
   * @type {Map<number, Message>}
   */
  messages: new Map(),
  /**
   * Other channels in which something has been said.
   * @type {Set<number>}
   */
  unread: new Set(),
  /** The server's time less this device's, in milliseconds. */
  clockOffset: 0,
};

/** @param {Change} change */
export function apply(change) {
  switch (change.type) {
    case "snapshot":
      state.channel = change.channel;
      state.channels = change.channels;
      state.people = new Map(change.people.map((person) => [person.id, person]));
      state.messages = new Map(change.messages.map((message) => [message.id, message]));
      state.unread.delete(change.channel);
      state.clockOffset = change.now - Date.now();
      break;
    case "message": {
      const { message } = change;
      const { table, pin } = message.body;
      const isKept = message.channel === state.channel || table || pin || pingsMe(message);
      if (isKept) state.messages.set(message.id, message);
      else state.messages.delete(message.id);
      if (message.channel !== state.channel && !message.body.table)
        state.unread.add(message.channel);
      break;
    }
    case "deleted":
      state.messages.delete(change.message);
      break;
    case "channels":
      state.channels = change.channels;
      break;
    case "person":
      state.people.set(change.person.id, change.person);
      break;
    case "left":
      state.people.delete(change.person);
      break;
  }
}

/**
 * @param {number} channel
 * @returns {Message[]} Oldest first.
 */
export function messagesIn(channel) {
  const messages = [...state.messages.values()].filter((it) => it.channel === channel);
  return messages.sort((a, b) => a.id - b.id);
}

/**
 * The newest board of each channel whose game is running.
 * @returns {Map<number, Message>}
 */
export function liveBoards() {
  const boards = [...state.messages.values()]
    .filter((it) => it.body.table && !it.isPrivate)
    .sort((a, b) => a.id - b.id);
  const newest = new Map(boards.map((board) => [board.channel, board]));
  return new Map([...newest].filter(([, board]) => board.body.table?.isRunning));
}

/** @returns {Message | undefined} */
export function liveBoard() {
  return liveBoards().get(state.channel);
}

/**
 * @param {Message | undefined} board
 * @returns {boolean}
 */
export function amPlaying(board) {
  return board?.body.table?.players.includes(setup.me) ?? false;
}

/**
 * @param {Message | undefined} board
 * @returns {boolean}
 */
export function isMyTurn(board) {
  return board?.body.table?.toMove === setup.me;
}

/** @returns {number} The server's time. */
export function now() {
  return Date.now() + state.clockOffset;
}

/**
 * @param {Message} message
 * @returns {boolean} False once its time is up, or the game that it speaks of has moved on.
 */
export function isCurrent({ channel, body: { expiresAt, position } }) {
  if (!position) return now() < (expiresAt ?? Infinity);
  const table = liveBoards().get(channel)?.body.table;
  return table?.id === position.table && (position.moves ?? table.moves) === table.moves;
}

/**
 * @param {Message | undefined} old
 * @param {Message} message The same message, perhaps edited.
 * @returns {boolean}
 */
export function isNewPosition(old, message) {
  return old?.body.file?.layout !== message.body.file?.layout;
}

/**
 * @param {Message} message
 * @returns {boolean}
 */
export function pingsMe(message) {
  const { pings, pingsEveryone } = message.body;
  return Boolean(pingsEveryone || pings?.includes(setup.me));
}

/** @returns {Message | undefined} A ping in another channel that this person has not been to see. */
export function unseenPing() {
  const seen = (sessionStorage.getItem("pings-seen") ?? "").split(" ");
  const isUnseen = (/** @type {Message} */ it) =>
    it.channel !== state.channel && !it.body.pin && !seen.includes(String(it.id));
  return [...state.messages.values()].filter(pingsMe).findLast(isUnseen);
}

export function markPingsSeen() {
  const seen = (sessionStorage.getItem("pings-seen") ?? "").split(" ");
  const here = messagesIn(state.channel)
    .filter(pingsMe)
    .map(({ id }) => String(id));
  sessionStorage.setItem(
    "pings-seen",
    [...new Set([...seen, ...here])].slice(-PINGS_REMEMBERED).join(" "),
  );
}

/** @returns {boolean} */
export function amHost() {
  return state.people.get(setup.me)?.isHost ?? false;
}

/**
 * @param {number} person
 * @returns {string}
 */
export function personName(person) {
  return state.people.get(person)?.name ?? say("ui-someone");
}

/**
 * @param {number} channel
 * @returns {string}
 */
export function channelName(channel) {
  if (channel === MAIN_CHANNEL) return say("ui-gate");
  return state.channels.find((it) => it.id === channel)?.name ?? say("ui-old-thread");
}

/** @returns {number} The channel that the address bar names. */
export function wantedChannel() {
  return /^#\d{1,12}$/.test(location.hash) ? Number(location.hash.slice(1)) : MAIN_CHANNEL;
}
