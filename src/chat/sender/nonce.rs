//! Nonces, by which a platform recognises a post that is sent again.

use sha2::{Digest, Sha256};

use crate::host::{BoardDelivery, Notice, TournamentPost};
use crate::ids::{ChannelId, MessageId, NoticeId, TableId, TournamentId};
use crate::time::Timestamp;
use crate::village::Sealed;

/// Tells one post from every other in its channel.
/// The timestamps keep nonces distinct when a new database uses the same ids again.
#[derive(Clone, Copy)]
pub enum PostKey<'a> {
    Board { delivery: BoardDelivery, started_at: Timestamp },
    Reply(MessageId),
    Notice(NoticeId, Notice),
    Reveal(TableId, &'a [Sealed]),
    Summons { tournament: TournamentId, pairing: usize },
    Tournament { post: TournamentPost, joining_until: Timestamp },
}

impl PostKey<'_> {
    pub fn nonce(self, channel: ChannelId) -> String {
        let digest = Sha256::digest(format!("{channel} {}", self.text()));
        digest[..12].iter().map(|byte| format!("{byte:02x}")).collect()
    }

    /// These spellings are frozen, and do not follow the names in the code: a post that one version
    /// sent and had not yet confirmed must get the same nonce from the next.
    fn text(self) -> String {
        match self {
            Self::Board { delivery: BoardDelivery { table, boards_queued, .. }, started_at } => {
                format!(
                    r#"("board", TableId({table}), {boards_queued}, Timestamp({}))"#,
                    started_at.0
                )
            }
            Self::Reply(to) => format!(r#"("reply", MessageId({to}))"#),
            Self::Notice(id, notice) => format!("(NoticeId({id}), {})", notice_text(notice)),
            Self::Reveal(table, sealed) => {
                let items: Vec<String> = sealed.iter().map(sealed_text).collect();
                format!(r#"("reveal", TableId({table}), {})"#, items.join("; "))
            }
            Self::Summons { tournament, pairing } => {
                format!(r#"("call", TournamentId({tournament}), {pairing})"#)
            }
            Self::Tournament { post: TournamentPost { tournament, posts, .. }, joining_until } => {
                let until = joining_until.0;
                format!(r#"("card", TournamentId({tournament}), {posts}, Timestamp({until}))"#)
            }
        }
    }
}

fn notice_text(notice: Notice) -> String {
    match notice {
        Notice::Nudge(table, revision) => format!("Nudge(TableId({table}), Revision({revision}))"),
        Notice::Reveal(table, messages) => format!("Reveal(TableId({table}), {messages})"),
        Notice::Clear(table) => format!("Clear(TableId({table}))"),
        Notice::Forfeit(id, pairing) => format!("Forfeit(TournamentId({id}), {pairing})"),
        Notice::TournamentOver(id) => format!("TournamentOver(TournamentId({id}))"),
        Notice::Reminder(id, at) => format!("Reminder(TournamentId({id}), {})", at.0),
        Notice::CalledOff(id) => format!("CalledOff(TournamentId({id}))"),
        Notice::SeriesStopped(id) => format!("SeriesStopped(TournamentId({id}))"),
    }
}

fn sealed_text(sealed: &Sealed) -> String {
    match sealed {
        Sealed::Remark(remark) => format!("remark {} {}", remark.id, remark.text),
        Sealed::Suggestion(it) => format!("suggestion {} {}", it.revision, it.by.id),
    }
}
