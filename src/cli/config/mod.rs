//! The host's settings, from a file and the environment.
//!
//! No message quotes a value or a line, since either might be the token.

mod file;
#[cfg(test)]
mod tests;
mod token;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fmt::Display;
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::str::FromStr;

pub use self::token::save_token;
use super::exit::{Exit, Status};
use super::{paths, text_file};
use crate::chat::PrivacyUrl;
use crate::discord::{ApiUrl, Settings, Shards, Token};
use crate::ids::ServerId;

const DEFAULT_FILE: &str = "config.toml";
const FILE_LIMIT: u64 = 1 << 20;
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
const NO_TOKEN: &str = "There is no token: run `cunkou setup`, or copy one from the Bot page of an \
    application at https://discord.com/developers/applications into DISCORD_TOKEN or `token` in \
    config.toml, or try the games without Discord by running `cunkou web` or `cunkou console`.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Setting {
    Token,
    Database,
    ApiUrl,
    Shards,
    MetricsAddress,
    PrivacyUrl,
}

impl Setting {
    const ALL: [Self; 6] = [
        Self::Token,
        Self::Database,
        Self::ApiUrl,
        Self::Shards,
        Self::MetricsAddress,
        Self::PrivacyUrl,
    ];

    fn key(self) -> &'static str {
        match self {
            Self::Token => "token",
            Self::Database => "database",
            Self::ApiUrl => "api_url",
            Self::Shards => "shards",
            Self::MetricsAddress => "metrics_address",
            Self::PrivacyUrl => "privacy_url",
        }
    }

    fn variable(self) -> String {
        let prefix = if self == Self::Token { "DISCORD" } else { "CUNKOU" };
        format!("{prefix}_{}", self.key().to_ascii_uppercase())
    }

    /// The setting that an unknown key or variable was probably meant to be.
    fn resembling(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let name = name.trim_start_matches("cunkou_");
        Self::ALL.into_iter().find(|setting| {
            name.contains(setting.key()) || strsim::jaro_winkler(name, setting.key()) > 0.8
        })
    }
}

/// A setting's text, and where it was given.
struct Given {
    text: String,
    place: String,
    /// In a file, the value as it stands there, with its quotes.
    source: String,
}

/// Drops the quotes that a shell would have dropped, which `docker run --env-file` keeps.
pub fn unquoted(written: &str) -> &str {
    written.trim_matches(|c: char| c.is_whitespace() || QUOTES.contains(&c))
}

impl Given {
    fn new(setting: Setting, written: &str, place: String) -> Result<Self, String> {
        let written = written.trim();
        let text = unquoted(written);
        // Earlier versions kept them, so that file may hold the games.
        if setting == Setting::Database && text != written && Path::new(written).exists() {
            return Err(format!(
                "{place} is read without its quotes, but there is a database with the quotes in \
                 its name. If that holds your games, rename it, and its -wal file if it has one. \
                 If not, delete it."
            ));
        }
        Ok(Self { text: text.to_owned(), place, source: String::new() })
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Config {
    pub token: Option<Token>,
    pub database: PathBuf,
    pub api_url: Option<ApiUrl>,
    pub shards: Option<Shards>,
    pub metrics_address: Option<SocketAddr>,
    pub privacy_url: Option<PrivacyUrl>,
}

pub fn path_or_default(file: Option<&Path>) -> &Path {
    file.unwrap_or(Path::new(DEFAULT_FILE))
}

impl Config {
    pub fn load(file: Option<&Path>) -> Result<Self, Exit> {
        gather(path_or_default(file), file.is_some()).and_then(Self::new).map_err(bad_setting)
    }

    /// For `cunkou setup`, which makes a missing file and replaces a bad token.
    pub fn load_with_token_apart(path: &Path) -> Result<(Self, Result<Option<Token>, Exit>), Exit> {
        let mut given = gather(path, false).map_err(bad_setting)?;
        let token = parse(given.remove(&Setting::Token), Token::from_str).map_err(bad_setting);
        Ok((Self::new(given).map_err(bad_setting)?, token))
    }

    fn new(mut given: BTreeMap<Setting, Given>) -> Result<Self, String> {
        let mut take = |setting| given.remove(&setting);
        Ok(Self {
            token: parse(take(Setting::Token), Token::from_str)?,
            database: parse(take(Setting::Database), path)?.unwrap_or("cunkou.db".into()),
            api_url: parse(take(Setting::ApiUrl), ApiUrl::from_str)?,
            shards: parse(take(Setting::Shards), Shards::from_str)?,
            metrics_address: parse(take(Setting::MetricsAddress), address)?,
            privacy_url: parse(take(Setting::PrivacyUrl), PrivacyUrl::from_str)?,
        })
    }

    /// Whether this process runs the server's shard.
    pub fn runs(&self, server: ServerId) -> bool {
        self.shards.is_none_or(|shards| shards.has(server))
    }

    pub fn for_discord(&self) -> Result<Settings, Exit> {
        let token = self.token.clone().ok_or_else(|| Exit::new(Status::Settings, NO_TOKEN))?;
        Ok(Settings { token, api_url: self.api_url.clone(), shards: self.shards })
    }
}

fn bad_setting(sentence: String) -> Exit {
    Exit::new(Status::Settings, sentence)
}

fn gather(path: &Path, must_exist: bool) -> Result<BTreeMap<Setting, Given>, String> {
    let name = path.display().to_string();
    let unreadable = |cause: &str| format!("The settings in {name} cannot be read: {cause}.");
    paths::check_tilde(path).map_err(unreadable)?;
    let text = match text_file::read(path, encoding_rs::UTF_8, FILE_LIMIT) {
        // Bad bytes do no harm in a comment. `file::read` refuses them anywhere else.
        Ok((text, _)) => text,
        Err(_) if !must_exist && path.try_exists().is_ok_and(|it| !it) => String::new(),
        Err(error) => return Err(unreadable(&error.to_string())),
    };
    merge(&name, &text, std::env::vars_os())
}

/// The settings that have a value. The environment wins over the file.
fn merge(
    name: &str,
    text: &str,
    environment: impl IntoIterator<Item = (OsString, OsString)>,
) -> Result<BTreeMap<Setting, Given>, String> {
    let mut given = file::read(name, text)?;
    given.extend(read_environment(environment)?);
    given.retain(|_, it| !it.text.is_empty());
    Ok(given)
}

fn parse<T, E: Display>(
    given: Option<Given>,
    read: impl Fn(&str) -> Result<T, E>,
) -> Result<Option<T>, String> {
    let Some(Given { text, place, .. }) = given else { return Ok(None) };
    read(&text).map(Some).map_err(|advice| format!("{place} cannot be used: {advice}."))
}

fn path(text: &str) -> Result<PathBuf, String> {
    // In double quotes, the `\b` of a Windows path becomes a backspace.
    if text.contains(char::is_control) {
        return Err(
            "put a path with backslashes in single quotes, as in 'C:\\bots\\cunkou.db'".into()
        );
    }
    paths::check_database(Path::new(text))?;
    Ok(text.into())
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    found.ok_or("write an address and a port, such as 127.0.0.1:9100")
}

fn read_environment(
    environment: impl IntoIterator<Item = (OsString, OsString)>,
) -> Result<BTreeMap<Setting, Given>, String> {
    let mut given = BTreeMap::new();
    for (name, value) in environment {
        let name = name.to_string_lossy();
        if let Some(setting) = Setting::ALL.into_iter().find(|it| it.variable() == name) {
            let text = value.into_string().map_err(|_| format!("{name} is not UTF-8 text."))?;
            let value = Given::new(setting, &text, name.into_owned())?;
            // Container files often pass a variable on even when it is unset.
            if !value.text.is_empty() {
                given.insert(setting, value);
            }
        } else if let Some(rest) = name.to_ascii_lowercase().strip_prefix("cunkou_")
            && let Some(meant) = Setting::ALL
                .into_iter()
                .find(|setting| strsim::damerau_levenshtein(rest, setting.key()) <= 2)
        {
            return Err(format!("{name} is not a setting: did you mean {}?", meant.variable()));
        }
    }
    Ok(given)
}
