//! A new server, from the welcome to a first game.

use crate::harness::Village;
use crate::stand_in::{BOT, Id, Message, SERVER, id_of};

fn press(village: &Village, name: &str, message: &Message, label: &str) -> Message {
    let asked = village.world().press(name, message, label);
    village.answer(asked)
}

fn welcome_in(village: &Village, channel: Id) -> Message {
    village.post(channel, "the welcome", |it| it.text.contains("Pull up a stool"))
}

#[test]
fn a_newcomer_is_in_a_game_three_taps_after_the_one_welcome() {
    let village = Village::new();
    let old = village.channel();
    // One server invites the bot just before it starts, and one while it runs.
    let early = village.world().invite(SERVER + 1);
    let bot = village.start();
    welcome_in(&village, early);
    let channel = village.world().invite(SERVER + 2);

    let games = press(&village, "ann", &welcome_in(&village, channel), "Play a villager");
    let villagers = press(&village, "ann", &games, "Animal Chess");
    assert!(games.file.is_some() && villagers.file.is_some() && villagers.only_for.is_some());
    village.world().press("ann", &villagers, "Little Bean");
    village.post(channel, "her turn", |it| {
        it.board_number().is_some() && it.text.contains("your turn")
    });

    village.wait_until("SELECT count(*) = 0 FROM notices");
    bot.stop();
    let bot = village.start();
    village.ask("ann", channel, "/play");
    bot.stop();
    let welcomes = |channel| {
        village.world().posts(channel).filter(|it| it.text.contains("Pull up a stool")).count()
    };
    assert_eq!([old, early, channel].map(welcomes), [0, 1, 1]);
}

#[test]
fn a_mention_is_answered_and_leads_to_a_game_to_watch() {
    let village = Village::new();
    village.world().message_content = false;
    let bot = village.start();
    let channel = village.channel();
    village.world().say("ann", channel, &format!("<@{BOT}> 怎么玩？"), None);
    let answer = village.post(channel, "an answer", |it| it.text.contains("搬个板凳"));
    village.world().press("ann", &answer, "看棋");
    let receipt = press(&village, "ann", &village.board(channel, 0), "🍉");
    assert!(receipt.text.contains("The village matches 10"), "{}", receipt.text);
    bot.stop();
}

#[test]
fn a_challenge_calls_those_who_can_see_it_and_is_taken_from_another_channel() {
    let village = Village::new();
    let bot = village.start();
    let (channel, elsewhere) = (village.channel(), village.channel());
    village.world().channel(channel).hidden_from.push(id_of("chen"));
    for name in ["bo", "chen"] {
        village.ask(name, elsewhere, "/prefs call-me:true");
    }
    let challenge = village.ask("ann", channel, "/challenge game:jungle");
    let call = village.post(channel, "the call", |it| it.text.contains("is looking for"));
    let is_called = |name| call.text.contains(&format!("<@{}>", id_of(name)));
    assert_eq!(["bo", "chen"].map(is_called), [true, false]);

    assert!(!village.ask("chen", elsewhere, "/play").has_green_button());
    village.agree("bo", &village.ask("bo", elsewhere, "/play"));
    village.board(channel, 0);
    village.post(channel, "the closed challenge", |it| {
        it.id == challenge.id && !it.has_green_button()
    });
    bot.stop();
}
