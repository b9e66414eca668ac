//! Everything that a user reads, in each language.

mod catalogue;
mod language;
pub mod list;
pub mod markdown;
mod names;
mod plain;
#[cfg(test)]
mod tests;

pub use self::language::Language;
pub use self::plain::{one_line, shorten};

/// A message of the catalogue: `say!(language, key, name = value)`.
macro_rules! say {
    ($language:expr, $key:expr $(,)?) => {
        $language.say($key, None)
    };
    ($language:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $language.say($key, Some(&arguments))
    }};
}
pub(crate) use say;
