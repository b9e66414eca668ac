//! What stands round a move in a message: a move number, a lead-in, and closing particles.

use super::tokens::{Token, is_separator, normalize, tokens};
use super::vocabulary::Word;
use crate::rules::Game;

/// They end a statement. 吗 and 呢 are not among them, since they ask.
const PARTICLES: &str = "了吧啊呀哦喔噢哟喲唷嘛呗唄~〜";

/// Particles that may be 了 run together with another: 啦 is 了啊.
const FUSED_PARTICLES: &str = "啦咯喽嘍啰囉";

/// A longer one stands before any that it begins with.
const LEAD_INS: &[&str] = &[
    "那我就",
    "那我",
    "那就",
    "我就",
    "我先",
    "我来",
    "我來",
    "我",
    "i'll ",
    "i’ll ",
    "i will ",
    "i ",
];

/// Moves that are also everyday abbreviations. They are moves only with exactly these capitals.
const LOOKALIKES: &[&str] = &["ExC", "ExE", "ExP", "ExT", "TxT", "Md5", "Me2"];

/// The words of a message that may be moves, and what stood round them.
pub struct Sentence {
    /// Without any 了.
    pub tokens: Vec<Token>,
    /// It had no lead-in and no particle.
    pub is_bare: bool,
    /// It had 了, after a verb or at its end.
    pub is_past: bool,
    /// It ended in 啦 or its like.
    pub may_be_past: bool,
    /// It ended in 啊.
    pub wonders: bool,
}

/// The ways to read `text`: first with its lead-in, and then without. 我 can also begin a word of
/// the move, such as 我的.
pub fn sentences(game: Game, text: &str) -> Vec<Sentence> {
    let plain = normalize(text);
    let plain = without_move_number(plain.trim_start_matches(is_separator));
    let (whole, ending) = split_ending(plain, is_separator);
    let sentence = |body: &str| {
        let mut tokens = tokens(game, body)?;
        let past = Token::Word(Word::Past);
        let is_past = tokens.contains(&past) || ending.contains('了');
        tokens.retain(|&token| token != past);
        Some(Sentence {
            tokens,
            is_bare: body == whole && !is_past && !ending.contains(is_particle),
            is_past,
            may_be_past: ending.contains(|c| FUSED_PARTICLES.contains(c)),
            wonders: ending.contains('啊'),
        })
    };
    let bodies = [whole].into_iter().chain(after_lead_in(whole));
    bodies.filter(|body| !only_looks_like_a_move(body, text)).filter_map(sentence).collect()
}

/// Parts `text` from the particles and stops that end it.
pub fn split_ending(text: &str, is_stop: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.trim_end_matches(|c| is_stop(c) || is_particle(c)).len())
}

fn is_particle(character: char) -> bool {
    PARTICLES.contains(character) || FUSED_PARTICLES.contains(character)
}

pub fn after_lead_in(text: &str) -> Option<&str> {
    LEAD_INS.iter().find_map(|lead_in| text.strip_prefix(lead_in))
}

/// "12. c3" and "12... c3", but not "2.4g".
fn without_move_number(text: &str) -> &str {
    let is_digit = |c: char| c.is_ascii_digit();
    let after_number = text.trim_start_matches(is_digit);
    let rest = after_number.trim_start_matches(['.', '。', '、', ')']);
    let is_numbered = after_number.len() < text.len() && rest.len() < after_number.len();
    if is_numbered && !rest.starts_with(is_digit) { rest.trim_start() } else { text }
}

/// An abbreviation, the emoticons "xD" and "xP", or a saying.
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
