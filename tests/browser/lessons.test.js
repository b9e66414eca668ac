import { test } from "node:test";
import { lessonAnswers } from "./moves.js";
import { Village } from "./village.js";

test("a lesson is two taps away, and is taken to its end on the picture", async (t) => {
  const village = await Village.open(t);
  const ann = await village.join("Ann");
  await ann.look("welcome");
  await ann.press("Learn");
  await ann.look("choose-a-game");
  await ann.press("Dalian Animal Cards");

  const steps = lessonAnswers("dalian");
  for (const [index, answer] of steps.entries()) {
    const heading = ann.page.locator("#caption").getByText(`step ${index + 1} of`);
    const next = ann.page.locator("#stage").getByRole("button", { name: "Next" });
    await heading.or(next).waitFor();
    if (await next.isVisible()) await next.tap();
    await heading.waitFor();
    if (index === 1) {
      await ann.page.reload();
      await heading.waitFor();
      await ann.play("b3d1");
      await ann.sees("❌", "#caption");
    }
    if (answer.includes("@")) {
      await ann.tap("Red wolf, in hand");
      await ann.look("lesson");
    }
    await ann.play(answer === "any" ? "a1" : answer);
    await heading.waitFor({ state: "detached" });
  }
  await ann.page.locator("#stage .success").tap();
  await ann.seesBoard(0);
  await ann.sees("Ann v Little Bean");
});

test("a puzzle and a villager are reached by tapping, in traditional Chinese", async (t) => {
  const village = await Village.open(t);
  const ann = await village.join("阿美", { locale: "zh-TW" });
  await ann.press("開玩");
  await ann.press(/^殘局$/);
  await ann.press(/^鬥獸棋 · /);
  await ann.page.locator(".spot.piece").first().tap();
  await ann.look("puzzle");
  await ann.page.locator(".spot.target").first().tap();
  await ann.sees(/[✅❌]/u, "#caption");
  await ann.press("收起棋盤");

  await ann.press("開玩");
  await ann.press("跟村民下");
  await ann.page.locator(".card[aria-label=擺方]").tap();
  await ann.press("小豆豆");
  await ann.page.locator("#stage.my-turn").waitFor();
  await ann.page.locator('.spot[aria-label$="空位"]').first().tap();
  await ann.page.locator('#board img:is([src$="-2.png"], [src$="-3.png"])').waitFor();
});
