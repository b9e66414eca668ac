//! A member's devices: signing in on another by a link that works once, and signing one out.

use super::error::{Error, Refusal, Result};
use super::limits;
use super::protocol::Update;
use super::room::{Change, Readers, member};
use super::secrets::{digest, new_secret};
use crate::ids::{PersonId, SessionId};
use crate::store::web::{Member, SessionEnd};
use crate::store::{self, Db};
use crate::time::Timestamp;

/// A member, on one of their devices.
#[derive(Clone)]
pub struct Session {
    pub id: SessionId,
    pub member: Member,
}

/// Refuses a session that has ended, with the reason.
pub fn session(db: &Db, id: SessionId) -> Result<Session> {
    let person = db.session(id)?.unwrap_or(Err(SessionEnd::SignedOut));
    Ok(Session { id, member: member(db, person.map_err(Refusal::SessionEnded)?)? })
}

/// The secret of a link that signs this person in once. Their earlier link stops working.
pub fn new_sign_in_key(db: &Db, person: PersonId, now: Timestamp) -> store::Result<String> {
    let key = new_secret();
    db.set_sign_in_key(person, &digest(&key), now + limits::SIGN_IN_LINK_LIFE)?;
    Ok(key)
}

impl Change<'_> {
    /// Gives the secret for the new device's cookie.
    pub fn start_session(&mut self, member: &Member, device: Option<&str>) -> Result<String> {
        let secret = new_secret();
        self.db.add_session(member.id, &digest(&secret), device, self.room.now())?;
        for old in self.db.devices(member.id)?.iter().skip(limits::DEVICES_A_PERSON) {
            self.end_session(member, old.id, SessionEnd::SignedOut)?;
        }
        Ok(secret)
    }

    /// Uses up a link for another device, and gives the secret for that device's cookie.
    pub fn sign_in(&mut self, key: &str, device: Option<&str>) -> Result<String> {
        let member = self.db.member_with_sign_in_key(&digest(key), self.room.now())?;
        let member = member.ok_or(Refusal::NotInvited)?;
        self.db.withdraw_sign_in_key(member.id)?;
        self.start_session(&member, device)
    }

    /// Signs out one of the member's own devices.
    pub fn sign_out(&mut self, member: &Member, device: SessionId) -> Result<()> {
        if self.db.session(device)? != Some(Ok(member.id)) {
            return Err(Refusal::NotFound.into());
        }
        // Whoever has that device may have made a link to come back by.
        self.db.withdraw_sign_in_key(member.id)?;
        self.end_session(member, device, SessionEnd::SignedOut)
    }

    /// Closes a person's pages on every device, and lets them open no other.
    pub fn shut_out(&mut self, person: PersonId, why: SessionEnd) -> Result<()> {
        let Some(member) = self.db.member(person)? else { return Ok(()) };
        self.db.withdraw_sign_in_key(person)?;
        self.db.devices(person)?.iter().try_for_each(|it| self.end_session(&member, it.id, why))
    }

    fn end_session(&mut self, member: &Member, id: SessionId, why: SessionEnd) -> Result<()> {
        let reason = Error::from(Refusal::SessionEnded(why)).report(member.language);
        self.send(Readers::Device(id), &Update::Closing { reason, is_final: true });
        self.changes_member = true;
        Ok(self.db.end_session(id, why)?)
    }
}
