// A real `cunkou web` on loopback, and Chromium pages at the size of a phone.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { Player } from "./player.js";

const PROGRAM = process.env.CUNKOU ?? `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/cunkou`;
const PHONE = {
  viewport: { width: 390, height: 740 },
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

export class Village {
  #folder = mkdtempSync(join(tmpdir(), "cunkou-"));
  #port = 0;
  #server;
  #browser;
  #invitation;
  /** Script errors and breaches of the content security policy, in any page. */
  #errors = [];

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

  async start() {
    const options = [
      "--address",
      `127.0.0.1:${this.#port}`,
      "--database",
      join(this.#folder, "web.db"),
    ];
    this.#server = spawn(PROGRAM, ["web", ...options], { stdio: ["ignore", "pipe", "pipe"] });
    this.#server.stderr.on(
      "data",
      (log) => /WARN|ERROR|panicked/.test(log) && this.#errors.push(String(log)),
    );
    for await (const line of createInterface(this.#server.stdout)) {
      if (!line.includes("?key=")) continue;
      this.hostLink = line.trim();
      this.#port = new URL(this.hostLink).port;
      return;
    }
    assert.fail("The server printed no link");
  }

  async kill() {
    if (this.#server.kill("SIGKILL")) await once(this.#server, "exit");
  }

  /** A browser of its own, with no cookies. */
  async newPage(options = {}) {
    const context = await this.#browser.newContext({ ...PHONE, locale: "en-GB", ...options });
    context.setDefaultTimeout(20_000);
    const page = await context.newPage();
    page.on("pageerror", (error) => this.#errors.push(error.stack));
    page.on(
      "console",
      (line) =>
        /Content Security Policy|Trusted/.test(line.text()) && this.#errors.push(line.text()),
    );
    return page;
  }

  /** The first to join is the host, and invites the rest. */
  async join(name, options) {
    const page = await this.newPage(options);
    await page.goto(this.#invitation ?? this.hostLink);
    await page.locator("#name").fill(name);
    await page.keyboard.press("Enter");
    await page.locator("#people .name").first().waitFor({ state: "attached" });
    const player = new Player(page, name);
    this.#invitation ??= await player.invitation();
    return player;
  }

  async close() {
    await this.#browser?.close();
    await this.kill();
    rmSync(this.#folder, { recursive: true });
    assert.deepEqual(this.#errors, []);
  }
}
