//! Staking melon seeds on a winner, and paying them out.

use crate::app::{Api, Error, Result, Transaction};
use crate::crowd::{CrowdRefusal, seeds};
use crate::ids::{PersonId, TableId};
use crate::place::Needs;
use crate::rules::Seat;
use crate::store::Db;
use crate::table::{Ending, Holder, Participant, Table};

pub struct Prediction {
    pub backed: Holder,
    /// The actor's whole stake on this game.
    pub stake: u64,
    pub seeds_left: u64,
    /// How much of it the village matches. `None` unless villagers are playing each other.
    pub matched: Option<u64>,
}

impl Api {
    /// Stakes seeds on a seat. With no `id`, uses the channel's running table.
    pub async fn predict(
        &self,
        id: Option<TableId>,
        seat: Seat,
        seeds: Option<u64>,
    ) -> Result<Prediction> {
        self.write(Needs::Write, move |tx, actor| {
            tx.predict(&actor.table_or_running(tx.db, id)?, &actor.person, seat, seeds)
        })
        .await
    }

    /// The seats on which the actor may stake seeds now.
    pub async fn seats_to_back(&self, table: &Table) -> Result<Vec<Seat>> {
        let table = table.clone();
        self.read(move |db, actor| {
            let allowed = |seat| match require_backer(db, &table, actor.id(), seat) {
                Ok(_) => Some(Ok(seat)),
                Err(Error::Refused(_)) => None,
                Err(error) => Some(Err(error)),
            };
            Seat::ALL.into_iter().filter_map(allowed).collect()
        })
        .await
    }
}

impl Transaction<'_> {
    fn predict(
        &self,
        table: &Table,
        backer: &Participant,
        seat: Seat,
        wanted: Option<u64>,
    ) -> Result<Prediction> {
        let server = table.place.server;
        let earlier = require_backer(self.db, table, backer.id, seat)?;
        self.count_onlooker_act(table, backer)?;
        let purse = self.db.onlooker_stats(server, backer.id)?.seeds;
        let grant = seeds::grant(purse, self.db.staked(server, backer.id)?);
        let purse = purse.unwrap_or(0) + grant;
        let stake = seeds::stake(purse, wanted)?;
        self.db.grant_seeds(server, backer.id, grant)?;
        self.db.add_stake(table, backer.id, seat, stake)?;
        let matched =
            table.is_exhibition().then(|| self.match_stake(table, backer.id, stake)).transpose()?;
        self.db.mark_present(table, backer.id)?;
        self.queue_edit(table)?;
        let backed = table.seats[seat].clone();
        Ok(Prediction { backed, stake: earlier + stake, seeds_left: purse - stake, matched })
    }

    /// Matches as much of a new stake as today allows. Returns all that is matched at this table.
    fn match_stake(&self, table: &Table, backer: PersonId, stake: u64) -> Result<u64> {
        let (server, today) = (table.place.server, self.db.today(table.place.server, self.now)?);
        let left = seeds::MATCHED_A_DAY.saturating_sub(self.db.matched_on(server, backer, today)?);
        self.db.match_stake(table.id, backer, stake.min(left), today)?;
        Ok(self.db.stake_of(table.id, backer)?.map_or(0, |stake| stake.matched))
    }

    pub fn pay_out(&self, table: &Table, ending: Ending) -> Result<()> {
        let stakes = self.db.stakes(table.id)?;
        let paying = seeds::paying_seat(&stakes, ending, table.history());
        for (stake, from_pot) in stakes.iter().zip(seeds::payouts(&stakes, paying)) {
            let from_village = stake.matched_payout(ending);
            let won = paying.filter(|_| !table.is_exhibition()).map(|seat| seat == stake.seat);
            self.db.pay_out(table, stake.backer.id, from_pot + from_village, won)?;
            if from_village != stake.matched {
                let gain = from_village.cast_signed() - stake.matched.cast_signed();
                self.db.issue_seeds(table.place.server, gain)?;
            }
        }
        Ok(())
    }
}

/// Refuses anyone who may not back this seat now. Returns the seeds that they already have on it.
pub fn require_backer(db: &Db, table: &Table, person: PersonId, seat: Seat) -> Result<u64> {
    if table.seat_of(person).is_some() || db.has_voted(table.id, person)? {
        return Err(CrowdRefusal::PlayerPredicts.into());
    } else if !db.settings(table.place.server)?.predictions {
        return Err(CrowdRefusal::PredictionsOff.into());
    } else if !seeds::is_open(table) {
        return Err(CrowdRefusal::PredictionsClosed.into());
    }
    match db.stake_of(table.id, person)? {
        Some(stake) if stake.seat != seat => Err(CrowdRefusal::OtherSideBacked.into()),
        stake => Ok(stake.map_or(0, |stake| stake.seeds)),
    }
}
