//! Dealing with what was typed under a running board while the bot could not hear.

use std::collections::HashSet;

use crate::chat::bot::Bot;
use crate::place::Place;
use crate::platform::{Event, Failure, Urgency};
use crate::rules::typed::ActWord;

impl Bot {
    /// Fails only if it is worth trying again.
    pub(in crate::chat) async fn read_missed(
        &self,
        place: Place,
        urgency: Urgency,
    ) -> Result<(), Failure> {
        let channel = place.channel;
        let Some(after) = self.app.last_heard(channel).await? else { return Ok(()) };
        let mut missed = match self.shared.platform.written_after(place, after, urgency).await {
            Err(failure @ (Failure::Unavailable(_) | Failure::Busy)) => return Err(failure),
            missed => missed.unwrap_or_default(),
        };
        // Someone may have moved while the platform answered.
        let after = self.app.last_heard(channel).await?;
        missed.retain(|message| after.is_some_and(|after| message.id > after));
        let Some(last) = missed.last().map(|message| message.id) else { return Ok(()) };
        // Whoever has ended a turn saw no board after it, so their next move may be a second try.
        let mut have_played = HashSet::new();
        for message in missed {
            let author = message.person.id;
            if have_played.contains(&author) && ActWord::parse(&message.text).is_none() {
                continue;
            }
            let before = self.app.turns_played(channel).await?;
            self.handle_event(Event::Message(message));
            self.shared.arrivals.wait_for(channel).await;
            if self.app.turns_played(channel).await? != before {
                have_played.insert(author);
            }
        }
        // A bot that is stopping has dropped them.
        if !self.app.is_stopping() {
            self.app.heard_all_to(channel, last).await?;
        }
        Ok(())
    }
}
