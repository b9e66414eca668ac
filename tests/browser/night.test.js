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
