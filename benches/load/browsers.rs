//! 200 pages at one table of `cunkou web` with a full history, and one more that has stopped reading.

use std::collections::HashSet;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::web::page::{hotspots, tap};
use crate::web::{PATIENCE, Page, Village, start_game};
use crate::{cpu_time, percentiles, resident};

const PAGES: usize = 200;
const MOVES: u32 = 1000;
/// Keeps the players inside the limit on requests, and the run inside the stalled socket's minute.
const BETWEEN_MOVES: Duration = Duration::from_millis(40);
const STALLED_FOR_MOVES: u32 = 800;

/// A page has the picture of a new board: when, the message's id, and the file's.
type Arrival = (Instant, u64, u64);

pub fn run() {
    let village = Village::open();
    let [ann, bo, mut stalled] = village.people(["Ann", "Bo", "Stalled"]);
    let (mut players, (arrived, arrivals)) = ([ann, bo], mpsc::channel());
    let invitation = players[0].invitation(false);
    for talker in 0..5 {
        let mut talker = village.join(&invitation, &format!("Talker{talker}"));
        (0..100).for_each(|_| {
            _ = talker.say(&"The rat should have stayed in the river. ".repeat(3), None)
        });
    }
    for number in 0..PAGES {
        let (page, arrived) =
            (village.join(&invitation, &format!("Onlooker{number}")), arrived.clone());
        thread::spawn(move || watch(page, &arrived));
    }
    // Gives when the last page had the next board, and how many different pictures they got.
    let next_board = || {
        let all: Vec<Arrival> =
            (0..PAGES).map(|_| arrivals.recv_timeout(PATIENCE).expect("a board")).collect();
        let pictures: HashSet<_> = all.iter().map(|&(_, message, file)| (message, file)).collect();
        (all.iter().map(|&(at, ..)| at).max().expect("a page"), pictures.len())
    };

    let (mut rng, mut played, mut waits, mut pictures) =
        (SmallRng::seed_from_u64(1), None, Vec::new(), 0);
    let cpu = cpu_time(village.id());
    for number in 1..=MOVES {
        let moves = played.unwrap_or_else(|| {
            let [ann, bo] = &mut players;
            start_game(ann, bo, json!({ "game": "jungle" }));
            next_board();
            0
        });
        let mover = &mut players[moves % 2];
        let step = random_step(&mover.board_after(moves), &mut rng);
        let start = Instant::now();
        mover.send(step);
        let (reached_all, drawn) = next_board();
        waits.push(reached_all - start);
        pictures += drawn;
        played = (mover.board_after(moves + 1)["body"]["table"]["isRunning"] == true)
            .then_some(moves + 1);
        thread::sleep(BETWEEN_MOVES.saturating_sub(start.elapsed()));
        if number >= STALLED_FOR_MOVES {
            let (current, start) = (mover.board().expect("a board")["id"].clone(), Instant::now());
            stalled.wait_until(|page| page.board().is_some_and(|board| board["id"] == current));
            if number == STALLED_FOR_MOVES {
                let (took, snapshots) = (start.elapsed(), stalled.snapshots - 1);
                println!(
                    "  a socket stalled for {number} moves caught up in {took:.0?}, with {snapshots} new snapshot"
                );
            }
        }
    }
    println!(
        "  {MOVES} moves, {pictures} pictures: tap to the last of {PAGES} pages having the picture {}; \
         {:.1?} of CPU a move",
        percentiles(waits),
        (cpu_time(village.id()) - cpu) / MOVES,
    );
    println!("  {}", resident(village.id()));
}

/// Fetches each new board's picture, as a browser would. It reads no more of an update than it
/// needs, since all the pages share the server's two cores.
fn watch(mut page: Page, arrived: &Sender<Arrival>) {
    #[derive(Deserialize)]
    struct Update {
        message: Message,
    }
    #[derive(Deserialize)]
    struct Message {
        id: u64,
        body: Body,
    }
    #[derive(Deserialize)]
    struct Body {
        file: File,
    }
    #[derive(Deserialize)]
    struct File {
        id: u64,
    }

    let mut last = 0;
    while let Ok(frame) = page.socket.read() {
        if let Ok(Update { message }) = serde_json::from_slice(&frame.into_data())
            && message.body.file.id > last
        {
            let file = message.body.file.id;
            assert_eq!(page.client.get(&format!("/files/{file}/board.png")).status, 200);
            last = file;
            let _ = arrived.send((Instant::now(), message.id, file));
        }
    }
}

/// The request that moves some piece to one of its marked squares.
fn random_step(board: &Value, rng: &mut SmallRng) -> Value {
    let steps = hotspots(board).iter().enumerate().flat_map(|(from, spot)| {
        let targets = spot["targets"].as_array().into_iter().flatten().filter_map(Value::as_u64);
        targets.map(move |to| (from, to as usize))
    });
    let &(from, to) = steps.collect::<Vec<_>>().choose(rng).expect("a move");
    tap(board, Some(from), to)
}
