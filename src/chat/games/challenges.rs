//! Starting a game: `/challenge`, `/computer`, `/village`, the rematch, and answering a challenge.

use super::invitation;
use crate::app::games::GameRefusal;
use crate::app::games::challenges::{ChallengeOutcome, NewChallenge, Opponent};
use crate::app::games::waiting::{Answered, ChallengeState};
use crate::chat::context::CommandContext;
use crate::chat::error::{Error, Result};
use crate::chat::options::position_text::PositionText;
use crate::chat::options::{HouseRulesText, arguments, choices, number};
use crate::computer::Level;
use crate::ids::{ChallengeId, TableId};
use crate::platform::{Answer, Person};
use crate::rules::{Game, Position, Seat, Variant};
use crate::table::{MatchScore, Participant, TimeControl};
use crate::words::Language;

pub const DEFAULT_LEVEL: Level = Level::ALL[1];

/// The challenger's seat. `None` leaves it to chance.
pub struct First(Option<Seat>);

choices!(First {
    "me" => First(Some(Seat::First)),
    "them" => First(Some(Seat::Second)),
    "random" => First(None),
});

/// The length of a match.
pub struct Games(u8);

number!(Games, *MatchScore::GAMES.start() as u64, *MatchScore::GAMES.end() as u64, |n| Games(
    n as u8
));

arguments!(ChallengeArgs {
    "opponent" => opponent: Option<Person>,
    "game" => game: Option<Game>,
    "first" => first: Option<First>,
    "clock" => clock: Option<TimeControl>,
    "rules" => rules: Option<HouseRulesText>,
    "rated" => rated: Option<bool>,
    "thread" => thread: Option<bool>,
    "language" => language: Option<Language>,
    "games" => games: Option<Games>,
    "position" => position: Option<PositionText>,
});

pub async fn challenge(ctx: &CommandContext, args: ChallengeArgs) -> Result<Answer> {
    let (variant, start) = set_up(ctx, args.game, args.rules, args.position).await?;
    let challenge = NewChallenge {
        start,
        control: args.clock,
        rated: args.rated.unwrap_or(false),
        language: args.language,
        games: args.games.map(|Games(games)| games),
        seat: args.first.and_then(|First(seat)| seat),
        thread: args.thread,
        ..NewChallenge::new(opponent(args.opponent), variant)
    };
    Ok(announce(ctx, ctx.api.challenge(challenge).await?))
}

arguments!(ComputerArgs {
    "game" => game: Option<Game>,
    "level" => level: Option<Level>,
    "first" => first: Option<First>,
    "clock" => clock: Option<TimeControl>,
    "rules" => rules: Option<HouseRulesText>,
    "rated" => rated: Option<bool>,
    "thread" => thread: Option<bool>,
    "position" => position: Option<PositionText>,
});

pub async fn computer(ctx: &CommandContext, args: ComputerArgs) -> Result<Answer> {
    let (variant, start) = set_up(ctx, args.game, args.rules, args.position).await?;
    let challenge = NewChallenge {
        start,
        control: args.clock,
        rated: args.rated.unwrap_or(false),
        seat: args.first.and_then(|First(seat)| seat),
        thread: args.thread,
        ..NewChallenge::new(Opponent::Computer(args.level.unwrap_or(DEFAULT_LEVEL)), variant)
    };
    Ok(announce(ctx, ctx.api.challenge(challenge).await?))
}

arguments!(VillageArgs {
    "opponent" => opponent: Option<Person>,
    "game" => game: Option<Game>,
    "level" => level: Option<Level>,
    "clock" => clock: Option<TimeControl>,
    "thread" => thread: Option<bool>,
});

pub async fn village(ctx: &CommandContext, args: VillageArgs) -> Result<Answer> {
    let opponent = match (args.opponent, args.level) {
        (Some(_), Some(_)) => return Err(GameRefusal::OpponentAndLevel.into()),
        (None, Some(level)) => Opponent::Computer(level),
        (person, None) => opponent(person),
    };
    let variant = ctx.variant(ctx.game_or_default(args.game).await?, None).await?;
    let challenge = NewChallenge {
        for_village: true,
        control: args.clock,
        thread: args.thread,
        ..NewChallenge::new(opponent, variant)
    };
    Ok(announce(ctx, ctx.api.challenge(challenge).await?))
}

/// Starts the practice game that follows a lesson, against the easiest level.
pub async fn practise(ctx: &CommandContext, game: Game) -> Result<Answer> {
    let challenge = NewChallenge {
        seat: Some(Seat::First),
        ..NewChallenge::new(Opponent::Computer(Level::ALL[0]), ctx.variant(game, None).await?)
    };
    Ok(announce(ctx, ctx.api.challenge(challenge).await?))
}

pub async fn rematch(ctx: &CommandContext, table: TableId) -> Result<Answer> {
    Ok(announce(ctx, ctx.api.rematch(table).await?))
}

pub async fn climb(ctx: &CommandContext, table: TableId) -> Result<Answer> {
    Ok(announce(ctx, ctx.api.climb(table).await?))
}

pub async fn accept(ctx: &CommandContext, id: ChallengeId) -> Result<Answer> {
    let accepted = ctx.api.accept(id, Answered::OnItsMessage).await?;
    Ok(Answer::Update(invitation::accepted(accepted, ctx.actor().place.channel)))
}

pub async fn make_even(ctx: &CommandContext, id: ChallengeId) -> Result<Answer> {
    Ok(Answer::Update(match ctx.api.make_challenge_even(id).await? {
        ChallengeState::Waiting(invitation) => invitation::message(&invitation),
        ChallengeState::Expired(challenge) => invitation::expired(&challenge),
        ChallengeState::Closed => return Err(GameRefusal::ChallengeGone.into()),
    }))
}

pub async fn accept_listed(ctx: &CommandContext, id: ChallengeId) -> Result<Answer> {
    let accepted = ctx.api.accept_listed(id).await?;
    Ok(ctx.privately(invitation::accepted(accepted, ctx.actor().place.channel)))
}

pub async fn decline(ctx: &CommandContext, id: ChallengeId) -> Result<Answer> {
    let declined = ctx.api.decline_challenge(id, Answered::OnItsMessage).await?;
    Ok(Answer::Update(invitation::declined(&ctx.actor().person, &declined)))
}

/// The game with its house rules, and the position to start from if one was given.
async fn set_up(
    ctx: &CommandContext,
    game: Option<Game>,
    rules: Option<HouseRulesText>,
    position: Option<PositionText>,
) -> Result<(Variant, Option<Position>)> {
    let (default, rules) = (ctx.game_or_default(game).await?, rules.as_ref());
    let Some(text) = position else { return Ok((ctx.variant(default, rules).await?, None)) };
    let variant = ctx.variant(game.unwrap_or_else(|| text.likely_game(default)), rules).await?;
    if variant.game().has_hidden_cards() {
        return Err(Error::PositionShowsCards);
    }
    Ok((variant, Some(text.position(variant)?)))
}

fn opponent(named: Option<Person>) -> Opponent {
    match named {
        None => Opponent::Anyone,
        Some(person) if person.is_bot => Opponent::Bot,
        Some(person) => Opponent::Person(Participant::from(&person)),
    }
}

pub fn announce(ctx: &CommandContext, outcome: ChallengeOutcome) -> Answer {
    Answer::Public(match outcome {
        ChallengeOutcome::Waiting(invitation) => {
            ctx.bot.call_players(&invitation.challenge);
            invitation::message(&invitation)
        }
        ChallengeOutcome::Accepted(accepted) => {
            invitation::accepted(accepted, ctx.actor().place.channel)
        }
    })
}
