//! A move told by what it does: "鼠吃象", "tiger jumps the river".
//!
//! It must be the whole message, since two in a row recite the ranks: "象吃狮，狮吃虎".

use super::cursor::Cursor;
use super::heading::{Direction, Heading};
use super::tokens::{Token, TypedSquare};
use super::vocabulary::{Crossing, Verb, Word};
use crate::rules::{Animal, Game, Species};

/// It has a `manner` or a `victim`. With a manner alone, it also says what moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Description {
    pub animal: Option<Species>,
    /// In "鼠g4吃象" this is where the move ends, which only a position can show.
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
    /// `None` for talk.
    pub fn parse(game: Game, tokens: &[Token]) -> Option<Self> {
        let (mut cursor, mut draft) = (Cursor(tokens), Draft::default());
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
        let names_river = tokens.contains(&Token::Word(Word::River));
        draft.finish(game, names_river)
    }

    /// As it is meant by someone whose picture may be turned round.
    pub fn seen(self, flipped: bool) -> Self {
        Self { heading: self.heading.map(|heading| heading.seen(flipped)), ..self }
    }
}

/// A piece as it is named: by its animal, its square, or both.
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
            // "Take the dog to the river" is an errand.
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

    /// `None` for what is likelier to be talk about animals.
    fn finish(self, game: Game, names_river: bool) -> Option<Description> {
        let (mover, victim) = (self.mover.unwrap_or_default(), self.victim.unwrap_or_default());
        let is_move = match self.manner {
            // 跳河 and 上岸 are said of people too.
            Some(_) if self.mover.or(self.victim).is_none() => false,
            Some(manner) => may_be_meant(game, mover, manner, names_river),
            None => self.victim.is_some(),
        };
        // "xl" is a size.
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

/// An animal of this game, or the usual one in its place, which a player may name from habit.
fn is_known(game: Game, species: Species) -> bool {
    is_in(game, species) || is_in(Game::Jungle, species)
}

/// "dog swims" is a move, and is refused. "The wolf swims" and 飞鼠 are talk, since they cannot.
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

/// "the rat", "rat on g3", "g3的鼠", or just "g3".
fn named(cursor: &mut Cursor) -> Option<Named> {
    let article = cursor.one_of(&[Word::The, Word::My, Word::Your]);
    let before = cursor.square();
    let has_of = before.is_some() && cursor.skip(Word::Of);
    let is_letter = matches!(cursor.peek(), Some(Token::Word(Word::Letter(_))));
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

/// "jump tiger", "飞象".
fn leaper(cursor: &mut Cursor) -> Option<Named> {
    cursor.one_of(&[Word::Leap])?;
    let named = mover(cursor).filter(|it| it.animal.is_some() && !it.is_letter)?;
    Some(Named { follows_verb: true, ..named })
}

/// "takes the elephant" or "把象吃掉": the verb, and the victim.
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

/// A leap or a swim, as any words about the river that follow its verb make it.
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

/// "over the river", "下水", "ashore".
fn crossing(cursor: &mut Cursor) -> Option<Crossing> {
    match cursor.word(Some)? {
        Word::Ashore => Some(Crossing::OutOf),
        Word::Crossing(crossing) => river(cursor).map(|()| crossing),
        Word::To => river(cursor).map(|()| Crossing::Into),
        // 下河 and 进河, but not "down the river".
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
