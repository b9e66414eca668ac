//! `/tournament`, and its buttons.

pub mod arena;
pub mod chart;
pub mod leaving;
pub mod messages;
mod news;
pub mod posting;
mod prompts;
pub mod refusals;
pub mod schedule;

use std::time::Duration;

use crate::app::tournaments::NewTournament;
use crate::chat::context::CommandContext;
use crate::chat::error::{Error, Result};
use crate::chat::options::{
    Argument, Completions, HouseRulesText, Kind, arguments, choices, number, without_label,
};
use crate::chat::show;
use crate::club::tournaments::{Format, Repeat, Starts, TournamentRefusal};
use crate::ids::TournamentId;
use crate::place::Role;
use crate::platform::{Answer, Message, Value};
use crate::rich_text::{channel_link, date_and_time, lines, small};
use crate::rules::Game;
use crate::table::TimeControl;
use crate::words::say;

arguments!(CreateArgs {
    "format" => format: Option<Format>,
    "game" => game: Option<Game>,
    "clock" => clock: Option<TimeControl>,
    "rules" => rules: Option<HouseRulesText>,
    "rated" => rated: Option<bool>,
    "starts" => starts: Option<Starts>,
    "repeat" => repeat: Option<Repeat>,
    "ping" => ping: Option<Ping>,
    "minutes" => minutes: Option<Minutes>,
});

choices!(Repeat { "daily" => Repeat::Daily, "weekly" => Repeat::Weekly });

pub struct Ping {
    role: Role,
    can_be_pinged: bool,
}

pub struct Minutes(Duration);

number!(Minutes, 10, 360, |minutes| Minutes(Duration::from_mins(minutes)));

impl Argument for Starts {
    const KIND: Kind = Kind::Autocompleted(Completions::Starts);

    fn parse(option: &'static str, value: Option<&Value>) -> Result<Self> {
        Ok(without_label(&String::parse(option, value)?)
            .parse()
            .map_err(TournamentRefusal::Starts)?)
    }
}

impl Argument for Ping {
    const KIND: Kind = Kind::Role;

    fn parse(_: &'static str, value: Option<&Value>) -> Result<Self> {
        let Some(&Value::Role { role, can_be_pinged }) = value else { return Err(Error::Unknown) };
        Ok(Self { role, can_be_pinged })
    }
}

choices!(Format {
    "round-robin" => Format::RoundRobin,
    "knockout" => Format::Knockout,
    "arena" => Format::Arena,
});

pub async fn create(ctx: &CommandContext, args: CreateArgs) -> Result<Answer> {
    // Only a moderator gets this refusal. The app tells others that pings are for moderators.
    if args.ping.as_ref().is_some_and(|ping| !ping.can_be_pinged) && ctx.actor().rights.moderate {
        return Err(TournamentRefusal::RoleCannotBePinged.into());
    }
    let implied = if args.minutes.is_some() { Format::Arena } else { Format::RoundRobin };
    let game = ctx.game_or_default(args.game).await?;
    let new = NewTournament {
        format: args.format.unwrap_or(implied),
        game,
        rules: args.rules.map(|rules| rules.variant(game)).transpose()?,
        control: args.clock,
        rated: args.rated.unwrap_or(false),
        starts: args.starts,
        repeat: args.repeat,
        ping: args.ping.map(|ping| ping.role),
        length: args.minutes.map(|minutes| minutes.0),
    };
    Ok(Answer::Private(schedule::created(ctx.language, &ctx.api.create_tournament(new).await?)))
}

pub async fn make_even(ctx: &CommandContext, id: TournamentId) -> Result<Answer> {
    ctx.api.make_tournament_even(id).await?;
    Ok(Answer::Private(Message::new(say!(ctx.language, "even-made"))))
}

pub async fn join_here(ctx: &CommandContext, (): ()) -> Result<Answer> {
    join(ctx, None).await
}

pub async fn join(ctx: &CommandContext, id: Option<TournamentId>) -> Result<Answer> {
    let name = messages::full_name(ctx.language, &ctx.api.join_tournament(id).await?);
    Ok(Answer::Private(Message::new(lines([
        say!(ctx.language, "tournament-joined"),
        small(&name),
    ]))))
}

pub async fn start_here(ctx: &CommandContext, (): ()) -> Result<Answer> {
    start(ctx, None).await
}

pub async fn start(ctx: &CommandContext, id: Option<TournamentId>) -> Result<Answer> {
    let announced = ctx.api.start_tournament(id).await?;
    let instead = announced.map(|at| say!(ctx.language, "night-early", at = date_and_time(at)));
    let text = lines([say!(ctx.language, "tournament-begun"), instead.unwrap_or_default()]);
    Ok(Answer::Private(Message::new(text)))
}

pub async fn show(ctx: &CommandContext, (): ()) -> Result<Answer> {
    let channel = channel_link(ctx.api.repost_tournament().await?);
    Ok(Answer::Private(Message::new(say!(ctx.language, "tournament-shown", channel = channel))))
}

pub async fn ready(ctx: &CommandContext, id: TournamentId, pairing: usize) -> Result<Answer> {
    let ready = ctx.api.ready(id, pairing).await?;
    let summons =
        messages::summons(&ready.tournament, pairing, ready.ready_by, ready.table.as_ref());
    let update = Answer::Update(Message { pings: Vec::new(), ..summons });
    let lacking = ctx.actor().bot_lacks_for_boards();
    if lacking.is_empty() {
        return Ok(update);
    }
    // The player still counts as ready, so a missing permission cannot make them forfeit.
    let _ = ctx.answer(update).await;
    let language = ready.tournament.terms.language;
    let missing = show::permissions(language, &lacking);
    Ok(Answer::Public(Message::new(say!(language, "tournament-cannot-show", missing = missing))))
}
