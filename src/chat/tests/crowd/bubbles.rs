//! What the picture shows of the crowd: remarks as the chat shows them, cheers, and chosen figures.

use insta::assert_snapshot;

use super::{drawn, kept};
use crate::chat::archive::replay::Replay;
use crate::chat::tests::harness::village::{GATE, Village, person};
use crate::chat::tests::harness::{assert_refused, assert_says};
use crate::crowd::{CrowdRefusal, RateLimit};
use crate::ids::MessageId;
use crate::platform::Event;
use crate::record::Record;

impl Village {
    pub fn react_to(&mut self, name: &str, message: MessageId, emoji: &str) {
        let (channel, person, emoji) = (self.place.channel, person(name), emoji.to_owned());
        self.hear(Event::Reacted { channel, message, person, emoji });
    }

    /// Reacts to the board, and waits for it to be drawn again.
    fn react(&mut self, name: &str, emoji: &str) {
        self.react_to(name, self.board().id, emoji);
        self.wait(3);
    }

    fn remove_reactions(&mut self, name: Option<&str>, emoji: Option<&str>) {
        let (person, emoji) = (name.map(|name| person(name).id), emoji.map(str::to_owned));
        let (channel, message) = (GATE.channel, self.board().id);
        self.hear(Event::ReactionsRemoved { channel, message, person, emoji });
        self.wait(3);
    }

    pub(in crate::chat) fn board_png(&self) -> Vec<u8> {
        self.board().message.file.unwrap().make()
    }
}

#[test]
fn a_bubble_shows_what_the_chat_shows_and_the_record_what_was_written() {
    let mut village = Village::with_game("");
    let written = "**Wow**, see https://www.example.org/a1 and ||try d4||";
    village.reply("chen", written);
    assert_says!(drawn(&village), "Wow, see example.org and ██████");
    assert!(!village.board_words().contains("try d4"));
    assert_says!(village.export("ann", ""), written);
}

#[test]
fn a_spoiler_stays_hidden_when_the_bot_repeats_it() {
    let mut village = Village::with_game("");
    assert_says!(village.say("chen", "/comment text:*go* ||c3||"), "chen: go ||c3||");
    assert_says!(drawn(&village), "go ███");
    village.say("ann", "/quiet");
    village.reply("dai", "||d4|| wins");
    assert_says!(village.resign("bo"), "||d4|| wins");
}

#[test]
fn everyone_who_spoke_is_shown_however_much_one_of_them_says() {
    let mut village = Village::with_game("");
    village.reply("chen", "first");
    village.reply("dai", "second");
    (0..20).for_each(|_| _ = village.reply("er", "third"));
    village.wait(3);
    assert_snapshot!(drawn(&village), @"er says: third dai says: second Also speaking: chen.");
    village.play("c3 b2 c2");
    assert!(!village.board_words().contains("chen"));
}

#[test]
fn two_people_of_one_name_both_speak_and_a_blank_remark_is_none() {
    let mut village = Village::with_game("");
    village.reply("chen", "first");
    let mut said = village.said("dai", "second", Some(village.board().id));
    said.person.name = "chen".to_owned();
    village.hear(Event::Message(said));
    village.reply("er", "** ** \u{3164}");
    village.wait(3);
    assert_says!(drawn(&village), "first", "second");
    assert_eq!(drawn(&village).matches("chen").count(), 2);
    assert_eq!(kept(&village), ["first", "second"]);
}

#[test]
fn a_reaction_is_a_cheer_until_it_is_taken_back_or_both_have_moved() {
    let mut village = Village::with_game("");
    let quiet = village.board_png();
    village.react("chen", "🔥");
    village.react("dai", ":pog:");
    village.react("er", "🔥");
    village.react("chen", "👏🏽");
    let cheering = drawn(&village);
    assert_snapshot!(cheering, @"Cheering: chen 👏🏽, er 🔥, dai :pog:.");
    assert!(village.board_png() != quiet);

    village.remove_reactions(Some("chen"), Some("🔥"));
    assert_eq!(drawn(&village), cheering);
    village.remove_reactions(None, Some("🔥"));
    village.remove_reactions(Some("dai"), Some(":pog:"));
    let left = drawn(&village);
    assert!(left.contains("chen 👏🏽") && !left.contains("🔥") && !left.contains("pog"), "{left}");
    village.remove_reactions(None, None);
    assert_eq!(drawn(&village), "");

    village.react("fu", "😮");
    village.restart(1);
    village.play("c3 b2");
    assert_says!(village.board_words(), "fu 😮");
    village.play("c2");
    assert!(!village.board_words().contains("fu"));
}

#[test]
fn a_reaction_to_another_message_or_a_finished_game_does_nothing() {
    let mut village = Village::with_game("");
    let talk = village.reply("dai", "hello");
    village.wait(3);
    let before = village.requests();
    village.react_to("chen", talk, "🔥");
    village.wait(3);
    assert_eq!(village.requests(), before);
    village.resign("bo");
    village.react("chen", "🔥");
    assert!(!village.board_words().contains("chen"));
}

#[test]
fn a_cheer_obeys_quiet_a_bar_and_the_rate_limit() {
    let mut village = Village::with_game("");
    village.react("chen", "🔥");
    village.say("mod", "/moderate bar onlooker:chen");
    village.react("chen", "👏");
    assert!(!village.board_words().contains("chen"));

    let board = village.board().id;
    (0..RateLimit::ACTS_A_MINUTE).for_each(|_| village.react_to("dai", board, "🔥"));
    village.react("dai", "👏");
    assert_says!(village.board_words(), "dai 🔥");
    assert_refused(village.say("dai", "/comment text:hi"), CrowdRefusal::TooFast);

    village.say("ann", "/quiet");
    village.wait(3);
    let before = village.requests();
    village.react("er", "😮");
    assert_eq!(village.requests(), before);
    village.play("c3");
    assert_eq!(drawn(&village), "");
}

#[test]
fn a_figure_shows_wherever_its_owner_is_drawn() {
    let pictures = |figure: u8| {
        let mut village = Village::new();
        village.say("chen", &format!("/prefs figure:{figure}"));
        village.say("ann", "/tournament create format:round-robin");
        for name in ["ann", "bo", "chen"] {
            village.say(name, "/tournament join");
        }
        village.say("ann", "/tournament start");
        ["/profile", "/learn game:jungle", "/puzzle", "/tournament show"].map(|command| {
            village.say("chen", command);
            village.last("chen").file.unwrap().make()
        })
    };
    assert!(pictures(1).iter().zip(&pictures(2)).all(|(one, other)| one != other));
}

#[test]
fn a_record_is_drawn_with_the_figures_that_the_game_had() {
    let mut village = Village::with_game("");
    village.say("bo", "/prefs figure:7");
    village.say("chen", "/prefs figure:19");
    for name in ["chen", "dai", "er"] {
        village.reply(name, "||psst|| 冇得救 😂");
    }
    village.play("c3");
    let text = village.export("ann", "");
    assert_says!(&text, r#"[SecondFigure "7"]"#, r#"{[%by "chen"] [%figure 19] ||psst||"#);
    let (record, state) = Record::parse(&text).unwrap();
    assert!(Replay::of_record(&record, state.history()).posted_board(1).1 == village.board_png());
}

#[test]
fn forgetting_someone_forgets_their_figure_and_their_cheer() {
    let mut village = Village::with_game("");
    village.say("chen", "/prefs figure:3");
    village.react("chen", "🔥");
    village.say("chen", "/forget-me");
    village.press("chen", "Yes");
    village.wait(3);
    assert!(!village.board_words().contains("🔥"));
    assert_eq!(village.read(|db| db.prefs(GATE.server, person("chen").id)).figure, None);
}
