//! `cunkou doctor`, with each thing that can be wrong.

use std::fs;
use std::process::Command;

use serde_json::json;

use crate::harness::Village;
use crate::stand_in::{SERVER, TOKEN, World, permission};

/// Gives the status, and the lines that did not pass.
fn consult(command: &mut Command) -> (i32, Vec<String>) {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout.clone(), output.stderr].concat()).unwrap();
    assert!(!text.contains(TOKEN) && !text.contains("SECRET"), "{text}");
    let lines = String::from_utf8(output.stdout).unwrap();
    let lines = lines.lines().filter(|line| !line.starts_with("ok ")).map(str::to_owned);
    (output.status.code().unwrap(), lines.collect())
}

fn doctor(village: &Village, channel: u64) -> Command {
    let mut program = village.program();
    program.args(["doctor", "--channel", &channel.to_string()]);
    program
}

/// Checks that the first line that did not pass starts so, and holds the `cure`.
#[track_caller]
fn assert_finds(command: &mut Command, start: &str, cure: &str) {
    let (status, lines) = consult(command);
    assert!(
        lines.first().is_some_and(|it| it.starts_with(start) && it.contains(cure)),
        "{lines:?}"
    );
    assert_eq!(status, i32::from(start.starts_with("FAIL")), "{lines:?}");
}

#[test]
fn a_sound_set_up_passes_beside_the_bot_and_touches_no_game() {
    let village = Village::new();
    let _bot = village.start();
    let mut table = village.table("baifang");
    let output = doctor(&village, table.channel).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let subjects: Vec<_> =
        text.lines().filter_map(|line| line.strip_prefix("ok    ")?.split(':').next()).collect();
    let expected =
        "settings database proxy token intent installation endpoint gateway commands channel board";
    assert_eq!((output.status.code(), subjects.join(" ").as_str()), (Some(0), expected), "{text}");

    let trial = village.world().posts(table.channel).next_back().cloned().unwrap();
    assert!(trial.deleted && trial.edits == 1 && trial.board_number() == Some(0));
    assert_eq!(village.world().logins_left, 999);
    table.play("ann", "c3");
}

#[test]
fn each_fault_at_discord_is_named_with_its_cure() {
    type Case = (fn(&mut World, u64), &'static str, &'static str);
    fn install(world: &mut World, config: serde_json::Value) {
        world.portal = json!({ "integration_types_config": config });
    }
    let cases: [Case; 24] = [
        (|it, _| it.token = "another".to_owned(), "FAIL  token", "Reset Token"),
        (|it, _| it.faults.broken = Some("GET /oauth2/applications/@me"), "FAIL  token", "network"),
        (|it, _| it.message_content = false, "warn  intent", "Switch it on"),
        (
            |it, _| {
                install(
                    it,
                    json!({ "0": { "oauth2_install_params": { "scopes": ["applications.commands"] } } }),
                )
            },
            "FAIL  installation",
            "add the scope `bot`",
        ),
        (|it, _| install(it, json!({ "1": {} })), "FAIL  installation", "tick Guild Install"),
        (
            |it, _| it.portal = json!({ "bot_require_code_grant": true }),
            "FAIL  installation",
            "Code Grant",
        ),
        (
            |it, _| it.portal = json!({ "approximate_guild_count": 0 }),
            "warn  installation",
            "oauth2/authorize",
        ),
        (
            |it, _| it.portal = json!({ "interactions_endpoint_url": "https://a.example/SECRET" }),
            "FAIL  endpoint",
            "General Information",
        ),
        (
            |it, _| {
                install(
                    it,
                    json!({ "0": { "oauth2_install_params": { "scopes": ["bot"], "permissions": "0" } } }),
                )
            },
            "warn  installation",
            "Attach Files",
        ),
        (|it, _| it.faults.hold_gateway = true, "FAIL  gateway", "and then nothing"),
        (
            |it, _| it.faults.broken = Some("GET /applications/{application_id}/commands"),
            "FAIL  commands",
            "cannot be listed",
        ),
        (|it, id| it.channel(id).kind = 15, "FAIL  channel", "choose a text channel"),
        (
            |it, id| it.channel(id).denied = permission::CREATE_THREADS,
            "FAIL  channel",
            "Create Public Threads",
        ),
        (
            |it, _| it.faults.broken = Some("POST /channels/{channel_id}/messages"),
            "FAIL  board",
            "could not be posted",
        ),
        (
            |it, _| it.faults.broken = Some("DELETE /channels/{channel_id}/messages/{message_id}"),
            "FAIL  board",
            "could not be deleted",
        ),
        (|it, _| it.logins_left = 2, "FAIL  gateway", "logins"),
        (|it, _| it.gateway_url += "/gone", "FAIL  gateway", "firewall"),
        (|it, _| it.commands = json!([]), "FAIL  commands", "start the bot"),
        (|it, _| it.commands[1]["options"] = json!([]), "FAIL  commands", "1 of"),
        (|it, id| it.channel(id).deleted = true, "FAIL  channel", "Copy Channel ID"),
        (|it, _| it.lose_server(SERVER, false), "warn  installation", "no server"),
        (|it, id| it.channel(id).denied = permission::VIEW, "FAIL  channel", "View Channel"),
        (|it, id| it.channel(id).denied = permission::ATTACH, "FAIL  channel", "Attach Files"),
        (
            |it, _| it.faults.broken = Some("PATCH /channels/{channel_id}/messages/{message_id}"),
            "FAIL  board",
            "could not be edited",
        ),
    ];
    let registered = Village::new();
    registered.start().stop();
    for (spoil, start, cure) in cases {
        let village = Village::new();
        let channel = village.channel();
        village.world().commands = registered.world().commands.clone();
        spoil(&mut village.world(), channel);
        let mut command =
            if start.starts_with("warn") { village.program() } else { doctor(&village, channel) };
        assert_finds(command.args(start.starts_with("warn").then_some("doctor")), start, cure);
        assert!(
            village.world().posts(channel).all(|post| post.deleted || cure.contains("deleted"))
        );
        assert!(!village.path("cunkou.db").exists());
    }
}

#[test]
fn a_login_is_tried_only_when_asked_for() {
    let village = Village::new();
    village.start().stop();
    assert_eq!(consult(village.program().args(["doctor", "--login"])), (0, Vec::new()));
    assert_eq!(village.world().logins_left, 998);
    for (code, finding, cure) in [
        (4014, "warn  gateway", "Message Content Intent"),
        (4011, "warn  gateway", "more shards"),
        (4002, "FAIL  gateway", "(close code 4002): try again"),
    ] {
        village.world().refuse_logins = Some(code);
        assert_finds(village.program().args(["doctor", "--login"]), finding, cure);
    }
}

#[test]
fn each_fault_on_this_machine_is_named_with_its_cure() {
    let village = Village::new();
    village.start().stop();
    let channel = village.channel();
    let run = || doctor(&village, channel);
    assert_finds(run().env("CUNKOU_SHARDS", "9/2"), "FAIL  settings", "count up from 0");
    village.world().portal = json!({ "approximate_guild_count": 2501 });
    assert_finds(run().env("CUNKOU_SHARDS", "1"), "FAIL  gateway", "at least 2");
    assert_eq!(consult(&mut run()), (0, Vec::new()));
    assert_finds(run().env_remove("DISCORD_TOKEN"), "FAIL  token", "DISCORD_TOKEN");
    assert_finds(run().env("HTTPS_PROXY", "http://a:SECRET@127.0.0.1:1"), "warn  proxy", "ignored");
    assert_finds(run().env("CUNKOU_DATABASE", "none/x.db"), "FAIL  database", "may write");

    village.damage_database("remarks");
    let before = fs::read(village.path("cunkou.db")).unwrap();
    assert_finds(&mut run(), "FAIL  database", "is damaged");
    assert!(fs::read(village.path("cunkou.db")).unwrap() == before);
}
