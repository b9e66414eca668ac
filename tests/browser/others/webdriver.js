// WebKit and Firefox as a system installs them. Playwright drives only its own builds of those.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect } from "../player.js";

export const BROWSERS = {
  webkit: { driver: "WebKitWebDriver", capabilities: {} },
  firefox: {
    driver: "geckodriver",
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class Browser {
  #url;

  /** It is closed when the test ends. */
  static async open(test, name) {
    const { driver, capabilities } = BROWSERS[name];
    const [browser, port] = [new Browser(), await freePort()];
    const child = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
    browser.name = name;
    browser.#url = `http://127.0.0.1:${port}`;
    test.after(() => browser.#call("DELETE", "").finally(() => child.kill()));
    await expect(driver, () => browser.#call("GET", "/status").catch(() => false));
    const session = await browser.#call("POST", "/session", {
      capabilities: { alwaysMatch: capabilities },
    });
    browser.#url += `/session/${session.sessionId}`;
    // Each has a least width, which is a large phone's.
    await browser.#call("POST", "/window/rect", { width: 390, height: 800 });
    const size = await browser.run("return `${innerWidth}×${innerHeight}`");
    test.diagnostic(`${name} ${session.capabilities.browserVersion}, ${size}`);
    return browser;
  }

  async #call(method, path, body) {
    const response = await fetch(this.#url + path, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  }

  goTo(url) {
    return this.#call("POST", "/url", { url });
  }

  run(script, ...args) {
    return this.#call("POST", "/execute/sync", { script, args });
  }

  /** Waits for a visible element that holds this text, and gives the last. */
  async find(selector, text = "") {
    const script = `return [...document.querySelectorAll(arguments[0])].findLast(
      (it) => it.getClientRects().length > 0 && it.textContent.includes(arguments[1]))`;
    let found;
    await expect(
      `${selector} ${text}`,
      async () => (found = await this.run(script, selector, text)),
    );
    return Object.values(found)[0];
  }

  async click(selector, text) {
    await this.#call("POST", `/element/${await this.find(selector, text)}/click`, {});
  }

  /** Types a line, and presses Enter. */
  async enter(selector, text) {
    await this.#call("POST", `/element/${await this.find(selector)}/value`, {
      text: `${text}\uE007`,
    });
  }

  async play(move) {
    for (const square of move.match(/[a-g]\d/g)) await this.click(`.spot[aria-label^="${square}"]`);
  }

  /** With SCREENSHOTS naming a folder, it leaves a picture there. */
  async look(name) {
    assert.ok(await this.run("return document.documentElement.scrollWidth <= innerWidth"), name);
    if (!process.env.SCREENSHOTS) return;
    const picture = Buffer.from(await this.#call("GET", "/screenshot"), "base64");
    writeFileSync(`${process.env.SCREENSHOTS}/${this.name}-${name}.png`, picture);
  }
}
