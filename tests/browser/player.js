// One person's page, worked as they would work it.

import assert from "node:assert/strict";
import axe from "axe-core";
import { word } from "./words.js";

/** With SCREENSHOTS naming a folder, each `look` leaves a picture there. */
const SCREENSHOTS = process.env.SCREENSHOTS;

/** The controls that are too small for a finger, but for squares and for words in a sentence. */
function smallControls() {
  const controls = document.querySelectorAll("button, select, input, summary, .pin, nav a");
  const isSmall = ({ width, height }) => width > 0 && Math.min(width, height) < 43.5;
  return [...controls]
    .filter((it) => !it.matches(".spot, .command, .spoiler") && isSmall(it.getBoundingClientRect()))
    .map((it) => it.outerHTML);
}

/** Checks a page for accessibility and for room for a finger, and that nothing spills off its side. */
export async function look(page, name) {
  // A button is faint until its press has been answered.
  await page.waitForFunction(() => !document.querySelector("[aria-busy]"));
  const path = `${SCREENSHOTS}/${name}-${page.viewportSize().width}.png`;
  if (SCREENSHOTS) await page.screenshot({ path, animations: "disabled" });
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  const found = violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map((it) => it.target).join(", ")}`,
  );
  assert.deepEqual(found, []);
  assert.deepEqual(await page.evaluate(smallControls), []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), name);
}

/** Waits for something that has no event of its own. */
export async function expect(what, isSo) {
  const deadline = Date.now() + Number(process.env.PATIENCE ?? 20_000);
  while (!(await isSo())) {
    assert.ok(Date.now() < deadline, `Waited in vain for ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

export class Player {
  constructor(page, name, locale = "en") {
    this.page = page;
    this.name = name;
    this.locale = locale;
  }

  word(key) {
    return word(this.locale, key);
  }

  /** The newest visible button with the words of this message. */
  button(key, within = "body") {
    return this.page
      .locator(within)
      .getByRole("button", { name: this.word(key) })
      .last();
  }

  /** The same for text. */
  text(key, within = "main") {
    return this.page.locator(within).getByText(this.word(key)).filter({ visible: true }).last();
  }

  /** Waits until all of it is on the screen and uncovered. Nothing is scrolled to get there. */
  async hasInView(locator) {
    const isInView = (element) =>
      [...element.getClientRects()].every(({ x, y, width, height }) =>
        [y + 3, y + height / 2, y + height - 3].every((down) =>
          element.contains(document.elementFromPoint(x + width / 2, down)),
        ),
      ) && element.getClientRects().length > 0;
    await expect(`${locator} in view`, () => locator.evaluate(isInView));
  }

  /** Taps it where it stands. */
  async tapInView(locator) {
    await this.hasInView(locator);
    await locator.tap();
  }

  /** Reads the link in the open sheet, and closes that. */
  async takeLink() {
    // A closed sheet still holds the last link.
    const link = await this.page.locator("#link:visible").inputValue();
    await this.page.locator("#sheet header button").click();
    return link;
  }

  async invitation() {
    await this.page.locator("#invite").click();
    return this.takeLink();
  }

  /** The same person on the same device. */
  async newTab() {
    const page = await this.page.context().newPage();
    await page.goto(this.page.url());
    return new Player(page, this.name, this.locale);
  }

  async closeAnswer() {
    await this.page.locator("#answer > button").click();
  }

  async say(text) {
    await this.page.locator("#text").fill(text);
    await this.page.locator("#send").click();
  }

  async press(name) {
    await this.page.getByRole("button", { name }).last().click();
  }

  async sees(text, within = "main") {
    await this.page.locator(within).getByText(text).filter({ visible: true }).last().waitFor();
  }

  /** A square's button, such as "c3", or a card in hand by its whole label. */
  spot(name) {
    return this.page.locator(`.spot[aria-label^="${name}"]`);
  }

  async centreOf(name) {
    const { x, y, width, height } = await this.spot(name).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** A finger on the picture. */
  async tap(name) {
    await this.page.touchscreen.tap(...(await this.centreOf(name)));
  }

  async drag(from, to) {
    const session = await this.page.context().newCDPSession(this.page);
    const [[x, y], [toX, toY]] = [await this.centreOf(from), await this.centreOf(to)];
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x, y });
    for (const part of [0.3, 0.7, 1])
      await touch("touchMove", { x: x + (toX - x) * part, y: y + (toY - y) * part });
    await touch("touchEnd");
  }

  /** Waits for the board after this many moves. */
  async seesBoard(moves) {
    await this.page.locator(`#board img[src$="-${moves}.png"]`).waitFor();
  }

  /** Plays a move such as `c3` or `a3a4` by tapping its squares. */
  async play(move) {
    for (const square of move.match(/[a-g]\d/g)) await this.tap(square);
  }

  look(name) {
    return look(this.page, name);
  }
}
