//! Groups tokens into phrases. This decides whether a message is moves or talk, with no position.

use super::tokens::{Token, TypedSquare};
use super::vocabulary::{Direction, Verb, Word};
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
    /// A square with no "to" before it: it may be where a step starts.
    Named(TypedSquare),
    To(TypedSquare),
    Toward(Direction),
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
    /// As it is meant by someone whose picture may be turned round.
    pub fn seen(self, flipped: bool) -> Self {
        match self.target {
            Target::Toward(direction) if flipped => {
                Self { target: Target::Toward(direction.flipped()), ..self }
            }
            _ => self,
        }
    }

    /// The step that this and the next phrase make, if they are just its two points.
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

/// The phrases that take up all of `tokens`, or `None` if they are talk.
pub fn phrases(game: Game, tokens: &[Token]) -> Option<Vec<Phrase>> {
    let mut parser = Parser { game, rest: tokens };
    let mut phrases = vec![parser.phrase(Link::Separate)?];
    while let [next, ..] = parser.rest {
        let mut link = match next {
            Token::Square { is_joined: true, .. } => Link::Joined,
            _ => Link::Spaced,
        };
        while parser.skip(Word::Then) {
            link = Link::Separate;
        }
        phrases.push(parser.phrase(link)?);
    }
    Some(phrases)
}

#[derive(Clone, Copy)]
struct Parser<'a> {
    game: Game,
    rest: &'a [Token],
}

impl Parser<'_> {
    fn phrase(&mut self, link: Link) -> Option<Phrase> {
        let verb = self.verb();
        let has_article = self.skip(Word::Article);
        let animal = self.word(|word| if let Word::Animal(a) = word { Some(a) } else { None });
        if has_article && animal.is_none() {
            return None;
        }
        if let Some(animal) = animal {
            // A suggestion names it twice: "🐘 Elephant".
            self.skip(Word::Animal(animal));
        }
        let verb = animal.and_then(|_| self.verb()).or(verb);
        let (has_stones, has_flips) = match self.game {
            Game::BaiFang => (true, false),
            Game::Jungle | Game::Xiangning | Game::Beasts | Game::Leapers => (false, false),
            Game::Dalian => (false, true),
        };
        if (has_stones && animal.is_some()) || (verb == Some(Verb::Flip) && !has_flips) {
            return None;
        }
        let phrase = |from, target| Some(Phrase { verb, animal, from, target, link });
        if let Some(to) = self.destination() {
            // "to c5" alone would make "up to c5" a move, and "> c5" is a quotation.
            return phrase(None, Target::To(to)).filter(|_| verb.is_some() || animal.is_some());
        }
        if let Some(direction) = animal.and_then(|_| self.direction()) {
            let square = self.destination().or_else(|| self.square());
            return phrase(None, square.map_or(Target::Toward(direction), Target::To));
        }
        let has_preposition = self.skip(Word::Preposition);
        let first = self.square()?;

        let mut ahead = *self;
        let second_verb = ahead.verb();
        let is_step = match second_verb {
            None | Some(Verb::Play | Verb::Step) => true,
            // With stones, "c5 xd4" is a step and then a take.
            Some(Verb::Take) => !has_stones,
            Some(Verb::Place | Verb::Flip) => false,
        };
        let target = (ahead.destination().or_else(|| second_verb.and_then(|_| ahead.square())))
            .map(Target::To)
            .or_else(|| ahead.direction().map(Target::Toward));
        match target.filter(|_| is_step) {
            Some(target) => {
                *self = ahead;
                Some(Phrase { verb: second_verb.or(verb), ..phrase(Some(first), target)? })
            }
            // "on c3" and "lion at b3" say where something is.
            None if has_preposition && verb.is_none() => None,
            None => phrase(None, Target::Named(first)),
        }
    }

    fn word<T>(&mut self, read: impl FnOnce(Word) -> Option<T>) -> Option<T> {
        let [Token::Word(word), rest @ ..] = self.rest else { return None };
        read(*word).inspect(|_| self.rest = rest)
    }

    fn skip(&mut self, wanted: Word) -> bool {
        self.word(|word| (word == wanted).then_some(())).is_some()
    }

    fn verb(&mut self) -> Option<Verb> {
        self.word(|word| if let Word::Verb(verb) = word { Some(verb) } else { None })
    }

    fn direction(&mut self) -> Option<Direction> {
        let direction = self.word(|word| match word {
            Word::Direction(direction) => Some(direction),
            Word::RightArrow => Some(Direction::Right),
            _ => None,
        })?;
        self.skip(Word::OneSquare);
        Some(direction)
    }

    fn square(&mut self) -> Option<TypedSquare> {
        let [Token::Square { square, .. }, rest @ ..] = self.rest else { return None };
        self.rest = rest;
        Some(*square)
    }

    /// "to" and a square.
    fn destination(&mut self) -> Option<TypedSquare> {
        let [Token::Word(Word::To | Word::RightArrow), Token::Square { square, .. }, rest @ ..] =
            self.rest
        else {
            return None;
        };
        self.rest = rest;
        Some(*square)
    }
}
