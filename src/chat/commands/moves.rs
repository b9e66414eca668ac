//! Moving and voting, by command, by touch or typed; and `/board`.

use super::{panel, puzzle, watching};
use crate::chat::options::quote;
use crate::chat::press::Press;
use crate::chat::refusal::{Outcome, Refusal, refuse};
use crate::chat::show::board::Sitting;
use crate::chat::show::{self, keys, scene, terms};
use crate::chat::visit::Visit;
use crate::host::Desk;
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
pub fn read(state: &GameState, text: &str) -> Outcome<Vec<Move>> {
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

pub fn only_one(moves: &[Move]) -> Outcome<Move> {
    if let [mv] = moves { Ok(*mv) } else { Err(refuse!("no-one-move-only")) }
}

/// The person's seat if it is their turn, or `None` if they may vote now.
fn standing(desk: &Desk, table: &Table, by: &Player) -> Outcome<Option<Seat>> {
    table.require_running()?;
    match (table.seat_of(by.id), table.mover()) {
        (Some(seat), Some(mover)) if table.turn() != Some(seat) => {
            let mover = mover.clone();
            Err(Refusal::new(move |language| {
                say!(language, "no-their-turn", name = show::name(language, &mover))
            }))
        }
        (None, _) if table.village_seat().is_none() => Err(Denied::NotAPlayer.into()),
        (None, _) => Ok(desk.may_vote(table, by.id).map(|()| None)?),
        (seat, _) => Ok(seat),
    }
}

fn make(
    desk: &Desk,
    table: &mut Table,
    by: &Player,
    moves: Vec<Move>,
    sure: Sure,
) -> Outcome<Moved> {
    let seat = standing(desk, table, by)?;
    let loses = |&&mv: &&Move| sure == Sure::No && table.history().loses_by_repetition(mv);
    if let Some(&mv) = moves.first().filter(loses) {
        return Ok(Moved::Loses(mv));
    }
    let view = *table.history().view();
    let made = match seat {
        Some(seat) => desk
            .change(table, |table| table.play(seat, &moves, desk.now))
            .map(|()| Moved::Played(moves)),
        None => {
            let mv = only_one(&moves)?;
            desk.vote(table, by, mv).map(|()| Moved::Voted(mv))
        }
    };
    made.map_err(|error| Refusal::in_position(error, view))
}

pub fn make_typed(desk: &Desk, table: &mut Table, by: &Player, text: &str) -> Outcome<Moved> {
    standing(desk, table, by)?;
    let moves = read(&table.state, text)?;
    make(desk, table, by, moves, Sure::No)
}

pub fn ask_if_sure(language: Language, table: &Table, mv: Move) -> Message {
    let insist = Press::Insist { table: table.id, revision: table.revision, mv: mv.to_string() };
    Message::new(say!(language, "move-would-lose", mv = mv.to_string()))
        .with_buttons([insist.button(say!(language, "button-insist"), Style::Success)])
}

/// The private word that a move is owed. One played by touch needs none: the board says it.
fn receipt(db: &Db, asked: &Interaction, table: &Table, moved: Moved) -> Outcome<Option<Message>> {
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

fn answer(visit: &Visit, receipt: Option<Message>) -> Answer {
    match receipt {
        Some(message) => visit.privately(message),
        None if visit.is_private() => Answer::Dismiss,
        None => Answer::Silent,
    }
}

fn move_option(desk: &Desk, asked: &Interaction, mut table: Table) -> Outcome<Option<Message>> {
    if !asked.rights.write {
        return Err(refuse!("no-voice"));
    }
    let moved =
        make_typed(desk, &mut table, &asked.player(), asked.text("move").unwrap_or_default())?;
    receipt(desk.db, asked, &table, moved)
}

pub async fn command(visit: &Visit) -> Outcome<Answer> {
    if let Some(attempt) = visit.read(puzzle::takes_moves).await? {
        return puzzle::answer_typed(visit, attempt).await;
    }
    let receipt =
        visit.write(|desk, asked| move_option(desk, asked, asked.running_table(desk.db)?));
    Ok(answer(visit, receipt.await?))
}

pub async fn vote(visit: &Visit) -> Outcome<Answer> {
    let receipt = visit.write(|desk, asked| {
        let table = asked.running_table(desk.db)?;
        desk.may_vote(&table, asked.person.id)?;
        move_option(desk, asked, table)
    });
    Ok(answer(visit, receipt.await?))
}

pub async fn insist(visit: &Visit, id: TableId, revision: Revision, mv: String) -> Outcome<Answer> {
    let receipt = visit.write(move |desk, asked| {
        let mut table = asked.table_here(desk.db, id)?;
        table.require_revision(revision)?;
        let mv = table.game().parse_move(&mv).map_err(|_| Denied::Stale)?;
        let moved = make(desk, &mut table, &asked.player(), vec![mv], Sure::Yes)?;
        receipt(desk.db, asked, &table, moved)
    });
    Ok(answer(visit, receipt.await?))
}

/// A tap on the board's buttons, or on the private ones that follow from them.
pub async fn tap(visit: &Visit, id: TableId, revision: Revision, tap: String) -> Outcome<Answer> {
    let is_private = visit.is_private();
    let receipt = visit.write(move |desk, asked| {
        let mut table = asked.table_here(desk.db, id)?;
        table.require_running()?;
        let tap = Tap::parse(table.game(), &tap).ok_or(Denied::Stale)?;
        let by = asked.player();
        let moves = table.seat_of(by.id).is_some() || desk.may_vote(&table, by.id).is_ok();
        match tap {
            Tap::Move(mv) if !moves && !is_private => {
                return panel::at_move(desk.db, asked, &table, mv).map(Some);
            }
            _ => table.require_revision(revision)?,
        }
        match tap {
            Tap::Pick(pick) => {
                if moves {
                    standing(desk, &table, &by)?;
                }
                picked(desk.db, asked, &table, Some(pick)).map(Some)
            }
            Tap::Move(mv) if moves => {
                let moved = make(desk, &mut table, &by, vec![mv], Sure::No)?;
                receipt(desk.db, asked, &table, moved)
            }
            Tap::Move(mv) => watching::make_suggestion(desk, asked, &table, mv)
                .map(|text| Some(Message::new(text))),
        }
    });
    Ok(answer(visit, receipt.await?))
}

pub fn look(db: &Db, asked: &Interaction) -> Outcome<Look> {
    Ok(scene::look(asked.language, db.prefs(asked.place.server, asked.person.id)?.high_contrast))
}

/// The private keys for choosing a move, with a picture of where the chosen piece may go.
pub fn picked(db: &Db, asked: &Interaction, table: &Table, pick: Option<Pick>) -> Outcome<Message> {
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

pub async fn board(visit: &Visit) -> Outcome<Answer> {
    let view = visit.choice("view", |text| {
        ["picture", "text", "flipped"].into_iter().find(|view| *view == text)
    })?;
    let (table, language) =
        (visit.read(|db, asked| asked.played_table(db, None)).await?, visit.language);
    if matches!(view, None | Some("picture"))
        && table.is_running()
        && visit.rights.write
        && visit.lacks().is_empty()
    {
        visit.write(move |desk, _| Ok(desk.repost(&table)?)).await?;
        return Ok(Answer::Private(Message::new(say!(language, "board-again"))));
    }
    let (sitting, look) =
        visit.read(|db, asked| Ok((Sitting::at(db, table)?, look(db, asked)?))).await?;
    let host = &visit.bot.host;
    let text = sitting.text(language, host.time.now(), host.platform.reads_messages());
    Ok(Answer::Private(if view == Some("text") {
        Message::new(show::lines([
            narrator::text_board(language, sitting.table.history().view(), false),
            text,
        ]))
    } else {
        Message::new(text)
            .with_file(sitting.picture(language, Look { flipped: view == Some("flipped"), ..look }))
    }))
}
