//! When the elder speaks.

use crate::app::{Result, Transaction};
use crate::crowd;
use crate::table::Table;

impl Transaction<'_> {
    /// Saves the elder's remark on the moves from `since` on, if he may speak and has a new one.
    pub fn add_elder_remark(&self, table: &Table, since: usize) -> Result<()> {
        if table.quiet {
            return Ok(());
        }
        let lines = self.frontend.elder_lines(table.language, table.history(), since);
        if lines.is_empty() || !self.db.settings(table.place.server)?.elder {
            return Ok(());
        }
        let said = self.db.elder_lines(table.id)?;
        let his_last = said.last().map(|&(_, after)| after);
        let others_last = self.db.last_spoken_after(table.id)?;
        if !crowd::elder_may_speak(table.moves_played(), his_last, others_last) {
            return Ok(());
        }
        if let Some(line) = lines.iter().find(|line| said.iter().all(|(key, _)| *key != line.key)) {
            self.db.insert_elder_line(table, line)?;
        }
        Ok(())
    }
}
