//! `cunkou engine`, as the source of legal moves.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Stdio};

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use super::Village;

/// One move of a game, and the seat that plays it: 0 or 1.
pub type Turn = (usize, String);

pub struct Engine {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
    start: String,
}

impl Engine {
    /// `start` is a position text, for a game that is dealt.
    pub fn new(village: &Village, game: &str, start: Option<&str>) -> Self {
        let mut program = village.program();
        program.args(["engine", "--game", game]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = program.spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self {
            child,
            lines,
            start: start.map_or("startpos".to_owned(), |text| format!("fen {text}")),
        }
    }

    fn ask(&mut self, moves: &[Turn], question: &str, answer: &str) -> String {
        let moves: Vec<&str> = moves.iter().map(|(_, text)| text.as_str()).collect();
        let input = self.child.stdin.as_mut().unwrap();
        let text = format!("position {} moves {}\n{question}\n", self.start, moves.join(" "));
        input.write_all(text.as_bytes()).unwrap();
        let mut lines = self.lines.by_ref().map(Result::unwrap);
        let line = lines.find(|line| line.starts_with(answer) || line.contains("error")).unwrap();
        line.strip_prefix(answer).expect(&line).trim().to_owned()
    }

    pub fn position(&mut self, moves: &[Turn]) -> String {
        self.ask(moves, "query fen", "response")
    }

    pub fn best_move(&mut self, moves: &[Turn]) -> String {
        self.ask(moves, "go nodes 3000", "bestmove")
    }

    /// Random moves, to the game's end or to `most`. With `to_win` the first seat searches, so that
    /// the game is short.
    pub fn line(&mut self, rng_seed: u64, most: usize, to_win: bool) -> Vec<Turn> {
        let mut rng = SmallRng::seed_from_u64(rng_seed);
        let mut line = Vec::new();
        while line.len() < most && self.ask(&line, "query gameover", "response") == "false" {
            // In a dealt game the colours are not the seats, but the turns alternate.
            let seat = match self.start.as_str() {
                "startpos" => usize::from(self.ask(&line, "query p1turn", "response") == "false"),
                _ => line.len() % 2,
            };
            let text = if to_win && seat == 0 {
                self.best_move(&line)
            } else {
                let legal = self.ask(&line, "query moves", "response");
                (*legal.split(' ').collect::<Vec<_>>().choose(&mut rng).unwrap()).to_owned()
            };
            line.push((seat, text));
        }
        line
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
