//! Reminding the player to move, and asking idle players whether they still play.

use crate::chat::bot::Bot;
use crate::chat::press::Press;
use crate::chat::sender::{PendingNotice, SendError};
use crate::chat::show;
use crate::ids::{Revision, TableId};
use crate::platform::{ButtonStyle, Message, Pin};
use crate::rich_text::{countdown, mention};
use crate::table::Table;
use crate::time::Timestamp;
use crate::words::say;

impl Bot {
    /// Posts nothing if the game has moved on since `revision`.
    pub(in crate::chat) async fn send_nudge(
        &self,
        notice: PendingNotice,
        id: TableId,
        revision: Revision,
    ) -> Result<(), SendError> {
        let table = self.app.table(id).await?.filter(|table| table.revision == revision);
        match self.post_notice(notice, table.as_ref().and_then(nudge)).await? {
            Some(message) => self.app.nudge_posted(notice.id, notice.channel, message).await?,
            None => self.app.notice_done(notice.id).await?,
        }
        Ok(())
    }

    /// Posts nothing if the table is no longer idle.
    pub(in crate::chat) async fn ask_idle_players(
        &self,
        notice: PendingNotice,
        id: TableId,
    ) -> Result<(), SendError> {
        let question =
            |table: Table| Some(still_playing(&table, table.clearing_time(self.app.now()).ok()?));
        match self.post_notice(notice, self.app.table(id).await?.and_then(question)).await? {
            Some(_) => self.app.players_asked(notice.id, id).await?,
            None => self.app.notice_done(notice.id).await?,
        }
        Ok(())
    }
}

fn nudge(table: &Table) -> Option<Message> {
    let language = table.language;
    if table.is_village_turn() {
        let when = countdown(language, table.warned_of()?);
        return Some(Message::new(say!(language, "nudge-village", when = when)));
    }
    let mover = table.mover()?.person_id()?;
    let who = mention(mover);
    let text = match table.warned_of() {
        Some(end) => say!(language, "nudge-last-call", who = who, when = countdown(language, end)),
        None => say!(language, "nudge", who = who),
    };
    Some(Message::new(text).pinging([mover]))
}

/// Their game is at stake, so this pings even those who turned pings off.
fn still_playing(table: &Table, cleared_at: Timestamp) -> Message {
    let language = table.language;
    let players = table.people().map(mention).collect::<Vec<_>>().join(" ");
    let text =
        say!(language, "clear-asked", players = players, when = countdown(language, cleared_at));
    let keep = Press::StillPlaying { table: table.id }
        .button(say!(language, "button-keep"), ButtonStyle::Success);
    let pin =
        Pin { due_at: Some(cleared_at), ..Pin::new("❓", say!(language, "pin-still-playing")) };
    let message = Message::new(text.trim()).pinging(table.people()).with_buttons([keep]);
    message.pinned(pin.waiting_for(table.people())).expiring(show::next_move(table))
}
