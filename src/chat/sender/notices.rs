//! Posting messages other than boards: a nudge, sealed words, a tournament's news.

use super::{PostKey, SendError, is_final};
use crate::chat::Bot;
use crate::chat::show::notices;
use crate::chat::show::tournament::{self, schedule};
use crate::host::{Notice, NoticeContent};
use crate::ids::{ChannelId, MessageId, NoticeId, TableId};
use crate::platform::Failure;
use crate::village::Sealed;
use crate::words::Language;

impl Bot {
    /// A notice that can never be posted is dropped, since the game can do without it.
    pub(super) async fn send_notice(
        &self,
        channel: ChannelId,
        id: NoticeId,
        notice: Notice,
        content: Option<NoticeContent>,
    ) -> Result<(), SendError> {
        use NoticeContent::*;
        let message = match content {
            Some(Reveal { language, table, messages, mut sealed }) => {
                let message = self.post_reveal(channel, language, table, &mut sealed).await?;
                return Ok(self.host.revealed(id, table, messages, sealed, message).await?);
            }
            Some(RevealCutShort { language, table }) => {
                Some(notices::reveal_cut_short(language, table))
            }
            Some(Nudge(table)) => notices::nudge(&table),
            Some(StillPlaying { table, cleared_at }) => {
                Some(notices::still_playing(&table, cleared_at))
            }
            Some(Forfeit { tournament, pairing }) => tournament::forfeit(&tournament, pairing),
            Some(TournamentOver(tournament)) => Some(tournament::finished(&tournament)),
            Some(Reminder { tournament, people }) => schedule::reminder(&tournament, people),
            Some(CalledOff(tournament)) => schedule::called_off(&tournament),
            Some(SeriesStopped(tournament)) => Some(schedule::series_stopped(&tournament)),
            None => None,
        };
        let posted = match message {
            Some(message) => match self.post(channel, message, PostKey::Notice(id, notice)).await {
                Err(failure) if !is_final(&failure) => return Err(failure.into()),
                posted => posted.ok(),
            },
            None => None,
        };
        Ok(self.host.notice_done(channel, id, notice, posted).await?)
    }

    /// Posts as much of `sealed` as one message holds, and cuts `sealed` to that.
    /// Returns `None` if, instead, the server's moderation blocked the one item that is left.
    async fn post_reveal(
        &self,
        channel: ChannelId,
        language: Language,
        table: TableId,
        sealed: &mut Vec<Sealed>,
    ) -> Result<Option<MessageId>, Failure> {
        sealed.truncate(notices::fitting_in_reveal(language, sealed));
        loop {
            let message = notices::reveal(language, sealed);
            match self.post(channel, message, PostKey::Reveal(table, sealed)).await {
                Ok(id) => return Ok(Some(id)),
                // Halving finds the one line that is blocked.
                Err(Failure::Blocked) if sealed.len() > 1 => sealed.truncate(sealed.len() / 2),
                Err(Failure::Blocked) => return Ok(None),
                Err(failure) => return Err(failure),
            }
        }
    }
}
