//! Ordinary messages in a channel with a game: typed moves, replies to a board, and deletions.

use std::sync::Arc;

use super::moves::{Confirmed, MoveOutcome, Role, require_voter, role};
use crate::app::crowd::check_onlooker;
use crate::app::crowd::remarks::{ReplyTarget, reply_target, require_room_for_remark};
use crate::app::move_text::resolve;
use crate::app::{App, Error, Result, Transaction};
use crate::crowd::tidy_remark;
use crate::ids::{ChannelId, MessageId, PersonId, ServerId, TableId};
use crate::rules::typed::TypedMoves;
use crate::store::TableHeader;
use crate::table::{Participant, Table, TableRefusal};
use crate::words::Language;

#[derive(Clone)]
pub struct ChatMessage {
    pub id: MessageId,
    pub channel: ChannelId,
    pub author: Participant,
    pub text: String,
    pub reply_to: Option<MessageId>,
    /// Whether the platform can hide this message from the others. If so, at a quiet table
    /// an onlooker's message is a remark even if it does not reply to the board.
    pub can_be_hidden: bool,
    /// The author sees the table from the other side than the channel does.
    pub sees_turned: bool,
}

/// A message that may be a move, a vote or a remark.
#[derive(Clone)]
pub struct TableMessage {
    pub message: ChatMessage,
    table: TableId,
    /// Set only for a player's message, or for anyone's on the village's turn.
    moves: Option<TypedMoves>,
    replies_to: ReplyTarget,
    is_quiet: bool,
    pub server: ServerId,
    pub language: Language,
    pub is_from_player: bool,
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

impl App {
    /// Returns `None` for ordinary talk, without writing or replaying the game.
    pub async fn classify_message(&self, message: ChatMessage) -> Result<Option<TableMessage>> {
        self.read(move |db| {
            let Some(header) = db.running_header(message.channel)? else { return Ok(None) };
            let holders = db.holders(header.id)?;
            let is_from_player = holders.seat_of(message.author.id).is_some();
            let may_move = is_from_player || holders.village_seat().is_some();
            let mut moves =
                may_move.then(|| TypedMoves::parse(header.game, &message.text)).flatten();
            // A non-player's move is a vote only on the village's turn, so load the table to check.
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

    /// How many turns of the channel's running game have ended.
    pub async fn turns_played(&self, channel: ChannelId) -> Result<Option<usize>> {
        self.read(move |db| Ok(db.running_table(channel)?.map(|table| table.turns_played()))).await
    }

    /// Returns why a remark would be refused. [`apply_message`](Self::apply_message) does not.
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
            let moves =
                resolve(&table.state, &typed, table.is_flipped_as_seen(message.sees_turned))?;
            let outcome = self.play_or_vote(&mut table, author, role, moves, Confirmed::No)?;
            return Ok(Some((table, outcome)));
        }
        if replies_to == ReplyTarget::Board {
            // A refused remark gets no reply, since the reply would be public.
            self.remark_by_reply(&table, message.author, message.id, &message.text)
                .map_err(ignore_refusal)?;
        }
        Ok(None)
    }
}

fn ignore_refusal(error: Error) -> Error {
    if let Error::Refused(_) = error { Error::Ignored } else { error }
}
