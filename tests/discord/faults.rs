//! Discord at its worst: errors, rate limits, and a gateway that drops.

use crate::harness::{Club, Table, Village, assert_books_agree, assert_no_board_twice};
use crate::stand_in::{Cut, Fault, Faults, SERVER};

fn wait_for_gateway(village: &Village) {
    village.discord.wait("the gateway", |world| world.is_connected(SERVER).then_some(()));
}

#[test]
fn every_table_ends_on_the_right_board_under_random_faults() {
    let village = Village::new();
    let bot = village.start();
    let mut club = Club::open(&village, 6);
    village.world().faults = Faults::random(11, 0.15);
    for cut in [Cut::Reconnect, Cut::Hangup, Cut::Invalidate, Cut::Close(4000)] {
        (0..40).for_each(|_| club.act());
        village.world().cut_gateway(cut);
        club.act();
        wait_for_gateway(&village);
    }
    club.finish();

    // A retried answer gets the same error as one that another copy was quicker to give.
    assert!(!bot.stop().contains("second copy"));
    assert_books_agree(&village);
    assert_no_board_twice(&village);
    let world = village.world();
    assert!(Fault::ALL.iter().all(|fault| world.faults.injected.contains(fault)));
    assert_eq!((world.resumes, world.sessions.len()), (3, 2));
}

#[test]
fn a_move_made_while_the_gateway_is_down_arrives_with_the_resume() {
    let village = Village::new();
    let _bot = village.start();
    let mut table = village.table("baifang");
    let mut world = village.world();
    world.cut_gateway(Cut::Hangup);
    world.say("ann", table.channel, "c3", None);
    drop(world);
    table.next_board();
    assert_eq!(village.world().logins_left, 999);
}

#[test]
fn a_lost_session_is_an_outage_that_is_not_charged() {
    let village = Village::new();
    let mut bot = village.start_with_metrics();
    let mut table = Table::open(&village, village.channel(), "baifang", " clock:1d");
    village.wait_until("SELECT running_since IS NOT NULL FROM tables");
    let began: i64 = village.query("SELECT running_since FROM tables");
    village.world().cut_gateway(Cut::Invalidate);
    bot.wait_for_log("The connection to Discord is lost", 1);
    bot.wait_for_log("Connected to Discord", 2);
    village.wait_until(&format!("SELECT running_since > {began} FROM tables"));
    assert_eq!(bot.get("/healthz").0, 200);
    table.play("ann", "c3");
}

#[test]
fn a_session_that_will_not_resume_is_given_up_and_the_log_says_why() {
    let village = Village::new();
    let mut bot = village.start();
    village.world().faults.refuse_resumes = Some(4000);
    village.world().cut_gateway(Cut::Hangup);
    bot.wait_for_log("Connected to Discord", 2);
    assert_eq!(
        (bot.log().matches("close code 4000").count(), village.world().logins_left),
        (3, 998)
    );
}

#[test]
fn logins_are_counted_while_discord_cannot_be_asked_how_many_are_left() {
    let village = Village::new();
    village.world().logins_left = 6;
    let bot = village.start();
    village.world().faults.always = Some(Fault::Unavailable);
    village.world().cut_gateway(Cut::Invalidate);
    let (status, log) = bot.end();
    assert!(status == 77 && log.contains("logins are nearly used up"), "{log}");
    assert_eq!(village.world().logins_left, 5);
}

#[test]
fn one_stuck_channel_delays_no_other() {
    let village = Village::new();
    let _bot = village.start();
    let (mut stuck, mut free) = (village.table("baifang"), village.table("baifang"));
    village.world().channel(stuck.channel).stuck = true;
    for (name, point) in [("ann", "c3"), ("bo", "b2"), ("ann", "d4")] {
        stuck.say(name, point);
        free.play(name, point);
    }
    assert_eq!(stuck.boards_posted(), [0]);

    village.wait_until("SELECT count(*) = 2 FROM tables WHERE moves = 'c3 b2 d4'");
    village.world().channel(stuck.channel).stuck = false;
    stuck.moves = 3;
    stuck.wait_until_tidy();
    assert!(!stuck.boards_posted().contains(&2), "an outdated board was posted");
}

#[test]
fn a_channels_limit_is_read_from_the_headers_and_never_hit() {
    let village = Village::new();
    let _bot = village.start();
    village.world().enforce_rate_limits();
    let mut table = village.table("baifang");
    for (name, point) in [("ann", "a1"), ("bo", "e5"), ("ann", "a3"), ("bo", "e3"), ("ann", "c3")] {
        table.play(name, point);
    }
    assert_eq!(village.world().limits.as_ref().unwrap().refusals, 0);
}

#[test]
fn requests_made_at_once_on_routes_that_share_a_bucket_never_overdraw_it() {
    let village = Village::new();
    let _bot = village.start();
    let (table, lobby) = (village.table("baifang"), village.channel());
    village.world().shared_bucket =
        vec!["GET /guilds/{guild_id}", "GET /guilds/{guild_id}/channels"];
    village.world().enforce_rate_limits();
    // The first answers name the buckets.
    village.ask("chen", lobby, "/games");
    let asked = ["di", "eli", "fen"].map(|it| village.world().command(it, lobby, "/games"));
    for asked in asked {
        assert!(village.answer(asked).text.contains(&table.channel.to_string()));
    }
    assert_eq!(village.world().requests["GET /guilds/{guild_id}/channels"], 4);
    assert_eq!(village.world().limits.as_ref().unwrap().refusals, 0);
}

#[test]
fn a_route_that_cloudflare_blocks_holds_back_no_other() {
    const EDIT_BY_TOKEN: &str = "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/@original";
    let village = Village::new();
    let mut bot = village.start_with_metrics();
    let (mut table, lobby) = (village.table("baifang"), village.channel());
    village.world().faults.blocked = Some(EDIT_BY_TOKEN);
    village.world().command("chen", lobby, "/study record:c3");
    bot.wait_for_log("blocked the route PATCH webhooks/*/*/messages/@original", 1);
    village.world().command("di", lobby, "/study record:c3");
    bot.wait_for_log("An answer in channel", 2);

    table.play("ann", "c3");
    table.tap("bo", "b2");
    assert_eq!((bot.get("/healthz").0, village.world().requests[EDIT_BY_TOKEN]), (200, 1));
}

#[test]
fn a_burst_over_the_budget_is_all_posted_and_tidied_afterwards() {
    const TABLES: usize = 40;
    let village = Village::new();
    let _bot = village.start();
    let mut tables: Vec<_> = (0..TABLES).map(|_| village.table("baifang")).collect();
    // The stand-in is a proxy to the bot, which keeps Discord's pace once it has been refused.
    village.world().faults.limit_globally = true;
    village.table("baifang");

    for (name, point) in [("ann", "c3"), ("bo", "b2")] {
        tables.iter().for_each(|table| _ = table.say(name, point));
        tables.iter_mut().for_each(|table| drop(table.next_board()));
    }
    tables.iter().for_each(Table::wait_until_tidy);
}
