//! What a typed word such as "accept" stands for, and whether its writer may say it.

use super::offers::seat_spoken_for;
use crate::app::{App, Error, Result};
use crate::ids::{ChallengeId, ChannelId, PersonId, Revision, TableId};
use crate::place::Place;
use crate::rules::typed::ActWord;
use crate::store::Db;
use crate::table::{Holder, Offer, Reply, Table};
use crate::time::Timestamp;
use crate::words::Language;

/// What a typed word such as "resign" asks for.
/// The caller carries it out through an [`Api`](crate::app::Api), as for a command or button.
#[derive(Clone, Copy)]
pub struct TypedAct {
    pub intent: Intent,
    pub place: Place,
    /// The language of the table or the challenge.
    pub language: Language,
    /// The writer speaks as one of the village's voters.
    pub is_from_voter: bool,
}

#[derive(Clone, Copy)]
pub enum Intent {
    Resign,
    Ask(TableId, Offer),
    AnswerOffer(TableId, Revision, Offer, Reply),
    AnswerChallenge(ChallengeId, Reply),
    /// Several offers or challenges are open, and a wrong guess could end a game.
    AnswerUnclear,
}

impl App {
    /// `None` if this person has nothing to resign, offer or answer, so the word is only talk.
    pub async fn typed_act(
        &self,
        channel: ChannelId,
        person: PersonId,
        word: ActWord,
    ) -> Result<Option<TypedAct>> {
        let now = self.now();
        self.read(move |db| {
            let table = table_spoken_at(db, channel, person)?;
            let ask =
                |offer| table.as_ref().map(|it| at_table(it, person, Intent::Ask(it.id, offer)));
            match word {
                ActWord::Resign => Ok(table.map(|it| at_table(&it, person, Intent::Resign))),
                ActWord::Draw => Ok(ask(Offer::Draw)),
                ActWord::Undo => Ok(ask(Offer::Takeback)),
                ActWord::Accept => answer(db, channel, table, person, Reply::Agree, now),
                ActWord::Decline => answer(db, channel, table, person, Reply::Decline, now),
            }
        })
        .await
    }
}

/// The running table, if the person speaks for one of its seats.
fn table_spoken_at(db: &Db, channel: ChannelId, person: PersonId) -> Result<Option<Table>> {
    let Some(header) = db.running_header(channel)? else { return Ok(None) };
    let holders = db.holders(header.id)?;
    // Rule out onlookers before loading the table, which replays its moves.
    if holders.seat_of(person).or(holders.village_seat()).is_none() {
        return Ok(None);
    }
    let Some(table) = db.table(header.id)? else { return Ok(None) };
    match seat_spoken_for(db, &table, person) {
        Ok(_) => Ok(Some(table)),
        Err(Error::Refused(_)) => Ok(None),
        Err(error) => Err(error),
    }
}

fn at_table(table: &Table, person: PersonId, intent: Intent) -> TypedAct {
    let is_from_voter = table.seat_of(person).is_none();
    TypedAct { intent, place: table.place, language: table.language, is_from_voter }
}

/// Finds the offer or challenge that this person is answering. The newest challenge counts.
fn answer(
    db: &Db,
    channel: ChannelId,
    table: Option<Table>,
    person: PersonId,
    reply: Reply,
    now: Timestamp,
) -> Result<Option<TypedAct>> {
    let offers = Offer::ALL.into_iter().filter_map(|offer| {
        let table = table.as_ref()?;
        let intent = Intent::AnswerOffer(table.id, table.revision, offer, reply);
        table.is_offered(table.seat_of(person)?, offer).then(|| at_table(table, person, intent))
    });
    let challenge = (db.open_challenges(channel, now)?.into_iter())
        .find(|it| it.guest.as_ref().and_then(Holder::person_id) == Some(person))
        .map(|it| TypedAct {
            intent: Intent::AnswerChallenge(it.id, reply),
            place: it.place,
            language: it.terms.language,
            is_from_voter: false,
        });
    let mut waiting = offers.chain(challenge);
    Ok(waiting.next().map(|first| match waiting.next() {
        Some(_) => TypedAct { intent: Intent::AnswerUnclear, ..first },
        None => first,
    }))
}
