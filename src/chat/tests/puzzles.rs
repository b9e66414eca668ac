//! `/puzzle`.

use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::Village;
use crate::club::puzzles::attempt::{Attempt, Progress};
use crate::club::puzzles::{self, Judgement};
use crate::rules::{Game, GameState};

#[test]
fn a_puzzle_is_solved_in_private_by_move() {
    let mut village = Village::new();
    assert_says!(village.say("ann", "/puzzle game:dalian"), "(private) There are puzzles for");
    assert_says!(village.say("ann", "/puzzle game:jungle"), "(private)", "puzzle 1 · easy");
    let puzzle = &puzzles::of(Game::Jungle)[0];
    let mut line = GameState::new(puzzle.position);
    loop {
        let judged = line.history().legal_moves().into_iter().map(|mv| {
            let mut next = line.clone();
            next.push(mv).unwrap();
            (mv, puzzles::judge(puzzle, next.history()))
        });
        let (wrong, mut right): (Vec<_>, Vec<_>) =
            judged.partition(|(_, judged)| *judged == Judgement::Wrong);
        assert_says!(
            village.say("ann", &format!("/move move:{}", wrong[0].0)),
            "does not force the win"
        );
        let (mv, judged) = right.remove(0);
        let said = village.say("ann", &format!("/move move:{mv}"));
        let Judgement::Continue(reply) = judged else { break assert_says!(said, "Solved!") };
        [mv].into_iter().chain(reply).for_each(|mv| line.push(mv).unwrap());
    }
    assert_says!(village.press("ann", "Next puzzle"), "puzzle 2");
    assert_says!(village.press("ann", "Show the answer"), "The winning move:");
    assert_says!(village.say("ann", "/puzzle game:jungle grade:hard"), "· hard");
    assert!(village.seen_by("bo").is_empty());
}

#[test]
fn a_puzzle_is_played_from_the_bottom_and_counts_its_turns_down() {
    let mut village = Village::new();
    assert_says!(village.say("ann", "/puzzle game:jungle"), "Yellow", "in 2 turns");
    assert_says!(village.last("ann").file.unwrap().alt.unwrap(), "from a1 at the top right");
    let mv = Progress::from(Attempt::first(Game::Jungle)).right_move().unwrap();
    let (from, to) = mv.origin().zip(mv.target()).unwrap();
    let direction = match from.offset_to(to) {
        (0, ..0) => "up",
        (0, _) => "down",
        (..0, _) => "right",
        _ => "left",
    };
    assert_says!(
        village.say("ann", &format!("/move move:{from} {direction}")),
        "Right",
        "can win this turn"
    );
}
