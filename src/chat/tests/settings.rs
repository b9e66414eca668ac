//! A server's settings, and a person's preferences.

use insta::assert_snapshot;

use crate::app::Refusal;
use crate::app::games::GameRefusal;
use crate::chat::error::Error;
use crate::chat::tests::harness::village::{GATE, Village, person};
use crate::chat::tests::harness::{assert_refused, assert_says};
use crate::club::settings::{Settings, SettingsRefusal};
use crate::crowd::CrowdRefusal;
use crate::figure::Figure;
use crate::ids::ChannelId;
use crate::place::Needs;
use crate::platform::Event;
use crate::rules::Game;
use crate::table::Participant;

pub fn settings(village: &Village) -> Settings {
    village.read(|db| db.settings(GATE.server))
}

#[test]
fn a_servers_settings_take_effect() {
    let mut village = Village::new();
    assert_snapshot!("default_settings", village.say("mod", "/settings"));
    assert_refused(village.say("ann", "/settings game:jungle"), Refusal::Needs(Needs::Manager));
    village.say("mod", "/settings game:jungle allow:5 threads:true predictions:false");
    assert_refused(
        village.say("ann", "/challenge"),
        Refusal::ChannelNotAllowed(vec![ChannelId(5)]),
    );
    assert_refused(village.say("mod", "/settings disallow:5"), SettingsRefusal::NoChannelLeft);
    village.say("mod", "/settings everywhere:true");
    village.start_game("");
    let thread = village.platform().threads[0];
    village.enter_thread(thread);
    assert_eq!(village.table().game(), Game::Jungle);
    assert_refused(village.say("chen", "/predict side:first"), CrowdRefusal::PredictionsOff);
}

#[test]
fn a_persons_preferences_take_effect() {
    let mut village = Village::with_game("");
    let usual = village.board().message.file.unwrap().make();
    village.say("ann", "/prefs pings:false text-board:true high-contrast:true challenges:false");
    let board = village.board().message;
    assert!(board.text.contains("```") && board.file.unwrap().make() != usual);
    assert_eq!(village.wait(60), "");
    assert_refused(
        village.say("chen", "/challenge opponent:ann"),
        GameRefusal::ChallengesTurnedOff(Participant::from(&person("ann"))),
    );
}

#[test]
fn a_deleted_channel_leaves_the_allowed_ones_unless_it_is_the_last() {
    let mut village = Village::new();
    village.say("mod", "/settings allow:5");
    village.say("mod", "/settings allow:6");
    [5, 6].into_iter().for_each(|id| _ = village.hear(Event::ChannelGone(ChannelId(id))));
    assert_eq!(settings(&village).channels, [ChannelId(6)]);
    assert_says!(village.say("mod", "/settings"), "<#6>");
}

#[test]
fn a_figure_is_chosen_by_picture_or_by_number() {
    let mut village = Village::with_game("");
    let unchosen = village.board_png();
    let mut said = vec![village.say("ann", "/prefs")];
    said.push(village.press("ann", "Choose my figure"));
    let picker = village.last("ann");
    assert_eq!(picker.buttons().count(), 25);
    assert_snapshot!("figures", picker.file.unwrap().alt.unwrap());
    said.push(village.press("ann", "11"));
    village.wait(3);
    assert!(village.board_png() != unchosen);
    said.push(village.say("ann", "/prefs pings:false"));
    assert_snapshot!("prefs", said.join("\n\n"));
    assert_refused(village.say("ann", "/prefs figure:25"), Error::BadFigure);
    village.say("ann", "/prefs figure:10");
    assert_eq!(village.read(|db| db.prefs(GATE.server, person("ann").id)).figure, Figure::new(10));
    village.press("ann", "?");
    village.wait(3);
    assert!(village.board_png() == unchosen);
}
