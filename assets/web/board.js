// A picture with a button over each square. It knows no rule: the server says what can be picked
// up, which squares to mark, and what each tap means.

/** @import { Hotspot } from "./protocol.js" */
import { button, layOver, make } from "./dom.js";
import { say } from "./setup.js";
import { announce } from "./toast.js";

const DRAG_PIXELS = 8;
/** A tapped square stays marked until the next board, which may wait a second for the computer. */
const SENT_MARK_MS = 1100;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {object} Picture
 * @property {HTMLImageElement} image
 * @property {Hotspot[]} hotspots
 * @property {string} layout
 * @property {boolean} mayPick False for a player who is waiting, whose taps go straight to the server.
 * @property {boolean} mayPoint Whether a second tap on a picked piece is sent, as an onlooker's is.
 * @property {boolean} leavesArrows Whether the arrow keys have another use after a click or a tap.
 * @property {(from: number | null, to: number) => Promise<boolean>} tap
 */

export class Board {
  /** @type {Picture | undefined} */
  #picture;
  /** @type {HTMLButtonElement[]} */
  #spots = [];
  /** @type {number | null} */
  #picked = null;
  /** The one hotspot that the Tab key stops at. */
  #cursor = 0;
  #hasDragged = false;
  /** Whether a pointer, and not the keyboard, brought the focus here. */
  #wasPointedAt = false;
  #frame;
  #group = make("div", { role: "group", "aria-label": say("ui-squares") });

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.#frame = frame;
    frame.append(make("img", { alt: "" }), this.#group);
    frame.addEventListener("keydown", (event) => this.#onKey(event));
    frame.addEventListener("pointerdown", () => (this.#wasPointedAt = true));
    addEventListener("keydown", (event) => (this.#wasPointedAt &&= event.key !== "Tab"));
  }

  /** @param {Picture} picture */
  show(picture) {
    const old = this.#picture;
    this.#picture = picture;
    this.#frame.firstElementChild?.replaceWith(picture.image);
    // A picture that is drawn again for its crowd leaves a picked piece in the hand.
    if (old?.layout !== picture.layout) {
      this.#picked = null;
      this.#spots.forEach((spot) => spot.classList.remove("sent"));
    }
    const areas = picture.hotspots.map((it) => it.area.join());
    const oldAreas = old?.hotspots.map((it) => it.area.join()) ?? [];
    if (areas.join() !== oldAreas.join()) {
      const hadFocus = this.#group.contains(document.activeElement);
      this.#cursor = Math.max(areas.indexOf(oldAreas[this.#cursor] ?? ""), 0);
      this.#spots = picture.hotspots.map((hotspot, index) => this.#makeSpot(hotspot, index));
      this.#group.replaceChildren(...this.#spots);
      if (hadFocus) this.focus();
    }
    this.#mark();
  }

  focus() {
    this.#spots[this.#cursor]?.focus();
  }

  /**
   * @param {Hotspot} hotspot
   * @param {number} index
   * @returns {HTMLButtonElement}
   */
  #makeSpot({ area }, index) {
    const spot = button({ class: "spot" }, () => this.#hasDragged || this.#choose(index));
    layOver(spot, area);
    spot.addEventListener("pointerdown", (event) => this.#watchForDrag(event, index));
    return spot;
  }

  /**
   * @param {number | null} index
   * @returns {number[] | null} Null unless it can be picked up.
   */
  #targetsOf(index) {
    return index !== null && this.#picture?.mayPick
      ? (this.#picture.hotspots[index]?.targets ?? null)
      : null;
  }

  #mark() {
    const targets = this.#targetsOf(this.#picked) ?? [];
    this.#picture?.hotspots.forEach(({ label, canTap }, index) => {
      const [spot, isPiece] = [this.#spots[index], this.#targetsOf(index) !== null];
      if (!spot) return;
      spot.tabIndex = index === this.#cursor ? 0 : -1;
      spot.classList.toggle("piece", isPiece);
      spot.classList.toggle("target", targets.includes(index));
      spot.setAttribute("aria-label", targets.includes(index) ? say("ui-target", label) : label);
      spot.setAttribute("aria-disabled", String(!canTap && !isPiece));
      if (isPiece) spot.setAttribute("aria-pressed", String(index === this.#picked));
      else spot.removeAttribute("aria-pressed");
    });
  }

  /** @param {number | null} index */
  #pick(index) {
    this.#picked = index;
    this.#mark();
    const labels = this.#targetsOf(index)?.map((target) => this.#picture?.hotspots[target]?.label);
    if (labels)
      announce(labels.length > 0 ? say("ui-targets", labels.join("; ")) : say("ui-no-targets"));
  }

  /** @param {number} index */
  async #choose(index) {
    const [picture, from, spot] = [this.#picture, this.#picked, this.#spots[index]];
    this.#cursor = index;
    if (index !== from && this.#targetsOf(index)) return this.#pick(index);
    this.#pick(null);
    const isPutDown = index === from;
    if (!picture?.hotspots[index]?.canTap || (isPutDown && !picture.mayPoint)) return;
    // A doubled tap is one move.
    if (!spot || spot.classList.contains("sent")) return;
    spot.classList.add("sent");
    const isTaken = await picture.tap(isPutDown ? null : from, index);
    setTimeout(() => spot.classList.remove("sent"), isTaken ? SENT_MARK_MS : 0);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key === "Escape") return this.#pick(null);
    if (this.#wasPointedAt && this.#picture?.leavesArrows) return;
    const [arrow, hotspots] = [ARROWS[event.key], this.#picture?.hotspots ?? []];
    const from = hotspots[this.#spots.findIndex((spot) => spot === event.target)];
    if (!arrow || !from) return;
    event.preventDefault();
    const distances = hotspots.map((to) => distanceTowards(from, to, arrow));
    const nearest = Math.min(...distances);
    if (nearest === Infinity) return;
    this.#cursor = distances.indexOf(nearest);
    this.#mark();
    this.focus();
  }

  /**
   * @param {PointerEvent} down
   * @param {number} index
   */
  #watchForDrag(down, index) {
    const [picture, spot] = [this.#picture, this.#spots[index]];
    if (!picture || !spot || !this.#targetsOf(index) || !down.isPrimary || down.button !== 0)
      return;
    const [ghost, done] = [ghostOf(spot, picture.image), new AbortController()];
    /** @type {(event: PointerEvent) => void} */
    const move = (event) => {
      if (!ghost.isConnected) {
        if (Math.hypot(event.x - down.x, event.y - down.y) < DRAG_PIXELS) return;
        this.#frame.append(ghost);
        this.#pick(index);
      }
      const frame = this.#frame.getBoundingClientRect();
      Object.assign(ghost.style, { left: `${event.x - frame.x}px`, top: `${event.y - frame.y}px` });
    };
    /** @type {(event: PointerEvent) => void} */
    const drop = (event) => {
      done.abort();
      if (!ghost.isConnected) return;
      ghost.remove();
      // The click that may follow is part of the drag.
      this.#hasDragged = true;
      setTimeout(() => (this.#hasDragged = false), 50);
      const under = document.elementFromPoint(event.x, event.y);
      const to = this.#spots.findIndex((it) => it === under);
      if (event.type === "pointerup" && this.#picked === index && to >= 0 && to !== index)
        this.#choose(to);
    };
    addEventListener("pointermove", move, done);
    addEventListener("pointerup", drop, done);
    addEventListener("pointercancel", drop, done);
  }
}

/**
 * @param {Hotspot} from
 * @param {Hotspot} to
 * @param {[number, number]} direction
 * @returns {number} Infinity unless `to` lies that way. Straying to the side counts double.
 */
function distanceTowards(from, to, [right, down]) {
  /** @type {(hotspot: Hotspot) => [number, number]} */
  const centre = ({ area: [left, top, width, height] }) => [left + width / 2, top + height / 2];
  const [[x, y], [toX, toY]] = [centre(from), centre(to)];
  const ahead = (toX - x) * right + (toY - y) * down;
  const aside = Math.abs((toX - x) * down + (toY - y) * right);
  return ahead > 1 && (down !== 0 || aside < 1) ? ahead + 2 * aside : Infinity;
}

/**
 * The part of the picture that lies under a hotspot.
 * @param {HTMLElement} spot
 * @param {HTMLImageElement} image
 * @returns {HTMLElement}
 */
function ghostOf(spot, image) {
  const ghost = make("div", { class: "ghost" });
  const place = `${-spot.offsetLeft}px ${-spot.offsetTop}px / ${image.width}px ${image.height}px`;
  Object.assign(ghost.style, {
    width: `${spot.offsetWidth}px`,
    height: `${spot.offsetHeight}px`,
    background: `url("${image.src}") ${place}`,
  });
  return ghost;
}
