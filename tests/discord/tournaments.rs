//! A whole tournament, and a game night.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::harness::{Village, assert_books_agree, assert_no_board_twice};
use crate::stand_in::{Id, PLAYERS_ROLE};

/// Of any two, the one listed earlier wins. The last never comes.
const ENTRANTS: [&str; 5] = ["ann", "bo", "chen", "di", "eli"];

/// The games whose players have been called and have not begun.
fn waiting(village: &Village) -> Vec<(Id, [String; 2])> {
    let sql = "SELECT thread, a.name, b.name FROM pairings
               JOIN entrants AS a ON a.entrant = first JOIN entrants AS b ON b.entrant = second
               WHERE summons = 'made' AND table_id IS NULL AND result IS NULL";
    village.rows(sql, |row| Ok((row.get::<_, i64>(0)?.cast_unsigned(), [row.get(1)?, row.get(2)?])))
}

#[test]
fn five_play_a_round_robin_with_a_restart_and_a_no_show() {
    let village = Village::new();
    let mut bot = village.start();
    let hall = village.channel();
    village.ask("ann", hall, "/tournament create format:round-robin game:baifang rated:true");
    let card = village.post(hall, "the tournament", |it| it.has_green_button());
    for name in ENTRANTS {
        village.agree(name, &card);
    }
    village.wait_until("SELECT count(*) = 5 FROM entrants");
    village.world().press("ann", &card, "Start");

    let mut played = BTreeSet::new();
    let is_over = || village.query::<bool>("SELECT stage = 'finished' FROM tournaments");
    loop {
        village.wait_until(
            "SELECT count(*) > 0 AND count(*) = sum(summons = 'made' OR result IS NOT NULL) FROM pairings",
        );
        let mut games = waiting(&village);
        games.sort_by_key(|(_, names)| names.contains(&"eli".to_owned()));
        let Some((thread, names)) = games.first().cloned() else { break };
        let call = village.post(thread, "the call", |it| it.has_green_button());
        if let Some(absent) = names.iter().position(|name| name == "eli") {
            village.answer(village.agree(&names[1 - absent], &call));
            village.ring_after(Duration::from_secs(600));
            village.post(thread, "the forfeit", |it| it.text.contains("wins by forfeit"));
            continue;
        }

        village.answer(village.agree(&names[0], &call));
        if played.len() == 1 {
            bot.kill();
            bot = village.start();
        }
        village.agree(&names[1], &call);
        for (moves, point) in ["c3", "b2"].into_iter().enumerate() {
            village.board(thread, moves);
            village.world().say(&names[moves], thread, point, None);
        }
        village.board(thread, 2);
        let loser = names.iter().max().unwrap();
        village.answer(village.agree(loser, &village.ask(loser, thread, "/resign")));
        assert!(played.insert(BTreeSet::from(names)), "a pairing was played twice");
    }

    assert!(is_over());
    assert_eq!(played.len(), 6);
    assert_eq!(
        village.query::<u32>("SELECT count(*) FROM pairings WHERE result IN ('+/-', '-/+')"),
        4
    );
    let standings =
        village.post(hall, "the winner", |it| it.id == card.id && it.text.contains("**ann** wins"));
    assert_eq!(standings.file.unwrap().name, "standings.png");
    assert_books_agree(&village);
    assert_no_board_twice(&village);
}

#[test]
fn a_weekly_arena_pings_its_role_starts_by_itself_and_opens_the_next() {
    let village = Village::new();
    let bot = village.start();
    let hall = village.channel();
    let create = |role: &str| {
        let line = format!("/tournament create minutes:10 starts:3d repeat:weekly ping:{role}");
        village.ask("mod", hall, &line).text
    };
    assert!(create("Elders").contains("cannot ping"));
    assert!(create("@everyone").contains("cannot ping"));
    create("Players");
    let card = village.post(hall, "the arena", |it| it.has_green_button());
    village.answer(village.agree("ann", &card));

    let bot = village.restart_after(bot, Duration::from_mins(3 * 24 * 60 - 10));
    let reminder = village.post(hall, "the reminder", |it| it.pinged_roles == [PLAYERS_ROLE]);
    village.answer(village.agree("bo", &reminder));
    village.ring_after(Duration::from_mins(10));
    village.wait_until("SELECT count(*) = 1 FROM pairings WHERE summons = 'made'");
    let (thread, names) = waiting(&village).remove(0);
    let call = village.post(thread, "the call", |it| it.has_green_button());
    names.iter().for_each(|name| drop(village.answer(village.agree(name, &call))));
    for (moves, point) in ["c3", "b2"].into_iter().enumerate() {
        village.board(thread, moves);
        village.world().say(&names[moves], thread, point, None);
    }
    village.board(thread, 2);
    village.answer(village.agree("bo", &village.ask("bo", thread, "/resign")));
    village.post(thread, "the next call", |it| it.id > call.id && it.text.contains("Ready"));

    let _bot = village.restart_after(bot, Duration::from_mins(10));
    village.post(hall, "the winner", |it| it.file.is_some() && it.text.contains("**ann** wins"));
    village.post(hall, "the next", |it| it.text.contains("Nobody has joined yet"));
    assert_eq!(village.world().posts(hall).filter(|it| !it.pinged_roles.is_empty()).count(), 1);
    assert_books_agree(&village);
}
