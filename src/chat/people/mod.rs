//! What is kept of each person: `/profile`, `/leaderboard` and `/forget-me`.

pub mod forgetting;
pub mod leaderboard;
pub mod profile;

use crate::club::people::rating::Rating;
use crate::club::people::stats::Results;
use crate::words::{Language, say};

pub fn results_line(
    language: Language,
    Results { wins, draws, losses }: Results,
    rating: Option<Rating>,
) -> String {
    let results = say!(language, "form-results", wins = wins, draws = draws, losses = losses);
    match rating {
        Some(rating) => format!(
            "{}{} · {results}",
            rating.points(),
            if rating.is_provisional() { "?" } else { "" }
        ),
        None => results,
    }
}
