//! Melon seeds. Each query here moves seeds without making or losing one, except a grant and
//! a stake that the village has matched.

use rusqlite::{Row, params};

use crate::club::daily::Day;
use crate::crowd::seeds::Stake;
use crate::ids::{PersonId, ServerId, TableId};
use crate::rules::{BySeat, Seat};
use crate::store::{Db, Result, values};
use crate::table::Table;

fn stake(row: &Row) -> rusqlite::Result<Stake> {
    Ok(Stake {
        backer: values::participant(row)?,
        seat: row.get("seat")?,
        seeds: row.get("seeds")?,
        matched: row.get("matched")?,
        payout: row.get("payout")?,
    })
}

impl Db {
    pub fn stakes(&self, table: TableId) -> Result<Vec<Stake>> {
        let sql = "SELECT * FROM stakes JOIN onlookers USING (table_id, person) WHERE table_id = ?";
        self.all(sql, [table], stake)
    }

    pub fn stake_of(&self, table: TableId, person: PersonId) -> Result<Option<Stake>> {
        let sql = "SELECT * FROM stakes JOIN onlookers USING (table_id, person)
                   WHERE table_id = ? AND person = ?";
        self.first(sql, params![table, person], stake)
    }

    pub fn staked_seeds(&self, table: TableId) -> Result<BySeat<u64>> {
        let mut staked_seeds = BySeat::default();
        self.all("SELECT seat, seeds FROM stakes WHERE table_id = ?", [table], |row| {
            staked_seeds[row.get::<_, Seat>(0)?] += row.get::<_, u64>(1)?;
            Ok(())
        })?;
        Ok(staked_seeds)
    }

    /// The seeds that a person has on running games.
    pub fn staked(&self, server: ServerId, person: PersonId) -> Result<u64> {
        let sql = "SELECT sum(seeds) FROM onlookers JOIN stakes USING (table_id, person)
                   WHERE server = ? AND person = ? AND payout IS NULL";
        Ok(self.value(sql, params![server, person])?.unwrap_or(0))
    }

    pub fn grant_seeds(&self, server: ServerId, person: PersonId, seeds: u64) -> Result<()> {
        let sql =
            "UPDATE people SET seeds = coalesce(seeds, 0) + ? WHERE server = ? AND person = ?";
        self.run(sql, params![seeds, server, person])?;
        self.issue_seeds(server, seeds.cast_signed())
    }

    pub fn add_stake(&self, table: &Table, person: PersonId, seat: Seat, seeds: u64) -> Result<()> {
        let sql = "UPDATE people SET seeds = seeds - ? WHERE server = ? AND person = ?";
        self.run(sql, params![seeds, table.place.server, person])?;
        let sql = "INSERT INTO stakes (table_id, person, seat, seeds) VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT DO UPDATE SET seeds = seeds + ?4";
        self.run(sql, params![table.id, person, seat, seeds]).map(drop)
    }

    /// How many of the person's seeds the village has matched on that day. Refunds do not count.
    pub fn matched_on(&self, server: ServerId, person: PersonId, day: Day) -> Result<u64> {
        let sql =
            "SELECT sum(matched) FROM stakes INDEXED BY matched_stakes JOIN tables ON id = table_id
                   WHERE server = ? AND person = ? AND matched > 0 AND matched_on = ?
                     AND (termination IS NULL OR result IN ('1-0', '0-1'))";
        Ok(self.value(sql, params![server, person, day])?.unwrap_or(0))
    }

    pub fn match_stake(
        &self,
        table: TableId,
        person: PersonId,
        seeds: u64,
        day: Day,
    ) -> Result<()> {
        let sql = "UPDATE stakes SET matched = matched + ?, matched_on = ? WHERE table_id = ? AND person = ?";
        self.run(sql, params![seeds, day, table, person]).map(drop)
    }

    /// Counts the seeds that the village has paid out, or with a negative number has won.
    pub fn issue_seeds(&self, server: ServerId, seeds: i64) -> Result<()> {
        let sql = "UPDATE servers SET seeds_issued = seeds_issued + ? WHERE id = ?";
        self.run(sql, params![seeds, server]).map(drop)
    }

    /// `won` is `None` where the prediction is not counted.
    pub fn pay_out(
        &self,
        table: &Table,
        person: PersonId,
        payout: u64,
        won: Option<bool>,
    ) -> Result<()> {
        let sql = "UPDATE stakes SET payout = ? WHERE table_id = ? AND person = ?";
        self.run(sql, params![payout, table.id, person])?;
        self.run(
            "UPDATE people SET seeds = seeds + ?, predictions_won = predictions_won + ?,
                               predictions_lost = predictions_lost + ?
             WHERE server = ? AND person = ?",
            params![payout, won == Some(true), won == Some(false), table.place.server, person],
        )
        .map(drop)
    }

    /// The seeds issued, and those found in purses and open stakes.
    #[cfg(test)]
    pub fn seed_audit(&self) -> Result<(u64, u64)> {
        let sum = |sql| self.value::<u64>(sql, []).map(Option::unwrap_or_default);
        let staked = sum("SELECT sum(seeds) FROM stakes WHERE payout IS NULL")?;
        Ok((
            sum("SELECT sum(seeds_issued) FROM servers")?,
            sum("SELECT sum(seeds) FROM people")? + staked,
        ))
    }
}
