//! A tournament's messages: its card, the call to a game, a forfeit and the end.

use super::{aside, countdown, lines, link, mention, name, plain_name, scene, some_of, terms};
use crate::chat::press::Press;
use crate::club::tournament::{Call, Format, Score, Seed, Stage, Tie, Tournament};
use crate::narrator;
use crate::picture::{self, Berth, Bracket, Meeting, Standings, StandingsRow};
use crate::platform::{File, Message, Style};
use crate::rules::{BySeat, Seat};
use crate::time::Timestamp;
use crate::words::{say, shorten};

const NAMES_LISTED: usize = 32;
const NAME_IN_A_LIST: usize = 16;

pub fn title(event: &Tournament) -> String {
    let language = event.terms.language;
    let game = narrator::game_name(language, event.terms.variant.game());
    match event.format {
        Format::RoundRobin => say!(language, "tournament-round-robin", game = game),
        Format::Knockout => say!(language, "tournament-knockout", game = game),
    }
}

fn entrant(event: &Tournament, seed: Seed) -> String {
    name(event.terms.language, &event.entrants[seed].holder)
}

fn short_name(event: &Tournament, seed: Seed) -> String {
    shorten(&plain_name(event.terms.language, &event.entrants[seed].holder), NAME_IN_A_LIST)
}

pub fn thread_name(event: &Tournament, number: usize) -> String {
    let game = &event.pairings[number];
    let names = game.seeds.map(|seed| short_name(event, seed));
    say!(
        event.terms.language,
        "tournament-thread",
        round = game.round + 1,
        first = names.first,
        second = names.second
    )
}

fn winners(event: &Tournament) -> String {
    let (language, winners) = (event.terms.language, event.winners());
    let names = some_of(language, winners.iter().map(|&seed| entrant(event, seed)), NAMES_LISTED);
    say!(language, "tournament-won", names = names, count = winners.len())
}

pub fn card(event: &Tournament) -> Message {
    let (language, id) = (event.terms.language, event.id);
    let heading = format!("🏮 **{}**", title(event));
    let rules = aside(&match event.format {
        Format::RoundRobin => say!(language, "tournament-round-robin-rules"),
        Format::Knockout => say!(language, "tournament-knockout-rules"),
    });
    let text = match event.stage {
        Stage::Joining => {
            let (size, joined) = (event.format.size(), event.entrants.len());
            let names = some_of(
                language,
                (0..joined).map(|seed| super::safe(&short_name(event, seed))),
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
            let until =
                aside(&say!(language, "tournament-until", when = countdown(event.joining_until)));
            return Message::new(lines([
                heading,
                joined,
                terms::describe(language, event.terms),
                rules,
                until,
            ]))
            .with_buttons([
                Press::Join { tournament: id }
                    .button(say!(language, "button-join"), Style::Success),
                Press::Leave { tournament: id }
                    .button(say!(language, "button-leave"), Style::Plain),
                Press::Begin { tournament: id }
                    .button(say!(language, "button-start"), Style::Primary),
            ]);
        }
        Stage::Playing => {
            let open = event.pairings.iter().filter(|game| game.result.is_none());
            let threads =
                some_of(language, open.filter_map(|game| game.thread).map(link), NAMES_LISTED);
            let playing = (!threads.is_empty())
                .then(|| say!(language, "tournament-playing", threads = threads));
            let is_stuck =
                event.pairings.iter().any(|game| game.is_waiting() && game.call == Call::Refused);
            let stuck = is_stuck.then(|| say!(language, "tournament-no-thread"));
            lines([Some(heading), playing, stuck, Some(rules)].into_iter().flatten())
        }
        Stage::Finished => lines([heading, winners(event)]),
        Stage::Cancelled => lines([heading, say!(language, "tournament-cancelled")]),
    };
    Message { file: (!event.pairings.is_empty()).then(|| chart(event)), ..Message::new(text) }
}

fn chart(event: &Tournament) -> File {
    let (words, mut file) = match event.format {
        Format::RoundRobin => {
            let standings = standings(event);
            let row =
                |row: &StandingsRow| format!("{}. {} {}", row.place, row.player.name, row.points);
            let words: Vec<String> = standings.rows.iter().map(row).collect();
            (words, File::new("standings.png".to_owned(), move || picture::standings(&standings)))
        }
        Format::Knockout => {
            let (bracket, language) = (bracket(event), event.terms.language);
            let round = |(number, ties): (usize, Vec<Tie>)| {
                let through = ties
                    .into_iter()
                    .filter_map(|tie| tie.through)
                    .map(|seed| short_name(event, seed));
                let through = some_of(language, through, NAMES_LISTED);
                (!through.is_empty()).then(|| {
                    say!(language, "tournament-through", round = number + 1, names = through)
                })
            };
            let words = event.bracket().into_iter().enumerate().filter_map(round).collect();
            (words, File::new("bracket.png".to_owned(), move || picture::bracket(&bracket)))
        }
    };
    file.alt =
        Some(shorten(&format!("{}. {}", title(event), words.join("; ")), scene::ALT_TEXT_LIMIT));
    file.as_text = Some(lines(words.iter().map(|line| crate::words::escape(line))));
    file
}

fn standings(event: &Tournament) -> Standings {
    let (language, places, winners) = (event.terms.language, event.places(), event.winners());
    let meeting = |seed: Seed, other: Seed| match event.half_points_against(seed, other) {
        Some(2) => Meeting::Won,
        Some(1) => Meeting::Drawn,
        Some(_) => Meeting::Lost,
        None if event.games_between(seed, other).next().is_some() => Meeting::Playing,
        None => Meeting::NotPlayed,
    };
    let row = |&(seed, place): &(Seed, usize)| StandingsRow {
        place: place as u32,
        player: scene::player(language, &event.entrants[seed].holder),
        meetings: places.iter().map(|&(other, _)| meeting(seed, other)).collect(),
        points: (f64::from(event.half_points(seed)) / 2.0).to_string(),
        champion: winners.contains(&seed),
    };
    Standings {
        title: title(event),
        subtitle: terms::control(language, event.terms.control),
        points_label: say!(language, "tournament-points"),
        rows: places.iter().map(row).collect(),
    }
}

fn bracket(event: &Tournament) -> Bracket {
    let language = event.terms.language;
    let pairing = |round: usize, tie: Tie| {
        let sides = BySeat { first: tie.sides[0], second: tie.sides[1] };
        let berth = |side: Option<Seed>| match side {
            Some(seed) => {
                let player = scene::player(language, &event.entrants[seed].holder);
                Berth::Taken(picture::Player {
                    name: format!("{} {}", seed + 1, player.name),
                    ..player
                })
            }
            None if round == 0 => Berth::Bye,
            None => Berth::Undecided,
        };
        let is_shared = |round| round + 1 == event.bracket().len() && event.winners().len() > 1;
        let winner =
            Seat::ALL.into_iter().find(|&seat| tie.through.is_some() && sides[seat] == tie.through);
        picture::Pairing { berths: sides.map(berth), winner: winner.filter(|_| !is_shared(round)) }
    };
    let rounds = event.bracket().into_iter().enumerate();
    Bracket {
        title: title(event),
        subtitle: terms::control(language, event.terms.control),
        bye_label: say!(language, "tournament-bye"),
        rounds: rounds
            .map(|(round, ties)| ties.into_iter().map(|tie| pairing(round, tie)).collect())
            .collect(),
    }
}

/// Calls two players to their thread. It pings whatever they prefer, since absence forfeits.
pub fn call(event: &Tournament, number: usize, ready_by: Timestamp) -> Message {
    let (language, game) = (event.terms.language, &event.pairings[number]);
    let people = game.seeds.map(|seed| event.entrants[seed].holder.person());
    let who = BySeat::from_fn(|seat| {
        let who = people[seat].map_or_else(|| entrant(event, game.seeds[seat]), mention);
        if game.ready[seat] { format!("{who} ✅") } else { who }
    });
    let heading = say!(
        language,
        "tournament-call",
        title = title(event),
        round = game.round + 1,
        first = who.first,
        second = who.second
    );
    if !game.is_waiting() {
        return Message::new(heading);
    }
    let ready = Press::Ready { tournament: event.id, pairing: number }
        .button(say!(language, "button-ready"), Style::Success);
    Message::new(lines([
        heading,
        say!(language, "tournament-press-ready", when = countdown(ready_by)),
    ]))
    .pinging([people.first, people.second].into_iter().flatten())
    .with_buttons([ready])
}

pub fn forfeit(event: &Tournament, number: usize) -> Option<Message> {
    let (language, game) = (event.terms.language, event.pairings.get(number)?);
    Some(Message::new(match game.result? {
        Score::Walkover(seat) => {
            let (winner, loser) =
                (entrant(event, game.seeds[seat]), entrant(event, game.seeds[!seat]));
            say!(language, "tournament-walkover", winner = winner, loser = loser)
        }
        Score::NeitherCame => say!(language, "tournament-neither-came"),
        Score::Void | Score::Played(_) => say!(language, "tournament-void"),
    }))
}

pub fn farewell(event: &Tournament) -> Message {
    Message::new(lines([format!("🏮 **{}**", title(event)), winners(event)]))
}
