//! The real binary, run against the stand-in.

mod audit;
mod club;
mod engine;
mod process;
mod records;
mod solvers;
mod table;
mod terminal;

use std::path::PathBuf;
use std::process::Command;
use std::sync::MutexGuard;
use std::time::Duration;

use tempfile::TempDir;

pub use self::audit::{assert_books_agree, assert_no_board_twice};
pub use self::club::Club;
pub use self::engine::{Engine, Turn};
pub use self::process::{Process, finish};
use self::solvers::Solvers;
pub use self::table::{PLAYERS, Table, keys_for};
pub use self::terminal::{CTRL_C, Terminal};
use crate::stand_in::{Asked, Id, Message, SERVER, StandIn, TOKEN, World};

/// A stand-in for Discord, and a folder for the bot that meets it.
pub struct Village {
    pub discord: StandIn,
    folder: TempDir,
}

impl Village {
    pub fn new() -> Self {
        // The system's own folder may be in memory, where a commit would cost nothing.
        Self {
            discord: StandIn::start(),
            folder: TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap(),
        }
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.discord.world()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// What is in its folder, in order.
    pub fn file_names(&self) -> Vec<String> {
        let files = self.folder.path().read_dir().unwrap();
        let mut names: Vec<_> =
            files.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The one way in which the program is run, so that none of its runs can reach Discord.
    pub fn program(&self) -> Command {
        self.program_after("")
    }

    /// Runs `prelude` in a shell that then becomes the program.
    pub fn program_after(&self, prelude: &str) -> Command {
        let mut command = Command::new("/bin/sh");
        command
            .args(["-c", &format!("{prelude}\nexec \"$0\" \"$@\""), env!("CARGO_BIN_EXE_cunkou")])
            .current_dir(self.folder.path())
            .env_clear()
            .env("CUNKOU_API_URL", self.discord.url())
            .env("DISCORD_TOKEN", TOKEN);
        command
    }

    /// Starts the bot, and waits until it is connected.
    pub fn start(&self) -> Process {
        Process::connect(&mut self.program())
    }

    pub fn start_with_metrics(&self) -> Process {
        Process::connect(self.program().env("CUNKOU_METRICS_ADDRESS", "127.0.0.1:0"))
    }

    /// Kills the bot, and starts it again as if `time` had passed.
    pub fn restart_after(&self, bot: Process, time: Duration) -> Process {
        bot.kill();
        self.age(time);
        self.start()
    }

    /// Lets `time` pass under a running bot, for the deadlines that a restart would start afresh.
    /// The bot's timer does not see the database change, so a draw offer at a spare table wakes it.
    pub fn ring_after(&self, time: Duration) {
        let spare = self.table("baifang");
        self.wait_until("SELECT min(boards_posted = boards_queued) FROM board_deliveries");
        self.age(time);
        spare.ask("ann", "/draw");
    }

    pub fn channel(&self) -> Id {
        self.world().add_channel(SERVER, None, "games")
    }

    /// Sends a command, and waits for its answer.
    #[track_caller]
    pub fn ask(&self, name: &str, channel: Id, line: &str) -> Message {
        let asked = self.world().command(name, channel, line);
        self.answer(asked)
    }

    #[track_caller]
    pub fn answer(&self, asked: Asked) -> Message {
        self.discord.wait("an answer", |world| world.answer_to(asked))
    }

    /// Presses the green button, and waits until the bot has taken that in.
    #[track_caller]
    pub fn agree(&self, name: &str, message: &Message) -> Asked {
        let asked = self.world().agree(name, message);
        self.discord.wait("an acknowledgement", |world| world.is_acknowledged(asked).then_some(()));
        asked
    }

    /// The latest message in the channel that stands and fits.
    #[track_caller]
    pub fn post(&self, channel: Id, what: &str, fits: impl Fn(&Message) -> bool) -> Message {
        self.discord
            .wait(what, |world| world.posts(channel).rfind(|it| !it.deleted && fits(it)).cloned())
    }

    /// The board after `moves` moves.
    #[track_caller]
    pub fn board(&self, channel: Id, moves: usize) -> Message {
        self.post(channel, &format!("board {moves}"), |it| it.board_number() == Some(moves))
    }

    /// A game in a new channel, in which ann moves first and bo second.
    #[track_caller]
    pub fn table(&self, game: &str) -> Table<'_> {
        Table::open(self, self.channel(), game, "")
    }
}
