//! Parses a move described by its effect: "鼠吃象", "tiger jumps the river".
//!
//! It must be the whole message, because "象吃狮，狮吃虎" is someone explaining the ranks.

use super::cursor::Cursor;
use super::heading::{Direction, Heading};
use super::lexemes::{Lexeme, TypedSquare};
use super::vocabulary::{Crossing, Verb, Word};
use crate::rules::{Animal, Game, Species};

/// Has a `manner`, a `victim` or both. Without a victim it also names the piece that moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Description {
    pub animal: Option<Species>,
    /// The starting square. In "鼠g4吃象" it turns out to be the target once the position is known.
    pub from: Option<TypedSquare>,
    pub to: Option<TypedSquare>,
    pub heading: Option<Heading>,
    pub manner: Option<Manner>,
    pub victim: Option<Species>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    Leap,
    River(Crossing),
}

impl Description {
    /// `None` if the lexemes are ordinary chat.
    pub fn parse(game: Game, lexemes: &[Lexeme]) -> Option<Self> {
        let (mut cursor, mut draft) = (Cursor(lexemes), Draft::default());
        if let Some(leaper) = cursor.attempt(leaper) {
            draft.mover = Some(leaper);
            draft.manner = Some(with_river(&mut cursor, Manner::Leap));
        } else {
            if !cursor.skip(Word::With) {
                cursor.skip_plain_verb();
            }
            draft.mover = cursor.attempt(mover);
        }
        while cursor.peek().is_some() {
            draft.read_clause(&mut cursor)?;
        }
        let names_river = lexemes.contains(&Lexeme::Word(Word::River));
        draft.finish(game, names_river)
    }

    /// Reverses the direction if the writer sees the board `flipped`.
    pub fn seen(self, flipped: bool) -> Self {
        Self { heading: self.heading.map(|heading| heading.seen(flipped)), ..self }
    }
}

/// A piece as the message names it: by its animal, its square, or both.
#[derive(Clone, Copy, Default)]
struct Named {
    article: Option<Word>,
    animal: Option<Species>,
    is_letter: bool,
    follows_verb: bool,
    at: Option<TypedSquare>,
}

#[derive(Default)]
struct Draft {
    mover: Option<Named>,
    to: Option<TypedSquare>,
    heading: Option<Heading>,
    manner: Option<Manner>,
    victim: Option<Named>,
    is_trade: bool,
}

impl Draft {
    /// Clauses come in any order, and each kind only once.
    fn read_clause(&mut self, cursor: &mut Cursor) -> Option<()> {
        if cursor.skip(Word::With) {
            set_once(&mut self.mover, mover(cursor)?)
        } else if self.victim.is_some() && self.mover.is_none() {
            // "Take the dog to the river" is ordinary chat, and not a capture.
            None
        } else if let Some(manner) = cursor.attempt(manner) {
            set_once(&mut self.manner, manner)
        } else if let Some((verb, victim)) = cursor.attempt(capture) {
            self.is_trade = verb == Word::Trade;
            victim.at.map_or(Some(()), |at| set_once(&mut self.to, at))?;
            set_once(&mut self.victim, victim)
        } else if let Some(to) = cursor.destination().or_else(|| cursor.square()) {
            set_once(&mut self.to, to)
        } else if let Some(heading) = cursor.heading() {
            set_once(&mut self.heading, heading)
        } else {
            (cursor.skip_plain_verb() && cursor.peek().is_some()).then_some(())
        }
    }

    /// `None` if the sentence is more likely to be chat about animals.
    fn finish(self, game: Game, names_river: bool) -> Option<Description> {
        let (mover, victim) = (self.mover.unwrap_or_default(), self.victim.unwrap_or_default());
        let is_move = match self.manner {
            // Without a named piece, 跳河 and 上岸 could be about people.
            Some(_) if self.mover.or(self.victim).is_none() => false,
            Some(manner) => may_be_meant(game, mover, manner, names_river),
            None => self.victim.is_some(),
        };
        // "xl" is a clothing size, so a victim's letter needs a mover's letter too.
        let letters_fit = !victim.is_letter || mover.is_letter;
        let animals_fit =
            mover.animal.into_iter().chain(victim.animal).all(|it| is_known(game, it));
        (game != Game::BaiFang && is_move && letters_fit && animals_fit).then_some(Description {
            animal: mover.animal.or(victim.animal.filter(|_| self.is_trade)),
            from: mover.at,
            to: self.to,
            heading: self.heading,
            manner: self.manner,
            victim: victim.animal,
        })
    }
}

fn set_once<T>(slot: &mut Option<T>, value: T) -> Option<()> {
    slot.replace(value).is_none().then_some(())
}

fn is_in(game: Game, species: Species) -> bool {
    Animal::ALL.into_iter().any(|it| game.species(it) == species)
}

/// Whether `species` is in this game or in Animal Chess, whose names players use from habit.
fn is_known(game: Game, species: Species) -> bool {
    is_in(game, species) || is_in(Game::Jungle, species)
}

/// Whether a leap or swim may be meant as a move. "dog swims" is a move, though illegal. "The wolf
/// swims" and 飞鼠 are chat: they read as prose, and those animals cannot do it.
fn may_be_meant(game: Game, mover: Named, manner: Manner, names_river: bool) -> bool {
    let is = |species| mover.animal.is_none_or(|animal| animal == species);
    let is_able = match (game, manner) {
        (Game::Dalian, _) => return manner == Manner::Leap && !names_river && is(Species::Leopard),
        (Game::Leapers, _) => {
            manner == Manner::Leap && mover.animal.is_none_or(|it| is_in(game, it))
        }
        (_, Manner::Leap) => is(Species::Lion) || is(Species::Tiger),
        (_, Manner::River(_)) => is(Species::Rat),
    };
    is_able || (!mover.follows_verb && (names_river || mover.article.is_none()))
}

/// Reads "the rat", "rat on g3", "g3的鼠", or just "g3".
fn named(cursor: &mut Cursor) -> Option<Named> {
    let article = cursor.one_of(&[Word::The, Word::My, Word::Your]);
    let before = cursor.square();
    let has_of = before.is_some() && cursor.skip(Word::Of);
    let is_letter = matches!(cursor.peek(), Some(Lexeme::Word(Word::Letter(_))));
    let Some(animal) = cursor.animal() else {
        let is_bare = before.is_some() && article.is_none() && !has_of;
        return is_bare.then_some(Named { at: before, ..Named::default() });
    };
    let at = before.or_else(|| {
        cursor.attempt(|it| {
            it.skip(Word::Preposition);
            it.square()
        })
    });
    Some(Named { article, animal: Some(animal), is_letter, follows_verb: false, at })
}

fn mover(cursor: &mut Cursor) -> Option<Named> {
    named(cursor).filter(|it| it.article != Some(Word::Your))
}

/// Reads a leaping verb followed by its animal: "jump tiger", "飞象".
fn leaper(cursor: &mut Cursor) -> Option<Named> {
    cursor.one_of(&[Word::Leap])?;
    let named = mover(cursor).filter(|it| it.animal.is_some() && !it.is_letter)?;
    Some(Named { follows_verb: true, ..named })
}

/// Reads "takes the elephant" or "把象吃掉". Returns the verb and the victim.
fn capture(cursor: &mut Cursor) -> Option<(Word, Named)> {
    let verb = |cursor: &mut Cursor| cursor.one_of(&[Word::Verb(Verb::Take), Word::Trade]);
    let (verb, victim) = if cursor.skip(Word::Object) {
        let victim = named(cursor)?;
        (verb(cursor)?, victim)
    } else {
        (verb(cursor)?, named(cursor)?)
    };
    (victim.animal.is_some() && victim.article != Some(Word::My)).then_some((verb, victim))
}

fn manner(cursor: &mut Cursor) -> Option<Manner> {
    let plain = match cursor.one_of(&[Word::Leap, Word::Swim]) {
        Some(Word::Leap) => Manner::Leap,
        Some(_) => Manner::River(Crossing::Into),
        None => return crossing(cursor).map(Manner::River),
    };
    Some(with_river(cursor, plain))
}

/// Refines a leap or a swim by any words about the river that follow the verb.
fn with_river(cursor: &mut Cursor, plain: Manner) -> Manner {
    match cursor.attempt(crossing) {
        Some(Crossing::Over) => plain,
        Some(crossing) => Manner::River(crossing),
        // 跳河 is a leap for the tiger, and a dive for the rat.
        None if plain == Manner::Leap && cursor.attempt(river).is_some() => {
            Manner::River(Crossing::Over)
        }
        None => {
            cursor.skip(Word::Crossing(Crossing::Over));
            plain
        }
    }
}

/// Reads "over the river", "下水" or "ashore".
fn crossing(cursor: &mut Cursor) -> Option<Crossing> {
    match cursor.word(Some)? {
        Word::Ashore => Some(Crossing::OutOf),
        Word::Crossing(crossing) => river(cursor).map(|()| crossing),
        Word::To => river(cursor).map(|()| Crossing::Into),
        // 下河 and 进河 mean entering the river, but "down the river" does not.
        Word::Direction(Direction::Down | Direction::Forward) => {
            cursor.skip(Word::River).then_some(Crossing::Into)
        }
        _ => None,
    }
}

fn river(cursor: &mut Cursor) -> Option<()> {
    cursor.skip(Word::Of);
    cursor.skip(Word::The);
    cursor.skip(Word::River).then_some(())
}
