//! Starting and ending an exhibition, in which two villagers play each other.

use super::GameRefusal;
use super::seating::{is_taken, open_table_if_free};
use crate::app::tables::check_place;
use crate::app::{Actor, Api, Result, Transaction};
use crate::place::Needs;
use crate::record::Termination;
use crate::rules::Game;
use crate::store::Db;
use crate::table::{NewGame, Table, Terms};

impl Api {
    /// With no `game`, they play the server's own.
    pub async fn start_exhibition(&self, game: Option<Game>) -> Result<Table> {
        self.require(Needs::Write)?;
        let (game, needs_thread) = self.read(move |db, actor| plan(db, actor, game)).await?;
        let place = if needs_thread { self.open_thread(&game).await } else { self.actor().place };
        let table = self.write(Needs::Write, move |tx, actor| {
            require_none_running(tx.db, actor)?;
            open_table_if_free(tx, game, place)
        });
        table.await.inspect(|table| _ = self.new_game.set(table.id))
    }
}

impl Transaction<'_> {
    pub fn end_exhibition(&self, table: &mut Table) -> Result<()> {
        self.update_table(table, |table| table.call_off(Termination::Cancelled, self.now))
    }
}

/// The game, and whether it needs a thread.
fn plan(db: &Db, actor: &Actor, game: Option<Game>) -> Result<(NewGame, bool)> {
    check_place(db, actor, false)?;
    require_none_running(db, actor)?;
    let settings = db.settings(actor.server())?;
    let variant = settings.variant(game.unwrap_or(settings.game));
    let terms = Terms::new(variant, None, false, settings.language.unwrap_or(actor.language))?;
    let game =
        NewGame { opened_by: Some(actor.id()), ..NewGame::exhibition(terms, &mut rand::rng()) };
    Ok((game, actor.can_open_thread() && (settings.threads || is_taken(db, actor.place.channel)?)))
}

fn require_none_running(db: &Db, actor: &Actor) -> Result<()> {
    if db.has_exhibition(actor.server())? {
        Err(GameRefusal::ExhibitionRunning.into())
    } else {
        Ok(())
    }
}
