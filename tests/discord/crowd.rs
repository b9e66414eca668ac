//! Onlookers, and the village as a player.

use std::time::Duration;

use crate::harness::{Engine, PLAYERS, Village, assert_books_agree};
use crate::stand_in::{Asked, ELDERS_ROLE, id_of};

#[test]
fn fifty_onlookers_talk_suggest_and_predict_at_once() {
    let village = Village::new();
    let bot = village.start();
    let mut table = village.table("jungle");
    let line = Engine::new(&village, "jungle", None).line(3, 22, false);

    let mut asked: Vec<Asked> = Vec::new();
    for number in 0..50 {
        let (name, side) = (format!("onlooker{number}"), ["first", "second"][number % 2]);
        let lines = [
            format!("/comment text:cabbage {number}"),
            format!("/suggest move:{}", line[0].1),
            format!("/predict side:{side} seeds:{}", 1 + number % 7),
        ];
        asked.extend(lines.map(|line| village.world().command(&name, table.channel, &line)));
    }
    asked.into_iter().for_each(|asked| drop(village.answer(asked)));
    assert!(table.play(PLAYERS[0], &line[0].1).text.contains("called it"));
    table.play_all(&line[1..]);
    table.resign("bo");
    village.post(table.channel, "the payouts", |it| it.text.contains("The pot of 197 melon seeds"));

    assert_eq!(table.record().matches("cabbage").count(), 50);
    assert_eq!(village.query::<u32>("SELECT sum(called) FROM suggestions"), 50);
    assert_eq!(village.query::<u32>("SELECT sum(payout) FROM stakes WHERE seat = 'first'"), 197);
    assert_books_agree(&village);
    assert!(!bot.stop().contains("cabbage"));
}

#[test]
fn a_burst_of_sixty_acts_costs_at_most_eight_requests() {
    let village = Village::new();
    let _bot = village.start();
    let table = village.table("baifang");
    let board = table.board();
    village.world().enforce_rate_limits();
    let before = village.world().channel(table.channel).requests;

    table.crowd_round(&board);
    village.wait_until("SELECT edits_done = edits_queued FROM board_deliveries");

    let crowded = table.board();
    assert_eq!(crowded.id, board.id);
    assert!(crowded.text.contains("×20"), "{}", crowded.text);
    assert_ne!(crowded.file.unwrap().bytes, board.file.unwrap().bytes);
    assert!(village.world().channel(table.channel).requests - before <= 8);
}

#[test]
fn a_reply_is_a_remark_for_as_long_as_it_stands() {
    let village = Village::new();
    let _bot = village.start();
    let table = village.table("baifang");
    let board = table.board();
    table.say("di", "what is for dinner?");
    let reply = village.world().say("chen", table.channel, "b2 is strong", Some(board.id));
    village.post(table.channel, "the remark", |it| {
        it.file.as_ref().is_some_and(|it| it.alt.contains("b2 is strong"))
    });

    village.world().reword(table.channel, reply, "no, d4");
    village.wait_until("SELECT group_concat(text || at) IS 'no, d4d4' FROM remarks");
    village.world().delete_message(table.channel, reply);
    village.wait_until("SELECT count(*) = 0 FROM remarks");
}

#[test]
fn a_reaction_to_the_board_is_held_up_for_as_long_as_it_stands() {
    let village = Village::new();
    let _bot = village.start();
    let table = village.table("baifang");
    let board = table.board();
    village.world().react("chen", &board, "👍🏽", true);
    village.world().react("di", &board, ":pog:", true);
    village.post(table.channel, "the cheers", |it| {
        it.file.as_ref().is_some_and(|it| it.alt.contains("Cheering: di :pog:, chen 👍🏽."))
    });
    village.world().react("di", &board, ":pog:", false);
    village.wait_until("SELECT group_concat(cheer) IS '👍🏽' FROM onlookers");
    village.world().clear_reactions(&board);
    village.wait_until("SELECT count(cheer) = 0 FROM onlookers");
}

#[test]
fn a_mention_is_kept_as_a_name_however_the_remark_was_made() {
    let village = Village::new();
    let _bot = village.start();
    let table = village.table("baifang");
    let (board, tags) = (table.board(), format!("<@{}> <@&{ELDERS_ROLE}>", id_of("bo")));
    assert!(table.ask("chen", &format!("/comment text:1 {tags}")).text.contains("Elders"));
    village.world().say("di", table.channel, &format!("2 {tags}"), Some(board.id));
    let edited = village.world().say("er", table.channel, "3", Some(board.id));
    village.world().reword(table.channel, edited, &format!("3 {tags}"));
    village.wait_until("SELECT count(*) = 3 FROM remarks WHERE text LIKE '_ @bo @Elders'");

    village.world().departed.push(id_of("gone"));
    table.ask("chen", &format!("/comment text:bye <@{}>", id_of("gone")));
    village.wait_until("SELECT count(*) = 1 FROM remarks WHERE text = 'bye @…'");

    table.ask("mod", "/moderate bar onlooker:di");
    let lookups = || village.world().requests["GET /guilds/{guild_id}/roles/{role_id}"];
    let before = lookups();
    village.world().say("di", table.channel, &tags, Some(board.id));
    village.world().say("er", table.channel, "after that", Some(board.id));
    village.wait_until("SELECT count(*) = 1 FROM remarks WHERE text = 'after that'");
    assert_eq!(lookups(), before);
}

#[test]
fn a_remark_that_discord_refuses_is_not_kept_and_a_blocked_name_stops_no_game() {
    let village = Village::new();
    let _bot = village.start();
    let mut table = village.table("baifang");
    village.world().faults.blocked_word = Some("turnip".to_owned());
    let refusal = table.ask("chen", "/comment text:you turnip");
    assert_eq!(refusal.only_for, Some(id_of("chen")));
    assert!(refusal.text.contains("moderation"));
    assert!(!table.record().contains("turnip"));

    village.world().faults.blocked_word = Some("ann".to_owned());
    assert!(!table.play("ann", "c3").file.unwrap().alt.contains("turnip"));
}

#[test]
fn the_village_plays_a_whole_game_with_a_restart_during_a_vote() {
    let village = Village::new();
    let mut bot = village.start();
    let channel = village.channel();
    village.agree("bo", &village.ask("ann", channel, "/village opponent:bo game:jungle"));
    village.board(channel, 0);
    let seat: usize = village.query("SELECT seat = 'second' FROM seats WHERE holder = 'village'");
    let line = Engine::new(&village, "jungle", None).line(1, usize::MAX, true);

    for (played, (mover, text)) in line.iter().enumerate() {
        village.wait_until("SELECT boards_posted = boards_queued FROM board_deliveries");
        if village.stored_moves(channel).len() > played {
            // An only move plays itself.
            continue;
        } else if *mover != seat {
            village.world().say("bo", channel, text, None);
        } else if played < 2 {
            // The first ballot is outvoted only if the second outlives the crash.
            let other =
                ["a3a4", "g3g4", "a7a6", "g7g6"][2 * seat..].iter().find(|it| *it != text).unwrap();
            village.ask("ann", channel, &format!("/vote move:{other}"));
            village.ask("chen", channel, &format!("/vote move:{text}"));
            let refusal = village.ask("bo", channel, &format!("/vote move:{text}"));
            assert!(refusal.text.contains("nothing was done"), "{}", refusal.text);
            bot.kill();
            bot = village.start();
            village.world().say("di", channel, text, None);
            village.wait_until("SELECT count(*) = 3 FROM ballots");
            bot = village.restart_after(bot, Duration::from_secs(45));
        } else {
            // The next ballot finds the vote overdue.
            village.ask("chen", channel, &format!("/vote move:{text}"));
            village.age(Duration::from_secs(45));
            village.world().say("di", channel, text, None);
        }
        village.discord.wait("the next board", |world| {
            world
                .boards(channel)
                .next_back()
                .filter(|it| it.board_number() > Some(played))
                .map(drop)
        });
    }
    assert!(village.stored_moves(channel).iter().eq(line.iter().map(|(_, text)| text)));
    assert_eq!(village.query::<String>("SELECT termination FROM tables"), "rules");
}

#[test]
fn a_forgotten_persons_words_leave_a_comment_a_replay_and_a_read_out() {
    let village = Village::new();
    let _bot = village.start();
    let table = village.table("baifang");
    table.ask("zed", "/comment text:marmalade");
    village.wait_until("SELECT count(*) FROM remarks WHERE visibility = 'shown'");
    table.ask("ann", "/quiet");
    table.ask("zed", "/comment text:more marmalade");
    table.ask("chen", "/comment text:toast");
    table.resign("bo");
    village.post(table.channel, "the read-out", |it| it.text.contains("more marmalade"));
    let replay = table.ask("ann", "/replay");
    village.wait_until("SELECT count(DISTINCT message) = 3 FROM quotes");

    village.agree("zed", &table.ask("zed", "/forget-me"));
    village.discord.wait("the words to go", |world| {
        let mut standing =
            world.channels[&table.channel].messages.values().filter(|it| !it.deleted);
        standing.all(|it| !it.text.contains("marmalade") && it.id != replay.id).then_some(())
    });
    village.post(table.channel, "the rest of the read-out", |it| it.text.contains("toast"));
}
