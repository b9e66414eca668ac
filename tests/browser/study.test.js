import { test } from "node:test";
import { Village } from "./village.js";

const RECORD = '[First "Ann"] [Second "Bo"] 1. a3a4 a7a6 2. a4a5 {Mind the rat} a6a5 0-1';

test("a study is stepped with the arrow keys, and moves are tried on its picture", async (t) => {
  const village = await Village.open(t);
  const ann = await village.join("Ann");
  const key = (name) => ann.page.keyboard.press(name);
  await ann.say(`/study record:${RECORD}`);
  await ann.sees("The start", "#caption");

  // The second key comes before the first is answered.
  await key("ArrowRight");
  await key("ArrowRight");
  await ann.sees("turned the game", "#caption");
  await ann.look("study-turning-point");

  await ann.play("g3g4");
  await ann.sees("Your line, move 3", "#caption");
  await ann.look("study-side-line");
  await key("ArrowLeft");
  await ann.sees("Move 2 of 4", "#caption");
  await ann.press("▶️");
  await ann.sees("Mind the rat", "#caption");
  await key("End");
  await ann.sees("Move 4 of 4", "#caption");

  // In a half-written message the keys move the caret.
  await ann.page.locator("#text").fill("hm");
  await key("Home");
  await key("o");
  await ann.page.waitForFunction(() => document.querySelector("#text").value === "ohm");

  await ann.press("Play from here");
  await ann.seesBoard(0);
});
