//! The real binary under load, through the stand-in with its rate limits lifted unless a part says
//! otherwise. Linux only.
//!
//! `cargo bench --bench load` runs every part; `cargo bench --bench load -- speed` runs one.

#[expect(dead_code, unused_imports, clippy::unwrap_used, reason = "shared with the tests")]
#[path = "../../tests/discord/harness/mod.rs"]
mod harness;
#[expect(dead_code, unused_imports, clippy::unwrap_used, reason = "shared with the tests")]
#[path = "../../tests/discord/stand_in/mod.rs"]
mod stand_in;
#[expect(dead_code, unused_imports, clippy::unwrap_used, reason = "shared with the tests")]
#[path = "../../tests/web/harness/mod.rs"]
mod web;

mod browsers;
mod flood;
mod forget;
mod mornings;
mod study;
mod taps;

use std::collections::{HashMap, VecDeque};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use self::harness::{Engine, PLAYERS, Table, Turn, Village};
use self::stand_in::{Id, Message, PATIENCE, SERVER};

/// Those that need no clock and no deal, so that one line of play serves many tables.
const GAMES: [&str; 4] = ["baifang", "jungle", "xiangning", "leapers"];
const TABLES_IN_A_SERVER: usize = 10;
const LULL: Duration = Duration::from_secs(1);

/// Waits until the bot has made no request for `lull`.
fn wait_for_lull(village: &Village, lull: Duration) {
    let is_busy = || {
        let seen = village.world().requests.clone();
        village.discord.watch(lull, |world| (world.requests != seen).then_some(())).is_some()
    };
    while is_busy() {}
}

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let parts: [(&str, fn()); 15] = [
        ("speed", speed),
        ("readings", readings),
        ("taps", taps::run),
        ("study", study::run),
        ("flood", flood::run),
        ("forget", forget::run),
        ("mornings", mornings::run),
        ("memory", memory),
        ("recovery", recovery),
        ("start", start),
        ("requests", requests),
        ("burst", burst),
        ("talk", talk),
        ("growth", growth),
        ("browsers", browsers::run),
    ];
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            println!("{name}");
            part();
        }
    }
}

fn speed() {
    for tables in [1000, 10_000] {
        let village = Village::new();
        let bot = village.start();
        let mut hall = Hall::open(&village, tables);
        let cpu = cpu_time(bot.id());
        let waits = hall.play(10_000, Some(200));
        println!(
            "  {tables} tables, 200 moves a second: event to post {}; {:.2?} of CPU a move",
            percentiles(waits),
            (cpu_time(bot.id()) - cpu) / 10_000,
        );
    }
}

fn readings() {
    for (pace, moves) in [(20, 1000), (200, 10_000)] {
        let village = Village::new();
        let _bot = village.start();
        Hall::open(&village, moves as usize / 20).play(moves, Some(pace));
        wait_for_lull(&village, LULL);
        let read: u32 = village.query("SELECT count(*) FROM readings WHERE after > 0");
        println!("  {pace} moves a second: {read} of {moves} were read");
    }
}

fn memory() {
    let village = Village::new();
    let bot = village.start();
    wait_for_lull(&village, LULL);
    println!("  idle: {}", resident(bot.id()));
    let mut hall = Hall::open(&village, 10_000);
    println!("  10,000 running games: {}", resident(bot.id()));
    for moves in (20_000..=100_000).step_by(20_000) {
        let start = Instant::now();
        hall.play(20_000, None);
        let pace = 20_000.0 / start.elapsed().as_secs_f64();
        println!("  after {moves} moves, at {pace:.0} a second: {}", resident(bot.id()));
    }
    bot.stop();
    println!("  a restart with those games: connected in {:.0?}", timed(|| village.start()).1);
}

/// A restart is an outage of every table, which recovery then visits while people play.
fn recovery() {
    let village = Village::new();
    let bot = village.start();
    let mut hall = Hall::open(&village, 10_000);
    village.wait_until("SELECT min(boards_posted = boards_queued) FROM board_deliveries");
    bot.kill();
    let _bot = village.start();
    println!(
        "  10000 tables, 200 moves just after a restart: {}",
        percentiles(hall.play(200, Some(100)))
    );
}

fn start() {
    let village = Village::new();
    let bot = village.start();
    let mut table = village.table("jungle");
    table.play_all(&line(&village, "jungle", 60));
    table.resign("bo");
    village.wait_until("SELECT termination IS NOT NULL FROM tables");
    bot.stop();
    for games in [100_000, 1_000_000] {
        copy_first_game(&village, games);
        let (bot, took) = timed(|| village.start());
        let size = village.path("cunkou.db").metadata().map_or(0, |file| file.len());
        print!("  {games} finished games ({} MB): connected in {took:.0?}", size / 1_000_000);
        for command in ["/history", "/profile", "/leaderboard", "/games"] {
            print!("; {command} {:.0?}", timed(|| table.ask("ann", command)).1);
        }
        println!();
        bot.stop();
    }
}

/// Copies the one finished game, between the same two people, until there are `games`.
fn copy_first_game(village: &Village, games: usize) {
    let copy = |table: &str, key: &str| {
        let columns: String = village.query(&format!(
            "SELECT group_concat(iif(name = '{key}', 'n', name)) FROM pragma_table_info('{table}')"
        ));
        format!(
            "WITH RECURSIVE numbers(n) AS (
                 SELECT max({key}) + 1 FROM {table} UNION ALL SELECT n + 1 FROM numbers WHERE n < {games})
             INSERT INTO {table} SELECT {columns} FROM numbers CROSS JOIN
                 (SELECT * FROM {table} WHERE {key} = 1);"
        )
    };
    let sql =
        copy("tables", "id") + &copy("seats", "table_id") + &copy("board_deliveries", "table_id");
    village.database().execute_batch(&sql).expect("the games are copied");
}

fn requests() {
    let village = Village::new();
    let _bot = village.start();
    let points = ["a1", "e5", "a3", "e3", "a5", "e1", "c1", "c5"];
    for way in ["typed", "tapped", "/move"] {
        let mut table = village.table("baifang");
        wait_for_lull(&village, LULL);
        village.world().requests.clear();
        for (point, name) in points.iter().zip(PLAYERS.iter().cycle()) {
            let board = table.board();
            match way {
                "typed" => _ = table.say(name, point),
                "tapped" => _ = village.world().press(name, &board, point),
                _ => {
                    _ = village.world().command(name, table.channel, &format!("/move move:{point}"))
                }
            }
            table.next_board();
            table.wait_until_tidy();
        }
        wait_for_lull(&village, LULL);
        for (operation, count) in &village.world().requests {
            println!("  a {way} move: {:.1} {operation}", *count as f64 / points.len() as f64);
        }
    }

    let moves = ["a1a2", "a2a1", "g1g2", "g2g1"];
    let channel = village.channel();
    village.ask("ann", channel, "/computer game:jungle level:1 first:me");
    wait_for_lull(&village, LULL);
    village.world().requests.clear();
    let mut table = Table::at(&village, channel);
    for mv in moves {
        table.press_keys("ann", mv);
        table.moves += 2;
        table.board();
    }
    wait_for_lull(&village, LULL);
    for (operation, count) in &village.world().requests {
        let each = *count as f64 / moves.len() as f64;
        println!("  two taps and the computer's reply: {each:.1} {operation}");
    }
}

fn burst() {
    let village = Village::new();
    let _bot = village.start();
    let table = village.table("baifang");
    let board = table.board();
    wait_for_lull(&village, LULL);
    village.world().enforce_rate_limits();
    let before = village.world().channel(table.channel).requests;
    let ((), took) = timed(|| {
        table.crowd_round(&board);
        village.wait_until("SELECT edits_done = edits_queued FROM board_deliveries");
    });
    let requests = village.world().channel(table.channel).requests - before;
    println!("  60 onlookers' acts: {requests} requests, and all on the board after {took:.1?}");
}

/// Talk in channels with no game, which is most of what a bot in many servers hears.
fn talk() {
    const MESSAGES: u32 = 20_000;
    let village = Village::new();
    let bot = village.start();
    village.world().forgetful = true;
    let (table, elsewhere) = (village.table("baifang"), village.channel());
    let cpu = cpu_time(bot.id());
    for _ in 0..MESSAGES / 100 {
        (0..100)
            .for_each(|_| _ = village.world().say("chen", elsewhere, "what is for dinner?", None));
        table.ask("chen", "/help");
    }
    wait_for_lull(&village, LULL);
    println!(
        "  a message that is not for the bot: {:.0?} of CPU",
        (cpu_time(bot.id()) - cpu) / MESSAGES
    );
}

fn growth() {
    let village = Village::new();
    let bot = village.start();
    let line = line(&village, "xiangning", 650);
    let cost = |table: &mut Table| {
        let cpu = cpu_time(bot.id());
        table.play_all(&line[table.moves..table.moves + 50]);
        (cpu_time(bot.id()) - cpu) / 50
    };

    let mut table = village.table("xiangning");
    for moves in [60, 600] {
        table.play_all(&line[table.moves..moves]);
        println!("  a move after {moves} moves: {:.2?} of CPU", cost(&mut table));
    }
    for remarks in [100, 1000] {
        let mut table = village.table("xiangning");
        for number in 0..remarks {
            table.ask(&format!("onlooker{}", number / 2), "/comment text:mind the river at:c4");
        }
        wait_for_lull(&village, 4 * LULL);
        println!("  a move after {remarks} remarks: {:.2?} of CPU", cost(&mut table));
    }
}

/// Random moves that leave the game running.
fn line(village: &Village, game: &str, moves: usize) -> Vec<Turn> {
    let mut engine = Engine::new(village, game, None);
    let found =
        (0..).map(|rng_seed| engine.line(rng_seed, moves + 1, false)).find(|it| it.len() > moves);
    found.into_iter().flatten().take(moves).collect()
}

/// Gives each table's channel, and the index of its game.
fn open_tables(village: &Village, games: &[&str], tables: usize) -> Vec<(Id, usize)> {
    village.world().forgetful = true;
    let open = |number: usize| {
        let server = SERVER + ((number / TABLES_IN_A_SERVER) as Id) * (1 << 22);
        let channel = village.world().add_channel(server, None, "games");
        Table::open(village, channel, games[number % games.len()], "");
        (channel, number % games.len())
    };
    (0..tables).map(open).collect()
}

/// Many tables, which move in turn.
struct Hall<'a> {
    village: &'a Village,
    lines: Vec<Vec<Turn>>,
    posts: Receiver<(Instant, Message)>,
    /// A channel, the index of its line, and the moves played in it.
    waiting: VecDeque<(Id, usize, usize)>,
}

impl<'a> Hall<'a> {
    fn open(village: &'a Village, tables: usize) -> Self {
        let waiting = open_tables(village, &GAMES, tables)
            .into_iter()
            .map(|(channel, line)| (channel, line, 0))
            .collect();
        let (listener, posts) = mpsc::channel();
        village.world().on_board = Some(listener);
        Self { village, lines: GAMES.map(|game| line(village, game, 40)).into(), posts, waiting }
    }

    /// Types moves at a steady pace that never waits for the bot, or else sixteen at a time.
    /// Gives how long each took, from when it was due.
    fn play(&mut self, moves: u32, per_second: Option<u32>) -> Vec<Duration> {
        let start = Instant::now();
        let mut under_way = HashMap::new();
        let (mut sent, mut waits) = (0, Vec::new());
        while waits.len() < moves as usize {
            let due = match per_second {
                _ if sent == moves || self.waiting.is_empty() => None,
                Some(pace) => Some(start + Duration::from_secs(1) * sent / pace),
                None => (under_way.len() < 16).then(Instant::now),
            };
            let patience =
                due.map_or(PATIENCE, |due| due.saturating_duration_since(Instant::now()));
            match (self.posts.recv_timeout(patience), due) {
                (Ok((posted, post)), _) => {
                    if let Some((due, line, played)) = under_way.remove(&post.channel) {
                        assert_eq!(post.board_number(), Some(played));
                        waits.push(posted - due);
                        self.waiting.push_back((post.channel, line, played));
                    }
                }
                (Err(RecvTimeoutError::Timeout), Some(due)) => {
                    let (channel, line, played) = self.waiting.pop_front().expect("a table waits");
                    let (seat, text) = &self.lines[line][played];
                    self.village.world().say(PLAYERS[*seat], channel, text, None);
                    under_way.insert(channel, (due, line, played + 1));
                    sent += 1;
                }
                (Err(_), _) => panic!("{} boards never came", under_way.len()),
            }
        }
        waits
    }
}

fn percentiles(mut waits: Vec<Duration>) -> String {
    waits.sort();
    let [median, slow, worst] = [50, 99, 100].map(|share| waits[(waits.len() - 1) * share / 100]);
    format!("{median:.1?} median, {slow:.1?} at the 99th percentile, {worst:.1?} at worst")
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

fn from_proc(process: u32, file: &str) -> String {
    std::fs::read_to_string(format!("/proc/{process}/{file}")).expect("this is Linux")
}

fn resident(process: u32) -> String {
    let status = from_proc(process, "status");
    let megabytes = |field: &str| {
        let line = status.lines().find_map(|line| line.strip_prefix(field));
        let kibibytes =
            line.and_then(|line| line.trim_end_matches("kB").trim().parse::<f64>().ok());
        kibibytes.expect("a size") * 1024.0 / 1e6
    };
    format!("{:.1} MB resident, {:.1} MB at the peak", megabytes("VmRSS:"), megabytes("VmHWM:"))
}

/// In user and kernel mode together, to a hundredth of a second.
fn cpu_time(process: u32) -> Duration {
    let stat = from_proc(process, "stat");
    let ticks = stat.split(' ').skip(13).take(2).filter_map(|ticks| ticks.parse::<u64>().ok());
    Duration::from_millis(10 * ticks.sum::<u64>())
}
