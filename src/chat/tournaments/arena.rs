//! An arena's standings, and what it says that other formats do not.

use super::messages::{entrant_name, heading, join_button, short_name};
use super::news::{MEDALS, names};
use crate::chat::press::Press;
use crate::chat::show::{escaped_name, list, plain_name, points};
use crate::club::tournaments::{Score, Stage, Standing, Tournament};
use crate::picture::STANDINGS_ROWS;
use crate::platform::{Button, ButtonStyle, Message, TEXT_LIMIT};
use crate::rich_text::lines;
use crate::words::{say, shorten};

/// Short enough that all 64 fit into one message.
const NAME_CHARS: usize = 10;
const WAITING_LISTED: usize = 3;

pub fn pause_button(tournament: &Tournament) -> Button {
    let label = say!(tournament.terms.language, "button-pause");
    Press::Leave { tournament: tournament.id }.button(label, ButtonStyle::Plain)
}

/// Lists the unpaired entrants, so that they know that they are still in the arena.
pub fn waiting(tournament: &Tournament) -> Option<String> {
    let language = tournament.terms.language;
    let names = tournament.unpaired().map(|entrant| escaped_name(&short_name(tournament, entrant)));
    let names = list(language, names, WAITING_LISTED);
    (!names.is_empty()).then(|| say!(language, "arena-waiting", names = names))
}

/// Adds those whom the picture leaves out, a line for each score, as far as the message has room.
pub fn with_the_rest(tournament: &Tournament, text: String) -> String {
    let language = tournament.terms.language;
    let rows = tournament.arena_standings();
    let Some(rest) = rows.get(STANDINGS_ROWS..).filter(|it| !it.is_empty()) else { return text };
    let name = |row: &Standing| {
        let name = plain_name(language, &tournament.entrants[row.entrant].holder);
        escaped_name(&shorten(&name, NAME_CHARS))
    };
    let listing = |most: usize| {
        let line = |level: &[Standing]| {
            let names = list(language, level.iter().map(name), most);
            say!(language, "arena-level", points = points(level[0].half_points), names = names)
        };
        let levels = rest.chunk_by(|a, b| a.half_points == b.half_points).map(line);
        lines([text.clone(), say!(language, "arena-the-rest")].into_iter().chain(levels))
    };
    let fitting = (1..=rest.len()).rev().map(listing).find(|it| it.chars().count() <= TEXT_LIMIT);
    fitting.unwrap_or(text)
}

/// A line for each medal, with all who share it.
pub fn podium(tournament: &Tournament) -> String {
    let line = |level: &[Standing]| {
        let medal = MEDALS.get(level[0].place - 1).filter(|_| level[0].half_points > 0)?;
        let names = names(tournament, level.iter().map(|row| row.entrant));
        Some(format!("{medal} {names} · {}", points(level[0].half_points)))
    };
    lines(tournament.arena_standings().chunk_by(|a, b| a.place == b.place).filter_map(line))
}

/// Why a game will not be played or counted. A paused player gets a button to join again.
pub fn forfeit(tournament: &Tournament, pairing: usize) -> Option<Message> {
    let (language, is_on) = (tournament.terms.language, tournament.stage == Stage::Playing);
    let game = tournament.pairings.get(pairing)?;
    let names = game.players.map(|entrant| entrant_name(tournament, entrant));
    let rejoin = join_button(tournament, Press::Rejoin { tournament: tournament.id, pairing });
    let paused = |text| Message::new(text).with_buttons(is_on.then_some(rejoin));
    Some(match game.result? {
        Score::Walkover(seat) => {
            let key = if is_on { "arena-walkover" } else { "tournament-walkover" };
            paused(say!(language, key, winner = &names[seat], loser = &names[!seat]))
        }
        Score::NeitherCame if is_on => paused(say!(language, "arena-neither-came")),
        Score::Unfinished => {
            Message::new(lines([heading(tournament), say!(language, "arena-unfinished")]))
        }
        Score::QuickDraw => Message::new(say!(
            language,
            "arena-quick-draw",
            moves = Tournament::MOVES_BEFORE_A_DRAW
        )),
        Score::Void if is_on => Message::new(say!(language, "arena-void")),
        Score::Void | Score::NeitherCame => Message::new(say!(language, "arena-over")),
        Score::Played(_) => return None,
    })
}
