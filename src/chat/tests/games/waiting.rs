//! A challenge that waits: in the lists, with a villager meanwhile, and the call for players.

use insta::assert_snapshot;

use super::checks::{challenges, now_shown, presses, with_button};
use crate::app::games::GameRefusal;
use crate::chat::press::Press;
use crate::chat::tests::harness::village::{GATE, Village, person};
use crate::chat::tests::harness::{HOUR, assert_refused, assert_says};
use crate::club::people::rating::Rating;
use crate::club::people::stats::{Ladder, PlayerStats};
use crate::ids::{ChannelId, PersonId};
use crate::place::ChannelKind;
use crate::platform::Event;
use crate::rules::Game;
use crate::table::Participant;

const ELSEWHERE: ChannelId = ChannelId(200);

fn accept_buttons(village: &Village) -> usize {
    with_button(village, |press| matches!(press, Press::Accept { .. })).len()
}

fn pinged(village: &Village) -> Vec<PersonId> {
    village.platform().messages.iter().flat_map(|shown| shown.message.pings.clone()).collect()
}

#[test]
fn the_lists_have_the_challenges_that_are_ones_own_or_open_to_one() {
    let mut village = Village::new();
    village.say("ann", "/challenge game:jungle clock:10+5 rated:true games:3");
    village.say("bo", "/challenge opponent:chen rules:protect=yes");
    village.say("dai", "/challenge opponent:bo");
    village.say("er", "/village");
    village.say("chen", "/challenge game:dalian");
    let listed = village.say("chen", "/games");
    assert_eq!(village.last("chen").buttons().count(), 3);
    assert_says!(village.say("chen", "/play"), listed.trim_start_matches("(private) "));
    assert_snapshot!(listed);

    village.place.channel = ELSEWHERE;
    village.platform().hidden.push(GATE.channel);
    village.say("chen", "/games");
    assert!(
        presses(&village.last("chen")).iter().all(|it| !matches!(it, Press::AcceptListed { .. }))
    );
}

#[test]
fn one_accepted_from_a_list_is_played_where_it_was_made() {
    for listed_in in [GATE.channel, ELSEWHERE] {
        let mut village = Village::new();
        village.say("ann", "/challenge");
        village.place.channel = listed_in;
        village.say("chen", "/play");
        village.say("bo", "/play");
        village.press("bo", "Accept: ann");
        assert_refused(village.press("chen", "Accept: ann"), GameRefusal::ChallengeGone);
        village.place = GATE;
        assert!(village.table().seat_of(person("bo").id).is_some());
        assert_eq!((accept_buttons(&village), pinged(&village)), (0, vec![person("ann").id]));
    }
}

#[test]
fn nobody_accepts_into_a_channel_where_they_may_not_write() {
    let mut village = Village::new();
    village.say("ann", "/challenge");
    village.place.channel = ELSEWHERE;
    village.platform().shut_out.push(person("bo").id);
    village.say("bo", "/games");
    assert_refused(village.press("bo", "Accept"), GameRefusal::CannotWriteThere(GATE.channel));
    village.place = GATE;
    assert_eq!(challenges(&village).len(), 1);
}

#[test]
fn after_a_minute_a_villager_stands_in_and_the_challenge_stays_open() {
    let mut village = Village::new();
    village.say("ann", "/challenge game:jungle rules:stronger=dog");
    let challenge = village.seen_by("ann").pop().unwrap();
    village.wait(59);
    assert_eq!(now_shown(&village, &challenge).rows, challenge.message.rows);
    village.restart(1);
    assert_snapshot!(now_shown(&village, &challenge).text);
    village.press("ann", "Play Little Bean meanwhile");
    assert_refused(village.press("ann", "meanwhile"), GameRefusal::AlreadyPlayingHere);
    assert_eq!(village.table().terms().variant, challenges(&village)[0].terms.variant);

    assert_says!(village.press("bo", "Accept"), "your challenge has been accepted");
    assert_eq!((accept_buttons(&village), pinged(&village)), (0, vec![person("ann").id]));
    assert_eq!(village.read(|db| db.running_with(GATE.server, person("ann").id)).len(), 2);
}

#[test]
fn the_villager_is_of_about_the_makers_strength() {
    let rated = |points| PlayerStats {
        rating: Some(Rating::fixed(points, Default::default())),
        ..PlayerStats::default()
    };
    let climbed = |rungs| PlayerStats { ladder: Ladder(rungs), ..PlayerStats::default() };
    for (stats, name) in [
        (rated(1800), "Auntie Wang"),
        (rated(1200), "Schoolgirl Mei"),
        (climbed(0b11), "Pedlar Liu"),
        (climbed(0b100000), "Master Li"),
    ] {
        let (mut village, ann) = (Village::new(), Participant::from(&person("ann")));
        village.write(move |db| {
            db.upsert_person(GATE.server, &ann)?;
            db.save_player_stats(GATE.server, ann.id, Game::BaiFang, stats)
        });
        village.say("ann", "/challenge");
        village.wait(60);
        assert_says!(village.last("ann").text, name);
    }
}

#[test]
fn a_challenge_says_when_it_has_expired_or_been_withdrawn() {
    for options in ["", " opponent:bo"] {
        let mut village = Village::new();
        village.say("ann", &format!("/challenge{options}"));
        village.wait(599);
        assert_eq!(accept_buttons(&village), 1);
        village.wait(1);
        assert_eq!(accept_buttons(&village), 0);
        assert_says!(village.last("ann").text, "has expired");

        village.say("ann", &format!("/challenge{options}"));
        village.say("ann", "/cancel");
        assert_eq!(accept_buttons(&village), 0);
    }
}

#[test]
fn an_expiry_is_posted_if_the_challenge_has_been_buried() {
    let mut village = Village::new();
    village.say("ann", "/challenge");
    village.platform().messages.clear();
    assert_eq!(village.wait(599), "");
    assert_says!(village.wait(1), "has expired");
}

#[test]
fn a_challenge_goes_with_its_thread_and_offers_no_villager_there() {
    let mut village = Village::new();
    village.enter_thread(ELSEWHERE);
    village.say("ann", "/challenge");
    village.wait(60);
    assert!(
        presses(&village.last("ann")).iter().all(|it| !matches!(it, Press::PlayVillager { .. }))
    );
    village.hear(Event::ChannelGone(ELSEWHERE));
    assert!(challenges(&village).is_empty());
}

#[test]
fn a_call_reaches_five_who_chose_it_and_can_come_once_in_six_hours() {
    let mut village = Village::new();
    let willing = ["ann", "bo", "chen", "dai", "er", "fu", "gao", "hua"];
    willing.iter().for_each(|name| _ = village.say(name, "/prefs call-me:true"));
    village.say("ivy", "/prefs pings:true");
    village.platform().shut_out.push(person("hua").id);
    let call = |village: &mut Village| {
        village.platform().messages.clear();
        village.say("ann", "/challenge");
        village.say("ann", "/cancel");
        pinged(village)
    };
    let mut called = call(&mut village);
    assert_eq!(called.len(), 5);
    called.extend(call(&mut village));
    called.sort();
    let mut able: Vec<_> = willing[1..7].iter().map(|name| person(name).id).collect();
    able.sort();
    assert_eq!(called, able);
    village.restart(6 * HOUR - 1);
    assert_eq!(call(&mut village), []);
    village.wait(1);
    assert_eq!(call(&mut village).len(), 5);
}

#[test]
fn calls_are_chosen_and_stopped_by_tapping_and_only_an_open_challenge_makes_one() {
    let mut village = Village::new();
    village.say("bo", "/play");
    village.press("bo", "Call me");
    village.say("ann", "/computer thread:true");
    village.say("chen", "/prefs pings:false");
    village.say("ann", "/challenge opponent:chen");
    village.place.kind = ChannelKind::Thread { parent: ELSEWHERE, private: true };
    village.say("ann", "/challenge");
    assert_eq!(pinged(&village), []);

    village.place = GATE;
    village.say("ann", "/challenge");
    assert_eq!(village.last("ann").pings, [person("bo").id]);
    assert_snapshot!(village.last("ann").text);
    village.press("bo", "Stop calling me");
    village.wait(6 * HOUR);
    village.say("ann", "/challenge");
    assert_eq!(pinged(&village).into_iter().filter(|&it| it == person("bo").id).count(), 1);
}
