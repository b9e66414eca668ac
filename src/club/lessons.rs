//! The lessons of `assets/lessons`: a few positions for each game, and one move to find in each.
//!
//! A row of a lesson has five columns:
//!
//! | column | holds |
//! |---|---|
//! | `words` | names its messages in `lessons.ftl`: `lesson-<words>` and `lesson-<words>-done` |
//! | `position` | position text, or `next` for where the row above ended |
//! | `answer` | a move, `any`, or `not` and a move |
//! | `reply` | the other side's scripted move, or `-` |
//! | `marks` | squares to mark in the picture, or `-` |

use std::sync::LazyLock;

use crate::rules::{Game, GameState, Illegal, Move, Position, Square, Variant};

/// One position of a lesson, with the move to find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// Its messages are `lesson-<key>` and `lesson-<key>-done`.
    pub key: &'static str,
    pub position: Position,
    pub answer: Answer,
    reply: Option<Move>,
    pub marks: Vec<Square>,
    /// Its number, from 1, in a run of steps that each continue the position before.
    pub number: usize,
}

/// Which legal moves a step accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Only(Move),
    Any,
    AnyBut(Move),
}

/// Why a move does not solve a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    Illegal(Illegal),
    /// A legal move that the step does not ask for.
    WrongMove,
}

impl Step {
    /// The step's position after a right move and any scripted reply.
    pub fn judge(&self, tried: Move) -> Result<GameState, Miss> {
        self.position.view().check(tried).map_err(Miss::Illegal)?;
        let is_right = match self.answer {
            Answer::Only(wanted) => tried == wanted,
            Answer::Any => true,
            Answer::AnyBut(unwanted) => tried != unwanted,
        };
        if !is_right {
            return Err(Miss::WrongMove);
        }
        let mut state = GameState::new(self.position);
        for mv in [tried].into_iter().chain(self.reply) {
            state.push(mv).map_err(Miss::Illegal)?;
        }
        Ok(state)
    }

    /// The piece that has to move, if the picture marks it.
    pub fn marked_piece(&self) -> Option<Square> {
        let Answer::Only(mv) = self.answer else { return None };
        mv.origin().filter(|from| self.marks.contains(from))
    }

    /// A move that the step accepts.
    pub fn solution(&self) -> Option<Move> {
        self.position.view().legal_moves().into_iter().find(|&mv| self.judge(mv).is_ok())
    }
}

/// A game's lesson.
pub fn of(game: Game) -> &'static [Step] {
    static LESSONS: LazyLock<[Vec<Step>; Game::ALL.len()]> = LazyLock::new(|| Game::ALL.map(read));
    &LESSONS[game as usize]
}

fn rows(game: Game) -> impl Iterator<Item = &'static str> {
    let table = match game {
        Game::BaiFang => include_str!("../../assets/lessons/baifang.tsv"),
        Game::Jungle => include_str!("../../assets/lessons/jungle.tsv"),
        Game::Xiangning => include_str!("../../assets/lessons/xiangning.tsv"),
        Game::Beasts => include_str!("../../assets/lessons/beasts.tsv"),
        Game::Leapers => include_str!("../../assets/lessons/leapers.tsv"),
        Game::Dalian => include_str!("../../assets/lessons/dalian.tsv"),
    };
    table.lines().skip(1)
}

/// A faulty row is skipped. A test checks that there is none.
fn read(game: Game) -> Vec<Step> {
    let mut steps = Vec::new();
    for row in rows(game) {
        steps.extend(read_row(game, row, steps.last()));
    }
    steps
}

fn read_row(game: Game, row: &'static str, above: Option<&Step>) -> Option<Step> {
    let [key, position, answer, reply, marks] = *row.split('\t').collect::<Vec<_>>() else {
        return None;
    };
    let parse = |text| game.parse_move(text).ok();
    let (position, number) = match (position, above) {
        ("next", Some(above @ Step { answer: Answer::Only(mv), .. })) => {
            (*above.judge(*mv).ok()?.position(), above.number + 1)
        }
        (text, _) => (Position::parse(Variant::new(game), text).ok()?, 1),
    };
    let answer = match answer.strip_prefix("not ") {
        Some(unwanted) => Answer::AnyBut(parse(unwanted)?),
        None if answer == "any" => Answer::Any,
        None => Answer::Only(parse(answer)?),
    };
    let reply = if reply == "-" { None } else { Some(parse(reply)?) };
    let marks = marks.split(' ').filter(|&mark| mark != "-").map(|mark| mark.parse().ok());
    Some(Step { key, position, answer, reply, marks: marks.collect::<Option<_>>()?, number })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Cause, Phase, ShapeKind, Side};

    fn solved(step: &Step) -> GameState {
        step.judge(step.solution().expect(step.key)).unwrap()
    }

    fn step(game: Game, key: &str) -> &'static Step {
        of(game).iter().find(|step| step.key == key).unwrap()
    }

    #[test]
    fn every_row_is_a_step_that_the_rules_let_one_solve() {
        for game in Game::ALL {
            assert_eq!(of(game).len(), rows(game).count(), "{game:?}");
            for step in of(game) {
                let view = step.position.view();
                assert_ne!(view.to_move(), Some(Side::Black), "{}", step.key);
                assert!(step.marks.iter().all(|&mark| view.squares().any(|at| at == mark)));
                assert_eq!(solved(step).history().len(), 1 + step.reply.iter().len());
                for mv in view.legal_moves() {
                    assert!(!matches!(step.judge(mv), Err(Miss::Illegal(_))), "{}", step.key);
                }
            }
        }
    }

    /// A learner who is told to capture or score must not be refused for another way to do it.
    #[test]
    fn a_step_that_takes_or_scores_has_no_second_way_to() {
        let gains = |step: &Step, mv| {
            let mut state = GameState::new(step.position);
            state.push(mv).unwrap();
            let played = &state.history().played()[0];
            (played.taken.is_some(), played.shapes.len())
        };
        for step in Game::ALL.into_iter().flat_map(of).filter(|step| step.number == 1) {
            let Answer::Only(wanted) = step.answer else { continue };
            let moves = step.position.view().legal_moves().into_iter();
            let alike = moves.filter(|&mv| gains(step, mv) == gains(step, wanted)).count();
            assert!(gains(step, wanted) == (false, 0) || alike == 1, "{}", step.key);
        }
    }

    #[test]
    fn the_steps_that_promise_an_ending_reach_it() {
        for (game, words, winner, cause) in [
            (Game::BaiFang, "smother", Side::Black, Cause::Smothered),
            (Game::Jungle, "den", Side::White, Cause::Den),
            (Game::Beasts, "den", Side::White, Cause::Den),
            (Game::Xiangning, "march-den", Side::White, Cause::Den),
            (Game::Leapers, "row", Side::White, Cause::Formation),
            (Game::Leapers, "traps", Side::White, Cause::Formation),
            (Game::Dalian, "last-card", Side::White, Cause::NoPieces),
        ] {
            let outcome = solved(step(game, words)).history().outcome().unwrap();
            assert_eq!((outcome.winner, outcome.cause), (Some(winner), cause), "{words}");
        }
    }

    #[test]
    fn bai_fang_teaches_each_shape_and_phase() {
        use ShapeKind::*;
        let lesson = of(Game::BaiFang);
        let states: Vec<GameState> = lesson.iter().map(solved).collect();
        let shapes = states.iter().flat_map(|state| &state.history().played()[0].shapes);
        let kinds: Vec<_> = shapes.map(|shape| shape.kind()).collect();
        let chain = [Square, FourDiagonal, Square];
        assert_eq!(
            kinds,
            [
                &[Square, Square, Square, Line, ThreeDiagonal, FourDiagonal, FiveDiagonal][..],
                &chain[..],
                &[Square]
            ]
            .concat()
        );
        for phase in [Phase::Place, Phase::Lift, Phase::Step, Phase::Take] {
            assert!(lesson.iter().any(|step| step.position.view().phase() == Some((phase, 1))));
        }
    }

    #[test]
    fn xiangning_plays_the_whole_beginners_line() {
        let march = of(Game::Xiangning).iter().filter(|step| step.key.starts_with("march"));
        let moves = march.flat_map(|step| solved(step).moves().collect::<Vec<_>>());
        let line = include_str!("../../tests/cases/xiangning-lesson.txt");
        assert!(moves.map(|mv| mv.to_string()).eq(line.split_whitespace()));
        assert_eq!(step(Game::Xiangning, "march-trap").number, 17);
    }

    #[test]
    fn a_wrong_move_is_told_from_an_illegal_one() {
        let judge = |mv| step(Game::BaiFang, "spare").judge(Game::BaiFang.parse_move(mv).unwrap());
        assert_eq!(judge("e5d5"), Err(Miss::WrongMove));
        assert_eq!(judge("e5d4"), Err(Miss::Illegal(Illegal::Diagonal)));
        assert_eq!(judge("e5e4").unwrap().history().outcome(), None);
    }
}
