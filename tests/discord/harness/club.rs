//! A busy server whose people keep playing whatever happens to the bot: rated matches with
//! predictions in several channels, half of them tapped, one tournament after another, a
//! weekly arena and the daily puzzle.
//!
//! Like real people, they repeat what seems to have gone unheard.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::{Engine, Process, Solvers, Turn, Village, keys_for};
use crate::stand_in::{Id, Message, PATIENCE, id_of};

/// Long enough that predictions are paid out, not refunded.
const GAME_LENGTH: usize = 21;
/// Enough that a thread has been used again.
const ARENA_GAMES: u32 = 3;
const REPEAT_AFTER: Duration = Duration::from_millis(400);
const ENTRANTS: [&str; 4] = ["eli", "fen", "gao", "hua"];
const IN_THE_ARENA: [&str; 5] = ["ivy", "jun", "kai", "lan", "mei"];

struct Game {
    id: i64,
    channel: Id,
    moves: usize,
    names: [String; 2],
    in_tournament: bool,
}

/// When each thing was last tried.
#[derive(Default)]
struct Tried(HashMap<String, Instant>);

impl Tried {
    /// Whether it is time to try this, for the first time or again.
    fn is_due(&mut self, deed: String) -> bool {
        let is_due = self.0.get(&deed).is_none_or(|at| at.elapsed() > REPEAT_AFTER);
        if is_due {
            self.0.insert(deed, Instant::now());
        }
        is_due
    }
}

pub struct Club<'a> {
    village: &'a Village,
    channels: Vec<Id>,
    hall: Id,
    arena: Id,
    line: Vec<Turn>,
    solvers: Solvers<'a>,
    tried: Tried,
    is_paused: bool,
    is_closing: bool,
}

impl<'a> Club<'a> {
    pub fn open(village: &'a Village, tables: usize) -> Self {
        let line = Engine::new(village, "jungle", None).line(5, GAME_LENGTH, false);
        let (channels, hall) =
            ((0..tables).map(|_| village.channel()).collect(), village.channel());
        let arena = village.channel();
        village.ask(
            "mod",
            arena,
            "/tournament create format:arena game:jungle starts:1d repeat:weekly",
        );
        for name in IN_THE_ARENA {
            village.ask(name, arena, "/tournament join");
        }
        village.ask("mod", arena, "/tournament start");
        Self {
            village,
            channels,
            hall,
            arena,
            line,
            solvers: Solvers::open(village),
            tried: Tried::default(),
            is_paused: false,
            is_closing: false,
        }
    }

    fn running(&self) -> Vec<Game> {
        let sql = "SELECT id, channel, moves, a.name, b.name, tournament IS NOT NULL FROM tables
                   JOIN seats AS a ON a.table_id = id AND a.seat = 'first'
                   JOIN seats AS b ON b.table_id = id AND b.seat = 'second' WHERE termination IS NULL";
        self.village.rows(sql, |row| {
            Ok(Game {
                id: row.get(0)?,
                channel: row.get::<_, i64>(1)?.cast_unsigned(),
                moves: row.get::<_, String>(2)?.split_whitespace().count(),
                names: [row.get(3)?, row.get(4)?],
                in_tournament: row.get(5)?,
            })
        })
    }

    fn with_green_button(&self, channel: Id) -> Option<Message> {
        let world = self.village.world();
        let mut latest = world.channels[&channel].messages.values().rev().take(4);
        latest.find(|it| !it.deleted && it.file.is_none() && it.has_green_button()).cloned()
    }

    /// Everyone takes one step. They then wait until the bot does something, or it is time to repeat.
    pub fn act(&mut self) {
        let seen = self.village.world().requests.clone();
        let running = self.running();
        for channel in self.channels.clone() {
            if !self.is_closing && running.iter().all(|game| game.channel != channel) {
                self.start_game(channel);
            }
        }
        running.iter().for_each(|game| self.play(game));
        self.hold_tournament();
        self.answer_calls();
        self.come_and_go();
        if !self.is_closing {
            self.solvers.act(|deed| self.tried.is_due(deed));
        }
        self.village.discord.watch(REPEAT_AFTER, |world| (world.requests != seen).then_some(()));
    }

    fn start_game(&mut self, channel: Id) {
        let last = self.village.world().boards(channel).rfind(|it| !it.deleted).cloned();
        if let Some(board) = last {
            return self.go_on_with_match(&board);
        }
        let challenge = self.with_green_button(channel).filter(|it| it.only_for.is_none());
        if self.tried.is_due(format!("start {channel} {:?}", challenge.as_ref().map(|it| it.id))) {
            let line = "/challenge opponent:bo game:jungle rated:true games:3";
            match challenge {
                Some(challenge) => self.village.world().agree("bo", &challenge),
                None => self.village.world().command("ann", channel, line),
            };
        }
    }

    /// Both tap the first button under the last game, once that has been posted.
    fn go_on_with_match(&mut self, board: &Message) {
        let label = board.controls().next().and_then(|it| it["label"].as_str()).unwrap();
        let is_over = label.starts_with("Play game") || label == "New match";
        if is_over && self.tried.is_due(format!("go on {}", board.id)) {
            for name in ["ann", "bo"] {
                self.village.world().press(name, board, label);
            }
        }
    }

    fn play(&mut self, game: &Game) {
        let &Game { id, channel, moves, .. } = game;
        let length = if game.in_tournament { 2 } else { GAME_LENGTH };
        if moves >= length {
            let loser = &game.names[usize::from(id % 3 == 0)];
            let question = self.with_green_button(channel).filter(|it| it.only_for.is_some());
            let question = question.filter(|it| it.only_for == Some(id_of(loser)));
            if self.tried.is_due(format!("resign {id} {:?}", question.as_ref().map(|it| it.id))) {
                match question {
                    Some(question) => self.village.world().agree(loser, &question),
                    None => self.village.world().command(loser, channel, "/resign"),
                };
            }
        } else if moves >= 4 && id % 2 == 0 {
            self.tap(game);
        } else if self.tried.is_due(format!("move {id} {moves}")) {
            let (mut world, (seat, text)) = (self.village.world(), &self.line[moves]);
            if moves < 4 {
                let side = ["first", "second"][moves % 2];
                let onlooker = format!("onlooker{moves}");
                world.command(
                    &onlooker,
                    channel,
                    &format!("/predict side:{side} seeds:{}", 1 + moves),
                );
                world.command(&onlooker, channel, "/comment text:mind the river");
            }
            if moves % 3 == 0 {
                world.command(&game.names[*seat], channel, &format!("/move move:{text}"));
            } else {
                world.say(&game.names[*seat], channel, text, None);
            }
        }
    }

    /// They tap only the current board, so the game goes on only if the bot always ends up showing it.
    fn tap(&mut self, game: &Game) {
        let board = self.village.world().boards(game.channel).rfind(|it| !it.deleted).cloned();
        let Some(board) = board.filter(|it| it.board_number() == Some(game.moves)) else { return };
        let ((seat, mv), has_pick) = (self.line[game.moves].clone(), board.has_pick());
        if self.tried.is_due(format!("tap {} {} {has_pick}", game.id, game.moves)) {
            let mut world = self.village.world();
            world.press(&game.names[seat], &board, keys_for(&mv)[usize::from(has_pick)]);
            if game.moves.is_multiple_of(5) {
                world.command("onlooker0", game.channel, "/predict side:first seeds:1");
            }
        }
    }

    fn stage(&self) -> String {
        self.village.query(
            "SELECT coalesce((SELECT stage FROM tournaments WHERE format != 'arena' ORDER BY id DESC), 'none')",
        )
    }

    fn arena_games(&self) -> u32 {
        self.village.query(
            "SELECT count(*) FROM pairings JOIN tournaments ON id = tournament
             WHERE format = 'arena' AND result IN ('1-0', '0-1')",
        )
    }

    fn answer_calls(&mut self) {
        let sql = "SELECT thread, name, number FROM pairings JOIN entrants USING (tournament)
                   WHERE entrant IN (first, second) AND summons = 'made' AND table_id IS NULL AND result IS NULL";
        let called = self.village.rows(sql, |row| <(i64, String, u32)>::try_from(row));
        for (thread, name, number) in called {
            if !(self.is_closing && IN_THE_ARENA.contains(&name.as_str()))
                && let Some(call) = self.with_green_button(thread.cast_unsigned())
                && call.only_for.is_none()
                && self.tried.is_due(format!("ready {thread} {name} {number}"))
            {
                self.village.world().agree(&name, &call);
            }
        }
    }

    /// One player keeps pausing and coming back, which mixes the pairs.
    fn come_and_go(&mut self) {
        if !self.is_closing && self.tried.is_due("come or go".to_owned()) {
            self.is_paused = !self.is_paused;
            let label = if self.is_paused { "Pause" } else { "Join" };
            let mut world = self.village.world();
            let has_it =
                |it: &&Message| !it.deleted && it.controls().any(|it| it["label"] == label);
            let standings = world.posts(self.arena).rfind(has_it).cloned();
            if let Some(standings) = standings {
                world.press(IN_THE_ARENA[0], &standings, label);
            }
        }
    }

    fn hold_tournament(&mut self) {
        let (village, hall) = (self.village, self.hall);
        match self.stage().as_str() {
            "playing" => {}
            "joining" => {
                let sql = "SELECT count(*) FROM entrants
                           WHERE tournament = (SELECT max(id) FROM tournaments WHERE format != 'arena')";
                let joined: usize = village.query::<u8>(sql).into();
                if self.tried.is_due(format!("join {joined}")) {
                    match ENTRANTS.get(joined) {
                        Some(name) => village.world().command(name, hall, "/tournament join"),
                        None => village.world().command("mod", hall, "/tournament start"),
                    };
                }
            }
            _ if self.is_closing || !self.tried.is_due("create".to_owned()) => {}
            _ => {
                _ = village.world().command(
                    "mod",
                    hall,
                    "/tournament create game:jungle rated:true",
                )
            }
        }
    }

    /// Plays out what has begun, and waits until each game's last board is the only one of its
    /// boards that stands.
    pub fn finish(&mut self) {
        let start = Instant::now();
        while self.village.query::<u32>("SELECT count(payout) FROM stakes") == 0
            || !self.running().is_empty()
            || self.stage() != "finished"
            || !self.is_closing
        {
            self.is_closing = self.village.query("SELECT count(*) > 0 FROM stakes")
                && self.stage() != "none"
                && self.arena_games() >= ARENA_GAMES
                && self.village.query("SELECT count(rematch_of) > 0 FROM tables")
                && self.solvers.solved() > 0;
            assert!(start.elapsed() < 3 * PATIENCE, "the games never end");
            self.act();
        }
        self.solvers.finish();
        let sql = "SELECT channel, moves FROM tables ORDER BY id";
        let mut ends: HashMap<Id, Vec<usize>> = HashMap::new();
        for (channel, moves) in
            self.village.rows(sql, |row| Ok((row.get::<_, i64>(0)?, row.get::<_, String>(1)?)))
        {
            ends.entry(channel.cast_unsigned()).or_default().push(moves.split_whitespace().count());
        }
        for (channel, ends) in ends {
            self.village.discord.wait(
                &format!("the boards {ends:?} alone in {channel}"),
                |world| {
                    let standing = world.boards(channel).filter(|board| !board.deleted);
                    standing
                        .filter_map(Message::board_number)
                        .eq(ends.iter().copied())
                        .then_some(())
                },
            );
        }
    }

    /// Starts the bot again after the arena's time is up.
    pub fn end_arena(&self, bot: Process) -> Process {
        let bot = self.village.restart_after(bot, Duration::from_secs(3600));
        self.village.post(self.arena, "the arena's winner", |it| it.text.contains('🏆'));
        self.village.post(self.arena, "the next arena", |it| it.text.contains("Nobody has joined"));
        bot
    }

    pub fn summary(&self) -> String {
        let count = |rows: &str| self.village.query::<u32>(&format!("SELECT count(*) FROM {rows}"));
        let (games, stakes, events) = (count("tables"), count("stakes"), count("tournaments"));
        let (arena, solved) = (self.arena_games(), self.solvers.solved());
        format!(
            "{games} games, {stakes} stakes, {events} tournaments, {arena} games in the arena, {solved} solvers"
        )
    }
}
