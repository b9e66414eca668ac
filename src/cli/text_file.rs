//! Reads a settings file or a game record as text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::Encoding;

/// Reads a file and [decodes](decode) it.
pub fn read(
    path: &Path,
    encoding: &'static Encoding,
    limit_bytes: u64,
) -> io::Result<(String, bool)> {
    let mut bytes = Vec::new();
    // A pipe or a device may never end.
    if File::open(path)?.take(limit_bytes + 1).read_to_end(&mut bytes)? as u64 > limit_bytes {
        let cause = format!("the file is larger than the limit of {limit_bytes} bytes");
        return Err(io::Error::other(cause));
    }
    Ok(decode(&bytes, encoding))
}

/// The text with `\n` ending each line, and whether any bytes did not decode. Those become U+FFFD.
/// A byte order mark overrules `encoding`.
pub fn decode(bytes: &[u8], encoding: &'static Encoding) -> (String, bool) {
    let (text, _, has_bad_bytes) = encoding.decode(bytes);
    (text.replace("\r\n", "\n").replace('\r', "\n"), has_bad_bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_back(bytes: &[u8], limit_bytes: u64) -> io::Result<(String, bool)> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        read(file.path(), encoding_rs::UTF_8, limit_bytes)
    }

    #[test]
    fn byte_order_marks_and_line_endings_make_no_difference() {
        let marked = "\u{feff}老王\r\n🐘\rc3\n";
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        for bytes in [Vec::from(marked), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(read_back(&bytes, 99).unwrap(), ("老王\n🐘\nc3\n".into(), false));
        }
    }

    #[test]
    fn a_bad_byte_spoils_only_itself() {
        let bytes = ["老".as_bytes(), b"\xe9", "王".as_bytes()].concat();
        assert_eq!(read_back(&bytes, 99).unwrap(), ("老\u{fffd}王".into(), true));
    }

    #[test]
    fn the_limit_is_exact() {
        assert!(read_back(b"12345", 5).is_ok());
        assert!(read_back(b"12345", 4).unwrap_err().to_string().contains("limit of 4 bytes"));
    }
}
