//! A whole game: its start, its moves and its face-down cards.

use super::{History, Illegal, Move, Position};

/// A game with its hidden cards. To show or search it, use its [`History`], which omits them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameState {
    start: Position,
    position: Position,
    history: History,
}

impl GameState {
    pub fn new(start: Position) -> Self {
        Self { start, position: start, history: History::new(start.view()) }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.history.played().iter().map(|played| played.mv)
    }

    /// Plays a legal move, or a pass in a game where a timeout passes.
    pub fn push(&mut self, mv: Move) -> Result<(), Illegal> {
        if self.history.outcome().is_some() {
            return Err(Illegal::GameOver);
        }
        self.position = self.position.after(mv)?;
        self.history.push(mv, self.position.view());
        Ok(())
    }

    /// Keeps only the first `len` moves.
    pub fn truncate(&mut self, len: usize) {
        self.history.truncate(len);
        self.position = self.start.advanced_to(*self.history.view());
    }
}
