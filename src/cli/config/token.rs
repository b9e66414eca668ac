//! Saves the token in the settings file, and leaves every other byte of it as it was.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use tempfile::NamedTempFile;

use super::{Setting, file};
use crate::cli::text_file;
use crate::discord::Token;

const EXAMPLE: &str = include_str!("../../../config.example.toml");

/// Returns whether only the file's owner can read it, which some disks cannot promise.
pub fn save_token(path: &Path, token: &Token) -> io::Result<bool> {
    // A link stays a link.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let old = match fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        old => Some(old?),
    };
    let new = with_token(old.as_deref().unwrap_or(EXAMPLE.as_bytes()), token)
        .ok_or_else(|| io::Error::other("write `token` on one line, or remove it"))?;
    if old.as_ref() == Some(&new) {
        return Ok(make_private(&path).is_ok());
    }
    // The file is replaced whole, so a crash or a full disk leaves the old one.
    let mut partial = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    let is_private = make_private(partial.path()).is_ok();
    #[cfg(unix)]
    if let Ok(old) = fs::metadata(&path) {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Root may be doing this for the bot's own user. Nobody else can give a file away.
        let _ = fchown(partial.as_file(), Some(old.uid()), Some(old.gid()));
    }
    partial.write_all(&new)?;
    partial.as_file().sync_all()?;
    partial.persist(&path)?;
    Ok(is_private)
}

/// It works on bytes, since a comment may be in any encoding. Only UTF-16 becomes UTF-8.
fn with_token(old: &[u8], token: &Token) -> Option<Vec<u8>> {
    let written = |bytes: &[u8]| {
        let given = file::read("", &text_file::decode(bytes, UTF_8).0).ok()?;
        given.into_iter().find_map(|(setting, it)| (setting == Setting::Token).then_some(it))
    };
    let has_token =
        |bytes: &[u8]| written(bytes).is_some_and(|it| it.text.parse() == Ok(token.clone()));
    if has_token(old) {
        return Some(old.to_vec());
    }
    let decoded = UTF_8.decode(old).0;
    let is_utf16 = Encoding::for_bom(old).is_some_and(|(encoding, _)| encoding != UTF_8);
    let old = if is_utf16 { decoded.as_bytes() } else { old };

    let value = toml::Value::from(token.expose()).to_string();
    let Some(old_value) = written(old).map(|it| it.source) else {
        let newline = if decoded.contains("\r\n") { "\r\n" } else { "\n" };
        let gap = if decoded.is_empty() || decoded.ends_with('\n') { "" } else { newline };
        return Some([old, format!("{gap}token = {value}{newline}").as_bytes()].concat());
    };
    // The same characters may stand in a comment or another setting, so each place is tried.
    let places = (0..old.len()).filter(|&at| old[at..].starts_with(old_value.as_bytes()));
    let replaced = |at| [&old[..at], value.as_bytes(), &old[at + old_value.len()..]].concat();
    places.map(replaced).find(|new| has_token(new))
}

#[cfg(unix)]
fn make_private(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;

    let mode = || fs::metadata(path).map(|it| it.permissions().mode());
    if mode()? & 0o077 != 0 {
        fs::set_permissions(path, fs::Permissions::from_mode(mode()? & 0o700))?;
    }
    // A disk with no modes may take the request and do nothing.
    if mode()? & 0o077 == 0 { Ok(()) } else { Err(ErrorKind::Unsupported.into()) }
}

/// Drops the rights that the file has from its folder, and gives all rights to this user.
#[cfg(windows)]
fn make_private(path: &Path) -> io::Result<()> {
    let variable = |name| std::env::var(name).map_err(io::Error::other);
    let user = format!(r"{}\{}:F", variable("USERDOMAIN")?, variable("USERNAME")?);
    let mut icacls = std::process::Command::new(variable("SystemRoot")? + r"\System32\icacls.exe");
    // By name in its folder, since icacls does not take every form of a whole path.
    icacls.current_dir(path.parent().unwrap_or(path)).arg(path.file_name().unwrap_or_default());
    let status = icacls.args(["/inheritance:r", "/grant:r", &user]).output()?.status;
    if status.success() { Ok(()) } else { Err(ErrorKind::Unsupported.into()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(old: &[u8], expected: &[u8]) {
        let token = "new.token".parse().unwrap();
        let new = with_token(old, &token).unwrap();
        assert_eq!(new.escape_ascii().to_string(), expected.escape_ascii().to_string());
        assert_eq!(with_token(&new, &token).unwrap(), new);
    }

    #[test]
    fn only_the_tokens_value_changes() {
        for (before, old, after) in [
            (
                &b"# token = \"\"\ndatabase = \"\"\ntoken = "[..],
                "\"\"",
                &b" # mine\nshards = 2"[..],
            ),
            (b"\xef\xbb\xbfTOKEN=", "'Bot old '", b"\r\n\r\n"),
            (b"# \xc0\xcf\xcd\xf5\ntoken = ", "\"paste it here\"", b" # caf\xe9\n"),
            ("```toml\ntoken\u{a0}=\u{3000}".as_bytes(), "\"旧\"", b"\n```\n"),
        ] {
            let file = |value: &str| [before, value.as_bytes(), after].concat();
            check(&file(old), &file("\"new.token\""));
        }
    }

    #[test]
    fn a_file_with_no_token_gets_one_more_line_of_its_own_kind() {
        check(b"", b"token = \"new.token\"\n");
        check(b"# token = 'a'", b"# token = 'a'\ntoken = \"new.token\"\n");
        check(b"shards = 2\r\n", b"shards = 2\r\ntoken = \"new.token\"\r\n");
    }

    #[test]
    fn the_same_token_in_another_spelling_is_left_alone() {
        check(b"token='Bot new.token'", b"token='Bot new.token'");
    }

    #[test]
    fn utf_16_keeps_its_words() {
        let old = "\u{feff}# 老王\r\ntoken = ''\r\n".encode_utf16().flat_map(u16::to_le_bytes);
        check(&old.collect::<Vec<_>>(), "# 老王\r\ntoken = \"new.token\"\r\n".as_bytes());
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_and_its_target_becomes_private() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let (link, target) = (folder.path().join("link"), folder.path().join("target"));
        symlink(&target, &link).unwrap();
        for old in ["", "token = \"a.b\"\n"] {
            fs::write(&target, old).unwrap();
            fs::set_permissions(&target, fs::Permissions::from_mode(0o644)).unwrap();
            assert!(save_token(&link, &"a.b".parse().unwrap()).unwrap());
            assert!(link.is_symlink());
            assert_eq!(fs::read_to_string(&target).unwrap(), "token = \"a.b\"\n");
            assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o600);
        }
    }
}
