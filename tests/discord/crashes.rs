//! `kill -9`, at chosen moments and at random ones.

use std::time::Duration;

use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use crate::harness::{
    Club, Process, Table, Village, assert_books_agree, assert_no_board_twice, finish,
};
use crate::stand_in::id_of;

#[test]
fn games_challenges_and_offers_go_on_with_their_old_buttons() {
    let village = Village::new();
    let bot = village.start();
    let (mut game, mut offered) = (village.table("baifang"), village.table("baifang"));
    let stale = game.board();
    let board = game.play("ann", "c3");
    offered.play("ann", "c3");
    let offer = offered.ask("ann", "/undo");
    let challenge = village.ask("ann", village.channel(), "/challenge opponent:bo");

    bot.kill();
    village.world().nonces.clear();
    let _bot = village.start();

    let asked = village.world().press("bo", &stale, "a1");
    assert_eq!(village.answer(asked).only_for, Some(id_of("bo")));
    village.world().press("bo", &board, "b2");
    game.next_board();
    assert_eq!(village.stored_moves(game.channel), ["c3", "b2"]);
    assert_eq!(game.boards_posted(), [0, 1, 2]);

    village.agree("bo", &offer);
    offered.moves = 0;
    offered.wait_until_tidy();
    assert_eq!(offered.boards_posted(), [0, 1, 0]);
    village.agree("bo", &challenge);
    village.board(challenge.channel, 0);
}

#[test]
fn a_board_that_was_posted_but_never_noted_is_not_posted_again() {
    let village = Village::new();
    let bot = village.start();
    let mut table = village.table("baifang");
    village.wait_until("SELECT boards_posted = boards_queued FROM board_deliveries");
    village.world().faults.hold_posts = true;
    table.play("ann", "c3");
    bot.kill();

    // The bot is down for longer than a nonce lasts.
    village.world().faults.hold_posts = false;
    village.world().nonces.clear();
    let _bot = village.start();
    table.wait_until_tidy();
    table.play("bo", "b2");
    table.wait_until_tidy();
    assert_eq!(table.boards_posted(), [0, 1, 2]);
}

#[test]
fn a_move_that_was_committed_but_never_shown_is_shown_at_the_next_start() {
    let village = Village::new();
    let bot = village.start();
    let mut table = village.table("baifang");
    village.world().faults.broken = Some("POST /channels/{channel_id}/messages");
    table.say("ann", "c3");
    village.wait_until("SELECT moves = 'c3' FROM tables");
    bot.kill();
    village.world().faults.broken = None;
    let _bot = village.start();
    table.next_board();
    assert_eq!(table.boards_posted(), [0, 1]);
}

#[test]
fn nobody_loses_on_time_while_the_bot_is_down() {
    let village = Village::new();
    let bot = village.start();
    let mut table = Table::open(&village, village.channel(), "baifang", " clock:2m");
    village.wait_until("SELECT running_since IS NOT NULL FROM tables");
    let _bot = village.restart_after(bot, Duration::from_secs(3600));
    table.play("ann", "c3");
    assert!(village.query::<bool>("SELECT termination IS NULL FROM tables"));
}

fn survive_kills(kills: usize) {
    let village = Village::new();
    let mut rng = SmallRng::seed_from_u64(7);
    let mut bot = village.start();
    let mut club = Club::open(&village, 6);
    for _ in 0..kills {
        (0..rng.random_range(1..40)).for_each(|_| club.act());
        bot.kill();
        assert_books_agree(&village);
        if rng.random_bool(0.5) {
            village.world().nonces.clear();
        }
        bot = village.start();
    }
    club.finish();
    club.end_arena(bot).stop();
    assert_books_agree(&village);
    assert_no_board_twice(&village);
    println!("{}", club.summary());
}

#[test]
fn a_few_kills_under_load() {
    survive_kills(8);
}

#[test]
#[ignore = "takes minutes"]
fn two_hundred_kills_under_load() {
    survive_kills(200);
}

#[test]
fn a_move_that_was_typed_while_the_bot_was_down_is_played() {
    let village = Village::new();
    let bot = village.start();
    let mut table = village.table("baifang");
    village.wait_until("SELECT last_heard NOT NULL FROM tables");
    bot.kill();
    table.say("ann", "c3");
    let _bot = village.start();
    table.next_board();
    assert_eq!(village.stored_moves(table.channel), ["c3"]);
}

#[test]
fn a_flag_does_not_fall_on_a_move_whose_event_never_came() {
    let village = Village::new();
    let _bot = village.start();
    let mut table = Table::open(&village, village.channel(), "baifang", " clock:2m");
    village.wait_until("SELECT running_since NOT NULL FROM tables");
    village.world().say_unheard("ann", table.channel, "c3", None);
    village.ring_after(Duration::from_secs(120));
    table.next_board();
    assert_eq!(village.stored_moves(table.channel), ["c3"]);
}

#[test]
fn a_restart_gives_a_clock_back_the_time_that_it_took_and_no_more() {
    let village = Village::new();
    let bot = village.start();
    Table::open(&village, village.channel(), "baifang", " clock:3d");
    village.wait_until("SELECT running_since NOT NULL FROM tables");
    // A day passes with the bot up, and then an hour with it down.
    village.age(Duration::from_hours(24));
    bot.stop();
    village.age(Duration::from_hours(1));
    let _bot = village.start();
    village.wait_until("SELECT round(time_spent / 60000.0) = 24 * 60 FROM tables");
    let absences: String =
        village.query("SELECT group_concat((until - since) / 60000) FROM excused_times");
    assert_eq!(absences, "60");
}

#[test]
fn a_split_counts_as_a_restore_only_if_the_bot_was_running() {
    let village = Village::new();
    let bot = village.start();
    village.table("baifang");
    let copy = |name| finish(village.program().args(["backup", name, "--shards", "1"])).0;
    assert_eq!(copy("running.db"), 0);
    bot.stop();
    assert_eq!(copy("stopped.db"), 0);
    for (name, is_restored) in [("stopped.db", false), ("running.db", true)] {
        Process::connect(village.program().env("CUNKOU_DATABASE", name)).stop();
        let database = rusqlite::Connection::open(village.path(name)).unwrap();
        let found = database.query_one("SELECT is_restored FROM tables", [], |row| row.get(0));
        assert_eq!(found, Ok(is_restored), "{name}");
    }
}
