//! Who is let in, and who is shut out.

mod forgetting;

use super::error::{Refusal, Result};
use super::protocol::{PersonView, Update};
use super::room::{Change, Room, member};
use super::secrets::{digest, new_keys, new_secret};
use super::{limits, names};
use crate::ids::PersonId;
use crate::store::Db;
use crate::store::web::{Keys, Member};
use crate::sync::lock;
use crate::words::{Language, say};

/// Who someone is, going by the secret in their link or cookie.
pub enum Visitor {
    Member(Member),
    /// They have a link's secret, and no name yet.
    Invited {
        is_host: bool,
    },
    Stranger,
}

impl Room {
    /// Members are remembered, since a new board has every page ask for its picture at once.
    pub(super) async fn visitor(&self, secret: &str) -> Result<Visitor> {
        let (secret, sessions) = (digest(secret), self.sessions());
        if let Some(member) = lock(&sessions).get(&secret) {
            return Ok(Visitor::Member(member.clone()));
        }
        let visitor = self.read(move |db| visitor(db, secret)).await?;
        if let Visitor::Member(member) = &visitor {
            lock(&sessions).insert(secret, member.clone());
        }
        Ok(visitor)
    }
}

fn visitor(db: &Db, secret: [u8; 32]) -> Result<Visitor> {
    if let Some(member) = db.member_with_session(&secret)? {
        return Ok(Visitor::Member(member));
    }
    Ok(match db.keys()? {
        Some(keys) if secret == digest(&keys.host) => Visitor::Invited { is_host: true },
        Some(keys) if secret == digest(&keys.invitation) => Visitor::Invited { is_host: false },
        _ => Visitor::Stranger,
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

    /// Shuts a person out, and changes the links that they could come back by.
    pub fn expel(&mut self, person: PersonId) -> Result<()> {
        if self.db.member(person)?.is_some_and(|member| member.is_host) {
            self.db.save_keys(&Keys { host: new_secret(), ..self.keys()? })?;
        }
        self.renew_invitation()?;
        self.shut_out(person)
    }

    /// Gives the new member, and the secret for their cookie.
    pub fn join(&mut self, key: &str, name: &str, language: Language) -> Result<(Member, String)> {
        let Visitor::Invited { is_host } = visitor(self.db, digest(key))? else {
            return Err(Refusal::NotInvited.into());
        };
        let members = self.db.members()?;
        if members.len() >= limits::MEMBERS && !is_host {
            return Err(Refusal::Full.into());
        }
        let name = names::check(name, members.iter().map(|member| member.name.as_str()))?;
        let session = new_secret();
        let member = self.db.add_member(name, &digest(&session), is_host, language)?;
        self.announce(member.id)?;
        Ok((member, session))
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
        self.send(None, &Update::Person { person });
        Ok(())
    }

    /// Closes a person's pages, and lets them open no other.
    pub fn shut_out(&mut self, person: PersonId) -> Result<()> {
        let Some(Member { language, .. }) = self.db.member(person)? else { return Ok(()) };
        self.send_farewell(person, say!(language, "web-not-a-member"));
        self.changes_member = true;
        Ok(self.db.end_session(person)?)
    }
}
