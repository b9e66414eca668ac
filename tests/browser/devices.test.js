// Staying the same person on another device, and on the home screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Player, look } from "./player.js";
import { Village, testOnPhones } from "./village.js";

async function signIn(village, link, phone) {
  const player = new Player(await village.newPage(phone), "Ann", phone?.locale);
  await player.page.goto(link);
  await look(player.page, "sign-in");
  // The network is slow, so she taps twice. A second request would find the link used up.
  let [sent, release] = [0];
  const released = new Promise((resolve) => (release = resolve));
  await player.page.route(/sign-in/, async (route) => {
    sent++;
    await released;
    await route.continue();
  });
  const { x, y } = await player.page.getByRole("button", { name: "Ann" }).boundingBox();
  for (let taps = 0; taps < 2; taps++) await player.page.touchscreen.tap(x + 50, y + 20);
  release();
  await player.page.locator("#text").waitFor();
  assert.equal(sent, 1);
  return player;
}

testOnPhones("a second device joins by a link, and signs the first out", async (village, phone) => {
  const old = await village.join("Ann", phone);
  await old.say("/computer game:jungle first:me level:1");
  await old.seesBoard(0);
  await old.page.locator("#menu").tap();
  await old.button("ui-another-device").tap();
  await old.page.locator("#link").waitFor();
  await old.look("another-device");
  const link = await old.takeLink();
  await old.page.keyboard.press("Escape");

  const ann = await signIn(village, link, phone);
  await ann.seesBoard(0);
  await ann.play("a3a4");
  await old.seesBoard(2);
  const stranger = await village.newPage();
  assert.equal((await stranger.goto(link)).status(), 403);

  await ann.page.locator("#menu").tap();
  await ann.button("ui-devices").tap();
  await ann.button("ui-sign-out").waitFor();
  await ann.look("devices");
  await ann.button("ui-sign-out").tap();
  await old.text("web-signed-out", "header").waitFor();
  await old.button("ui-reload").tap();
  await old.page.locator("#key").waitFor();
  await old.look("signed-out");

  // An app on the home screen has no address bar, so the link is pasted into the page.
  await old.page.locator("#key").fill(village.signInLink("ann"));
  await old.page.keyboard.press("Enter");
  await old.page.getByRole("button", { name: "Ann" }).tap();
  await old.seesBoard(2);
});

test("where others can reach the village, a link comes with its QR code", async (t) => {
  const village = await Village.open(t);
  const ann = await village.join("Ann", { colorScheme: "dark" });
  await village.kill();
  await village.start("--url", `http://127.0.0.1:${village.port}`);
  await ann.page.reload();
  await ann.page.locator("#people .name").waitFor({ state: "attached" });
  await ann.page.locator("#menu").tap();
  await ann.press("Use another device");
  const code = ann.page.getByRole("img", { name: "QR code" });
  await ann.hasInView(code);
  // Four light modules, and then the dark corner of the first marker.
  const diagonal = await code.evaluate((it) =>
    [3, 4, 5, 6].map((at) => it.getContext("2d").getImageData(at, at, 1, 1).data[3]),
  );
  assert.deepEqual(diagonal, [0, 255, 0, 255]);
  await ann.look("code");
});

test("a host changes the host's link", async (t) => {
  const village = await Village.open(t);
  const ann = await village.join("Ann");
  await ann.page.locator("#menu").tap();
  await ann.press("Change the host's link");
  await ann.page.locator("#sheet .danger").tap();
  await ann.sees("The new link", "#sheet");
  await ann.look("host-link");
  const stranger = await village.newPage();
  assert.equal((await stranger.goto(village.hostLink)).status(), 403);
  assert.equal((await stranger.goto(await ann.takeLink())).status(), 200);
});

test("the page can be added to the home screen", async (t) => {
  const village = await Village.open(t);
  const { page } = await village.join("Ann");
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { display, icons } = JSON.parse(data);
  assert.equal(display, "standalone");
  // A phone fetches the icon with no cookie.
  const apple = await page.locator("[rel=apple-touch-icon]").getAttribute("href");
  for (const path of [icons[0].src, apple]) {
    const icon = await fetch(new URL(path, page.url()));
    assert.equal(icon.headers.get("content-type"), "image/png");
  }
});
