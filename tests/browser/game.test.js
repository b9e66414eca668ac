import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { JUNGLE_GAME } from "./moves.js";
import { Village } from "./village.js";

async function sitDown(village, options) {
  const [ann, bo] = [await village.join("Ann"), await village.join("Bo", { colorScheme: "dark" })];
  await ann.say(`/challenge Bo first:me ${options}`);
  await bo.press("Accept");
  await ann.seesBoard(0);
  return [ann, bo];
}

test("two players and an onlooker see a game through a reload and a restart", async (t) => {
  const village = await Village.open(t);
  const players = await sitDown(village, "game:jungle clock:10+5");
  const [[ann, bo], chen] = [players, await village.join("王大爷", { locale: "zh-CN" })];
  const events = {
    async 2() {
      await chen.seesBoard(2);
      await chen.say("狼要过河了 d4");
      await chen.play("d3d4");
      await ann.sees("The crowd wants", "#summary");
      await ann.tap("d3");
      assert.equal(await ann.page.locator(".spot.target").count(), 3);
      await ann.look("game-picked");
      await ann.tap("d3");
      await chen.look("game-onlooker");
    },
    async 5() {
      await bo.page.locator("#text").fill("half a thought");
      await bo.page.reload();
      await bo.sees("狼要过河了");
      assert.equal(await bo.page.locator("#text").inputValue(), "half a thought");
    },
    async 7() {
      await village.kill();
      await bo.sees("Not connected", "header");
      await bo.say("are you there?");
      await bo.sees("That was not sent");
      assert.equal(await bo.page.locator("#text").inputValue(), "are you there?");
      await bo.look("game-offline");
      await village.start();
      for (const { page } of [ann, bo, chen])
        await page.locator("#offline:empty").waitFor({ state: "attached" });
    },
    async 9() {
      for (let line = 1; line <= 15; line++) await ann.say(`chatter ${line}`);
      await bo.sees("chatter 15");
      const { y, height } = await bo.page.locator("#board").boundingBox();
      assert.ok(y >= 0 && height > 380 && y + height < 720, "the board stays in view");
      const last = await bo.page.locator("#messages").getByText("chatter 15").boundingBox();
      assert.ok(last.y > y + height && last.y < 680, "and so does the newest talk");
      await chen.tap("e5");
      await bo.page.locator('#board img[alt*="王大爷 points at e5"]').waitFor();
      await bo.look("game-dark");
    },
  };

  for (const [played, move] of JUNGLE_GAME.entries()) {
    const [mover, other] = [players[played % 2], players[1 - (played % 2)]];
    await Promise.all(players.map((player) => player.seesBoard(played)));
    await events[played]?.();
    await mover.seesBoard(played);
    assert.match(await mover.page.title(), /Your turn/);
    assert.doesNotMatch(await other.page.title(), /Your turn/);
    if (mover === bo) await bo.drag(move.slice(0, 2), move.slice(2));
    else await ann.play(move);
  }

  for (const player of [ann, bo, chen]) await player.sees("Ann wins", "#summary");
  await ann.look("game-over");
  await ann.press("Export");
  const download = ann.page.waitForEvent("download");
  await ann.page.getByRole("link", { name: "Download 1.pgn" }).click();
  assert.match(
    readFileSync(await (await download).path(), "utf8"),
    /狼要过河了.*13\. d8d9 .*1-0\n$/s,
  );
});

test("a game is started and played by keyboard alone, and read out", async (t) => {
  const village = await Village.open(t);
  const wide = {
    viewport: { width: 1280, height: 800 },
    deviceScaleFactor: 1,
    isMobile: false,
    hasTouch: false,
  };
  const ann = await village.join("Ann", wide);
  const keys = async (names) => {
    for (const name of names.split(" ")) await ann.page.keyboard.press(name);
  };
  await ann.page.keyboard.type("/comp");
  await ann.look("wide-commands");
  await ann.page.keyboard.type("uter game:jungle first:me level:1\n");
  await ann.seesBoard(0);

  await keys("Escape ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown Enter");
  assert.equal(await ann.page.locator(":focus").getAttribute("aria-label"), "a3, Red elephant");
  await ann.sees("It can go to: a4, empty; b3, empty; a2, empty", "#announcer");
  await ann.look("wide-picked");
  await keys("ArrowUp Enter");
  await ann.seesBoard(2);
  await ann.sees("Ann, your turn", "#announcer");
  assert.equal(await ann.page.locator(":focus").getAttribute("aria-label"), "a4, Red elephant");

  await ann.page.keyboard.type("/mov\ntig");
  await ann.page.getByRole("option", { name: "Tiger a1→a2" }).waitFor();
  await ann.page.waitForFunction(
    () => document.querySelectorAll("#sheet [role=option]").length === 2,
  );
  await ann.look("wide-form");
  await keys("ArrowDown Enter Enter");
  await ann.seesBoard(4);
  assert.match(await ann.spot("a2").getAttribute("aria-label"), /Red tiger/);
});

test("a player follows their game into a thread", async (t) => {
  const village = await Village.open(t);
  const [ann, bo] = await sitDown(village, "game:leapers thread:true");
  assert.match(await bo.page.locator("#place").textContent(), /Ann v Bo/);
  await bo.page.locator("#menu").tap();
  await bo.look("drawer");
  await bo.page.getByRole("link", { name: "The village gate" }).tap();
  await ann.play("a1b3");
  await bo.page.getByRole("link", { name: "Your turn" }).first().tap();
  await bo.seesBoard(1);
  await bo.page.locator('.spot:first-child[aria-label^="g1"]').waitFor();
  await bo.play("g9f7");
  await ann.seesBoard(2);
});
