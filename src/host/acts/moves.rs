//! Moving, and voting for the village's move.

use crate::host::{Actor, Api, Refusal, Result, Transaction, advice};
use crate::ids::{PersonId, Revision, TableId};
use crate::place::Needs;
use crate::rules::typed::TypedMoves;
use crate::rules::{GameState, Move, Seat};
use crate::store::Db;
use crate::table::{self, Participant, Table};
use crate::village::{Ballot, VillageRefusal};

pub enum MoveOutcome {
    Played(Vec<Move>),
    Voted(Move),
    /// The move would lose by repetition. Nothing was done: it has to be confirmed.
    WouldLose(Move),
}

/// What choosing a move means if the actor can neither play it nor vote for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnlookerIntent {
    Point,
    Suggest,
}

pub enum Chosen {
    Moved(MoveOutcome),
    /// The same key again, which does nothing.
    Doubled,
    Pointed,
    Suggested,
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

/// Each of these returns the table as it stands afterwards.
impl Api {
    /// Plays the moves in `text` at the running table, or on the village's turn votes for one.
    pub async fn move_by_text(&self, text: String) -> Result<(Table, MoveOutcome)> {
        self.write(Needs::Write, move |tx, actor| {
            move_by_text(tx, actor, actor.running_table(tx.db)?, &text)
        })
        .await
    }

    /// Like [`move_by_text`](Self::move_by_text), but only ever a vote.
    pub async fn vote_by_text(&self, text: String) -> Result<(Table, MoveOutcome)> {
        self.write(Needs::Write, move |tx, actor| {
            let table = actor.running_table(tx.db)?;
            require_voter(tx.db, &table, actor.id())?;
            move_by_text(tx, actor, table, &text)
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
            let takes_part = table.seat_of(actor.id()).is_some()
                || require_voter(tx.db, &table, actor.id()).is_ok();
            if !takes_part && intent == OnlookerIntent::Point {
                return Ok((table, Chosen::Pointed));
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
                return Ok((table, Chosen::Suggested));
            }
            let role = role(tx.db, &table, actor.id())?;
            let outcome =
                tx.play_or_vote(&mut table, &actor.person, role, vec![mv], Confirmed::No)?;
            Ok((table, Chosen::Moved(outcome)))
        })
        .await
    }

    /// The running table, if the actor may have a hint there: on their turn, against the computer.
    /// The game then no longer counts on the ladder.
    pub async fn take_hint(&self) -> Result<Table> {
        self.write(Needs::Nothing, |tx, actor| {
            let mut table = actor.running_table(tx.db)?;
            let seat = table.seat_of(actor.id()).or(table.village_seat());
            let seat = seat.ok_or(table::TableRefusal::NotAPlayer)?;
            table.seats[!seat].level().ok_or(Refusal::HintAgainstPerson)?;
            tx.update_table(&mut table, |table| {
                table.require_turn(seat).map(|()| table.aided = true)
            })?;
            if let Some(why) = advice::reserved(tx.db, actor, table.history().view(), tx.now)? {
                return Err(Refusal::NoAdvice(why).into());
            }
            Ok(table)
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
}

fn move_by_text(
    tx: &Transaction,
    actor: &Actor,
    mut table: Table,
    text: &str,
) -> Result<(Table, MoveOutcome)> {
    let role = role(tx.db, &table, actor.id())?;
    let moves = read_moves(&table.state, text, table.is_flipped())?;
    let outcome = tx.play_or_vote(&mut table, &actor.person, role, moves, Confirmed::No)?;
    Ok((table, outcome))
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
        // A daily puzzle cannot be given up, and would take their `/move` for the rest of the day.
        self.db.close_daily_puzzle(table.place.server, voter.id)?;
        self.db.mark_present(table, voter.id)?;
        self.queue_edit(table)?;
        self.update_table(table, |table| table.mark_active(self.now))
    }
}

/// Refuses anyone who may neither move nor vote now.
pub fn role(db: &Db, table: &Table, person: PersonId) -> Result<Role> {
    let turn = table.turn().ok_or(table::TableRefusal::Over)?;
    match table.seat_of(person) {
        Some(seat) if seat == turn => Ok(Role::Player(seat)),
        Some(_) => Err(Refusal::TheirTurn(table.seats[turn].clone()).into()),
        None if table.village_seat().is_none() => Err(table::TableRefusal::NotAPlayer.into()),
        None => require_voter(db, table, person).map(|()| Role::Voter),
    }
}

pub fn require_voter(db: &Db, table: &Table, voter: PersonId) -> Result<()> {
    let seat = table.village_seat().ok_or(VillageRefusal::NoVillageGame)?;
    if table.seat_of(voter).is_some() {
        Err(VillageRefusal::OpponentVotes.into())
    } else if !table.is_village_turn() {
        Err(VillageRefusal::NotVillageTurn.into())
    } else if db.stake_of(table.id, voter)?.is_some_and(|stake| stake.seat != seat) {
        Err(VillageRefusal::StakedAgainstVillage.into())
    } else {
        Ok(())
    }
}

/// Parses and resolves a command's argument. Text that is not a move is refused.
pub fn read_moves(state: &GameState, text: &str, flipped: bool) -> Result<Vec<Move>> {
    let history = state.history();
    let not_a_move =
        || Refusal::NotAMove { text: text.to_owned(), history: Box::new(history.clone()) };
    resolve(state, &TypedMoves::parse(history.game(), text).ok_or_else(not_a_move)?, flipped)
}

pub fn resolve(state: &GameState, typed: &TypedMoves, flipped: bool) -> Result<Vec<Move>> {
    let refusal = |misread| Refusal::Misread(Box::new(*state.history().view()), misread);
    Ok(typed.resolve(state, flipped).map_err(refusal)?)
}

pub fn require_legal(table: &Table, mv: Move) -> Result<()> {
    let refusal = |illegal| Refusal::Illegal(Box::new(*table.history().view()), illegal);
    Ok(table.history().check(mv).map_err(refusal)?)
}

pub fn only_one(moves: &[Move]) -> Result<Move> {
    if let [mv] = moves { Ok(*mv) } else { Err(Refusal::OneMoveOnly.into()) }
}
