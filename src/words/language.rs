//! The languages that the bot speaks.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    English,
    Simplified,
    Traditional,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Simplified, Self::Traditional];

    /// The value of the `language` option, and the folder in `assets/locales`.
    pub fn id(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Simplified => "zh-CN",
            Self::Traditional => "zh-TW",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.id().eq_ignore_ascii_case(id))
    }

    /// The language to use for a locale such as `en-GB` or `zh-HK`.
    pub fn from_locale(tag: &str) -> Option<Self> {
        match tag.to_ascii_lowercase().split('-').collect::<Vec<_>>()[..] {
            ["en", ..] => Some(Self::English),
            ["zh", "hant" | "tw" | "hk" | "mo", ..] => Some(Self::Traditional),
            ["zh", ..] => Some(Self::Simplified),
            _ => None,
        }
    }
}
