//! A tournament's messages: its overview, the call to a game, a forfeit and the end.

use super::{list, name, plain_name, scene, terms};
use crate::chat::press::Press;
use crate::club::tournament::{Format, Score, Seed, Stage, Summons, Tie, Tournament};
use crate::narrator;
use crate::picture::{self, Bracket, BracketSlot, Meeting, Standings, StandingsRow};
use crate::platform::{ButtonStyle, File, Message};
use crate::rich_text::{RichText, channel_link, countdown, escape, lines, mention, small};
use crate::rules::{BySeat, Seat};
use crate::table::Table;
use crate::time::Timestamp;
use crate::words::{say, shorten};

const NAMES_LISTED: usize = 32;
const NAME_IN_A_LIST: usize = 16;

pub fn title(tournament: &Tournament) -> String {
    let language = tournament.terms.language;
    let game = narrator::game_name(language, tournament.terms.variant.game());
    match tournament.format {
        Format::RoundRobin => say!(language, "tournament-round-robin", game = game),
        Format::Knockout => say!(language, "tournament-knockout", game = game),
    }
}

fn entrant(tournament: &Tournament, seed: Seed) -> String {
    name(tournament.terms.language, &tournament.entrants[seed].holder)
}

fn short_name(tournament: &Tournament, seed: Seed) -> String {
    shorten(
        &plain_name(tournament.terms.language, &tournament.entrants[seed].holder),
        NAME_IN_A_LIST,
    )
}

pub fn thread_name(tournament: &Tournament, number: usize) -> String {
    let game = &tournament.pairings[number];
    let names = game.seeds.map(|seed| short_name(tournament, seed));
    say!(
        tournament.terms.language,
        "tournament-thread",
        round = game.round + 1,
        first = names.first,
        second = names.second
    )
}

fn winners(tournament: &Tournament) -> String {
    let (language, winners) = (tournament.terms.language, tournament.winners());
    let names = list(language, winners.iter().map(|&seed| entrant(tournament, seed)), NAMES_LISTED);
    say!(language, "tournament-won", names = names, count = winners.len())
}

pub fn overview(tournament: &Tournament) -> Message {
    let (language, id) = (tournament.terms.language, tournament.id);
    let heading = format!("🏮 **{}**", title(tournament));
    let rules = small(&match tournament.format {
        Format::RoundRobin => say!(language, "tournament-round-robin-rules"),
        Format::Knockout => say!(language, "tournament-knockout-rules"),
    });
    let text = match tournament.stage {
        Stage::Joining => {
            let (size, joined) = (tournament.format.size(), tournament.entrants.len());
            let names = list(
                language,
                (0..joined).map(|seed| super::escaped_name(&short_name(tournament, seed))),
                NAMES_LISTED,
            );
            let joined = say!(
                language,
                "tournament-entrants",
                count = joined,
                names = names,
                fewest = *size.start(),
                most = *size.end()
            );
            let until = small(&say!(
                language,
                "tournament-until",
                when = countdown(tournament.joining_until)
            ));
            return Message::new(lines([
                heading,
                joined,
                terms::describe(language, tournament.terms),
                rules,
                until,
            ]))
            .with_buttons([
                Press::Join { tournament: id }
                    .button(say!(language, "button-join"), ButtonStyle::Success),
                Press::Leave { tournament: id }
                    .button(say!(language, "button-leave"), ButtonStyle::Plain),
                Press::Begin { tournament: id }
                    .button(say!(language, "button-start"), ButtonStyle::Primary),
                terms::rules_button(language, tournament.terms.variant),
            ]);
        }
        Stage::Playing => {
            let open = tournament.pairings.iter().filter(|game| game.result.is_none());
            let threads =
                list(language, open.filter_map(|game| game.thread).map(channel_link), NAMES_LISTED);
            let playing = (!threads.is_empty())
                .then(|| say!(language, "tournament-playing", threads = threads));
            let is_stuck = tournament
                .pairings
                .iter()
                .any(|game| game.is_waiting() && game.summons == Summons::Refused);
            let stuck = is_stuck.then(|| say!(language, "tournament-no-thread"));
            lines([Some(heading), playing, stuck, Some(rules)].into_iter().flatten())
        }
        Stage::Finished => lines([heading, winners(tournament)]),
        Stage::Cancelled => lines([heading, say!(language, "tournament-cancelled")]),
    };
    Message {
        file: (!tournament.pairings.is_empty()).then(|| chart(tournament)),
        ..Message::new(text)
    }
}

fn chart(tournament: &Tournament) -> File {
    let (words, mut file) = match tournament.format {
        Format::RoundRobin => {
            let standings = standings(tournament);
            let row =
                |row: &StandingsRow| format!("{}. {} {}", row.place, row.player.name, row.points);
            let words: Vec<String> = standings.rows.iter().map(row).collect();
            (words, File::new("standings.png".to_owned(), move || picture::standings(&standings)))
        }
        Format::Knockout => {
            let (bracket, language) = (bracket(tournament), tournament.terms.language);
            let round = |(number, ties): (usize, Vec<Tie>)| {
                let through = ties
                    .into_iter()
                    .filter_map(|tie| tie.through)
                    .map(|seed| short_name(tournament, seed));
                let through = list(language, through, NAMES_LISTED);
                (!through.is_empty()).then(|| {
                    say!(language, "tournament-through", round = number + 1, names = through)
                })
            };
            let words = tournament.bracket().into_iter().enumerate().filter_map(round).collect();
            (words, File::new("bracket.png".to_owned(), move || picture::bracket(&bracket)))
        }
    };
    file.alt = Some(shorten(
        &format!("{}. {}", title(tournament), words.join("; ")),
        scene::ALT_TEXT_LIMIT,
    ));
    file.as_text = Some(RichText::new(lines(words.iter().map(|line| escape(line)))));
    file
}

fn standings(tournament: &Tournament) -> Standings {
    let (language, places, winners) =
        (tournament.terms.language, tournament.places(), tournament.winners());
    let meeting = |seed: Seed, other: Seed| match tournament.half_points_against(seed, other) {
        Some(2) => Meeting::Won,
        Some(1) => Meeting::Drawn,
        Some(_) => Meeting::Lost,
        None if tournament.games_between(seed, other).next().is_some() => Meeting::Playing,
        None => Meeting::NotPlayed,
    };
    let row = |&(seed, place): &(Seed, usize)| StandingsRow {
        place: place as u32,
        player: scene::player(language, &tournament.entrants[seed].holder),
        meetings: places.iter().map(|&(other, _)| meeting(seed, other)).collect(),
        points: (f64::from(tournament.half_points(seed)) / 2.0).to_string(),
        champion: winners.contains(&seed),
    };
    Standings {
        title: title(tournament),
        subtitle: terms::control(language, tournament.terms.control),
        points_label: say!(language, "tournament-points"),
        rows: places.iter().map(row).collect(),
    }
}

fn bracket(tournament: &Tournament) -> Bracket {
    let language = tournament.terms.language;
    let pairing = |round: usize, tie: Tie| {
        let sides = BySeat { first: tie.sides[0], second: tie.sides[1] };
        let slot = |side: Option<Seed>| match side {
            Some(seed) => {
                let player = scene::player(language, &tournament.entrants[seed].holder);
                BracketSlot::Taken(picture::Player {
                    name: format!("{} {}", seed + 1, player.name),
                    ..player
                })
            }
            None if round == 0 => BracketSlot::Bye,
            None => BracketSlot::Undecided,
        };
        let is_shared =
            |round| round + 1 == tournament.bracket().len() && tournament.winners().len() > 1;
        let winner =
            Seat::ALL.into_iter().find(|&seat| tie.through.is_some() && sides[seat] == tie.through);
        picture::Pairing { slots: sides.map(slot), winner: winner.filter(|_| !is_shared(round)) }
    };
    let rounds = tournament.bracket().into_iter().enumerate();
    Bracket {
        title: title(tournament),
        subtitle: terms::control(language, tournament.terms.control),
        bye_label: say!(language, "tournament-bye"),
        rounds: rounds
            .map(|(round, ties)| ties.into_iter().map(|tie| pairing(round, tie)).collect())
            .collect(),
    }
}

/// Calls two players to their thread. It pings whatever they prefer, since absence forfeits.
/// `table` is their game, once it has started.
pub fn summons(
    tournament: &Tournament,
    number: usize,
    ready_by: Timestamp,
    table: Option<&Table>,
) -> Message {
    let (language, game) = (tournament.terms.language, &tournament.pairings[number]);
    let people = game.seeds.map(|seed| tournament.entrants[seed].holder.person_id());
    let who = BySeat::from_fn(|seat| {
        let who = people[seat].map_or_else(|| entrant(tournament, game.seeds[seat]), mention);
        if game.ready[seat] { format!("{who} ✅") } else { who }
    });
    let heading = say!(
        language,
        "tournament-call",
        title = title(tournament),
        round = game.round + 1,
        first = who.first,
        second = who.second
    );
    if !game.is_waiting() {
        return Message::new(lines([heading, table.map(terms::deal_hash).unwrap_or_default()]));
    }
    let ready = Press::Ready { tournament: tournament.id, pairing: number }
        .button(say!(language, "button-ready"), ButtonStyle::Success);
    Message::new(lines([
        heading,
        say!(language, "tournament-press-ready", when = countdown(ready_by)),
    ]))
    .pinging([people.first, people.second].into_iter().flatten())
    .with_buttons([ready])
}

pub fn forfeit(tournament: &Tournament, number: usize) -> Option<Message> {
    let (language, game) = (tournament.terms.language, tournament.pairings.get(number)?);
    Some(Message::new(match game.result? {
        Score::Walkover(seat) => {
            let (winner, loser) =
                (entrant(tournament, game.seeds[seat]), entrant(tournament, game.seeds[!seat]));
            say!(language, "tournament-walkover", winner = winner, loser = loser)
        }
        Score::NeitherCame => say!(language, "tournament-neither-came"),
        Score::Void | Score::Played(_) => say!(language, "tournament-void"),
    }))
}

pub fn finished(tournament: &Tournament) -> Message {
    Message::new(lines([format!("🏮 **{}**", title(tournament)), winners(tournament)]))
}
