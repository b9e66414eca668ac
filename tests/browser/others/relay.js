// A network between one browser and the village, which a test can take away.

import { once } from "node:events";
import { connect, createServer } from "node:net";

export class Relay {
  #sockets = new Set();
  #isDown = false;
  #server;

  /** It is closed when the test ends. */
  static async open(test, village) {
    const relay = new Relay();
    relay.#server = createServer((near) => relay.#pass(near, village.port)).listen(0, "127.0.0.1");
    await once(relay.#server, "listening");
    test.after(() => {
      relay.cut();
      relay.#server.close();
    });
    return relay;
  }

  #pass(near, port) {
    if (this.#isDown) return near.destroy();
    const far = connect(port, "127.0.0.1");
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) {
      this.#sockets.add(socket);
      socket.on("error", () => {}).on("close", () => this.#sockets.delete(socket));
    }
  }

  /** The same link, by way of this network. */
  through(link) {
    return Object.assign(new URL(link), { port: this.#server.address().port }).href;
  }

  /** Closes every connection, and takes no new one. */
  cut() {
    this.#isDown = true;
    this.#sockets.forEach((socket) => socket.destroy());
  }

  /** Open connections go silent for good and never close, as those of a phone that slept do. */
  freeze() {
    this.#isDown = true;
    this.#sockets.forEach((socket) => socket.unpipe());
  }

  restore() {
    this.#isDown = false;
  }
}
