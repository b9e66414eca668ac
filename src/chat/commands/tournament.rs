//! `/tournament`, and its buttons.

use std::time::Duration;

use super::starting;
use crate::chat::refusal::{Outcome, refuse};
use crate::chat::show::{lines, link, safe, terms, tournament as show};
use crate::chat::visit::Visit;
use crate::club::tournament::{Call, Format, Stage, Tournament};
use crate::host::Desk;
use crate::ids::TournamentId;
use crate::platform::{Answer, Interaction, Message, Room};
use crate::record::Termination;
use crate::store::Db;
use crate::table::{Control, Terms};
use crate::words::say;

const USUAL_CLOCK: Control =
    Control::Total { base: Duration::from_secs(600), increment: Duration::from_secs(5) };

/// A button's tournament, or for a command that of this channel or of this thread's parent.
fn at_hand(db: &Db, asked: &Interaction, id: Option<TournamentId>) -> Outcome<Tournament> {
    let found = match id {
        Some(id) => db.tournament(id)?,
        None => db.latest_tournament(asked.place.room.parent().unwrap_or(asked.place.channel))?,
    };
    found
        .filter(|event| event.place.server == asked.place.server)
        .ok_or_else(|| refuse!("no-tournament-here"))
}

fn in_charge(db: &Db, asked: &Interaction, id: Option<TournamentId>) -> Outcome<Tournament> {
    let tournament = at_hand(db, asked, id)?;
    let may = tournament.organiser == Some(asked.person.id) || asked.rights.moderate;
    if may { Ok(tournament) } else { Err(refuse!("no-not-the-organiser")) }
}

/// Does the work, and answers in private with the message that it names.
async fn privately(
    visit: &Visit,
    work: impl FnOnce(&Desk, &Interaction) -> Outcome<String> + Send + 'static,
) -> Outcome<Answer> {
    Ok(Answer::Private(Message::new(visit.write(work).await?)))
}

pub async fn create(visit: &Visit) -> Outcome<Answer> {
    privately(visit, |desk, asked| {
        if asked.place.room != Room::Channel {
            return Err(refuse!("no-tournament-needs-threads"));
        }
        starting::check_place(desk.db, asked, true)?;
        if desk.db.latest_tournament(asked.place.channel)?.is_some_and(|event| event.is_live()) {
            return Err(refuse!("no-tournament-running"));
        }
        let variant = asked.variant(desk.db)?;
        let control =
            asked.control()?.or((!variant.game().passes_on_timeout()).then_some(USUAL_CLOCK));
        if control == Some(Control::None) {
            return Err(refuse!("no-tournament-needs-clock"));
        }
        let format = asked.choice("format", |text| match text {
            "round-robin" => Some(Format::RoundRobin),
            "knockout" => Some(Format::Knockout),
            _ => None,
        });
        let language = desk.db.settings(asked.place.server)?.language.unwrap_or(asked.language);
        let tournament = Tournament {
            id: desk.db.next_tournament_id()?,
            place: asked.place,
            organiser: Some(asked.person.id),
            format: format?.unwrap_or(Format::RoundRobin),
            terms: Terms::new(variant, control, asked.switch("rated") == Some(true), language)?,
            stage: Stage::Joining,
            joining_until: desk.now + Tournament::TIME_TO_JOIN,
            entrants: Vec::new(),
            pairings: Vec::new(),
        };
        desk.befall(tournament, |_| {})?;
        Ok(say!(asked.language, "tournament-created"))
    })
    .await
}

pub async fn join(visit: &Visit, id: Option<TournamentId>) -> Outcome<Answer> {
    privately(visit, move |desk, asked| {
        desk.change_tournament(&mut at_hand(desk.db, asked, id)?, |event| {
            event.join(asked.player())
        })?;
        Ok(say!(asked.language, "tournament-joined"))
    })
    .await
}

pub async fn leave(visit: &Visit, id: Option<TournamentId>) -> Outcome<Answer> {
    privately(visit, move |desk, asked| {
        let mut tournament = at_hand(desk.db, asked, id)?;
        let key = if tournament.stage == Stage::Joining {
            "tournament-left"
        } else {
            "tournament-withdrawn"
        };
        desk.change_tournament(&mut tournament, |event| event.withdraw(asked.person.id, desk.now))?;
        Ok(say!(asked.language, key))
    })
    .await
}

pub async fn start(visit: &Visit, id: Option<TournamentId>) -> Outcome<Answer> {
    privately(visit, move |desk, asked| {
        let mut tournament = in_charge(desk.db, asked, id)?;
        starting::check_place(desk.db, asked, true)?;
        desk.change_tournament(&mut tournament, |event| event.start(desk.now, &mut rand::rng()))?;
        Ok(say!(asked.language, "tournament-begun"))
    })
    .await
}

/// Brings the tournament's one message down to the foot of its channel.
pub async fn show(visit: &Visit) -> Outcome<Answer> {
    privately(visit, |desk, asked| {
        let tournament = at_hand(desk.db, asked, None)?;
        let Tournament { id, place, .. } = tournament;
        desk.befall(tournament, Tournament::retry_calls)?;
        if let Some(old) = desk.db.want_new_card(id)? {
            desk.db.discard(place.channel, old)?;
        }

        Ok(say!(asked.language, "tournament-shown", channel = link(place.channel)))
    })
    .await
}

pub async fn cancel(visit: &Visit) -> Outcome<Answer> {
    let text = visit.write(|desk, asked| {
        let mut tournament = in_charge(desk.db, asked, None)?;
        desk.change_tournament(&mut tournament, Tournament::cancel)?;
        for id in tournament
            .pairings
            .iter()
            .filter(|game| game.result.is_none())
            .filter_map(|game| game.table)
        {
            if let Some(mut table) = desk.db.table(id)? {
                desk.change(&mut table, |table| table.call_off(Termination::Cancelled, desk.now))?;
            }
        }
        let name = safe(&asked.person.name);
        Ok(say!(tournament.terms.language, "tournament-called-off", name = name))
    });
    Ok(Answer::Public(Message::new(text.await?)))
}

pub async fn ready(visit: &Visit, id: TournamentId, number: usize) -> Outcome<Answer> {
    let message = visit.write(move |desk, asked| {
        let mut tournament = at_hand(desk.db, asked, Some(id))?;
        let table = desk.ready(&mut tournament, number, asked.person.id)?;
        let game = &tournament.pairings[number];
        // The call may be answered before it has been noted as posted.
        let ready_by =
            if game.call == Call::Made { game.ready_by } else { tournament.ready_by(desk.now) };
        let call = show::call(&tournament, number, ready_by);
        let text = lines([call.text, table.as_ref().map(terms::deal_hash).unwrap_or_default()]);
        Ok(Message { text, pings: Vec::new(), ..call })
    });
    Ok(Answer::Update(message.await?))
}
