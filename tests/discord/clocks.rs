//! A player is charged only for time in which their board was up and the bot could hear them.
//!
//! Some wait for a real deadline, since the gateway's own timeouts are part of what they test.

use std::time::{Duration, Instant};

use crate::harness::{Process, Table, Village};
use crate::stand_in::{Cut, Fault, SERVER, permission};

const PAST_THE_TURN: Duration = Duration::from_secs(12);
const ENDED: &str = "SELECT count(*) FROM tables WHERE termination IS NOT NULL";

/// A game whose first turn of 10 seconds has begun.
fn fast_game<'a>(village: &'a Village, channel: u64, game: &str) -> Table<'a> {
    let table = Table::open(village, channel, game, " clock:10s");
    village.wait_until(&format!(
        "SELECT running_since NOT NULL FROM tables WHERE channel = {channel}"
    ));
    table
}

#[test]
fn a_silent_gateway_and_a_stalled_handshake_cost_no_game() {
    let village = Village::new();
    let mut bot = village.start_with_metrics();
    let mut table = fast_game(&village, village.channel(), "baifang");
    village.world().faults.stall_handshakes = true;
    village.world().cut_gateway(Cut::Silence);
    table.say("ann", "c3");
    bot.wait_for_log("The connection to Discord is lost", 1);
    assert_eq!(bot.get("/healthz").0, 503);
    village.discord.wait("a handshake", |world| (world.faults.stalled > 0).then_some(()));
    village.world().faults.stall_handshakes = false;

    bot.wait_for_log("the handshake stalled", 1);
    table.next_board();
    table.play("bo", "b2");
    assert_eq!((village.query::<u32>(ENDED), village.world().logins_left), (0, 999));
}

#[test]
fn only_the_tables_of_a_shard_that_is_down_wait() {
    let village = Village::new();
    let far = village.world().add_channel(SERVER + (1 << 22), None, "far");
    let _bot = Process::connect(village.program().env("CUNKOU_SHARDS", "2"));
    let mut waiting = fast_game(&village, far, "baifang");
    let late = fast_game(&village, village.channel(), "baifang");
    village.world().faults.stall_handshakes = true;
    village.world().cut_shard(1, Cut::Hangup);

    village.post(late.channel, "the flag", |it| it.text.contains("ann ran out of time"));
    village.world().faults.stall_handshakes = false;
    waiting.play("ann", "c3");
    assert_eq!(village.query::<u32>(ENDED), 1);
}

#[test]
fn a_flag_waits_for_a_move_that_is_still_on_its_way() {
    let village = Village::new();
    // A regular heartbeat that went unanswered would stop the clock.
    village.world().heartbeat_interval = Duration::from_secs(3600);
    let _bot = village.start();
    let mut table = fast_game(&village, village.channel(), "baifang");
    village.world().faults.hold_gateway = true;
    table.say("ann", "c3");
    village.discord.wait("the check before the flag", |world| {
        world.requests.contains_key("GET /channels/{channel_id}").then_some(())
    });
    village.world().faults.hold_gateway = false;
    assert!(table.next_board().text.contains("your turn"));
}

#[test]
fn a_pick_that_is_replayed_after_the_deadline_leaves_time_for_the_move() {
    let village = Village::new();
    let _bot = village.start();
    let mut table = fast_game(&village, village.channel(), "jungle");
    let board = table.board();
    // The bot waits for a stalled handshake as long as the turn lasts.
    village.world().faults.stall_handshakes = true;
    village.world().cut_gateway(Cut::Hangup);
    village.world().press("ann", &board, "a3");
    village.discord.wait("a handshake", |world| (world.faults.stalled > 0).then_some(()));
    village.world().faults.stall_handshakes = false;

    let picked = village.post(table.channel, "the pick", |it| it.has_pick());
    village.world().press("ann", &picked, "a4");
    assert!(table.next_board().text.contains("your turn"));
}

#[test]
fn a_tap_that_comes_too_late_to_be_answered_restarts_a_short_turn() {
    let village = Village::new();
    let _bot = village.start();
    let table = Table::open(&village, village.channel(), "jungle", " clock:1m");
    village.wait_until("SELECT running_since NOT NULL FROM tables");
    let (began, board) = (village.query::<i64>("SELECT running_since FROM tables"), table.board());
    village.world().faults.expire_interaction = true;
    village.world().press("ann", &board, "a3");
    village.wait_until(&format!(
        "SELECT coalesce(running_since, 0) > {began} AND time_spent = 0 FROM tables"
    ));
}

#[test]
fn a_paused_process_charges_nobody_whether_the_move_waits_or_is_lost() {
    let villages = [Village::new(), Village::new()];
    let bots = villages.each_ref().map(Village::start);
    let mut tables = villages.each_ref().map(|it| fast_game(it, it.channel(), "baifang"));
    Table::open(&villages[0], villages[0].channel(), "baifang", " clock:5+0");
    villages[0].wait_until("SELECT min(running_since NOT NULL) FROM tables");
    let began: i64 = villages[0].query("SELECT max(running_since) FROM tables");
    bots.iter().for_each(|bot| bot.signal("STOP"));
    villages[1].world().cut_gateway(Cut::Invalidate);
    tables.iter().for_each(|table| _ = table.say("ann", "c3"));
    // No time can be handed to a stopped process, so both deadlines have to come.
    villages.iter().for_each(Village::wait_for_deadline);
    bots.iter().for_each(|bot| bot.signal("CONT"));

    assert!(tables[0].next_board().text.contains("your turn"));
    // The long game's clock now counts from a later time, so the pause was not charged.
    villages[0].wait_until(&format!(
        "SELECT running_since - time_spent > {began} FROM tables WHERE id = 2"
    ));
    villages[1].discord.wait("a new login", |world| world.is_connected(SERVER).then_some(()));
    assert!(tables[1].play("ann", "b2").text.contains("your turn"));
}

#[test]
fn while_every_request_fails_no_flag_falls() {
    let village = Village::new();
    let _bot = village.start();
    let mut tapped = fast_game(&village, village.channel(), "jungle");
    let mut untouched = fast_game(&village, village.channel(), "baifang");
    let boards = [tapped.board(), untouched.board()];
    village.world().faults.always = Some(Fault::Unavailable);
    village.world().press("ann", &boards[0], "a3");
    village.wait_until("SELECT running_since IS NULL FROM tables WHERE id = 1");
    village.wait_until("SELECT running_since IS NULL FROM tables WHERE id = 2");
    village.world().faults.always = None;

    village.wait_until("SELECT min(running_since NOT NULL) FROM tables");
    untouched.play("ann", "c3");
    tapped.tap("ann", "a3a4");
    assert_eq!(village.query::<u32>(ENDED), 0);
}

#[test]
fn a_ban_pauses_every_route_and_every_clock() {
    let village = Village::new();
    let mut bot = village.start();
    let mut tapped = fast_game(&village, village.channel(), "jungle");
    let mut untouched = fast_game(&village, village.channel(), "baifang");
    let board = tapped.board();
    village.world().faults.banned_until = Some(Instant::now() + PAST_THE_TURN);
    village.world().press("ann", &board, "a3");
    bot.wait_for_log("banned this address", 1);
    village.world().faults.requests_while_banned = 0;
    village.world().command("chen", untouched.channel, "/help");

    village.discord.wait("the ban to end", |world| (!world.faults.is_banned()).then_some(()));
    assert_eq!(village.world().faults.requests_while_banned, 0);
    untouched.play("ann", "c3");
    tapped.play("ann", "a3a4");
    assert_eq!(village.query::<u32>(ENDED), 0);
}

#[test]
fn a_game_goes_on_with_a_fresh_board_when_the_bot_is_invited_back() {
    let village = Village::new();
    let _bot = village.start();
    let mut table = Table::open(&village, village.channel(), "baifang", " clock:1m");
    village.wait_until("SELECT running_since NOT NULL FROM tables");
    let old = table.board();
    village.world().lose_server(SERVER, false);
    village.wait_until("SELECT running_since IS NULL FROM tables");
    village.age(Duration::from_secs(3600));
    village.channel();
    village
        .post(table.channel, "a fresh board", |it| it.id > old.id && it.board_number() == Some(0));
    village.wait_until("SELECT running_since NOT NULL FROM tables");
    table.play("ann", "c3");
}

#[test]
fn no_flag_falls_in_a_channel_that_the_bot_can_no_longer_see() {
    let village = Village::new();
    let _bot = village.start();
    let mut table = Table::open(&village, village.channel(), "baifang", " clock:1m");
    village.wait_until("SELECT running_since NOT NULL FROM tables");
    village.world().channel(table.channel).denied = permission::VIEW;
    village.ring_after(Duration::from_secs(60));
    village.wait_until("SELECT running_since IS NULL FROM tables WHERE id = 1");
    village.world().channel(table.channel).denied = 0;
    assert!(table.play("ann", "c3").text.contains("your turn"));
}
