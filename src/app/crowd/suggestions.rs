//! Moves that onlookers suggest.

use crate::app::move_text::require_legal;
use crate::app::{Result, Transaction};
use crate::rules::Move;
use crate::table::{Participant, Table};

impl Transaction<'_> {
    /// The caller has checked that this is not a player.
    pub fn suggest(&self, table: &Table, onlooker: &Participant, mv: Move) -> Result<()> {
        self.count_onlooker_act(table, onlooker)?;
        require_legal(table, mv)?;
        self.db.save_suggestion(table, onlooker.id, mv)?;
        self.show_in_crowd(table, onlooker.id)
    }
}
