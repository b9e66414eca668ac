//! Asking for a game or a rematch, and declining.

use std::time::Duration;

use super::seating::Accepted;
use super::waiting::{Answered, ChallengeState};
use crate::app::games::GameRefusal;
use crate::app::tables::check_place;
use crate::app::{Actor, Api, Result, Transaction};
use crate::computer::Level;
use crate::ids::{ChallengeId, TableId};
use crate::place::Needs;
use crate::rules::{GameState, Position, Seat, Variant};
use crate::store::Db;
use crate::table::{Challenge, Holder, MatchScore, Participant, TableRefusal, Terms, TimeControl};
use crate::words::Language;

/// How many challenges one person may have open in a channel.
const MAX_OPEN_CHALLENGES: usize = 5;
/// An expired challenge is kept a while, so that a late tap is told what became of it.
const KEEP_EXPIRED_CHALLENGES: Duration = Duration::from_secs(86_400);

pub enum Opponent {
    Anyone,
    Person(Participant),
    /// A bot's account, which could never accept.
    Bot,
    Computer(Level),
}

/// A `None` leaves the choice to the server's settings, the game or chance.
pub struct NewChallenge {
    pub opponent: Opponent,
    pub variant: Variant,
    /// `None` is the usual start.
    pub start: Option<Position>,
    /// The whole channel takes the challenger's seat.
    pub for_village: bool,
    pub control: Option<TimeControl>,
    pub rated: bool,
    pub language: Option<Language>,
    pub seat: Option<Seat>,
    pub thread: Option<bool>,
    /// The length of a match.
    pub games: Option<u8>,
}

impl NewChallenge {
    pub fn new(opponent: Opponent, variant: Variant) -> Self {
        Self {
            opponent,
            variant,
            start: None,
            for_village: false,
            control: None,
            rated: false,
            language: None,
            seat: None,
            thread: None,
            games: None,
        }
    }
}

pub enum ChallengeOutcome {
    Waiting(Box<Invitation>),
    /// The game needed nobody else's consent, or the opponent had already asked for it.
    Accepted(Accepted),
}

/// A challenge that waits for an answer.
pub struct Invitation {
    pub challenge: Challenge,
    pub guest_wants_pings: bool,
    /// True if a player may be new to this game, so the invitation offers its lesson.
    pub may_have_newcomer: bool,
    /// The villager whom the challenger is offered while they wait.
    pub meanwhile: Option<Level>,
}

pub struct Declined {
    pub language: Language,
    pub by_challenger: bool,
}

/// A challenge that has been saved.
enum Saved {
    Waiting(Box<Invitation>),
    Agreed(ChallengeId),
}

impl Api {
    pub async fn challenge(&self, new: NewChallenge) -> Result<ChallengeOutcome> {
        let saved = self.write(Needs::Write, move |tx, actor| {
            let needs_thread = new.thread == Some(true);
            let challenge = draft(tx, actor, new)?;
            if !challenge.for_village && challenge.start.is_none() {
                let level = challenge.guest.as_ref().and_then(Holder::level);
                let game = challenge.terms.variant.game();
                tx.db.save_last_choice(actor.server(), &actor.person, game, level)?;
            }
            save(tx, actor, challenge, needs_thread)
        });
        self.start_if_agreed(saved.await?).await
    }

    /// Offers a rematch or a match's next game. Starts it if the opponent has offered too.
    pub async fn rematch(&self, id: TableId) -> Result<ChallengeOutcome> {
        self.start_if_agreed(
            self.write(Needs::Write, move |tx, actor| rematch(tx, actor, id)).await?,
        )
        .await
    }

    /// A game like this finished one, against the next level of the computer.
    pub async fn climb(&self, id: TableId) -> Result<ChallengeOutcome> {
        let table = self.read(move |db, actor| actor.table_here(db, id)).await?;
        let next = table.beaten_level().and_then(|(_, level)| level.next());
        let (opponent, terms) =
            (Opponent::Computer(next.ok_or(TableRefusal::Stale)?), table.terms());
        self.challenge(NewChallenge {
            control: Some(terms.control),
            // The server's rules may have changed since.
            rated: terms.rated && self.settings().await?.can_rate(terms.variant),
            ..NewChallenge::new(opponent, terms.variant)
        })
        .await
    }

    /// Turns the actor's waiting match into the even game.
    pub async fn make_challenge_even(&self, id: ChallengeId) -> Result<ChallengeState> {
        self.write(Needs::Write, move |tx, actor| {
            let challenge = challenge_here(tx.db, actor, id)?;
            if challenge.challenger.id != actor.id() {
                return Err(GameRefusal::NotTheChallenger.into());
            }
            Ok(challenge.even_game().map_or(Ok(()), |even| tx.db.set_challenge_rules(id, even))?)
        })
        .await?;
        self.app.challenge_state(id).await
    }

    /// The guest declines a challenge, or the challenger withdraws it.
    pub async fn decline_challenge(&self, id: ChallengeId, how: Answered) -> Result<Declined> {
        self.write(Needs::Write, move |tx, actor| {
            let challenge = challenge_here(tx.db, actor, id)?;
            match (challenge.involves(actor.id()), &challenge.guest) {
                (true, _) => tx.close_challenge(&challenge, how)?,
                (false, None) => return Err(GameRefusal::ChallengeIsOpen.into()),
                (false, Some(_)) => return Err(TableRefusal::NotYourChallenge.into()),
            };
            let by_challenger = challenge.challenger.id == actor.id();
            Ok(Declined { language: challenge.terms.language, by_challenger })
        })
        .await
    }

    /// Starts an agreed challenge. If that fails, deletes the challenge if it is the actor's.
    async fn start_if_agreed(&self, saved: Saved) -> Result<ChallengeOutcome> {
        let id = match saved {
            Saved::Waiting(invitation) => return Ok(ChallengeOutcome::Waiting(invitation)),
            Saved::Agreed(id) => id,
        };
        let accepted = self.accept(id, Answered::InItsChannel).await;
        if accepted.is_err() {
            self.write(Needs::Write, move |tx, actor| {
                let is_own = tx.db.challenge(id)?.is_some_and(|it| it.challenger.id == actor.id());
                Ok(is_own && tx.db.delete_challenge(id)?)
            })
            .await?;
        }
        accepted.map(ChallengeOutcome::Accepted)
    }
}

impl Transaction<'_> {
    pub fn delete_old_challenges(&self) -> Result<()> {
        Ok(self.db.delete_challenges_expired_by(self.now - KEEP_EXPIRED_CHALLENGES)?)
    }
}

pub fn challenge_here(db: &Db, actor: &Actor, id: ChallengeId) -> Result<Challenge> {
    let challenge = db.challenge(id)?.filter(|it| it.place.channel == actor.place.channel);
    Ok(challenge.ok_or(GameRefusal::ChallengeGone)?)
}

/// Checks the opponent and the terms, and fills in what was left open.
fn draft(tx: &Transaction, actor: &Actor, new: NewChallenge) -> Result<Challenge> {
    let guest = match new.opponent {
        Opponent::Anyone => None,
        Opponent::Bot => return Err(GameRefusal::BotOpponent.into()),
        // Someone who challenges for the village may name themselves as its opponent.
        Opponent::Person(player) if player.id == actor.id() && !new.for_village => {
            return Err(GameRefusal::SelfChallenge.into());
        }
        Opponent::Person(player) => Some(Holder::Person(player)),
        Opponent::Computer(_) if new.rated && new.seat.is_some() => {
            return Err(GameRefusal::RatedSeat.into());
        }
        Opponent::Computer(level) => Some(Holder::Computer(level)),
    };
    let start = new.start.filter(|start| !start.view().is_usual_start());
    if let Some(start) = start {
        check_start(start, new.rated)?;
        // A challenge to people posts its position here, which a quiet table may forbid.
        if guest.as_ref().and_then(Holder::level).is_none() {
            actor.require_free_to_show_position(tx.db)?;
        }
    }
    let settings = tx.db.settings(actor.server())?;
    let language = new.language.or(settings.language).unwrap_or(actor.language);
    if new.rated && !settings.can_rate(new.variant) {
        return Err(GameRefusal::RatedRules.into());
    }
    let terms = Terms::new(new.variant, new.control, new.rated, language)?;
    Ok(Challenge {
        id: tx.db.next_challenge_id()?,
        place: actor.place,
        challenger: actor.person.clone(),
        for_village: new.for_village,
        guest,
        terms,
        start,
        seat: new.seat,
        wants_thread: new.thread.unwrap_or(settings.threads),
        rematch_of: None,
        score: MatchScore::new(new.games),
        expires_at: tx.now + Challenge::life(terms),
    })
}

fn check_start(start: Position, is_rated: bool) -> Result<()> {
    let history = GameState::new(start).history().clone();
    if is_rated {
        Err(GameRefusal::RatedPosition.into())
    } else if history.outcome().is_some() {
        Err(GameRefusal::PositionFinished(Box::new(history)).into())
    } else {
        Ok(())
    }
}

fn save(
    tx: &Transaction,
    actor: &Actor,
    challenge: Challenge,
    needs_thread: bool,
) -> Result<Saved> {
    check_place(tx.db, actor, needs_thread)?;
    let open = tx.db.open_challenges(actor.place.channel, tx.now)?;
    if open.iter().filter(|other| other.challenger.id == actor.id()).count() >= MAX_OPEN_CHALLENGES
    {
        return Err(GameRefusal::TooManyChallenges { most: MAX_OPEN_CHALLENGES }.into());
    }
    tx.db.insert_challenge(&challenge)?;
    let (guest_wants_pings, may_have_newcomer) = match &challenge.guest {
        None => (false, true),
        Some(Holder::Person(guest)) if guest.id != actor.id() => {
            let prefs = tx.db.prefs(actor.server(), guest.id)?;
            if !prefs.challenges {
                return Err(GameRefusal::ChallengesTurnedOff(guest.clone()).into());
            }
            let game = challenge.terms.variant.game();
            let stats = |person| tx.db.player_stats(actor.server(), person, game);
            (prefs.pings, stats(guest.id)?.is_none() || stats(actor.id())?.is_none())
        }
        // The computer, or the actor against the village.
        Some(_) => return Ok(Saved::Agreed(challenge.id)),
    };
    tx.schedule_challenge(&challenge)?;
    let invitation =
        Invitation { challenge, guest_wants_pings, may_have_newcomer, meanwhile: None };
    Ok(Saved::Waiting(Box::new(invitation)))
}

fn rematch(tx: &Transaction, actor: &Actor, id: TableId) -> Result<Saved> {
    let pressed = actor.table_here(tx.db, id)?;
    // The button of an earlier game continues from the latest rematch and its score.
    let table = tx.db.last_rematch(id)?.unwrap_or(pressed);
    let has_voted = tx.db.has_voted(id, actor.id())? || tx.db.has_voted(table.id, actor.id())?;
    let (id, seat) = (table.id, table.rematch_seat(actor.id(), has_voted)?);
    if table.is_running() {
        return Err(GameRefusal::RematchAlreadyRunning.into());
    }
    let guest = table.seats[!seat].clone();
    if guest == Holder::Unnamed {
        return Err(GameRefusal::RematchOpponentGone.into());
    }
    let open = tx.db.open_challenges(actor.place.channel, tx.now)?;
    if let Some(earlier) = open.into_iter().find(|challenge| challenge.rematch_of == Some(id)) {
        let is_guest = earlier.guest.and_then(|guest| guest.person_id()) == Some(actor.id());
        return if is_guest {
            Ok(Saved::Agreed(earlier.id))
        } else {
            Err(GameRefusal::RematchAlreadyOffered.into())
        };
    }
    let running = tx.db.running_table(actor.place.channel)?;
    if running.is_some_and(|it| it.seats[seat] == guest && it.seats[!seat] == table.seats[seat]) {
        return Err(GameRefusal::RematchAlreadyRunning.into());
    }
    let (next, mut terms) = (table.rematch(), table.terms());
    // Someone who is alone with the computer may have changed their language since.
    if table.has_computer() && table.village_seat().is_none() {
        terms.language = tx.db.settings(actor.server())?.language.unwrap_or(actor.language);
    }
    let challenge = Challenge {
        id: tx.db.next_challenge_id()?,
        place: actor.place,
        challenger: actor.person.clone(),
        for_village: table.village_seat().is_some(),
        guest: Some(guest),
        terms,
        start: table.set_position(),
        seat: Some(if next.swaps_seats { !seat } else { seat }),
        wants_thread: false,
        rematch_of: Some(id),
        score: next.score,
        expires_at: tx.now + Challenge::life(table.terms()),
    };
    save(tx, actor, challenge, false)
}
