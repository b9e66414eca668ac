//! A `go` command, running on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::SyncSender;
use std::time::Instant;
use std::{io, thread};

use super::Event;
use super::command::Task;
use crate::computer::Level;
use crate::computer::search::{Limits, Search, SearchResult};
use crate::rules::{GameState, History, Side, perft};

pub struct Job {
    stop: Arc<AtomicBool>,
    infinite: bool,
}

impl Job {
    pub fn start(
        task: Task,
        stopped: bool,
        state: GameState,
        level: Level,
        events: SyncSender<Event>,
    ) -> io::Result<Self> {
        let stop = Arc::new(AtomicBool::new(stopped));
        let job = Self { stop: Arc::clone(&stop), infinite: matches!(task, Task::Infinite) };
        thread::Builder::new().spawn(move || {
            let history = state.history();
            let search = |limits| search(history, limits, level, &stop, &events);
            let last_line = match task {
                Task::Perft(depth) => match perft(state.position(), depth, &stop) {
                    Some(count) => format!("nodes {count}"),
                    None => "info string error stopped before the count was complete".to_owned(),
                },
                Task::LevelBudget => search(level.limits(history.game())),
                Task::Infinite => search(Limits::NONE),
                Task::Search { limits, clocks } => {
                    let clock = clocks[history.view().to_move().unwrap_or(Side::White)];
                    let time = limits.time.into_iter().chain(clock.time_for_move()).min();
                    let limits = Limits { time, ..limits };
                    // With only the other side's clock, nothing would end the search.
                    let unlimited = limits == Limits::NONE && clocks != Default::default();
                    search(if unlimited { level.limits(history.game()) } else { limits })
                }
            };
            events.send(Event::Done(last_line))
        })?;
        Ok(job)
    }

    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }

    pub fn is_infinite(&self) -> bool {
        self.infinite
    }
}

/// Reports each depth, and returns the `bestmove` line.
fn search(
    history: &History,
    limits: Limits,
    level: Level,
    stop: &AtomicBool,
    events: &SyncSender<Event>,
) -> String {
    let started = Instant::now();
    let mut search = Search { stop: Some(stop), ..Search::new(history, limits) };
    if level != Level::STRONGEST {
        let level_limits = level.limits(history.game());
        search.limits.depth = limits.depth.min(level_limits.depth);
        search.limits.nodes = limits.nodes.min(level_limits.nodes);
        (search.handicap, search.rng_seed) = (level.handicap(history.game()), history.view().key());
    }
    let send = |line| {
        if events.send(Event::Progress(line)).is_err() {
            stop.store(true, Ordering::Relaxed);
        }
    };
    let mut reported = None;
    let found = search.run_with(&mut |result| {
        send(info(result, started));
        reported = Some(result.clone());
    });
    let Some(result) = &found else {
        send("info string error the game is over".to_owned());
        return "bestmove none".to_owned();
    };
    if found != reported {
        send(info(result, started));
    }
    format!("bestmove {}", result.best)
}

fn info(SearchResult { depth, score, nodes, pv, .. }: &SearchResult, started: Instant) -> String {
    let score =
        score.forced_in().map_or(format!("cp {}", score.points()), |moves| format!("mate {moves}"));
    let time = started.elapsed().as_millis();
    let pv: String = pv.iter().map(|mv| format!(" {mv}")).collect();
    format!("info depth {depth} score {score} nodes {nodes} time {time} pv{pv}")
}
