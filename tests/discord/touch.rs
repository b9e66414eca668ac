//! Tapped games, whose board is edited in place: their cost, and what happens when an edit goes wrong.

use crate::harness::{Table, Village};

const EDIT_BY_TOKEN: &str = "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/@original";
const RESPOND: &str = "POST /interactions/{interaction_id}/{interaction_token}/callback";

fn counted_requests(village: &Village, channel: u64) -> usize {
    village.world().channel(channel).requests
}

#[test]
fn a_tapped_game_and_its_crowd_cost_no_counted_request() {
    let village = Village::new();
    let _bot = village.start();
    let mut table = village.table("jungle");
    let before = counted_requests(&village, table.channel);
    for (name, mv) in [("ann", "a3a4"), ("bo", "a7a6"), ("ann", "a4a5")] {
        table.tap(name, mv);
    }
    table.ask("chen", "/suggest move:g7g6");
    village.post(table.channel, "the crowd", |it| it.text.contains("g7g6"));
    assert_eq!(
        (table.boards_posted(), counted_requests(&village, table.channel)),
        (vec![3], before)
    );

    village.world().say("chen", table.channel, "hello", None);
    table.tap("bo", "g7g6");
    table.wait_until_tidy();
    assert_eq!(table.boards_posted(), [3, 4]);
}

#[test]
fn the_computers_reply_comes_in_the_answer_to_the_press() {
    let village = Village::new();
    let _bot = village.start();
    let channel = village.channel();
    village.ask("ann", channel, "/computer game:baifang level:1 first:me");
    let first = village.board(channel, 0);
    village.ask("ann", channel, "/board");
    let board =
        village.post(channel, "the board again", |it| it.id > first.id && it.file.is_some());
    village.discord.wait("the old board to go", |world| {
        world.channels[&channel].messages[&first.id].deleted.then_some(())
    });
    let before = counted_requests(&village, channel);
    village.world().press("ann", &board, "c3");
    let exchange = village.board(channel, 2);
    assert!(exchange.text.contains("placed c3") && exchange.text.contains("Little Bean"));
    assert_eq!((exchange.id, counted_requests(&village, channel)), (board.id, before));
}

#[test]
fn an_update_that_fails_is_followed_by_a_new_board() {
    let village = Village::new();
    let _bot = village.start();
    let mut table = Table::open(&village, village.channel(), "baifang", " clock:1d");
    village.world().faults.broken = Some(RESPOND);
    table.tap("ann", "c3");
    table.wait_until_tidy();
    village.wait_until("SELECT running_since IS NOT NULL FROM tables");
    assert_eq!(table.boards_posted(), [0, 1]);
}

#[test]
fn a_late_edit_never_covers_a_newer_board() {
    let village = Village::new();
    let _bot = village.start();
    let mut table = village.table("baifang");
    table.tap("ann", "c3");
    village.world().faults.delayed = Some(EDIT_BY_TOKEN);
    table.ask("chen", "/suggest move:a1");
    village.discord.wait("the crowd's edit", |world| (world.faults.waiting > 0).then_some(()));
    let board = table.tap("bo", "b2");
    village.world().faults.delayed = None;
    village.discord.wait("it to land", |world| (world.faults.waiting == 0).then_some(()));
    table.wait_until_tidy();
    assert_eq!((table.board().id, table.boards_posted()), (board.id, vec![1, 2]));
}

#[test]
fn an_update_that_dies_with_the_process_is_made_good_at_the_next_start() {
    let village = Village::new();
    let bot = village.start();
    let mut table = village.table("baifang");
    let board = table.board();
    village.world().faults.delayed = Some(RESPOND);
    village.world().press("ann", &board, "c3");
    village.discord.wait("the update", |world| (world.faults.waiting > 0).then_some(()));
    bot.kill();
    let _bot = village.start();
    table.next_board();
    table.wait_until_tidy();
    assert_eq!(table.boards_posted(), [0, 1]);
}
