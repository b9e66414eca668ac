//! Reads a text file as people really save it: UTF-8 or UTF-16, with any line endings.
//! A record may also be in an older encoding.

mod legacy;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub use encoding_rs::Encoding;

/// Why a file gave no text. The message omits the file's name, which the caller adds.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("the file is larger than the limit of {limit_bytes} bytes")]
    TooLarge { limit_bytes: u64 },
    #[error("line {line}: this is not UTF-8 or UTF-16 text; save the file as UTF-8")]
    Encoding { line: usize },
    #[error("this is not {0} text")]
    NotIn(&'static str),
}

/// The text of a file, with no byte order mark and with `\n` ending each line.
///
/// No more than `limit_bytes` and one byte are ever read, so a pipe or a device is safe too.
pub fn read(path: &Path, limit_bytes: u64) -> Result<String, ReadError> {
    decode(&read_bytes(path, limit_bytes)?)
}

/// Like [`read`], but in the `given` encoding, or in any that is usual for English or Chinese.
/// It also returns the encoding, if that was a guess.
pub fn read_any(
    path: &Path,
    limit_bytes: u64,
    given: Option<&'static Encoding>,
) -> Result<(String, Option<&'static Encoding>), ReadError> {
    let bytes = read_bytes(path, limit_bytes)?;
    let Some(encoding) = given else { return decode_any(&bytes) };
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes);
    Ok((tidy(&text.ok_or(ReadError::NotIn(encoding.name()))?), None))
}

fn read_bytes(path: &Path, limit_bytes: u64) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit_bytes.saturating_add(1)).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit_bytes {
        return Err(ReadError::TooLarge { limit_bytes });
    }
    Ok(bytes)
}

/// What [`read`] makes of a file's bytes.
fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let (text, is_valid) = match utf16_order(bytes) {
        Some(unit) => from_utf16(bytes, unit),
        None => from_utf8(bytes),
    };
    let text = tidy(&text);
    // UTF-32 and binary files can decode as UTF-8 or UTF-16, but then they hold a NUL.
    match text.find('\0').or((!is_valid).then_some(text.len())) {
        Some(end) => Err(ReadError::Encoding { line: text[..end].matches('\n').count() + 1 }),
        None => Ok(text),
    }
}

fn decode_any(bytes: &[u8]) -> Result<(String, Option<&'static Encoding>), ReadError> {
    match decode(bytes) {
        Ok(text) => Ok((text, None)),
        // A byte order mark or a NUL shows damaged Unicode, or no text at all.
        Err(error) if Encoding::for_bom(bytes).is_some() || bytes.contains(&0) => Err(error),
        Err(_) => {
            let (text, encoding) = legacy::decode(bytes);
            Ok((tidy(&text), Some(encoding)))
        }
    }
}

fn tidy(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// How two bytes make a UTF-16 unit here, or `None` if the bytes do not look like UTF-16.
fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    let is_little = match bytes {
        [0xff, 0xfe, ..] => true,
        [0xfe, 0xff, ..] => false,
        _ => {
            // With no byte order mark, the zero half of each ASCII character shows the order.
            let (units, _) = bytes.as_chunks::<2>();
            let zeros = |half: usize| units.iter().filter(|unit| unit[half] == 0).count();
            let (first, second) = (zeros(0), zeros(1));
            let has_stray_nuls =
                first.max(second) * 4 < units.len() && str::from_utf8(bytes).is_ok();
            if first == second || has_stray_nuls {
                return None;
            }
            second > first
        }
    };
    Some(if is_little { u16::from_le_bytes } else { u16::from_be_bytes })
}

/// The text up to the first invalid byte, and whether that is all of it.
fn from_utf8(bytes: &[u8]) -> (String, bool) {
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    (valid.to_owned(), valid.len() == bytes.len())
}

/// The text up to the first invalid byte, and whether that is all of it.
fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, bool) {
    let (units, odd_byte) = bytes.as_chunks::<2>();
    let mut text = String::with_capacity(units.len());
    for decoded in char::decode_utf16(units.iter().copied().map(unit)) {
        let Ok(character) = decoded else { return (text, false) };
        text.push(character);
    }
    (text, odd_byte.is_empty())
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::testing::for_all;

    const CLEAN: &str = "[First \"老王一 🐘\"]\n\n1. c3 {好棋}\n";

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        for mark in ["", "\u{feff}"] {
            for ending in ["\n", "\r\n", "\r"] {
                let text = format!("{mark}{}", CLEAN.replace('\n', ending));
                let (little, big) =
                    (utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes));
                for bytes in [text.as_bytes(), &little, &big] {
                    assert_eq!(decode(bytes).unwrap(), CLEAN, "{bytes:x?}");
                }
            }
        }
        assert_eq!(decode(b"").unwrap(), "");
    }

    #[test]
    fn any_text_is_read_back_from_utf8_or_marked_utf16() {
        let endings = select(&["\n", "\r\n", "\r"][..]);
        for_all(300, (vec("\\PC{0,12}", 0..6), endings), |(lines, ending)| {
            let plain = lines.join(ending);
            let marked = format!("\u{feff}{plain}");
            let (little, big) =
                (utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes));
            for bytes in [plain.as_bytes(), marked.as_bytes(), &little, &big] {
                assert_eq!(decode(bytes).unwrap(), lines.join("\n"));
            }
        });
    }

    #[test]
    fn any_bytes_give_clean_text_or_the_number_of_a_line() {
        let bytes = prop_oneof![3 => select(&b"a\0\r\n\xff\xfe\xd8"[..]), 1 => any::<u8>()];
        for_all(2000, vec(bytes, 0..12), |bytes| match decode(&bytes) {
            Ok(text) => assert!(!text.contains(['\0', '\r']) && !text.starts_with('\u{feff}')),
            Err(error) => {
                let lines = 1..=bytes.iter().filter(|byte| b"\r\n".contains(byte)).count() + 1;
                assert!(matches!(error, ReadError::Encoding { line } if lines.contains(&line)));
            }
        });
    }

    #[test]
    fn other_encodings_are_refused_with_their_line() {
        let utf32 = |text: &str| text.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
        let cases: [(Vec<u8>, usize); 7] = [
            (b"a\r\nb\r\n\xc0\xcf\xcd\xf5".into(), 3), // GBK
            (b"caf\xe9".into(), 1),                    // Latin-1
            (b"a whole line\nand a stray \0".into(), 2),
            (b"\xff\xfea\0\n\0b".into(), 2),
            (b"\xff\xfe\x00\xd8a\0".into(), 1),
            (utf32("\u{feff}abc"), 1),
            (utf32("abc"), 1),
        ];
        for (bytes, expected) in cases {
            let result = decode(&bytes);
            assert!(
                matches!(result, Err(ReadError::Encoding { line }) if line == expected),
                "{bytes:x?}: {result:?}"
            );
        }
    }

    #[test]
    fn only_unmarked_text_that_is_not_unicode_is_guessed_at() {
        assert_eq!(decode_any(CLEAN.as_bytes()).unwrap(), (CLEAN.into(), None));
        let guessed = decode_any(b"a\r\n\xc0\xcf\xcd\xf5").unwrap();
        assert_eq!(guessed, ("a\n老王".into(), Some(encoding_rs::GB18030)));
        for damaged in [&b"\xef\xbb\xbfcaf\xe9"[..], b"\xff\xfe\x00\xd8a\0", b"\x89PNG\0"] {
            assert!(matches!(decode_any(damaged), Err(ReadError::Encoding { line: 1 })));
        }
        for_all(2000, vec(any::<u8>(), 0..12), |bytes| {
            assert!(!decode_any(&bytes).is_ok_and(|(text, _)| text.contains(['\0', '\r'])));
        });
    }

    #[test]
    fn the_limit_is_exact() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "12345").unwrap();
        assert_eq!(read(file.path(), 5).unwrap(), "12345");
        assert!(matches!(read(file.path(), 4), Err(ReadError::TooLarge { limit_bytes: 4 })));
        assert!(matches!(read(&file.path().with_extension("gone"), 5), Err(ReadError::Io(_))));
    }
}
