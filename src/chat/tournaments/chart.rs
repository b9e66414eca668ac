//! A tournament's picture, its standings or its bracket, and the same in words.

use super::messages::{NAMES_LISTED, short_name, title};
use crate::chat::show::{list, points, scene, terms};
use crate::club::tournaments::{EntrantId, Format, Pairing, Slot, Standing, Tie, Tournament};
use crate::picture::{
    self, Bracket, BracketSlot, Meeting, RECENT_GAMES, STANDINGS_ROWS, Standings, StandingsRow,
};
use crate::platform::File;
use crate::rich_text::{RichText, escape, lines};
use crate::rules::BySeat;
use crate::words::list::{labelled, semicolons};
use crate::words::say;

pub fn file(tournament: &Tournament) -> File {
    let language = tournament.terms.language;
    let table = |standings: Standings, draw: fn(&Standings) -> Vec<u8>| {
        let row = |row: &StandingsRow| format!("{}. {} {}", row.place, row.player.name, row.points);
        let words: Vec<String> = standings.rows.iter().map(row).collect();
        (words, File::new("standings.png".to_owned(), move || draw(&standings)))
    };
    let (words, mut file) = match tournament.format {
        Format::RoundRobin => table(standings(tournament), picture::standings),
        Format::Arena => table(arena_standings(tournament), picture::arena_standings),
        Format::Knockout => {
            let bracket = bracket(tournament);
            let round = |(number, ties): (usize, Vec<Tie>)| {
                let through = ties
                    .into_iter()
                    .filter_map(|tie| tie.through.entrant())
                    // Someone with a bye is not through if they then fail to come.
                    .filter(|&it| {
                        tournament.has_come(it)
                            || (tournament.is_live() && !tournament.entrants[it].withdrawn)
                    })
                    .map(|entrant| short_name(tournament, entrant));
                let through = list(language, through, NAMES_LISTED);
                (!through.is_empty()).then(|| {
                    say!(language, "tournament-through", round = number + 1, names = through)
                })
            };
            // The message itself says who won the final.
            let mut rounds = tournament.bracket();
            rounds.pop();
            let words = rounds.into_iter().enumerate().filter_map(round).collect();
            (words, File::new("bracket.png".to_owned(), move || picture::bracket(&bracket)))
        }
    };
    let people = tournament.entrants.iter().filter_map(|it| it.holder.participant());
    file.names = people.map(|person| person.name.clone()).collect();
    file.as_text = Some(RichText::new(lines(words.iter().map(|line| escape(line)))));
    scene::with_alt(file, &labelled(language, &title(tournament), &semicolons(language, &words)))
}

/// `None` if `entrant` is not in the game, or it ended with no result.
fn meeting(game: &Pairing, entrant: EntrantId) -> Option<Meeting> {
    match game.half_points(game.seat_of(entrant)?) {
        Some(2) => Some(Meeting::Won),
        Some(1) => Some(Meeting::Drawn),
        Some(_) => Some(Meeting::Lost),
        None => game.result.is_none().then_some(Meeting::Playing),
    }
}

fn standings(tournament: &Tournament) -> Standings {
    let (language, places, winners) =
        (tournament.terms.language, tournament.places(), tournament.winners());
    let latest = |entrant: EntrantId, other: EntrantId| {
        let game = tournament.games_between(entrant, other).last().filter(|_| entrant != other);
        game.and_then(|game| meeting(game, entrant)).unwrap_or(Meeting::NotPlayed)
    };
    let row = |&(entrant, place): &(EntrantId, usize)| StandingsRow {
        place: place as u32,
        player: scene::player(language, &tournament.entrants[entrant].holder),
        meetings: places.iter().map(|&(other, _)| latest(entrant, other)).collect(),
        points: points(tournament.half_points(entrant)),
        champion: winners.contains(&entrant),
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
    let rounds = tournament.bracket();
    let (last_round, winners) = (rounds.len().saturating_sub(1), tournament.winners());
    let pairing = |round: usize, tie: Tie| {
        let sides = BySeat { first: tie.sides[0], second: tie.sides[1] };
        let slot = |side: Slot| match side {
            Slot::Entrant(entrant) => {
                let player = scene::player(language, &tournament.entrants[entrant].holder);
                BracketSlot::Taken(picture::Player {
                    name: format!("{} {}", entrant + 1, player.name),
                    ..player
                })
            }
            Slot::Nobody if round == 0 => BracketSlot::Bye,
            Slot::Nobody => BracketSlot::Empty,
            Slot::Undecided => BracketSlot::Undecided,
        };
        let goes_on = |side: Slot| {
            let entrant = side.entrant().filter(|_| tie.through != Slot::Undecided)?;
            Some(if round == last_round { winners.contains(&entrant) } else { tie.through == side })
        };
        picture::Pairing { slots: sides.map(slot), won: sides.map(goes_on) }
    };
    Bracket {
        title: title(tournament),
        subtitle: terms::control(language, tournament.terms.control),
        bye_label: say!(language, "tournament-bye"),
        rounds: rounds
            .into_iter()
            .enumerate()
            .map(|(round, ties)| ties.into_iter().map(|tie| pairing(round, tie)).collect())
            .collect(),
    }
}

/// The leaders, each with their latest games.
fn arena_standings(tournament: &Tournament) -> Standings {
    let (language, winners) = (tournament.terms.language, tournament.winners());
    let row = |Standing { entrant, place, half_points, .. }| {
        let newest_first =
            tournament.pairings.iter().rev().filter_map(|game| meeting(game, entrant));
        let mut meetings: Vec<_> = newest_first.take(RECENT_GAMES).collect();
        meetings.reverse();
        StandingsRow {
            place: place as u32,
            player: scene::player(language, &tournament.entrants[entrant].holder),
            meetings,
            points: points(half_points),
            champion: winners.contains(&entrant),
        }
    };
    Standings {
        title: title(tournament),
        subtitle: terms::control(language, tournament.terms.control),
        points_label: say!(language, "tournament-points"),
        rows: tournament.arena_standings().into_iter().take(STANDINGS_ROWS).map(row).collect(),
    }
}
