use super::fallback::{Graphemes, Part, Picture, Source};
use super::fonts::Font;
use super::*;
use crate::picture::paint::palette::{INK, WHITE};
use crate::picture::paint::{Rect, at};
use crate::testing::for_all;

const STYLE: TextStyle = TextStyle::new(30, INK);

/// The text that fonts draw, with each emoji in brackets, and a box for what is missing.
fn parts(text: &str) -> String {
    let graphemes = Graphemes::of(text);
    let part = |(index, Part { source, .. })| match source {
        Source::Font(_) => graphemes.part(index).to_owned(),
        Source::Picture(Picture::Emoji(_)) => format!("[{}]", graphemes.part(index)),
        Source::Picture(Picture::Bar) => "_".to_owned(),
        Source::Picture(Picture::Missing) => "□".to_owned(),
    };
    graphemes.parts.iter().copied().enumerate().map(part).collect()
}

/// The text of each line, which must not be cut.
fn lines_of(text: &str, block: &TextBlock) -> Vec<String> {
    assert!(!block.is_cut(), "{text}");
    let graphemes = Graphemes::of(text);
    let mut parts = (0..graphemes.parts.len()).map(|index| graphemes.part(index)).peekable();
    let line = |line: &Vec<_>| {
        parts.next_if_eq(&" ");
        parts.by_ref().take(line.len()).collect()
    };
    block.lines.iter().map(line).collect()
}

fn glyph_ids(text: &str) -> Vec<u16> {
    let text = ShapedText::of(text);
    text.clusters.iter().flat_map(|cluster| &cluster.glyphs).map(|glyph| glyph.id).collect()
}

/// Columns of pixels, from left to right, without the empty ones.
fn inked_columns(text: &str) -> Vec<Vec<u8>> {
    let mut canvas = Canvas::new(400, 60, WHITE);
    STYLE.aligned(Align::Left).draw(&mut canvas, text, at(10, 30));
    let column = |x| canvas.rows(Rect::new(x, 0, 1, 60)).flatten().copied().collect::<Vec<u8>>();
    (0..400).map(column).filter(|column| column.iter().any(|&index| index != WHITE.0)).collect()
}

#[test]
fn every_script_is_drawn_whole() {
    for text in [
        "Ann 王大爷 陳 张喆 Łukasz Nguyễn Ελένη Жанна さくら",
        "冇得救 佢哋喺嗰度 𨋢 𠹻 䒐䒏 ㄅㄆㄇˊ ㆠ",
        "똠방각하 ㅋㅋ",
        "مرحبا بالعالم שָׁלוֹם สวัสดีครับ नमस्ते क्षत्रिय",
        "বাংলা தமிழ் ქართული Հայերեն አማርኛ ខ្មែរ မြန်မာ",
        "ᴀʟᴇx ᵃⁿⁿ Ⓐⓝⓝ ꧁༺ᗩᑎᑎ༻꧂ ★♪ © ↔",
        "(╯°□°）╯︵ ┻━┻ ಠ_ಠ ¯\\_(ツ)_/¯",
    ] {
        assert_eq!(parts(text), text);
        assert!(!glyph_ids(text).contains(&0), "{text}");
    }
}

#[test]
fn the_everyday_chinese_korean_and_bopomofo_blocks_have_no_hole() {
    for c in ('\u{4E00}'..='\u{9FFF}').chain('\u{AC00}'..='\u{D7A3}').chain('ㄅ'..='ㄯ') {
        assert!(Font::all().any(|font| font.has(c)), "{c}");
    }
}

#[test]
fn an_emoji_is_one_picture_with_its_tone_and_its_joined_parts() {
    for emoji in ["😂", "👍🏽", "👨‍👩‍👧", "🇨🇳", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "1️⃣", "❤️", "🏳️‍🌈", "❤️‍🔥", "👁️‍🗨️", "©️", "👩🏻‍❤️‍💋‍👨🏿"]
    {
        assert_eq!(parts(&format!("a{emoji}b")), format!("a[{emoji}]b"));
    }
    assert_ne!(Emoji::find("👍🏽"), Emoji::find("👍"));
    // As in Discord, a sequence with no picture of its own is shown in parts.
    assert_eq!(parts("🐘‍🔥 🇿🇿 🐘🏽"), "[🐘][🔥] [🇿][🇿] [🐘][🏽]");
}

#[test]
fn only_what_is_invisible_is_left_out() {
    for (text, expected) in [
        ("  two\n\tlines ", "two lines"),
        ("Jose\u{301}", "José"),
        ("𝓐𝓷𝓷 𝔹𝕠", "Ann Bo"),
        ("\u{202e}abc\u{200b}\0 \u{3164} d", "abc d"),
        ("a𓀀b \u{E123}得救 𪚥", "a□b □得救 □"),
        ("it is ██ now", "it is __ now"),
    ] {
        assert_eq!(parts(text), expected);
    }
}

#[test]
fn a_long_stroke_strikes_out_any_grapheme() {
    let struck = "a\u{336}好\u{336}🔥\u{336}b";
    assert_eq!(parts(struck), "a好[🔥]b");
    let are_struck = Graphemes::of(struck).parts.into_iter().map(|part| part.is_struck);
    assert_eq!(are_struck.collect::<Vec<_>>(), [true, true, true, false]);
    assert!(inked_columns(struck) != inked_columns("a好🔥b"));
}

#[test]
fn letters_take_their_joined_forms() {
    let [alone] = glyph_ids("ب")[..] else { panic!("one letter is one glyph") };
    assert!(!glyph_ids("ببب").contains(&alone));
    assert_eq!(glyph_ids("क्ष").len(), 1);
    // The vowel is typed after its consonant, and stands before it.
    assert_eq!(glyph_ids("कि")[1..], glyph_ids("क"));
}

#[test]
fn right_to_left_text_runs_from_the_right_and_a_square_within_it_does_not() {
    let joined =
        |texts: &[&str]| texts.iter().flat_map(|text| inked_columns(text)).collect::<Vec<_>>();
    assert!(inked_columns("ש ל ם") == joined(&["ם", "ל", "ש"]));
    assert!(inked_columns("ש c 3 ם") == joined(&["ם", "c", "3", "ש"]));
    assert!(inked_columns("c ש ם") == joined(&["c", "ם", "ש"]));
}

#[test]
fn lines_break_between_words_and_not_before_a_comma() {
    let lines = |text, max_width| lines_of(text, &STYLE.fit(text, max_width, 2));
    assert_eq!(lines("take the corner", 150), ["take the", "corner"]);
    assert_eq!(lines("先占中间，再说", 125), ["先占中", "间，再说"]);
    assert_eq!(lines("หมากรุกสนุกมาก", 140), ["หมากรุก", "สนุกมาก"]);
    assert_eq!(lines("👨‍👩‍👧🇨🇳👍🏽🇯🇵", 80), ["👨‍👩‍👧🇨🇳", "👍🏽🇯🇵"]);
}

#[test]
fn a_name_is_condensed_before_it_is_broken() {
    let lines = |name| lines_of(name, &TextStyle::new(24, INK).fit_name(name, 98, 2));
    for name in ["Aleksandra", "Mohammedan", "Александра"] {
        assert_eq!(lines(name), [name]);
    }
    assert_eq!(lines("Mary Shelley"), ["Mary", "Shelley"]);
    assert_eq!(lines("WWWWWWWWWW").len(), 2);
    assert_eq!(STYLE.fit_name("\u{3164}", 98, 1).width(), STYLE.width(NAME_PLACEHOLDER));
}

#[test]
fn long_text_is_cut_to_its_room() {
    for text in [
        "W".repeat(5000),
        "很长".repeat(900),
        "a b ".repeat(400),
        "，".repeat(99),
        "🐘‍".repeat(250),
    ] {
        for (max_width, max_lines) in [(60, 1), (100, 2), (310, 2), (310, 3)] {
            let block = STYLE.fit(&text, max_width, max_lines);
            assert!(block.width() <= max_width && block.lines.len() == max_lines && block.is_cut());
        }
    }
}

#[test]
fn a_tower_of_marks_is_as_few_glyphs_as_a_word() {
    for (letter, mark) in [('q', "\u{30a}"), ('ก', "\u{e49}")] {
        let tower = format!("{letter}{} end", mark.repeat(500));
        assert!(glyph_ids(&tower).len() <= 12);
        assert!(parts(&tower).ends_with(" end"));
    }
}

#[test]
fn any_text_is_drawn_and_stays_in_its_room() {
    let texts =
        r"(\PC|\p{Mn}{1,9}|\p{Arabic}|\p{Thai}|\p{Devanagari}|\p{Emoji}|\u{200D}|﷽| ){0,30}";
    for_all(300, (texts, 40..300, 1..3usize), |(text, max_width, max_lines)| {
        let block = STYLE.fit_name(&text, max_width, max_lines);
        assert!(block.width() <= max_width && (1..=max_lines).contains(&block.lines.len()));
        let mut canvas = Canvas::new(400, 200, WHITE);
        block.draw(&mut canvas, at(200, 100));
        canvas.fill(Rect::around(at(200, 100), max_width + 8, block.height() + 18), WHITE);
        assert!(canvas.rows(canvas.area()).flatten().all(|&index| index == WHITE.0));
    });
}
