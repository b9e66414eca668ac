//! A server's settings, and a person's preferences.

use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::Village;

#[test]
fn a_servers_settings_take_effect() {
    let mut village = Village::new();
    assert_says!(village.say("ann", "/settings game:jungle"), "(private)", "Manage Server");
    village.say("mod", "/settings game:jungle allow:5 threads:true predictions:false");
    assert_says!(village.say("ann", "/challenge"), "(private)", "played in <#5>");
    assert_says!(village.say("mod", "/settings disallow:5"), "no channel for games");
    village.say("mod", "/settings everywhere:true");
    assert_says!(village.start_game(""), "Animal Chess", "Their table is in");
    let thread = village.platform().threads[0];
    village.enter_thread(thread);
    assert_says!(village.say("chen", "/predict side:first"), "switched off");
}

#[test]
fn a_persons_preferences_take_effect() {
    let mut village = Village::with_game("");
    let usual = village.board().message.file.unwrap().make();
    village.say("ann", "/prefs pings:false text-board:true high-contrast:true challenges:false");
    let board = village.board().message;
    assert!(board.text.contains("```") && board.file.unwrap().make() != usual);
    assert_eq!(village.wait(60), "");
    assert_says!(
        village.say("chen", "/challenge opponent:ann"),
        "(private) ann has turned challenges off"
    );
}

#[test]
fn a_deleted_channel_leaves_the_allowed_ones_unless_it_is_the_last() {
    let mut village = Village::new();
    village.say("mod", "/settings allow:5");
    village.say("mod", "/settings allow:6");
    [5, 6].into_iter().for_each(|id| {
        _ = village.hear(crate::platform::Event::ChannelGone(crate::ids::ChannelId(id)))
    });
    let said = village.say("mod", "/settings");
    assert!(!said.contains("<#5>") && said.contains("<#6>"), "{said}");
}

#[test]
fn a_figure_is_chosen_by_picture_or_by_number() {
    let mut village = Village::with_game("");
    let unchosen = village.board_png();
    assert_says!(village.say("ann", "/prefs"), "Figure: picked for you");
    assert_says!(village.press("ann", "Choose my figure"), "Your figure: picked for you");
    let picker = village.last("ann");
    assert_eq!(picker.buttons().count(), 25);
    assert_says!(picker.file.unwrap().alt.unwrap(), "11 headscarf");
    assert_says!(village.press("ann", "11"), "Your figure: headscarf");
    village.wait(3);
    assert!(village.board_png() != unchosen);
    assert_says!(village.say("ann", "/prefs pings:false"), "Figure: headscarf");
    assert_says!(village.say("ann", "/prefs figure:25"), "from 1 to 24");
    assert_says!(village.say("ann", "/prefs figure:10"), "Your figure: fur hat");
    village.press("ann", "?");
    village.wait(3);
    assert!(village.board_png() == unchosen);
}
