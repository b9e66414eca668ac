//! `cunkou console`, fed from a pipe.

use std::fs;

use crate::harness::Village;

/// Runs the script in an empty folder with no token, and checks that each of `expected` is
/// printed, in that order.
#[track_caller]
fn check(script: &[u8], expected: &[&str]) -> (Village, String) {
    let village = Village::new();
    fs::write(village.path("script"), script).unwrap();
    let mut program = village.program();
    program.arg("console").env_remove("DISCORD_TOKEN");
    let output = program.stdin(fs::File::open(village.path("script")).unwrap()).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );

    let mut rest = printed.as_str();
    for text in expected {
        rest = rest.split_once(text).unwrap_or_else(|| panic!("no {text:?} in:\n{printed}")).1;
    }
    assert!(village.world().requests.is_empty() && !village.path("cunkou.db").exists());
    (village, printed)
}

#[test]
fn a_game_with_an_onlooker_from_challenge_to_record() {
    let script = "\u{feff}ann: /challenge opponent:bo game:jungle first:me\r
        bo: [1]
        ann: a3a4
        chen: /reply mind a5
        chen: /edit mind g6
        di: /reply gone soon
        di: /delete
        bo: /move move:g7?
        bo: [g7]
        bo: [g6]
        ann: /resign
        ann: [1]
        bo: /export";
    let expected = [
        "@bo, ann challenges you",
        "[1] Accept",
        "Saved: cunkou-console/jungle-1.png",
        "Suggestions:\n  g7",
        "cunkou (edited):",
        "Where should the elephant on g7 go?",
        "jungle-2.png",
        "bo wins: ann resigned.",
        "1.pgn",
    ];
    let (village, printed) = check(script.as_bytes(), &expected);
    assert!(!printed.contains("**") && !printed.contains("<@") && !printed.contains("```"));
    assert!(fs::read(village.path("cunkou-console/jungle-2.png")).unwrap().starts_with(b"\x89PNG"));
    let record = fs::read_to_string(village.path("cunkou-console/1.pgn")).unwrap();
    assert!(record.contains("[%at g6] mind g6") && !record.contains("gone soon"), "{record}");
}

#[test]
fn a_tournaments_overview_leaves_its_players_in_their_thread() {
    let joins = ["ann", "bo", "chen", "di"].map(|name| format!("{name}: /tournament join\n"));
    let script = format!(
        "ann: /tournament create\n{}ann: /tournament start\nmod: /tournament show\nann: /prefs",
        joins.concat()
    );
    let (_, printed) = check(script.as_bytes(), &["Being played now", "only to ann"]);
    let answer = printed.lines().rfind(|line| line.contains("only to ann")).unwrap();
    assert!(answer.contains("Round 1"), "{printed}");
}

#[test]
fn the_greeting_can_be_typed_as_it_stands() {
    let (_, greeting) = check(b"", &["Try:"]);
    let examples = greeting.lines().filter_map(|line| line.strip_prefix("  ")?.split("  ").next());
    let script: Vec<&str> = examples.collect();
    check(script.join("\n").as_bytes(), &["baifang-0.png", "baifang-1.png", "chen: nice start"]);
}

#[test]
fn time_passes_when_asked_and_the_computer_answers_before_the_next_line() {
    let script = "ann: /computer game:jungle level:1 first:me clock:30s\nann: a3a4\nwait 31s";
    check(
        script.as_bytes(),
        &["time is up in", "jungle-2.png", "> wait 31s", "ann ran out of time"],
    );
}

#[test]
fn people_follow_their_games_into_threads() {
    let script = "ann: /challenge bo first:me
        bo: [Accept]
        chen: /challenge di jungle me
        di: [1]
        chen: a3a4
        ann: c3
        eli: /go 2
        eli: /comment hello
        di: g7g6";
    let expected = [
        "in #2",
        "jungle-1.png",
        "in #1",
        "baifang-1.png",
        "eli is now in #2",
        "in #2",
        "jungle-2.png",
    ];
    check(script.as_bytes(), &expected);
}

#[test]
fn commands_and_house_rules_are_typed_and_shown_in_chinese() {
    let script = "阿明：/language zh-TW
        阿明：／挑戰　對手：小红　棋種：鬥獸棋　先手：我　村規：狗比狼大
        小红：【應戰】
        阿明：/走棋
        阿明：/走棋 a3a4
        阿明：/說明
        阿明：[對局中]
        小红：/认输
        小红：[1]
        小红：/棋谱";
    let expected =
        ["狗比狼大", "10 分鐘後過期", "/走棋 走法:…", "jungle-1.png", "/悔棋 · ", "1.pgn"];
    let (village, _) = check(script.as_bytes(), &expected);
    let record = fs::read_to_string(village.path("cunkou-console/1.pgn")).unwrap();
    assert!(record.contains("[Rules \"stronger=dog\"]"), "{record}");
}

#[test]
fn a_bad_line_gets_advice_and_the_next_is_read() {
    let long = format!("ann: {}\n", "a".repeat(100_000));
    let script = [
        b"c3\nann: [1]\nann: \xff\nann: /hlep\nann: /moderate bar bo\n",
        long.as_bytes(),
        b"ann: /help",
    ];
    let expected = [
        "! Say who is speaking",
        "! There are no buttons",
        "! This line is not UTF-8",
        "Did you mean /help?",
        "Type it as mod:",
        "! A line may hold at most",
        "cunkou, only to ann:",
    ];
    check(&script.concat(), &expected);
}

#[test]
fn an_onlooker_reacts_to_the_board() {
    let script = "chen: /react 🔥
        ann: /computer level:1 first:me
        ann: /profile
        chen: /react nice
        chen: /react 🔥
        wait 3s
        ann: /board";
    check(script.as_bytes(), &["no board here", "Give one emoji", "Cheering: chen 🔥"]);
}
