//! Who is let in, and who is shut out.

mod forgetting;

use super::error::{Error, Refusal, Result};
use super::protocol::{PersonView, Update};
use super::room::{Change, Readers, Room, member};
use super::secrets::{digest, new_keys, new_secret};
use super::sessions::{Session, session};
use super::{limits, names};
use crate::ids::PersonId;
use crate::store::Db;
use crate::store::web::{Keys, Member, SessionEnd};
use crate::sync::lock;
use crate::time::Timestamp;
use crate::words::Language;

/// Who someone is, going by the secret in their link or cookie.
pub enum Visitor {
    Member(Session),
    /// They have the secret of the invitation or of the host's link, and no name yet.
    Invited {
        is_host: bool,
    },
    /// They have the secret of this member's link for another device.
    Returning(Member),
    /// They were signed in here once.
    Former(SessionEnd),
    Stranger,
}

impl Room {
    /// Members are remembered, since a new board has every page ask for its picture at once.
    pub(super) async fn visitor(&self, secret: &str) -> Result<Visitor> {
        let (secret, sessions, now) = (digest(secret), self.sessions(), self.now());
        if let Some(session) = lock(&sessions).get(&secret) {
            return Ok(Visitor::Member(session.clone()));
        }
        let visitor = self.read(move |db| visitor(db, secret, now)).await?;
        if let Visitor::Member(session) = &visitor {
            lock(&sessions).insert(secret, session.clone());
        }
        Ok(visitor)
    }
}

fn visitor(db: &Db, secret: [u8; 32], now: Timestamp) -> Result<Visitor> {
    if let Some(id) = db.session_with_secret(&secret)? {
        return match session(db, id) {
            Err(Error::Refused(Refusal::SessionEnded(why))) => Ok(Visitor::Former(why)),
            session => session.map(Visitor::Member),
        };
    }
    Ok(match db.keys()? {
        Some(keys) if secret == digest(&keys.host) => Visitor::Invited { is_host: true },
        Some(keys) if secret == digest(&keys.invitation) => Visitor::Invited { is_host: false },
        _ => {
            db.member_with_sign_in_key(&secret, now)?.map_or(Visitor::Stranger, Visitor::Returning)
        }
    })
}

impl Change<'_> {
    /// Made on the first start.
    pub fn keys(&self) -> Result<Keys> {
        if let Some(keys) = self.db.keys()? {
            return Ok(keys);
        }
        let keys = new_keys();
        self.db.save_keys(&keys)?;
        Ok(keys)
    }

    /// The old invitation stops working. Those who have joined stay.
    pub fn renew_invitation(&self) -> Result<()> {
        Ok(self.db.save_keys(&Keys { invitation: new_secret(), ..self.keys()? })?)
    }

    /// The host's old link stops working. Those who came by it are still hosts.
    pub fn renew_host_link(&self) -> Result<()> {
        Ok(self.db.save_keys(&Keys { host: new_secret(), ..self.keys()? })?)
    }

    /// Shuts a person out, and changes the links that they could come back by.
    pub fn expel(&mut self, person: PersonId) -> Result<()> {
        if self.db.member(person)?.is_some_and(|member| member.is_host) {
            self.renew_host_link()?;
        }
        self.renew_invitation()?;
        self.shut_out(person, SessionEnd::Removed)
    }

    pub fn join(&mut self, key: &str, name: &str, language: Language) -> Result<Member> {
        let Visitor::Invited { is_host } = visitor(self.db, digest(key), self.room.now())? else {
            return Err(Refusal::NotInvited.into());
        };
        let members = self.db.members()?;
        if members.len() >= limits::MEMBERS && !is_host {
            return Err(Refusal::Full.into());
        }
        let name = names::check(name, members.iter().map(|member| member.name.as_str()))?;
        let member = self.db.add_member(name, is_host, language)?;
        self.announce(member.id).map(|()| member)
    }

    pub fn make_host(&mut self, person: PersonId) -> Result<()> {
        self.db.make_host(person)?;
        self.changes_member = true;
        self.announce(person)
    }

    pub fn set_language(&mut self, person: PersonId, language: Language) -> Result<()> {
        self.changes_member = true;
        Ok(self.db.set_member_language(person, language)?)
    }

    /// Sends every page this person's name, rights and presence.
    pub fn announce(&mut self, person: PersonId) -> Result<()> {
        let person = PersonView::new(member(self.db, person)?, self.room.presence.is_here(person));
        self.send(Readers::All, &Update::Person { person });
        Ok(())
    }
}
