//! Moving, and voting for the village's move.

use super::boards::BoardSnapshot;
use crate::app::games::GameRefusal;
use crate::app::move_text::{only_one, read_moves, require_legal};
use crate::app::{Actor, Api, Result, Transaction};
use crate::crowd::{Ballot, CrowdRefusal};
use crate::ids::{MessageId, PersonId, Revision, TableId};
use crate::place::Needs;
use crate::rules::{Move, Seat};
use crate::store::Db;
use crate::table::{self, Participant, Table};

pub enum MoveOutcome {
    Played(Vec<Move>),
    Voted(Move),
    /// The move would lose by repetition. Nothing was done: it has to be confirmed.
    WouldLose(Move),
}

/// What a tapped move means for an onlooker, who can neither play it nor vote for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnlookerIntent {
    Point,
    Suggest,
}

pub enum Chosen {
    Moved(MoveOutcome),
    /// A second press of the same button, which does nothing.
    Doubled,
    Pointed(Move),
    Suggested(Move),
}

/// How a person takes part in the current turn.
#[derive(Clone, Copy)]
pub enum Role {
    Player(Seat),
    Voter,
}

/// Whether a move that loses by repetition has been confirmed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Confirmed {
    No,
    Yes,
}

impl Api {
    /// Does with the moves in `text` what the actor can do at the running table: plays them,
    /// votes for one, or suggests one. A player is refused unless `may_play`.
    pub async fn move_by_text(&self, text: String, may_play: bool) -> Result<(Table, Chosen)> {
        self.write(Needs::Write, move |tx, actor| {
            let mut table = actor.running_table(tx.db)?;
            let read = |table: &Table| {
                read_moves(&table.state, &text, table.is_flipped_as_seen(actor.sees_turned))
            };
            if !takes_part(tx.db, &table, actor.id()) {
                let mv = only_one(&read(&table)?)?;
                tx.suggest(&table, &actor.person, mv)?;
                return Ok((table, Chosen::Suggested(mv)));
            } else if !may_play && table.seat_of(actor.id()).is_some() {
                return Err(CrowdRefusal::PlayerSuggests.into());
            }
            let (role, moves) = (role(tx.db, &table, actor.id())?, read(&table)?);
            let outcome = tx.play_or_vote(&mut table, &actor.person, role, moves, Confirmed::No)?;
            Ok((table, Chosen::Moved(outcome)))
        })
        .await
    }

    /// A move chosen from those offered at `revision`, by a player, a voter or an onlooker.
    pub async fn choose_move(
        &self,
        id: TableId,
        revision: Revision,
        mv: Move,
        intent: OnlookerIntent,
    ) -> Result<(Table, Chosen)> {
        self.write(Needs::Write, move |tx, actor| {
            let mut table = actor.table_here(tx.db, id)?;
            table.require_running()?;
            let takes_part = takes_part(tx.db, &table, actor.id());
            if !takes_part && intent == OnlookerIntent::Point {
                return Ok((table, Chosen::Pointed(mv)));
            }
            match table.seat_of(actor.id()) {
                Some(seat) if table.is_doubled_press(seat, revision, mv) => {
                    return Ok((table, Chosen::Doubled));
                }
                Some(seat) if table.is_same_turn(seat, revision, mv) => {}
                _ => table.require_revision(revision)?,
            }
            if !takes_part {
                tx.suggest(&table, &actor.person, mv)?;
                return Ok((table, Chosen::Suggested(mv)));
            }
            let role = role(tx.db, &table, actor.id())?;
            let outcome =
                tx.play_or_vote(&mut table, &actor.person, role, vec![mv], Confirmed::No)?;
            Ok((table, Chosen::Moved(outcome)))
        })
        .await
    }

    /// Plays, or votes for, a move that came back as [`MoveOutcome::WouldLose`].
    pub async fn confirm_move(
        &self,
        id: TableId,
        revision: Revision,
        mv: Move,
    ) -> Result<(Table, MoveOutcome)> {
        self.write(Needs::Write, move |tx, actor| {
            let mut table = actor.table_here(tx.db, id)?;
            table.require_revision(revision)?;
            let role = role(tx.db, &table, actor.id())?;
            let outcome =
                tx.play_or_vote(&mut table, &actor.person, role, vec![mv], Confirmed::Yes)?;
            Ok((table, outcome))
        })
        .await
    }

    /// The table at which the actor is choosing a piece. A player may do so only on their turn.
    pub async fn table_to_pick_at(&self, id: TableId, revision: Revision) -> Result<Table> {
        self.require(Needs::Write)?;
        self.read(move |db, actor| table_to_pick_at(db, actor, id, revision)).await
    }

    /// The board on which to show a pick. `None` unless the actor is a player and `pressed` is
    /// the newest board.
    pub async fn board_to_pick_on(
        &self,
        id: TableId,
        revision: Revision,
        pressed: MessageId,
    ) -> Result<Option<BoardSnapshot>> {
        self.require(Needs::Write)?;
        self.read(move |db, actor| {
            let table = table_to_pick_at(db, actor, id, revision)?;
            let is_newest = db.running_board(table.place.channel)? <= Some(pressed);
            let may_pick = is_newest && table.seat_of(actor.id()).is_some();
            may_pick.then(|| BoardSnapshot::load(db, table)).transpose()
        })
        .await
    }
}

impl Transaction<'_> {
    /// Every move and vote of a person comes through here, however it was entered.
    pub fn play_or_vote(
        &self,
        table: &mut Table,
        by: &Participant,
        role: Role,
        moves: Vec<Move>,
        confirmed: Confirmed,
    ) -> Result<MoveOutcome> {
        if let Some(&mv) = moves.first()
            && confirmed == Confirmed::No
            && table.history().loses_by_repetition(mv)
        {
            return Ok(MoveOutcome::WouldLose(mv));
        }
        table.is_restored = false;
        match role {
            Role::Player(seat) => {
                moves.first().map_or(Ok(()), |&mv| require_legal(table, mv))?;
                self.update_table(table, |table| table.play(seat, &moves, self.now))?;
                Ok(MoveOutcome::Played(moves))
            }
            Role::Voter => {
                let mv = only_one(&moves)?;
                self.vote(table, by, mv).map(|()| MoveOutcome::Voted(mv))
            }
        }
    }

    fn vote(&self, table: &mut Table, voter: &Participant, mv: Move) -> Result<()> {
        self.count_onlooker_act(table, voter)?;
        require_legal(table, mv)?;
        self.db.cast_ballot(table.id, Ballot { voter: voter.id, mv }, self.now)?;
        self.on_vote(table.place.server, voter.id)?;
        self.db.mark_present(table, voter.id)?;
        self.queue_edit(table)?;
        self.update_table(table, |table| table.mark_active(self.now))
    }
}

/// Whether the person is a player, or may vote now.
fn takes_part(db: &Db, table: &Table, person: PersonId) -> bool {
    table.seat_of(person).is_some() || require_voter(db, table, person).is_ok()
}

/// Refuses anyone who may neither move nor vote now.
pub fn role(db: &Db, table: &Table, person: PersonId) -> Result<Role> {
    let turn = table.turn().ok_or(table::TableRefusal::Over)?;
    match table.seat_of(person) {
        Some(seat) if seat == turn => Ok(Role::Player(seat)),
        Some(_) => Err(GameRefusal::TheirTurn(table.seats[turn].clone()).into()),
        None => require_voter(db, table, person).map(|()| Role::Voter),
    }
}

pub fn require_voter(db: &Db, table: &Table, voter: PersonId) -> Result<()> {
    let seat = table.village_seat().ok_or(table::TableRefusal::NotAPlayer)?;
    if table.seat_of(voter).is_some() {
        Err(CrowdRefusal::OpponentVotes.into())
    } else if !table.is_village_turn() {
        Err(CrowdRefusal::NotVillageTurn.into())
    } else if db.stake_of(table.id, voter)?.is_some_and(|stake| stake.seat != seat) {
        Err(CrowdRefusal::StakedAgainstVillage.into())
    } else {
        Ok(())
    }
}

fn table_to_pick_at(db: &Db, actor: &Actor, id: TableId, revision: Revision) -> Result<Table> {
    let table = actor.table_here(db, id)?;
    table.require_revision(revision)?;
    if table.seat_of(actor.id()).is_some() {
        role(db, &table, actor.id())?;
    }
    Ok(table)
}
