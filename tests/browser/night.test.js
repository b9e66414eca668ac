import { test } from "node:test";
import { Village } from "./village.js";

test("the host sets up a weekly arena, and everyone is pinged", async (t) => {
  const village = await Village.open(t);
  const ann = await village.join("Ann");
  const bo = await village.join("Bo");
  await ann.say("/settings time-zone:Europe/London");
  await ann.say("/tournament create format:arena starts:10m repeat:weekly ping:everyone");
  await ann.sees("starts by itself");
  await bo.sees("minutes, on ");
  await bo.sees("server time");
  await bo.sees("@everyone", ".pinged");
  await bo.press("Join");
  await ann.sees("Joined (1): Bo");
  await bo.look("game-night");
});

test("a call below the last game's board is in view when its thread is opened", async (t) => {
  const village = await Village.open(t);
  const [ann, bo] = [await village.join("Ann"), await village.join("Bo")];
  await ann.say("/tournament create format:arena");
  for (const player of [ann, bo]) await player.press("Join");
  await ann.sees("Joined (2)");
  await ann.press("Start");
  for (const player of [ann, bo]) {
    await player.button("pin-call", "#pins").tap();
    await player.press("Ready");
  }
  await bo.seesBoard(0);
  await bo.page.goBack();
  await bo.sees("You can still join");
  await ann.say("/resign");
  await ann.press("Yes, resign");
  await ann.sees("wins by forfeit");
  await ann.press("Open");
  await ann.press("Join");
  await ann.sees("pressed Ready");
  await bo.button("pin-call", "#pins").tap();
  await bo.hasInView(bo.button("button-ready"));
  await bo.look("arena-call");
});

test("a countdown is in the language of its sentence, whoever reads it", async (t) => {
  const village = await Village.open(t);
  const [ann, bo] = [await village.join("Ann", { locale: "zh-TW" }), await village.join("Bo")];
  await ann.say("/tournament create format:arena starts:10m");
  await bo.sees("分鐘後");
});
