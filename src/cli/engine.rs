//! `cunkou engine`: the rules and the computer over the Universal Game Interface.
//!
//! One loop owns the position and the output. The input and the running search each have a thread
//! that sends it events, so `stop` and `isready` are handled during a search.

mod command;
mod job;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use self::command::{Command, Error, Query};
use self::job::Job;
use crate::computer::Level;
use crate::rules::{GameState, Position, Side, Variant};

/// Over ten times the `position` command of the longest game.
const MAX_LINE_BYTES: usize = 65_536;
/// How long a search may go on once `quit` is waiting, so that a piped script gets its answers.
const QUIT_GRACE: Duration = Duration::from_secs(1);

enum Event {
    Line(Result<String, Error>),
    EndOfInput,
    Progress(String),
    /// The job's last line.
    Done(String),
}

pub fn run(variant: Variant) -> ExitCode {
    match serve(variant, io::stdin(), io::stdout().lock()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("The engine cannot go on: {error}.");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn serve(
    variant: Variant,
    input: impl Read + Send + 'static,
    output: impl Write,
) -> io::Result<()> {
    let (sender, events) = mpsc::sync_channel(64);
    let lines = sender.clone();
    thread::Builder::new().spawn(move || {
        let mut input = BufReader::new(input);
        let read = std::iter::from_fn(|| read_line(&mut input)).map(Event::Line);
        read.chain([Event::EndOfInput]).try_for_each(|event| lines.send(event))
    })?;
    let engine = Engine {
        state: GameState::new(Position::start(variant)),
        level: Level::STRONGEST,
        output,
        sender,
        job: None,
        pending: VecDeque::new(),
        input_ended: false,
        stop_at: None,
    };
    engine.serve(&events)
}

fn read_line(input: &mut impl BufRead) -> Option<Result<String, Error>> {
    let mut line = Vec::new();
    input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line).ok()?;
    if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
        return Some(Err(Error::TooLong));
    }
    let text = String::from_utf8_lossy(&line);
    (!line.is_empty()).then(|| Ok(text.trim_start_matches('\u{feff}').to_owned()))
}

struct Engine<W> {
    state: GameState,
    level: Level,
    output: W,
    sender: SyncSender<Event>,
    job: Option<Job>,
    /// The commands that came during the job, in order.
    pending: VecDeque<Result<Command, Error>>,
    input_ended: bool,
    /// When [`QUIT_GRACE`] ends for the running job.
    stop_at: Option<Instant>,
}

impl<W: Write> Engine<W> {
    fn serve(mut self, events: &Receiver<Event>) -> io::Result<()> {
        loop {
            while self.job.is_none() {
                match self.pending.pop_front() {
                    Some(Ok(Command::Quit)) => return Ok(()),
                    Some(Ok(command)) => self.execute(command)?,
                    Some(Err(error)) => self.write_error(&error)?,
                    None if self.input_ended => return Ok(()),
                    None => break,
                }
            }
            self.stop_job_after_input();
            let timeout = self.stop_at.map_or(Duration::MAX, |at| at - Instant::now());
            match events.recv_timeout(timeout) {
                Ok(Event::Line(line)) => self.receive(line)?,
                Ok(Event::EndOfInput) => self.input_ended = true,
                Ok(Event::Progress(line)) => self.write_line(&line)?,
                Ok(Event::Done(line)) => {
                    (self.job, self.stop_at) = (None, None);
                    self.write_line(&line)?;
                }
                Err(_) => {
                    self.stop_at = None;
                    self.job.iter().for_each(Job::stop);
                }
            }
        }
    }

    /// Stops the job after `quit` or the end of input, since no `stop` can follow those.
    fn stop_job_after_input(&mut self) {
        let Some(job) = self.job.as_ref().filter(|_| self.input_ended) else { return };
        if job.is_infinite() {
            job.stop();
        } else if matches!(self.pending.back(), Some(Ok(Command::Quit))) {
            self.stop_at.get_or_insert_with(|| Instant::now() + QUIT_GRACE);
        }
    }

    fn receive(&mut self, line: Result<String, Error>) -> io::Result<()> {
        if self.input_ended {
            return Ok(());
        }
        let variant = self.state.history().variant();
        match line.and_then(|line| Command::parse(variant, &line)).transpose() {
            None => {}
            Some(Ok(Command::Stop)) => {
                self.job.iter().for_each(Job::stop);
                for command in self.pending.iter_mut().flatten() {
                    if let Command::Go { stopped, .. } = command {
                        *stopped = true;
                    }
                }
            }
            // `readyok` says that earlier commands are done, so it queues behind pending ones,
            // unless an infinite search would hold them up for ever.
            Some(Ok(Command::IsReady))
                if self.pending.is_empty() || self.job.as_ref().is_some_and(Job::is_infinite) =>
            {
                self.execute(Command::IsReady)?;
            }
            Some(command) => {
                self.input_ended = matches!(command, Ok(Command::Quit));
                self.pending.push_back(command);
            }
        }
        Ok(())
    }

    fn execute(&mut self, command: Command) -> io::Result<()> {
        match command {
            Command::Ugi => {
                self.write_line(concat!("id name Cunkou ", env!("CARGO_PKG_VERSION")))?;
                self.write_line("id author the Cunkou project")?;
                let top = Level::STRONGEST.number();
                self.write_line(&format!(
                    "option name Level type spin default {top} min 1 max {top}"
                ))?;
                self.write_line("ugiok")?;
            }
            Command::IsReady => self.write_line("readyok")?,
            Command::NewGame => {
                self.state = GameState::new(Position::start(self.state.history().variant()))
            }
            Command::SetLevel(level) => self.level = level,
            Command::Position(state) => self.state = *state,
            Command::Query(query) => {
                self.write_line(format!("response {}", self.answer(query)).trim_end())?
            }
            Command::Go { task, stopped } => {
                let (state, sender) = (self.state.clone(), self.sender.clone());
                self.job = Some(Job::start(task, stopped, state, self.level, sender)?);
            }
            Command::Stop | Command::Quit => {}
        }
        Ok(())
    }

    fn answer(&self, query: Query) -> String {
        let history = self.state.history();
        match query {
            Query::P1Turn => (history.view().to_move() != Some(Side::Black)).to_string(),
            Query::GameOver => history.outcome().is_some().to_string(),
            Query::Result => match history.outcome().map(|outcome| outcome.winner) {
                Some(Some(Side::White)) => "p1win",
                Some(Some(Side::Black)) => "p2win",
                Some(None) => "draw",
                None => "none",
            }
            .to_owned(),
            Query::Moves => {
                let mut moves: Vec<_> =
                    history.legal_moves().iter().map(|mv| mv.to_string()).collect();
                moves.sort();
                moves.join(" ")
            }
            Query::Fen => self.state.position().to_string(),
        }
    }

    fn write_error(&mut self, error: &Error) -> io::Result<()> {
        self.write_line(&format!("info string error {error}"))
    }

    fn write_line(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.output, "{line}")?;
        self.output.flush()
    }
}
