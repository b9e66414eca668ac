// One person's page, worked as they would work it.

import assert from "node:assert/strict";
import axe from "axe-core";

/** With SCREENSHOTS naming a folder, each `look` leaves a picture there. */
const SCREENSHOTS = process.env.SCREENSHOTS;

/** Checks a page against the rules for accessibility, and that nothing spills off its side. */
export async function look(page, name) {
  if (SCREENSHOTS)
    await page.screenshot({ path: `${SCREENSHOTS}/${name}.png`, animations: "disabled" });
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  const found = violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map((it) => it.target).join(", ")}`,
  );
  assert.deepEqual(found, [], name);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), name);
}

export class Player {
  constructor(page, name) {
    this.page = page;
    this.name = name;
  }

  async invitation() {
    await this.page.locator("#invite").click();
    // A closed sheet still holds the last invitation.
    const link = await this.page.locator("#invitation:visible").inputValue();
    await this.page.keyboard.press("Escape");
    return link;
  }

  async say(text) {
    await this.page.locator("#text").fill(text);
    await this.page.locator("#composer .primary").click();
  }

  async press(name) {
    await this.page.getByRole("button", { name }).last().click();
  }

  async sees(text, within = "main") {
    await this.page.locator(within).getByText(text).last().waitFor();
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
