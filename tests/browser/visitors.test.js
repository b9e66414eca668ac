import assert from "node:assert/strict";
import { test } from "node:test";
import { look } from "./player.js";
import { Village } from "./village.js";

const NAME = `<img src=x onerror=alert(1)>**"`;
const REMARK = `<script>alert(2)</script><b>x</b> **y** <person:1> \`/resign\` &amp; {{setup}}`;

test("a name and a remark full of HTML stay text, and only Markdown is formatting", async (t) => {
  const village = await Village.open(t);
  const [ann, eve] = [await village.join("Ann"), await village.join(NAME)];
  await eve.say("/challenge first:me thread:true");
  await ann.sees(`${NAME} wants a game`);
  await ann.press("Accept");
  await ann.seesBoard(0);
  await eve.seesBoard(0);
  await eve.say(REMARK);
  await eve.say(`/comment ${REMARK}`);
  await ann.sees(`💬 ${NAME}: ${REMARK.replaceAll(/[*`]/g, "")}`);

  assert.equal(await ann.page.locator(".said").textContent(), REMARK.replaceAll(/[*`]/g, ""));
  assert.deepEqual(await ann.page.locator(".said :is(strong, code)").allTextContents(), [
    "y",
    "/resign",
  ]);
  assert.equal(await ann.page.locator("#place").textContent(), `Bai Fang: ${NAME} v Ann`);
  assert.equal(await ann.page.locator("#people .name").last().textContent(), NAME);
  const made = "body script, [onerror], #messages :is(b, img, .command:not(.open), .mention)";
  for (const { page } of [ann, eve]) assert.equal(await page.locator(made).count(), 0);
  await ann.look("markup");
});

test("talk can be answered, edited and deleted", async (t) => {
  const village = await Village.open(t);
  const [ann, bo] = [await village.join("Ann"), await village.join("Bo")];
  const act = async (player, text, action) => {
    await player.page.locator(".message", { hasText: text }).first().locator(".icon").tap();
    await player.press(action);
  };
  await ann.say("who wants a gaem?");
  await act(bo, "gaem", "Reply");
  await bo.say("me!");
  await act(ann, "gaem", "Edit");
  await ann.say("who wants a game?");
  await bo.sees("↩ Ann: who wants a game?");
  await bo.sees("(edited)");
  await bo.look("talk");
  await act(ann, "me!", "Delete");
  await bo.page.locator(".message.mine").waitFor({ state: "detached" });

  await ann.say("/computer game:chess");
  await ann.sees("That value does not suit “game”", "#sheet");
  await ann.look("form");
});

test("a visitor with no invitation is turned away, and so is one who was removed", async (t) => {
  const village = await Village.open(t);
  const [ann, bo] = [await village.join("Ann"), await village.join("Bo")];
  const stranger = await village.newPage();
  const response = await stranger.goto(new URL(village.hostLink).origin);
  assert.equal(response.status(), 403);
  await stranger.getByText("This village is by invitation").waitFor();
  await look(stranger, "stranger");

  await stranger.goto(await ann.invitation());
  await stranger.locator("#name").fill("bo");
  await stranger.keyboard.press("Enter");
  await stranger.getByText("Someone here has that name").waitFor();
  await look(stranger, "door");

  await ann.page.locator("#menu").tap();
  await ann.press("Remove Bo");
  await ann.look("remove");
  await ann.page.locator("#sheet .danger").tap();
  await bo.sees("A host has removed you", "header");
  await bo.press("Reload");
  await bo.sees("A host has removed you");
});

test("someone who asks to be forgotten is told that they have left, and nothing else", async (t) => {
  const village = await Village.open(t);
  const ann = await village.join("Ann");
  await ann.say("/forget-me");
  await ann.sees("You leave the village for good");
  await ann.press("Yes, forget me");
  await ann.sees("You have left the village", "header");
  assert.equal(await ann.page.locator("#toast, #answer").count(), 0);
});

test("a phone that slept catches up", async (t) => {
  const village = await Village.open(t);
  const [ann, bo] = [await village.join("Ann"), await village.join("Bo")];
  await bo.page.context().setOffline(true);
  await bo.sees("Not connected", "header");
  await ann.say("while you were away");
  await bo.page.context().setOffline(false);
  await bo.sees("while you were away");
  await bo.page.locator("#offline:empty").waitFor({ state: "attached" });
});

test("a challenge reaches someone at another table, and the language can be changed", async (t) => {
  const village = await Village.open(t);
  const [ann, bo] = [await village.join("Ann"), await village.join("Bo")];
  await ann.say("/computer thread:true first:me");
  await bo.page.locator("#messages a").tap();
  await bo.seesBoard(0);
  await ann.page.goBack();
  await ann.sees("Welcome, Ann");
  await ann.say("/challenge Bo");
  await bo.page.getByRole("button", { name: "Ann · Bai Fang" }).waitFor();
  assert.match(await bo.page.title(), /🔴/u);
  await bo.page.locator(".pin").tap();
  await bo.sees("challenges you");
  await bo.press("Decline");
  await bo.page.locator(".pin").waitFor({ state: "detached" });
  assert.doesNotMatch(await bo.page.title(), /🔴/u);

  await bo.say("x".repeat(2001));
  await bo.sees("That is too long");
  assert.equal((await bo.page.locator("#text").inputValue()).length, 2001);
  await bo.page.locator("#menu").tap();
  await bo.press("简体中文");
  await bo.sees("大槐树下", "header");
});
