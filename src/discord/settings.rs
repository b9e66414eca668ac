//! The host's settings for the connection to Discord.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use reqwest::Url;

use crate::ids::ServerId;

#[derive(Clone, Debug)]
pub struct Settings {
    pub token: Token,
    pub api_url: Option<ApiUrl>,
    /// `None` uses the shard count that Discord recommends.
    pub shards: Option<Shards>,
}

/// A bot's token. It has no `Display`, and its `Debug` hides it.
#[derive(Clone, PartialEq, Eq)]
pub struct Token(String);

impl Token {
    /// Only for saving it.
    pub fn expose(&self) -> &str {
        &self.0
    }

    /// The value of the `Authorization` header.
    pub(super) fn authorization(&self) -> String {
        format!("Bot {}", self.0)
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(hidden)")
    }
}

impl FromStr for Token {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let token = match text.split_once(char::is_whitespace) {
            Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => rest.trim(),
            _ => text,
        };
        if token.is_empty() || token.len() > 1000 || !token.bytes().all(|b| b.is_ascii_graphic()) {
            return Err("a token is one word of ASCII letters, digits and dots, so copy it again");
        }
        Ok(Self(token.to_owned()))
    }
}

/// The base URL of a rate-limit proxy or a mock Discord, without a trailing slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ApiUrl(String);

impl ApiUrl {
    pub(super) fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for ApiUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "write a base address such as http://127.0.0.1:3000";
        let url = Url::parse(text.trim()).map_err(|_| FORM)?;
        let is_web = matches!(url.scheme(), "http" | "https");
        if !is_web || url.query().is_some() || url.fragment().is_some() {
            return Err(FORM);
        }
        let base = url.as_str().trim_end_matches('/');
        Ok(Self(base.strip_suffix("/api/v10").unwrap_or(base).to_owned()))
    }
}

/// The shards that this process runs: `first` to `last` of `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    pub(super) first: u32,
    pub(super) last: u32,
    pub(super) total: u32,
}

impl Shards {
    /// The shard that Discord sends a server's events to.
    pub fn shard_of(self, server: ServerId) -> u32 {
        ((server.0 >> 22) % u64::from(self.total.max(1))) as u32
    }

    pub fn has(self, server: ServerId) -> bool {
        self.numbers().contains(&self.shard_of(server))
    }

    /// Splits all shards into up to three ranges: before this range, this range, and after it.
    pub fn partition(self) -> impl Iterator<Item = Self> {
        let Self { first, last, total } = self;
        let before = (first > 0).then(|| Self { first: 0, last: first - 1, total });
        let after = (last + 1 < total).then(|| Self { first: last + 1, last: total - 1, total });
        [before, Some(self), after].into_iter().flatten()
    }

    const MOST: u32 = 100_000;

    pub(super) fn all(total: u32) -> Self {
        let total = total.clamp(1, Self::MOST);
        Self { first: 0, last: total - 1, total }
    }

    pub(super) fn numbers(self) -> RangeInclusive<u32> {
        self.first..=self.last
    }

    pub(super) fn count(self) -> u32 {
        self.last - self.first + 1
    }
}

impl FromStr for Shards {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| {
            text.trim().parse::<u32>().map_err(|_| "write 0-3/8 to run shards 0 to 3 of 8")
        };
        let (range, total) = text.split_once('/').map_or((None, text), |(a, b)| (Some(a), b));
        let total = number(total)?;
        if !(1..=Self::MOST).contains(&total) {
            return Err("the number of shards is from 1 to 100000");
        }
        let Some(range) = range else { return Ok(Self::all(total)) };
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let (first, last) = (number(first)?, number(last)?);
        if first > last || last >= total {
            return Err("shards count up from 0, so all of 8 are written 0-7/8");
        }
        Ok(Self { first, last, total })
    }
}

impl fmt::Display for Shards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}/{}", self.first, self.last, self.total)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_is_read_as_people_paste_it_and_never_shown() {
        for text in ["a.b.c", " Bot a.b.c\r\n", "bot  a.b.c"] {
            let token: Token = text.parse().unwrap();
            assert_eq!(token.authorization(), "Bot a.b.c");
            assert!(!format!("{token:?}").contains("a.b.c"));
        }
        for text in ["", "a b", "令牌", "a\u{7}b"] {
            assert!(text.parse::<Token>().is_err(), "{text:?}");
        }
    }

    #[test]
    fn an_api_url_is_a_base_address() {
        for text in ["http://127.0.0.1:3000/", "HTTP://127.0.0.1:3000/api/v10/"] {
            assert_eq!(text.parse::<ApiUrl>().unwrap().as_str(), "http://127.0.0.1:3000");
        }
        for text in ["127.0.0.1:3000", "localhost:3000", "ws://127.0.0.1", "http://127.0.0.1?a"] {
            assert!(text.parse::<ApiUrl>().is_err(), "{text}");
        }
    }

    #[test]
    fn shards_are_a_range_of_a_total() {
        for (text, read) in [("0-3/8", "0-3/8"), (" 2 / 8", "2-2/8"), ("4", "0-3/4")] {
            assert_eq!(text.parse::<Shards>().unwrap().to_string(), read);
        }
        for text in ["0-8/8", "3-1/8", "0/0", "0-3", "all", "4294967295"] {
            assert!(text.parse::<Shards>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_partition_has_each_shard_once() {
        for (text, expected) in
            [("0-3/8", "0-3/8 4-7/8"), ("7/8", "0-6/8 7-7/8"), ("2/8", "0-1/8 2-2/8 3-7/8")]
        {
            let parts = text.parse::<Shards>().unwrap().partition().map(|it| it.to_string());
            assert_eq!(parts.collect::<Vec<_>>().join(" "), expected);
        }
    }
}
