//! Tapped moves at 1,000 tables, with Discord's limits enforced.

use std::collections::{HashMap, VecDeque};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use crate::harness::{PLAYERS, Turn, Village, keys_for};
use crate::stand_in::{Message, PATIENCE, World};
use crate::{GAMES, LULL, cpu_time, line, open_tables, percentiles, resident, wait_for_lull};

const TABLES: usize = 1000;
const MOVES: u32 = 6000;
const MOVES_A_SECOND: f64 = 200.0;

/// A table's board, and the keys that are still to be pressed on it.
struct Table {
    board: Message,
    keys: VecDeque<Key>,
}

#[derive(Clone)]
struct Key {
    seat: usize,
    label: String,
    ends_move: bool,
}

pub fn run() {
    for (name, games) in [
        ("Bai Fang, one tap a move", &GAMES[..1]),
        ("four games, of which three take two taps", &GAMES),
    ] {
        println!("  {name}");
        measure(games);
    }
}

fn measure(games: &[&str]) {
    let village = Village::new();
    let bot = village.start();
    let lines: Vec<Vec<Key>> = games.iter().map(|game| keys(&line(&village, game, 20))).collect();
    let table = |(channel, game): (u64, usize)| Table {
        board: village.board(channel, 0),
        keys: lines[game].clone().into(),
    };
    let mut waiting: VecDeque<Table> =
        open_tables(&village, games, TABLES).into_iter().map(table).collect();
    wait_for_lull(&village, LULL);
    let (listener, boards) = mpsc::channel();
    let mut world = village.world();
    world.enforce_rate_limits();
    world.on_board = Some(listener);
    let counted = |world: &World| world.channels.values().map(|it| it.requests).sum::<usize>();
    let before = counted(&world);
    drop(world);

    // Presses keep a steady pace that never waits for the bot, and each is timed from when it was due.
    let per_move = lines
        .iter()
        .map(|keys| keys.iter().position(|key| key.ends_move).unwrap_or(0) + 1)
        .sum::<usize>() as f64
        / lines.len() as f64;
    let between = Duration::from_secs(1).div_f64(MOVES_A_SECOND * per_move);
    let presses = (f64::from(MOVES) * per_move) as u32;
    let (start, cpu) = (Instant::now(), cpu_time(bot.id()));
    let (mut under_way, mut waits, mut sent, mut moves) = (HashMap::new(), Vec::new(), 0, 0);
    while waits.len() < presses as usize {
        let due = (sent < presses && !waiting.is_empty()).then(|| start + between * sent);
        let patience = due.map_or(PATIENCE, |due| due.saturating_duration_since(Instant::now()));
        match (boards.recv_timeout(patience), due) {
            (Ok((shown, board)), _) => {
                let (due, table, key): (Instant, Table, Key) =
                    under_way.remove(&board.channel).expect("it was pressed");
                assert_eq!(board.id, table.board.id, "the board was posted anew");
                waits.push(shown - due);
                moves += u32::from(key.ends_move);
                // A pick's second tap comes next, so that picks and moves are evenly mixed.
                let table = Table { board, ..table };
                if key.ends_move { waiting.push_back(table) } else { waiting.push_front(table) }
            }
            (Err(RecvTimeoutError::Timeout), Some(due)) => {
                let mut table = waiting.pop_front().expect("a table waits");
                let key = table.keys.pop_front().expect("the line is long enough");
                village.world().press(PLAYERS[key.seat], &table.board, &key.label);
                under_way.insert(table.board.channel, (due, table, key));
                sent += 1;
            }
            (Err(_), _) => panic!("{} boards never came", under_way.len()),
        }
    }
    let pace = f64::from(moves) / start.elapsed().as_secs_f64();
    let cpu = (cpu_time(bot.id()) - cpu) / moves;
    wait_for_lull(&village, LULL);
    println!(
        "    {pace:.0} moves a second: press to updated board {}; {} counted requests; {cpu:.2?} of CPU a move; {}",
        percentiles(waits),
        counted(&village.world()) - before,
        resident(bot.id()),
    );
}

fn keys(line: &[Turn]) -> Vec<Key> {
    let of_move = |(seat, mv): &Turn| {
        let labels = keys_for(mv);
        let key = |(index, label): (usize, &&str)| Key {
            seat: *seat,
            label: (*label).to_owned(),
            ends_move: index + 1 == labels.len(),
        };
        labels.iter().enumerate().map(key).collect::<Vec<_>>()
    };
    line.iter().flat_map(of_move).collect()
}
