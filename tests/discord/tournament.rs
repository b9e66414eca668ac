//! A whole tournament.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::harness::{Village, assert_books_agree, assert_no_board_twice};
use crate::stand_in::Id;

/// Of any two, the one listed earlier wins. The last never comes.
const ENTRANTS: [&str; 5] = ["ann", "bo", "chen", "di", "eli"];

/// The games whose players have been called and have not begun.
fn waiting(village: &Village) -> Vec<(Id, [String; 2])> {
    let sql = "SELECT thread, a.name, b.name FROM pairings
               JOIN entrants AS a ON a.seed = first JOIN entrants AS b ON b.seed = second
               WHERE call = 'made' AND table_id IS NULL AND result IS NULL";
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
            "SELECT count(*) > 0 AND count(*) = sum(call = 'made' OR result IS NOT NULL) FROM pairings",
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
