import { test } from "node:test";
import { Village } from "./village.js";

test("a village's rules are set by tapping, and its next game is played by them", async (t) => {
  const village = await Village.open(t);
  const ann = await village.join("阿美", { locale: "zh-CN" });
  await ann.say("/settings");
  await ann.press(/本村规矩/);
  await ann.press("五棍");
  await ann.press(/✓ 五棍/);
  await ann.look("our-rules");
  await ann.press("答几个问题");
  await ann.sees("边线算不算？");
  await ann.press("边线不算");
  await ann.look("question");
  await ann.press("挨着角下：公平开局");
  await ann.press("不用再问了");
  await ann.sees("公平开局：头一子挨着角下");

  await ann.say("/rules game:baifang");
  await ann.sees("边线不算，奖");
  await ann.look("rules-of-our-village");
  await ann.say("/computer first:me");
  await ann.seesBoard(0);
  await ann.look("even-game");
  await ann.say("俺下中间");
  await ann.sees("头一子要挨着角下");
  await ann.play("b1");
  await ann.seesBoard(2);
  await ann.say("俺认输");
  await ann.page.getByRole("button", { name: /认输/ }).last().waitFor();
});

test("a placing puzzle is reached and answered by tapping", async (t) => {
  const village = await Village.open(t);
  const ann = await village.join("Ann");
  await ann.say("/puzzle");
  await ann.press("Other puzzles");
  await ann.look("which-puzzles");
  await ann.press("Bai Fang chains · Hard");
  await ann.sees("Place 8 stones in this one turn", "#caption");
  await ann.play("d1");
  await ann.sees("So far 1", "#caption");
  await ann.look("placing-puzzle");
  await ann.page.getByRole("button", { name: "🧩", exact: true }).waitFor();
  await ann.press("❓");
  await ann.sees("in one run");
  await ann.look("placing-answer");
});

test("a tournament is made the even game from its sign-up", async (t) => {
  const village = await Village.open(t);
  const ann = await village.join("Ann");
  await ann.say("/tournament create");
  await ann.press("Join");
  await ann.sees("Joined (1)");
  await ann.look("even-offer");
  await ann.press("Even game");
  await ann.sees("It is now the even game");
});
