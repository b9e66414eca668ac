//! Starting, and refusing to start.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Process, Village, finish};
use crate::stand_in::{Cut, TOKEN};

const REFUSED: i32 = 77;
pub const BAD_SETTING: i32 = 78;

/// Checks the status, and that the last line gives the `advice`.
#[track_caller]
fn assert_ends((status, log): (i32, String), expected: i32, advice: &str) {
    assert_eq!(status, expected, "{log}");
    assert!(log.lines().last().is_some_and(|line| line.contains(advice)), "{log}");
}

#[test]
fn it_registers_its_commands_and_prints_the_invite_link() {
    let village = Village::new();
    let log = village.start().stop();
    assert!(
        log.contains("client_id=900001&scope=bot+applications.commands&permissions=309237746688")
    );
    assert!(!log.contains("WARN"), "{log}");

    let commands = village.world().commands.as_array().unwrap().clone();
    let command = |name| commands.iter().find(|it| it["name"] == name).expect(name);
    let promised = "challenge move board resign draw undo cancel comment suggest predict vote quiet \
        village computer hint review puzzle rules help learn games history replay export profile \
        leaderboard tournament prefs forget-me";
    for name in promised.split(' ') {
        assert!(command(name)["default_member_permissions"].is_null(), "{name}");
    }
    assert_eq!(command("settings")["default_member_permissions"], "32");
    assert_eq!(command("moderate")["default_member_permissions"], "8192");
}

#[test]
fn a_forum_can_be_allowed_games_but_is_not_offered_for_the_daily_post() {
    let village = Village::new();
    village.start().stop();
    let named = |list: &Value, name: &str| {
        list.as_array().unwrap().iter().find(|it| it["name"] == name).unwrap().clone()
    };
    let settings = named(&village.world().commands, "settings");
    let types = |option| named(&settings["options"], option)["channel_types"].clone();
    assert_eq!((types("daily"), types("allow")), (json!([0, 2, 5]), json!([0, 2, 5, 15])));
}

#[test]
fn with_no_token_it_points_to_the_console() {
    let village = Village::new();
    let ended = finish(village.program().env_remove("DISCORD_TOKEN"));
    assert_eq!(ended.1.lines().count(), 1);
    assert_ends(ended, BAD_SETTING, "cunkou console");
    assert!(village.world().requests.is_empty() && !village.path("cunkou.db").exists());
}

#[test]
fn a_refused_token_is_tried_once() {
    let village = Village::new();
    village.world().token = "another".to_owned();
    assert_ends(finish(&mut village.program()), REFUSED, "refused the token");
    assert_eq!(village.world().requests.values().sum::<usize>(), 1);
}

#[test]
fn a_token_that_is_reset_under_a_running_bot_ends_it() {
    let village = Village::new();
    let bot = village.start();
    let mut table = village.table("baifang");
    village.world().token = "another".to_owned();
    table.say("ann", "c3");
    assert_ends(bot.end(), REFUSED, "refused the token");

    let _bot = Process::connect(village.program().env("DISCORD_TOKEN", "another"));
    table.next_board();
}

#[test]
fn a_final_close_of_the_gateway_ends_it_after_one_login() {
    for (code, advice) in [(4004, "token"), (4013, "4013")] {
        let village = Village::new();
        village.world().refuse_logins = Some(code);
        assert_ends(finish(&mut village.program()), REFUSED, advice);
        assert_eq!(village.world().logins_left, 999);
    }
    let village = Village::new();
    let bot = village.start();
    village.world().cut_gateway(Cut::Close(4004));
    assert_ends(bot.end(), REFUSED, "token");
}

#[test]
fn a_refusal_of_the_intents_that_are_not_optional_ends_it() {
    let village = Village::new();
    village.world().refuse_logins = Some(4014);
    assert_ends(finish(&mut village.program()), REFUSED, "close code 4014");
    assert_eq!(village.world().logins_left, 998);
}

#[test]
fn shards_that_the_host_has_set_are_not_changed() {
    let village = Village::new();
    let bot = Process::connect(village.program().env("CUNKOU_SHARDS", "1"));
    village.world().cut_gateway(Cut::Close(4011));
    assert_ends(bot.end(), REFUSED, "at least 2");
    assert_eq!(village.world().logins_left, 999);
}

#[test]
fn it_spends_no_login_that_would_fail_or_cost_the_token() {
    let village = Village::new();
    village.world().servers.extend(1..=2500);
    assert_ends(finish(village.program().env("CUNKOU_SHARDS", "0/1")), REFUSED, "at least 3");
    village.world().logins_left = 4;
    assert_ends(finish(&mut village.program()), REFUSED, "in 60 minutes");
    assert_eq!(village.world().logins_left, 4);
}

#[test]
fn it_gives_up_on_an_api_that_only_fails() {
    let village = Village::new();
    village.world().faults.broken = Some("GET /gateway/bot");
    assert_ends(finish(&mut village.program()), 69, "cannot be reached");
    assert_eq!(village.world().requests["GET /gateway/bot"], 4);
    assert!(village.world().sessions.is_empty());
}

#[test]
fn a_config_file_from_notepad_is_read() {
    let village = Village::new();
    let text = format!("\u{feff}Token = \"Bot {TOKEN}\"\r\n\r\nDATABASE = '棋.db'\r\n");
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(village.path("config.toml"), bytes).unwrap();
    Process::connect(village.program().env_remove("DISCORD_TOKEN")).stop();
    assert!(village.path("棋.db").exists());
}

#[test]
fn a_bad_config_file_is_refused_before_anything_is_contacted() {
    let village = Village::new();
    let with_config = || finish(village.program().args(["--config", "mine.toml"]));
    assert_ends(with_config(), BAD_SETTING, "mine.toml cannot be read");
    fs::write(village.path("mine.toml"), "# mine\ndatabse = \"x.db\"\n").unwrap();
    assert_ends(
        with_config(),
        BAD_SETTING,
        "line 2: `databse` is not a setting: did you mean `database`?",
    );
    fs::write(village.path("mine.toml"), "#".repeat(2 << 20)).unwrap();
    assert_ends(with_config(), BAD_SETTING, "larger than the limit");
    assert!(village.world().requests.is_empty());
}
