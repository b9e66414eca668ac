//! Checks that messages use the command and option names that the reader's Discord shows.

use std::collections::{BTreeMap, BTreeSet};

use super::CHINESE_MANUAL;
use super::{CHINESE, assert_none, written};
use crate::platform::Command;
use crate::words::Language;

/// Public messages that name a command. They must give the English name too, because a reader's
/// Discord may be set to another language.
const PUBLIC: [&str; 21] = [
    "board-draw-offered",
    "board-mention-me",
    "challenge-expired",
    "clear-kept",
    "illegal-kind",
    "leaders-no-onlookers",
    "leaders-no-players",
    "mention-answer",
    "misread-unreachable",
    "move-cannot-show",
    "no-access-then",
    "no-game-over",
    "no-role-mention",
    "replay-alt",
    "reveal-rest",
    "setup-description",
    "setup-later",
    "setup-starting",
    "tournament-cannot-show",
    "tournament-no-thread",
    "welcome",
];

/// Every command and subcommand, by its whole English name.
fn commands() -> BTreeMap<String, Command> {
    let mut all = BTreeMap::new();
    for command in crate::chat::commands() {
        let named = |sub: &Command| (format!("{} {}", command.name, sub.name), sub.clone());
        all.extend(command.subcommands.iter().map(named));
        all.insert(command.name.to_owned(), command);
    }
    all
}

fn options() -> BTreeSet<&'static str> {
    commands().values().flat_map(|command| &command.options).map(|option| option.name).collect()
}

fn command_reference(name: &str) -> String {
    format!("{{ cmd-{} }}", name.replace(' ', "-"))
}

fn has_command(text: &str, name: &str) -> bool {
    let mut after = text.split('/').skip(1).filter_map(|rest| rest.strip_prefix(name));
    after.any(|rest| !rest.starts_with(|c: char| c.is_ascii_lowercase()))
}

fn has_option(text: &str, name: &str) -> bool {
    [format!("`{name}`"), format!("`{name}:"), format!(" {name}:")]
        .iter()
        .any(|it| text.contains(it))
}

/// The text without the English names that it gives in brackets.
fn without_english(text: &str) -> String {
    let parts = text.split('（').map(|part| match part.split_once('）') {
        Some((inside, after)) if inside.trim_start_matches('`').starts_with('/') => after,
        _ => part,
    });
    parts.collect()
}

#[test]
fn every_command_and_option_has_its_english_name_and_two_chinese_ones() {
    for command in commands().values() {
        let options = command.options.iter().map(|option| (option.name, &option.names));
        for (name, names) in options.chain([(command.name, &command.names)]) {
            assert_eq!(names.english, name);
            for chinese in CHINESE.map(|language| names.get(language)) {
                assert!(chinese.chars().all(|c| ('一'..='鿿').contains(&c)), "{name}: {chinese}");
            }
        }
    }
}

/// Names must be unique across languages, because the console and the browser accept any language.
#[test]
fn no_name_means_two_things_in_one_place() {
    let top = crate::chat::commands();
    let mut places = vec![top.iter().map(|it| it.names.clone()).collect::<Vec<_>>()];
    for command in commands().values() {
        places.push(command.subcommands.iter().map(|it| it.names.clone()).collect());
        places.push(command.options.iter().map(|it| it.names.clone()).collect());
    }
    for place in places {
        for name in place.iter().flat_map(|names| names.all()) {
            assert_eq!(place.iter().filter(|names| names.matches(name)).count(), 1, "{name}");
        }
    }
}

#[test]
fn a_translation_refers_to_each_name_that_the_english_has() {
    let english: BTreeMap<_, _> = written(Language::English).into_iter().collect();
    let (commands, options, mut faults) = (commands(), options(), Vec::new());
    for (language, (key, text)) in
        CHINESE.iter().flat_map(|&l| written(l).into_iter().map(move |it| (l, it)))
    {
        let commands = commands.keys().filter(|name| has_command(&english[key], name));
        // Look only inside backticks: in prose, a word and a colon are not an option.
        let code: String =
            english[key].split('`').skip(1).step_by(2).map(|it| format!("`{it}`")).collect();
        let options = options.iter().filter(|name| has_option(&code, name));
        let wanted = commands
            .map(|name| command_reference(name))
            .chain(options.map(|name| format!("{{ opt-{name} }}")));
        let lacking = wanted.filter(|reference| !text.contains(reference));
        faults.extend(lacking.map(|it| format!("{key} in {} lacks {it}", language.id())));
    }
    assert_none(faults);
}

#[test]
fn a_translation_spells_out_no_name() {
    let (commands, options, mut faults) = (commands(), options(), Vec::new());
    for language in CHINESE {
        for (key, text) in written(language) {
            let text = if PUBLIC.contains(&key) { without_english(&text) } else { text };
            let commands = commands.keys().flat_map(|it| [it.clone(), language.command_name(it)]);
            let options = options.iter().flat_map(|&it| [it.to_owned(), language.option_name(it)]);
            let spelt = commands
                .filter(|name| has_command(&text, name))
                .chain(options.filter(|name| has_option(&text, name)));
            faults.extend(spelt.map(|name| format!("{key} in {} spells {name}", language.id())));
        }
    }
    assert_none(faults);
}

#[test]
fn a_public_message_gives_the_english_name_too() {
    let commands = commands();
    for language in CHINESE {
        let messages: BTreeMap<_, _> = written(language).into_iter().collect();
        for (key, text) in PUBLIC.map(|key| (key, &messages[key])) {
            let mut named =
                commands.keys().filter(|it| text.contains(&command_reference(it))).peekable();
            assert!(named.peek().is_some(), "{key} names no command");
            assert!(named.all(|name| has_command(text, name)), "{key} in {}", language.id());
        }
    }
}

#[test]
fn the_chinese_manual_names_commands_that_exist() {
    let commands = crate::chat::commands();
    let code = CHINESE_MANUAL.split('`');
    let named: Vec<&str> = code.filter_map(|code| code.strip_prefix('/')).collect();
    assert!(named.contains(&"约棋"));
    for name in named {
        assert!(commands.iter().any(|it| it.name == name || it.names.simplified == name), "{name}");
    }
}
