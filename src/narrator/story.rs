//! A game told to someone who has not followed it: who leads, why, and where it turned.

use super::last_turn::last_turn;

use super::names::piece_name;
use super::rules_page::with_rules;
use crate::commentary::Watched;
use crate::commentary::story::{self, Course, Story, SwingKind, Turn};
use crate::computer::Lead;
use crate::rules::{AnyBoard, BySeat, History, Move, Seat};
use crate::words::{Language, list, say};

/// What the rope shows. `advantage` is the first seat's.
pub fn rope(l: Language, advantage: f32, names: &BySeat<String>) -> String {
    let (ahead, lead) = Lead::of(advantage);
    let key = match lead {
        Lead::Even => "rope-even",
        Lead::Slight => "rope-slight",
        Lead::Clear => "rope-clear",
        Lead::Winning => "rope-winning",
    };
    say!(l, key, name = names[ahead].as_str())
}

/// How a finished game went, and the move on which it turned. Empty if it was not read.
pub fn whole_game(l: Language, game: Watched, names: &BySeat<String>) -> String {
    let Some(Story { course, turn }) = Story::of(game) else { return String::new() };
    let (key, seat, after) = match course {
        Course::NeverBehind(seat) => ("story-never-behind", seat, 0),
        Course::FromBehind(seat, 0) => ("story-from-bad-start", seat, 0),
        Course::FromBehind(seat, after) => ("story-from-behind", seat, after),
        Course::LeadSlipped(seat, after) => ("story-lead-slipped", seat, after),
        Course::Unfinished(seat) => ("story-unfinished", seat, 0),
        Course::Open => ("story-open", Seat::First, 0),
    };
    let (name, other) = (names[seat].as_str(), names[!seat].as_str());
    let second = match turn {
        Some(turn) => turning_move(l, game, turn, names),
        None => say!(l, "story-no-turn"),
    };
    list::sentences(l, [say!(l, key, name = name, other = other, move = after), second])
}

fn turning_move(l: Language, game: Watched, turn: Turn, names: &BySeat<String>) -> String {
    let (history, Turn { towards, index, gain }) = (game.history, turn);
    let gainer = names[towards].as_str();
    let why = match gain.map(|at| (at, &history.played()[at])) {
        Some((at, gain)) if gain.piece.animal().is_some() => {
            let victim = piece_name(l, history.game(), gain.taken.map(|(_, piece)| piece));
            let key = if at == index { "story-taking" } else { "story-then-took" };
            say!(l, key, name = gainer, victim = victim)
        }
        Some((at, _)) => {
            let turn = &history.played()[at..game.turn_end(at)];
            match turn.iter().map(|it| it.shapes.len()).sum::<usize>() {
                0 => say!(l, "story-then-took-stone", name = gainer),
                shapes => say!(l, "story-then-scored", name = gainer, count = shapes),
            }
        }
        None if history.played()[index].seat == towards => say!(l, "story-gained"),
        None => say!(l, "story-let-in", name = gainer),
    };
    let what = deed(l, history, index, names);
    say!(l, "story-turn", move = index + 1, what = what, why = why)
}

/// Who did what at one move, as part of a sentence.
fn deed(l: Language, history: &History, index: usize, names: &BySeat<String>) -> String {
    let (played, view) = (&history.played()[index], history.view_at(index));
    let key = match played.mv {
        Move::Place(_) => "story-placed",
        Move::Remove(_) => "story-removed",
        Move::Step { .. } if played.piece.animal().is_none() => "story-stepped",
        Move::Step { .. } => "story-moved",
        Move::Flip(_) => "story-flipped",
        Move::Drop { .. } => "story-dropped",
        Move::Pass => "story-passed",
    };
    let at = played.mv.target().map(|at| at.to_string()).unwrap_or_default();
    let animal = piece_name(l, view.game(), Some(played.piece));
    say!(l, key, name = names[played.seat].as_str(), animal = animal, at = at)
}

/// Three sentences: how the game is won, who leads and why, and the last moment that mattered.
/// `is_sealed` is whether the table keeps its readings until the end.
pub fn so_far(l: Language, game: Watched, is_sealed: bool, names: &BySeat<String>) -> [String; 3] {
    let goal = match game.history.view().board() {
        AnyBoard::BaiFang(_) => with_rules(l, "so-far-goal-stones", game.history.variant()),
        AnyBoard::River(_) => say!(l, "so-far-goal-den"),
        AnyBoard::Leapers(_) => say!(l, "so-far-goal-formation"),
        AnyBoard::Dalian(_) => say!(l, "so-far-goal-cards"),
    };
    let none = if is_sealed { "so-far-sealed" } else { "so-far-too-early" };
    [goal, leader(l, game, names).unwrap_or_else(|| say!(l, none)), last_moment(l, game, names)]
}

fn leader(l: Language, game: Watched, names: &BySeat<String>) -> Option<String> {
    let (after, advantage) = game.course().next_back()?;
    let (ahead, lead) = Lead::of(advantage);
    let (history, view) = (game.history, game.history.view_at(after));
    let pieces = |seat| match view.board() {
        AnyBoard::Dalian(_) => history.played()[..after]
            .iter()
            .filter(|it| it.seat == seat && it.taken.is_some())
            .count(),
        _ => view.count(game.side(seat)) as usize,
    };
    let (count, theirs) = (pieces(ahead), pieces(!ahead));
    let why = match (view.board(), count > theirs) {
        // One more stone may only mean having had one more turn.
        (AnyBoard::BaiFang(_), _) if count > theirs + 1 => "so-far-more-stones",
        (AnyBoard::BaiFang(_), _) => "so-far-better-stones",
        (AnyBoard::River(_) | AnyBoard::Leapers(_), true) => "so-far-more-animals",
        (AnyBoard::Leapers(_), false) => "so-far-better-placed",
        (AnyBoard::Dalian(_), true) => "so-far-more-cards",
        (AnyBoard::River(_) | AnyBoard::Dalian(_), false) => "so-far-better-animals",
    };
    let key = match lead {
        Lead::Even => "so-far-even",
        Lead::Slight => "so-far-slight",
        Lead::Clear => "so-far-clear",
        Lead::Winning => "so-far-winning",
    };
    let why = say!(l, why, count = count, theirs = theirs);
    let when = say!(l, "so-far-when", move = after);
    Some(say!(l, key, when = when, name = names[ahead].as_str(), why = why))
}

fn last_moment(l: Language, game: Watched, names: &BySeat<String>) -> String {
    let history = game.history;
    let gain = history.played().iter().rposition(story::gains);
    match (story::swings(game).pop().filter(|swing| Some(swing.index) > gain), gain) {
        (Some(swing), _) => {
            let key = match swing.kind {
                SwingKind::Thrown | SwingKind::Reprieve => "so-far-reprieve",
                SwingKind::LeadChanges | SwingKind::TakesLead => "so-far-went-ahead",
                SwingKind::Decisive => "so-far-decisive",
            };
            let (what, name) =
                (deed(l, history, swing.cause, names), names[swing.towards].as_str());
            say!(l, key, move = swing.cause + 1, what = what, name = name)
        }
        (None, Some(index)) => {
            let name = &names[history.played()[index].seat];
            let what = last_turn(l, &history.prefix(game.turn_end(index)), name);
            say!(l, "so-far-gain", move = index + 1, what = what)
        }
        (None, None) => say!(l, "so-far-nothing"),
    }
}
