//! `/puzzle`.

use insta::assert_snapshot;

use crate::app::puzzles::PuzzleRefusal;
use crate::chat::tests::harness::village::{GATE, Village, person};
use crate::chat::tests::harness::{assert_refused, assert_says};
use crate::club::puzzles::attempt::Attempt;
use crate::club::puzzles::{self, Goal, Grade, Judgement, PuzzleSet};
use crate::club::solving::Progress;
use crate::computer::chains::best_placements;
use crate::ids::StudyId;
use crate::rules::{Game, GameState, Move, Seat};
use crate::table::Participant;

/// The puzzle that Ann has open.
fn open(village: &Village) -> Attempt {
    village.read(|db| db.open_attempt(GATE.server, person("ann").id, GATE.channel)).unwrap()
}

#[test]
fn a_puzzle_is_solved_in_private_by_move() {
    let mut village = Village::new();
    assert_refused(
        village.say("ann", "/puzzle game:dalian"),
        PuzzleRefusal::NoneForThisGame(Goal::Win),
    );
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
    let mv = puzzles::solution(&puzzles::of(Game::Jungle)[0])[0];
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

fn go_to(village: &mut Village, number: usize) {
    let ann = Participant::from(&person("ann"));
    village
        .write(move |db| db.save_attempt(GATE.server, &ann, &Attempt::new(Game::Jungle, number)));
    village.say("ann", "/puzzle game:jungle");
}

#[test]
fn each_game_and_grade_keeps_its_place_and_is_chosen_by_tapping() {
    let mut village = Village::new();
    let mut choose = |label: &str, given_up| {
        village.say("ann", "/play");
        village.press("ann", "Puzzles");
        village.press("ann", label);
        for _ in 0..given_up {
            village.press_id(
                "ann",
                &village.seen_by("ann").pop().unwrap(),
                &format!("answer:{}:{}", open(&village).game.id(), open(&village).number),
            );
            village.press("ann", "Next puzzle");
        }
        open(&village)
    };
    let places = [("Animal Chess · Easy", 2), ("Animal Chess · Hard", 1), ("Bai Fang · Medium", 1)];
    let left = places.map(|(label, given_up)| choose(label, given_up));
    assert_eq!(left.each_ref().map(|it| it.set().grade), [Grade::Easy, Grade::Hard, Grade::Medium]);
    assert_eq!(
        (left[0].number, left[1].number),
        (
            2,
            Attempt::first_of(Game::Jungle, PuzzleSet { goal: Goal::Win, grade: Grade::Hard })
                .number
                + 1
        )
    );
    assert_eq!(places.map(|(label, _)| choose(label, 0)), left);
}

#[test]
fn after_a_grades_last_puzzle_comes_the_place_in_the_next() {
    let mut village = Village::new();
    let medium =
        Attempt::first_of(Game::Jungle, PuzzleSet { goal: Goal::Win, grade: Grade::Medium }).number;
    go_to(&mut village, medium + 3);
    village.say("ann", "/puzzle game:jungle grade:easy");
    go_to(&mut village, medium - 1);
    village.press("ann", "Show the answer");
    village.press("ann", "Next puzzle");
    assert_eq!(open(&village).number, medium + 3);
    village.say("ann", "/puzzle game:jungle grade:easy");
    assert_eq!(open(&village).number, 0);
}

#[test]
fn a_puzzle_whose_answer_was_shown_never_counts_as_solved() {
    let mut village = Village::new();
    go_to(&mut village, 0);
    village.press("ann", "Show the answer");
    go_to(&mut village, puzzles::of(Game::Jungle).len());
    let line = puzzles::solution(&puzzles::of(Game::Jungle)[0]);
    village.say("ann", &format!("/move move:{}", line[0]));
    assert_says!(village.say("ann", &format!("/move move:{}", line[2])), "not counted");
    assert_eq!(village.read(|db| db.best_solvers(GATE.server, None, 5)), []);
}

#[test]
fn an_answer_opens_as_a_study_of_its_whole_line_once_it_has_been_shown() {
    let mut village = Village::new();
    village.say("ann", "/puzzle game:jungle grade:hard");
    let (number, posed) = (open(&village).number, village.seen_by("ann").pop().unwrap());
    assert_refused(
        village.press_id("ann", &posed, &format!("study-answer:jungle:{number}")),
        PuzzleRefusal::Gone,
    );
    assert_snapshot!(village.press("ann", "Show the answer"));
    village.press("ann", "Study");
    let study = village.read(|db| db.study(GATE.server, person("ann").id, StudyId(1))).unwrap();
    let line = study.subject.state().history();
    assert_eq!((line.len(), line.winner()), (7, Some(Seat::First)));
}

#[test]
fn a_placing_puzzle_is_solved_stone_by_stone_and_has_a_place_of_its_own() {
    let mut village = Village::new();
    village.say("ann", "/puzzle");
    village.press("ann", "Other puzzles");
    let mut said = vec![village.press("ann", "Bai Fang chains · Medium")];
    let puzzle = Progress::from(open(&village)).id.puzzle().unwrap();
    let best = best_placements(&puzzle.position.view());
    let wrong = puzzle.position.view().legal_moves().into_iter().find(|mv| !best.contains(mv));
    let moves = puzzles::solution(puzzle).iter().map(Move::to_string).collect::<Vec<_>>();
    said.push(village.press("ann", &wrong.unwrap().to_string()));
    said.push(village.press("ann", &moves[0]));
    said.push(village.say("ann", &format!("/move move:{}", moves[1..].join(" "))));
    village.press("ann", "Next puzzle");
    said.push(village.press("ann", "❓"));
    assert_snapshot!(said.join("\n\n"));
    assert_says!(village.press("ann", "Study"), "Bai Fang");
    assert_eq!(village.read(|db| db.best_solvers(GATE.server, None, 5)), [("ann".to_owned(), 1)]);

    let mut number = |options: &str| {
        village.say("ann", &format!("/puzzle {options}"));
        open(&village).number
    };
    let options = ["game:baifang", "goal:win", "goal:placing", "grade:medium"];
    assert_eq!(options.map(&mut number), [162, 0, 120, 162]);
    let said = village.say("ann", "/puzzle game:jungle goal:placing");
    assert_refused(said, PuzzleRefusal::NoneForThisGame(Goal::Place));
}
