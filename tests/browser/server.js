// A real `cunkou web` on loopback.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

const PROGRAM = process.env.CUNKOU ?? `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/cunkou`;

export class Server {
  #folder = mkdtempSync(join(tmpdir(), "cunkou-"));
  #database = ["--database", join(this.#folder, "web.db")];
  #process;
  port = 0;
  /** Warnings in its log, and whatever else the test finds wrong on the way. */
  errors = [];

  /** Starting it again keeps the port. */
  async start(...options) {
    const address = ["--address", `127.0.0.1:${this.port}`];
    this.#process = spawn(PROGRAM, ["web", ...address, ...this.#database, ...options], {
      stdio: ["ignore", "pipe", "pipe"],
    });
    this.#process.stderr.on(
      "data",
      (log) => /WARN|ERROR|panicked/.test(log) && this.errors.push(String(log)),
    );
    for await (const line of createInterface(this.#process.stdout)) {
      if (!line.includes("?key=")) continue;
      this.hostLink = line.trim();
      this.port = new URL(this.hostLink).port;
      return;
    }
    assert.fail("The server printed no link");
  }

  /** What `cunkou sign-in` prints for someone. */
  signInLink(name) {
    return String(execFileSync(PROGRAM, ["sign-in", name, ...this.#database])).match(/http\S+/)[0];
  }

  async kill() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async close() {
    await this.kill();
    rmSync(this.#folder, { recursive: true });
    assert.deepEqual(this.errors, []);
  }
}
