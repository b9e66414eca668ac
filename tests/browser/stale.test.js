// On a phone, nothing stale stands in for the present.

import assert from "node:assert/strict";
import { testOnPhones } from "./village.js";

const DAY_MS = 86_400_000;

testOnPhones("a hint goes with its position, in every tab", async (village, phone) => {
  const ann = await village.join("Ann", phone);
  await ann.say("/computer game:jungle first:me level:1");
  await ann.seesBoard(0);
  await ann.tapInView(ann.button("ui-hint", "#shortcuts"));
  await ann.tapInView(ann.page.locator("#answer .success"));
  await ann.hasInView(ann.button("button-play-this"));
  await ann.hasInView(ann.page.locator("#seats [aria-current]"));
  await ann.look("hint");
  const second = await ann.newTab();
  await second.page.locator('#board img[src$="hint.png"]').waitFor();
  await second.page.close();

  await ann.tapInView(ann.page.locator("#unstage"));
  for (const [index, move] of ["a1a2", "g1g2", "b2b1"].entries()) {
    await ann.seesBoard(2 * index);
    await ann.play(move);
  }
  await ann.seesBoard(6);
  // As on another device, which does not know that the hint was put away.
  await ann.page.evaluate(() => localStorage.clear());
  const third = await ann.newTab();
  await third.seesBoard(6);
  assert.equal(await third.page.locator('img[src$="hint.png"]').count(), 0);
  await third.play("f2f1");
  await third.seesBoard(8);
});

testOnPhones(
  "a tab that is left overnight lets go of yesterday's puzzle",
  async (village, phone) => {
    const ann = await village.join("Ann", phone);
    let [daysPassed, socket] = [0];
    await ann.page.routeWebSocket(/socket/, (page) => {
      socket = page;
      page.connectToServer().onMessage((json) => {
        const update = JSON.parse(json);
        page.send(
          update.now ? JSON.stringify({ ...update, now: update.now + daysPassed * DAY_MS }) : json,
        );
      });
    });
    await ann.page.reload();
    await ann.tapInView(ann.button("ui-daily", "#shortcuts"));
    await ann.page.locator('#board img[src$="puzzle.png"]').waitFor();
    await ann.look("daily");

    daysPassed = 1;
    socket.send(JSON.stringify({ type: "heartbeat", now: Date.now() + DAY_MS }));
    await ann.page.locator("#stage").waitFor({ state: "hidden" });
    await ann.page.reload();
    await ann.hasInView(ann.page.locator("#greeting", { hasText: "Ann" }));
    assert.equal(await ann.page.locator('img[src$="puzzle.png"]').count(), 0);
  },
);

testOnPhones(
  "a thread's title and a game's language follow the present",
  async (village, phone) => {
    const ann = await village.join("Ann", phone);
    await ann.say("/computer game:jungle first:me level:1 thread:true");
    await ann.seesBoard(0);
    await ann.say("/cancel");
    await ann.page.locator("#stage.finished").waitFor();
    await ann.say("/computer game:baifang first:me level:2");
    await ann.page.locator("#place", { hasText: ann.word("level-2") }).waitFor();

    const [language, turn] = phone.locale === "en" ? ["zh-CN", "轮到"] : ["en", "your turn"];
    await ann.page.locator("#menu").tap();
    await ann.look("menu");
    await ann.page.locator(`#languages [lang=${language}]`).tap();
    await ann.sees(turn, "#summary");
  },
);
