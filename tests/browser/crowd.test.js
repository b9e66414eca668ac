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
  await chen.press("🔥");
  await ann.page.locator('#board img[alt*="陳小美 🔥"]').waitFor();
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
