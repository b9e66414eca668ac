//! Reads what was pasted into `/study`, where the game may not have been named.

use crate::chat::error::{Error, Result};
use crate::chat::options::HouseRulesText;
use crate::chat::options::position_text::PositionText;
use crate::club::settings::Settings;
use crate::club::studies::Subject;
use crate::record::{ErrorKind, Record, RecordError};
use crate::rules::{Game, PositionError, Variant};

/// The game, or with none the server's default, and the house rules as they were typed.
pub struct GameChoice {
    pub named: Option<Game>,
    pub default: Game,
    pub rules: Option<HouseRulesText>,
    pub settings: Settings,
}

impl GameChoice {
    /// With no rules given, the server's own.
    pub fn variant(&self, game: Game) -> Result<Variant> {
        self.given_or(self.settings.variant(game))
    }

    /// The game of `usual`, with the rules that were given if any were.
    fn given_or(&self, usual: Variant) -> Result<Variant> {
        self.rules.as_ref().map_or(Ok(usual), |rules| rules.variant(usual.game()))
    }

    pub fn position(&self, text: &PositionText) -> Result<Subject> {
        let game = self.named.unwrap_or_else(|| text.likely_game(self.default));
        Ok(Subject::position(text.position(self.variant(game)?)?))
    }

    /// Parses a record. If no game is named or tagged, tries each in turn. This is slow and blocks.
    pub fn record(&self, text: &str) -> Result<Subject> {
        // A position is often pasted into the wrong option.
        let position = PositionText::new(text);
        if position.has_board() {
            return self.position(&position);
        }
        let others = Game::ALL.into_iter().filter(|&it| self.named.is_none() && it != self.default);
        let games = [self.default].into_iter().chain(others);
        let mut errors = Vec::new();
        // A record that names no rules was played by the default ones.
        let usual = |game| self.given_or(Variant::new(game));
        for variant in games.filter_map(|game| usual(game).ok()) {
            match Record::parse_pasted(text, Some(variant)) {
                Ok((record, state)) => return Ok(Subject::record(record, state)),
                Err(error) => errors.push((variant.game(), error)),
            }
        }
        let is_a_guess = errors.windows(2).any(|two| two[0].1.to_string() != two[1].1.to_string());
        match errors.into_iter().rev().max_by_key(|(_, error)| progress(error)) {
            Some((game, error)) => {
                Err(Error::BadRecord { read_as: is_a_guess.then_some(game), error })
            }
            None => usual(self.default).and(Err(Error::Unknown)),
        }
    }
}

/// How far the reading got. The game that gets furthest is most likely the one that was meant.
fn progress(error: &RecordError) -> (usize, bool) {
    let is_another_games = matches!(
        error.kind,
        ErrorKind::NoDeal
            | ErrorKind::Position(_, PositionError::Fields { .. } | PositionError::Ranks(_))
    );
    (error.moves_read, !is_another_games)
}
