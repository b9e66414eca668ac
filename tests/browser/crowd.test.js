// An onlooker's cheer, spoiler and figure, at phone size.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Village } from "./village.js";

test("an onlooker chooses a figure, cheers, and hides a tip", async (t) => {
  const village = await Village.open(t);
  const ann = await village.join("Ann");
  const chen = await village.join("陳小美");
  await chen.say("/prefs");
  await chen.press("Choose my figure");
  await chen.press(/^11$/);
  await chen.sees("headscarf");
  await chen.look("figures");

  await ann.say("/computer game:jungle first:me level:1");
  await Promise.all([ann.seesBoard(0), chen.seesBoard(0)]);
  assert.ok(await ann.page.locator("#cheers").isHidden());
  await chen.closeAnswer();
  await chen.press("Cheer");
  await chen.press("🔥");
  await ann.page.locator('#board img[alt*="陳小美 🔥"]').waitFor();
  await chen.page.locator("#cheers [aria-pressed=true]", { hasText: "🔥" }).tap();
  await ann.page.locator('#board img[alt*="陳小美 🔥"]').waitFor({ state: "detached" });
  await chen.say("very ".repeat(101));
  await chen.sees("not on the board");
  await chen.sees("up to 500 characters");
  await chen.say("/comment text:try ||the rat|| 😂");
  await chen.page.locator('#board img[alt*="try ███████ 😂"]').waitFor();
  await chen.say("or ||the tiger||");
  await chen.look("cheer");

  const spoilers = ann.page.getByRole("button", { name: "Spoiler" });
  await spoilers.nth(1).waitFor();
  assert.doesNotMatch(await ann.page.locator("#talk").textContent(), /the rat|the tiger/);
  await spoilers.last().click();
  await ann.sees("the tiger");
  await ann.look("spoiler");

  await ann.say("/quiet");
  await chen.page.locator("#cheers").waitFor({ state: "hidden" });
});

test("at a rated table the message box says that an onlooker's words are sealed", async (t) => {
  const village = await Village.open(t);
  const [ann, bo] = [await village.join("Ann"), await village.join("Bo")];
  const chen = await village.join("陈小美", { locale: "zh-CN" });
  const dai = await village.join("Dai", { viewport: { width: 320, height: 568 } });
  await ann.say("/challenge opponent:Bo first:me rated:true");
  await bo.press("Accept");
  await Promise.all([ann, chen, dai].map((player) => player.seesBoard(0)));

  await chen.page.getByPlaceholder("下完才公开").waitFor();
  await dai.page.getByPlaceholder("Sealed till the end").waitFor();
  assert.ok(await dai.page.locator("#aloud").isHidden());
  await dai.say("take the centre");
  await dai.sees("Sealed, to be read out");
  await Promise.all([chen.look("sealed-zh"), dai.look("sealed")]);
  await bo.say("good luck");
  await ann.sees("good luck");
  assert.doesNotMatch(await ann.page.locator("#talk").textContent(), /take the centre/);

  await ann.say("/resign");
  await ann.press("Yes, resign");
  await ann.sees("take the centre");
  await dai.page.getByPlaceholder("Say something").waitFor();
});

test("an onlooker bets on a player by name", async (t) => {
  const village = await Village.open(t);
  const ann = await village.join("Ann");
  const chen = await village.join("Chen", { viewport: { width: 1280, height: 800 } });
  await ann.say("/computer game:jungle first:me level:1");
  await chen.seesBoard(0);
  await chen.press("Bet");
  const tiles = chen.page.locator(".tiles button");
  await tiles.first().waitFor();
  assert.deepEqual(await tiles.allTextContents(), ["Ann", "Little Bean"]);
  await chen.look("bet");
  await tiles.last().click();
  await chen.sees("10 melon seeds on Little Bean");
  await chen.say("/predict little bean 5");
  await chen.sees("15 melon seeds on Little Bean");
});

test("an onlooker asks what is going on, and finds the ending's buttons and the deal", async (t) => {
  const village = await Village.open(t);
  const ann = await village.join("Ann");
  const chen = await village.join("Chen");
  await ann.say("/computer game:dalian first:me level:1");
  for (const moves of [0, 2, 4]) {
    await ann.seesBoard(moves);
    const faceDown = ann.page.locator('.spot[aria-label*="face down"]').first();
    await ann.tap((await faceDown.getAttribute("aria-label")).slice(0, 2));
  }
  await chen.seesBoard(6);
  await chen.page.locator("#details").tap();
  await chen.press("Join the crowd");
  await chen.press("What's going on?");
  await chen.hasInView(chen.page.locator("#answer").getByText("⚖️"));
  await chen.look("going-on");

  await ann.say("/resign");
  await ann.press("Yes, resign");
  await chen.hasInView(chen.page.getByRole("button", { name: "Highlights" }));
  await chen.look("story");
  await chen.page.locator("#stage").getByRole("button", { name: "The deal" }).click();
  await chen.hasInView(chen.page.getByText("The deal was").first());
});
