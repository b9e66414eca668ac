//! Reads `command option:value`, and checks it as Discord's own client would. Each name may be in
//! any language.

use super::fault::{Fault, OptionFault};
use super::line::{NAME_LIMIT, channel_number, first_word};
use super::server::Server;
use crate::platform::{
    Audience, Command, CommandOption, InteractionKind, Invocation, OptionKind, Value,
};

pub fn read<'a>(
    text: &'a str,
    commands: &'a [Command],
    server: &mut Server,
) -> Result<(InteractionKind, Audience), Fault<'a>> {
    let (typed, mut rest) = first_word(text);
    let mut command = find(commands, typed).ok_or(Fault::NoCommand { typed, commands })?;
    let (mut name, audience) = (command.name.to_owned(), command.audience);
    if !command.subcommands.is_empty() {
        let (word, after) = first_word(rest);
        command = find(&command.subcommands, word).ok_or(Fault::NoSubcommand(command))?;
        (name, rest) = (format!("{name} {}", command.name), after);
    }

    let usage = |fault| Fault::Options { name: name.clone(), command, fault };
    let given = split(rest, &command.options).map_err(usage)?;
    let mut invocation = Invocation { name: name.clone(), options: Vec::new() };
    let mut focused = None;
    for &(option, mut text) in &given {
        if matches!(option.kind, OptionKind::Autocompleted)
            && let Some(start) = text.strip_suffix(['?', '？'])
        {
            (focused, text) = (Some(option.name.to_owned()), start);
        } else if text.is_empty() {
            return Err(usage(OptionFault::NoValue(option)));
        }
        let value = value(option, text, server).ok_or(Fault::BadValue { option, typed: text })?;
        invocation.options.push((option.name.to_owned(), value));
    }
    if let Some(focused) = focused {
        return Ok((InteractionKind::Autocomplete { invocation, focused }, audience));
    }
    match command.options.iter().find(|option| option.required && !is_in(&given, option)) {
        Some(option) => Err(usage(OptionFault::Missing(option))),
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
fn split<'a>(
    text: &'a str,
    options: &'a [CommandOption],
) -> Result<Vec<Given<'a>>, OptionFault<'a>> {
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
                option.ok_or(OptionFault::Stray(rest))?
            }
        };
        if is_in(&given, option) {
            return Err(OptionFault::Twice(option));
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
    let is_in_name = |c: char| c.is_alphabetic() || c == '-' || c == '_';
    let (name, rest) = text.split_at(text.find(|c| !is_in_name(c))?);
    Some((name, rest.strip_prefix([':', '：'])?)).filter(|_| !name.is_empty())
}

/// Refuses an unknown `word:`, unless it is in free text and looks like no option.
fn check_label<'a>(
    text: &'a str,
    options: &[CommandOption],
    in_free_text: bool,
) -> Result<(), OptionFault<'a>> {
    let Some((name, _)) = label(text) else { return Ok(()) };
    let is_like = |it: &CommandOption| {
        let is_one_off =
            |known: &&str| strsim::damerau_levenshtein(&name.to_lowercase(), known) == 1;
        name.chars().count() > 3 && it.names.all().iter().any(is_one_off)
    };
    if in_free_text && !options.iter().any(is_like) {
        return Ok(());
    }
    Err(OptionFault::Unknown(name))
}

fn named<'a>(options: &'a [CommandOption], name: &str) -> Option<&'a CommandOption> {
    options.iter().find(|option| option.names.matches(name))
}

fn value(option: &CommandOption, text: &str, server: &mut Server) -> Option<Value> {
    let channel = channel_number(text).and_then(|number| server.numbered(number));
    let person = |text: &str| {
        let name = text.trim_start_matches('@');
        (1..=NAME_LIMIT).contains(&name.chars().count()).then(|| server.person(name))
    };
    option.kind.read(text, person, |_| channel)
}

fn find<'a>(commands: &'a [Command], name: &str) -> Option<&'a Command> {
    commands.iter().find(|command| command.names.matches(name))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    /// What the bot's real commands make of a line.
    fn check(language: Language, text: &str) -> String {
        let (invocation, mark) = match read(text, &crate::chat::commands(), &mut Server::new()) {
            Ok((InteractionKind::Command(invocation), _)) => (invocation, ""),
            Ok((InteractionKind::Autocomplete { invocation, .. }, _)) => (invocation, "?"),
            Ok((InteractionKind::Press { .. }, _)) => unreachable!(),
            Err(fault) => return fault.advice(language),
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
            ("predict Bo Li seeds:20", "predict side=Bo Li seeds=Number(20)"),
            ("move c3 c4", "move move=c3 c4"),
            ("move ?", "move move=?"),
        ] {
            assert_eq!(check(Language::English, typed), read);
        }
    }

    #[test]
    fn each_name_may_be_in_any_language() {
        for (typed, read) in [
            ("约棋 对手：小明\u{3000}棋种：斗兽棋", "challenge opponent=@小明 game=jungle"),
            ("挑戰 game:动物棋 计分:是", "challenge game=jungle rated=Switch(true)"),
            (
                "比賽 create 赛制：淘汰賽 計分：關",
                "tournament create format=knockout rated=Switch(false)",
            ),
            ("board 文字", "board view=text"),
            ("留言 小心：有陷阱 位置：c3", "comment text=小心：有陷阱 at=c3"),
            ("电脑 土规矩：狗比狼大 级别：1", "computer rules=狗比狼大 level=Number(1)"),
        ] {
            assert_eq!(check(Language::English, typed), read);
        }
    }

    #[test]
    fn advice_gives_the_readers_names() {
        for (language, typed, advice) in [
            (Language::Simplified, "chalenge", "是想用 /约棋 吗"),
            (Language::Simplified, "你好", "可以用的有：开玩、约棋、电脑、"),
            (Language::Simplified, "move", "“着法”是必填的。请写成 /走棋 着法:…"),
            (Language::Traditional, "比赛", "/比賽 後面要接其中一個：建立、報名、"),
            (
                Language::Traditional,
                "比賽 建立 賽制:瑞士制",
                "請填其中一個：循環賽、淘汰賽、競技賽。",
            ),
            (Language::Traditional, "挑戰 敵人:阿明", "沒有「敵人」這個選項。"),
            (Language::English, "排行", "Did you mean /leaderboard?"),
        ] {
            let said = check(language, typed);
            assert!(said.contains(advice), "{typed}: {said}");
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
            ("predict first seeds:lots", "seeds is a number from "),
            ("moderate", "After /moderate comes one of "),
        ] {
            let said = check(Language::English, typed);
            assert!(said.starts_with(advice), "{typed}: {said}");
        }
    }
}
