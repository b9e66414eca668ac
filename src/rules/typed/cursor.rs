//! Takes words and squares off the front of a message's tokens. A method that finds nothing takes
//! nothing.

use super::heading::{Direction, Heading};
use super::tokens::{Token, TypedSquare};
use super::vocabulary::{Verb, Word};
use crate::rules::Species;

#[derive(Clone, Copy)]
pub struct Cursor<'a>(pub &'a [Token]);

impl Cursor<'_> {
    pub fn peek(&self) -> Option<Token> {
        self.0.first().copied()
    }

    /// Keeps what `read` has taken only if it succeeds.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    fn token<T>(&mut self, read: impl FnOnce(Token) -> Option<T>) -> Option<T> {
        let (&first, rest) = self.0.split_first()?;
        read(first).inspect(|_| self.0 = rest)
    }

    pub fn word<T>(&mut self, read: impl FnOnce(Word) -> Option<T>) -> Option<T> {
        self.token(|token| if let Token::Word(word) = token { read(word) } else { None })
    }

    pub fn one_of(&mut self, wanted: &[Word]) -> Option<Word> {
        self.word(|word| wanted.contains(&word).then_some(word))
    }

    pub fn skip(&mut self, wanted: Word) -> bool {
        self.one_of(&[wanted]).is_some()
    }

    pub fn verb(&mut self) -> Option<Verb> {
        self.word(Word::verb)
    }

    /// "go" or "move", which say nothing more.
    pub fn skip_plain_verb(&mut self) -> bool {
        self.one_of(&[Word::Verb(Verb::Play), Word::Verb(Verb::Step), Word::Goes]).is_some()
    }

    pub fn animal(&mut self) -> Option<Species> {
        let animal = self.word(Word::animal)?;
        // A suggestion names it twice: "🐘 Elephant".
        self.word(|word| word.animal().filter(|&again| again == animal));
        Some(animal)
    }

    pub fn square(&mut self) -> Option<TypedSquare> {
        self.token(|token| match token {
            Token::Square { square, .. } => Some(square),
            Token::Word(_) | Token::Digit(_) => None,
        })
    }

    /// "to" and a square.
    pub fn destination(&mut self) -> Option<TypedSquare> {
        self.attempt(|it| it.one_of(&[Word::To, Word::RightArrow]).and_then(|_| it.square()))
    }

    /// "up", "up 2", "two squares up", "向前移动一格".
    pub fn heading(&mut self) -> Option<Heading> {
        self.attempt(|it| {
            let before = it.distance();
            let is_arrow = it.skip(Word::RightArrow);
            let direction = if is_arrow { Direction::Right } else { it.word(Word::direction)? };
            // "c3→4" is a slip for "c3→c4".
            if is_arrow && matches!(it.peek(), Some(Token::Digit(_))) {
                return None;
            }
            let distance = before.or_else(|| it.attempt(Self::distance_after_verb));
            it.attempt(|it| (it.skip_plain_verb() && it.peek().is_none()).then_some(()));
            Some(Heading { direction, distance })
        })
    }

    /// "one step", "一格".
    pub fn skip_one_step(&mut self) -> bool {
        matches!(self.0, [_, Token::Word(Word::Unit | Word::Steps), ..])
            && self.attempt(|it| it.distance().filter(|&count| count == 1)).is_some()
    }

    fn distance_after_verb(&mut self) -> Option<u8> {
        self.word(|word| word.verb().filter(|verb| matches!(verb, Verb::Play | Verb::Step)));
        self.distance()
    }

    fn distance(&mut self) -> Option<u8> {
        let count = self.token(|token| match token {
            Token::Word(Word::Count(count)) | Token::Digit(count) => Some(count),
            Token::Word(_) | Token::Square { .. } => None,
        })?;
        self.one_of(&[Word::Unit, Word::Steps]);
        Some(count)
    }
}
