//! A match's score and the ladder, in words.

use crate::chat::show::{level_name, points};
use crate::record::Verdict;
use crate::rich_text::small;
use crate::rules::{BySeat, Seat};
use crate::table::{MatchScore, Table};
use crate::words::{Language, say};

/// The leader comes first, since the seats change from game to game.
fn tally(language: Language, score: MatchScore, names: &BySeat<String>) -> String {
    let half_points = score.half_points;
    let leader = if half_points.second > half_points.first { Seat::Second } else { Seat::First };
    say!(
        language,
        "score-tally",
        one = names[leader].as_str(),
        ones = points(half_points[leader]),
        other = names[!leader].as_str(),
        others = points(half_points[!leader]),
    )
}

/// The score going into a game. Empty before the first, unless it is a match.
pub fn before_game(language: Language, score: MatchScore, names: &BySeat<String>) -> String {
    let (tally, number) = (tally(language, score, names), score.played() + 1);
    match (score.games, number) {
        (None, 1) => String::new(),
        (None, _) => say!(language, "score-running", tally = tally),
        (Some(games), 1) => say!(language, "score-match", games = games),
        (Some(games), _) => {
            say!(language, "score-game-of", number = number, games = games, tally = tally)
        }
    }
}

/// Empty after a single game.
pub fn after_game(language: Language, table: &Table, names: &BySeat<String>) -> String {
    let score = table.score();
    let tally = tally(language, score, names);
    match (score.games, score.verdict()) {
        (None, _) if table.score_before.played() == 0 => String::new(),
        (None, _) => say!(language, "score-running", tally = tally),
        (_, Some(Verdict::Won(seat))) => {
            say!(language, "score-won", name = names[seat].as_str(), tally = tally)
        }
        (_, Some(Verdict::Drawn)) => say!(language, "score-drawn", tally = tally),
        (Some(games), None) => {
            say!(language, "score-so-far", played = score.played(), games = games, tally = tally)
        }
    }
}

/// Empty unless a person has beaten the computer.
pub fn ladder(language: Language, table: &Table, names: &BySeat<String>) -> String {
    let Some((seat, level)) = table.beaten_level() else { return String::new() };
    let (name, villager) = (names[seat].as_str(), level_name(language, level));
    match (table.aided, level.next()) {
        (true, _) => small(&say!(language, "ladder-aided")),
        (false, Some(_)) => {
            say!(language, "ladder-rung", name = name, villager = villager, level = level.number())
        }
        (false, None) => say!(language, "ladder-top", name = name, villager = villager),
    }
}
