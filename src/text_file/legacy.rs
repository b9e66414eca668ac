//! Tells GB18030, Big5 and Windows-1252 apart, by which gives the most ordinary text.
//!
//! A record may hold only two Chinese characters. That is too few for a detector of web pages such
//! as `chardetng`, which has many more encodings to choose from.

use std::collections::HashMap;

use encoding_rs::{BIG5, Encoding, GB18030, WINDOWS_1252};

/// Characters of moves, and common surnames. They decide where both readings are ordinary Chinese.
const EXPECTED: &str = "象狮獅虎豹狼狗猫貓鼠狐犀牛进進退左右上下吃跳河翻放走棋一\
    王李张張刘劉陈陳杨楊黄黃吴吳林周赵趙蔡许許郑鄭谢謝郭老小阿";

/// The likeliest text, and its encoding.
pub fn decode(bytes: &[u8]) -> (String, &'static Encoding) {
    let western = WINDOWS_1252.decode_without_bom_handling(bytes).0;
    let mut best = (western_score(&western), western, WINDOWS_1252);
    // A tie goes to the last.
    for encoding in [BIG5, GB18030] {
        if let Some(text) = encoding.decode_without_bom_handling_and_without_replacement(bytes) {
            let score = chinese_score(&text, encoding);
            if score >= best.0 {
                best = (score, text, encoding);
            }
        }
    }
    (best.1.into_owned(), best.2)
}

/// Accents and signs stand among plain letters, where misread Chinese comes in runs.
fn western_score(text: &str) -> i64 {
    let score = |(previous, character): (char, char)| match character {
        _ if character.is_ascii() => 0,
        _ if character.is_control() => -4,
        _ if previous.is_ascii()
            && (character.is_alphabetic() || "‘’“”–—…±½".contains(character)) =>
        {
            1
        }
        _ if character.is_alphabetic() => 0,
        _ => -1,
    };
    " ".chars().chain(text.chars()).zip(text.chars()).map(score).sum()
}

fn chinese_score(text: &str, encoding: &'static Encoding) -> i64 {
    // Encoding a character searches a table, so each is done once.
    let mut spellings = HashMap::new();
    let score = |(at, character): (usize, char)| {
        let (before, after) = (&text[..at], &text[at + character.len_utf8()..]);
        let bytes = spellings
            .entry(character)
            .or_insert_with(|| encoding.encode(character.encode_utf8(&mut [0; 4])).0.into_owned());
        // An accent and the letter after it can spell a character in the middle of a western word.
        let is_in_word = bytes.last().is_some_and(u8::is_ascii_alphabetic)
            && (before.ends_with(|c: char| c.is_ascii_alphabetic())
                || after.bytes().take(2).filter(u8::is_ascii_lowercase).count() == 2);
        match character {
            _ if EXPECTED.contains(character) => 4,
            _ if is_common(bytes, encoding) && !is_in_word => 3,
            _ => 0,
        }
    };
    text.char_indices().filter(|(_, character)| !character.is_ascii()).map(score).sum()
}

/// Each standard keeps its punctuation and its few thousand everyday characters in blocks.
fn is_common(bytes: &[u8], encoding: &'static Encoding) -> bool {
    if encoding == BIG5 {
        matches!(bytes, [0xa1 | 0xa4..=0xc5, _] | [0xc6, 0x40..=0x7e])
    } else {
        matches!(bytes, [0xa1 | 0xa3 | 0xb0..=0xd7, 0xa1..=0xfe])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_read_back(name: &str, encoding: &'static Encoding) -> bool {
        let text = format!("[Game \"jungle\"]\n[First \"{name}\"]\n\n1. a3a4 *\n");
        decode(&encoding.encode(&text).0) == (text, encoding)
    }

    #[test]
    fn one_name_or_move_is_enough() {
        for (encoding, names) in [
            (GB18030, "小红 老王 张伟 李娜 二丫 象进一 好棋！ 陳大文 象進一 大象🐘"),
            (BIG5, "小紅 老王 陳大文 林怡君 許功蓋 阿明 象進一 鼠進一 獅左 虎跳 好棋！ 走a4"),
            (
                WINDOWS_1252,
                "Zoë Renée Müller Ångström Émile Ángel Conceição größer it’s “so” ½-½ ±",
            ),
        ] {
            for name in names.split(' ') {
                assert!(is_read_back(name, encoding), "{name} in {}", encoding.name());
            }
        }
    }

    #[test]
    fn a_few_characters_of_any_sentence_are_nearly_always_enough() {
        for (encoding, prose) in [
            (GB18030, include_str!("../../assets/locales/zh-CN/lessons.ftl")),
            (BIG5, include_str!("../../assets/locales/zh-TW/lessons.ftl")),
        ] {
            let characters: Vec<char> =
                prose.chars().filter(|c| ('一'..='鿿').contains(c)).collect();
            for (length, percent) in [(2, 93), (4, 98), (12, 100)] {
                let samples = characters.chunks_exact(length).map(String::from_iter);
                let all = samples.len();
                let right = samples.filter(|it| is_read_back(it, encoding)).count();
                assert!(right * 100 >= all * percent, "{encoding:?}, {length}: {right} of {all}");
            }
        }
    }
}
