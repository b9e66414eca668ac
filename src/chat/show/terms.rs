//! A game's terms in words: its clock, its house rules, and whether it is rated.

use std::time::Duration;

use crate::chat::press::Press;
use crate::narrator;
use crate::platform::{Button, ButtonStyle};
use crate::rich_text::{lines, small};
use crate::rules::Variant;
use crate::table::{Table, Terms, TimeControl};
use crate::words::{Language, say};

pub fn control(language: Language, control: TimeControl) -> String {
    match control {
        TimeControl::None => say!(language, "clock-none"),
        TimeControl::Total { base, increment } => {
            say!(
                language,
                "clock-total",
                minutes = base.as_secs() / 60,
                seconds = increment.as_secs()
            )
        }
        TimeControl::PerTurn(time) => {
            let (count, unit) = TimeControl::in_units(time);
            say!(language, "clock-per-turn", count = count, unit = unit)
        }
    }
}

/// As on a clock's face: `9:05`, `1:30:00`.
pub fn time_left(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub fn house_rules(language: Language, variant: Variant) -> String {
    let rules = narrator::house_rules(language, variant);
    if rules.is_empty() {
        return rules;
    }
    let named = Some(narrator::named_rules(language, variant)).filter(|it| !it.is_empty());
    lines([format!("📜 {rules}"), named.as_deref().map(small).unwrap_or_default()])
}

/// Opens the rules in private, with the house rules that [`describe`] leaves out.
pub fn rules_button(language: Language, variant: Variant) -> Button {
    Press::Rules { variant }.button(say!(language, "button-rules"), ButtonStyle::Plain)
}

/// Says what the even game is, above an [`even_button`].
pub fn even_offer(language: Language) -> String {
    small(&say!(language, "even-offer"))
}

pub fn even_button(language: Language, press: Press) -> Button {
    press.button(say!(language, "button-even"), ButtonStyle::Plain)
}

/// For a lesson or puzzle, which has the default rules. Empty unless the server's rules differ.
pub fn default_rules_note(language: Language, server: Variant) -> String {
    let rules = narrator::house_rules(language, server);
    if rules.is_empty() {
        rules
    } else {
        small(&say!(language, "default-rules-here", rules = rules))
    }
}

pub fn describe(language: Language, terms: Terms) -> String {
    let rated = if terms.rated { say!(language, "terms-rated") } else { String::new() };
    let clock = format!("⏱️ {}", control(language, terms.control));
    let idle = (terms.rated && terms.control == TimeControl::None)
        .then(|| small(&say!(language, "terms-rated-idle", days = Table::IDLE_DAYS)));
    lines([house_rules(language, terms.variant), clock, rated, idle.unwrap_or_default()])
}

/// Leads to the proof that a dealt game's cards were fixed from the start. `None` in other games.
pub fn deal_button(language: Language, table: &Table) -> Option<Button> {
    let button = || {
        Press::Deal { table: table.id }.button(say!(language, "button-deal"), ButtonStyle::Plain)
    };
    table.salt.is_some().then(button)
}
