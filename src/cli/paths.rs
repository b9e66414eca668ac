//! Checks the host's paths for things that only a shell would have expanded.
//!
//! No message quotes a path, since a setting's value might be the token.

use std::path::Path;

/// Besides letters and digits.
const SIGNS_IN_A_NAME: &str = " .-_+@";

pub fn check_tilde(path: &Path) -> Result<(), &'static str> {
    let first = Path::new(path.iter().next().unwrap_or_default());
    if first.to_string_lossy().starts_with('~') && !first.exists() {
        return Err("only a shell reads ~ as your home folder, so write the whole path");
    }
    Ok(())
}

/// A mistyped file name would silently start an empty database. So a new database's name must be
/// plain: no quotes, `$VARIABLE`, `# comment` or `file:`.
pub fn check_database(path: &Path) -> Result<(), String> {
    if path.exists() {
        return Ok(());
    }
    check_tilde(path)?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    match name.chars().find(|&c| !c.is_alphanumeric() && !SIGNS_IN_A_NAME.contains(c)) {
        None => Ok(()),
        Some(sign) => Err(format!(
            "there is no such database, and a new one's name cannot hold `{}`: write only the \
             file's path, with no quotes, variable or comment",
            if sign.is_ascii_graphic() {
                sign.to_string()
            } else {
                sign.escape_debug().to_string()
            }
        )),
    }
}
