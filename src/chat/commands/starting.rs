//! From an agreed challenge to a table: here if it is free, else in a thread.

use crate::chat::context::CommandContext;
use crate::chat::press::Press;
use crate::chat::refusal::{Refusal, Result, refuse};
use crate::chat::show::{self, terms};
use crate::host::Transaction;
use crate::ids::{ChallengeId, ChannelId};
use crate::narrator;
use crate::platform::{
    Answer, ChannelKind, Failure, Interaction, Message, Permission, Place, Style,
};
use crate::rules::{BySeat, Seat};
use crate::store::Db;
use crate::table::{Challenge, Denied, Holder, NewGame, Table};
use crate::words::{say, shorten};

const LONGEST_THREAD_NAME: usize = 100;
const FOR_THREADS: [Permission; 2] = [Permission::CreateThreads, Permission::SendInThreads];

fn lacks_for_threads(asked: &Interaction) -> impl Iterator<Item = Permission> {
    FOR_THREADS.into_iter().filter(|permission| asked.missing.contains(permission))
}

/// Whether a game may start here, and the bot can show it.
pub fn check_place(db: &Db, asked: &Interaction, needs_thread: bool) -> Result<()> {
    let settings = db.settings(asked.place.server)?;
    if !settings.allows(asked.place) {
        return Err(Refusal::new(move |language| {
            let channels =
                show::some_of(language, settings.channels.iter().copied().map(show::link), 10);
            say!(language, "no-channel-not-allowed", channels = channels)
        }));
    }
    let mut missing = asked.lacks();
    if needs_thread && asked.place.kind == ChannelKind::Channel {
        missing.extend(lacks_for_threads(asked));
    }
    if missing.is_empty() {
        return Ok(());
    }
    Err(Refusal::new(move |language| {
        say!(language, "no-permission", missing = terms::permissions(language, &missing))
    }))
}

pub fn challenge_here(db: &Db, asked: &Interaction, id: ChallengeId) -> Result<Challenge> {
    let challenge =
        db.challenge(id)?.filter(|challenge| challenge.place.channel == asked.place.channel);
    challenge.ok_or_else(|| refuse!("no-challenge-gone"))
}

/// The refusal where the table is taken and no thread can be made.
fn busy(tx: &Transaction, table: &Table) -> Result<Refusal> {
    let Place { server, channel, .. } = table.place;
    let link = match tx.db.running_board(channel)? {
        Some(board) => format!("https://discord.com/channels/{server}/{channel}/{board}"),
        None => show::link(channel),
    };
    let (refusal, id) = (refuse!("no-table-busy", link = link), table.id);
    Ok(if table.is_idle(tx.now) {
        refusal.with_button(move |language| {
            Press::Clear { table: id }.button(say!(language, "button-clear"), Style::Primary)
        })
    } else {
        refusal
    })
}

enum Seating {
    Seated(Box<Table>),
    NeedsThread(NewGame),
    Expired(Message),
}

fn seat(tx: &Transaction, asked: &Interaction, id: ChallengeId) -> Result<Seating> {
    let challenge = challenge_here(tx.db, asked, id)?;
    let opening = match &challenge.guest {
        Some(computer @ Holder::Computer(_)) => {
            challenge.against(computer.clone(), &mut rand::rng())
        }
        _ => match challenge.accept(&asked.player(), tx.now, &mut rand::rng()) {
            Err(Denied::ChallengeExpired) => {
                return Ok(Seating::Expired(Message::new(say!(
                    challenge.terms.language,
                    "challenge-expired"
                ))));
            }
            opening => opening?,
        },
    };
    check_place(tx.db, asked, false)?;
    if !tx.db.claim_challenge(id, tx.now)? {
        return Err(refuse!("no-challenge-gone"));
    }
    let can_thread =
        asked.place.kind == ChannelKind::Channel && lacks_for_threads(asked).next().is_none();
    if can_thread && (challenge.wants_thread || tx.db.running_table(asked.place.channel)?.is_some())
    {
        return Ok(Seating::NeedsThread(opening));
    }
    Ok(Seating::Seated(Box::new(sit_down(tx, id, opening, asked.place)?)))
}

fn sit_down(tx: &Transaction, id: ChallengeId, opening: NewGame, place: Place) -> Result<Table> {
    if let Some(table) = tx.db.running_table(place.channel)? {
        return Err(busy(tx, &table)?);
    }
    if tx.db.tournament_in_thread(place.channel)?.is_some() {
        return Err(refuse!("no-thread-reserved"));
    }
    if !tx.db.delete_challenge(id)? {
        return Err(refuse!("no-challenge-gone"));
    }
    Ok(tx.open(opening, place)?)
}

async fn open_thread(ctx: &CommandContext, opening: &NewGame) -> Result<ChannelId, Failure> {
    let (language, channel) = (opening.terms.language, ctx.place.channel);
    let game = narrator::game_name(language, opening.terms.variant.game());
    let names = BySeat::from_fn(|seat: Seat| show::plain_name(language, &opening.seats[seat]));
    let name = say!(
        language,
        "thread-name",
        game = game.as_str(),
        first = names.first,
        second = names.second
    );
    let platform = &ctx.bot.host.platform;
    match platform.open_thread(channel, &shorten(&name, LONGEST_THREAD_NAME)).await {
        Err(Failure::Blocked) => platform.open_thread(channel, &game).await,
        thread => thread,
    }
}

/// Returns what the channel is told.
async fn start(ctx: &CommandContext, id: ChallengeId) -> Result<Message> {
    let table = match ctx.write(move |tx, asked| seat(tx, asked, id)).await? {
        Seating::Expired(message) => return Ok(message),
        Seating::Seated(table) => *table,
        Seating::NeedsThread(opening) => {
            let (here, kind) =
                (ctx.place, ChannelKind::Thread { parent: ctx.place.channel, private: false });
            let place = open_thread(ctx, &opening).await.map_or(here, |channel| Place {
                channel,
                kind,
                ..here
            });
            let seated = ctx.write(move |tx, _| sit_down(tx, id, opening, place)).await;
            if seated.is_err() {
                ctx.write(move |tx, _| Ok(tx.db.release_challenge(id)?)).await?;
            }
            seated?
        }
    };
    let (language, names) = (table.language, show::names(table.language, &table));
    let game = narrator::game_name(language, table.game());
    let started =
        say!(language, "game-on", game = game, first = names.first, second = names.second);
    let level = Seat::ALL.into_iter().find_map(|seat| table.seats[seat].level());
    let greeting = level.map(|level| say!(language, &format!("level-{}-greeting", level.number())));
    let thread = (table.place != ctx.place)
        .then(|| say!(language, "game-in-thread", thread = show::link(table.place.channel)));
    // The first board is tidied away, so the hash stands here too.
    let terms = show::lines([terms::describe(language, table.terms()), terms::deal_hash(&table)]);
    Ok(Message::new(show::lines([
        started,
        greeting.unwrap_or_default(),
        terms,
        thread.unwrap_or_default(),
    ])))
}

pub async fn accept(ctx: &CommandContext, id: ChallengeId) -> Result<Answer> {
    start(ctx, id).await.map(Answer::Update)
}

/// Starts a game that nobody need accept. If it cannot start, nothing is left waiting.
pub async fn start_now(ctx: &CommandContext, id: ChallengeId) -> Result<Answer> {
    let started = start(ctx, id).await;
    if started.is_err() {
        let withdraw = move |tx: &Transaction, asked: &Interaction| {
            let is_own = tx
                .db
                .challenge(id)?
                .is_some_and(|challenge| challenge.challenger.id == asked.person.id);
            Ok(is_own && tx.db.delete_challenge(id)?)
        };
        ctx.write(withdraw).await?;
    }
    started.map(Answer::Public)
}
