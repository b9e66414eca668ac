//! A parser cursor over a message's lexemes. A method that matches nothing consumes nothing.

use super::heading::{Direction, Heading};
use super::lexemes::{Lexeme, TypedSquare};
use super::vocabulary::{Verb, Word};
use crate::rules::Species;

#[derive(Clone, Copy)]
pub struct Cursor<'a>(pub &'a [Lexeme]);

impl Cursor<'_> {
    pub fn peek(&self) -> Option<Lexeme> {
        self.0.first().copied()
    }

    /// Runs `read`, and advances the cursor only if it succeeds.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    fn lexeme<T>(&mut self, read: impl FnOnce(Lexeme) -> Option<T>) -> Option<T> {
        let (&first, rest) = self.0.split_first()?;
        read(first).inspect(|_| self.0 = rest)
    }

    pub fn word<T>(&mut self, read: impl FnOnce(Word) -> Option<T>) -> Option<T> {
        self.lexeme(|lexeme| if let Lexeme::Word(word) = lexeme { read(word) } else { None })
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

    /// Skips a verb such as "go" or "move", which adds no information.
    pub fn skip_plain_verb(&mut self) -> bool {
        self.one_of(&[Word::Verb(Verb::Play), Word::Verb(Verb::Step), Word::Goes]).is_some()
    }

    pub fn animal(&mut self) -> Option<Species> {
        let animal = self.word(Word::animal)?;
        // Autocomplete names the animal twice: "🐘 Elephant".
        self.word(|word| word.animal().filter(|&again| again == animal));
        Some(animal)
    }

    pub fn square(&mut self) -> Option<TypedSquare> {
        self.lexeme(|lexeme| match lexeme {
            Lexeme::Square { square, .. } => Some(square),
            Lexeme::Word(_) | Lexeme::Digit(_) => None,
        })
    }

    /// Reads "to" followed by a square.
    pub fn destination(&mut self) -> Option<TypedSquare> {
        self.attempt(|it| it.one_of(&[Word::To, Word::RightArrow]).and_then(|_| it.square()))
    }

    /// Reads a direction and any distance: "up", "up 2", "two squares up", "向前移动一格".
    pub fn heading(&mut self) -> Option<Heading> {
        self.attempt(|it| {
            let before = it.distance();
            let is_arrow = it.skip(Word::RightArrow);
            let direction = if is_arrow { Direction::Right } else { it.word(Word::direction)? };
            // "c3→4" is a typo for "c3→c4", and does not mean four squares to the right.
            if is_arrow && matches!(it.peek(), Some(Lexeme::Digit(_))) {
                return None;
            }
            let distance = before.or_else(|| it.attempt(Self::distance_after_verb));
            it.attempt(|it| (it.skip_plain_verb() && it.peek().is_none()).then_some(()));
            Some(Heading { direction, distance })
        })
    }

    /// Skips "one step" or "一格".
    pub fn skip_one_step(&mut self) -> bool {
        matches!(self.0, [_, Lexeme::Word(Word::Unit | Word::Steps), ..])
            && self.attempt(|it| it.distance().filter(|&count| count == 1)).is_some()
    }

    fn distance_after_verb(&mut self) -> Option<u8> {
        self.word(|word| word.verb().filter(|verb| matches!(verb, Verb::Play | Verb::Step)));
        self.distance()
    }

    fn distance(&mut self) -> Option<u8> {
        let count = self.lexeme(|lexeme| match lexeme {
            Lexeme::Word(Word::Count(count)) | Lexeme::Digit(count) => Some(count),
            Lexeme::Word(_) | Lexeme::Square { .. } => None,
        })?;
        self.one_of(&[Word::Unit, Word::Steps]);
        Some(count)
    }
}
