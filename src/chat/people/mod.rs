//! What is kept of each person: `/profile`, `/leaderboard` and `/forget-me`.

pub mod forgetting;
pub mod leaderboard;
pub mod profile;

use crate::club::people::rating::Rating;
use crate::club::people::stats::Results;
use crate::words::{Language, say};

pub fn results_line(language: Language, results: Results, rating: Option<Rating>) -> String {
    let (Results { wins, draws, losses }, games) = (results, results.games());
    let results = say!(language, "form-results", wins = wins, draws = draws, losses = losses);
    let Some(rating) = rating else { return results };
    let rating = format!("{}{}", rating.points(), if rating.is_provisional() { "?" } else { "" });
    // Someone who is rated only against villagers has no results here.
    if games == 0 { rating } else { format!("{rating} · {results}") }
}
