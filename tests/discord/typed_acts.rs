//! A game that is accepted, offered a draw and resigned by typing the words.

use crate::harness::{Table, Village};

#[test]
fn typed_words_do_what_the_commands_and_buttons_do() {
    let village = Village::new();
    let _bot = village.start();
    let channel = village.channel();
    let challenge = village.ask("ann", channel, "/challenge opponent:bo game:jungle first:me");
    village.world().say("bo", channel, "应战", None);
    let mut table = Table::at(&village, channel);
    village.post(channel, "no buttons", |it| it.id == challenge.id && !it.has_green_button());
    table.play("ann", "a3a4");

    let asked = table.say("bo", "求和");
    let offer = village.post(channel, "the offer", |it| it.reply_to == Some(asked));
    assert!(offer.text.contains("offers a draw") && offer.has_green_button());
    table.say("ann", "decline");
    village.post(channel, "no buttons", |it| it.id == offer.id && !it.has_green_button());

    let asked = table.say("bo", "認輸");
    let question = village.post(channel, "the question", |it| it.reply_to == Some(asked));
    let refusal = village.answer(village.agree("ann", &question));
    assert!(refusal.only_for.is_some() && refusal.text.contains("for someone else"));
    village.agree("bo", &question);
    village.post(channel, "the end", |it| it.text.contains("resigned") && it.file.is_some());
    assert!(table.record().contains("[Result \"1-0\"]"));
}
