mod referee;

use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::samples::{Board, Sample};
use super::*;
use crate::commentary::story::{self, Course, Story};
use crate::computer::{Level, Mark, Reading, Readings, Score};
use crate::picture;
use crate::record::{Termination, Verdict};
use crate::rules::samples::{play_from, random_game};
use crate::rules::tests::play;
use crate::rules::{BySeat, GameState, History, Seat, Side};
use crate::table::Ending;

const EN: Language = Language::English;

/// Readings that lurch about, so that a few games have every kind of swing.
fn made_up_readings(history: &History, rng_seed: u64) -> Readings {
    let (mut rng, mut points) = (StdRng::seed_from_u64(rng_seed), 0_i32);
    let read = |after: usize| {
        let rise = if rng.random_ratio(1, 8) { rng.random_range(-700..700) } else { 0 };
        points = (points + rise).clamp(-800, 800);
        let for_mover = after
            .checked_sub(1)
            .map(|index| Score::from_points(rise).for_seat(history.seat_at(index)).points());
        let mark = match for_mover {
            Some(..-200) => Some(Mark::Mistake),
            Some(0) if rng.random_ratio(1, 20) => Some(Mark::Fine),
            _ => None,
        };
        (after, Reading { score: Score::from_points(points), best: None, mark })
    };
    (0..history.len() + usize::from(history.outcome().is_none())).map(read).collect()
}

/// Random games under random house rules, and the positions that random play does not reach.
static SAMPLES: LazyLock<Vec<(Sample, Vec<Board>)>> = LazyLock::new(|| {
    let random = |rng_seed| Game::ALL.map(|game| random_game(game, rng_seed, 120));
    let rare = [
        (Game::BaiFang, "5/1SSS1/1S1S1/1SSS1/5 w place 1", "a1 a5 c3 e1"),
        (Game::BaiFang, "s3s/5/5/SS3/SS2s w step 1", "b2c2 a5a4 c2b2"),
        (Game::BaiFang, "5/5/SSS2/ssS2/ss1S1 w step 1", "d1c1"),
        (Game::Jungle, "6t/7/7/7/7/7/7/2Ce3/6R w", "c2d2 g9g8"),
        (Game::Jungle, "6t/7/1p5/7/7/7/1L5/7/6R w", "b3b7 g9g8"),
        (Game::Jungle, "6t/3L3/7/7/7/7/7/7/7 w", "d8d9"),
        (Game::Jungle, "7/7/7/7/7/7/7/c6/L6 w", "a1a2"),
        (Game::Leapers, "6t/3C3/7/7/7/7/7/7/7 w", "d8d9"),
    ];
    let rare = rare.map(|(game, position, moves)| play_from(game, position, moves));
    let by_house_rules = [
        ("", "5/1SSS1/1S1S1/1SSS1/5 w place 1", "c3 a1 a5 e1 e5"),
        ("again=no", "s3s/5/5/SS3/SS2s w step 1", "b2c2 a5a4 c2b2"),
        ("protect=always", "3ss/2s1s/4S/SS3/S1S2 b step 1", "c4d4 xe3 c1b1 d4c4"),
        ("wugun worth=3-1-1-1-1", "s2ss/3ss/5/SS3/S1S2 w step 1", "c1b1 xa5 d4c4"),
        ("wuhu", "", "a1 e5 a2 e4 b1 d5 b2"),
    ];
    let by_house_rules =
        by_house_rules.map(|(rules, position, moves)| play(Game::BaiFang, rules, position, moves));
    let states = (0..14).flat_map(random).chain(rare).chain((14..18).flat_map(random));
    let states = states.chain(by_house_rules);
    let sample = |(number, state): (usize, GameState)| {
        let history = state.history().clone();
        let level = |number: usize| Villager::of_level(Level::ALL[number % 6]);
        let villagers = match number / 6 {
            // The pairs of an exhibition.
            round @ 16..=18 => BySeat { first: level(round - 15), second: level(round - 14) },
            round if round % 2 == 1 => BySeat { first: None, second: level(round / 2) },
            _ => BySeat::default(),
        };
        let ending = Sample::ending(&history);
        let won = Some(Verdict::Won(Seat::ALL[number / 5 % 2]));
        let ending = match (history.outcome(), number % 5) {
            (None, 0) => Ending { verdict: won, termination: Termination::Resignation },
            (None, 1) => Ending { verdict: won, termination: Termination::Time },
            (None, 2) => Ending { verdict: won, termination: Termination::Abandoned },
            (None, 3) => Ending { verdict: None, termination: Termination::Cancelled },
            _ => ending,
        };
        let readings = made_up_readings(&history, number as u64);
        let sample = Sample { history, readings, ending, villagers };
        let boards = sample.boards(EN, &[], number as u64);
        (sample, boards)
    };
    states.enumerate().map(sample).collect()
});

fn topic_of(line: &VillagerLine) -> Topic {
    Topic::of_key(&line.key).unwrap()
}

#[test]
fn every_line_of_the_catalogue_is_in_the_script() {
    let scripted = Topic::ALL.iter().flat_map(|&topic| exchanges(topic)).flatten();
    let scripted: BTreeSet<_> = scripted.map(|&(_, key)| key).collect();
    assert_eq!(scripted, EN.keys("talk-").collect());
    for &topic in Topic::ALL {
        let lengths: BTreeSet<_> = exchanges(topic).iter().map(Vec::len).collect();
        assert!(
            !lengths.is_empty() && lengths.iter().all(|&len| len <= picture::BUBBLES),
            "{topic:?}"
        );
        let speakers: BTreeSet<_> = exchanges(topic).iter().map(|it| it[0].0).collect();
        assert!(!topic.is_players() || speakers.len() == 6, "{topic:?}");
        assert!(topic.is_players() || speakers.contains(&Villager::Li) == (topic == Topic::Fine));
    }
}

#[test]
fn every_line_fits_a_bubble_and_is_unlike_the_others() {
    let event = Event {
        animal: Some(Animal::Elephant),
        victim: Some(Animal::Elephant),
        count: 14,
        theirs: 11,
        ..Event::new(Topic::Idle, Side::Black, 199)
    };
    for l in Language::ALL {
        let mut texts = BTreeSet::new();
        let is_faulty = |text: &String| !picture::fits_bubble(text) || !texts.insert(text.clone());
        let lines = EN.keys("talk-").map(|key| text(l, Game::Jungle, key, &event));
        assert_eq!(lines.filter(is_faulty).collect::<Vec<_>>(), [""; 0]);
    }
}

#[test]
fn whatever_may_be_said_is_true() {
    let mut checked = BTreeSet::new();
    for (sample, boards) in SAMPLES.iter() {
        for (board, event) in
            boards.iter().flat_map(|it| it.events.iter().map(move |event| (it, event)))
        {
            let history = sample.history.prefix(board.moves);
            assert!(
                referee::holds(sample, &history, event),
                "{event:?} after {:?}",
                history.played().iter().map(|it| it.mv.to_string()).collect::<Vec<_>>()
            );
            if checked.insert(event.topic) {
                // No line leaves a gap where it names an animal.
                let rat = |it: Option<Animal>| it.or(Some(Animal::Rat));
                let filled =
                    Event { animal: rat(event.animal), victim: rat(event.victim), ..*event };
                for &(_, key) in exchanges(event.topic).iter().flatten() {
                    assert_eq!(
                        text(EN, history.game(), key, event),
                        text(EN, history.game(), key, &filled)
                    );
                }
            }
        }
    }
    // These need people, and are tested as conversations.
    checked.extend([Topic::Called, Topic::AdviceIgnored, Topic::Again]);
    assert_eq!(
        Vec::from_iter(Topic::ALL.iter().filter(|it| !checked.contains(it))),
        [&Topic::Idle; 0]
    );
}

#[test]
fn no_big_moment_is_missed_and_no_line_is_said_twice() {
    for (sample, boards) in SAMPLES.iter() {
        let mut texts = BTreeSet::new();
        for Board { moves, events, lines } in boards {
            let topics: Vec<_> = lines.iter().map(topic_of).collect();
            for event in events.iter().filter(|it| it.topic.weight() == Weight::Big) {
                assert!(
                    topics.contains(&event.topic) || topics.contains(&Topic::Again),
                    "{event:?}"
                );
            }
            for (line, topic) in lines.iter().zip(topics) {
                assert!(texts.insert(&line.text), "{line:?}");
                let game = sample.finished();
                assert_eq!(game.is_playing(line.by), topic.is_players(), "{line:?}");
                let is_own =
                    |it: &Event| it.topic == topic && game.villager_of(it.side) == Some(line.by);
                assert!(!topic.is_players() || events.iter().any(is_own), "{line:?}");
            }
            assert!(*moves < sample.history.len() || lines.len() == 2, "the end has {lines:?}");
        }
    }
}

#[test]
fn with_no_people_they_say_about_one_line_in_four_moves_and_seldom_repeat_one() {
    for game in [Game::BaiFang, Game::Jungle] {
        let (mut heard, mut moves) = (Vec::new(), 0);
        for rng_seed in 0..5 {
            let history = random_game(game, rng_seed, 80).history().clone();
            let (ending, readings) = (Sample::ending(&history), Readings::default());
            moves += history.len();
            let boards = Sample { history, readings, ending, villagers: BySeat::default() }
                .boards(EN, &heard, rng_seed);
            let lines: Vec<_> = boards.into_iter().flat_map(|board| board.lines).collect();
            assert!(lines.iter().map(|line| line.by).collect::<BTreeSet<_>>().len() >= 3);
            heard.extend(lines.into_iter().map(|line| line.key));
        }
        assert!((moves / 5..=moves / 3).contains(&heard.len()), "{} in {moves}", heard.len());
        assert!(3 * BTreeSet::from_iter(&heard).len() > 2 * heard.len());
    }
}

#[test]
fn a_lead_that_changes_hands_at_every_move_is_news_only_twice() {
    let history = random_game(Game::Jungle, 0, 16).history().clone();
    let reading = |after: usize| {
        let points = if after < 6 { 0 } else { [200, -200][after % 2] };
        (after, Reading { score: Score::from_points(points), best: None, mark: None })
    };
    let (ending, readings) = (Sample::ending(&history), (0..=16).map(reading).collect());
    let boards =
        Sample { history, readings, ending, villagers: BySeat::default() }.boards(EN, &[], 0);
    let topics = boards.iter().flat_map(|board| &board.events).map(|event| event.topic);
    let leads = topics.filter(|topic| matches!(topic, Topic::TakesLead | Topic::LeadChanges));
    assert_eq!(leads.collect::<Vec<_>>(), [Topic::TakesLead, Topic::LeadChanges]);
}

#[test]
fn the_story_and_the_highlights_agree_with_the_readings() {
    let mut courses = HashSet::new();
    for (sample, _) in SAMPLES.iter() {
        let (game, moves) = (sample.finished(), sample.history.len());
        let moments = story::highlights(game, 3);
        assert!(
            moments.len() <= 3 && moments.is_sorted_by(|one, next| one.shown_after <= next.index)
        );
        assert!(moments.iter().all(|it| it.index < it.shown_after && it.shown_after < moves));
        let Some(Story { course, turn }) = Story::of(game) else { continue };
        courses.insert(std::mem::discriminant(&course));
        let read = |after, seat| sample.readings.get(after).map(|it: Reading| it.advantage(seat));
        let leads = |after, seat| read(after, seat).is_some_and(|it| it >= 0.35);
        let (wins, never) = (
            |seat| game.winner() == Some(seat),
            |from, seat| (from..=moves).all(|it| !leads(it, seat)),
        );
        assert!(
            match course {
                Course::NeverBehind(seat) => wins(seat) && never(4, !seat),
                Course::FromBehind(seat, after) =>
                    wins(seat) && leads(after, !seat) && never(after + 1, !seat),
                Course::LeadSlipped(seat, after) => !wins(seat) && leads(after, seat),
                Course::Unfinished(seat) => !wins(seat) && leads(moves, seat),
                Course::Open => turn.is_none() && !Seat::ALL.iter().any(|&seat| leads(moves, seat)),
            },
            "{course:?}"
        );
        if let Some(story::Turn { towards, index, gain }) = turn {
            assert!(read(index + 1, towards).is_none_or(|now| Some(now) > read(index, towards)));
            let is_theirs = |at: usize| at >= index && sample.history.played()[at].seat == towards;
            assert!(gain.is_none_or(is_theirs));
        }
    }
    assert_eq!(courses.len(), 5);
}
