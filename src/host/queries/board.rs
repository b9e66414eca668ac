//! Everything that a table's board shows.

use crate::club::rating::RatingChange;
use crate::host::{Api, Result};
use crate::rules::{BySeat, Seat};
use crate::store::Db;
use crate::table::Table;
use crate::village::seeds::Stake;
use crate::village::{self, CrowdSnapshot, Presence};

/// A table and its crowd, read at one moment.
#[derive(Clone)]
pub struct BoardSnapshot {
    pub table: Table,
    pub crowd: CrowdSnapshot,
    /// Empty while the game runs.
    pub results: GameResults,
    /// Either player prefers it.
    pub text_board: bool,
    /// Either player prefers it.
    pub high_contrast: bool,
}

/// What a finished game meant for ratings, stakes and the onlookers who called its moves.
#[derive(Clone, Default)]
pub struct GameResults {
    pub ratings: BySeat<Option<RatingChange>>,
    pub stakes: Vec<Stake>,
    pub best_callers: Vec<String>,
    /// How many moves each of the best callers called.
    pub calls: u32,
}

impl Api {
    pub async fn board_snapshot(&self, table: Table) -> Result<BoardSnapshot> {
        self.read(move |db, _| BoardSnapshot::load(db, table)).await
    }
}

impl BoardSnapshot {
    pub(in crate::host) fn load(db: &Db, table: Table) -> Result<Self> {
        let prefs = table.people().map(|person| db.prefs(table.place.server, person));
        let prefs = prefs.collect::<Result<Vec<_>, _>>()?;
        Ok(Self {
            crowd: crowd(db, &table)?,
            results: if table.is_running() { GameResults::default() } else { results(db, &table)? },
            text_board: prefs.iter().any(|prefs| prefs.text_board),
            high_contrast: prefs.iter().any(|prefs| prefs.high_contrast),
            table,
        })
    }
}

/// Leaves out all that is sealed.
fn crowd(db: &Db, table: &Table) -> Result<CrowdSnapshot> {
    let history = table.history();
    let mut crowd = CrowdSnapshot {
        presence: db.presence(table.id, village::present_since(history))?,
        staked_seeds: db.staked_seeds(table.id)?,
        has_elder: db.settings(table.place.server)?.elder,
        ..CrowdSnapshot::default()
    };
    if !table.is_sealed() {
        let since = village::remarks_shown_since(history);
        crowd.remarks = db.latest_remarks(table.id, since, Presence::LISTED)?;
        crowd.cheers = db.latest_cheers(table.id, since)?;
        crowd.suggestions = village::tally(db.suggested_moves(table)?);
        let earlier = std::iter::successors(table.revision.previous(), |it| it.previous());
        for revision in earlier.take(table.turns_on_board()) {
            let mut callers = db.callers(table.id, revision)?;
            callers.retain(|name| !crowd.callers.contains(name));
            crowd.callers.extend(callers);
        }
    }
    if table.is_village_turn() {
        let poll = db.poll(table)?;
        crowd.suggestions = poll.tally();
        crowd.vote_closes_at = poll.closes_at();
    }
    Ok(crowd)
}

fn results(db: &Db, table: &Table) -> Result<GameResults> {
    let mut ratings = BySeat::default();
    for seat in Seat::ALL {
        if let Some(person) = table.seats[seat].person_id() {
            ratings[seat] = db.rating_change(table.id, person)?;
        }
    }
    let (best_callers, calls) = db.best_callers(table.id)?;
    Ok(GameResults { ratings, stakes: db.stakes(table.id)?, best_callers, calls })
}
