//! Opening a study board, looking at it, and trying moves on it.

use super::daily::unsolved_daily;
use crate::club::attempt::Progress;
use crate::club::study::{Cursor, OffLimits, Reserved, Step, Study, Subject};
use crate::computer::TurningPoint;
use crate::host::{Actor, Api, Refusal, Result};
use crate::ids::{StudyId, TableId};
use crate::place::Needs;
use crate::rules::{GameState, History, Move};
use crate::store::Db;
use crate::time::Timestamp;
use crate::village::{Remark, VillageRefusal};

/// Of those made at one move. The record has them all.
const REMARKS_READ: usize = 100;

/// One position of a study, with all that may be shown of it.
pub struct StudyBoard {
    pub id: StudyId,
    pub study: Study,
    pub cursor: Cursor,
    pub state: GameState,
    /// What was said at a table at this move, oldest first. A record holds its own.
    pub remarks: Vec<Remark>,
    pub off_limits: OffLimits,
}

impl StudyBoard {
    pub fn history(&self) -> &History {
        self.state.history()
    }

    /// Why the computer keeps quiet here, if it does.
    pub fn reserved(&self) -> Option<Reserved> {
        self.off_limits.covering(self.history())
    }
}

impl Api {
    /// With no id this channel's last game, and `None` if there has been none.
    pub async fn game_to_study(&self, id: Option<TableId>) -> Result<Option<Subject>> {
        self.look_up(move |db, actor| {
            let table = match id {
                None => db.latest_table(actor.place.channel)?,
                Some(_) => Some(actor.table_or_latest(db, id)?),
            };
            match table {
                Some(table) if table.is_running() => Err(Refusal::StudyRunning.into()),
                table => Ok(table.map(|table| Subject::Table(Box::new(table)))),
            }
        })
        .await
    }

    /// Refuses a position or a record that ends where the actor must work alone. A finished game
    /// always opens, and the computer keeps quiet at any such position in it.
    pub async fn check_subject(&self, subject: &Subject) -> Result<()> {
        let Subject::Record(_) = subject else { return Ok(()) };
        let (history, now) = (subject.state().history().clone(), self.host.now());
        self.look_up(move |db, actor| require_allowed(&off_limits(db, actor, now)?, &history)).await
    }

    pub async fn open_study(
        &self,
        subject: Subject,
        turning_points: Vec<TurningPoint>,
    ) -> Result<StudyId> {
        self.write(Needs::Nothing, move |tx, actor| {
            let (server, person) = (actor.server(), &actor.person);
            Ok(tx.db.insert_study(server, person, &subject, &turning_points, tx.now)?)
        })
        .await
    }

    /// The position that is one `step` from the cursor, or with none the cursor's own.
    pub async fn study_board(
        &self,
        id: StudyId,
        cursor: Cursor,
        step: Option<Step>,
    ) -> Result<StudyBoard> {
        let now = self.host.now();
        self.look_up(move |db, actor| {
            let study = own_study(db, actor, id)?;
            let cursor = step.map_or(study.clamp(cursor), |step| study.step(cursor, step));
            let remarks = match study.subject.table() {
                Some(table) if !cursor.is_on_side_line && actor.may_read_remarks(table) => {
                    db.remarks_at(table.id, cursor.moves, REMARKS_READ)?
                }
                _ => Vec::new(),
            };
            let (state, off_limits) = (study.state_at(cursor), off_limits(db, actor, now)?);
            Ok(StudyBoard { id, study, cursor, state, remarks, off_limits })
        })
        .await
    }

    /// Returns where the move leads.
    pub async fn try_study_move(&self, id: StudyId, at: Cursor, mv: Move) -> Result<Cursor> {
        self.write(Needs::Nothing, move |tx, actor| {
            let mut study = own_study(tx.db, actor, id)?;
            let next = study.try_move(at, mv).map_err(|illegal| {
                Refusal::Illegal(Box::new(*study.state_at(at).history().view()), illegal)
            })?;
            tx.db.save_side_line(id, &study.side_line)?;
            Ok(next)
        })
        .await
    }

    /// A position that the actor may post in this channel.
    pub async fn study_board_to_show(&self, id: StudyId, cursor: Cursor) -> Result<StudyBoard> {
        self.require(Needs::Write)?;
        if self.read(|db, actor| Ok(db.is_barred(actor.server(), actor.id())?)).await? {
            return Err(VillageRefusal::Barred.into());
        }
        let board = self.study_board(id, cursor, None).await?;
        require_allowed(&board.off_limits, board.history())?;
        Ok(board)
    }
}

fn own_study(db: &Db, actor: &Actor, id: StudyId) -> Result<Study> {
    let is_visible = |study: &Study| study.subject.table().is_none_or(|it| actor.may_see(it.place));
    Ok(db.study(actor.server(), actor.id(), id)?.filter(is_visible).ok_or(Refusal::StudyGone)?)
}

/// Today's puzzle as it was set and as the actor left it, and their games against people.
pub(super) fn off_limits(db: &Db, actor: &Actor, now: Timestamp) -> Result<OffLimits> {
    let mut off_limits = OffLimits::default();
    let attempt = unsolved_daily(db, actor, db.today(actor.server(), now)?, now)?;
    if let Some((_, state)) = attempt.and_then(|attempt| Progress::from(attempt).line()) {
        off_limits.add(*state.start(), Reserved::Daily);
        off_limits.add(*state.position(), Reserved::Daily);
    }
    for table in db.running_with(actor.server(), actor.id())? {
        if !table.has_computer() {
            off_limits.add(*table.state.position(), Reserved::OwnGame);
        }
    }
    Ok(off_limits)
}

fn require_allowed(off_limits: &OffLimits, history: &History) -> Result<()> {
    off_limits.covering(history).map_or(Ok(()), |why| Err(Refusal::OffLimits(why).into()))
}
