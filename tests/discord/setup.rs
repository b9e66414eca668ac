//! The first run and `cunkou setup`.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::process::Command;

use serde_json::{Value, json};

use crate::harness::{CTRL_C, Process, Terminal, Village, finish};
use crate::stand_in::{TOKEN, permission};

const EDIT: &str = "PATCH /applications/@me";
const INVITATION: &str =
    "authorize?client_id=900001&scope=bot+applications.commands&permissions=309237746688";
const CONTENT: u64 = 1 << 19;

fn install(scopes: &[&str], permissions: u64) -> Value {
    json!({ "scopes": scopes, "permissions": permissions.to_string() })
}

/// With an application as the portal makes it.
fn new_village() -> Village {
    let (village, commands) = (Village::new(), install(&["applications.commands"], 0));
    let kind = json!({ "oauth2_install_params": commands });
    village.world().message_content = false;
    village.world().portal =
        json!({ "install_params": commands, "integration_types_config": { "0": kind, "1": kind } });
    village
}

fn without_token(village: &Village, arguments: &[&str]) -> Command {
    let mut program = village.program();
    program.env_remove("DISCORD_TOKEN").args(arguments);
    program
}

/// Gives what it printed.
#[track_caller]
fn set_up_unasked(village: &Village) -> String {
    let output = village.program().args(["setup", "--yes"]).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(
        output.status.success() && said.contains(INVITATION) && !said.contains(TOKEN),
        "{said}"
    );
    said
}

fn edits(village: &Village) -> usize {
    village.world().requests.get(EDIT).copied().unwrap_or(0)
}

#[test]
fn a_newcomer_goes_from_a_wrong_token_to_a_typed_move() {
    let village = new_village();
    let mut terminal = Terminal::spawn(&without_token(&village, &[]));
    terminal.see("2. In Discord").press("2\r");
    terminal.see("https://discord.com/developers/applications").see("Token:").press("two words\r");
    terminal.see("That is not a token").see("Token:").press("wrong.never-to-be-logged\r");
    terminal.see("does not accept that token").see("Token:").press(&format!(" \"Bot {TOKEN}\"\r"));
    terminal.see("Your application is cunkou").see("Message Content Intent").see("2. No");
    assert_eq!((edits(&village), village.file_names().len()), (0, 0));
    terminal.press("\r").see("only you can read").see(INVITATION).see("2. Not now").press("\r");
    terminal.see("Connected to Discord");

    village.table("baifang").play("ann", "c3");
    assert_eq!(terminal.press(CTRL_C).end(), 0);
    assert!(!terminal.screen().contains("WARN") && !terminal.screen().contains("by hand"));
    assert_eq!(fs::metadata(village.path("config.toml")).unwrap().mode() & 0o777, 0o600);

    // The next start asks nothing, and closing its window is a clean stop.
    let mut terminal = Terminal::spawn(&without_token(&village, &[]));
    assert_eq!(terminal.see("Connected to Discord").hang_up().see("Stopping.").end(), 0);
}

#[test]
fn ctrl_c_at_any_question_before_consent_changes_nothing() {
    let token = format!("{TOKEN}\r");
    let questions = [("2. In Discord", "2\r"), ("Token:", &token), ("2. No, tell me how", "")];
    for answered in 0..questions.len() {
        let village = new_village();
        let mut terminal = Terminal::spawn(&without_token(&village, &[]));
        for (question, answer) in &questions[..answered] {
            terminal.see(question).press(answer);
        }
        assert_eq!(terminal.see(questions[answered].0).press(CTRL_C).see("Stopped.").end(), 130);
        assert_eq!((edits(&village), village.file_names().len()), (0, 0));
    }
}

#[test]
fn a_set_up_that_is_killed_among_its_requests_is_finished_by_the_next() {
    let village = new_village();
    village.world().faults.delayed = Some(EDIT);
    let first = Process::spawn(village.program().args(["setup", "--yes"]));
    village.discord.wait("an edit", |world| (world.faults.waiting > 0).then_some(()));
    first.kill();
    village.world().faults.delayed = None;

    let mut terminal = Terminal::spawn(&without_token(&village, &["setup"]));
    terminal.see("There is a token already").see("2. A new one").press("\r");
    terminal.see("2. No, tell me how").press("\r").see("2. Not now").press("2\r");
    assert_eq!(terminal.end(), 0);
    assert!(set_up_unasked(&village).contains("set up already"));
    assert_eq!(village.file_names(), ["config.toml"]);
}

#[test]
fn without_consent_it_saves_the_token_and_says_how() {
    let village = new_village();
    let mut terminal = Terminal::spawn(&without_token(&village, &["setup", "--config", "my.toml"]));
    terminal.see("Token:").press(&format!("{TOKEN}\r")).see("2. No, tell me how").press("\x1b[B\r");
    terminal.see("by hand").see("900001/bot").see("900001/installation").see("Attach Files");
    assert_eq!(terminal.see(INVITATION).see("2. Not now").press("2\r").end(), 0);
    assert!(terminal.screen().contains("/cunkou --config my.toml"));
    assert_eq!((edits(&village), village.file_names()), (0, vec!["my.toml".to_owned()]));
    Process::connect(&mut without_token(&village, &["--config", "my.toml"])).stop();
}

#[test]
fn a_token_is_not_lost_while_discord_is_out_of_reach() {
    let village = new_village();
    village.world().faults.broken = Some("GET /oauth2/applications/@me");
    let mut terminal = Terminal::spawn(&without_token(&village, &["setup"]));
    terminal.see("Token:").press(&format!("{TOKEN}\r")).see("cannot be reached").see("2. No, stop");
    village.world().faults.broken = None;
    terminal.press("\r").see("The token is good");
}

#[test]
fn a_new_token_replaces_a_bad_one_and_a_variable_that_hides_it_is_named() {
    let village = new_village();
    fs::write(village.path("config.toml"), "token = \"paste it here\" # mine\n").unwrap();
    let mut program = village.program();
    let mut terminal = Terminal::spawn(program.env("DISCORD_TOKEN", "stale").arg("setup"));
    terminal.see("2. A new one").press("\r").see("does not accept").see("Token:");
    terminal.press(&format!("{TOKEN}\r")).see("2. No, tell me how").press("\r");
    terminal.see("DISCORD_TOKEN holds another token").see("2. Not now").press("\r");
    assert_eq!(terminal.see("Connected to Discord").press(CTRL_C).end(), 0);
    let saved = fs::read_to_string(village.path("config.toml")).unwrap();
    assert_eq!(saved, format!("token = \"{TOKEN}\" # mine\n"));
}

#[test]
fn unasked_it_sets_up_a_new_application_and_a_second_run_changes_nothing() {
    let village = new_village();
    let path = village.path("config.toml");
    fs::write(&path, "# mine\r\ndatabase = 'games.db'\r\n").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o644)).unwrap();
    set_up_unasked(&village);

    let portal = village.world().portal.clone();
    let with_bot = install(&["applications.commands", "bot"], permission::INVITED);
    assert_eq!(portal["flags"], CONTENT);
    assert_eq!(portal["install_params"], with_bot);
    assert_eq!(portal["integration_types_config"]["0"]["oauth2_install_params"], with_bot);
    assert!(
        portal["icon"].is_string() && portal["description"].as_str().unwrap().contains("/play")
    );
    let saved = format!("# mine\r\ndatabase = 'games.db'\r\ntoken = \"{TOKEN}\"\r\n");
    assert_eq!(fs::read_to_string(&path).unwrap(), saved);

    let state = || {
        let file = fs::metadata(&path).unwrap();
        (edits(&village), file.mode() & 0o777, file.ino(), file.modified().unwrap())
    };
    let first = state();
    assert_eq!((first.0, first.1), (4, 0o600));
    assert!(set_up_unasked(&village).contains("set up already"));
    assert_eq!((state(), village.file_names()), (first, vec!["config.toml".to_owned()]));
    assert!(village.world().gateway_paths.is_empty());
}

#[test]
fn it_keeps_whatever_else_the_application_has() {
    let village = new_village();
    let kind = |params: Value| json!({ "oauth2_install_params": params });
    let application = |flags: u64, in_a_server: Value| {
        let for_a_user = kind(install(&["applications.commands"], 0));
        json!({
            "flags": 1 << 13 | 1 << 15 | 1 << 23 | flags, "icon": "own", "description": "Own words",
            "custom_install_url": "https://example.org/add",
            "interactions_endpoint_url": "https://example.org/hook", "bot_require_code_grant": true,
            "integration_types_config": { "0": kind(in_a_server), "1": for_a_user },
        })
    };
    // Bit 53 is a permission that the bot has never heard of.
    let own = permission::MANAGE_MESSAGES | 1 << 53;
    village.world().portal = application(0, install(&["bot"], own));
    let said = set_up_unasked(&village);
    let expected = application(CONTENT, install(&["bot"], own | permission::INVITED));
    assert_eq!(village.world().portal, expected);
    assert!(
        said.contains("Empty Interactions Endpoint URL") && said.contains("Code Grant"),
        "{said}"
    );
}

#[test]
fn a_private_bot_can_be_invited_and_gets_no_add_app_button() {
    let village = Village::new();
    village.world().portal =
        json!({ "bot_public": false, "integration_types_config": { "1": {} } });
    assert!(!set_up_unasked(&village).contains("by hand"));
    assert_eq!(village.world().portal["integration_types_config"], json!({ "0": {}, "1": {} }));
}

#[test]
fn a_refused_step_is_explained_and_the_others_are_taken() {
    for (field, how) in [
        ("flags", "900001/bot\n    Switch on Message Content Intent"),
        ("integration_types_config", "900001/installation\n    Tick Guild Install"),
        ("icon", "900001/information\n    Choose an App Icon"),
        ("description", "900001/information\n    Write a Description"),
    ] {
        let village = new_village();
        village.world().faults.refused_fields = vec![field];
        let said = set_up_unasked(&village);
        let counts = ["Done: ", "Not done: ", "  - https://"].map(|it| said.matches(it).count());
        assert!(counts == [3, 1, 1] && said.contains(how) && said.contains("50035"), "{said}");
    }
}

#[test]
fn what_cannot_be_set_up_gets_its_status_and_changes_nothing() {
    let village = new_village();
    let mut wrong = village.program();
    wrong.env("DISCORD_TOKEN", "wrong").args(["setup", "--yes"]);
    let mut unsaved = village.program();
    unsaved.args(["setup", "--yes", "--config", "nowhere/config.toml"]);
    for (mut program, status, cause) in [
        (without_token(&village, &["setup"]), 78, "there is no terminal"),
        (without_token(&village, &["setup", "--yes"]), 78, "There is no token"),
        (wrong, 77, "does not accept that token"),
        (unsaved, 78, "cannot be saved in nowhere/config.toml"),
    ] {
        let (ended, said) = finish(&mut program);
        assert!(ended == status && said.contains(cause), "{ended}: {said}");
        assert_eq!((edits(&village), village.file_names().len()), (0, 0));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn it_speaks_the_systems_language() {
    for (locale, first, token, consent, description) in [
        ("zh_CN.UTF-8", "在 Discord 里", "令牌：", "告诉我怎么做", "摆方"),
        ("zh_HK.UTF-8", "機器人權杖", "權杖：", "告訴我怎麼做", "擺方"),
        ("fr_FR.UTF-8", "In Discord", "Token:", "tell me how", "Bai Fang"),
    ] {
        let village = new_village();
        let mut terminal = Terminal::spawn(without_token(&village, &[]).env("LANG", locale));
        terminal.see(first).press("2\r").see(token).press(&format!("{TOKEN}\r"));
        terminal.see(consent).press("\r").see(INVITATION);
        assert!(village.world().portal["description"].as_str().unwrap().starts_with(description));
    }
}

/// On other systems it would open a real browser.
#[cfg(target_os = "linux")]
#[test]
fn in_a_browser_it_opens_a_link_that_works_once() {
    use std::io::{Read, Write};

    for (who, is_shared) in [("1\r", false), ("2\r", true)] {
        let village = Village::new();
        // The link goes through a named pipe, so that the test waits for it. Another test's fork
        // could hold a script open for writing, so a shell writes this one.
        let opener = "/usr/bin/mkfifo link; printf '#!/bin/sh\\nprintf %%s \"$1\" >link' >xdg-open; /bin/chmod +x xdg-open";
        let mut program = village.program_after(opener);
        program.env_remove("DISCORD_TOKEN").env("PATH", village.path(""));
        let mut terminal = Terminal::spawn(&program);
        terminal.see("2. In Discord").press("\r").see("2. Friends").press(who);
        terminal.see(if is_shared { "listens at 0.0.0.0:" } else { "listens at 127.0.0.1:" });
        terminal.see("Ctrl-C stops it");

        let link = fs::read_to_string(village.path("link")).unwrap();
        let (address, path) = link.strip_prefix("http://").unwrap().split_once('/').unwrap();
        let follow = || {
            let mut stream = std::net::TcpStream::connect(address).unwrap();
            write!(stream, "GET /{path} HTTP/1.0\r\nHost: {address}\r\n\r\n").unwrap();
            let mut response = String::new();
            stream.read_to_string(&mut response).unwrap();
            response
        };
        let hosts_key = &terminal.screen().split_once("?key=").unwrap().1[..32].to_owned();
        assert!(!link.contains(hosts_key) && follow().contains(hosts_key));
        assert!(follow().starts_with("HTTP/1.0 403"));

        let mut second = Terminal::spawn(&without_token(&village, &[]));
        second.see("2. In Discord").press("\r").see("2. Friends").press("\r");
        assert_eq!(second.see("open already, in another window").end(), 74);
        assert_eq!(terminal.press(CTRL_C).end(), 0);
        assert!(village.world().requests.is_empty() && village.path("cunkou-web.db").exists());
    }
}

#[test]
fn what_is_typed_while_discord_is_asked_is_neither_shown_nor_an_answer() {
    for is_interrupted in [false, true] {
        let village = new_village();
        village.world().faults.delayed = Some("GET /oauth2/applications/@me");
        let mut terminal = Terminal::spawn(&without_token(&village, &["setup"]));
        terminal.see("Token:").press(&format!("{TOKEN}\r\n"));
        village.discord.wait("a request", |world| (world.faults.waiting > 0).then_some(()));
        terminal.press(&format!("{TOKEN}\r"));
        if !is_interrupted {
            village.world().faults.delayed = None;
            terminal.see("2. No, tell me how");
        }
        assert_eq!(terminal.press(CTRL_C).see("Stopped.").end(), 130);
        assert_eq!((edits(&village), village.file_names().len()), (0, 0));
    }
}

#[test]
fn a_wide_digit_chooses_and_a_stray_key_does_no_harm() {
    let village = new_village();
    Terminal::spawn(&without_token(&village, &[]))
        .see("2. In Discord")
        .press("是２\r")
        .see("Token:");
}
