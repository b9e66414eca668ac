mod arena;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::ids::ServerId;
use crate::place::ChannelKind;
use crate::rules::{Game, Variant};
use crate::store::Store;
use crate::words::Language;

const START: Timestamp = Timestamp(0);

fn started(format: Format, entrants: u64) -> Tournament {
    let control = "5+0".parse().ok();
    let mut tournament = Tournament {
        id: TournamentId(1),
        place: Place { server: ServerId(1), channel: ChannelId(1), kind: ChannelKind::Channel },
        organiser: None,
        format,
        follows_server: false,
        stays_even: false,
        terms: Terms::new(Variant::new(Game::default()), control, false, Language::English)
            .unwrap(),
        stage: Stage::Joining,
        joining_until: START + Tournament::TIME_TO_JOIN,
        schedule: None,
        ping: None,
        length: (format == Format::Arena).then_some(Duration::from_mins(60)),
        ends_at: None,
        entrants: Vec::new(),
        pairings: Vec::new(),
    };
    for id in 0..entrants {
        tournament.join(Participant::new(PersonId(id), format!("p{id}")), START).unwrap();
    }
    tournament.start(START, &mut StdRng::seed_from_u64(1)).unwrap();
    tournament
}

fn unsaved(tournament: &Tournament) -> Tournament {
    Tournament { entrants: Vec::new(), pairings: Vec::new(), ..*tournament }
}

async fn save_and_load(store: &Store, stored: Tournament, tournament: &Tournament) -> Tournament {
    let saved = tournament.clone();
    let loaded = store.write(move |db| {
        db.save_tournament(&stored, &saved)?;
        db.tournament(saved.id)
    });
    loaded.await.unwrap().unwrap()
}

fn finish(tournament: &mut Tournament, index: usize, verdict: Option<Verdict>) {
    tournament.pairings[index].table = Some(TableId(index as u64));
    tournament.game_ended(TableId(index as u64), verdict.map_or(Score::Void, Score::Played), START);
}

fn play_out(tournament: &mut Tournament, verdict: impl Fn(&Pairing) -> Verdict) {
    while let Some(index) = tournament.pairings.iter().position(Pairing::is_waiting) {
        let verdict = verdict(&tournament.pairings[index]);
        finish(tournament, index, Some(verdict));
    }
}

fn earlier_drawn_wins(game: &Pairing) -> Verdict {
    Verdict::Won(if game.players.first < game.players.second { Seat::First } else { Seat::Second })
}

#[test]
fn a_round_robin_pairs_everyone_once_with_even_seats() {
    for entrants in 3..=8 {
        let mut tournament = started(Format::RoundRobin, entrants as u64);
        play_out(&mut tournament, earlier_drawn_wins);
        assert_eq!(tournament.pairings.len(), entrants * (entrants - 1) / 2);
        assert_eq!(tournament.winners(), [0]);
        for entrant in 0..entrants {
            let firsts = tournament.pairings.iter().filter(|p| p.players.first == entrant).count();
            assert!((2 * firsts).abs_diff(entrants - 1) <= 1, "{entrant} of {entrants}: {firsts}");
        }
    }
}

#[test]
fn a_level_round_robin_is_shared() {
    let mut tournament = started(Format::RoundRobin, 4);
    play_out(&mut tournament, |_| Verdict::Drawn);
    assert_eq!(tournament.winners(), [0, 1, 2, 3]);
}

#[test]
fn a_knockout_gives_its_byes_to_the_top_seeds() {
    let mut tournament = started(Format::Knockout, 5);
    let byes =
        tournament.bracket()[0].iter().filter_map(|tie| tie.through.entrant()).collect::<Vec<_>>();
    assert_eq!(byes, [0, 1, 2]);
    play_out(&mut tournament, earlier_drawn_wins);
    assert_eq!((tournament.pairings.len(), tournament.winners()), (4, vec![0]));
}

#[test]
fn a_knockout_draw_is_replayed_once_with_seats_swapped() {
    let mut tournament = started(Format::Knockout, 3);
    play_out(&mut tournament, |_| Verdict::Drawn);
    let games: Vec<_> =
        tournament.pairings.iter().map(|p| (p.players.first, p.players.second)).collect();
    assert_eq!(games, [(1, 2), (2, 1), (0, 1), (1, 0)]);
    assert_eq!(tournament.winners(), [0, 1]);
}

#[test]
fn nobody_wins_if_no_game_had_a_result() {
    let mut tournament = started(Format::Knockout, 3);
    while let Some(index) = tournament.pairings.iter().position(Pairing::is_waiting) {
        finish(&mut tournament, index, None);
    }
    assert_eq!((tournament.stage, tournament.winners()), (Stage::Finished, vec![]));
}

#[tokio::test]
async fn an_upgrade_gives_the_tournaments_of_format_2_their_trophies() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cunkou.db");
    std::fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases/2/cunkou.sqlite"), &path)
        .unwrap();
    let old = rusqlite::Connection::open(&path).unwrap();
    old.execute_batch("BEGIN").unwrap();
    let mut expected = vec![Vec::new(); 8];
    for id in 100..300 {
        let mut rng = StdRng::seed_from_u64(id);
        let format = [Format::RoundRobin, Format::Knockout][id as usize % 2];
        let (mut tournament, now) =
            (started(format, rng.random_range(3..=8)), START + Duration::from_hours(24 * id));
        // Everyone comes, since a migration keeps the rule of its day for those who did not.
        while let Some(index) = tournament.pairings.iter().position(Pairing::is_waiting) {
            let [first, second] = Seat::ALL.map(|seat| Some(Verdict::Won(seat)));
            let verdict = *[first, second, Some(Verdict::Drawn), None].choose(&mut rng).unwrap();
            tournament.pairings[index].ready_by = now;
            finish(&mut tournament, index, verdict);
        }
        insert_in_format_2(&old, id, &tournament, now);
        for winner in tournament.winners() {
            let person = tournament.entrants[winner].holder.person_id().unwrap();
            expected[person.0 as usize]
                .insert(0, Trophy { format, game: Game::default(), won_at: now });
        }
    }
    old.execute_batch("COMMIT").unwrap();
    drop(old);

    let store = Store::open(&path).unwrap();
    for (person, expected) in (0..).map(PersonId).zip(expected) {
        assert_eq!(store.read(move |db| db.trophies(ServerId(1), person)).await.unwrap(), expected);
    }
}

fn insert_in_format_2(
    old: &rusqlite::Connection,
    id: u64,
    tournament: &Tournament,
    ended: Timestamp,
) {
    let sql =
        "INSERT INTO tournaments (id, server, channel, room, format, game, rules, clock, rated,
                                        language, stage, joining_until)
               VALUES (?, 1, 1, 'channel', ?, 'baifang', '', '10+5', 0, 'en', 'finished', 0)";
    old.execute(sql, (id, tournament.format)).unwrap();
    for (number, entrant) in tournament.entrants.iter().enumerate() {
        let sql = "INSERT INTO entrants VALUES (?, ?, 'person', ?, 'name', NULL, 0)";
        old.execute(sql, (id, number, entrant.holder.person_id())).unwrap();
    }
    for (number, Pairing { round, players, result, .. }) in tournament.pairings.iter().enumerate() {
        let sql = "INSERT INTO pairings VALUES (?, ?, ?, ?, ?, NULL, 'made', 0, 0, ?, NULL, ?)";
        old.execute(sql, (id, number, round, players.first, players.second, ended, result))
            .unwrap();
    }
}

fn mishap(tournament: &mut Tournament, now: &mut Timestamp, rng: &mut StdRng) {
    let open = tournament.pairings.iter().enumerate().filter(|(_, game)| game.result.is_none());
    let open: Vec<usize> = open.map(|(index, _)| index).collect();
    let index = open[rng.random_range(0..open.len())];
    let seat = Seat::ALL[rng.random_range(0..2)];
    let person =
        tournament.entrants[tournament.pairings[index].players[seat]].holder.person_id().unwrap();
    match rng.random_range(0..16) {
        0 => _ = tournament.withdraw(person, *now),
        1 => {
            *now = *now + TIME_TO_BE_READY;
            tournament.fire(*now, rng);
        }
        2 | 3 => tournament.summon(index, tournament.ready_by(*now)),
        4 | 5 => drop(tournament.ready(index, person, *now)),
        6 => finish(tournament, index, None),
        7..=9 => finish(tournament, index, Some(Verdict::Drawn)),
        _ => finish(tournament, index, Some(Verdict::Won(seat))),
    }
}

#[tokio::test]
async fn any_order_of_results_forfeits_and_restarts_ends_fairly() {
    let store = Store::in_memory().unwrap();
    for rng_seed in 0..120 {
        let mut rng = StdRng::seed_from_u64(rng_seed);
        let format = [Format::RoundRobin, Format::Knockout][rng_seed as usize % 2];
        let mut tournament = started(format, rng.random_range(format.size()) as u64);
        (tournament.id, tournament.place.channel) = (TournamentId(rng_seed), ChannelId(rng_seed));
        let (mut now, mut stored) = (START, unsaved(&tournament));
        for _ in 0..2000 {
            if rng.random_ratio(1, 10) {
                stored = save_and_load(&store, stored, &tournament).await;
                assert_eq!(stored, tournament);
                tournament.resume_after(now);
            }
            if tournament.is_live() {
                mishap(&mut tournament, &mut now, &mut rng);
            } else {
                break;
            }
        }
        assert_eq!(tournament.stage, Stage::Finished, "random seed {rng_seed}");
        let came = |entrant: EntrantId| {
            let mut games = tournament.games_of(entrant);
            games.any(|it| it.table.is_some() || it.ready[it.seat_of(entrant).unwrap()])
        };
        assert!(
            tournament.final_places().into_iter().all(|it| came(it.0)),
            "random seed {rng_seed}"
        );
        let had_result = |it: &Pairing| matches!(it.result, Some(Score::Played(_)));
        let decides = &tournament.pairings
            [if format == Format::Knockout { tournament.pairings.len() - 1 } else { 0 }..];
        let is_complete =
            format == Format::RoundRobin || tournament.entrants.iter().all(|it| !it.withdrawn);
        if is_complete && decides.iter().any(had_result) {
            assert!(!tournament.winners().is_empty(), "random seed {rng_seed}");
        }
        for game in &tournament.pairings {
            let games = tournament.games_between(game.players.first, game.players.second);
            let mut earlier: Vec<Score> = games.map(|game| game.result.unwrap()).collect();
            earlier.pop();
            let drawn = Score::Played(Verdict::Drawn);
            match earlier[..] {
                [] | [Score::Void] => {}
                [one] | [Score::Void, one] | [one, Score::Void]
                    if one == drawn && format == Format::Knockout => {}
                _ => panic!("random seed {rng_seed}: played again after {earlier:?}"),
            }
        }
    }
}
