//! What a tournament tells as it goes: a forfeit, a rest, each player's place, and the end.

use super::arena;
use super::messages::{NAMES_LISTED, entrant_name, heading, short_name, winners};
use crate::chat::show::{escaped_name, list};
use crate::club::tournaments::{EntrantId, Format, Score, Stage, Tournament};
use crate::ids::ChannelId;
use crate::platform::Message;
use crate::rich_text::{channel_link, lines};
use crate::words::say;

pub const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

pub fn names(tournament: &Tournament, entrants: impl IntoIterator<Item = EntrantId>) -> String {
    let names = entrants.into_iter().map(|entrant| escaped_name(&short_name(tournament, entrant)));
    list(tournament.terms.language, names, NAMES_LISTED)
}

pub fn forfeit(tournament: &Tournament, number: usize) -> Option<Message> {
    let (language, game) = (tournament.terms.language, tournament.pairings.get(number)?);
    if tournament.format == Format::Arena {
        return arena::forfeit(tournament, number);
    }
    Some(Message::new(match game.result? {
        Score::Walkover(seat) => {
            let names = game.players.map(|entrant| entrant_name(tournament, entrant));
            say!(language, "tournament-walkover", winner = &names[seat], loser = &names[!seat])
        }
        Score::NeitherCame => say!(language, "tournament-neither-came"),
        _ => say!(language, "tournament-void"),
    }))
}

/// `None` if that round is over by now.
pub fn rest(tournament: &Tournament, round: usize, here: ChannelId) -> Option<Message> {
    let mut resting = tournament.resting();
    resting.retain(|&entrant| tournament.channel_of(entrant) == here);
    (tournament.round() == Some(round) && !resting.is_empty()).then(|| {
        let (count, names) = (resting.len(), names(tournament, resting));
        let channel = channel_link(tournament.place.channel);
        let (language, is_in_a_thread) =
            (tournament.terms.language, here != tournament.place.channel);
        Message::new(lines([
            heading(tournament),
            say!(language, "tournament-rest", names = names, count = count, round = round + 1),
            if is_in_a_thread {
                say!(language, "tournament-follow", channel = channel)
            } else {
                String::new()
            },
        ]))
    })
}

/// For those whose last game was in this thread.
pub fn places(tournament: &Tournament, thread: ChannelId) -> Option<Message> {
    let (language, places) = (tournament.terms.language, tournament.final_places());
    let line = |&(entrant, place): &(EntrantId, usize)| {
        // In a knockout, those who will share it may still be playing.
        let will_be_shared = tournament.format == Format::Knockout
            && (3..tournament.entrants.len()).contains(&place);
        let is_shared = will_be_shared || places.iter().filter(|it| it.1 == place).count() > 1;
        let key = if is_shared { "tournament-place-shared" } else { "tournament-place" };
        let medal = MEDALS.get(place - 1).filter(|_| tournament.has_scored(entrant));
        let (name, sign) = (entrant_name(tournament, entrant), medal.unwrap_or(&"🏁"));
        format!("{sign} {}", say!(language, key, name = name, place = place))
    };
    // Someone who has left or stayed away has been told that they are out.
    let is_told = |&&(entrant, place): &&(EntrantId, usize)| {
        let is_out = tournament.entrants[entrant].withdrawn && tournament.format != Format::Arena;
        tournament.channel_of(entrant) == thread && (place == 1 || !is_out)
    };
    let here = Vec::from_iter(places.iter().filter(is_told).map(line));
    let key = if tournament.stage == Stage::Finished {
        "tournament-results"
    } else {
        "tournament-follow"
    };
    let link = say!(language, key, channel = channel_link(tournament.place.channel));
    (!here.is_empty()).then(|| Message::new(lines([heading(tournament), lines(here), link])))
}

pub fn finished(tournament: &Tournament) -> Message {
    let podium = (tournament.format == Format::Arena).then(|| arena::podium(tournament));
    Message::new(lines([heading(tournament), winners(tournament), podium.unwrap_or_default()]))
}
