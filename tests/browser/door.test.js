// A newcomer's first minute: the door, a game to play and a game to watch.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Village } from "./village.js";

/** Presses a button in the talk, as against one of the page's own. */
function choose(player, name) {
  return player.page.locator("#talk").getByRole("button", { name }).last().tap();
}

/** Waits until a button in the talk can be tapped with no scrolling. */
async function isInView(player, name) {
  const button = await player.page
    .locator("#talk")
    .getByRole("button", { name })
    .last()
    .elementHandle();
  await player.page.waitForFunction((it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  }, button);
}

test("a newcomer is in a game three taps after the bot's first message", async (t) => {
  const village = await Village.open(t);
  for (const name of ["Ann", "Bo"]) {
    // Bo arrives while Ann's game is running, and so gets a thread.
    const player = await village.join(name);
    await isInView(player, "Play a villager");
    await player.look(`door-${name}`);
    await choose(player, "Play a villager");
    await player.sees("Which game?");
    await player.look(`door-games-${name}`);
    await choose(player, /^Animal Chess/);
    await player.sees("with which villager?");
    await player.look(`door-villagers-${name}`);
    await choose(player, "Little Bean");
    await player.page.locator("#stage.my-turn").waitFor();
  }
});

test("moves at the gate leave a newcomer's menu in view, until they choose to watch", async (t) => {
  const village = await Village.open(t);
  const ann = await village.join("Ann");
  await ann.say("/computer game:jungle first:me level:1");
  await ann.seesBoard(0);
  const bo = await village.join("Bo");
  await isInView(bo, "Play a villager");
  await ann.say("a3a4");
  await bo.seesBoard(2);
  await isInView(bo, "Play a villager");
  await choose(bo, "Watch");
  await bo.page.locator("#stage:not(.folded)").waitFor();
});

test("a lone onlooker has the villagers play, and bets against the village", async (t) => {
  const village = await Village.open(t);
  const ann = await village.join("小安", { locale: "zh-CN" });
  await ann.look("door-zh");
  await choose(ann, "看棋");
  await ann.seesBoard(0);
  await ann.look("exhibition");
  await ann.page.locator("#stage").getByRole("button", { name: "押" }).first().tap();
  await ann.sees("村里跟你 10 颗");
});

test("a rated game offers neither a hint nor a takeback", async (t) => {
  const village = await Village.open(t);
  const ann = await village.join("Ann");
  await ann.say("/computer rated:true level:Pedlar Liu");
  await ann.page.locator("#stage.my-turn").waitFor();
  const offered = await ann.page.locator("#shortcuts").textContent();
  assert.ok(offered.includes("Resign") && !/Hint|Undo/.test(offered), offered);
});
