//! Ordinary messages in a channel with a game: typed moves, replies to a board, edits, deletions.

use std::sync::Arc;

use super::moves::{Confirmed, MoveOutcome, Role, require_voter, resolve, role};
use super::onlookers::{check_onlooker, require_room_for_remark};
use crate::host::{Error, Host, Result, Transaction};
use crate::ids::{ChannelId, MessageId, PersonId, RemarkId, ServerId, TableId};
use crate::rules::typed::TypedMoves;
use crate::store::{Db, NewRemark, TableHeader};
use crate::table::{Participant, Table, TableRefusal};
use crate::village::{Visibility, pointed_at, tidy_remark};
use crate::words::Language;

#[derive(Clone)]
pub struct ChatMessage {
    pub id: MessageId,
    pub channel: ChannelId,
    pub author: Participant,
    pub text: String,
    pub reply_to: Option<MessageId>,
    /// The platform can keep it from the others. At a quiet table it is then a remark, whatever an
    /// onlooker sent it in reply to.
    pub can_be_hidden: bool,
}

/// A message that may be a move, a vote or a remark.
#[derive(Clone)]
pub struct TableMessage {
    pub message: ChatMessage,
    table: TableId,
    /// Only from a player, or from anyone on the village's turn.
    moves: Option<TypedMoves>,
    replies_to: ReplyTarget,
    is_quiet: bool,
    pub server: ServerId,
    pub language: Language,
    pub is_from_player: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ReplyTarget {
    Board,
    /// A message newer than the last board that was confirmed, while a new board is queued.
    PerhapsBoard,
    Other,
}

impl TableMessage {
    pub fn has_moves(&self) -> bool {
        self.moves.is_some()
    }

    pub fn replies_to_board(&self) -> bool {
        self.replies_to == ReplyTarget::Board
    }

    /// Whether it would be a remark that is hidden until the game ends.
    pub fn is_sealed(&self) -> bool {
        self.is_quiet && !self.has_moves()
    }

    /// Whether it could be a remark on a board that has been posted, but not yet confirmed.
    pub fn might_reply_to_unconfirmed_board(&self) -> bool {
        self.replies_to == ReplyTarget::PerhapsBoard && !self.has_moves()
    }
}

impl Host {
    /// `None` for other talk, which is most messages. That costs no write and no replay.
    pub async fn classify_message(&self, message: ChatMessage) -> Result<Option<TableMessage>> {
        self.read(move |db| {
            let Some(header) = db.running_header(message.channel)? else { return Ok(None) };
            let holders = db.holders(header.id)?;
            let is_from_player = holders.seat_of(message.author.id).is_some();
            let may_move = is_from_player || holders.village_seat().is_some();
            let mut moves =
                may_move.then(|| TypedMoves::parse(header.game, &message.text)).flatten();
            // A villager's move is a vote only on the village's turn, which takes a replay to know.
            if moves.is_some() && !is_from_player {
                let is_village_turn = db.table(header.id)?.is_some_and(|it| it.is_village_turn());
                moves = moves.filter(|_| is_village_turn);
            }
            let replies_to = match header.quiet && message.can_be_hidden && !is_from_player {
                true => ReplyTarget::Board,
                false => reply_target(db, header.id, message.reply_to)?,
            };
            if moves.is_none() && replies_to == ReplyTarget::Other {
                return Ok(None);
            }
            let TableHeader { id: table, server, language, quiet: is_quiet, .. } = header;
            Ok(Some(TableMessage {
                message,
                table,
                moves,
                replies_to,
                is_quiet,
                server,
                language,
                is_from_player,
            }))
        })
        .await
    }

    /// The language of the game that this person is playing in the channel, if they are.
    pub async fn language_of_player(
        &self,
        channel: ChannelId,
        person: PersonId,
    ) -> Result<Option<Language>> {
        self.read(move |db| {
            let Some(header) = db.running_header(channel)? else { return Ok(None) };
            Ok(db.holders(header.id)?.seat_of(person).map(|_| header.language))
        })
        .await
    }

    /// Refuses a remark as [`apply_message`](Self::apply_message) would, which gives no reason.
    pub async fn check_remark(&self, remark: TableMessage) -> Result<()> {
        let now = self.now();
        self.read(move |db| {
            tidy_remark(&remark.message.text)?;
            let table = db.table(remark.table)?.ok_or(TableRefusal::Over)?;
            require_room_for_remark(db, &table)?;
            check_onlooker(db, &table, remark.message.author.id, now).map(drop)
        })
        .await
    }

    /// Plays, votes or remarks. Returns the table and the outcome for a move or a vote.
    pub async fn apply_message(
        self: &Arc<Self>,
        message: TableMessage,
    ) -> Result<Option<(Table, MoveOutcome)>> {
        if !message.has_moves() && !message.replies_to_board() {
            return Ok(None);
        }
        let ChatMessage { id, channel, .. } = message.message;
        let is_in_order = !self.may_have_missed(message.server, channel);
        self.write(move |tx| {
            if is_in_order {
                tx.db.mark_heard(channel, id)?;
            }
            tx.apply_message(message)
        })
        .await
    }

    /// The remark that came from this message, if one did, and its server.
    pub async fn remark_from(&self, message: MessageId) -> Result<Option<(RemarkId, ServerId)>> {
        self.read(move |db| {
            let Some(id) = db.remark_from(message)? else { return Ok(None) };
            Ok(db.remark_server(id)?.map(|server| (id, server)))
        })
        .await
    }

    pub async fn reword_remark(self: &Arc<Self>, id: RemarkId, text: String) -> Result<()> {
        self.write(move |tx| tx.reword_remark(id, &text)).await
    }

    /// Removes the remarks that came from these messages, and replaces a deleted board.
    pub async fn messages_deleted(
        self: &Arc<Self>,
        channel: ChannelId,
        messages: Vec<MessageId>,
    ) -> Result<()> {
        let found = self.read(move |db| {
            let remarks = messages.iter().filter_map(|&id| db.remark_from(id).transpose());
            let board = db.running_board(channel)?.filter(|board| messages.contains(board));
            Ok((remarks.collect::<Result<Vec<_>, _>>()?, board))
        });
        let (remarks, board) = found.await?;
        if remarks.is_empty() && board.is_none() {
            return Ok(());
        }
        self.write(move |tx| {
            for id in remarks {
                tx.table_of_remark(id)?.map_or(Ok(()), |table| tx.remove_remark(&table, id))?;
            }
            board.map_or(Ok(()), |board| tx.board_deleted(channel, board))
        })
        .await
    }
}

pub(super) fn reply_target(
    db: &Db,
    table: TableId,
    reply_to: Option<MessageId>,
) -> Result<ReplyTarget> {
    let Some(message) = reply_to else { return Ok(ReplyTarget::Other) };
    if db.is_board(table, message)? {
        return Ok(ReplyTarget::Board);
    }
    let delivery = db.board_delivery(table)?;
    let is_newer = delivery.is_some_and(|it| !it.is_current() && it.message < Some(message));
    Ok(if is_newer { ReplyTarget::PerhapsBoard } else { ReplyTarget::Other })
}

impl Transaction<'_> {
    fn apply_message(&self, classified: TableMessage) -> Result<Option<(Table, MoveOutcome)>> {
        let TableMessage { message, table, moves, replies_to, .. } = classified;
        let Some(mut table) = self.db.table(table)?.filter(Table::is_running) else {
            return Ok(None);
        };
        if !self.db.mark_handled(message.id.0, self.now)? {
            return Err(Error::Ignored);
        }
        let author = &message.author;
        let is_player = table.seat_of(author.id).is_some();
        if let Some(typed) = moves.filter(|_| is_player || table.is_village_turn()) {
            let role = if is_player {
                role(self.db, &table, author.id)?
            } else {
                // Whoever may not vote is an onlooker, and an onlooker's move gets no answer.
                require_voter(self.db, &table, author.id).map_err(ignore_refusal)?;
                check_onlooker(self.db, &table, author.id, self.now).map_err(ignore_refusal)?;
                Role::Voter
            };
            let moves = resolve(&table.state, &typed, table.is_flipped())?;
            let outcome = self.play_or_vote(&mut table, author, role, moves, Confirmed::No)?;
            return Ok(Some((table, outcome)));
        }
        if replies_to == ReplyTarget::Board {
            // A refused remark gets no reply, since the reply would be public.
            self.remark_by_reply(&table, message).map_err(ignore_refusal)?;
        }
        Ok(None)
    }

    fn remark_by_reply(&self, table: &Table, message: ChatMessage) -> Result<()> {
        let text = tidy_remark(&message.text)?;
        let at = pointed_at(table.history().view(), &text);
        let remark = NewRemark { by: message.author, text, at, message: Some(message.id) };
        self.add_remark(table, &remark)
    }

    /// A remark that could not be made in its new words is removed.
    fn reword_remark(&self, id: RemarkId, text: &str) -> Result<()> {
        let Some((table, by)) = self.table_of_remark(id)?.zip(self.db.remark_author(id)?) else {
            return Ok(());
        };
        let text = match tidy_remark(text) {
            Ok(text) if !self.db.is_barred(table.place.server, by)? => text,
            _ => return self.remove_remark(&table, id),
        };
        let Some(old) = self.db.remark(id)?.filter(|old| old.text != text) else { return Ok(()) };
        let at = pointed_at(table.history().view_at(old.after), &text);
        self.db.reword_remark(id, &text, at)?;
        if table.is_sealed() {
            // An edit at a quiet table is sealed, even if the first words were not.
            Ok(self.db.set_visibility(id, Visibility::Sealed)?)
        } else {
            self.queue_edit(&table)
        }
    }
}

fn ignore_refusal(error: Error) -> Error {
    if let Error::Refused(_) = error { Error::Ignored } else { error }
}
