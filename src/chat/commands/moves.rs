//! Moving and voting, by command, by touch or typed; and `/board`.

use super::{panel, puzzle, watching};
use crate::chat::context::CommandContext;
use crate::chat::options::quote;
use crate::chat::press::Press;
use crate::chat::refusal::{Refusal, Result, refuse};
use crate::chat::show::board::BoardSnapshot;
use crate::chat::show::{self, keys, scene, terms};
use crate::host::Transaction;
use crate::ids::{Revision, TableId};
use crate::narrator::{self, Pick, Tap};
use crate::picture::{Look, Scene};
use crate::platform::{Answer, Interaction, Message, Style};
use crate::rules::typed::{self, Reading};
use crate::rules::{GameState, Move, Seat};
use crate::store::Db;
use crate::table::{Denied, Player, Table};
use crate::words::{Language, say};

pub enum Moved {
    Played(Vec<Move>),
    Voted(Move),
    /// It would lose by repetition, so it waits to be confirmed.
    Loses(Move),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sure {
    No,
    Yes,
}

/// The moves in what someone typed where only a move can be meant.
pub fn read(state: &GameState, text: &str) -> Result<Vec<Move>> {
    let history = state.history().clone();
    match typed::read(state, text) {
        Reading::Moves(moves) => Ok(moves),
        Reading::Refused(misread) => {
            Err(Refusal::new(move |language| narrator::misread(language, history.view(), &misread)))
        }
        Reading::Chat => {
            let text = quote(text);
            Err(Refusal::new(move |language| {
                say!(
                    language,
                    "no-not-a-move",
                    text = text.as_str(),
                    example = narrator::example(language, &history)
                )
            }))
        }
    }
}

pub fn only_one(moves: &[Move]) -> Result<Move> {
    if let [mv] = moves { Ok(*mv) } else { Err(refuse!("no-one-move-only")) }
}

/// The person's seat if it is their turn, or `None` if they may vote now.
fn standing(tx: &Transaction, table: &Table, by: &Player) -> Result<Option<Seat>> {
    table.require_running()?;
    match (table.seat_of(by.id), table.mover()) {
        (Some(seat), Some(mover)) if table.turn() != Some(seat) => {
            let mover = mover.clone();
            Err(Refusal::new(move |language| {
                say!(language, "no-their-turn", name = show::name(language, &mover))
            }))
        }
        (None, _) if table.village_seat().is_none() => Err(Denied::NotAPlayer.into()),
        (None, _) => Ok(tx.may_vote(table, by.id).map(|()| None)?),
        (seat, _) => Ok(seat),
    }
}

fn make(
    tx: &Transaction,
    table: &mut Table,
    by: &Player,
    moves: Vec<Move>,
    sure: Sure,
) -> Result<Moved> {
    let seat = standing(tx, table, by)?;
    let loses = |&&mv: &&Move| sure == Sure::No && table.history().loses_by_repetition(mv);
    if let Some(&mv) = moves.first().filter(loses) {
        return Ok(Moved::Loses(mv));
    }
    let view = *table.history().view();
    let made = match seat {
        Some(seat) => tx
            .change(table, |table| table.play(seat, &moves, tx.now))
            .map(|()| Moved::Played(moves)),
        None => {
            let mv = only_one(&moves)?;
            tx.vote(table, by, mv).map(|()| Moved::Voted(mv))
        }
    };
    made.map_err(|error| Refusal::in_position(error, view))
}

pub fn make_typed(tx: &Transaction, table: &mut Table, by: &Player, text: &str) -> Result<Moved> {
    standing(tx, table, by)?;
    let moves = read(&table.state, text)?;
    make(tx, table, by, moves, Sure::No)
}

pub fn ask_if_sure(language: Language, table: &Table, mv: Move) -> Message {
    let insist = Press::Insist { table: table.id, revision: table.revision, mv: mv.to_string() };
    Message::new(say!(language, "move-would-lose", mv = mv.to_string()))
        .with_buttons([insist.button(say!(language, "button-insist"), Style::Success)])
}

/// The private word that a move is owed. One played by touch needs none: the board says it.
fn receipt(db: &Db, asked: &Interaction, table: &Table, moved: Moved) -> Result<Option<Message>> {
    let language = asked.language;
    Ok(match moved {
        Moved::Loses(mv) => Some(ask_if_sure(language, table, mv)),
        Moved::Voted(mv) => {
            let text = say!(
                language,
                "vote-cast",
                mv = narrator::move_label(language, table.history().view(), mv)
            );
            Some(panel::panel(db, asked, table, text, None)?)
        }
        Moved::Played(_) if !asked.lacks().is_empty() => {
            let missing = terms::permissions(language, &asked.lacks());
            Some(Message::new(say!(language, "move-cannot-show", missing = missing)))
        }
        Moved::Played(moves) => asked.text("move").map(|_| {
            let moves: Vec<String> = moves.iter().map(Move::to_string).collect();
            Message::new(say!(language, "move-played", moves = moves.join(" ")))
        }),
    })
}

fn answer(ctx: &CommandContext, receipt: Option<Message>) -> Answer {
    match receipt {
        Some(message) => ctx.privately(message),
        None if ctx.is_private() => Answer::Dismiss,
        None => Answer::Silent,
    }
}

fn move_option(tx: &Transaction, asked: &Interaction, mut table: Table) -> Result<Option<Message>> {
    if !asked.rights.write {
        return Err(refuse!("no-voice"));
    }
    let moved =
        make_typed(tx, &mut table, &asked.player(), asked.text("move").unwrap_or_default())?;
    receipt(tx.db, asked, &table, moved)
}

pub async fn command(ctx: &CommandContext) -> Result<Answer> {
    if let Some(attempt) = ctx.read(puzzle::takes_moves).await? {
        return puzzle::answer_typed(ctx, attempt).await;
    }
    let receipt = ctx.write(|tx, asked| move_option(tx, asked, asked.running_table(tx.db)?));
    Ok(answer(ctx, receipt.await?))
}

pub async fn vote(ctx: &CommandContext) -> Result<Answer> {
    let receipt = ctx.write(|tx, asked| {
        let table = asked.running_table(tx.db)?;
        tx.may_vote(&table, asked.person.id)?;
        move_option(tx, asked, table)
    });
    Ok(answer(ctx, receipt.await?))
}

pub async fn insist(
    ctx: &CommandContext,
    id: TableId,
    revision: Revision,
    mv: String,
) -> Result<Answer> {
    let receipt = ctx.write(move |tx, asked| {
        let mut table = asked.table_here(tx.db, id)?;
        table.require_revision(revision)?;
        let mv = table.game().parse_move(&mv).map_err(|_| Denied::Stale)?;
        let moved = make(tx, &mut table, &asked.player(), vec![mv], Sure::Yes)?;
        receipt(tx.db, asked, &table, moved)
    });
    Ok(answer(ctx, receipt.await?))
}

/// A tap on the board's buttons, or on the private ones that follow from them.
pub async fn tap(
    ctx: &CommandContext,
    id: TableId,
    revision: Revision,
    tap: String,
) -> Result<Answer> {
    let is_private = ctx.is_private();
    let receipt = ctx.write(move |tx, asked| {
        let mut table = asked.table_here(tx.db, id)?;
        table.require_running()?;
        let tap = Tap::parse(table.game(), &tap).ok_or(Denied::Stale)?;
        let by = asked.player();
        let moves = table.seat_of(by.id).is_some() || tx.may_vote(&table, by.id).is_ok();
        match tap {
            Tap::Move(mv) if !moves && !is_private => {
                return panel::at_move(tx.db, asked, &table, mv).map(Some);
            }
            _ => table.require_revision(revision)?,
        }
        match tap {
            Tap::Pick(pick) => {
                if moves {
                    standing(tx, &table, &by)?;
                }
                picked(tx.db, asked, &table, Some(pick)).map(Some)
            }
            Tap::Move(mv) if moves => {
                let moved = make(tx, &mut table, &by, vec![mv], Sure::No)?;
                receipt(tx.db, asked, &table, moved)
            }
            Tap::Move(mv) => watching::make_suggestion(tx, asked, &table, mv)
                .map(|text| Some(Message::new(text))),
        }
    });
    Ok(answer(ctx, receipt.await?))
}

pub fn look(db: &Db, asked: &Interaction) -> Result<Look> {
    Ok(scene::look(asked.language, db.prefs(asked.place.server, asked.person.id)?.high_contrast))
}

/// The private keys for choosing a move, with a picture of where the chosen piece may go.
pub fn picked(db: &Db, asked: &Interaction, table: &Table, pick: Option<Pick>) -> Result<Message> {
    let (language, id, revision) = (asked.language, table.id, table.revision);
    let pad = narrator::pad(language, table.history().view(), pick);
    let is_onlooker = table.seat_of(asked.person.id).is_none();
    let suggesting = is_onlooker && !table.is_village_turn();
    let text = show::lines([
        if suggesting { say!(language, "panel-suggesting") } else { String::new() },
        pad.prompt.clone(),
    ]);
    let mut message = Message {
        rows: keys::rows(&pad, |tap| Press::Tap { table: id, revision, tap }),
        ..Message::new(text)
    };
    if !pad.marks.is_empty() {
        let scene =
            Scene { marks: pad.marks, ..scene::of_table(language, table, look(db, asked)?) };
        let mut file = scene::file(language, "moves.png".to_owned(), table.history(), scene);
        file.as_text = None;
        message.file = Some(file);
    }
    let watch =
        Press::Watch { table: id, revision }.button(say!(language, "button-watch"), Style::Plain);
    Ok(if is_onlooker { keys::squeeze_in(message, watch) } else { message })
}

pub async fn board(ctx: &CommandContext) -> Result<Answer> {
    let view = ctx.choice("view", |text| {
        ["picture", "text", "flipped"].into_iter().find(|view| *view == text)
    })?;
    let (table, language) =
        (ctx.read(|db, asked| asked.played_table(db, None)).await?, ctx.language);
    if matches!(view, None | Some("picture"))
        && table.is_running()
        && ctx.rights.write
        && ctx.lacks().is_empty()
    {
        ctx.write(move |tx, _| Ok(tx.repost(&table)?)).await?;
        return Ok(Answer::Private(Message::new(say!(language, "board-again"))));
    }
    let (snapshot, look) =
        ctx.read(|db, asked| Ok((BoardSnapshot::at(db, table)?, look(db, asked)?))).await?;
    let host = &ctx.bot.host;
    let text = snapshot.text(language, host.time.now(), host.platform.reads_messages());
    Ok(Answer::Private(if view == Some("text") {
        Message::new(show::lines([
            narrator::text_board(language, snapshot.table.history().view(), false),
            text,
        ]))
    } else {
        Message::new(text).with_file(
            snapshot.picture(language, Look { flipped: view == Some("flipped"), ..look }),
        )
    }))
}
