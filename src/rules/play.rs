//! A game in full: its start, its moves and its secrets.

use super::{Illegal, Move, Position, Story};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    start: Position,
    position: Position,
    story: Story,
}

impl Play {
    pub fn new(start: Position) -> Self {
        Self { start, position: start, story: Story::new(start.view()) }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn story(&self) -> &Story {
        &self.story
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.story.played().iter().map(|played| played.mv)
    }

    /// Plays a legal move, or a timeout's pass in the game that has them.
    pub fn push(&mut self, mv: Move) -> Result<(), Illegal> {
        if self.story.outcome().is_some() {
            return Err(Illegal::GameOver);
        }
        self.position = self.position.after(mv)?;
        self.story.push(mv, self.position.view());
        Ok(())
    }

    /// Keeps only the first `len` moves.
    pub fn truncate(&mut self, len: usize) {
        self.story.truncate(len);
        self.position = self.start.advanced_to(*self.story.view());
    }
}
