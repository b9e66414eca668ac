//! The daily puzzle's message in a channel, and its score.

use super::{escaped_name, puzzle, scene, terms};
use crate::chat::press::Press;
use crate::club::attempt::PuzzleId;
use crate::club::daily::{DailyScore, Day, Solver};
use crate::narrator;
use crate::platform::{Button, ButtonStyle, Message};
use crate::rich_text::{bold, lines, small};
use crate::rules::GameState;
use crate::table::Holder;
use crate::words::{Language, say};

pub fn post(language: Language, day: Day, score: &DailyScore) -> Message {
    let (state, yesterday) = (GameState::new(day.puzzle().position), day.previous());
    let history = state.history();
    let answer =
        narrator::move_label(language, &yesterday.puzzle().position.view(), yesterday.answer());
    let yesterdays_game = narrator::game_name(language, yesterday.puzzle().game());
    let text = lines([
        bold(&puzzle::heading(language, PuzzleId::Daily(day), day.puzzle())),
        say!(
            language,
            "daily-goal",
            side = puzzle::side(language, history),
            turns = day.puzzle().turns
        ),
        self::score(language, score),
        small(&say!(language, "daily-yesterday", game = yesterdays_game, mv = answer)),
    ]);
    let village = scene::player(language, &Holder::Village);
    let scene = scene::exercise(language, history, village, scene::display(language, false));
    let solve = Press::Daily { day }.button(say!(language, "button-solve"), ButtonStyle::Success);
    let rules = terms::rules_button(language, history.variant());
    Message::new(text)
        .with_file(scene::lazy_png(language, "daily.png".to_owned(), history, scene, None))
        .with_buttons([solve, rules, yesterday_button(language, day)])
}

pub fn yesterday_button(language: Language, today: Day) -> Button {
    Press::DailyAnswer { day: today.previous() }
        .button(say!(language, "button-yesterday"), ButtonStyle::Plain)
}

pub fn score(language: Language, score: &DailyScore) -> String {
    let line = |Solver { name, tries, streak }: &Solver| {
        say!(language, "daily-solver", name = escaped_name(name), tries = *tries, streak = *streak)
    };
    let more = score.solved_by - score.best.len();
    let more =
        (more > 0 && !score.best.is_empty()).then(|| say!(language, "daily-more", more = more));
    let count = say!(language, "daily-solved-by", count = score.solved_by);
    lines([count].into_iter().chain(score.best.iter().map(line)).chain(more))
}
