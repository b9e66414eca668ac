// A game, a lesson and a study in WebKit and in Firefox. CONTRIBUTING.md says how to run it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { JUNGLE_GAME, lessonAnswers } from "../moves.js";
import { Village } from "../village.js";
import { Relay } from "./relay.js";
import { BROWSERS, Browser } from "./webdriver.js";

const seesBoard = (ann, moves) => ann.find(`#board img[src$="-${moves}.png"]`);

/** Ann sleeps twice while Bo moves: once with her socket closed, and once with it dead. */
async function playGame(ann, bo, relay) {
  await bo.say("/challenge Ann game:jungle first:them clock:10+5");
  await ann.click(".pin.urgent");
  await ann.click("#answer button", "Accept");
  const sleeps = { 3: () => relay.cut(), 7: () => relay.freeze() };
  for (const [played, move] of JUNGLE_GAME.entries()) {
    await Promise.all([seesBoard(ann, played), bo.seesBoard(played)]);
    if (played === 2) await ann.look("game");
    sleeps[played]?.();
    await (played % 2 === 0 ? ann : bo).play(move);
    if (!sleeps[played]) continue;
    await bo.seesBoard(played + 1);
    await ann.find("#offline", "Not connected");
    relay.restore();
  }
  await ann.find("#summary", "Ann wins");
  await ann.look("game-over");
}

async function takeLesson(ann) {
  await ann.enter("#text", "/learn game:jungle");
  const answers = lessonAnswers("jungle");
  for (const [index, answer] of answers.entries()) {
    await ann.find("#caption", `step ${index + 1} of`);
    if (index === 0) await ann.look("lesson");
    await ann.play(answer);
    await ann.find("#caption", "✅");
    if (index + 1 < answers.length) await ann.click("#stage button", "Next");
  }
  await ann.find("#stage .success", "Little Bean");
}

async function study(ann) {
  await ann.enter("#text", "/history Ann");
  await ann.find("#answer .line");
  await ann.look("history");
  await ann.click("#answer .line", "#1");
  await ann.click("#stage.exercise button", "Study");
  await ann.click("#stage button", "▶️");
  await ann.find("#caption", "Move 1 of 13");
  await ann.play("g7g6");
  await ann.find("#caption", "Your line");
  await ann.click("#stage button", "Flip");
  await ann.find('.spot:first-child[aria-label^="g1"]');
  await ann.look("study");
  await ann.click("#stage button", "Back to the game");
  await ann.find("#caption", "Move 1 of 13");
}

for (const name of Object.keys(BROWSERS)) {
  test(`a game, a lesson and a study in ${name}`, async (t) => {
    const village = await Village.open(t);
    const [bo, relay] = [await village.join("Bo"), await Relay.open(t, village)];
    const ann = await Browser.open(t, name);
    await ann.goTo(relay.through(await bo.invitation()));
    await ann.enter("#name", "Ann");
    await ann.find("#answer", "Welcome, Ann");
    await ann.look("welcome");
    await ann.run("addEventListener('error', (it) => (window.failure = it.message))");
    await bo.page.locator("#people .name", { hasText: "Ann" }).waitFor({ state: "attached" });
    await playGame(ann, bo, relay);
    await takeLesson(ann);
    await study(ann);
    assert.equal(await ann.run("return window.failure"), null);
  });
}
