//! The program on a pseudo-terminal, and a person who reads it and types.

use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};

use pty_process::Size;
use pty_process::blocking::Pty;
use rustix::termios::{LocalModes, tcgetattr};

use crate::stand_in::PATIENCE;

pub const CTRL_C: &str = "\x03";

pub struct Terminal {
    child: Child,
    pty: Arc<Pty>,
    output: Receiver<Vec<u8>>,
    written: Vec<u8>,
    /// How much of the screen has been matched.
    read: usize,
}

impl Terminal {
    /// `command` must have had its environment cleared.
    pub fn spawn(command: &Command) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(50, 200)).unwrap();
        let child = pty_process::blocking::Command::new(command.get_program())
            .args(command.get_args())
            .current_dir(command.get_current_dir().unwrap())
            .env_clear()
            .envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))))
            .spawn(pts)
            .unwrap();
        let (pty, (sender, output)) = (Arc::new(pty), channel());
        let reader = Arc::clone(&pty);
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = (&*reader).read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        Self { child, pty, output, written: Vec::new(), read: 0 }
    }

    /// All that has been shown, without colours and cursor movements.
    pub fn screen(&self) -> String {
        String::from_utf8_lossy(&anstream::adapter::strip_bytes(&self.written).into_vec()).into()
    }

    /// False once the program has ended.
    #[track_caller]
    fn receive(&mut self) -> bool {
        let bytes = self.output.recv_timeout(PATIENCE);
        assert_ne!(bytes, Err(RecvTimeoutError::Timeout), "the program is silent");
        bytes.map(|bytes| self.written.extend(bytes)).is_ok()
    }

    /// Waits for `text`, after whatever was last waited for.
    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        loop {
            if let Some(at) = self.screen()[self.read..].find(text) {
                self.read += at + text.len();
                return self;
            }
            assert!(self.receive(), "the program ended without showing: {text}");
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits for the end, checks that the terminal is left usable, and gives the status.
    #[track_caller]
    pub fn end(&mut self) -> i32 {
        while self.receive() {}
        let modes = tcgetattr(&*self.pty).unwrap().local_modes;
        assert!(modes.contains(LocalModes::ECHO | LocalModes::ICANON), "{modes:?}");
        let cursor = self.written.windows(6).rfind(|it| it.starts_with(b"\x1b[?25"));
        assert!(cursor.is_none_or(|it| it.ends_with(b"h")), "the cursor is hidden");
        let status = self.child.wait().unwrap();
        status.code().unwrap_or_else(|| panic!("signal {:?} ended it", status.signal()))
    }

    /// Sends what the system sends when a terminal's window is closed.
    pub fn hang_up(&mut self) -> &mut Self {
        super::process::signal(self.child.id(), "HUP");
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        if std::thread::panicking() {
            eprintln!("--- the terminal\n{}", self.screen());
        } else {
            assert!(!self.screen().contains("never-to-be-logged"), "{}", self.screen());
        }
    }
}
