//! The reason for a hint or a mistake, in words. A "deed" completes "This lets Red …".

use crate::computer::reason::{Capture, Claim, FlipOdds, Pace, Reason, Role, Shapes, Win};
use crate::narrator::{animal_name, formation_name, shape_names, side_name};
use crate::rules::{Animal, Cause, Game, Move, Shape, Square};
use crate::words::{Language, list, say};

/// The most shapes, or points that score, that one sentence names.
const MAX_NAMED: usize = 3;

struct Wording<'a> {
    l: Language,
    game: Game,
    reason: &'a Reason,
}

pub fn in_words(l: Language, game: Game, reason: &Reason) -> String {
    let words = Wording { l, game, reason };
    let (deed, notes) = match &reason.claim {
        Claim::Win(win) => words.win(win),
        Claim::Draw => (say!(l, "deed-draw"), Vec::new()),
        Claim::Capture(capture) => words.capture(capture),
        Claim::Shapes(shapes) => words.shapes(shapes),
        Claim::Prospects { at, shapes } => {
            let named = shapes.iter().take(MAX_NAMED).map(|&shape| words.shape_with_points(shape));
            let (count, shapes) = (shapes.len(), list::all(l, named));
            let deed = say!(l, "deed-prospects", at = at.to_string(), count = count);
            let key = if count > MAX_NAMED { "note-some-prospects" } else { "note-prospects" };
            (deed, vec![say!(l, key, shapes = shapes)])
        }
        Claim::Invasion(invasion) => {
            let deed = say!(
                l,
                "deed-invasion",
                animal = words.animal(invasion.animal),
                at = invasion.at.to_string(),
                steps = invasion.steps_to_den,
                turn = words.turn(invasion.turn),
            );
            (deed, Vec::new())
        }
        Claim::FlipOdds(odds) => words.flip_odds(odds),
    };
    let key = match reason.role {
        Role::Allows => "why-allows",
        Role::Misses => "why-misses",
        Role::Achieves => "hint-achieves",
        Role::Prevents => "hint-prevents",
        Role::Threatens => "hint-threatens",
        Role::Delays => "hint-delays",
    };
    list::sentences(l, [say!(l, key, side = words.side(), deed = deed)].into_iter().chain(notes))
}

impl Wording<'_> {
    fn animal(&self, animal: Animal) -> String {
        animal_name(self.l, self.game, animal)
    }

    fn side(&self) -> String {
        side_name(self.l, self.game, self.reason.side)
    }

    /// A threat is counted from after the move that makes it.
    fn turn(&self, turn: usize) -> usize {
        turn - usize::from(self.reason.role == Role::Threatens && turn > 1)
    }

    fn win(&self, win: &Win) -> (String, Vec<String>) {
        let l = self.l;
        let how = match (win.cause, win.animal, win.formation) {
            (_, Some(animal), _) => say!(l, "by-den", animal = self.animal(animal)),
            (_, _, Some(kind)) => say!(l, "by-formation", formation = formation_name(l, kind)),
            (Cause::TooFewStones, ..) => say!(l, "by-too-few"),
            (Cause::Smothered, ..) => say!(l, "by-smothered"),
            (Cause::NoPieces, ..) => say!(l, "by-no-pieces"),
            (Cause::FourthTime, ..) => say!(l, "by-fourth-time"),
            _ => say!(l, "by-no-move"),
        };
        let deed = match win.pace {
            Pace::AtOnce => say!(l, "deed-win", how = how),
            Pace::Forced(turns) => {
                say!(l, "deed-forced-win", how = how, turns = self.turn(turns.into()))
            }
            Pace::ForcedSometime => say!(l, "deed-slow-win", how = how),
            Pace::Expected => say!(l, "deed-expected-win", how = how),
        };
        let trap = win.open_trap.map(|trap| say!(l, "note-open-trap", at = trap.to_string()));
        (deed, trap.into_iter().collect())
    }

    fn capture(&self, capture: &Capture) -> (String, Vec<String>) {
        let l = self.l;
        let deed = say!(
            l,
            if capture.is_trade { "deed-trade" } else { "deed-capture" },
            taker = self.animal(capture.taker),
            from = capture.from.to_string(),
            victim = self.animal(capture.victim),
            at = capture.at.to_string(),
            turn = self.turn(capture.turn),
        );
        let all = |animals: &[Animal]| {
            list::all(l, animals.iter().map(|&it| say!(l, "note-animal", animal = self.animal(it))))
        };
        let (side, won, lost) = (self.side(), all(&capture.won), all(&capture.lost));
        let tally = match (capture.won.len(), capture.lost.len()) {
            (1, 0) => None,
            (_, 0) => Some(say!(l, "note-won", side = side, won = won)),
            _ => Some(say!(l, "note-exchange", side = side, won = won, lost = lost)),
        };
        let even = match self.reason.role {
            Role::Allows => Some("note-even-if-better"),
            Role::Misses => Some("note-even-as-played"),
            Role::Prevents => Some("note-even-now"),
            Role::Achieves | Role::Threatens | Role::Delays => None,
        };
        let even = even.filter(|_| capture.is_even_otherwise);
        let even = even.map(|key| say!(l, key, animal = self.animal(capture.victim)));
        let has_flip = self.reason.proof.iter().any(|mv| matches!(mv, Move::Flip(_)));
        let any_card = has_flip.then(|| say!(l, "note-any-card"));
        (deed, [tally, even, any_card].into_iter().flatten().collect())
    }

    fn shape_with_points(&self, shape: Shape) -> String {
        let points: Vec<String> = shape.squares().map(|square| square.to_string()).collect();
        let name = shape_names(self.l, &[shape]).concat();
        say!(self.l, "shape-with-points", shape = name, points = points.join(" "))
    }

    fn shapes(&self, shapes: &Shapes) -> (String, Vec<String>) {
        let l = self.l;
        let on_point = |(at, made): &(Square, Vec<Shape>)| {
            let made = match (&shapes.made[..], &made[..]) {
                ([_], &[only]) => self.shape_with_points(only),
                _ => list::all(l, shape_names(l, made)),
            };
            say!(l, "shapes-on-point", shapes = made, at = at.to_string())
        };
        let made = shapes.made.iter().take(MAX_NAMED).map(on_point);
        let made = made.reduce(|head, next| say!(l, "shapes-then", head = head, next = next));
        let deed = say!(
            l,
            "deed-shapes",
            made = made.unwrap_or_default(),
            takes = shapes.takes,
            turn = self.turn(shapes.turn),
        );
        let fork = (!shapes.fork.is_empty())
            .then(|| say!(l, "note-fork", side = self.side(), points = list::all(l, &shapes.fork)));
        (deed, fork.into_iter().collect())
    }

    fn flip_odds(&self, odds: &FlipOdds) -> (String, Vec<String>) {
        let (l, (at, animal), (chances, all)) = (self.l, odds.neighbour, odds.chance);
        let key = match (self.reason.role, odds.is_taker) {
            (Role::Allows, true) => "deed-take-flipped",
            (Role::Allows, false) => "deed-take-with-flipped",
            (_, true) => "deed-attack-flipped",
            (_, false) => "deed-attack-with-flipped",
        };
        let deed = say!(l, key, animal = self.animal(animal), at = at.to_string());
        (deed, vec![say!(l, "note-odds", chances = chances, all = all)])
    }
}
