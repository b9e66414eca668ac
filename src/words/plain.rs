//! Cleans and shortens names and remarks that users wrote.

use unicode_segmentation::UnicodeSegmentation;

/// Characters that reorder text, or show nothing. Joiners stay, since emoji and some scripts need them.
fn is_invisible_control(c: char) -> bool {
    matches!(c, '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

/// The text on one line, with single spaces and no control characters.
pub fn one_line(text: &str) -> String {
    let spaced = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let visible: String = spaced.filter(|&c| !is_invisible_control(c)).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// At most `limit` characters, ending in an ellipsis where some were cut. A flag, or a letter
/// with its marks, is not cut in half.
pub fn shorten(text: &str, limit: usize) -> String {
    if text.chars().nth(limit).is_none() {
        return text.to_owned();
    }
    let mut length = 0;
    let kept = text.graphemes(true).take_while(|grapheme| {
        length += grapheme.chars().count();
        length < limit
    });
    kept.chain(["…"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_cut_between_graphemes() {
        assert_eq!(shorten("abcde", 5), "abcde");
        assert_eq!(shorten("abcdef", 5), "abcd…");
        assert_eq!(shorten("a🇨🇳🇯🇵🇰🇷", 5), "a🇨🇳…");
        assert_eq!(shorten("ab👨‍👩‍👧", 5), "ab…");
    }
}
