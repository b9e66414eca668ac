//! Games, while ten thousand servers of one zone are owed their daily puzzle.

use crate::harness::Village;
use crate::stand_in::SERVER;
use crate::{Hall, percentiles, resident};

const SERVERS: u64 = 10_000;

pub fn run() {
    let village = Village::new();
    let bot = village.start();
    let mut hall = Hall::open(&village, 200);
    village.wait_until("SELECT min(boards_posted = boards_queued) FROM board_deliveries");
    bot.stop();
    // It is near noon there, so the morning has come.
    let hour: i32 = village.query("SELECT CAST(strftime('%H') AS INTEGER)");
    let zone = format!("Etc/GMT{:+}", hour - 12);
    let add_server = |number: u64| {
        let server = SERVER + (number << 22);
        let channel = village.world().add_channel(server, None, "daily");
        format!(
            "INSERT INTO servers (id, time_zone, daily_channel, daily_language, daily_due)
             VALUES ({server}, '{zone}', {channel}, 'en', 0);"
        )
    };
    let servers: String = (1000..1000 + SERVERS).map(add_server).collect();
    let sql = format!("BEGIN; {servers} INSERT INTO deadlines VALUES ('mornings', 0, 0); COMMIT");
    village.database().execute_batch(&sql).expect("the servers are added");
    village.world().enforce_rate_limits();
    let bot = village.start();
    let waits = percentiles(hall.play(600, Some(10)));
    let posted: u32 = village.query("SELECT count(message) FROM daily_posts");
    println!("  {SERVERS} servers owed a post, a minute of 10 moves a second, with rate limits:");
    println!("    boards: {waits}; {posted} puzzles posted; {}", resident(bot.id()));
}
