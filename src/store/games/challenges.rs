//! Challenges that wait for an answer.

use std::time::Duration;

use rusqlite::{Row, params};

use crate::ids::{ChallengeId, ChannelId, ServerId};
use crate::place::Place;
use crate::rules::Variant;
use crate::store::{Db, Result, values};
use crate::table::{Challenge, Holder, Participant};
use crate::time::Timestamp;

/// A claim older than this was made by a process that has died.
const CLAIM_LIFE: Duration = Duration::from_secs(60);

fn challenge(row: &Row) -> rusqlite::Result<Challenge> {
    let has_guest = row.get::<_, Option<String>>("holder")?.is_some();
    let (terms, start) = (values::terms(row)?, row.get_ref("start")?.as_str_or_null()?);
    Ok(Challenge {
        id: row.get("id")?,
        place: values::place(row)?,
        challenger: Participant::new(row.get("challenger")?, row.get("challenger_name")?),
        for_village: row.get("for_village")?,
        guest: has_guest.then(|| values::holder(row)).transpose()?,
        terms,
        start: start.map(|text| values::position(terms.variant, text)).transpose()?,
        seat: row.get("seat")?,
        wants_thread: row.get("wants_thread")?,
        rematch_of: row.get("rematch_of")?,
        score: super::tables::match_score(row)?,
        expires_at: row.get("expires_at")?,
    })
}

impl Db {
    pub fn next_challenge_id(&self) -> Result<ChallengeId> {
        self.next_id("challenges").map(ChallengeId)
    }

    pub fn insert_challenge(&self, challenge: &Challenge) -> Result<()> {
        let Place { server, channel, kind } = challenge.place;
        let (guest, terms) = (challenge.guest.as_ref(), challenge.terms);
        self.add_server(server)?;
        self.run(
            "INSERT INTO challenges (id, server, channel, channel_kind, parent, challenger, challenger_name,
                                     for_village, holder, person, name, level, game, rules, clock,
                                     rated, language, seat, wants_thread, rematch_of, expires_at,
                                     match_games, first_half_points, second_half_points, start)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                challenge.id,
                server,
                channel,
                values::channel_kind_name(kind),
                kind.parent(),
                challenge.challenger.id,
                challenge.challenger.name,
                challenge.for_village,
                guest.map(values::holder_name),
                guest.and_then(Holder::person_id),
                guest.and_then(values::person_name),
                guest.and_then(Holder::level),
                terms.variant.game(),
                values::rules_text(terms.variant),
                terms.control,
                terms.rated,
                terms.language,
                challenge.seat,
                challenge.wants_thread,
                challenge.rematch_of,
                challenge.expires_at,
                challenge.score.games,
                challenge.score.half_points.first,
                challenge.score.half_points.second,
                challenge.start.map(|start| start.to_string()),
            ],
        )
        .map(drop)
    }

    pub fn set_challenge_rules(&self, id: ChallengeId, variant: Variant) -> Result<()> {
        let sql = "UPDATE challenges SET rules = ? WHERE id = ?";
        self.run(sql, params![values::rules_text(variant), id]).map(drop)
    }

    pub fn challenge(&self, id: ChallengeId) -> Result<Option<Challenge>> {
        self.first("SELECT * FROM challenges WHERE id = ?", [id], challenge)
    }

    /// Those that have not expired, newest first.
    pub fn open_challenges(&self, channel: ChannelId, now: Timestamp) -> Result<Vec<Challenge>> {
        let sql = "SELECT * FROM challenges WHERE channel = ? AND expires_at > ? ORDER BY id DESC";
        self.all(sql, params![channel, now], challenge)
    }

    /// Those that have not expired, newest first.
    pub fn open_challenges_in_server(
        &self,
        server: ServerId,
        now: Timestamp,
    ) -> Result<Vec<Challenge>> {
        let sql = "SELECT * FROM challenges WHERE server = ? AND expires_at > ? ORDER BY id DESC";
        self.all(sql, params![server, now], challenge)
    }

    /// Reserves a challenge while its thread is opened. False if it is already reserved.
    pub fn claim_challenge(&self, id: ChallengeId, now: Timestamp) -> Result<bool> {
        let sql =
            "UPDATE challenges SET claimed_at = ? WHERE id = ? AND coalesce(claimed_at, 0) <= ?";
        Ok(self.run(sql, params![now, id, now - CLAIM_LIFE])? > 0)
    }

    pub fn release_challenge(&self, id: ChallengeId) -> Result<()> {
        self.run("UPDATE challenges SET claimed_at = NULL WHERE id = ?", [id]).map(drop)
    }

    pub fn release_all_challenges(&self) -> Result<()> {
        self.run("UPDATE challenges SET claimed_at = NULL WHERE claimed_at IS NOT NULL", [])
            .map(drop)
    }

    /// False if it had already gone.
    pub fn delete_challenge(&self, id: ChallengeId) -> Result<bool> {
        Ok(self.run("DELETE FROM challenges WHERE id = ?", [id])? > 0)
    }

    /// Also those in the channel's threads.
    pub fn delete_challenges_in(&self, channel: ChannelId) -> Result<()> {
        self.run("DELETE FROM challenges WHERE ? IN (channel, parent)", [channel]).map(drop)
    }

    pub fn delete_challenges_expired_by(&self, time: Timestamp) -> Result<()> {
        self.run("DELETE FROM challenges WHERE expires_at < ?", [time]).map(drop)
    }
}
