//! The host's settings, from a file and the environment.
//!
//! No message quotes a value or a line, since either might be the token.

use std::char::REPLACEMENT_CHARACTER;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fmt::Display;
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use toml::{Spanned, Value};

use super::exit::{Exit, Status};
use super::{paths, text_file};
use crate::chat::PrivacyUrl;
use crate::discord::{ApiUrl, Settings, Shards, Token};
use crate::ids::ServerId;

const DEFAULT_FILE: &str = "config.toml";
const FILE_LIMIT: u64 = 1 << 20;
/// A longer unknown name is more likely a misplaced token than a misspelling.
const NAME_LIMIT: usize = 32;
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
const NOT_UTF8: &str = "this is not UTF-8 text: save the file as UTF-8";
const NO_TOKEN: &str = "There is no token: copy one from the Bot page of an application at \
    https://discord.com/developers/applications into DISCORD_TOKEN or `token` in config.toml, or \
    try the games without Discord by running `cunkou web` or `cunkou console`.";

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
}

impl Given {
    /// Drops the quotes that a shell would have dropped, which `docker run --env-file` keeps.
    fn new(setting: Setting, written: &str, place: String) -> Result<Self, String> {
        let written = written.trim();
        let text = written.trim_matches(|c: char| c.is_whitespace() || QUOTES.contains(&c));
        // Earlier versions kept them, so that file may hold the games.
        if setting == Setting::Database && text != written && Path::new(written).exists() {
            return Err(format!(
                "{place} is read without its quotes, but there is a database with the quotes in \
                 its name. If that holds your games, rename it, and its -wal file if it has one. \
                 If not, delete it."
            ));
        }
        Ok(Self { text: text.to_owned(), place })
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

impl Config {
    pub fn load(file: Option<&Path>) -> Result<Self, Exit> {
        let path = file.unwrap_or(Path::new(DEFAULT_FILE));
        let name = path.display().to_string();
        let text = match text_file::read(path, encoding_rs::UTF_8, FILE_LIMIT) {
            // Bad bytes do no harm in a comment. `read_file` refuses them anywhere else.
            Ok((text, _)) => Ok(text),
            Err(_) if file.is_none() && path.try_exists().is_ok_and(|it| !it) => Ok(String::new()),
            Err(error) => {
                let cause = paths::check_tilde(path).err().map_or(error.to_string(), str::to_owned);
                Err(format!("The settings in {name} cannot be read: {cause}."))
            }
        };
        text.and_then(|text| Self::read(&name, &text, std::env::vars_os()))
            .map_err(|sentence| Exit::new(Status::Settings, sentence))
    }

    fn read(
        file: &str,
        text: &str,
        environment: impl IntoIterator<Item = (OsString, OsString)>,
    ) -> Result<Self, String> {
        let mut given = read_file(file, text)?;
        given.extend(read_environment(environment)?);
        let mut take = |setting| given.remove(&setting).filter(|it| !it.text.is_empty());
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

fn parse<T, E: Display>(
    given: Option<Given>,
    read: impl Fn(&str) -> Result<T, E>,
) -> Result<Option<T>, String> {
    let Some(Given { text, place }) = given else { return Ok(None) };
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

/// Replaces no-break and full-width spaces, which TOML refuses. Those in a quoted value stay.
fn plain_spaces(line: &str) -> String {
    let (name, value) = line.split_at(line.find(['"', '\'']).unwrap_or(line.len()));
    name.replace(char::is_whitespace, " ") + value.trim_end()
}

fn read_file(file: &str, text: &str) -> Result<BTreeMap<Setting, Given>, String> {
    // A code fence is blanked, so that the other lines keep their numbers.
    let unfenced = |line| if str::trim(line).starts_with("```") { "" } else { line };
    let text = text.lines().map(unfenced).map(plain_spaces).collect::<Vec<_>>().join("\n");
    let line_at = |offset: usize| text.bytes().take(offset).filter(|b| *b == b'\n').count() + 1;

    let table: BTreeMap<Spanned<String>, Value> = toml::from_str(&text).map_err(|error| {
        let line = line_at(error.span().map_or(0, |span| span.start));
        let advice = syntax_advice(text.lines().nth(line - 1).unwrap_or_default(), error.message());
        format!("{file}, line {line}: {advice}.")
    })?;
    let mut entries: Vec<_> = table.into_iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);

    let mut given = BTreeMap::new();
    for (key, value) in entries {
        let at = format!("{file}, line {}:", line_at(key.span().start));
        if [key.get_ref(), value.as_str().unwrap_or_default()]
            .concat()
            .contains(REPLACEMENT_CHARACTER)
        {
            return Err(format!("{at} {NOT_UTF8}."));
        }
        let name = key.get_ref().to_ascii_lowercase().replace('-', "_");
        let Some(setting) = Setting::ALL.into_iter().find(|it| it.key() == name) else {
            return Err(format!("{at} {}", unknown(key.get_ref(), &value)));
        };
        let place = format!("{at} `{name}`");
        let text = match value {
            Value::String(text) => text,
            Value::Integer(total) if setting == Setting::Shards => total.to_string(),
            _ => return Err(format!("{place} must be text in double quotes.")),
        };
        if given.insert(setting, Given::new(setting, &text, place)?).is_some() {
            return Err(format!("{at} `{name}` is set twice: keep one."));
        }
    }
    Ok(given)
}

fn unknown(key: &str, value: &Value) -> String {
    let keys = Setting::ALL.map(Setting::key).join(", ");
    if key.len() > NAME_LIMIT || value.is_table() {
        return format!("there are no [sections], and the only settings are {keys}.");
    }
    match Setting::resembling(key) {
        Some(meant) => format!("`{key}` is not a setting: did you mean `{}`?", meant.key()),
        None => format!("`{key}` is not a setting: the settings are {keys}."),
    }
}

fn syntax_advice(line: &str, message: &str) -> &'static str {
    if message.contains("duplicate") {
        "this is set twice: keep one"
    } else if line.contains([REPLACEMENT_CHARACTER, '\0']) {
        NOT_UTF8
    } else if line.contains(['“', '”', '‘', '’', '＝', '＂']) {
        "use plain = and \" signs, not curly or full-width ones"
    } else if line.contains('\\') {
        "put a path with backslashes in single quotes, as in 'C:\\bots\\cunkou.db'"
    } else {
        "write a setting as name = \"value\", with the quotes, and start any other line with #"
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, environment: &[(&str, &str)]) -> Result<Config, String> {
        let environment = environment.iter().map(|(name, value)| (name.into(), value.into()));
        Config::read("config.toml", text, environment)
    }

    #[test]
    fn an_untidy_file_means_the_same_as_a_clean_one() {
        let clean =
            read("token = \"a.b\"\napi_url = \"http://127.0.0.1:1\"\nshards = \"0-1/2\"", &[]);
        let untidy = "```toml\n\nTOKEN='Bot a.b '\nApi-Url = \"http://127.0.0.1:1/\"\nshards\u{a0}=\u{3000}2\n```";
        assert_eq!(read(untidy, &[]).unwrap(), clean.unwrap());
    }

    #[test]
    fn the_file_of_format_1_means_what_it_did() {
        let released = Config {
            token: "MTIzNDU2Nzg5MDEyMzQ1Njc4.not-a-real.token".parse().ok(),
            database: "games/cunkou.db".into(),
            api_url: "http://127.0.0.1:3000".parse().ok(),
            shards: "0-3/8".parse().ok(),
            metrics_address: "127.0.0.1:9100".parse().ok(),
            privacy_url: None,
        };
        assert_eq!(read(include_str!("../../tests/releases/1/config.toml"), &[]), Ok(released));
    }

    #[test]
    fn the_environment_wins_unless_it_is_empty() {
        let file = "token = \"file\"\ndatabase = \"file.db\"";
        let config = read(file, &[("DISCORD_TOKEN", "env"), ("CUNKOU_DATABASE", "")]).unwrap();
        assert_eq!(config.token, "env".parse().ok());
        assert_eq!(config.database, Path::new("file.db"));
    }

    #[test]
    fn quotes_round_any_variable_are_dropped() {
        let values = [
            "Bot a.b",
            "my games.db",
            "http://127.0.0.1:1",
            "0-1/4",
            "127.0.0.1:9",
            "https://a.example",
        ];
        let read_in = |open: &str, close: &str| {
            let environment = Setting::ALL.into_iter().zip(values).map(|(setting, value)| {
                (setting.variable().into(), format!("{open}{value}{close}").into())
            });
            Config::read("config.toml", "", environment).unwrap()
        };
        for (open, close) in [("\"", "\""), ("'", "'\r"), (" “", "”"), ("\"'", "'\"")] {
            assert_eq!(read_in(open, close), read_in("", ""), "{open}");
        }
        let config = read("database = 'file.db'", &[("CUNKOU_DATABASE", "\"\"")]).unwrap();
        assert_eq!(config.database, Path::new("file.db"));
    }

    #[test]
    fn what_only_a_shell_or_sqlite_would_understand_names_no_new_database() {
        for (value, cause) in [
            ("~/games.db", "reads ~ as your home folder"),
            ("\"~ann/games.db\"", "reads ~ as your home folder"),
            ("games.db # mine", "cannot hold `#`"),
            ("\"games.db\" # mine", "cannot hold `\"`"),
            ("data/'games.db'", "cannot hold `'`"),
            ("${NAME}.db", "cannot hold `$`"),
            ("%NAME%.db", "cannot hold `%`"),
            ("games.db;", "cannot hold `;`"),
            ("games.db\u{200b}", "cannot hold `\\u{200b}`"),
            (":memory:", "cannot hold `:`"),
            ("file:games.db", "cannot hold `:`"),
        ] {
            let error = read("", &[("CUNKOU_DATABASE", value)]).unwrap_err();
            assert!(error.starts_with("CUNKOU_DATABASE") && error.contains(cause), "{error}");
        }
        for value in ["Bots (old)/村口 0-3_of_8.db", "PROGRA~1/games.db"] {
            assert_eq!(read("", &[("CUNKOU_DATABASE", value)]).unwrap().database, Path::new(value));
        }
    }

    #[test]
    fn the_example_sets_nothing_and_every_line_of_it_can_be_switched_on() {
        let example = include_str!("../../config.example.toml");
        assert_eq!(read(example, &[]).unwrap(), read("", &[]).unwrap());
        let mut all = example.to_owned();
        for setting in Setting::ALL {
            assert!(example.contains(&setting.variable()));
            all = all.replace(&format!("# {} =", setting.key()), &format!("{} =", setting.key()));
        }
        assert_eq!(read_file("config.toml", &all).unwrap().len(), Setting::ALL.len());
        read(&all, &[]).unwrap();
    }

    #[test]
    fn a_fault_is_named_with_its_line_and_never_with_the_token() {
        for (text, expected) in [
            ("\ntokne = \"SECRET\"", "line 2: `tokne` is not a setting: did you mean `token`?"),
            ("DISCORD_TOKEN = \"SECRET\"", "did you mean `token`?"),
            ("colour = \"red\"", "line 1: `colour` is not a setting: the settings are token,"),
            ("# mine\ntoken = SECRET.x", "line 2: write a setting as name = \"value\""),
            ("SECRET.abc.def", "line 1: write a setting as"),
            ("SECRET.abc.def = 1", "line 1: there are no [sections]"),
            ("token = “SECRET”", "line 1: use plain"),
            ("token = \"SECRET too\"", "line 1: `token` cannot be used: a token is one word"),
            ("token = \"SECRET\"\nToken = \"b\"", "line 2: `token` is set twice"),
            ("token = \"SECRET\"\ntoken = \"b\"", "line 2: this is set twice"),
            ("[bot]\ntoken = \"SECRET\"", "line 1: there are no [sections]"),
            ("database = \"C:\\data\\x.db\"", "line 1: put a path with backslashes"),
            ("database = \"C:\\bots\\new.db\"", "put a path with backslashes"),
            ("metrics_address = 9100", "`metrics_address` must be text"),
            ("metrics_address = \"9100\"", "such as 127.0.0.1:9100"),
            ("shards = \"1-8/8\"", "`shards` cannot be used: shards count up from 0"),
        ] {
            let error = read(text, &[]).unwrap_err();
            assert!(error.contains(expected) && !error.contains("SECRET"), "{text}: {error}");
        }
    }

    #[test]
    fn bad_bytes_are_refused_except_in_a_comment() {
        let read = |bytes: &[u8]| read(&String::from_utf8_lossy(bytes), &[]);
        let config = read(b"# \xc0\xcf\xcd\xf5\ndatabase = 'a.db' # caf\xe9").unwrap();
        assert_eq!(config.database, Path::new("a.db"));
        for line in [&b"database = 'caf\xe9/a.db'"[..], b"token\xa0= 'a'", b"'\xe9' = 1", b"t\0o\0"]
        {
            let error = read(&[b"\n", line].concat()).unwrap_err();
            assert_eq!(error, format!("config.toml, line 2: {NOT_UTF8}."));
        }
    }

    #[test]
    fn a_misspelt_variable_is_named_and_a_strange_one_is_left_alone() {
        let error = read("", &[("CUNKOU_APIURL", "http://127.0.0.1:1")]).unwrap_err();
        assert_eq!(error, "CUNKOU_APIURL is not a setting: did you mean CUNKOU_API_URL?");
        let error = read("", &[("cunkou_database", "games.db")]).unwrap_err();
        assert!(error.ends_with("did you mean CUNKOU_DATABASE?"), "{error}");
        read("", &[("CUNKOU_SERVICE_HOST", "127.0.0.1")]).unwrap();
    }
}
