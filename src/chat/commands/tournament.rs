//! `/tournament`, and its buttons.

use std::time::Duration;

use super::starting;
use crate::chat::context::CommandContext;
use crate::chat::refusal::{Result, refuse};
use crate::chat::show::{lines, link, safe, terms, tournament as show};
use crate::club::tournament::{Call, Format, Stage, Tournament};
use crate::host::Transaction;
use crate::ids::TournamentId;
use crate::platform::{Answer, ChannelKind, Interaction, Message};
use crate::record::Termination;
use crate::store::Db;
use crate::table::{Terms, TimeControl};
use crate::words::say;

const DEFAULT_CLOCK: TimeControl =
    TimeControl::Total { base: Duration::from_secs(600), increment: Duration::from_secs(5) };

/// A button's tournament, or for a command that of this channel or of this thread's parent.
fn at_hand(db: &Db, asked: &Interaction, id: Option<TournamentId>) -> Result<Tournament> {
    let found = match id {
        Some(id) => db.tournament(id)?,
        None => db.latest_tournament(asked.place.kind.parent().unwrap_or(asked.place.channel))?,
    };
    found
        .filter(|event| event.place.server == asked.place.server)
        .ok_or_else(|| refuse!("no-tournament-here"))
}

fn in_charge(db: &Db, asked: &Interaction, id: Option<TournamentId>) -> Result<Tournament> {
    let tournament = at_hand(db, asked, id)?;
    let may = tournament.organiser == Some(asked.person.id) || asked.rights.moderate;
    if may { Ok(tournament) } else { Err(refuse!("no-not-the-organiser")) }
}

/// Does the work, and answers in private with the message that it names.
async fn privately(
    ctx: &CommandContext,
    work: impl FnOnce(&Transaction, &Interaction) -> Result<String> + Send + 'static,
) -> Result<Answer> {
    Ok(Answer::Private(Message::new(ctx.write(work).await?)))
}

pub async fn create(ctx: &CommandContext) -> Result<Answer> {
    privately(ctx, |tx, asked| {
        if asked.place.kind != ChannelKind::Channel {
            return Err(refuse!("no-tournament-needs-threads"));
        }
        starting::check_place(tx.db, asked, true)?;
        if tx.db.latest_tournament(asked.place.channel)?.is_some_and(|event| event.is_live()) {
            return Err(refuse!("no-tournament-running"));
        }
        let variant = asked.variant(tx.db)?;
        let control =
            asked.control()?.or((!variant.game().passes_on_timeout()).then_some(DEFAULT_CLOCK));
        if control == Some(TimeControl::None) {
            return Err(refuse!("no-tournament-needs-clock"));
        }
        let format = asked.choice("format", |text| match text {
            "round-robin" => Some(Format::RoundRobin),
            "knockout" => Some(Format::Knockout),
            _ => None,
        });
        let language = tx.db.settings(asked.place.server)?.language.unwrap_or(asked.language);
        let tournament = Tournament {
            id: tx.db.next_tournament_id()?,
            place: asked.place,
            organiser: Some(asked.person.id),
            format: format?.unwrap_or(Format::RoundRobin),
            terms: Terms::new(variant, control, asked.switch("rated") == Some(true), language)?,
            stage: Stage::Joining,
            joining_until: tx.now + Tournament::TIME_TO_JOIN,
            entrants: Vec::new(),
            pairings: Vec::new(),
        };
        tx.update_tournament(tournament, |_| {})?;
        Ok(say!(asked.language, "tournament-created"))
    })
    .await
}

pub async fn join(ctx: &CommandContext, id: Option<TournamentId>) -> Result<Answer> {
    privately(ctx, move |tx, asked| {
        tx.change_tournament(&mut at_hand(tx.db, asked, id)?, |event| event.join(asked.player()))?;
        Ok(say!(asked.language, "tournament-joined"))
    })
    .await
}

pub async fn leave(ctx: &CommandContext, id: Option<TournamentId>) -> Result<Answer> {
    privately(ctx, move |tx, asked| {
        let mut tournament = at_hand(tx.db, asked, id)?;
        let key = if tournament.stage == Stage::Joining {
            "tournament-left"
        } else {
            "tournament-withdrawn"
        };
        tx.change_tournament(&mut tournament, |event| event.withdraw(asked.person.id, tx.now))?;
        Ok(say!(asked.language, key))
    })
    .await
}

pub async fn start(ctx: &CommandContext, id: Option<TournamentId>) -> Result<Answer> {
    privately(ctx, move |tx, asked| {
        let mut tournament = in_charge(tx.db, asked, id)?;
        starting::check_place(tx.db, asked, true)?;
        tx.change_tournament(&mut tournament, |event| event.start(tx.now, &mut rand::rng()))?;
        Ok(say!(asked.language, "tournament-begun"))
    })
    .await
}

/// Brings the tournament's one message down to the foot of its channel.
pub async fn show(ctx: &CommandContext) -> Result<Answer> {
    privately(ctx, |tx, asked| {
        let tournament = at_hand(tx.db, asked, None)?;
        let Tournament { id, place, .. } = tournament;
        tx.update_tournament(tournament, Tournament::retry_calls)?;
        if let Some(old) = tx.db.want_new_tournament_post(id)? {
            tx.db.add_due_delete(place.channel, old)?;
        }

        Ok(say!(asked.language, "tournament-shown", channel = link(place.channel)))
    })
    .await
}

pub async fn cancel(ctx: &CommandContext) -> Result<Answer> {
    let text = ctx.write(|tx, asked| {
        let mut tournament = in_charge(tx.db, asked, None)?;
        tx.change_tournament(&mut tournament, Tournament::cancel)?;
        for id in tournament
            .pairings
            .iter()
            .filter(|game| game.result.is_none())
            .filter_map(|game| game.table)
        {
            if let Some(mut table) = tx.db.table(id)? {
                tx.change(&mut table, |table| table.call_off(Termination::Cancelled, tx.now))?;
            }
        }
        let name = safe(&asked.person.name);
        Ok(say!(tournament.terms.language, "tournament-called-off", name = name))
    });
    Ok(Answer::Public(Message::new(text.await?)))
}

pub async fn ready(ctx: &CommandContext, id: TournamentId, number: usize) -> Result<Answer> {
    let message = ctx.write(move |tx, asked| {
        let mut tournament = at_hand(tx.db, asked, Some(id))?;
        let table = tx.ready(&mut tournament, number, asked.person.id)?;
        let game = &tournament.pairings[number];
        // The call may be answered before it has been noted as posted.
        let ready_by =
            if game.call == Call::Made { game.ready_by } else { tournament.ready_by(tx.now) };
        let call = show::call(&tournament, number, ready_by);
        let text = lines([call.text, table.as_ref().map(terms::deal_hash).unwrap_or_default()]);
        Ok(Message { text, pings: Vec::new(), ..call })
    });
    Ok(Answer::Update(message.await?))
}
