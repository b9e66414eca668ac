//! The pieces that every feature's messages are made of: names, a board's picture, its keys.

pub mod choices;
pub mod hotspots;
pub mod keypad;
pub mod scene;
pub mod terms;
pub mod typed_taps;

use std::collections::BTreeSet;

use crate::computer::Level;
use crate::crowd::{Remark, Speaker};
use crate::narrator;
use crate::place::{ChannelKind, Permission};
use crate::platform::{Expiry, Message};
use crate::rich_text::{self, bold, lines, url};
use crate::rules::{BySeat, Game, Seat};
use crate::table::{Holder, Table};
use crate::words::list::commas;
use crate::words::{Language, list, one_line, say, shorten};

const MAX_NAME_CHARS: usize = 32;
pub const NAME_ON_A_BUTTON: usize = 16;

pub fn level_name(language: Language, level: Level) -> String {
    say!(language, &format!("level-{}", level.number()))
}

pub fn level_emoji(level: Level) -> &'static str {
    ["👶", "👧", "🤠", "👵", "🤓", "👴"][usize::from(level.number()) - 1]
}

/// As plain text, for a picture, a label or a record.
pub fn plain_name(language: Language, holder: &Holder) -> String {
    match holder {
        Holder::Person(player) => shorten(&one_line(&player.name), MAX_NAME_CHARS),
        Holder::Computer(level) => level_name(language, *level),
        Holder::Village => say!(language, "the-village"),
        Holder::Unnamed => say!(language, "unnamed"),
    }
}

pub fn speaker_name(language: Language, speaker: &Speaker) -> String {
    match speaker {
        Speaker::Onlooker(onlooker) => onlooker.name.clone(),
        Speaker::Villager(villager) => narrator::villagers::name(language, *villager),
    }
}

/// Someone's name as rich text.
pub fn escaped_name(name: &str) -> String {
    let name = one_line(&shorten(name, MAX_NAME_CHARS));
    if name.is_empty() { "?".to_owned() } else { rich_text::name(&name) }
}

pub fn bold_name(name: &str) -> String {
    bold(&escaped_name(name))
}

pub fn name(language: Language, holder: &Holder) -> String {
    escaped_name(&plain_name(language, holder))
}

pub fn names(language: Language, table: &Table) -> BySeat<String> {
    BySeat::from_fn(|seat: Seat| name(language, &table.seats[seat]))
}

/// The names that a game's record or replay holds.
pub fn everyone(table: &Table, remarks: &[Remark]) -> Vec<String> {
    let players = Seat::ALL.into_iter().filter_map(|seat| table.seats[seat].participant());
    let speakers = remarks.iter().filter_map(|remark| remark.speaker.onlooker());
    let names = players.map(|it| &it.name).chain(speakers.map(|it| &it.name));
    BTreeSet::from_iter(names).into_iter().cloned().collect()
}

pub fn title(language: Language, table: &Table) -> String {
    let (game, names) = (narrator::game_name(language, table.game()), names(language, table));
    say!(
        language,
        "game-title",
        id = table.id.to_string(),
        game = game,
        first = names.first,
        second = names.second
    )
}

/// As plain text.
pub fn thread_name(language: Language, game: Game, seats: &BySeat<Holder>) -> String {
    let BySeat { first, second } = BySeat::from_fn(|seat| plain_name(language, &seats[seat]));
    let game = narrator::game_name(language, game);
    say!(language, "thread-name", game = game, first = first, second = second)
}

/// For a message that speaks of the table's position.
pub fn next_move(table: &Table) -> Expiry {
    Expiry::NextMove { table: table.id, moves: table.moves_played() }
}

/// Half points, as in `1½`.
pub fn points(half_points: u32) -> String {
    match (half_points / 2, half_points % 2) {
        (0, 1) => "½".to_owned(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}

/// At most `most` items: "A, B and 3 more".
pub fn list(language: Language, items: impl IntoIterator<Item = String>, most: usize) -> String {
    let items: Vec<String> = items.into_iter().collect();
    let listed = commas(language, items.iter().take(most));
    match items.len().saturating_sub(most) {
        0 => listed,
        more => say!(language, "and-more", listed = listed, more = more),
    }
}

/// Explains why posts are forbidden although the bot seems to have every permission.
pub fn posts_refused(language: Language, kind: ChannelKind, invitation: Option<String>) -> Message {
    let thread = kind.parent().map(|_| say!(language, "no-access-thread"));
    let server = invitation.map(|link| say!(language, "no-access-server", link = url(&link)));
    let causes = thread.into_iter().chain(server);
    let (top, then) = (say!(language, "no-access"), say!(language, "no-access-then"));
    Message::new(lines([top].into_iter().chain(causes).chain([then])))
}

pub fn permissions(language: Language, missing: &[Permission]) -> String {
    let word = |permission: &Permission| match permission {
        Permission::ViewChannel => say!(language, "permission-view-channel"),
        Permission::SendMessages => say!(language, "permission-send-messages"),
        Permission::AttachFiles => say!(language, "permission-attach-files"),
        Permission::ReadHistory => say!(language, "permission-read-history"),
        Permission::CreateThreads => say!(language, "permission-create-threads"),
        Permission::SendInThreads => say!(language, "permission-send-in-threads"),
    };
    list::commas(language, missing.iter().map(word))
}
