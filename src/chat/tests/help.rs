//! `/help`, and how commands are described.

use crate::chat::commands;
use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::Village;
use crate::platform::{Command, Localized, OptionKind, Row};
use crate::words::Language;

#[test]
fn help_says_what_every_command_does_in_one_private_message() {
    for language in Language::ALL {
        let mut village = Village::new();
        village.language = language;
        assert!(village.say("ann", "/help").lines().count() <= 4);
        let Some(Row::Menu { entries, .. }) = village.last("ann").rows.pop() else { panic!() };
        let help = village.seen_by("ann").pop().unwrap();
        let pages: String =
            entries.iter().map(|page| village.press_id("ann", &help, &page.id)).collect();
        assert_eq!((village.seen_by("ann").len(), village.seen_by("bo").len()), (1, 0));
        for command in commands() {
            let subcommands = command.subcommands.iter();
            let mut names: Vec<String> =
                subcommands.map(|sub| format!("{} {}", command.name, sub.name)).collect();
            if names.is_empty() {
                names.push(command.name.to_owned());
            }
            for name in names {
                let about = language.say(&format!("command-{}", name.replace(' ', "-")), None);
                let name = language.command_name(&name);
                assert_says!(&pages, &format!("`/{name}` · {about}"));
            }
        }
    }
}

#[test]
fn help_begins_with_the_door_and_has_its_buttons() {
    let mut village = Village::new();
    assert!(village.say("ann", "/help").starts_with("(private) Start with `/play`"));
    assert_eq!(village.press("ann", "Learn"), village.say("dai", "/learn"));
    assert_eq!(village.press("ann", "Dalian"), village.say("dai", "/learn game:dalian"));
    village.say("ann", "/help");
    assert_eq!(village.press("ann", "Main menu"), village.say("dai", "/play"));
}

#[test]
fn every_command_and_option_is_described_in_three_languages_within_discords_sizes() {
    fn size(words: &Localized) -> usize {
        let lengths = [&words.english, &words.simplified, &words.traditional]
            .map(|text| text.chars().count());
        assert!(lengths.iter().all(|length| (1..=100).contains(length)), "{words:?}");
        lengths.into_iter().max().unwrap()
    }
    fn whole(command: &Command) -> usize {
        assert!(!command.about.simplified.is_ascii() && !command.about.traditional.is_ascii());
        assert!(command.options.is_sorted_by_key(|option| !option.required));
        let options = command.options.iter().map(|option| {
            let choices =
                if let OptionKind::Choice(choices) = &option.kind { &choices[..] } else { &[] };
            assert!(!option.about.simplified.is_ascii() && !option.about.traditional.is_ascii());
            option.name.len()
                + size(&option.about)
                + choices.iter().map(|(value, label)| value.len() + size(label)).sum::<usize>()
        });
        command.name.len()
            + size(&command.about)
            + options.chain(command.subcommands.iter().map(whole)).sum::<usize>()
    }
    assert!(commands().iter().all(|command| whole(command) <= 8000));
}
