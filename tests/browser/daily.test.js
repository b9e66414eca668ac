import { test } from "node:test";
import { Village } from "./village.js";

test("the host sets the daily puzzle up, and it is tried by tapping", async (t) => {
  const village = await Village.open(t);
  const ann = await village.join("Ann");
  await ann.say("/settings time-zone:Asia/Shanghai daily:The village gate");
  await ann.sees("Nobody has solved it yet");
  await ann.sees("Asia/Shanghai");
  await ann.look("daily-set-up");

  await ann.button("pin-daily", "#pins").tap();
  await ann.button("button-solve", "#answer").tap();
  await ann.page.locator(".spot.piece").first().tap();
  await ann.page.locator(".spot.target").first().tap();
  await ann.sees(/[✅❌]/u, "#caption");
  await ann.look("daily-tried");
});
