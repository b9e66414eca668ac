//! How a table stands, for a platform that keeps its board in view.

use crate::app::games::boards::BoardSnapshot;
use crate::chat::show;
use crate::narrator;
use crate::platform::{SeatClock, SeatStatus, TableStatus};
use crate::rich_text::RichText;
use crate::rules::{Seat, Side};
use crate::time::Timestamp;

/// Leaves the summary empty, since only some platforms show it.
pub fn of(snapshot: &BoardSnapshot, now: Timestamp) -> Box<TableStatus> {
    let BoardSnapshot { table, crowd, .. } = snapshot;
    let cheers = crowd.cheers.iter().filter_map(|it| Some((it.by.id?, it.emoji.clone())));
    let title = || show::thread_name(table.language, table.game(), &table.seats);
    Box::new(TableStatus {
        id: table.id,
        moves: table.moves_played(),
        title: table.tournament.is_none().then(title),
        is_running: table.is_running(),
        seats: Seat::ALL.map(|seat| seat_status(snapshot, seat, now)),
        summary: RichText::default(),
        cheers: cheers.collect(),
        has_hints: table.has_hints(),
        has_takebacks: !table.rated,
        takes_stakes: crowd.takes_stakes,
        is_quiet: table.quiet,
    })
}

fn seat_status(snapshot: &BoardSnapshot, seat: Seat, now: Timestamp) -> SeatStatus {
    let (table, game) = (&snapshot.table, snapshot.table.game());
    let side = table.history().seats().map(|seats| seats.side_of(seat));
    let has_ends = game.is_flipped_for(Side::Black) || game.has_hands();
    SeatStatus {
        name: show::plain_name(table.language, &table.seats[seat]),
        emoji: side.map_or("", |side| narrator::side_emoji(game, side)),
        person: table.seats[seat].person_id(),
        is_to_move: table.turn() == Some(seat),
        is_at_top: has_ends && side.is_some_and(|side| side != table.bottom_side()),
        clock: clock(snapshot, seat, now),
    }
}

fn clock(snapshot: &BoardSnapshot, seat: Seat, now: Timestamp) -> Option<SeatClock> {
    let (table, clock) = (&snapshot.table, &snapshot.table.clock);
    if !clock.is_timed() || table.seats[seat].level().is_some() {
        None
    } else if table.turn() == Some(seat) {
        // A clock that has not started does so as soon as this board is up.
        let end = clock.runs_out_from(seat, now);
        Some(SeatClock::RunsOutAt(snapshot.crowd.vote_closes_at.map_or(end, |at| at.min(end))))
    } else {
        Some(SeatClock::Stopped(clock.left[seat]))
    }
}
