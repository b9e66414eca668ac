//! Reads `command option:value`, and checks it as Discord's own client would.

use super::line::{NAME_LIMIT, channel_number, first_word};
use super::server::Server;
use crate::platform::{
    Audience, Command, CommandOption, InteractionKind, Invocation, OptionKind, Value,
};

/// An error is advice for the typist.
pub fn read(
    text: &str,
    commands: &[Command],
    server: &mut Server,
) -> Result<(InteractionKind, Audience), String> {
    let (word, mut rest) = first_word(text);
    let mut command = find(commands, word).ok_or_else(|| match nearest(commands, word) {
        Some(meant) => format!("There is no /{word}. Did you mean /{meant}?"),
        None => format!("There is no /{word}. The commands are {}.", list(commands)),
    })?;
    let (mut name, audience) = (command.name.to_owned(), command.audience);
    if !command.subcommands.is_empty() {
        let (word, after) = first_word(rest);
        command = find(&command.subcommands, word)
            .ok_or_else(|| format!("After /{name} comes one of {}.", list(&command.subcommands)))?;
        (name, rest) = (format!("{name} {}", command.name), after);
    }

    let usage = |fault: String| format!("{fault} Write /{name}{}", usage(command));
    let given = split(rest, &command.options).map_err(usage)?;
    let mut invocation = Invocation { name: name.clone(), options: Vec::new() };
    let mut focused = None;
    for &(option, mut text) in &given {
        if matches!(option.kind, OptionKind::Autocompleted)
            && let Some(start) = text.strip_suffix(['?', '？'])
        {
            (focused, text) = (Some(option.name.to_owned()), start);
        } else if text.is_empty() {
            return Err(usage(format!("{} has no value.", option.name)));
        }
        invocation.options.push((option.name.to_owned(), value(option, text, server)?));
    }
    if let Some(focused) = focused {
        return Ok((InteractionKind::Autocomplete { invocation, focused }, audience));
    }
    match command.options.iter().find(|option| option.required && !is_in(&given, option)) {
        Some(option) => Err(usage(format!("{} is missing.", option.name))),
        None => Ok((InteractionKind::Command(invocation), audience)),
    }
}

type Given<'a> = (&'a CommandOption, &'a str);

fn is_in(given: &[Given], option: &CommandOption) -> bool {
    given.iter().any(|(other, _)| other.name == option.name)
}

fn is_free_text(option: &CommandOption) -> bool {
    matches!(option.kind, OptionKind::Text | OptionKind::Autocompleted)
}

/// A value runs up to the next `option:`. Values before the first go to the options in order.
fn split<'a>(text: &'a str, options: &'a [CommandOption]) -> Result<Vec<Given<'a>>, String> {
    let mut given: Vec<Given> = Vec::new();
    let mut rest = text;
    let mut unnamed = options.iter();
    while !rest.is_empty() {
        let option = match label(rest) {
            Some((name, after)) if let Some(option) = named(options, name) => {
                (rest, unnamed) = (after, [].iter());
                option
            }
            _ => {
                let option = unnamed.next();
                check_label(rest, options, option.is_some_and(is_free_text))?;
                option.ok_or_else(|| format!("\"{rest}\" belongs to no option."))?
            }
        };
        if is_in(&given, option) {
            return Err(format!("{} is given twice.", option.name));
        }
        let whole = rest.trim_start();
        rest = whole;
        while !rest.is_empty() && label(rest).is_none_or(|(it, _)| named(options, it).is_none()) {
            check_label(rest, options, is_free_text(option))?;
            rest = first_word(rest).1;
            if unnamed.len() > 0 && !is_free_text(option) {
                break;
            }
        }
        given.push((option, unquote(whole[..whole.len() - rest.len()].trim())));
    }
    Ok(given)
}

fn unquote(text: &str) -> &str {
    let inner = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(text)
}

/// The word before a colon at the start of `text`, and what follows the colon.
fn label(text: &str) -> Option<(&str, &str)> {
    let is_in_name = |c: char| c.is_ascii_alphabetic() || c == '-' || c == '_';
    let (name, rest) = text.split_at(text.find(|c| !is_in_name(c))?);
    Some((name, rest.strip_prefix([':', '：'])?)).filter(|_| !name.is_empty())
}

/// Refuses an unknown `word:`, unless it is in free text and looks like no option.
fn check_label(text: &str, options: &[CommandOption], in_free_text: bool) -> Result<(), String> {
    let Some((name, _)) = label(text) else { return Ok(()) };
    let is_like = |it: &CommandOption| {
        name.len() > 3 && strsim::damerau_levenshtein(&name.to_ascii_lowercase(), it.name) == 1
    };
    if in_free_text && !options.iter().any(is_like) {
        return Ok(());
    }
    Err(format!("There is no option {name}."))
}

fn named<'a>(options: &'a [CommandOption], name: &str) -> Option<&'a CommandOption> {
    options.iter().find(|option| option.name.eq_ignore_ascii_case(name))
}

fn value(option: &CommandOption, text: &str, server: &mut Server) -> Result<Value, String> {
    let channel = channel_number(text).and_then(|number| server.numbered(number));
    let person = |text: &str| {
        let name = text.trim_start_matches('@');
        (1..=NAME_LIMIT).contains(&name.chars().count()).then(|| server.person(name))
    };
    option.kind.read(text, person, |_| channel).ok_or_else(|| {
        let expected = match &option.kind {
            OptionKind::Text | OptionKind::Autocompleted => "text".to_owned(),
            OptionKind::Choice(choices) => {
                let values: Vec<_> = choices.iter().map(|(value, _)| *value).collect();
                format!("one of {}", values.join(", "))
            }
            OptionKind::Number { min, max } => format!("a number from {min} to {max}"),
            OptionKind::Switch => "true or false".to_owned(),
            OptionKind::Person => "a person's name".to_owned(),
            OptionKind::Channel => "a channel's number, such as #1".to_owned(),
        };
        format!("{} is {expected}, not \"{text}\".", option.name)
    })
}

fn find<'a>(commands: &'a [Command], name: &str) -> Option<&'a Command> {
    commands.iter().find(|command| command.name.eq_ignore_ascii_case(name))
}

fn nearest(commands: &[Command], name: &str) -> Option<&'static str> {
    let distances = commands.iter().map(|it| (strsim::damerau_levenshtein(name, it.name), it.name));
    distances.min().filter(|(distance, _)| *distance <= 2).map(|(_, name)| name)
}

fn list(commands: &[Command]) -> String {
    commands.iter().map(|command| command.name).collect::<Vec<_>>().join(", ")
}

fn usage(command: &Command) -> String {
    let write = |option: &CommandOption| match option.required {
        true => format!(" {}:…", option.name),
        false => format!(" [{}:…]", option.name),
    };
    command.options.iter().map(write).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the bot's real commands make of a line.
    fn check(text: &str) -> String {
        let (invocation, mark) = match read(text, &crate::chat::commands(), &mut Server::new()) {
            Ok((InteractionKind::Command(invocation), _)) => (invocation, ""),
            Ok((InteractionKind::Autocomplete { invocation, .. }, _)) => (invocation, "?"),
            Ok((InteractionKind::Press { .. }, _)) => unreachable!(),
            Err(advice) => return advice,
        };
        let options = invocation.options.iter().map(|(name, value)| match value {
            Value::Text(text) => format!(" {name}={text}"),
            Value::Person(person) => format!(" {name}=@{}", person.name),
            value => format!(" {name}={value:?}"),
        });
        invocation.name.clone() + &options.collect::<String>() + mark
    }

    #[test]
    fn values_may_hold_spaces_and_go_unnamed() {
        for (typed, read) in [
            ("challenge opponent:Bo Li game: JUNGLE", "challenge opponent=@Bo Li game=jungle"),
            (
                "challenge @bo jungle rated:yes",
                "challenge opponent=@bo game=jungle rated=Switch(true)",
            ),
            ("comment look: a trap at 12:30 at:c3", "comment text=look: a trap at 12:30 at=c3"),
            ("comment text:\"好棋 好棋\"", "comment text=好棋 好棋"),
            ("predict first 20", "predict side=first seeds=Number(20)"),
            ("move c3 c4", "move move=c3 c4"),
            ("move ?", "move move=?"),
        ] {
            assert_eq!(check(typed), read);
        }
    }

    #[test]
    fn a_slip_is_named_with_the_way_forward() {
        for (typed, advice) in [
            ("chalenge", "There is no /chalenge. Did you mean /challenge?"),
            ("challenge oponent:bo", "There is no option oponent. Write /challenge [opponent:…]"),
            ("challenge clock:2m rted:yes", "There is no option rted."),
            ("challenge game:chess", "game is one of baifang, "),
            ("challenge game:jungle game:dalian", "game is given twice."),
            ("move", "move is missing. Write /move move:…"),
            ("move move:", "move has no value."),
            ("resign now", "\"now\" belongs to no option."),
            ("predict first lots", "seeds is a number from "),
            ("moderate", "After /moderate comes one of "),
        ] {
            assert!(check(typed).starts_with(advice), "{typed}: {}", check(typed));
        }
    }
}
