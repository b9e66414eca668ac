//! Steps of a study: alone, and while other servers keep the heavy work's threads busy.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use crate::harness::{Engine, Village};
use crate::stand_in::{Id, SERVER};
use crate::{GAMES, line, percentiles, timed};

const MOVES: usize = 40;
const OTHER_SERVERS: Id = 2;

pub fn run() {
    let village = Village::new();
    let _bot = village.start();
    let record = |game: &str| {
        let moves: Vec<String> = line(&village, game, MOVES).into_iter().map(|it| it.1).collect();
        // A pasted Dalian record needs its deal.
        let start = Engine::new(&village, game, None).position(&[]);
        format!("/study game:{game} record:[Position \"{start}\"] {}", moves.join(" "))
    };
    let records = GAMES.into_iter().chain(["dalian"]).map(|game| (game, record(game)));
    let records: Vec<(&str, String)> = records.collect();
    for (game, record) in &records {
        let (opening, steps) = step_through(&village, record);
        println!("  {game}: opened in {opening:.1?}; a step {}", percentiles(steps));
    }

    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        for number in 1..=OTHER_SERVERS {
            let channel = village.world().add_channel(SERVER + number * (1 << 22), None, "games");
            let (village, is_done, record) = (&village, &is_done, &records[1].1);
            scope.spawn(move || {
                while !is_done.load(Ordering::SeqCst) {
                    village.ask(&format!("reviewer{number}"), channel, record);
                }
            });
        }
        let steps = records.iter().flat_map(|(_, record)| step_through(&village, record).1);
        println!("  a step while two other servers review: {}", percentiles(steps.collect()));
        is_done.store(true, Ordering::SeqCst);
    });
}

/// How long the study took to open, and each press of its next button to be answered.
fn step_through(village: &Village, command: &str) -> (Duration, Vec<Duration>) {
    let (mut board, opening) = timed(|| village.ask("ann", village.channel(), command));
    let step = |_| {
        let (next, took) = timed(|| {
            let pressed = village.world().press("ann", &board, "▶️");
            village.answer(pressed)
        });
        board = next;
        took
    };
    (opening, (0..MOVES).map(step).collect())
}
