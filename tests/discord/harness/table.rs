//! A game between ann and bo, played through the stand-in.

use super::Village;
use super::engine::Turn;
use crate::stand_in::{Id, Message};

pub const PLAYERS: [&str; 2] = ["ann", "bo"];

/// What the keys for a placement or a step are labelled with.
pub fn keys_for(mv: &str) -> Vec<&str> {
    if mv.len() == 4 { vec![&mv[..2], &mv[2..]] } else { vec![mv] }
}

pub struct Table<'a> {
    village: &'a Village,
    pub channel: Id,
    pub moves: usize,
}

impl<'a> Table<'a> {
    /// `options` are more options of `/challenge`, each after a space.
    #[track_caller]
    pub fn open(village: &'a Village, channel: Id, game: &str, options: &str) -> Self {
        let line = format!("/challenge opponent:bo game:{game} first:me{options}");
        let challenge = village.ask("ann", channel, &line);
        village.agree("bo", &challenge);
        Self::at(village, channel)
    }

    /// The game that has just been started in this channel.
    #[track_caller]
    pub fn at(village: &'a Village, channel: Id) -> Self {
        village.board(channel, 0);
        Self { village, channel, moves: 0 }
    }

    #[track_caller]
    pub fn board(&self) -> Message {
        self.village.board(self.channel, self.moves)
    }

    pub fn say(&self, name: &str, text: &str) -> Id {
        self.village.world().say(name, self.channel, text, None)
    }

    #[track_caller]
    pub fn ask(&self, name: &str, line: &str) -> Message {
        self.village.ask(name, self.channel, line)
    }

    /// Waits for the board of one more move.
    #[track_caller]
    pub fn next_board(&mut self) -> Message {
        self.moves += 1;
        self.board()
    }

    /// Types a move, and waits for its board.
    #[track_caller]
    pub fn play(&mut self, name: &str, text: &str) -> Message {
        self.say(name, text);
        self.next_board()
    }

    /// Presses a move's keys on the board, and waits for the next board.
    #[track_caller]
    pub fn tap(&mut self, name: &str, mv: &str) -> Message {
        self.press_keys(name, mv);
        self.next_board()
    }

    #[track_caller]
    pub fn press_keys(&self, name: &str, mv: &str) {
        let mut board = self.board();
        for (index, key) in keys_for(mv).into_iter().enumerate() {
            if index > 0 {
                board = self
                    .village
                    .post(self.channel, "the pick", |it| it.id == board.id && it.has_pick());
            }
            self.village.world().press(name, &board, key);
        }
    }

    #[track_caller]
    pub fn play_all(&mut self, line: &[Turn]) {
        for (seat, text) in line {
            self.play(PLAYERS[*seat], text);
        }
    }

    #[track_caller]
    pub fn resign(&self, name: &str) {
        self.village.agree(name, &self.ask(name, "/resign"));
    }

    #[track_caller]
    pub fn record(&self) -> String {
        String::from_utf8(self.ask("ann", "/export").file.expect("a record").bytes.to_vec())
            .unwrap()
    }

    /// Sixty onlookers reply, comment and suggest c3 at once. Waits until all of that is kept.
    pub fn crowd_round(&self, board: &Message) {
        let mut world = self.village.world();
        for number in 0..20 {
            world.say(&format!("replier{number}"), self.channel, "try b2", Some(board.id));
            world.command(&format!("talker{number}"), self.channel, "/comment text:no, d4");
            world.command(&format!("adviser{number}"), self.channel, "/suggest move:c3");
        }
        drop(world);
        self.village.wait_until("SELECT count(*) = 40 FROM remarks WHERE visibility = 'shown'");
        self.village.wait_until("SELECT count(*) = 20 FROM suggestions");
    }

    /// The number of each board that was ever posted here, in order.
    pub fn boards_posted(&self) -> Vec<usize> {
        self.village.world().boards(self.channel).filter_map(Message::board_number).collect()
    }

    /// Waits until the current board is the only one that stands.
    #[track_caller]
    pub fn wait_until_tidy(&self) {
        self.village.discord.wait("old boards to go", |world| {
            let standing = world.boards(self.channel).filter(|board| !board.deleted);
            standing.map(Message::board_number).eq([Some(self.moves)]).then_some(())
        });
    }
}
