//! Other people's games, while one server floods the bot with each heavy command.

use std::thread;
use std::time::{Duration, Instant};

use crate::harness::{Engine, PLAYERS, Table, Village};
use crate::stand_in::{Asked, Id, SERVER};
use crate::{LULL, copy_first_game, line, percentiles, resident, timed, wait_for_lull};

const FLOOD: Duration = Duration::from_secs(30);
const FLOODERS: usize = 50;
const COMMANDS: [&str; 5] =
    ["/hint", "/export id:1", "/replay id:1", "/review id:1", "/history player:ann"];
/// A page of `/history` replays each of its games.
const GAMES_IN_HISTORY: usize = 20;
/// The strongest, which thinks for longest.
const COMPUTER: &str = "/computer game:jungle level:6 first:me";

pub fn run() {
    let village = Village::new();
    village.world().forgetful = true;
    let bot = village.start();
    let largest = largest_game(&village);
    copy_first_game(&village, GAMES_IN_HISTORY);
    let hinted: Vec<Id> = (0..FLOODERS).map(|number| hint_table(&village, number)).collect();
    bot.stop();
    let line = line(&village, "xiangning", 700);
    let floods = [&[][..]].into_iter().chain(COMMANDS.chunks(1)).chain([&COMMANDS[..]]);
    for (number, commands) in (1..).zip(floods) {
        let bot = village.start();
        let server = SERVER + (number << 22);
        let ask = |number: usize| {
            let command = commands[number % commands.len()];
            let channel = if command == "/hint" { hinted[number] } else { largest };
            village.world().command(&flooder(number), channel, command)
        };
        let flooders = if commands.is_empty() { 0 } else { FLOODERS };
        let end = Instant::now() + FLOOD;
        let (answers, boards, replies) = thread::scope(|scope| {
            let answers = scope.spawn(|| flood(&village, flooders, ask, end));
            let replies = scope.spawn(|| play_the_computer(&village, server, end));
            let channel = village.world().add_channel(server, None, "games");
            let mut table = Table::open(&village, channel, "xiangning", "");
            let play = |(seat, text): &(usize, String)| {
                thread::sleep(Duration::from_millis(40));
                timed(|| table.play(PLAYERS[*seat], text)).1
            };
            let boards = line.iter().take_while(|_| Instant::now() < end).map(play).collect();
            (answers.join().expect("it floods"), boards, replies.join().expect("it plays"))
        });
        println!("  {commands:?}: {answers} done; {}", resident(bot.id()));
        println!("    boards: {}", percentiles(boards));
        println!("    the computer's replies: {}", percentiles(replies));
    }
}

/// A finished game of 1,000 moves, with 5,000 remarks of 500 Chinese characters.
fn largest_game(village: &Village) -> Id {
    let mut table = village.table("xiangning");
    let mut engine = Engine::new(village, "xiangning", None);
    let mut lines = (0..).map(|rng_seed| engine.line(rng_seed, 1000, false));
    table.play_all(&lines.find(|line| line.len() == 1000).expect("one reaches the limit"));
    wait_for_lull(village, LULL);
    let text = "观棋不语真君子，落子无悔大丈夫。".chars().cycle().take(500).collect::<String>();
    let sql = format!(
        "INSERT INTO onlookers (table_id, person, server, name, pace_since, pace_acts)
         WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < 4999)
         SELECT 1, n + 1, {SERVER}, 'onlooker' || n, 0, 0 FROM numbers;
         INSERT INTO remarks (table_id, after, person, name, text, visibility)
         SELECT 1, person / 5, person, name, '{text}', 'shown' FROM onlookers;"
    );
    village.database().execute_batch(&sql).expect("the remarks are added");
    table.channel
}

fn flooder(number: usize) -> String {
    format!("flooder{number}")
}

fn hint_table(village: &Village, number: usize) -> Id {
    let channel = village.channel();
    village.ask(&flooder(number), channel, COMPUTER);
    // Only a game's first hint has to be confirmed.
    let question = village.ask(&flooder(number), channel, "/hint");
    village.answer(village.agree(&flooder(number), &question));
    channel
}

/// Each flooder asks again as soon as they are answered. Returns how many answers were no refusal.
fn flood(village: &Village, flooders: usize, ask: impl Fn(usize) -> Asked, end: Instant) -> usize {
    let (mut asked, mut done): (Vec<Asked>, _) = ((0..flooders).map(&ask).collect(), 0);
    while Instant::now() < end {
        thread::sleep(Duration::from_millis(100));
        for (number, asked) in asked.iter_mut().enumerate() {
            let Some(answer) = village.world().answer_to(*asked) else { continue };
            done += usize::from(answer.file.is_some() || answer.controls().count() > 0);
            *asked = ask(number);
        }
    }
    done
}

/// Gives the time from each first move to the board with the computer's reply.
fn play_the_computer(village: &Village, server: Id, end: Instant) -> Vec<Duration> {
    let reply = || {
        let channel = village.world().add_channel(server, None, "games");
        village.ask("chen", channel, COMPUTER);
        village.board(channel, 0);
        village.world().say("chen", channel, "a3a4", None);
        timed(|| village.board(channel, 2)).1
    };
    std::iter::repeat_with(reply).take_while(|_| Instant::now() < end).collect()
}
