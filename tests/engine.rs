//! `cunkou engine` as another program meets it: a line each way over pipes.

#![cfg(test)]

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

struct Engine {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    fn start(arguments: &str) -> Self {
        let mut child = Command::new(env!("CARGO_BIN_EXE_cunkou"))
            .arg("engine")
            .args(arguments.split(' '))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self { child, lines }
    }

    fn send(&mut self, line: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    /// What follows `start` in the next line that begins with it.
    fn wait_for(&mut self, start: &str) -> String {
        let mut lines = self.lines.by_ref().map(Result::unwrap);
        let rest = lines.find_map(|line| {
            assert!(!line.starts_with("info string error"), "{line}");
            Some(line.strip_prefix(start)?.trim().to_owned())
        });
        rest.unwrap_or_else(|| panic!("the engine ended before {start:?}"))
    }

    fn ask(&mut self, line: &str, start: &str) -> String {
        self.send(line);
        self.wait_for(start)
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn plays_a_whole_game_of_each_kind() {
    for game in ["baifang", "jungle", "xiangning", "beasts", "leapers", "dalian"] {
        let mut engine = Engine::start(&format!("--game {game}"));
        assert!(engine.ask("ugi", "id name").starts_with("Cunkou"));
        engine.wait_for("ugiok");
        let mut position = "position startpos moves".to_owned();
        while engine.ask("query gameover", "response") == "false" {
            let level = if engine.ask("query p1turn", "response") == "true" { 4 } else { 1 };
            engine.send(&format!("setoption name Level value {level}"));
            position = format!("{position} {}", engine.ask("go", "bestmove"));
            engine.send(&position);
        }
        assert_eq!(engine.ask("query result", "response"), "p1win", "{game}: {position}");
        engine.send("quit");
        assert!(engine.child.wait().unwrap().success());
    }
}

#[test]
fn house_rules_apply() {
    let rules = "--rule stronger=dog --rule elephant-takes-rat=yes --rule bank-captures=rats";
    assert_eq!(Engine::start("--game jungle").ask("go perft 4", "nodes"), "260099");
    assert_eq!(
        Engine::start(&format!("--game jungle {rules}")).ask("go perft 4", "nodes"),
        "260100"
    );
}

#[test]
fn takes_another_programs_position_text() {
    let mut engine = Engine::start("--game jungle");
    engine.send("position fen l5t/1d3c1/m1j1w1e/7/7/7/E1W1J1M/1C3D1/T5L r - - 0 1 moves a3a4");
    assert_eq!(engine.ask("query fen", "response"), "l5t/1d3c1/r1p1w1e/7/7/E6/2W1P1R/1C3D1/T5L b");
}

#[test]
fn listens_while_it_thinks() {
    let mut engine = Engine::start("--game jungle");
    engine.ask("go movetime 600000", "info depth 3");
    engine.ask("isready", "readyok");
    let best = engine.ask("stop", "bestmove");
    assert!(engine.ask("query moves", "response").split(' ').any(|legal| legal == best));
}
