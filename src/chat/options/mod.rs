//! A command's options as typed values.
//!
//! [`arguments!`] declares a struct. From it come both the options that a platform registers and
//! the parser, so the two cannot disagree. A field's type says how it is offered and read.

pub mod position_text;

use self::position_text::PositionText;
use crate::chat::error::{Error, Result};
use crate::computer::Level;
use crate::figure::Figure;
use crate::ids::{ChannelId, TableId};
use crate::narrator;
use crate::platform::{Invocation, Person, Value};
use crate::rules::{Game, Variant};
use crate::table::{TimeControl, TimeControlError};
use crate::words::Language;

/// The options of one command.
pub trait Arguments: Sized + Send {
    const OPTIONS: &'static [OptionSpec];

    fn parse(invocation: &Invocation) -> Result<Self>;
}

#[derive(Clone, Copy)]
pub struct OptionSpec {
    pub name: &'static str,
    pub kind: Kind,
    pub required: bool,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Text,
    Autocompleted(Completions),
    /// One of these values. Each has a label in the catalogue.
    Choice(&'static [&'static str]),
    Game,
    Level,
    Number {
        min: u64,
        max: u64,
    },
    Switch,
    Person,
    Channel,
    MessageChannel,
    Role,
}

/// What is offered while someone types into an option.
#[derive(Clone, Copy)]
pub enum Completions {
    Moves,
    HouseRules,
    Clocks,
    Players,
    Remarks,
    Starts,
    Zones,
}

/// The type of one option. Wrapped in an `Option` it may be left out.
pub trait Argument: Sized {
    const KIND: Kind;
    const REQUIRED: bool = true;

    fn parse(option: &'static str, value: Option<&Value>) -> Result<Self>;
}

/// Each field is written `"name of the option" => field: Type`. Required ones come first.
macro_rules! arguments {
    ($(#[$doc:meta])* $name:ident { $($option:literal => $field:ident: $type:ty),* $(,)? }) => {
        $(#[$doc])*
        pub struct $name {
            $(pub $field: $type,)*
        }

        const _: () = {
            use $crate::chat::options::{Argument, Arguments, OptionSpec};

            impl Arguments for $name {
                const OPTIONS: &'static [OptionSpec] = &[$(OptionSpec {
                    name: $option,
                    kind: <$type>::KIND,
                    required: <$type>::REQUIRED,
                }),*];

                fn parse(
                    invocation: &$crate::platform::Invocation,
                ) -> $crate::chat::error::Result<Self> {
                    Ok(Self { $($field: Argument::parse($option, invocation.option($option))?),* })
                }
            }
        };
    };
}
pub(in crate::chat) use arguments;

/// Makes a type an option with fixed values: `choices!(Type { "value" => Type::Variant })`.
macro_rules! choices {
    ($type:ty { $($id:literal => $value:expr),* $(,)? }) => {
        const _: () = {
            use $crate::chat::options::{Argument, Kind, choice};

            impl Argument for $type {
                const KIND: Kind = Kind::Choice(&[$($id),*]);

                fn parse(
                    option: &'static str,
                    value: Option<&$crate::platform::Value>,
                ) -> $crate::chat::error::Result<Self> {
                    choice(option, value, |text| {
                        $(if text.eq_ignore_ascii_case($id) {
                            return Some($value);
                        })*
                        None
                    })
                }
            }
        };
    };
}
pub(in crate::chat) use choices;

/// Makes a type an option that is a whole number: `number!(Type, least, most, |n| Type(n))`.
macro_rules! number {
    ($type:ty, $min:expr, $max:expr, $make:expr) => {
        const _: () = {
            use $crate::chat::error::{Error, Result};
            use $crate::chat::options::{Argument, Kind};
            use $crate::platform::Value;

            impl Argument for $type {
                const KIND: Kind = Kind::Number { min: $min, max: $max };

                fn parse(option: &'static str, value: Option<&Value>) -> Result<Self> {
                    let Some(&Value::Number(number)) = value else { return Err(Error::Unknown) };
                    let allowed = Some(number).filter(|number| ($min..=$max).contains(number));
                    allowed.map($make).ok_or(Error::BadChoice { option, value: number.to_string() })
                }
            }
        };
    };
}
pub(in crate::chat) use number;

/// A channel that the bot is to post in.
#[derive(Clone, Copy)]
pub struct MessageChannel(pub ChannelId);

/// A command with no options.
impl Arguments for () {
    const OPTIONS: &'static [OptionSpec] = &[];

    fn parse(_: &Invocation) -> Result<Self> {
        Ok(())
    }
}

arguments!(GameArgs { "game" => game: Option<Game> });
arguments!(MoveArgs { "move" => text: MoveText });
arguments!(PlayerArgs { "player" => player: Option<Person> });
arguments!(TableArgs { "id" => id: Option<TableId> });

impl From<TableId> for TableArgs {
    fn from(id: TableId) -> Self {
        Self { id: Some(id) }
    }
}

choices!(Language {
    "en" => Language::English,
    "zh-CN" => Language::Simplified,
    "zh-TW" => Language::Traditional,
});

/// Moves as typed. Only the app, which has the position, can say what they mean.
pub struct MoveText(pub String);

/// One of a game's two players, as typed.
pub struct PlayerText(pub String);

/// Some words of a remark, or the value of a completion.
pub struct RemarkText(pub String);

/// A time zone as typed. What an offset means depends on the date.
pub struct ZoneText(pub String);

/// House rules as typed. They can be read only once the game is known.
pub struct HouseRulesText(String);

impl HouseRulesText {
    pub fn variant(&self, game: Game) -> Result<Variant> {
        narrator::read_house_rules(game, &self.0).map_err(|error| Error::BadHouseRules(game, error))
    }
}

impl<T: Argument> Argument for Option<T> {
    const KIND: Kind = T::KIND;
    const REQUIRED: bool = false;

    fn parse(option: &'static str, value: Option<&Value>) -> Result<Self> {
        value.map(|value| T::parse(option, Some(value))).transpose()
    }
}

/// A type, how it is offered, and the [`Value`] that it is read from.
macro_rules! argument {
    ($type:ty, $kind:expr, $value:pat => $parsed:expr) => {
        impl Argument for $type {
            const KIND: Kind = $kind;

            fn parse(_: &'static str, value: Option<&Value>) -> Result<Self> {
                let Some($value) = value else { return Err(Error::Unknown) };
                $parsed
            }
        }
    };
}

argument!(bool, Kind::Switch, Value::Switch(on) => Ok(*on));
argument!(Person, Kind::Person, Value::Person(person) => Ok(person.clone()));
argument!(ChannelId, Kind::Channel, Value::Channel(channel) => Ok(*channel));
argument!(String, Kind::Text, Value::Text(text) => Ok(text.trim().to_owned()));

argument!(
    PositionText,
    Kind::Text,
    Value::Text(text) => Ok(Self::new(text))
);

argument!(MessageChannel, Kind::MessageChannel, Value::Channel(id) => Ok(Self(*id)));

argument!(
    MoveText,
    Kind::Autocompleted(Completions::Moves),
    Value::Text(text) => Ok(Self(text.trim().to_owned()))
);

argument!(
    HouseRulesText,
    Kind::Autocompleted(Completions::HouseRules),
    Value::Text(text) => Ok(Self(text.trim().to_owned()))
);

argument!(
    PlayerText,
    Kind::Autocompleted(Completions::Players),
    Value::Text(text) => Ok(Self(text.trim().to_owned()))
);

argument!(
    RemarkText,
    Kind::Autocompleted(Completions::Remarks),
    Value::Text(text) => Ok(Self(text.trim().to_owned()))
);
argument!(
TimeControl,
    Kind::Autocompleted(Completions::Clocks),
    Value::Text(text) => time_control(text.trim())
);

argument!(
    ZoneText,
    Kind::Autocompleted(Completions::Zones),
    Value::Text(text) => Ok(Self(without_label(text).to_owned()))
);

argument!(
    Level,
    Kind::Level,
    Value::Number(level) => u8::try_from(*level).ok().and_then(Level::new).ok_or(Error::BadLevel)
);

argument!(
    Figure,
    Kind::Number { min: 1, max: Figure::COUNT as u64 },
    Value::Number(number) => u8::try_from(*number).ok().and_then(Figure::new).ok_or(Error::BadFigure)
);

// The greatest whole number that every client can hold.
number!(TableId, 1, (1 << 53) - 1, TableId);

impl Argument for Game {
    const KIND: Kind = Kind::Game;

    fn parse(option: &'static str, value: Option<&Value>) -> Result<Self> {
        choice(option, value, Game::from_id)
    }
}

pub fn choice<T>(
    option: &'static str,
    value: Option<&Value>,
    read: impl FnOnce(&str) -> Option<T>,
) -> Result<T> {
    let value = String::parse(option, value)?;
    read(&value).ok_or(Error::BadChoice { option, value })
}

/// Strips the text after `·`, since a client may send a completion's label as its value.
pub fn without_label(text: &str) -> &str {
    text.split('·').next().unwrap_or(text).trim()
}

fn time_control(text: &str) -> Result<TimeControl> {
    without_label(text).parse().map_err(|error| match error {
        TimeControlError::Unreadable => Error::BadClock(text.to_owned()),
        TimeControlError::OutOfRange => Error::ClockOutOfRange,
    })
}
