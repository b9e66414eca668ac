//! Two bots with one token: each gets every event, and only one can answer it.

use crate::harness::{Process, Table, Village};

const WARNING: &str = "A second copy of the bot is running";
const RESPOND: &str = "POST /interactions/{interaction_id}/{interaction_token}/callback";

#[test]
fn the_slower_copy_says_so_and_adds_nothing_to_the_answer() {
    let village = Village::new();
    let bots =
        ["a.db", "b.db"].map(|it| Process::connect(village.program().env("CUNKOU_DATABASE", it)));
    let channel = village.channel();
    // This answer follows a "thinking", whose place it takes.
    village.ask("ann", channel, "/study game:jungle record:a3a4");
    village.discord.wait("both to respond", |world| (world.requests[RESPOND] == 2).then_some(()));
    assert_eq!(bots.map(Process::stop).concat().matches(WARNING).count(), 1);
    let world = village.world();
    let edits: Vec<_> = world.channels[&channel].messages.values().map(|it| it.edits).collect();
    assert_eq!(edits, [1]);
}

#[test]
fn what_another_copy_has_answered_posts_nothing_and_stops_no_clock() {
    let village = Village::new();
    let mut bot = village.start();
    let mut table = Table::open(&village, village.channel(), "baifang", " clock:1d");
    village.wait_until("SELECT running_since NOT NULL FROM tables");
    let (began, board) = (village.query::<i64>("SELECT running_since FROM tables"), table.board());
    let messages = village.world().channel(table.channel).messages.len();

    let mut world = village.world();
    for (name, line) in [
        ("ann", "/move move:z9"),
        ("ann", "/study game:jungle record:a3a4"),
        ("chen", "/comment text:hm"),
    ] {
        let asked = world.command(name, table.channel, line);
        world.answer_as_another_copy(asked);
    }
    drop(world);
    bot.wait_for_log(WARNING, 3);
    assert_eq!(village.query::<i64>("SELECT running_since FROM tables"), began);

    // The move stands in this copy's game, so its board is edited to show it.
    let mut world = village.world();
    let asked = world.press("ann", &board, "c3");
    world.answer_as_another_copy(asked);
    drop(world);
    assert_eq!(table.next_board().id, board.id);
    bot.stop();
    assert_eq!(village.world().channel(table.channel).messages.len(), messages);
    assert_eq!(village.query::<u32>("SELECT count(*) FROM remarks WHERE person NOT NULL"), 0);
}

#[test]
fn a_game_that_the_other_copy_started_gets_no_second_board() {
    let village = Village::new();
    let (bot, channel) = (village.start(), village.channel());
    let mut world = village.world();
    let asked = world.command("ann", channel, "/computer first:me");
    world.answer_as_another_copy(asked);
    drop(world);
    village.wait_until("SELECT count(*) FROM tables WHERE termination = 'cancelled'");
    assert!(bot.stop().contains(WARNING));
    assert!(village.world().channels[&channel].messages.is_empty());
}
