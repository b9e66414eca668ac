//! Starting a game by tapping: which game, and then with whom.

use crate::app::games::GameRefusal;
use crate::app::games::challenges::{ChallengeOutcome, NewChallenge, Opponent};
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::games::challenges::announce;
use crate::chat::press::Press;
use crate::chat::show::terms;
use crate::chat::show::{self, choices, level_emoji, level_name};
use crate::club::people::villager_ratings;
use crate::computer::Level;
use crate::ids::PersonId;
use crate::narrator;
use crate::picture::{Choice, Emblem};
use crate::platform::{Answer, Button, ButtonStyle, Message, ROW_LIMIT};
use crate::rich_text::{lines, small};
use crate::rules::{Game, Variant};
use crate::table::{Holder, Participant};
use crate::words::{Language, say};

pub async fn choose_friend(ctx: &CommandContext, game: Option<Game>) -> Result<Answer> {
    let Some(game) = game else {
        return choose_game(ctx, |game| Press::ChooseFriend { game: Some(game) }).await;
    };
    let (language, mut friends) = (ctx.language, ctx.api.recent_opponents().await?);
    friends.truncate(ROW_LIMIT);
    let anyone = Press::Invite { game, guest: None }
        .button(say!(language, "button-anyone"), ButtonStyle::Success);
    let friend = |friend: &Participant| {
        let name = show::plain_name(language, &Holder::Person(friend.clone()));
        let label = say!(language, "button-invite", name = name);
        Press::Invite { game, guest: Some(friend.id) }.button(label, ButtonStyle::Plain)
    };
    let text = say!(language, "door-whom", game = narrator::game_name(language, game));
    let message = Message::new(text)
        .with_buttons([anyone, back_button(language, Press::ChooseFriend { game: None })])
        .with_buttons(friends.iter().map(friend));
    let names_on_buttons = friends.into_iter().map(|friend| friend.name).collect();
    Ok(ctx.privately(Message { names_on_buttons, ..message }))
}

pub async fn choose_villager(
    ctx: &CommandContext,
    game: Option<Game>,
    rated: bool,
) -> Result<Answer> {
    let Some(game) = game else {
        return choose_game(ctx, |game| Press::ChooseVillager { game: Some(game), rated }).await;
    };
    let (language, last, stats) =
        (ctx.language, ctx.api.last_choice().await?, ctx.api.own_stats(game).await?);
    let variant = ctx.variant(game, None).await?;
    let marked =
        last.level.filter(|_| last.game == Some(game)).unwrap_or(stats.well_matched_level(game));
    let offer = |level: Level| {
        let (name, number) = (level_name(language, level), level.number());
        let choice = Choice {
            emblem: Emblem::Villager { level: number, is_beaten: stats.ladder.has(level) },
            name: name.clone(),
            line: say!(language, &format!("level-{number}-line")),
            note: match rated {
                true => say!(
                    language,
                    "villager-rating",
                    rating = villager_ratings::of(game, level).to_string()
                ),
                false => say!(language, "villager-level", level = number),
            },
            is_marked: level == marked,
        };
        let press = Press::PlayVillager { variant, level, rated };
        (choice, press, format!("{} {name}", level_emoji(level)))
    };
    let text = lines([
        say!(language, "door-which-villager", game = narrator::game_name(language, game)),
        terms::house_rules(language, variant),
        if rated { small(&say!(language, "door-rated")) } else { String::new() },
    ]);
    let switch = Press::ChooseVillager { game: Some(game), rated: !rated };
    let label = say!(language, if rated { "button-unrated" } else { "button-rated" });
    let back = back_button(language, Press::ChooseVillager { game: None, rated });
    let message =
        choices::message(language, text, say!(language, "villagers-title"), Level::ALL.map(offer));
    Ok(ctx.privately(message.with_buttons([switch.button(label, ButtonStyle::Plain), back])))
}

pub async fn invite(ctx: &CommandContext, game: Game, guest: Option<PersonId>) -> Result<Answer> {
    Ok(leave_choosing(ctx, ctx.api.invite(game, guest).await?).await)
}

pub async fn play_villager(
    ctx: &CommandContext,
    variant: Variant,
    level: Level,
    rated: bool,
) -> Result<Answer> {
    // A public button stays after it is pressed, and a second tap must not start a second game.
    let running = ctx.api.running_table().await?.filter(|_| !ctx.is_private_press());
    if running.is_some_and(|table| table.seat_of(ctx.actor().id()).is_some()) {
        return Err(GameRefusal::AlreadyPlayingHere.into());
    }
    let challenge = NewChallenge { rated, ..NewChallenge::new(Opponent::Computer(level), variant) };
    Ok(leave_choosing(ctx, ctx.api.challenge(challenge).await?).await)
}

async fn leave_choosing(ctx: &CommandContext, outcome: ChallengeOutcome) -> Answer {
    ctx.dismiss().await;
    announce(ctx, outcome)
}

async fn choose_game(ctx: &CommandContext, press: impl Fn(Game) -> Press) -> Result<Answer> {
    let (language, last) = (ctx.language, ctx.api.last_choice().await?.game);
    let message = choices::games(ctx, say!(language, "door-which-game"), last, press).await?;
    Ok(ctx.privately(
        message.with_buttons([back_button(language, Press::Run { command: "play".to_owned() })]),
    ))
}

fn back_button(language: Language, to: Press) -> Button {
    to.button(say!(language, "button-go-back"), ButtonStyle::Plain)
}
