// A newcomer's first minute: the door, a game to play and a game to watch.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Village } from "./village.js";

/** A button of the bot's answer, as against one of the page's own. */
const offered = (player, name) =>
  player.page.locator("#answer").getByRole("button", { name }).last();
const choose = (player, name) => offered(player, name).tap();
const isInView = (player, name) => player.hasInView(offered(player, name));

test("a newcomer is in a game three taps after the bot's first message", async (t) => {
  const village = await Village.open(t);
  for (const name of ["Ann", "Bo"]) {
    // Bo arrives while Ann's game is running, and so gets a thread.
    const player = await village.arrive(name);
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

test("a lone onlooker has the villagers play, and bets against the village", async (t) => {
  const village = await Village.open(t);
  const ann = await village.arrive("小安", { locale: "zh-CN" });
  await ann.look("door-zh");
  await choose(ann, "看棋");
  await ann.seesBoard(0);
  await ann.look("exhibition");
  await ann.tapInView(ann.button("ui-predict", "#shortcuts"));
  await ann.page.locator(".tiles button").first().tap();
  await ann.sees("村里跟你 10 颗");
});

test("a rated game offers neither a hint nor a takeback", async (t) => {
  const village = await Village.open(t);
  const ann = await village.join("Ann");
  await ann.say("/computer rated:true level:Pedlar Liu");
  await ann.page.locator("#stage.my-turn").waitFor();
  const shortcuts = await ann.page.locator("#shortcuts").textContent();
  assert.ok(shortcuts.includes("Resign") && !/Hint|Undo/.test(shortcuts), shortcuts);
});
