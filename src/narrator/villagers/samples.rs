//! Games with the villagers' words, for tests and the workshop.

use crate::commentary::{Cue, Event, Talk, Villager, VillagerLine, Watched};
use crate::computer::Readings;
use crate::record::{Termination, Verdict};
use crate::rules::{BySeat, History};
use crate::table::Ending;
use crate::words::Language;

pub struct Sample {
    pub history: History,
    pub readings: Readings,
    pub ending: Ending,
    /// The villager who is shown in each seat.
    pub villagers: BySeat<Option<Villager>>,
}

/// What could be said on one board, and what was.
pub struct Board {
    pub moves: usize,
    pub events: Vec<Event>,
    pub lines: Vec<VillagerLine>,
}

impl Sample {
    /// How the rules ended the game, or else a draw by agreement.
    pub fn ending(history: &History) -> Ending {
        let verdict = Some(history.winner().map_or(Verdict::Drawn, Verdict::Won));
        let termination = history.outcome().map_or(Termination::Agreement, |_| Termination::Rules);
        Ending { verdict, termination }
    }

    pub fn finished(&self) -> Watched<'_> {
        let Self { history, readings, ending, villagers } = self;
        Watched { history, readings, ending: Some(*ending), villagers: *villagers }
    }

    /// The talk on each board, if people send one move at a time. `heard` is as in [`Cue`].
    pub fn boards(&self, l: Language, heard: &[String], rng_seed: u64) -> Vec<Board> {
        let (mut talk, mut boards, mut since) = (Talk::default(), Vec::new(), 0);
        for moves in 1..=self.history.len() {
            let (history, is_over) = (&self.history.prefix(moves), moves == self.history.len());
            let is_mid_turn = history.seat_to_move() == history.played()[moves - 1].seat;
            if is_mid_turn && !is_over && self.villagers[history.seat_to_move()].is_some() {
                continue;
            }
            let readings = &self.readings.public(history);
            let running = Watched { history, readings, ending: None, ..self.finished() };
            let game = if is_over { self.finished() } else { running };
            let events = talk.events(game, std::mem::replace(&mut since, moves));
            let lines =
                super::lines(l, &Cue { game, talk: &talk, events: &events, heard, rng_seed });
            talk.said.extend(lines.iter().map(|line| (line.key.clone(), moves)));
            boards.push(Board { moves, events, lines });
        }
        boards
    }
}
