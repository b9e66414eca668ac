// On a phone, the answer to a tap appears where one is looking.

import assert from "node:assert/strict";
import { testOnPhones } from "./village.js";

const RECORD = '[First "Ann"] [Second "Bo"] 1. a3a4 a7a6 2. a4a5 {Mind the rat} a6a5 0-1';

testOnPhones(
  "a study's buttons, refusals and wrong tries are answered in view",
  async (village, phone) => {
    const ann = await village.join("Ann", phone);
    await ann.say("/computer game:baifang first:me level:1");
    await ann.seesBoard(0);
    await ann.say(`/study record:${RECORD}`);
    await ann.tapInView(ann.page.getByRole("button", { name: "▶️" }));
    await ann.page.locator("[aria-keyshortcuts=Home]:enabled").waitFor();
    const { width, height } = await ann.spot("d5").boundingBox();
    assert.ok(width >= 32 && height >= 25, `a square is ${width}×${height}`);
    await ann.look("study");

    await ann.play("a7a5");
    await ann.hasInView(ann.page.locator("#caption").getByText("❌"));
    await ann.look("study-wrong-try");
    await ann.tapInView(ann.button("button-show-channel"));
    await ann.hasInView(ann.text("ui-posted"));
    await ann.look("study-shown");
    await ann.say("/export id:99");
    await ann.hasInView(ann.page.locator("#option-id + .refusal"));
    await ann.page.keyboard.press("Escape");
    await ann.say("/resign");
    await ann.hasInView(ann.button("button-resign", "#answer"));
    await ann.look("study-resign");
    await ann.tapInView(ann.button("button-play-on"));

    // The gate's table is taken by her own game, so this one opens in a thread.
    await ann.tapInView(ann.button("button-play-from-here"));
    await ann.page.locator('#stage.running img[src*="jungle"]').waitFor();
    assert.equal(await ann.page.locator("#places a").count(), 2);
  },
);

testOnPhones(
  "a vote's receipt leaves the tally in view, and goes with the position",
  async (village, phone) => {
    const [ann, bo] = [await village.join("Ann", phone), await village.join("Bo", phone)];
    await ann.say("/village opponent:Bo game:jungle clock:1d");
    await bo.press(bo.word("button-accept"));
    await ann.seesBoard(0);
    const isBosTurn = (await ann.page.locator("#seats [aria-current]").textContent()).includes(
      "Bo",
    );
    if (isBosTurn) await bo.play("a3a4");
    await ann.seesBoard(Number(isBosTurn));
    await ann.play(isBosTurn ? "a7a6" : "a3a4");
    const receipt = ann.text("vote-cast");
    await ann.hasInView(receipt);
    await ann.hasInView(ann.page.locator("#summary p", { hasText: "×1" }));
    await ann.hasInView(ann.page.locator("#seats [aria-current] .clock"));
    assert.equal(await ann.page.locator("#talk .private .row, #answer .row").count(), 0);
    await ann.look("vote");

    await bo.say("take your time");
    await ann.hasInView(ann.page.locator("#talk").getByText("take your time"));
    // A button is never shown without its question.
    await bo.say("/draw");
    await ann.hasInView(ann.page.locator("#pins .label").getByText(ann.word("pin-draw")));
    assert.equal(await ann.page.locator("#talk .row:visible").count(), 0);
    await ann.look("offer-to-the-village");
    await ann.tapInView(ann.button("ui-open", "#talk"));
    await ann.hasInView(ann.button("button-agree", "#answer"));
    await bo.say("/cancel");
    await receipt.waitFor({ state: "detached" });
  },
);

testOnPhones(
  "lists open in a sheet at their first line, and a past game is a row",
  async (village, phone) => {
    const ann = await village.join("Ann", phone);
    for (const game of ["jungle", "baifang"]) {
      await ann.say(`/computer game:${game} first:me level:1`);
      await ann.page.locator("#stage.running").waitFor();
      await ann.play(game === "jungle" ? "a3a4" : "c3");
      await ann.seesBoard(2);
      await ann.tapInView(ann.button("ui-resign", "#shortcuts"));
      await ann.tapInView(ann.button("button-resign", "#answer"));
      await ann.hasInView(ann.button("button-rematch", "#stage"));
    }
    await ann.hasInView(ann.page.locator("#summary > :first-child"));
    await ann.look("finished");

    for (const [command, first] of [
      ["profile", "Ann"],
      ["leaderboard", "🏅"],
      ["history", "@Ann"],
    ]) {
      await ann.say(`/${command} ${command === "leaderboard" ? "baifang" : "Ann"}`);
      await ann.hasInView(ann.page.locator("#answer p", { hasText: first }).first());
      await ann.look(command);
    }
    assert.equal(await ann.page.locator("#answer > div button").count(), 2);
    await ann.tapInView(ann.page.locator("#answer .line", { hasText: "#1" }));
    await ann.hasInView(ann.button("button-study", "#stage.exercise"));
    await ann.look("past-game");
    await ann.tapInView(ann.button("button-go-back"));
    await ann.tapInView(ann.page.locator("#answer .line", { hasText: "#2" }));
    await ann.tapInView(ann.button("button-study", "#stage.exercise"));
    await ann.page.locator("#stage.stepping").waitFor();
    await ann.page.locator("#unstage").tap();
    await ann.hasInView(ann.button("button-rematch", "#stage"));
  },
);

testOnPhones(
  "a form's error stands beside its field, and keeps what was typed",
  async (village, phone) => {
    const ann = await village.join("Ann", phone);
    await ann.say("/computer game:jungle position:nonsense");
    await ann.hasInView(ann.page.locator("#option-position + .refusal > :first-child"));
    await ann.hasInView(ann.page.locator("#option-position[aria-invalid]"));
    await ann.page.locator("#option-position").fill("");
    await ann.page.locator("#option-clock").fill("soon");
    await ann.page.locator("#sheet .primary").tap();
    await ann.hasInView(ann.page.locator("#option-clock + .refusal"));
    assert.equal(await ann.page.locator("[aria-invalid]").count(), 1);
    assert.equal(await ann.page.locator("#option-game").inputValue(), "jungle");
    await ann.look("form-error");
  },
);
