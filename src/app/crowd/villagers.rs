//! Saves what the villagers say.

use crate::app::crowd::readings;
use crate::app::{Result, Transaction};
use crate::commentary::{Cue, Watched};
use crate::table::Table;

impl Transaction<'_> {
    /// Lets the villagers remark on the moves from index `since` on, or on the game's end.
    pub fn let_villagers_speak(&self, table: &Table, since: usize) -> Result<()> {
        if table.is_sealed() || !self.db.settings(table.place.server)?.villagers {
            return Ok(());
        }
        let (readings, talk) = (readings::shown(self.db, table)?, self.db.talk(table)?);
        let game = Watched::of_table(table, &readings);
        let events = talk.events(game, since);
        if events.is_empty() {
            return Ok(());
        }
        let heard = self.db.lines_heard_before(table)?;
        let cue = Cue { game, talk: &talk, events: &events, heard: &heard, rng_seed: table.id.0 };
        let lines = self.frontend.villager_lines(table.language, &cue);
        Ok(lines.iter().try_for_each(|line| self.db.insert_villager_line(table, line))?)
    }
}
