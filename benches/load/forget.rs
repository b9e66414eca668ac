//! Another server's game, while someone with a very long history is forgotten.

use crate::harness::{PLAYERS, Table, Village};
use crate::stand_in::{SERVER, id_of};
use crate::{copy_first_game, line, percentiles, timed};

const GAMES: usize = 20_000;
const REMARKS_IN_A_GAME: usize = 5;

pub fn run() {
    let village = Village::new();
    village.world().forgetful = true;
    let bot = village.start();
    let mut table = village.table("jungle");
    table.play_all(&line(&village, "jungle", 60));
    table.resign("bo");
    village.wait_until("SELECT min(boards_posted = boards_queued AND termination NOT NULL) FROM board_deliveries, tables");
    bot.stop();
    copy_first_game(&village, GAMES);
    let sql = format!(
        "INSERT INTO onlookers (table_id, person, server, name, pace_since, pace_acts)
         SELECT id, {}, server, 'ann', 0, 0 FROM tables;
         INSERT INTO remarks (table_id, after, person, name, text, visibility)
         WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {REMARKS_IN_A_GAME})
         SELECT table_id, n, person, name, 'mind the river', 'shown' FROM onlookers, numbers;",
        id_of("ann")
    );
    village.database().execute_batch(&sql).expect("the remarks are added");

    let _bot = village.start();
    let channel = village.world().add_channel(SERVER + (1 << 22), None, "games");
    let mut other = Table::open(&village, channel, "xiangning", "");
    let line = line(&village, "xiangning", 900);
    let question = table.ask("ann", "/forget-me");
    village.world().agree("ann", &question);
    village.wait_until("SELECT count(*) FROM forgettings");
    let is_under_way = || village.query::<bool>("SELECT count(*) FROM forgettings");
    let (boards, took) = timed(|| {
        let play = |(seat, text): &(usize, String)| {
            std::thread::sleep(std::time::Duration::from_millis(20));
            timed(|| other.play(PLAYERS[*seat], text)).1
        };
        let boards = line.iter().take_while(|_| is_under_way()).map(play).collect();
        village.wait_until("SELECT count(*) = 0 FROM forgettings");
        boards
    });
    println!("  {GAMES} games forgotten in {took:.1?}; the other boards: {}", percentiles(boards));
}
