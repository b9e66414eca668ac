//! Starting and stopping, and the databases of earlier releases.

use serde_json::{Value, json};

use crate::harness::{Page, Village, program, released};

const BAD_DATABASE: i32 = 74;
const BAD_SETTING: i32 = 78;

#[track_caller]
fn assert_refused(program: &mut std::process::Command, status: i32, advice: &str) {
    let output = program.output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), said.lines().count()), (Some(status), 1), "{said}");
    assert!(said.contains(advice), "{said}");
}

#[test]
fn on_loopback_it_prints_only_the_hosts_link() {
    let mut village = Village::open();
    assert_eq!(village.welcome.matches(&format!("http://{}/?key=", village.address)).count(), 1);
    assert!(village.welcome.contains("--address 0.0.0.0:8080"));
    let [_open_page] = village.people(["Ann"]);
    assert!(village.stop());
}

#[test]
fn an_address_that_cannot_be_had_gets_one_sentence_and_no_database() {
    let (village, folder) = (Village::open(), tempfile::tempdir().unwrap());
    for (address, advice) in
        [(&*village.address, "in use: stop the program"), ("8080", "such as 127.0.0.1:8080")]
    {
        assert_refused(
            program().args(["web", "--address", address]).current_dir(&folder),
            BAD_SETTING,
            advice,
        );
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_database_that_no_shell_has_spelt_out_is_not_made() {
    let folder = tempfile::tempdir().unwrap();
    for (name, advice) in [("~/games.db", "reads ~ as your home"), ("'games.db'", "with no quotes")]
    {
        let mut web = program();
        web.args(["web", "--address", "127.0.0.1:0", "--database", name]).current_dir(&folder);
        assert_refused(&mut web, BAD_SETTING, advice);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_second_village_in_one_folder_is_told_which_flag_to_change() {
    let village = Village::open();
    let mut second = program();
    second.args(["web", "--address", "127.0.0.1:0"]).current_dir(&village.folder);
    assert_refused(&mut second, BAD_DATABASE, "give this one its own `--database`");
}

#[test]
fn neither_program_touches_the_others_database() {
    let folder = tempfile::tempdir().unwrap();
    let discords = folder.path().join("cunkou.db");
    std::fs::copy(released("1/cunkou.sqlite"), &discords).unwrap();
    let mut web = program();
    web.args(["web", "--address", "127.0.0.1:0", "--database"]).arg(&discords);
    assert_refused(&mut web, BAD_DATABASE, "is the Discord bot's database");
    assert_eq!(
        std::fs::read(&discords).unwrap(),
        std::fs::read(released("1/cunkou.sqlite")).unwrap()
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);

    // After a kill, merely opening the file would fold its log into it.
    let mut village = Village::open();
    village.kill();
    let before = std::fs::read(village.database()).unwrap();
    let mut bot = program();
    bot.current_dir(&folder).env("CUNKOU_DATABASE", village.database());
    bot.env("DISCORD_TOKEN", "a.b.c").env("CUNKOU_API_URL", format!("http://{}", village.address));
    assert_refused(&mut bot, BAD_DATABASE, "is the database of `cunkou web`");
    assert_eq!(std::fs::read(village.database()).unwrap(), before);
}

#[test]
fn the_database_of_each_format_opens_whole() {
    [2, 4, 5, 6, 7, 8, 9, 10].into_iter().for_each(open_released_village);
}

fn open_released_village(format: u32) {
    let (_village, mut bo) = Village::released(format);
    assert_eq!(bo.sees("好棋")["author"], bo.id);
    let lesson = bo.sees("Tap the centre");
    assert!(bo.fetch(&lesson).body.starts_with(b"\x89PNG"));
    bo.act(Page::taps(&lesson, &["c3"]));
    bo.sees("placing");
    // A board from before format 9 is drawn again, with its seats and its other side.
    let board = bo.wait_for(|it| it["body"]["table"]["seats"][1]["isAtTop"] == true);
    assert!(board["body"]["turned"].is_object());
    bo.act(Page::taps(&board, &["a7", "a6"]));
    bo.board_after(2);
}

#[test]
fn what_format_9_added_opens_whole() {
    let (_village, mut bo) = Village::released(9);
    let devices = bo.act(json!({ "type": "devices" }))["devices"].clone();
    assert_eq!((&devices[0]["name"], &devices[1]), (&json!("iPhone"), &Value::Null));
}
