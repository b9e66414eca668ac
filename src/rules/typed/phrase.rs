//! Groups lexemes into phrases. A phrase says where a move goes, by a square or a direction.

use super::cursor::Cursor;
use super::heading::Heading;
use super::lexemes::{Lexeme, TypedSquare};
use super::vocabulary::{Verb, Word};
use crate::rules::{Game, Species};

/// One move as typed. A bare square may instead be half of a step: see [`Phrase::step_with`].
#[derive(Clone, Copy, Debug)]
pub struct Phrase {
    pub verb: Option<Verb>,
    pub animal: Option<Species>,
    pub from: Option<TypedSquare>,
    pub target: Target,
    pub link: Link,
}

#[derive(Clone, Copy, Debug)]
pub enum Target {
    /// A square with no "to" before it, which may also be the start of a step.
    Named(TypedSquare),
    To(TypedSquare),
    Toward(Heading),
    /// A step with no direction, as in "象走一步".
    AnyStep,
}

/// How a phrase follows the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// "a3b3"
    Joined,
    /// "a3 b3"
    Spaced,
    /// "a3 then b3"
    Separate,
}

impl Phrase {
    /// Reverses what was named by direction, if the writer sees the board `flipped`.
    pub fn seen(self, flipped: bool) -> Self {
        let target = match self.target {
            Target::Named(square) => Target::Named(square.seen(flipped)),
            Target::To(square) => Target::To(square.seen(flipped)),
            Target::Toward(heading) => Target::Toward(heading.seen(flipped)),
            Target::AnyStep => Target::AnyStep,
        };
        Self { from: self.from.map(|square| square.seen(flipped)), target, ..self }
    }

    /// Joins this phrase and the next into one step, if they are just its start and end squares.
    pub fn step_with(self, next: Self) -> Option<Self> {
        let (Target::Named(from), Target::Named(to)) = (self.target, next.target) else {
            return None;
        };
        let opens =
            self.from.is_none() && matches!(self.verb, None | Some(Verb::Play | Verb::Step));
        let closes = next.from.is_none() && next.verb.is_none() && next.animal.is_none();
        (opens && closes && next.link != Link::Separate).then_some(Self {
            from: Some(from),
            target: Target::To(to),
            ..self
        })
    }
}

/// Parses all of `lexemes` as phrases. `None` if they are ordinary chat.
pub fn phrases(game: Game, lexemes: &[Lexeme]) -> Option<Vec<Phrase>> {
    let mut cursor = Cursor(lexemes);
    let mut phrases = vec![phrase(game, &mut cursor, Link::Separate)?];
    while let Some(next) = cursor.peek() {
        let mut link = match next {
            Lexeme::Square { is_joined: true, .. } => Link::Joined,
            _ => Link::Spaced,
        };
        while cursor.skip(Word::Then) {
            link = Link::Separate;
        }
        phrases.push(phrase(game, &mut cursor, link)?);
    }
    Some(phrases)
}

fn phrase(game: Game, cursor: &mut Cursor, link: Link) -> Option<Phrase> {
    let (has_stones, has_flips) = match game {
        Game::BaiFang => (true, false),
        Game::Jungle | Game::Xiangning | Game::Beasts | Game::Leapers => (false, false),
        Game::Dalian => (false, true),
    };
    let fits_game = |verb: Option<Verb>, animal: Option<Species>| {
        (animal.is_none() || !has_stones) && (verb != Some(Verb::Flip) || has_flips)
    };
    if let Some(phrase) = cursor.attempt(|it| square_then_verb(it, link)) {
        return fits_game(phrase.verb, phrase.animal).then_some(phrase);
    }
    cursor.one_of(&[Word::Object, Word::With]);
    let verb = cursor.verb();
    let article = cursor.one_of(&[Word::The, Word::My, Word::Your]);
    let animal = cursor.animal();
    let names_stone = has_stones && verb.is_some() && cursor.skip(Word::Stone);
    let article_fits = match article {
        None => true,
        Some(Word::Your) => names_stone && verb == Some(Verb::Take),
        Some(_) => names_stone || animal.is_some(),
    };
    let verb = animal.and_then(|_| cursor.verb()).or(verb);
    if !article_fits || !fits_game(verb, animal) {
        return None;
    }
    let phrase = |from, target| Some(Phrase { verb, animal, from, target, link });
    if let Some(to) = cursor.destination() {
        // Require a verb or an animal, or else "up to c5" and the quotation "> c5" would be moves.
        return phrase(None, Target::To(to)).filter(|_| verb.is_some() || animal.is_some());
    }
    if let Some(course) = animal.and_then(|_| course(cursor, verb)) {
        let square = cursor.destination().or_else(|| cursor.square());
        return phrase(None, square.map_or(course, Target::To));
    }
    let has_preposition = cursor.skip(Word::Preposition);
    let first = if has_stones && verb.is_some() { point(cursor) } else { cursor.square() }?;

    match cursor.attempt(|ahead| step_from_square(ahead, verb, has_stones)) {
        Some((second_verb, target)) => {
            Some(Phrase { verb: second_verb.or(verb), ..phrase(Some(first), target)? })
        }
        // "on c3" and "lion at b3" say where something is.
        None if has_preposition && verb.is_none() => None,
        None => phrase(None, Target::Named(first)),
    }
}

/// The rest of a step, after the square that it starts from.
fn step_from_square(
    cursor: &mut Cursor,
    first_verb: Option<Verb>,
    has_stones: bool,
) -> Option<(Option<Verb>, Target)> {
    let verb = cursor.verb();
    let is_step = match verb {
        None | Some(Verb::Play | Verb::Step) => true,
        // In Bai Fang, "c5 xd4" is two moves: a step, and then a take.
        Some(Verb::Take) => !has_stones,
        Some(Verb::Place | Verb::Flip) => false,
    };
    let target = (cursor.destination().or_else(|| verb.and_then(|_| cursor.square())))
        .map(Target::To)
        .or_else(|| course(cursor, verb.or(first_verb)))?;
    is_step.then_some((verb, target))
}

/// Reads a target that has no square: "up", or "one step" after a verb such as "move".
fn course(cursor: &mut Cursor, verb: Option<Verb>) -> Option<Target> {
    let moves = matches!(verb, Some(Verb::Play | Verb::Step));
    let heading = cursor.heading().map(Target::Toward);
    heading.or_else(|| (moves && cursor.skip_one_step()).then_some(Target::AnyStep))
}

/// Reads a square followed by its verb: "把c3吃掉", "a1翻开", "在c3落子", "在b3放猫".
fn square_then_verb(cursor: &mut Cursor, link: Link) -> Option<Phrase> {
    let is_object = cursor.one_of(&[Word::Object, Word::Preposition]) == Some(Word::Object);
    let target = Target::Named(point(cursor)?);
    let verb = cursor.verb()?;
    let animal = match verb {
        Verb::Place if !cursor.skip(Word::Stone) => cursor.animal(),
        Verb::Place | Verb::Flip => None,
        // Require 把, because "a3x" is the start of a capture such as "a3xa4".
        Verb::Take if is_object => None,
        Verb::Take | Verb::Play | Verb::Step => return None,
    };
    // In "c3放c4" the verb belongs to the next square.
    let is_whole = is_object || matches!(cursor.peek(), None | Some(Lexeme::Word(Word::Then)));
    is_whole.then_some(Phrase { verb: Some(verb), animal, from: None, target, link })
}

/// Reads "c3" or "c3的子".
fn point(cursor: &mut Cursor) -> Option<TypedSquare> {
    let at = cursor.square()?;
    cursor.attempt(|it| it.one_of(&[Word::Of]).and(it.one_of(&[Word::Stone])));
    Some(at)
}
