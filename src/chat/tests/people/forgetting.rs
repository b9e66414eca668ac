//! A forgotten person's words leave the bot's own messages.

use insta::assert_snapshot;

use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::{GATE, Village, person};
use crate::ids::ChannelId;
use crate::place::ServerScope;
use crate::platform::Event;
use crate::record::Record;

fn forget(village: &mut Village, name: &str) {
    village.say(name, "/forget-me");
    village.press(name, "Yes, forget me");
    assert_eq!(village.read(|db| db.forgettings()), []);
}

/// All that everyone can read, in every channel.
fn public_words(village: &Village) -> String {
    let platform = village.platform();
    let public = platform.messages.iter().filter(|it| it.only_for.is_none()).map(|it| &it.message);
    let alt = |file: &crate::platform::File| format!("{} {:?}", file.name, file.alt);
    public.map(|it| format!("{} {:?}\n", it.text, it.file.as_ref().map(alt))).collect()
}

fn quiet_game_with_remarks() -> Village {
    let mut village = Village::with_game("rated:true");
    village.reply("zed", "marmalade");
    village.say("zed", "/suggest move:a1");
    village.reply("chen", "toast");
    village.say("chen", "/suggest move:e5");
    village.play("c3 b2");
    assert_says!(village.resign("bo"), "marmalade", "toast");
    village
}

#[test]
fn a_read_out_keeps_only_the_others_words_and_goes_with_the_last() {
    let mut village = quiet_game_with_remarks();
    forget(&mut village, "zed");
    let left = public_words(&village);
    assert_says!(&left, "toast", "`e5`");
    assert!(!left.contains("zed") && !left.contains("marmalade"), "{left}");
    let read_out = village.seen_by("").into_iter().find(|it| it.message.text.contains("toast"));
    let read_out = read_out.unwrap().id;
    forget(&mut village, "chen");
    assert!(village.seen_by("").iter().all(|it| it.id != read_out));
}

#[test]
fn a_message_that_cannot_be_edited_is_deleted() {
    let mut village = quiet_game_with_remarks();
    village.platform().refuses_edits = true;
    forget(&mut village, "zed");
    assert!(!public_words(&village).contains("marmalade"));
}

#[test]
fn comments_reviews_replays_and_old_last_boards_lose_the_words() {
    let mut village = Village::with_game("game:jungle");
    village.play("a3a4 a7a6 a4a5");
    village.say("zed", "/comment text:marmalade");
    village.say("chen", "/comment text:toast");
    village.resign("ann");
    assert_says!(village.say("ann", "/review"), "marmalade");
    village.say("ann", "/replay");
    assert_says!(village.board_words(), "marmalade");
    let last_board = village.board().id;
    // More games than have their boards drawn again for a name, and than one step takes.
    for channel in 200..245 {
        village.place.channel = ChannelId(channel);
        village.start_game("");
        village.say("zed", "/predict side:first seeds:1");
    }
    forget(&mut village, "zed");

    let left = public_words(&village);
    assert!(!left.contains("marmalade") && !left.contains("1.gif"), "{left}");
    assert_says!(&left, "**chen**: toast");
    village.place = GATE;
    assert_eq!(village.board().id, last_board);
    let (issued, found) = village.read(|db| db.seed_audit());
    assert_eq!((issued, found), (0, 0));
}

#[test]
fn forgetting_goes_on_after_a_crash() {
    let mut village = quiet_game_with_remarks();
    village.write(|db| db.begin_forgetting(GATE.server, person("zed").id));
    village.restart(10);
    assert!(!public_words(&village).contains("marmalade"));
    assert!(!village.export("ann", "").contains("zed"));
    assert_eq!(village.read(|db| db.forgettings()), []);
}

#[test]
fn a_forgotten_person_leaves_no_name_and_their_opponents_games_stay_whole() {
    let mut village = Village::with_game("rated:true");
    village.play("c3 b2");
    village.resign("ann");
    village.say("chen", "/challenge opponent:ann first:me");
    village.press("ann", "Accept");
    village.say("bo", "/comment text:my words");
    village.say("bo", "/predict side:first");
    let question = village.say("bo", "/forget-me");
    village.press("bo", "Yes, forget me");
    assert_snapshot!([question, village.last("bo").text].join("\n"));
    let (record, _) = Record::parse(&village.export("ann", "id:1")).unwrap();
    assert_eq!((record.names.second.as_str(), record.moves.len()), ("Someone", 2));
    village.wait(3);
    let left =
        [village.export("ann", ""), village.board_words(), village.say("ann", "/leaderboard")]
            .concat();
    assert!(
        !left.contains("my words") && !left.contains("bo ") && left.contains("ann 1338?"),
        "{left}"
    );
}

#[test]
fn a_servers_data_goes_thirty_days_after_a_removal() {
    let has_data = |events: &[Event], days: u64| {
        let mut village = Village::with_game("");
        village.say("chen", "/predict side:first");
        events.iter().for_each(|event| drop(village.hear(event.clone())));
        village.platform().removed_from.insert(GATE.server);
        village.wait(days * 86_400);
        village
            .read(|db| Ok(db.has_server(GATE.server)? || db.latest_table(GATE.channel)?.is_some()))
    };
    let (removed, joined) = (Event::Removed(GATE.server), Event::Joined(GATE.server));
    let login = |connection: u8, servers| {
        let scope = ServerScope::group(move |server| (server == GATE.server) == (connection == 0));
        Event::Servers { scope, servers }
    };
    assert!(has_data(std::slice::from_ref(&removed), 29));
    assert!(!has_data(std::slice::from_ref(&removed), 30));
    assert!(has_data(&[removed, joined], 31));
    assert!(!has_data(&[login(0, vec![])], 30));
    assert!(has_data(&[login(0, vec![GATE.server]), login(1, vec![])], 31));
}
