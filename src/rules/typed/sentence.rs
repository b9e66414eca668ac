//! What stands round a move in a message: a move number, a lead-in, and closing particles.

use super::tokens::{is_separator, normalize};

/// They end a statement. 吗, 呢 and 啊 are not among them: those ask, or wonder at a move.
const PARTICLES: &str = "吧啦了咯喽嘍啰囉呗唄~〜";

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

/// The parts of `text` that may be moves, normalized: first with its lead-in, and then without.
/// 我 can also begin a word of the move, such as 我的.
pub fn bodies(text: &str) -> Vec<String> {
    let plain = normalize(text);
    let body = without_move_number(plain.trim_start_matches(is_separator))
        .trim_end_matches(|c| is_separator(c) || PARTICLES.contains(c));
    let after_lead_in = LEAD_INS.iter().find_map(|lead_in| body.strip_prefix(lead_in));
    let bodies = [body].into_iter().chain(after_lead_in);
    bodies.filter(|body| !only_looks_like_a_move(body, text)).map(str::to_owned).collect()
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
