// A real `cunkou web` on loopback, and Chromium pages at the size of a phone.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { Player } from "./player.js";
import { Server } from "./server.js";

/** With LOCALE set, all three speak that language. */
const PHONES = [
  [320, 568, "en"],
  [390, 720, "zh-CN"],
  [412, 840, "zh-TW"],
];
const PHONE = {
  viewport: { width: 390, height: 720 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
const OFFLINE_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const paths = ["chromium", "chromium-browser"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return (
    process.env.CHROMIUM ??
    paths.find(existsSync) ??
    assert.fail("Install Chromium, or set CHROMIUM")
  );
}

/** Runs a test on each phone. It is given a village, and the options for joining it on that phone. */
export function testOnPhones(name, run) {
  for (const [width, height, language] of PHONES) {
    const phone = { viewport: { width, height }, locale: process.env.LOCALE ?? language };
    test(`${name}, at ${width}×${height}`, async (t) => run(await Village.open(t), phone));
  }
}

export class Village extends Server {
  #browser;
  #invitation;

  /** Everything is closed, and checked for errors, when the test ends. */
  static async open(test) {
    const village = new Village();
    test.after(() => village.close());
    await village.start();
    village.#browser = await chromium.launch({
      executablePath: findChromium(),
      args: OFFLINE_FLAGS,
    });
    return village;
  }

  /** A browser of its own, with no cookies. */
  async newPage(options = {}) {
    const context = await this.#browser.newContext({ ...PHONE, locale: "en-GB", ...options });
    context.setDefaultTimeout(Number(process.env.PATIENCE ?? 20_000));
    const page = await context.newPage();
    page.on("pageerror", (error) => this.errors.push(error.stack));
    page.on(
      "console",
      (line) =>
        /Content Security Policy|Trusted/.test(line.text()) && this.errors.push(line.text()),
    );
    return page;
  }

  /** Joins, and closes the greeting. */
  async join(name, options) {
    const player = await this.arrive(name, options);
    await player.closeAnswer();
    return player;
  }

  /** The first to arrive is the host, and invites the rest. */
  async arrive(name, options) {
    const page = await this.newPage(options);
    await page.goto(this.#invitation ?? this.hostLink);
    await page.locator("#name").fill(name);
    await page.keyboard.press("Enter");
    await page.locator("#people .name").first().waitFor({ state: "attached" });
    const player = new Player(page, name, options?.locale);
    await page.locator("#answer").waitFor();
    this.#invitation ??= await player.invitation();
    return player;
  }

  async close() {
    await this.#browser?.close();
    await super.close();
  }
}
