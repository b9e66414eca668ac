//! A game is seen only by those who can see its channel.

use insta::assert_snapshot;

use crate::app::Refusal;
use crate::chat::tests::harness::village::{GATE, Village};
use crate::chat::tests::harness::{assert_refused, assert_says};
use crate::ids::{ChannelId, TableId};
use crate::place::ChannelKind;
use crate::platform::Failure;
use crate::record::Record;

const COMMANDS: [&str; 4] = ["/export id:1", "/replay id:1", "/review id:1", "/study id:1"];
const BUTTONS: [&str; 4] = ["export:1", "replay:1", "review:1", "study:1:0"];

/// Ann has beaten Bo in a thread under the gate, and everyone is now in another channel.
fn elsewhere() -> Village {
    let mut village = Village::new();
    village.enter_thread(ChannelId(500));
    village.start_game("");
    village.play("c3 b2");
    village.resign("bo");
    village.place = GATE;
    village.place.channel = ChannelId(101);
    village
}

#[test]
fn nothing_that_takes_a_number_opens_a_hidden_game() {
    let mut village = elsewhere();
    assert_says!(village.say("chen", "/history player:ann"), "#1");
    let history = village.seen_by("chen").pop().unwrap();
    village.platform().hidden.push(GATE.channel);
    for command in COMMANDS {
        assert_refused(village.say("chen", command), Refusal::NoSuchGame(TableId(1)));
    }
    for id in BUTTONS {
        assert_refused(village.press_id("chen", &history, id), Refusal::NoSuchGame(TableId(1)));
    }
    assert!(!village.say("chen", "/history player:ann").contains("#1"));

    village.platform().hidden.clear();
    for command in COMMANDS {
        assert_says!(village.say("chen", command), "#1");
    }
}

#[test]
fn its_players_keep_it() {
    let mut village = elsewhere();
    village.platform().hidden.push(GATE.channel);
    assert_says!(village.export("bo", "id:1"), "1. c3");
    assert_says!(village.say("bo", "/history player:ann"), "#1");
}

#[test]
fn while_the_platform_does_not_say_who_sees_what_it_stays_hidden() {
    let mut village = elsewhere();
    village.platform().failure = Some(Failure::Unavailable("down".to_owned()));
    assert_refused(village.say("chen", "/export id:1"), Refusal::VisibilityUnknown);
    assert_snapshot!("history_of_this_channel_only", village.say("chen", "/history player:ann"));
}

#[test]
fn an_id_works_only_where_its_game_may_be_seen() {
    let mut village = Village::new();
    village.enter_thread(ChannelId(7));
    village.start_game("");
    village.say("chen", "/comment text:psst");
    let public_thread = village.place;
    village.place.channel.0 = 8;
    village.place.kind = ChannelKind::Thread { parent: GATE.channel, private: true };
    village.start_game("");
    assert!(Record::parse(&village.export("chen", "id:2")).is_ok());
    for place in [public_thread, GATE] {
        village.place = place;
        assert_says!(village.export("chen", "id:1"), "psst");
        assert_refused(village.say("chen", "/export id:2"), Refusal::NoSuchGame(TableId(2)));
    }
    assert_snapshot!("only_the_public_thread", village.say("chen", "/games"));
    village.place.channel.0 = 9;
    assert!(!village.export("chen", "id:1").contains("psst"));
    village.platform().hidden.push(GATE.channel);
    assert_snapshot!(village.say("chen", "/games"), @"(private) Nobody is waiting, and no game is running that you can see.");
    village.place.server.0 = 2;
    assert_refused(village.say("chen", "/export id:1"), Refusal::NoSuchGame(TableId(1)));
}
