//! A person's turn begins only when its board is up.

use super::{Result, Transaction};
use crate::ids::TableId;

impl Transaction<'_> {
    /// Starts the clock. A village with one legal move plays it at once.
    pub fn begin_turn(&self, id: TableId) -> Result<()> {
        let Some(mut table) = self.db.table(id)? else { return Ok(()) };
        // A finished game takes no more remarks, so its boards need not be recognised.
        let Some(seat) = table.turn() else { return Ok(self.db.forget_boards(id)?) };
        let choices = table.is_village_turn().then(|| table.history().legal_moves());
        self.update_table(&mut table, |table| {
            table.begin_turn(self.now);
            match choices.as_deref() {
                Some(only @ [_]) => table.play(seat, only, self.now),
                _ => Ok(()),
            }
        })
    }
}
