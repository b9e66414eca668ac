//! What Discord does that a bot would not expect.

use serde_json::json;

use crate::harness::{Process, Table, Village};
use crate::stand_in::{BOT_ROLE, Cut, SERVER, id_of};

#[test]
fn automod_sees_replies_and_not_comments_so_comments_are_off_until_they_are_chosen() {
    let village = Village::new();
    let _bot = village.start();
    let table = village.table("baifang");
    let board = table.board();
    village.world().automod_word = Some("turnip".to_owned());
    village.world().say("di", table.channel, "turnip by reply", Some(board.id));
    let refusal = table.ask("chen", "/comment text:you turnip");
    assert!(refusal.only_for.is_some() && refusal.text.contains("Reply to the board"));

    table.ask("mod", "/settings comments:free");
    assert_eq!(table.ask("chen", "/comment text:turnip again").only_for, None);
    village.world().say("di", table.channel, "fine move", Some(board.id));
    village.wait_until("SELECT group_concat(text) IS 'turnip again,fine move' FROM remarks");
}

/// The stand-in gives every user a nameplate that a strict reader would refuse, and a link a video.
#[test]
fn fields_that_the_bot_does_not_use_cost_no_event() {
    let village = Village::new();
    let _bot = village.start();
    let mut table = village.table("baifang");
    table.play("ann", "c3");
    let board = table.tap("bo", "b2");
    let text = format!("<@{}> see https://a.example", id_of("ann"));
    let reply = village.world().say("chen", table.channel, &text, Some(board.id));
    village.wait_until("SELECT count(*) FROM remarks WHERE text LIKE '@ann see%'");
    village.world().reword(table.channel, reply, "or https://b.example");
    village.wait_until("SELECT count(*) FROM remarks WHERE text LIKE 'or%'");
}

#[test]
fn a_comment_is_held_to_the_channels_slow_mode() {
    let village = Village::new();
    let _bot = village.start();
    let table = village.table("baifang");
    village.world().channel(table.channel).slow_mode = 600;
    for name in ["chen", "di", "mod", "mod"] {
        assert_eq!(table.ask(name, "/comment text:hm").only_for, None);
    }
    let refusal = table.ask("chen", "/comment text:hm");
    assert!(refusal.only_for.is_some() && refusal.text.contains("slow mode"));
}

#[test]
fn where_the_bot_has_no_access_players_are_told_the_way_forward() {
    let village = Village::new();
    let _bot = village.start();
    let parent = village.channel();
    let thread = village.world().add_channel(SERVER, Some(parent), "den");
    village.world().channel(thread).is_private = true;
    village.agree("bo", &village.ask("ann", thread, "/challenge opponent:bo first:me"));
    village.post(thread, "the cause", |it| it.text.contains("mention me in it"));
    assert!(village.ask("ann", thread, "/board").text.contains("I cannot post here"));
    village.world().say("ann", thread, "@cunkou come in", None);
    assert!(village.ask("ann", thread, "/board").text.contains("The board is below"));
    Table::at(&village, thread).play("ann", "c3");

    // A server that has added the application, and not its bot.
    let channel = village.channel();
    village.world().servers.remove(&SERVER);
    village.world().command("ann", channel, "/computer first:them");
    village
        .post(channel, "the link", |it| it.text.contains("<https://discord.com/oauth2/authorize?"));
    village.world().command("ann", parent, "/tournament create");
    village.discord.wait("the cause", |world| {
        world.channels[&parent]
            .messages
            .values()
            .find(|it| it.text.contains("cannot post"))
            .map(drop)
    });
}

#[test]
fn players_are_added_to_their_games_thread() {
    let village = Village::new();
    let _bot = village.start();
    let channel = village.channel();
    village.agree("bo", &village.ask("ann", channel, "/challenge opponent:bo thread:true"));
    let thread = village.discord.wait("a thread", |world| world.threads(channel).pop());
    village.board(thread, 0);
    assert_eq!(village.world().channel(thread).members, ["ann", "bo"].map(id_of).into());
}

#[test]
fn a_mention_of_the_bots_role_is_a_mention_of_the_bot() {
    let village = Village::new();
    let _bot = village.start();
    village.table("baifang").play("ann", &format!("<@&{BOT_ROLE}> c3"));
}

#[test]
fn without_the_intent_a_player_who_mentions_the_role_is_told_to_mention_the_bot() {
    let village = Village::new();
    village.world().message_content = false;
    let _bot = village.start();
    let mut table = village.table("baifang");
    table.say("ann", &format!("<@&{BOT_ROLE}> c3"));
    village.post(table.channel, "the advice", |it| it.text.contains("You mentioned my role"));
    table.play("ann", "@cunkou c3");
}

#[test]
fn an_edit_that_gets_30046_is_tried_again() {
    let village = Village::new();
    let _bot = village.start();
    let table = village.table("baifang");
    village.world().faults.too_many_edits = 2;
    table.ask("chen", "/suggest move:c3");
    village.post(table.channel, "the suggestion", |it| it.text.contains("`c3` ×1"));
    assert_eq!(village.world().faults.too_many_edits, 0);
}

#[test]
fn an_entry_point_command_is_kept() {
    let village = Village::new();
    let launch = json!({ "id": "7", "type": 4, "name": "launch", "description": "", "handler": 2 });
    village.world().commands = json!([launch, { "id": "8", "type": 1, "name": "outdated" }]);
    village.start().stop();
    let commands = village.world().commands.as_array().unwrap().clone();
    assert!(commands.contains(&launch) && commands.iter().all(|it| it["name"] != "outdated"));
}

#[test]
fn a_session_is_resumed_at_its_own_address() {
    let village = Village::new();
    let _bot = village.start();
    village.world().cut_gateway(Cut::Reconnect);
    village.discord.wait("the resume", |world| (world.resumes == 1).then_some(()));
    assert_eq!(village.world().gateway_paths, ["/gateway", "/gateway/resume"]);
}

#[test]
fn a_missed_return_to_a_server_never_costs_it_its_data() {
    const ERASURES: &str = "SELECT count(*) FROM deadlines WHERE kind = 'erasure'";
    let village = Village::new();
    let _bot = village.start();
    let mut table = village.table("baifang");
    let return_unseen = || {
        village.world().lose_server(SERVER, false);
        village.wait_until(ERASURES);
        village.world().servers.insert(SERVER);
    };
    return_unseen();
    table.ask("chen", "/help");
    village.wait_until(&format!("SELECT NOT ({ERASURES})"));
    return_unseen();
    table.play("ann", "c3");
    village.wait_until(&format!("SELECT NOT ({ERASURES})"));

    // With no act at all, Discord is asked first. A game in another server makes the bot look.
    return_unseen();
    let far = village.world().add_channel(SERVER + (1 << 22), None, "far");
    let far = Table::open(&village, far, "baifang", "");
    village.wait_until("SELECT nudge_at NOT NULL FROM tables WHERE id = 2");
    village.age(std::time::Duration::from_secs(30 * 86_400));
    far.ask("ann", "/draw");
    village.wait_until(&format!("SELECT NOT ({ERASURES})"));
    assert_eq!(village.stored_moves(table.channel), ["c3"]);
}

#[test]
fn help_links_the_hosts_privacy_policy() {
    let village = Village::new();
    let _bot =
        Process::connect(village.program().env("CUNKOU_PRIVACY_URL", "https://a.example/b_c"));
    assert!(
        village.ask("ann", village.channel(), "/help").text.contains("<https://a.example/b_c>")
    );
}
