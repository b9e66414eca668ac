// On a phone, what matters now is always in view.

import assert from "node:assert/strict";
import { expect } from "./player.js";
import { testOnPhones } from "./village.js";

/** Waits until a clock has shown three times in a row, a second apart. */
async function ticksBySeconds(clock) {
  const seen = new Set();
  await expect("the clock to tick", async () => seen.add(await clock.textContent()).size > 2);
  for (const time of seen) assert.match(time, /^[\d:]+:\d\d$/);
}

/** More than the channel keeps. Several people say it, since each has a limit on their pace. */
async function flood(village, count) {
  for (let person = 0; person * 180 < count; person++) {
    const { page } = await village.join(`Talker ${person}`);
    await page.evaluate(async () => {
      const { ask } = await import("/assets/connection.js");
      const say = (_, line) =>
        ask({ type: "say", channel: 1, text: `line ${line}`, replyTo: null });
      await Promise.all(Array.from({ length: 180 }, say));
    });
    await page.close();
  }
}

testOnPhones("the turn, both clocks, an offer and quiet stay in view", async (village, phone) => {
  const [ann, bo] = [await village.join("Ann", phone), await village.join("Bo", phone)];
  const chen = await village.join("陈小美", phone);
  await ann.say("/challenge Bo game:jungle first:me clock:10+5");
  await bo.tapInView(bo.page.locator(".pin.urgent"));
  await bo.look("challenged");
  await bo.tapInView(bo.button("button-accept", "#answer"));
  await chen.seesBoard(0);
  await chen.tapInView(chen.button("ui-cheer", "#shortcuts"));
  await chen.look("watching");
  await chen.tapInView(chen.button("ui-predict", "#shortcuts"));
  await chen.tapInView(chen.page.locator(".tiles button").first());
  await chen.hasInView(
    chen.page
      .locator("main")
      .getByText(/🍉.*10/u)
      .last(),
  );

  await ann.say("/quiet");
  await ann.play("a3a4");
  await bo.seesBoard(1);
  await bo.play("a7a6");
  await ann.seesBoard(2);
  await bo.tapInView(bo.button("ui-draw", "#shortcuts"));
  for (const line of [1, 2, 3, 4, 5, 6]) await bo.say(`well? ${line}`);
  await ann.hasInView(ann.page.getByText("well? 6", { exact: true }));
  for (const player of [ann, bo, chen]) {
    const { page } = player;
    await player.hasInView(page.locator("#seats [aria-current]", { hasText: "Ann" }));
    await player.hasInView(page.locator("#seats li:not([aria-current]) .clock"));
    await player.hasInView(page.locator("#quiet"));
    await player.hasInView(player.button("pin-draw", "#pins"));
  }
  await ticksBySeconds(ann.page.locator("#seats [aria-current] .clock"));
  await ann.hasInView(ann.page.locator("#board"));
  await ann.look("playing");
  await chen.page.locator("#details").tap();
  await chen.hasInView(chen.button("button-watch"));
  await chen.look("details");
  await ann.tapInView(ann.button("pin-draw", "#pins"));
  await ann.look("offer");
  await ann.tapInView(ann.button("button-decline", "#answer"));
  await bo.page.locator(".pin").waitFor({ state: "detached" });
});

testOnPhones(
  "a newcomer can start while a game runs, and a player has every button",
  async (village, phone) => {
    const ann = await village.arrive("Ann", phone);
    await ann.hasInView(ann.button("button-villager"));
    await ann.look("welcome");
    await ann.say("/computer game:baifang first:me level:1");
    await ann.seesBoard(0);
    for (const key of ["ui-hint", "ui-undo", "ui-resign"])
      await ann.hasInView(ann.button(key, "#shortcuts"));
    await ann.look("against-a-villager");

    const bo = await village.arrive("Bo", phone);
    await bo.seesBoard(0);
    await bo.hasInView(bo.text("ui-greeting", "#answer"));
    await ann.play("c3");
    await bo.seesBoard(2);
    await bo.hasInView(bo.button("button-villager"));
    await bo.look("newcomer");
    await bo.closeAnswer();
    await ann.page.locator("#details").tap();
    await ann.tap("a5");
    await ann.page.locator("#answer").waitFor({ state: "hidden" });
    assert.equal(await ann.page.locator(".spot.sent").count(), 0);
    await bo.tapInView(bo.button("ui-play", "#shortcuts"));
    await bo.hasInView(bo.button("button-villager"));
  },
);

testOnPhones(
  "a call outranks a turn elsewhere, until it is answered or lapses",
  async (village, phone) => {
    const [ann, bo] = [await village.join("Ann", phone), await village.join("Bo", phone)];
    const chen = await village.join("Chen", phone);
    await ann.say("/tournament create format:round-robin clock:1d");
    for (const player of [ann, bo, chen]) {
      await player.page.locator(".pin").tap();
      await player.button("button-join", "#answer").tap();
      await player.text("tournament-joined").waitFor();
      await player.say("/computer first:me level:1 thread:true");
      await player.seesBoard(0);
    }
    await ann.page.goBack();
    await ann.page.locator("#stage").waitFor({ state: "hidden" });
    await ann.say("/tournament start");
    const call = (player) => player.button("pin-call", "#pins");
    const called = async () => {
      const counts = await Promise.all([ann, bo, chen].map((it) => call(it).count()));
      return [ann, bo, chen].filter((_, at) => counts[at] > 0);
    };
    await expect("two to be called", async () => (await called()).length >= 2);
    const [one, other] = (await called()).reverse();
    await one.page.reload();
    await one.seesBoard(0);
    await one.hasInView(call(one));
    assert.match(await call(one).textContent(), /2[34]/);
    await one.look("called");

    await call(one).tap();
    await one.hasInView(one.button("button-ready"));
    await one.look("call-opened");
    await one.button("button-ready").tap();
    await one.page.locator("button.pin.urgent").waitFor({ state: "detached" });
    await other.hasInView(call(other));
    await ann.say("/tournament cancel");
    await ann.button("button-call-off").tap();
    await call(other).waitFor({ state: "detached" });
    assert.doesNotMatch(await other.page.locator("#pins").textContent(), /👋/u);
  },
);

testOnPhones(
  "a sign-up, a challenge and today's puzzle outlast any amount of talk",
  async (village, phone) => {
    const [ann, bo] = [await village.join("Ann", phone), await village.join("Bo", phone)];
    await ann.say(`/settings daily:${ann.word("ui-gate")}`);
    await ann.say("/tournament create format:arena");
    await ann.say("/challenge game:jungle");
    await bo.page.locator(".pin").nth(2).waitFor();
    await bo.look("pins");
    await bo.say("/computer first:me level:1 thread:true");
    await bo.seesBoard(0);
    await ann.page.close();
    await flood(village, 520);

    await bo.page.reload();
    await bo.seesBoard(0);
    for (const emoji of ["🌅", "🏆", "🙋"])
      await bo.hasInView(bo.page.locator(".pin", { hasText: emoji }));
    await bo.look("pins-over-a-game");
    for (const [emoji, key] of [
      ["🌅", "button-solve"],
      ["🏆", "button-join"],
      ["🙋", "button-accept"],
    ]) {
      await bo.page.locator(".pin", { hasText: emoji }).tap();
      await bo.button(key, "#answer").waitFor();
    }
    await bo.button("button-accept", "#answer").tap();
    await bo.page.locator('#board img[src*="jungle"]').waitFor();
    assert.equal(await bo.page.locator(".pin", { hasText: "🙋" }).count(), 0);
  },
);

testOnPhones("a card in hand is large enough for a finger", async (village, phone) => {
  const ann = await village.join("Ann", phone);
  await ann.say("/study game:dalian position:rtlC/WLtW/ee2/2RD w PPD c");
  const card = ann.page.locator(".spot.piece").last();
  await card.tap();
  const { width, height } = await card.boundingBox();
  assert.ok(Math.min(width, height) >= 43.5, `it is ${width}×${height}`);
  await ann.page.locator(".spot.target").first().waitFor();
  await ann.look("card");
});
