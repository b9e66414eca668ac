//! Opening a study board, looking at it, and trying moves on it.

use std::time::Duration;

use super::advice::{self, Reserved};
use super::{Actor, Error, Refusal, Result};
use crate::app::{Api, Transaction};
use crate::club::studies::{Cursor, Step, Study, Subject};
use crate::computer::TurningPoint;
use crate::crowd::{CrowdRefusal, Remark};
use crate::ids::{StudyId, TableId};
use crate::place::Needs;
use crate::rules::{GameState, History, Move};
use crate::store::Db;

/// The most remarks that are loaded for one move.
const REMARKS_READ: usize = 100;
const KEEP_STUDIES: Duration = Duration::from_secs(30 * 86_400);

#[derive(Debug)]
pub enum StudyRefusal {
    GameRunning,
    Gone,
    /// `/study` was given more than one thing to open.
    SeveralSubjects,
}

/// One position of a study, with all that may be shown of it.
pub struct StudyBoard {
    pub id: StudyId,
    pub study: Study,
    pub cursor: Cursor,
    pub state: GameState,
    /// The table's remarks at this move, oldest first. Empty for a pasted record.
    pub remarks: Vec<Remark>,
    /// Why the computer's advice is withheld here, if it is.
    pub reserved: Option<Reserved>,
}

impl StudyBoard {
    pub fn history(&self) -> &History {
        self.state.history()
    }
}

impl Api {
    /// The finished game with this id, or else the channel's last. `None` if it has had none.
    pub async fn game_to_study(&self, id: Option<TableId>) -> Result<Option<Subject>> {
        match self.game_by_number(id).await {
            Ok(table) if table.is_running() => Err(StudyRefusal::GameRunning.into()),
            Ok(table) => Ok(Some(Subject::Table(Box::new(table)))),
            Err(Error::Refused(Refusal::NoGameYet)) => Ok(None),
            Err(error) => Err(error),
        }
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

    /// The position one `step` from the cursor, or with no step at the cursor.
    pub async fn study_board(
        &self,
        id: StudyId,
        cursor: Cursor,
        step: Option<Step>,
    ) -> Result<StudyBoard> {
        let now = self.app.now();
        self.look_up(move |db, actor| {
            let study = own_study(db, actor, id)?;
            let cursor = step.map_or(study.clamp(cursor), |step| study.step(cursor, step));
            let remarks = match study.subject.table() {
                Some(table) if !cursor.is_on_side_line && actor.may_read_remarks(table) => {
                    db.remarks_at(table.id, cursor.moves, REMARKS_READ)?
                }
                _ => Vec::new(),
            };
            let state = study.state_at(cursor);
            let reserved = advice::reserved(db, actor, state.history().view(), now)?;
            Ok(StudyBoard { id, study, cursor, state, remarks, reserved })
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

    pub async fn flip_study(&self, id: StudyId) -> Result<()> {
        self.write(Needs::Nothing, move |tx, actor| {
            own_study(tx.db, actor, id)?;
            Ok(tx.db.flip_study(id)?)
        })
        .await
    }

    /// A position that the actor may post in this channel.
    pub async fn study_board_to_show(&self, id: StudyId, cursor: Cursor) -> Result<StudyBoard> {
        self.require(Needs::Write)?;
        if self.read(|db, actor| Ok(db.is_barred(actor.server(), actor.id())?)).await? {
            return Err(CrowdRefusal::Barred.into());
        }
        self.read(|db, actor| actor.require_free_to_show_position(db)).await?;
        self.study_board(id, cursor, None).await
    }
}

impl Transaction<'_> {
    pub fn delete_old_studies(&self) -> Result<()> {
        Ok(self.db.delete_studies_opened_before(self.now - KEEP_STUDIES)?)
    }
}

fn own_study(db: &Db, actor: &Actor, id: StudyId) -> Result<Study> {
    let is_visible = |study: &Study| study.subject.table().is_none_or(|it| actor.may_see(it.place));
    Ok(db.study(actor.server(), actor.id(), id)?.filter(is_visible).ok_or(StudyRefusal::Gone)?)
}
