//! The outbox: what each channel has yet to be sent, and confirming what has been.
//!
//! A sender asks for the next item, sends it, and reports back. A crash between the last two steps
//! leaves the item in the outbox, so sending must be safe to repeat.

mod background;
mod boards;
mod daily;
mod notices;
mod quotes;
mod tournaments;

pub use self::background::NextBackground;
pub use self::boards::PostedBoard;
pub use self::notices::NoticeContent;
pub use self::quotes::Redacted;
pub use self::tournaments::{NextTournamentStep, SummonsProgress};
use super::{BoardSnapshot, Host, Result};
use crate::ids::{ChannelId, NoticeId};
pub use crate::store::{BoardDelivery, DailyPost, Notice, Quote, TournamentPost};
use crate::time::Timestamp;

pub enum NextPost {
    Board(BoardDelivery, Box<BoardSnapshot>),
    /// With no content, the notice is out of date and only has to be marked as done.
    Notice(NoticeId, Notice, Option<NoticeContent>),
    /// The board waits for the computer's reply until then.
    NotBefore(Timestamp),
}

impl Host {
    /// Boards come before notices.
    pub async fn next_post(&self, channel: ChannelId) -> Result<Option<NextPost>> {
        let now = self.now();
        self.read(move |db| {
            if let Some(delivery) = db.pending_board(channel)?
                && let Some(snapshot) = boards::snapshot(db, delivery)?
            {
                return Ok(Some(match snapshot.table.shows_thinking_at().filter(|&at| at > now) {
                    Some(at) => NextPost::NotBefore(at),
                    None => NextPost::Board(delivery, snapshot),
                }));
            }
            let Some((id, notice)) = db.next_notice(channel)? else { return Ok(None) };
            Ok(Some(NextPost::Notice(id, notice, notices::content(db, notice, now)?)))
        })
        .await
    }
}
