//! Asking for a game: `/challenge`, `/computer`, `/village` and the rematch.

use super::starting;
use crate::chat::context::CommandContext;
use crate::chat::refusal::{Result, refuse};
use crate::chat::show::{self, terms};
use crate::computer::Level;
use crate::host::Transaction;
use crate::ids::{ChallengeId, TableId};
use crate::platform::{Answer, Interaction, Message};
use crate::rules::{Game, Seat, Variant};
use crate::table::{Challenge, Denied, Holder, Player, Terms};
use crate::words::say;

/// How many challenges one person may have open in a channel.
const MOST_OPEN: usize = 5;
const DEFAULT_LEVEL: Level = Level::ALL[1];

/// A challenge on the terms that the command's options give.
fn draft(
    tx: &Transaction,
    asked: &Interaction,
    variant: Variant,
    guest: Option<Holder>,
) -> Result<Challenge> {
    let settings = tx.db.settings(asked.place.server)?;
    let language = asked.chosen_language()?.or(settings.language).unwrap_or(asked.language);
    let seat = asked.choice("first", |text| match text {
        "me" => Some(Some(Seat::First)),
        "them" => Some(Some(Seat::Second)),
        "random" => Some(None),
        _ => None,
    });
    Ok(Challenge {
        id: tx.db.next_challenge_id()?,
        place: asked.place,
        challenger: asked.player(),
        for_village: false,
        guest,
        terms: Terms::new(
            variant,
            asked.control()?,
            asked.switch("rated") == Some(true),
            language,
        )?,
        seat: seat?.flatten(),
        wants_thread: asked.switch("thread").unwrap_or(settings.threads),
        rematch_of: None,
        expires_at: tx.now + Challenge::LIFE,
    })
}

fn opponent(asked: &Interaction) -> Result<Option<Holder>> {
    match asked.named("opponent") {
        Some(person) if person.is_bot => Err(refuse!("no-bot-opponent")),
        person => Ok(person.map(|person| Holder::Person(Player::from(person)))),
    }
}

enum Issued {
    Posted(Message),
    /// Nobody need accept it.
    Agreed(ChallengeId),
}

fn issue(tx: &Transaction, asked: &Interaction, challenge: &Challenge) -> Result<Issued> {
    let (db, server) = (tx.db, asked.place.server);
    starting::check_place(db, asked, asked.switch("thread") == Some(true))?;
    let open = db.open_challenges(asked.place.channel, tx.now)?;
    if open.iter().filter(|other| other.challenger.id == asked.person.id).count() >= MOST_OPEN {
        return Err(refuse!("no-many-challenges", most = MOST_OPEN));
    }
    db.insert_challenge(challenge)?;
    let guest = challenge.guest.as_ref();
    if guest.is_some_and(|guest| guest.person().is_none_or(|person| person == asked.person.id)) {
        return Ok(Issued::Agreed(challenge.id));
    }
    let is_new = |person| {
        db.player_stats(server, person, challenge.terms.variant.game()).map(|form| form.is_none())
    };
    let Some(guest) = guest.and_then(Holder::player) else {
        return Ok(Issued::Posted(terms::invitation(challenge, false, true)));
    };
    let prefs = db.prefs(server, guest.id)?;
    if !prefs.challenges {
        return Err(refuse!("no-challenges-wanted", name = show::safe(&guest.name)));
    }
    let offer_lesson = is_new(guest.id)? || is_new(asked.person.id)?;
    Ok(Issued::Posted(terms::invitation(challenge, prefs.pings, offer_lesson)))
}

async fn put(
    ctx: &CommandContext,
    work: impl FnOnce(&Transaction, &Interaction) -> Result<Issued> + Send + 'static,
) -> Result<Answer> {
    match ctx.write(work).await? {
        Issued::Posted(message) => Ok(Answer::Public(message)),
        Issued::Agreed(id) => starting::start_now(ctx, id).await,
    }
}

pub async fn challenge(ctx: &CommandContext) -> Result<Answer> {
    let guest = opponent(ctx)?;
    if guest.as_ref().and_then(Holder::person) == Some(ctx.person.id) {
        return Err(refuse!("no-self-challenge"));
    }
    put(ctx, |tx, asked| issue(tx, asked, &draft(tx, asked, asked.variant(tx.db)?, guest)?)).await
}

pub async fn computer(ctx: &CommandContext) -> Result<Answer> {
    let guest = Some(Holder::Computer(ctx.level()?.unwrap_or(DEFAULT_LEVEL)));
    put(ctx, |tx, asked| issue(tx, asked, &draft(tx, asked, asked.variant(tx.db)?, guest)?)).await
}

/// The game that follows a lesson. It opens in a thread if the table is taken.
pub async fn practise(ctx: &CommandContext, game: Game) -> Result<Answer> {
    put(ctx, move |tx, asked| {
        let challenge =
            draft(tx, asked, Variant::new(game), Some(Holder::Computer(Level::ALL[0])))?;
        issue(tx, asked, &Challenge { seat: Some(Seat::First), ..challenge })
    })
    .await
}

pub async fn village(ctx: &CommandContext) -> Result<Answer> {
    let guest = match (opponent(ctx)?, ctx.level()?) {
        (Some(_), Some(_)) => return Err(refuse!("no-opponent-and-level")),
        (person, level) => person.or(level.map(Holder::Computer)),
    };
    put(ctx, |tx, asked| {
        let challenge = draft(tx, asked, asked.variant(tx.db)?, guest)?;
        issue(tx, asked, &Challenge { for_village: true, ..challenge })
    })
    .await
}

/// The same game with the seats swapped. If the other player has asked too, it starts.
pub async fn rematch(ctx: &CommandContext, id: TableId) -> Result<Answer> {
    put(ctx, move |tx, asked| {
        let table = asked.table_here(tx.db, id)?;
        let village = table.village_seat();
        let voted = tx.db.has_voted(id, asked.person.id)?;
        if table.seat_of(asked.person.id).is_none()
            && !voted
            && (village.is_none() || table.opened_by != Some(asked.person.id))
        {
            return Err(Denied::NotAPlayer.into());
        }
        let seat = village.or(table.seat_of(asked.person.id)).ok_or(Denied::NotAPlayer)?;
        let guest = Some(table.seats[!seat].clone()).filter(|guest| *guest != Holder::Unnamed);
        let guest = guest.ok_or_else(|| refuse!("no-rematch-gone"))?;
        let open = tx.db.open_challenges(asked.place.channel, tx.now)?;
        if let Some(earlier) = open.into_iter().find(|challenge| challenge.rematch_of == Some(id)) {
            let is_guest = earlier.guest.and_then(|guest| guest.person()) == Some(asked.person.id);
            return if is_guest {
                Ok(Issued::Agreed(earlier.id))
            } else {
                Err(refuse!("no-rematch-asked"))
            };
        }
        if tx
            .db
            .running_table(asked.place.channel)?
            .is_some_and(|now| now.seats[seat] == guest && now.seats[!seat] == table.seats[seat])
        {
            return Err(refuse!("no-rematch-running"));
        }
        let challenge = Challenge {
            for_village: village.is_some(),
            terms: table.terms(),
            seat: Some(!seat),
            wants_thread: false,
            rematch_of: Some(id),
            ..draft(tx, asked, table.history().variant(), Some(guest))?
        };
        issue(tx, asked, &challenge)
    })
    .await
}

/// The guest declines, or the challenger thinks better of it.
pub async fn decline(ctx: &CommandContext, id: ChallengeId) -> Result<Answer> {
    let text = ctx.write(move |tx, asked| {
        let challenge = starting::challenge_here(tx.db, asked, id)?;
        if !challenge.involves(asked.person.id) {
            return Err(if challenge.guest.is_none() {
                refuse!("no-decline-open")
            } else {
                Denied::NotYourChallenge.into()
            });
        }
        tx.db.delete_challenge(id)?;
        let key = if challenge.challenger.id == asked.person.id {
            "challenge-withdrawn"
        } else {
            "challenge-declined"
        };
        Ok(say!(challenge.terms.language, key, name = show::safe(&asked.person.name)))
    });
    Ok(Answer::Update(Message::new(text.await?)))
}
