import assert from "node:assert/strict";
import { test } from "node:test";
import { Village } from "./village.js";

test("commands are shown by the reader's names, and typed by anyone's", async (t) => {
  const village = await Village.open(t);
  const ann = await village.join("阿美", { locale: "zh-TW" });
  const bo = await village.join("Bo Li");
  const offered = async (player, typed) => {
    await player.page.locator("#text").fill(typed);
    return player.page.locator("#commands b").allTextContents();
  };
  assert.equal((await offered(ann, "/chal"))[0], "/挑戰");
  assert.equal((await offered(bo, "/约"))[0], "/challenge");
  assert.deepEqual((await offered(ann, "／比赛")).slice(0, 2), ["/比賽 建立", "/比賽 報名"]);
  await ann.look("chinese-commands");

  await ann.say("/電腦 棋種：西洋棋");
  await ann.sees("「棋種」填的內容不對", "#sheet");
  await ann.sees("確定 · /電腦", "#sheet");
  await ann.look("chinese-form");
  await ann.page.keyboard.press("Escape");

  await ann.say("／约棋\u3000Bo Li Animal Chess 先手：我 rules：誰大＝狗 计分：否");
  await bo.sees("狗比狼大");
  await bo.press("應戰");
  await ann.seesBoard(0);
  await ann.say("/走棋 a3a4");
  await bo.seesBoard(1);

  await ann.say("/比賽\u3000show");
  await ann.sees("/比賽 建立");
  await ann.look("chinese-game");
});
