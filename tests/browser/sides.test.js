// Which way round a board is, and where a typed move goes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Village } from "./village.js";

const topLeft = (player, square) =>
  player.page.locator(`.spot:first-child[aria-label^="${square}"]`).waitFor();

test("each player is at the bottom, a flip stays, and directions follow the picture", async (t) => {
  const village = await Village.open(t);
  const [ann, bo] = [await village.join("Ann"), await village.join("Bo")];
  await ann.say("/challenge Bo game:jungle first:me");
  await bo.press("Accept");
  await Promise.all([topLeft(ann, "a9"), topLeft(bo, "g1")]);
  await ann.say("elephant up");
  await bo.seesBoard(1);
  await bo.page.locator("#details").tap();
  await bo.page.getByText("Moves as buttons").filter({ visible: true }).tap();
  await bo.press("🐘 g7");
  await bo.hasInView(bo.page.getByRole("button", { name: "⬆️ g6" }));
  await bo.page.locator("#unstage").tap();
  await bo.say("rat up");
  await ann.page.locator('.spot[aria-label="a6, Yellow rat"]').waitFor();

  await ann.page.locator("#flip").tap();
  await topLeft(ann, "g1");
  await ann.say("/move rat down");
  await bo.page.locator('.spot[aria-label="g4, Red rat"]').waitFor();
  await bo.say("/board view:flipped");
  await topLeft(bo, "a9");
  await bo.say("elephant down");
  await ann.page.locator('.spot[aria-label="g6, Yellow elephant"]').waitFor();
  await ann.page.reload();
  await ann.seesBoard(4);
  await topLeft(ann, "g1");
  await ann.play("c3d3");
  await bo.seesBoard(5);
  await topLeft(bo, "a9");
});

test("a typed move goes to the open lesson, study or puzzle, and is not published", async (t) => {
  const village = await Village.open(t);
  const [ann, bo] = [await village.join("Ann"), await village.join("Bo")];
  await ann.say("/learn game:jungle");
  await ann.sees("step 1 of", "#caption");
  // The elephant is drawn as picked, so its dot is enough.
  await ann.tap("a4");
  await ann.press("Next");
  await ann.sees("step 2 of", "#caption");
  await ann.say("tiger up");
  await ann.sees("✅", "#caption");

  await ann.say("/study game:jungle");
  await ann.press("Flip");
  await topLeft(ann, "g1");
  await ann.say("elephant down");
  await ann.page.locator('.spot[aria-label="a4, Red elephant"]').waitFor();
  await topLeft(ann, "g1");

  await ann.say("/daily");
  await ann.page.locator('#board img[src$="puzzle.png"]').waitFor();
  const squareOf = async (spot) => (await spot.getAttribute("aria-label")).slice(0, 2);
  const [piece, target] = [".spot.piece", ".spot.target"].map((it) => ann.page.locator(it).first());
  await piece.tap();
  await ann.say((await squareOf(piece)) + (await squareOf(target)));
  await ann.sees(/[✅❌]/u, "#caption");
  await ann.page.locator("#unstage").tap();
  await ann.say("/settings daily:The village gate");
  await ann.button("pin-daily", "#pins").tap();
  await ann.button("button-solve", "#answer").waitFor();
  await ann.say("a1a2");
  await ann.button("button-solve", "#answer").waitFor({ state: "hidden" });
  await ann.say("what a hard one");
  await bo.sees("what a hard one");
  assert.equal(await bo.page.locator("#messages .said").count(), 1);
});
