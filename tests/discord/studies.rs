//! A study board, through Discord's private answers and across a crash.

use crate::harness::Village;

#[test]
fn a_study_is_private_goes_on_after_a_crash_and_shows_its_position_to_the_channel() {
    let village = Village::new();
    let bot = village.start();
    let mut table = village.table("jungle");
    table.play_all(
        &[(0, "a3a4"), (1, "a7a6"), (0, "a4a5"), (1, "a6a5")].map(|(a, b)| (a, b.into())),
    );
    table.resign("ann");
    let press = |message: &_, label| {
        let pressed = village.world().press("ann", message, label);
        village.answer(pressed)
    };

    let opened = table.ask("ann", "/study");
    assert!(opened.only_for.is_some() && opened.file.is_some());
    let turned = press(&opened, "⚠️ 3");
    assert!(turned.id == opened.id && turned.text.contains("turned the game"));
    let tried = press(&turned, "💡");

    bot.kill();
    let _bot = village.start();
    let further = press(&tried, "💡");
    assert!(further.id == opened.id && further.text.contains("Your line, move 4"));
    let shown = press(&further, "Show the channel");
    assert!(shown.only_for.is_none() && shown.file.is_some() && shown.text.contains("ann"));
}
