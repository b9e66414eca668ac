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
        // Play one turn for each person: they saw no new board, so a later move may be a retry.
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
        // A stopping bot drops events, so leave these messages for the next start.
        if !self.app.is_stopping() {
            self.app.heard_all_to(channel, last).await?;
        }
        Ok(())
    }
}
