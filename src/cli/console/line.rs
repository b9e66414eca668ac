//! What a typed line asks for.

use std::time::Duration;

use jiff::{Span, SpanRelativeTo};

use crate::words::Language;

/// Discord's limit.
pub const NAME_LIMIT: usize = 32;
/// A Chinese keyboard may give the wide one.
const SLASHES: [char; 2] = ['/', '／'];
const MAX_WAIT: Duration = Duration::from_secs(366 * 24 * 3600);

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Blank,
    Help,
    Quit,
    Wait(Duration),
    By(String, Action),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Action {
    Say(String),
    /// One of the bot's commands, without its slash.
    Command(String),
    /// A button's number or label.
    Press(String),
    Reply(String),
    Edit(String),
    Delete,
    /// An emoji to react to the board with. With none, the reaction is taken back.
    React(String),
    Go(usize),
    Language(Language),
}

impl Line {
    pub fn read(line: &str) -> Result<Self, String> {
        if line.is_empty() || line.starts_with('#') {
            return Ok(Self::Blank);
        }
        let spoken = line.split_once([':', '：']).filter(|_| !line.starts_with(SLASHES));
        let Some((name, text)) = spoken else {
            let (word, rest) = first_word(line.trim_start_matches(SLASHES));
            return match word.to_ascii_lowercase().as_str() {
                "help" | "?" => Ok(Self::Help),
                "quit" | "exit" => Ok(Self::Quit),
                "wait" => wait(rest),
                _ => Err(format!("Say who is speaking, as in ann: {line}")),
            };
        };
        let (name, text) = (name.trim().trim_start_matches('@'), text.trim());
        if name.is_empty() || name.chars().count() > NAME_LIMIT {
            return Err(format!(
                "Start with a name of at most {NAME_LIMIT} characters, as in ann: c3"
            ));
        }
        let bracketed = text.strip_prefix(['[', '【']).and_then(|it| it.strip_suffix([']', '】']));
        let action = if let Some(key) = bracketed {
            Action::Press(key.trim().to_owned())
        } else if let Some(command) = text.strip_prefix(SLASHES) {
            let (word, rest) = first_word(command);
            match (word.to_ascii_lowercase().as_str(), rest) {
                ("wait", _) => return wait(rest),
                ("quit", _) => return Ok(Self::Quit),
                ("reply" | "edit", "") => return Err(format!("Write the text after /{word}.")),
                ("reply", _) => Action::Reply(rest.to_owned()),
                ("edit", _) => Action::Edit(rest.to_owned()),
                ("delete", _) => Action::Delete,
                ("react", _) => Action::React(rest.to_owned()),
                ("go", _) => Action::Go(channel_number(rest).ok_or("Give a number, as in /go 1")?),
                ("language", _) => Action::Language(language(rest)?),
                _ => Action::Command(command.to_owned()),
            }
        } else if text.is_empty() {
            return Ok(Self::Blank);
        } else {
            Action::Say(text.to_owned())
        };
        Ok(Self::By(name.to_owned(), action))
    }
}

pub fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

pub fn channel_number(text: &str) -> Option<usize> {
    text.trim_start_matches('#').parse().ok()
}

pub fn language(id: &str) -> Result<Language, String> {
    let ids = || Language::ALL.map(Language::id).join(", ");
    Language::from_id(id).ok_or_else(|| format!("The languages are {}.", ids()))
}

fn wait(text: &str) -> Result<Line, String> {
    let span = text.parse::<Span>().ok();
    span.and_then(|span| span.to_duration(SpanRelativeTo::days_are_24_hours()).ok())
        .and_then(|duration| Duration::try_from(duration).ok())
        .filter(|duration| *duration <= MAX_WAIT)
        .map(Line::Wait)
        .ok_or_else(|| "Give a time of up to a year, as in wait 45s, wait 2m or wait 7d".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_a_name_and_an_action() {
        let by = |name: &str, action| Ok(Line::By(name.to_owned(), action));
        assert_eq!(Line::read("ann: c3 d4"), by("ann", Action::Say("c3 d4".into())));
        assert_eq!(Line::read("小明：【1】"), by("小明", Action::Press("1".into())));
        assert_eq!(
            Line::read("bo:/move move:c3"),
            by("bo", Action::Command("move move:c3".into()))
        );
        assert_eq!(
            Line::read("小明：／走棋 着法：c3"),
            by("小明", Action::Command("走棋 着法：c3".into()))
        );
        assert_eq!(Line::read("bo: /reply 12:30!"), by("bo", Action::Reply("12:30!".into())));
        assert_eq!(Line::read("wait 1d"), Ok(Line::Wait(Duration::from_secs(86_400))));
        assert_eq!(Line::read("bo: /wait 2m"), Ok(Line::Wait(Duration::from_secs(120))));
    }

    #[test]
    fn a_line_with_no_speaker_is_shown_with_one() {
        let advice = Line::read("/challenge opponent:bo").unwrap_err();
        assert!(advice.ends_with("ann: /challenge opponent:bo"));
        for line in ["wait", "wait -2m", "wait 9999d", ": c3", "bo: /go there"] {
            assert!(Line::read(line).is_err(), "{line}");
        }
    }
}
