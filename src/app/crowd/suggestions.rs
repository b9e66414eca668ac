//! Moves that onlookers suggest.

use crate::app::move_text::{only_one, read_moves, require_legal};
use crate::app::{Api, Result, Transaction};
use crate::crowd::CrowdRefusal;
use crate::place::Needs;
use crate::rules::Move;
use crate::table::{Participant, Table};

impl Api {
    pub async fn suggest_by_text(&self, text: String) -> Result<(Table, Move)> {
        self.write(Needs::Write, move |tx, actor| {
            let table = actor.running_table(tx.db)?;
            if table.seat_of(actor.id()).is_some() {
                return Err(CrowdRefusal::PlayerSuggests.into());
            }
            let mv = only_one(&read_moves(&table.state, &text, table.is_flipped())?)?;
            tx.suggest(&table, &actor.person, mv)?;
            Ok((table, mv))
        })
        .await
    }
}

impl Transaction<'_> {
    /// The caller has checked that this is not a player.
    pub fn suggest(&self, table: &Table, onlooker: &Participant, mv: Move) -> Result<()> {
        self.count_onlooker_act(table, onlooker)?;
        require_legal(table, mv)?;
        self.db.save_suggestion(table, onlooker.id, mv)?;
        self.show_in_crowd(table, onlooker.id)
    }
}
