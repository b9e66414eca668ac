//! How an onlooker names one of the two players: what is offered, and what is understood.

use crate::chat::show;
use crate::narrator::seat_name;
use crate::platform::Completion;
use crate::rules::Seat;
use crate::table::Table;
use crate::words::{Language, say};

/// Stands between a name and its seat, where the name alone would not do.
const SEPARATOR: char = '·';

/// The seat that `typed` names, in any language: by a word such as `first`, or by its player.
pub fn seat_named(table: &Table, typed: &str) -> Option<Seat> {
    let is_same = |one: &str, other: &str| comparable(one) == comparable(other);
    let word = typed.rsplit(SEPARATOR).next()?;
    let is_seat = |language, seat| {
        let key = if seat == Seat::First { "choice-first" } else { "choice-second" };
        is_same(word, &seat_name(language, seat)) || is_same(word, &say!(language, key))
    };
    let is_player =
        |language, seat| is_same(typed, &show::plain_name(language, &table.seats[seat]));
    only_seat(is_seat).or_else(|| only_seat(is_player))
}

/// The player whom `typed` names, or else those whose names hold it.
pub fn completions(language: Language, table: &Table, typed: &str) -> Vec<Completion> {
    let holds_it = |name: &String| comparable(name).contains(&comparable(typed));
    let names = match seat_named(table, typed) {
        Some(seat) => vec![offered(language, table, seat)],
        None => offered_names(language, table).into_iter().filter(holds_it).collect(),
    };
    names.into_iter().map(|name| Completion { label: name.clone(), value: name }).collect()
}

pub fn offered_names(language: Language, table: &Table) -> [String; 2] {
    Seat::ALL.map(|seat| offered(language, table, seat))
}

/// The player's name, with the seat added if both have that name or it is a word for a seat.
fn offered(language: Language, table: &Table, seat: Seat) -> String {
    let name = show::plain_name(language, &table.seats[seat]);
    if !name.trim().is_empty() && seat_named(table, &name) == Some(seat) {
        name
    } else {
        format!("{name} {SEPARATOR} {}", seat_name(language, seat))
    }
}

fn only_seat(fits: impl Fn(Language, Seat) -> bool) -> Option<Seat> {
    let fits = |&seat: &Seat| Language::ALL.into_iter().any(|language| fits(language, seat));
    let mut seats = Seat::ALL.into_iter().filter(fits);
    seats.next().filter(|_| seats.next().is_none())
}

fn comparable(name: &str) -> String {
    name.trim().trim_start_matches('@').to_lowercase()
}
