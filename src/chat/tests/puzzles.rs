//! `/puzzle`.

use insta::assert_snapshot;

use crate::app::puzzles::PuzzleRefusal;
use crate::chat::tests::harness::assert_refused;
use crate::chat::tests::harness::village::{GATE, Village, person};
use crate::club::puzzles::attempt::Attempt;
use crate::club::puzzles::{self, Grade, Judgement};
use crate::club::solving::Progress;
use crate::rules::{Game, GameState};

/// The puzzle that Ann has open.
fn open(village: &Village) -> Attempt {
    village.read(|db| db.open_attempt(GATE.server, person("ann").id, GATE.channel)).unwrap()
}

#[test]
fn a_puzzle_is_solved_in_private_by_move() {
    let mut village = Village::new();
    assert_refused(village.say("ann", "/puzzle game:dalian"), PuzzleRefusal::NoneForThisGame);
    let mut said = vec![village.say("ann", "/puzzle game:jungle")];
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
        said.push(village.say("ann", &format!("/move move:{}", wrong[0].0)));
        assert!(open(&village).moves.into_iter().eq(line.moves()));
        let (mv, judged) = right.remove(0);
        said.push(village.say("ann", &format!("/move move:{mv}")));
        let Judgement::Continue(reply) = judged else { break };
        [mv].into_iter().chain(reply).for_each(|mv| line.push(mv).unwrap());
    }
    village.press("ann", "Next puzzle");
    assert_eq!(open(&village).number, 1);
    said.push(village.press("ann", "Show the answer"));
    assert_snapshot!(said.join("\n\n"));
    village.say("ann", "/puzzle game:jungle grade:hard");
    assert_eq!(Progress::from(open(&village)).id.puzzle().unwrap().grade, Grade::Hard);
    assert!(village.seen_by("bo").is_empty());
}

#[test]
fn a_puzzle_is_played_from_the_bottom_and_counts_its_turns_down() {
    let mut village = Village::new();
    village.say("ann", "/puzzle game:jungle");
    assert_snapshot!(village.last("ann").file.unwrap().alt.unwrap());
    let mv = Progress::from(Attempt::first(Game::Jungle)).right_move().unwrap();
    let (from, to) = mv.origin().zip(mv.target()).unwrap();
    let direction = match from.offset_to(to) {
        (0, ..0) => "up",
        (0, _) => "down",
        (..0, _) => "right",
        _ => "left",
    };
    village.say("ann", &format!("/move move:{from} {direction}"));
    let (puzzle, line) = Progress::from(open(&village)).line().unwrap();
    assert_eq!(line.moves().next(), Some(mv));
    assert_eq!((puzzle.turns, puzzle.turns_left(line.history())), (2, 1));
}
