// The menu: places, this person's devices and language, and the people.

/** @import { Message, Person } from "./protocol.js" */
import { ask, send } from "./connection.js";
import { button, decoration, find, icon, make, updateChildren } from "./dom.js";
import { confirmNewHostLink, showDevices, showInvitation, showSignInLink } from "./links.js";
import { avatar } from "./message.js";
import { say, setup } from "./setup.js";
import { closeOnBackdrop, openSheet } from "./sheet.js";
import { MAIN_CHANNEL, amHost, channelName, isMyTurn, liveBoards, state } from "./state.js";

const village = find("#village", HTMLElement);
const drawer = find("#drawer", HTMLDialogElement);
const menu = find("#menu", HTMLElement);
const places = find("#places", HTMLElement);
const people = find("#people", HTMLElement);

export function startSidebar() {
  menu.addEventListener("click", () => {
    drawer.append(village);
    drawer.showModal();
  });
  drawer.addEventListener("close", () => find("#side", HTMLElement).append(village));
  closeOnBackdrop(drawer);
  places.addEventListener("click", () => drawer.close());
  const actions = {
    "#invite": () => showInvitation(false),
    "#invite-too": () => showInvitation(false),
    "#host-link": confirmNewHostLink,
    "#sign-in-link": showSignInLink,
    "#devices": showDevices,
  };
  for (const [selector, act] of Object.entries(actions))
    find(selector, HTMLElement).addEventListener("click", act);
  for (const it of document.querySelectorAll("#invite, .for-host"))
    it.toggleAttribute("hidden", !setup.isHost);
  for (const choice of find("#languages", HTMLElement).querySelectorAll("button")) {
    choice.setAttribute("aria-pressed", String(choice.lang === setup.language));
    choice.addEventListener("click", async () => {
      if (await send({ type: "language", language: choice.lang })) location.reload();
    });
  }
}

export function renderSidebar() {
  const boards = liveBoards();
  /** @type {(id: number) => number} */
  const rank = (id) => (id === MAIN_CHANNEL ? 2 : Number(boards.has(id)));
  const channels = state.channels.map(({ id }) => id).sort((a, b) => rank(b) - rank(a) || b - a);
  updateChildren(
    places,
    channels.map((id) => renderPlace(id, boards.get(id))),
  );
  const everyone = [...state.people.values()].sort(
    (a, b) => Number(b.isHere) - Number(a.isHere) || a.id - b.id,
  );
  updateChildren(people, everyone.map(renderPerson));
  menu.classList.toggle(
    "unread",
    channels.some((id) => state.unread.has(id)),
  );
}

/**
 * @param {number} id
 * @param {Message | undefined} board
 * @returns {HTMLElement}
 */
function renderPlace(id, board) {
  const note = isMyTurn(board)
    ? "ui-your-turn"
    : state.unread.has(id)
      ? "ui-unread"
      : board && "ui-playing";
  const link = make(
    "a",
    { href: `#${id}`, "aria-current": id === state.channel && "page" },
    decoration(id === MAIN_CHANNEL ? "🏮" : "🪑"),
    make("span", { class: "name" }, channelName(id)),
    note && make("span", { class: "small" }, say(note)),
  );
  return make("li", {}, link);
}

/**
 * @param {Person} person
 * @returns {HTMLElement}
 */
function renderPerson(person) {
  const { id, name, isHost, isHere } = person;
  const notes = [isHost && say("ui-host"), !isHere && say("ui-away")].filter(Boolean);
  const label = say("ui-remove", name);
  return make(
    "li",
    { class: !isHere && "away" },
    avatar(id),
    make("bdi", { class: "name" }, name),
    make("span", { class: "small" }, notes.join(" · ")),
    amHost() &&
      id !== setup.me &&
      button(
        { class: "icon", "aria-label": label, title: label },
        () => confirmRemoval(person),
        icon("close"),
      ),
  );
}

/** @param {Person} person */
function confirmRemoval({ id, name }) {
  openSheet(
    say("ui-remove", name),
    () => ask({ type: "remove", person: id }),
    make("p", {}, say("ui-remove-warning")),
    make("button", { class: "danger" }, say("ui-remove", name)),
  );
}
