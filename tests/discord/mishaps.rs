//! What servers do to a running game: deleting, archiving and forbidding.
//!
//! The stand-in fails any of these tests in which the bot keeps asking for what it was refused.

use std::time::Duration;

use crate::harness::{Table, Village, assert_books_agree};
use crate::stand_in::{SERVER, id_of, permission};

/// With nothing left to send, the bot has nothing to try again.
const OUTBOX_IS_EMPTY: &str = "SELECT NOT EXISTS (SELECT 1 FROM board_deliveries WHERE boards_posted < boards_queued UNION SELECT 1 FROM notices)";

#[test]
fn a_deleted_board_comes_back_once() {
    let village = Village::new();
    let _bot = village.start();
    let mut table = village.table("baifang");
    for _ in 0..2 {
        let board = table.board();
        village.wait_until(&format!("SELECT message IS {} FROM board_deliveries", board.id));
        village.world().delete_message(table.channel, board.id);
    }
    village.wait_until(
        "SELECT message IS NULL AND boards_posted = boards_queued FROM board_deliveries",
    );
    table.play("ann", "c3");
    assert_eq!(table.boards_posted(), [0, 0, 1]);
}

#[test]
fn a_deleted_channel_closes_its_games_and_refunds_their_stakes() {
    let village = Village::new();
    let _bot = village.start();
    let table = village.table("baifang");
    let thread = village.world().add_channel(SERVER, Some(table.channel), "corner");
    Table::open(&village, thread, "jungle", "").ask("chen", "/predict side:first seeds:5");
    village.world().delete_channel(table.channel);
    village.wait_until("SELECT count(*) = 2 FROM tables WHERE termination = 'abandoned'");
    assert_eq!(village.query::<u32>("SELECT payout FROM stakes"), 5);
    assert_books_agree(&village);
    village.wait_until(OUTBOX_IS_EMPTY);
}

#[test]
fn a_channel_deleted_unseen_closes_its_game_at_the_next_post() {
    let village = Village::new();
    let _bot = village.start();
    let table = village.table("baifang");
    village.world().channel(table.channel).deleted = true;
    table.say("ann", "c3");
    village.wait_until("SELECT termination IS 'abandoned' FROM tables");
    village.wait_until(OUTBOX_IS_EMPTY);
}

#[test]
fn an_archived_or_locked_thread_keeps_its_game() {
    let village = Village::new();
    let bot = village.start();
    let parent = village.channel();
    let thread = village.world().add_channel(SERVER, Some(parent), "corner");
    let mut table = Table::open(&village, thread, "baifang", " clock:1d");
    village.wait_until("SELECT running_since IS NOT NULL FROM tables");

    // A restart makes the bot want to edit the clock on its board, and then to nudge the player.
    let mut world = village.world();
    (world.channel(thread).archived, world.channel(thread).locked) = (true, true);
    drop(world);
    let _bot = village.restart_after(bot, Duration::from_secs(3600));
    village.ring_after(Duration::from_secs(60));
    village.wait_until("SELECT nudged FROM tables WHERE id = 1");
    village.discord.wait("a refusal", |world| (world.channels[&thread].refusals > 0).then_some(()));
    village.wait_until(OUTBOX_IS_EMPTY);

    village.world().channel(thread).locked = false;
    table.play("ann", "c3");
    table.wait_until_tidy();
}

#[test]
fn a_missing_permission_is_named_before_a_game_starts() {
    let village = Village::new();
    let _bot = village.start();
    let channel = village.channel();
    village.world().channel(channel).denied = permission::ATTACH;
    let refusal = village.ask("ann", channel, "/challenge");
    assert!(refusal.only_for.is_some() && refusal.text.contains("Attach Files"));

    // In a thread it is another permission that lets the bot write.
    let thread = village.world().add_channel(SERVER, Some(channel), "corner");
    village.world().channel(channel).denied = permission::SEND_IN_THREADS;
    assert!(village.ask("ann", thread, "/challenge").text.contains("Send Messages in Threads"));
    village.world().channel(channel).denied = permission::SEND;
    Table::open(&village, thread, "baifang", "");
}

#[test]
fn a_game_outlasts_the_loss_of_a_permission() {
    let village = Village::new();
    let mut bot = village.start();
    let mut table = village.table("baifang");
    village.world().channel(table.channel).denied = permission::SEND;
    assert!(table.ask("ann", "/move move:c3").text.contains("Send Messages"));
    bot.wait_for_log(&format!("cannot post in channel {}", table.channel), 1);
    assert!(bot.log().contains("when someone next acts there"));
    assert_eq!(village.world().channel(table.channel).refusals, 1);

    village.world().channel(table.channel).denied = 0;
    table.ask("bo", "/board");
    table.next_board();
    table.play("bo", "b2");
}

#[test]
fn a_removal_starts_the_count_to_erasure_and_an_outage_does_not() {
    const ERASURES: &str = "SELECT count(*) FROM deadlines WHERE kind = 'erasure'";
    let village = Village::new();
    let bot = village.start();
    let mut table = village.table("baifang");
    village.world().lose_server(SERVER, true);
    table.play("ann", "c3");
    assert_eq!(village.query::<u32>(ERASURES), 0);

    village.world().lose_server(SERVER, false);
    village.wait_until(ERASURES);
    village.channel();
    village.wait_until(&format!("SELECT NOT ({ERASURES})"));

    // A removal while the bot is down is found at the next login.
    bot.kill();
    village.world().lose_server(SERVER, false);
    let bot = village.start();
    village.wait_until(ERASURES);
    let _bot = village.restart_after(bot, Duration::from_secs(30 * 86_400));
    village.wait_until("SELECT count(*) = 0 FROM tables");
}

#[test]
fn a_beasts_player_who_has_left_the_server_resigns_at_the_timeout() {
    let village = Village::new();
    let _bot = village.start();
    village.world().departed.push(id_of("bo"));
    let channel = village.channel();
    let mut table = Table::open(&village, channel, "beasts", "");
    village.ring_after(Duration::from_secs(120));
    table.next_board();
    assert_eq!(village.stored_moves(channel), ["pass"]);
    village.ring_after(Duration::from_secs(120));
    village.post(channel, "the end", |it| it.text.contains("bo resigned"));
}
