//! Whole games, and the ways to move.

use std::fs;

use crate::harness::{Engine, PLAYERS, Village};

/// Plays to the end by typing, and has `cunkou replay` check the exported record.
fn play_whole(game: &str) {
    let village = Village::new();
    let _bot = village.start();
    let mut table = village.table(game);
    let deal = (game == "dalian").then(|| village.query::<String>("SELECT start FROM tables"));
    let mut engine = Engine::new(&village, game, deal.as_deref());
    let line = engine.line(1, usize::MAX, true);

    let remark = table.ask("chen", "/comment text:@everyone {look} at this at:b2");
    assert!(remark.only_for.is_none() && remark.text.contains("at this"));
    table.play_all(&line);
    let last = table.board();
    assert!(last.controls().any(|button| button["label"] == "Rematch"), "{}", last.text);
    assert_eq!(last.file.unwrap().name, format!("{game}-{}.png", line.len()));
    table.wait_until_tidy();
    assert_eq!(table.boards_posted(), Vec::from_iter(0..=line.len()));

    let record = table.record();
    assert!(record.contains(r#"[Termination "rules"]"#), "{record}");
    assert!(record.contains(r#"[%by "chen"] [%at b2]"#), "{record}");
    fs::write(village.path("game.pgn"), record).unwrap();
    let replay = village.program().args(["replay", "game.pgn"]).output().unwrap();
    let printed = String::from_utf8(replay.stdout).unwrap();
    assert!(replay.status.success());
    assert_eq!(printed.lines().nth_back(1), Some(engine.position(&line).as_str()));
    assert_eq!(
        printed.lines().last(),
        Some(village.query::<String>("SELECT result FROM tables").as_str())
    );
}

#[test]
fn a_whole_game_of_baifang() {
    play_whole("baifang");
}

#[test]
fn a_whole_game_of_jungle() {
    play_whole("jungle");
}

#[test]
fn a_whole_game_of_xiangning() {
    play_whole("xiangning");
}

#[test]
fn a_whole_game_of_beasts() {
    play_whole("beasts");
}

#[test]
fn a_whole_game_of_leapers() {
    play_whole("leapers");
}

#[test]
fn a_whole_game_of_dalian() {
    play_whole("dalian");
}

#[test]
fn without_the_message_content_intent_everything_else_moves() {
    let village = Village::new();
    village.world().message_content = false;
    let bot = village.start();
    assert!(bot.log().contains("Message Content Intent is off"));
    let mut table = village.table("baifang");
    assert!(table.board().text.contains("mentions me"));

    table.say("ann", "a1");
    table.play("ann", "@cunkou c3");
    assert!(table.ask("bo", "/move move:b2").only_for.is_some());
    let board = table.next_board();
    village.world().press("ann", &board, "d4");
    table.next_board();
    assert_eq!(village.stored_moves(table.channel), ["c3", "b2", "d4"]);
}

#[test]
fn a_step_is_among_the_suggested_moves_and_takes_two_taps() {
    let village = Village::new();
    let _bot = village.start();
    let mut table = village.table("baifang");
    let line = Engine::new(&village, "baifang", None).line(1, 28, false);
    let (seat, step) = &line[27];
    table.play_all(&line[..27]);

    let asked = village.world().command(PLAYERS[*seat], table.channel, "/move move:?");
    assert!(
        village.discord.wait("suggestions", |world| world.suggestions_for(asked)).contains(step)
    );
    table.tap(PLAYERS[*seat], step);
    assert_eq!(&village.stored_moves(table.channel)[27], step);
}

#[test]
fn moves_typed_in_one_burst_keep_their_order() {
    let village = Village::new();
    let _bot = village.start();
    let mut table = village.table("jungle");
    let line = Engine::new(&village, "jungle", None).line(2, 40, false);
    for (seat, text) in &line {
        table.say(PLAYERS[*seat], text);
    }
    table.moves = line.len();
    table.wait_until_tidy();
    assert!(village.stored_moves(table.channel).iter().eq(line.iter().map(|(_, text)| text)));
}

#[test]
fn only_a_players_bad_move_is_answered_and_the_answer_is_tidied_away() {
    let village = Village::new();
    let _bot = village.start();
    let mut table = village.table("baifang");
    table.play("ann", "c3");
    table.say("bo", "good luck");
    table.say("chen", "c3");
    let typed = table.say("bo", "c3");
    let refusal = village.post(table.channel, "a refusal", |it| it.reply_to.is_some());
    assert_eq!(refusal.reply_to, Some(typed));

    village.world().reword(table.channel, typed, "a1");
    table.play("bo", "b2");
    village.discord.wait("the refusal to go", |world| {
        world
            .posts(table.channel)
            .filter(|it| it.reply_to.is_some())
            .map(|it| it.deleted)
            .eq([true])
            .then_some(())
    });
    assert_eq!(village.stored_moves(table.channel), ["c3", "b2"]);
}

#[test]
fn a_busy_table_sends_the_next_game_to_a_thread() {
    let village = Village::new();
    let _bot = village.start();
    let table = village.table("baifang");
    village.agree("di", &table.ask("chen", "/challenge game:jungle first:me"));
    let thread = village.discord.wait("a thread", |world| world.threads(table.channel).pop());
    village.board(thread, 0);
    village.world().say("chen", thread, "rat up", None);
    village.board(thread, 1);

    // No thread can be made in a thread.
    let asked = village.agree("bo", &village.ask("ann", thread, "/challenge"));
    let refusal = village.answer(asked);
    assert!(refusal.only_for.is_some() && refusal.text.contains(&thread.to_string()));
}

#[test]
fn the_computer_answers_and_goes_on_after_a_restart() {
    let village = Village::new();
    let bot = village.start();
    let channel = village.channel();
    village.ask("ann", channel, "/computer game:jungle level:4 first:me");
    village.board(channel, 0);
    village.world().say("ann", channel, "a3a4", None);
    village.wait_until("SELECT moves != '' FROM tables");
    bot.kill();
    let _bot = village.start();
    village.board(channel, 2);
}

#[test]
fn a_servers_own_emoji_is_no_move_whatever_its_name() {
    let village = Village::new();
    let _bot = village.start();
    let mut table = village.table("baifang");
    table.say("ann", "<:c3:123>");
    assert!(table.ask("ann", "/move move:<:c3:123>").text.contains("cannot read"));
    table.play("ann", "b2");
    assert_eq!(village.stored_moves(table.channel), ["b2"]);

    table.ask("chen", "/comment text:<:pog:45>");
    let board = table.board().id;
    village.world().say("di", table.channel, "ouch <:pog:45>", Some(board));
    village.wait_until("SELECT count(*) = 2 FROM remarks WHERE text LIKE '%:pog:'");
}
