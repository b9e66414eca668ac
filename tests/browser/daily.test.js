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

test("a Chinese page takes the gate by its English name, and offers the device's zone", async (t) => {
  const village = await Village.open(t);
  const ann = await village.join("Ann", { locale: "zh-CN", timezoneId: "Asia/Kathmandu" });
  await ann.say("/settings daily:The village gate");
  await ann.button("pin-daily", "#pins").waitFor();

  await ann.say("/settings time-zone:Mumbai");
  await ann.page.locator("#option-time-zone").fill("");
  await ann.page.getByRole("option", { name: /^Asia\/Kat.* · 这台设备$/u }).waitFor();
  await ann.look("device-zone");
});
