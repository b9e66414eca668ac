//! A position text that was given to a command.

use crate::chat::error::{Error, Result};
use crate::rules::{Game, Position, Variant};

/// A position as typed. It can be parsed only once the game is known.
pub struct PositionText(String);

impl PositionText {
    /// Strips what gets copied with a position: backticks, a tag's brackets, a `FEN:` label.
    pub fn new(typed: &str) -> Self {
        let mut text = typed.trim().trim_matches('`');
        let is_label =
            |word: &str| ["fen", "position"].iter().any(|it| word.eq_ignore_ascii_case(it));
        if let [name, value, "]"] = *text.split(['"', '“', '”']).map(str::trim).collect::<Vec<_>>()
            && name.strip_prefix('[').is_some_and(is_label)
        {
            text = value;
        }
        while let Some((_, rest)) = text.split_once([' ', ':', '：']).filter(|it| is_label(it.0)) {
            text = rest.trim_start();
        }
        Self(text.split('/').map(str::trim).collect::<Vec<_>>().join("/"))
    }

    pub fn position(&self, variant: Variant) -> Result<Position> {
        Position::parse(variant, &self.0).map_err(|error| Error::BadPosition(variant.game(), error))
    }

    /// Whether the text starts with something like a board. `1/2-1/2` has too few slashes.
    pub fn has_board(&self) -> bool {
        let is_rank = |rank: &str| rank.chars().all(|it| it.is_ascii_alphanumeric() || it == '*');
        self.ranks().count() > 3 && self.ranks().next().is_some_and(is_rank)
    }

    /// Guesses the game from the board's size. A tie goes to `default`.
    pub fn likely_game(&self, default: Game) -> Game {
        let squares = |sign: char| sign.to_digit(10).unwrap_or_else(|| sign.is_alphabetic().into());
        let widths: Vec<u32> = self.ranks().map(|rank| rank.chars().map(squares).sum()).collect();
        let misfit = |game: &Game| {
            let (files, ranks) = game.size();
            let wrong_widths = widths.iter().filter(|&&width| width != u32::from(files)).count();
            (wrong_widths, widths.len().abs_diff(ranks.into()))
        };
        let games = [default].into_iter().chain(Game::ALL).filter(|_| widths.len() > 1);
        games.min_by_key(misfit).unwrap_or(default)
    }

    fn ranks(&self) -> impl Iterator<Item = &str> {
        self.0.split_whitespace().take(1).flat_map(|board| board.split('/'))
    }
}
