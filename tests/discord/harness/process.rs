//! A running bot.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::stand_in::{PATIENCE, TOKEN};

pub struct Process {
    child: Child,
    log: Arc<Mutex<String>>,
    reader: Option<JoinHandle<()>>,
}

/// Runs the program to its end, and gives its status and what it wrote to standard error.
pub fn finish(command: &mut Command) -> (i32, String) {
    Process::spawn(command).end()
}

pub fn signal(process: u32, name: &str) {
    let kill = format!("kill -{name} {process}");
    assert!(Command::new("/bin/sh").args(["-c", &kill]).status().unwrap().success());
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let command = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let lines = BufReader::new(child.stderr.take().unwrap()).lines();
        let log = Arc::<Mutex<String>>::default();
        let written = Arc::clone(&log);
        let reader = thread::spawn(move || {
            lines.map_while(Result::ok).for_each(|line| *written.lock().unwrap() += &(line + "\n"));
        });
        Self { child, log, reader: Some(reader) }
    }

    #[track_caller]
    pub fn connect(command: &mut Command) -> Self {
        let mut process = Self::spawn(command);
        process.wait_for_log("Connected to Discord", 1);
        process
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn log(&self) -> String {
        self.log.lock().unwrap().clone()
    }

    #[track_caller]
    pub fn wait_for_log(&mut self, text: &str, times: usize) {
        let start = Instant::now();
        while self.log().matches(text).count() < times {
            assert!(self.child.try_wait().unwrap().is_none(), "the bot has ended");
            assert!(start.elapsed() < PATIENCE, "the bot never logged: {text}");
            thread::sleep(Duration::from_millis(2));
        }
    }

    /// `kill -9`.
    pub fn kill(self) {
        drop(self);
    }

    pub fn signal(&self, name: &str) {
        signal(self.id(), name);
    }

    /// Sends SIGTERM, and checks that the bot ends well.
    #[track_caller]
    pub fn stop(self) -> String {
        self.signal("TERM");
        let (status, log) = self.end();
        assert_eq!(status, 0, "{log}");
        log
    }

    /// Waits for the end, and gives the status and the log.
    #[track_caller]
    pub fn end(mut self) -> (i32, String) {
        let start = Instant::now();
        while self.child.try_wait().unwrap().is_none() {
            assert!(start.elapsed() < PATIENCE, "the bot does not end");
            thread::sleep(Duration::from_millis(5));
        }
        self.reader.take().unwrap().join().unwrap();
        (self.child.wait().unwrap().code().expect("no signal ended it"), self.log())
    }

    /// The status and body of a page at the `metrics_address`.
    pub fn get(&self, path: &str) -> (u16, String) {
        let log = self.log();
        let address = log.split_once("Metrics are at http://").unwrap().1.split('/').next();
        let mut stream = TcpStream::connect(address.unwrap()).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: bot\r\n\r\n").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        (head.split(' ').nth(1).unwrap().parse().unwrap(), body.to_owned())
    }
}

impl Drop for Process {
    /// Every test also checks what the bot has logged.
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        self.reader.take().map(JoinHandle::join);
        let log = self.log();
        if thread::panicking() {
            eprintln!("--- the bot's log\n{log}");
            return;
        }
        for unwanted in
            [TOKEN, "interaction-token", "panicked", "was cut to", "cannot be read: update"]
        {
            assert!(!log.contains(unwanted), "{log}");
        }
    }
}
