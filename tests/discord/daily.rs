//! The daily puzzle, from its set-up to its score, with a crash between.

use crate::harness::Village;

#[test]
fn the_daily_puzzle_is_posted_once_solved_in_private_and_scored() {
    let village = Village::new();
    let bot = village.start();
    let channel = village.channel();
    // It is daytime there, so the day does not end under the test.
    let hour: u8 = village.query("SELECT CAST(strftime('%H') AS INTEGER)");
    let zone = ["Tokyo", "Dubai", "Reykjavik", "Lima", "Honolulu"][usize::from(hour) / 5];
    let line = format!("/settings daily:{channel} time-zone:{zone}");
    village.ask("mod", channel, &line);
    let post = village.post(channel, "the puzzle", |it| it.file.is_some() && it.has_green_button());

    // As if it had died before it could save the post.
    bot.kill();
    let forget_post = "UPDATE daily_posts SET message = NULL, shown = 0";
    village.database().execute(forget_post, []).unwrap();
    let bot = village.start();
    village.wait_until("SELECT message IS NOT NULL FROM daily_posts");
    assert!(village.ask("mod", channel, "/settings").text.contains("Today's is up"));

    let posed = village.answer(village.agree("ann", &post));
    assert!(posed.only_for.is_some() && posed.text.contains("force a win"));
    // She tries each suggestion in turn, and starts over after a right one.
    let mut untried = Vec::new();
    loop {
        if untried.is_empty() {
            untried = legal_moves(&village, channel);
        }
        let said = village.ask("ann", channel, &format!("/move move:{}", untried.remove(0))).text;
        if said.contains("You solved it") {
            break;
        } else if said.contains("Right") {
            untried.clear();
        }
    }
    village.post(channel, "the score", |it| it.id == post.id && it.text.contains("✅ ann"));
    bot.stop();
    assert_eq!(village.world().posts(channel).filter(|it| it.only_for.is_none()).count(), 1);
}

/// A list of suggestions holds only 25, so each file is asked for.
fn legal_moves(village: &Village, channel: u64) -> Vec<String> {
    let suggested = |file| {
        let asked = village.world().command("ann", channel, &format!("/move move:{file}?"));
        village.discord.wait("suggestions", |world| world.suggestions_for(asked))
    };
    ('a'..='g').flat_map(suggested).collect()
}
