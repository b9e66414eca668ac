// What waits for an answer, in the header: calls, offers, challenges, sign-ups and turns elsewhere.

/** @import { Message, Pin } from "./protocol.js" */
import { openInSheet } from "./answer.js";
import { runningClock } from "./clocks.js";
import { button, decoration, find, make } from "./dom.js";
import { say, setup } from "./setup.js";
import { isCurrent, isMyTurn, liveBoards, markPingsSeen, now, state, unseenPing } from "./state.js";

const bar = find("#pins", HTMLElement);
let drawn = "";
/**
 * A pin that was tapped in another channel. It opens once that channel has.
 * @type {number | undefined}
 */
let wanted;

/** @type {(message: Message) => boolean} */
const waitsForMe = ({ body }) => body.pin?.people.includes(setup.me) ?? false;

/** @returns {Message[]} Those that wait for this person come first, then this game's, then the newest. */
function pinned() {
  const rank = (/** @type {Message} */ it) => (waitsForMe(it) ? 2 : Number(!!it.body.position));
  const isOfInterest = (/** @type {Message} */ it) =>
    waitsForMe(it) ||
    it.channel === state.channel ||
    (!it.body.pin?.people.length && !it.body.position);
  return [...state.messages.values()]
    .filter((it) => it.body.pin && isCurrent(it) && isOfInterest(it))
    .sort((a, b) => rank(b) - rank(a) || b.id - a.id);
}

/** @returns {Message | undefined} The pin to open on arriving in a channel. */
export function takeWantedPin() {
  const here = pinned().filter((it) => it.channel === state.channel);
  const tapped = here.find(({ id }) => id === wanted);
  wanted = undefined;
  return tapped ?? (liveBoards().has(state.channel) ? undefined : here.find(waitsForMe));
}

/** The tab's title also says when this person is wanted. */
export function renderPins() {
  markPingsSeen();
  const [pins, turns, ping] = [pinned(), [...liveBoards().values()].filter(isMyTurn), unseenPing()];
  const [urgent, others] = [pins.filter(waitsForMe), pins.filter((it) => !waitsForMe(it))];
  const mark =
    urgent.length > 0 ? "ui-called" : turns.length > 0 ? "ui-your-turn" : ping && "ui-called";
  document.title = mark ? `🔴 ${say(mark)} · ${say("ui-title")}` : say("ui-title");

  const turn = turns.find((board) => board.channel !== state.channel);
  const key = JSON.stringify([
    pins.map((it) => [it.id, it.body.pin]),
    turn?.channel,
    ping?.channel,
  ]);
  if (key === drawn) return;
  drawn = key;
  const links = [
    ping && ping.channel !== turn?.channel && renderLink(ping, "👋", "ui-called"),
    turn && renderLink(turn, "♟️", "ui-your-turn"),
  ];
  const chips = [...urgent.map(renderPin), ...links, ...others.map(renderPin)];
  bar.replaceChildren(...chips.filter((chip) => chip instanceof HTMLElement));
}

/** @type {(message: Message, emoji: string, key: string) => HTMLElement} */
function renderLink({ channel }, emoji, key) {
  const label = make("span", { class: "label" }, say(key));
  return make("a", { class: "pin urgent", href: `#${channel}` }, decoration(emoji), label);
}

/**
 * @param {Message} message
 * @returns {HTMLElement}
 */
function renderPin(message) {
  const { emoji, label, dueAt } = /** @type {Pin} */ (message.body.pin);
  const open = () => {
    if (message.channel === state.channel) return openInSheet(message);
    wanted = message.id;
    location.hash = String(message.channel);
  };
  const isUrgent = waitsForMe(message);
  return button(
    { class: `pin ${isUrgent ? "urgent" : message.body.position ? "of-game" : ""}`, title: label },
    open,
    decoration(emoji),
    make("bdi", { class: "label" }, label),
    isUrgent && dueAt !== null && dueAt > now() && runningClock(dueAt),
  );
}
