//! Turns typed text into squares and words, whatever keyboard it came from.

use unicode_normalization::UnicodeNormalization;

use super::vocabulary::{Verb, Word, leading_word};
use crate::rules::{Animal, Game, Square};

/// One square, word or digit of a typed message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lexeme {
    /// `is_joined`: at most a hyphen separates this square from the previous one.
    Square {
        square: TypedSquare,
        is_joined: bool,
    },
    Word(Word),
    /// A digit from 1 to 8 that is not part of a square.
    Digit(u8),
}

/// A square as typed, which may be a little off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypedSquare {
    file: u8,
    /// The rank, counting from 1.
    number: u8,
    /// It was named by where it lies in the picture, as in 左上角.
    pub(super) is_as_seen: bool,
}

/// What Bai Fang's players call the centre and the corners, each with its file and rank number.
/// The first match wins, so each name must come before its own prefixes.
const POINT_NAMES: [(&str, u8, u8); 7] = [
    ("天元|正中间|正中間|正中央|正当中|正當中|正当间|正中|最中间|最中間", 2, 3),
    ("中间|中間|中心点|中心點|中心|中央|当中|當中|当间", 2, 3),
    ("the centre|the center|the middle|centre|center|middle", 2, 3),
    ("左上角|the top left corner|top left corner|top left", 0, 5),
    ("右上角|the top right corner|top right corner|top right", 4, 5),
    ("左下角|the bottom left corner|bottom left corner|bottom left", 0, 1),
    ("右下角|the bottom right corner|bottom right corner|bottom right", 4, 1),
];

impl TypedSquare {
    /// `None` if the square is too far off the board to be a typo, such as the emoticon "o7".
    fn near(game: Game, letter: char, number: u8) -> Option<Self> {
        let (files, ranks) = game.size();
        let file = u8::try_from(letter).ok()?.checked_sub(b'a')?;
        (file <= files.max(6) && number <= (ranks + 1).max(9)).then_some(Self {
            file,
            number,
            is_as_seen: false,
        })
    }

    /// The square meant by a writer who sees Bai Fang's board `flipped`.
    pub(super) fn seen(self, flipped: bool) -> Self {
        match self.is_as_seen && flipped {
            true => Self { file: 4 - self.file, number: 6 - self.number, ..self },
            false => self,
        }
    }

    pub fn on_board(self, game: Game) -> Option<Square> {
        let (files, ranks) = game.size();
        let is_on = self.file < files && (1..=ranks).contains(&self.number);
        is_on.then(|| Square::new(self.file, self.number - 1))
    }
}

impl std::fmt::Display for TypedSquare {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file), self.number)
    }
}

/// Converts to lower case and half width, and look-alike letters and Chinese rank numbers to ASCII.
pub fn normalize(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for character in text.nfkc().flat_map(char::to_lowercase) {
        let follows_letter = plain.trim_end().ends_with(|c: char| c.is_ascii_lowercase());
        let numeral = "一二三四五六七八九".chars().zip('1'..).find(|&(n, _)| n == character);
        match (character, numeral) {
            (_, Some((_, digit))) if follows_letter => plain.push(digit),
            ('а' | 'α', _) => plain.push('a'),
            ('в' | 'β', _) => plain.push('b'),
            ('с', _) => plain.push('c'),
            ('е' | 'ε', _) => plain.push('e'),
            ('х' | 'χ', _) => plain.push('x'),
            ('‐'..='―' | '−', _) => plain.push('-'),
            ('\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}', _) => {}
            _ => plain.push(character),
        }
    }
    plain
}

/// Spaces, punctuation and chat markup that do not affect the meaning.
///
/// Question marks and strike-through are not separators, so that "c3?" is not played.
pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",、;:.。!()[]【】「」“”‘’\"'`*_|".contains(character)
}

/// Splits normalized text into lexemes. `None` if any part is not recognised.
pub fn lexemes(game: Game, text: &str) -> Option<Vec<Lexeme>> {
    let mut lexemes = Vec::new();
    let mut rest = text;
    // 下 means "play" at the start of a message, and "down" after a piece.
    if let Some(after) = text.trim_start_matches(is_separator).strip_prefix('下')
        && let object = after.trim_start_matches(['了', '到']).trim_start()
        && (object.starts_with(|c: char| c.is_ascii_alphanumeric())
            || named_point(game, object).is_some())
    {
        lexemes.push(Lexeme::Word(Word::Verb(Verb::Play)));
        rest = after;
    }
    let mut after_letter = false;
    let mut is_joined = false;
    while let Some(first) = rest.chars().next() {
        let is_mid_word =
            text[..text.len() - rest.len()].ends_with(|c: char| c.is_ascii_lowercase());
        // No word may directly follow a lone letter, or "cup" would mean "cat up".
        let word = leading_word(rest).filter(|_| !(after_letter && first.is_ascii_lowercase()));
        let word = word.filter(|_| named_point(game, rest).is_none());
        after_letter = false;
        if let Some((word, after)) = word {
            let follows_verb =
                matches!(lexemes.last(), Some(Lexeme::Word(last)) if last.has_past());
            if word == Word::Past && !follows_verb {
                return None;
            }
            lexemes.push(Lexeme::Word(word));
            (rest, is_joined) = (after, false);
        } else if let Some((square, after)) = leading_square(game, rest, is_mid_word) {
            lexemes.push(Lexeme::Square { square, is_joined });
            (rest, is_joined) = (after, true);
        } else if let Some((digit @ 1..=8, after)) = leading_number(rest) {
            lexemes.push(Lexeme::Digit(digit));
            (rest, is_joined) = (after, false);
        } else {
            if first.is_ascii_lowercase() {
                lexemes.push(Lexeme::Word(letter(game, first)?));
                after_letter = true;
            } else if first != '-' && !is_separator(first) {
                return None;
            }
            is_joined &= first == '-';
            rest = &rest[first.len_utf8()..];
        }
    }
    Some(lexemes)
}

/// The meaning of a letter that is not part of a square.
fn letter(game: Game, letter: char) -> Option<Word> {
    match letter {
        'x' => Some(Word::Verb(Verb::Take)),
        _ => Some(Word::Letter(game.species(Animal::from_any_letter(letter)?))),
    }
}

/// A square written "c3", "c 3", "c,3", "c-3" or "3c", and what follows it.
fn leading_square(game: Game, text: &str, is_mid_word: bool) -> Option<(TypedSquare, &str)> {
    if let Some(named) = named_point(game, text) {
        return Some(named);
    }
    // The last letter of a word cannot start a spaced square: "we 3" is not e3.
    let skip =
        |text| if is_mid_word { text } else { str::trim_start_matches(text, [' ', ',', '-']) };
    if let Some((letter, rest)) = leading_letter(text) {
        let (number, rest) = leading_number(skip(rest))?;
        return Some((TypedSquare::near(game, letter, number)?, rest));
    }
    let (number, rest) = leading_number(text)?;
    let (letter, rest) = leading_letter(skip(rest))?;
    // Text such as "5g" or "2h" is often chat, so this order must give a square on the board.
    let square =
        TypedSquare::near(game, letter, number).filter(|square| square.on_board(game).is_some())?;
    (!rest.starts_with(|c: char| c.is_ascii_lowercase() && c != 'x')).then_some((square, rest))
}

fn named_point(game: Game, text: &str) -> Option<(TypedSquare, &str)> {
    POINT_NAMES.iter().filter(|_| game == Game::BaiFang).find_map(|&(names, file, number)| {
        let rest = names.split('|').find_map(|name| text.strip_prefix(name))?;
        let is_as_seen = !text.starts_with("天元");
        Some((TypedSquare { file, number, is_as_seen }, rest.trim_start_matches('儿')))
    })
}

fn leading_letter(text: &str) -> Option<(char, &str)> {
    text.chars().next().filter(char::is_ascii_lowercase).map(|letter| (letter, &text[1..]))
}

fn leading_number(text: &str) -> Option<(u8, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}
