//! A person's language and devices, and what a host may do about who is let in.

use super::Requester;
use crate::ids::{PersonId, SessionId};
use crate::platform::Event;
use crate::web::error::{Refusal, Result};
use crate::web::protocol::DeviceView;
use crate::web::room::SERVER;
use crate::web::sessions::new_sign_in_key;
use crate::words::Language;

impl Requester<'_> {
    pub(super) async fn set_language(&self, id: &str) -> Result<()> {
        let (person, language) =
            (self.member.id, Language::from_id(id).ok_or(Refusal::Unreadable)?);
        self.village.room.write(move |change| change.set_language(person, language)).await?;
        self.village.bot.handle_event(Event::LanguageChosen { server: SERVER, person, language });
        Ok(())
    }

    /// Only ever for the person who asks, or a host could become anyone.
    pub(super) async fn sign_in_link(&self) -> Result<String> {
        let person = self.member.id;
        let key = self
            .village
            .room
            .write(move |change| Ok(new_sign_in_key(change.db, person, change.room.now())?));
        Ok(self.village.address.link(&key.await?))
    }

    pub(super) async fn devices(&self) -> Result<Vec<DeviceView>> {
        let person = self.member.id;
        let devices = self.village.room.read(move |db| Ok(db.devices(person)?)).await?;
        Ok(devices.into_iter().map(|it| DeviceView::new(it, self.session)).collect())
    }

    pub(super) async fn sign_out(&self, device: SessionId) -> Result<()> {
        // That could leave them with no device, and no way back in.
        if self.session == Some(device) {
            return Err(Refusal::RemovingSelf.into());
        }
        let member = self.member.clone();
        self.village.room.write(move |change| change.sign_out(&member, device)).await
    }

    fn require_host(&self) -> Result<()> {
        if self.member.is_host { Ok(()) } else { Err(Refusal::NotAHost.into()) }
    }

    pub(super) async fn invitation(&self, renew: bool) -> Result<String> {
        self.require_host()?;
        if renew {
            self.village.room.write(|change| change.renew_invitation()).await?;
        }
        Ok(self.village.links().await?.invitation)
    }

    pub(super) async fn renew_host_link(&self) -> Result<String> {
        self.require_host()?;
        self.village.room.write(|change| change.renew_host_link()).await?;
        Ok(self.village.links().await?.host)
    }

    pub(super) async fn remove(&self, person: PersonId) -> Result<()> {
        self.require_host()?;
        // That would change the host's link, and leave nobody who knows it.
        if person == self.member.id {
            return Err(Refusal::RemovingSelf.into());
        }
        self.village.room.write(move |change| change.expel(person)).await?;
        Ok(self.village.bot.forget(SERVER, person).await?)
    }
}
