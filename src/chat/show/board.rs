//! A table's one message: the picture, its caption and the buttons.

use super::hotspots::Taps;
use super::{caption, ending, keypad, scene};
use crate::chat::press::Press;
use crate::host::{BoardSnapshot, GameResults};
use crate::narrator;
use crate::picture::DisplayOptions;
use crate::platform::{ButtonStyle, File, Message, TableStatus};
use crate::rich_text::{lines, mention, small};
use crate::rules::Seat;
use crate::table::{Holder, Table};
use crate::time::Timestamp;
use crate::village::CrowdSnapshot;
use crate::words::{Language, say};

/// `reads_messages` is whether the bot can read a message that does not mention it.
pub fn message(snapshot: &BoardSnapshot, now: Timestamp, reads_messages: bool) -> Message {
    let (table, language) = (&snapshot.table, snapshot.table.language);
    let mut file = picture(language, snapshot, scene::display(language, snapshot.high_contrast));
    let mut text = vec![caption::text(language, snapshot, now, reads_messages)];
    if snapshot.text_board {
        text.push(narrator::text_board(language, table.history().view(), false));
        file.as_text = None;
    }
    let status = Some(status(table));
    if !table.is_running() {
        let message = Message { table: status, ..Message::new(lines(text)) };
        return message.with_file(file).with_buttons(ending::buttons(table));
    }

    let (id, revision) = (table.id, table.revision);
    let pad = narrator::keypad(language, table.history().view(), None);
    let rows = keypad::rows(&pad, |tap| Press::Tap { table: id, revision, tap });
    let watch = Press::Watch { table: id, revision }
        .button(say!(language, "button-watch"), ButtonStyle::Plain);
    let buttons = keypad::add_if_room(Message { rows, ..Message::default() }, watch.clone());
    // With neither the button nor a crowd, nothing else shows that onlookers may join in.
    let invites_onlookers =
        buttons.buttons().any(|it| *it == watch) || snapshot.crowd.presence.total > 0;
    if table.history().is_empty() || !invites_onlookers {
        text.push(small(&say!(language, "board-onlookers")));
    }
    let ping = table.challenger_to_warn();
    let text = lines(ping.map(mention).into_iter().chain(text));
    Message { rows: buttons.rows, table: status, ..Message::new(text) }
        .with_file(file)
        .pinging(ping)
}

pub fn status(table: &Table) -> TableStatus {
    TableStatus {
        is_running: table.is_running(),
        players: table.people().collect(),
        to_move: table.mover().and_then(Holder::person_id),
        has_hints: table.has_computer(),
    }
}

pub fn picture(language: Language, snapshot: &BoardSnapshot, display: DisplayOptions) -> File {
    let history = snapshot.table.history();
    let scene = scene::of_table(language, &snapshot.table, display);
    let scene = scene::with_crowd(language, scene, &snapshot.crowd);
    scene::lazy_png(
        language,
        scene::board_file_name(history),
        history,
        scene,
        Taps::at_table(&snapshot.table, None),
    )
}

/// The same board with no name or remark, for when the server's moderation has blocked it.
pub fn anonymous(mut snapshot: BoardSnapshot) -> BoardSnapshot {
    for seat in Seat::ALL {
        if let Holder::Person(player) = &mut snapshot.table.seats[seat] {
            let key = if seat == Seat::First { "seat-first" } else { "seat-second" };
            player.name = say!(snapshot.table.language, key);
        }
    }
    let CrowdSnapshot { suggestions, staked_seeds, vote_closes_at, has_elder, .. } = snapshot.crowd;
    let crowd = CrowdSnapshot {
        suggestions,
        staked_seeds,
        vote_closes_at,
        has_elder,
        ..CrowdSnapshot::default()
    };
    BoardSnapshot { crowd, results: GameResults::default(), ..snapshot }
}
