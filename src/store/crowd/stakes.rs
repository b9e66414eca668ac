//! Melon seeds. Each query here moves seeds without making or losing one, except a grant.

use rusqlite::{Row, params};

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
        let sql = "UPDATE servers SET seeds_issued = seeds_issued + ? WHERE id = ?";
        self.run(sql, params![seeds, server]).map(drop)
    }

    pub fn add_stake(&self, table: &Table, person: PersonId, seat: Seat, seeds: u64) -> Result<()> {
        let sql = "UPDATE people SET seeds = seeds - ? WHERE server = ? AND person = ?";
        self.run(sql, params![seeds, table.place.server, person])?;
        let sql = "INSERT INTO stakes (table_id, person, seat, seeds) VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT DO UPDATE SET seeds = seeds + ?4";
        self.run(sql, params![table.id, person, seat, seeds]).map(drop)
    }

    /// `won` is `None` for a refund.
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
