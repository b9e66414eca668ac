//! Strips what surrounds a move: a move number, a prefix such as "I'll", and final particles.

use super::lexemes::{Lexeme, is_separator, lexemes, normalize};
use super::vocabulary::Word;
use crate::rules::Game;

/// Particles that end a statement. 吗 and 呢 are left out, because they make a question.
const PARTICLES: &str = "了吧啊呀哦喔噢哟喲唷嘛呗唄~〜";

/// Particles that may be a contraction of 了 and another particle: 啦 is 了啊.
const FUSED_PARTICLES: &str = "啦咯喽嘍啰囉咧嘞";

/// Prefixes of a move. The first match wins, so each must come before its own prefixes.
const LEAD_INS: &[&str] = &[
    "那我就",
    "那我",
    "那俺",
    "那咱",
    "那就",
    "我就",
    "我先",
    "我来",
    "我來",
    "我",
    "俺就",
    "俺先",
    "俺",
    "咱就",
    "咱",
    "i'll ",
    "i’ll ",
    "i will ",
    "i ",
];

/// Moves that are also everyday abbreviations. They count as moves only with this capitalisation.
const LOOKALIKES: &[&str] = &["ExC", "ExE", "ExP", "ExT", "TxT", "Md5", "Me2"];

/// The part of a message that may be moves, with notes on what was stripped.
pub struct Sentence {
    /// The lexemes, with every 了 removed.
    pub lexemes: Vec<Lexeme>,
    /// The message had no prefix and no particle.
    pub is_bare: bool,
    /// The message had 了, after a verb or at its end.
    pub is_past: bool,
    /// The message ended in one of [`FUSED_PARTICLES`], such as 啦.
    pub may_be_past: bool,
    /// The message ended in 啊.
    pub wonders: bool,
}

/// Reads `text` with its prefix and then without it, since 我 may be part of a word such as 我的.
pub fn sentences(game: Game, text: &str) -> Vec<Sentence> {
    let plain = normalize(text);
    let plain = without_move_number(plain.trim_start_matches(is_separator));
    let (whole, ending) = split_ending(plain, is_separator);
    let sentence = |body: &str| {
        let mut lexemes = lexemes(game, body)?;
        let past = Lexeme::Word(Word::Past);
        let is_past = lexemes.contains(&past) || ending.contains('了');
        lexemes.retain(|&lexeme| lexeme != past);
        Some(Sentence {
            lexemes,
            is_bare: body == whole && !is_past && !ending.contains(is_particle),
            is_past,
            may_be_past: ending.contains(|c| FUSED_PARTICLES.contains(c)),
            wonders: ending.contains('啊'),
        })
    };
    let bodies = [whole].into_iter().chain(after_lead_in(whole));
    bodies.filter(|body| !only_looks_like_a_move(body, text)).filter_map(sentence).collect()
}

/// Splits `text` into its body and its trailing particles and punctuation.
pub fn split_ending(text: &str, is_stop: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.trim_end_matches(|c| is_stop(c) || is_particle(c)).len())
}

fn is_particle(character: char) -> bool {
    PARTICLES.contains(character) || FUSED_PARTICLES.contains(character)
}

pub fn after_lead_in(text: &str) -> Option<&str> {
    LEAD_INS.iter().find_map(|lead_in| text.strip_prefix(lead_in))
}

/// Strips the number from "12. c3" and "12... c3", but not from "2.4g".
fn without_move_number(text: &str) -> &str {
    let is_digit = |c: char| c.is_ascii_digit();
    let after_number = text.trim_start_matches(is_digit);
    let rest = after_number.trim_start_matches(['.', '。', '、', ')']);
    let is_numbered = after_number.len() < text.len() && rest.len() < after_number.len();
    if is_numbered && !rest.starts_with(is_digit) { rest.trim_start() } else { text }
}

/// Whether the text is an abbreviation, the emoticon "xD" or "xP", or the saying "dog eat dog".
fn only_looks_like_a_move(body: &str, as_typed: &str) -> bool {
    let has_capitals = LOOKALIKES.iter().any(|it| as_typed.contains(it));
    let words = || body.split([' ', '-']);
    (is_lookalike(body) && !has_capitals)
        || matches!(words().next_back(), Some("xd" | "xp"))
        || words().eq(["dog", "eat", "dog"])
}

/// Whether a normalized word is one of the everyday abbreviations that could be read as a move.
pub fn is_lookalike(word: &str) -> bool {
    LOOKALIKES.iter().any(|it| word.eq_ignore_ascii_case(it))
}
