//! `/profile` and `/leaderboard`.

use super::arguments::{GameArgs, PlayerArgs};
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::show::{self, scene};
use crate::club::rating::{OnlookerStats, PlayerStats, Rating};
use crate::host::{GameProfile, Leaderboard, Profile};
use crate::narrator;
use crate::picture::{self, GameRating, LabelledStat, ProfileCard, Tally};
use crate::platform::{Answer, Message};
use crate::rich_text::{RichText, lines, small};
use crate::table::{Holder, Participant};
use crate::village::seeds;
use crate::words::{Language, say};

fn stats_line(
    language: Language,
    PlayerStats { wins, draws, losses, rating }: PlayerStats,
) -> String {
    let results = say!(language, "form-results", wins = wins, draws = draws, losses = losses);
    match rating {
        Some(rating) => format!(
            "{}{} · {results}",
            rating.points(),
            if rating.is_provisional() { "?" } else { "" }
        ),
        None => results,
    }
}

fn figures(language: Language, stats: OnlookerStats) -> Vec<LabelledStat> {
    let OnlookerStats { seeds, games, calls, predictions_won: won, predictions_lost: lost } = stats;
    let figure = |label, value| LabelledStat { label, value };
    vec![
        figure(say!(language, "profile-seeds"), seeds.unwrap_or(seeds::STARTING_SEEDS).to_string()),
        figure(say!(language, "profile-watched"), games.to_string()),
        figure(say!(language, "profile-calls"), calls.to_string()),
        figure(say!(language, "profile-predictions"), format!("{won}/{}", won + lost)),
    ]
}

pub async fn profile(ctx: &CommandContext, args: PlayerArgs) -> Result<Answer> {
    let language = ctx.language;
    let person = args.player.as_ref().map_or_else(|| ctx.actor().person.clone(), Participant::from);
    let Profile { games, onlooker, figure } = ctx.api.profile(person.id).await?;
    let played: u32 = games.iter().map(|it| it.stats.wins + it.stats.draws + it.stats.losses).sum();
    let card = ProfileCard {
        figures: figures(language, onlooker),
        player: scene::player(language, &Holder::Person(Participant { figure, ..person })),
        subtitle: say!(language, "profile-subtitle", games = played),
        games: games.iter().map(|game| game_rating(language, game)).collect(),
        tally_labels: Tally {
            wins: say!(language, "tally-wins"),
            draws: say!(language, "tally-draws"),
            losses: say!(language, "tally-losses"),
        },
    };
    let game_line = |it: &GameProfile| {
        format!("{}: {}", narrator::game_name(language, it.game), stats_line(language, it.stats))
    };
    let figure_line = |it: &LabelledStat| format!("{}: {}", it.label, it.value);
    let words: Vec<String> =
        games.iter().map(game_line).chain(card.figures.iter().map(figure_line)).collect();
    let heading = format!("{} · {}", show::bold_name(&card.player.name), card.subtitle);
    let draw = move || picture::profile(&card);
    let mut file = scene::sheet("profile.png".to_owned(), &words.join("; "), draw);
    file.as_text = Some(RichText::new(lines(words)));
    Ok(public_if_allowed(ctx, Message::new(heading).with_file(file)))
}

fn game_rating(
    language: Language,
    GameProfile { game, stats, ratings }: &GameProfile,
) -> GameRating {
    GameRating {
        game: *game,
        name: narrator::game_name(language, *game),
        rating: stats.rating.map(Rating::points),
        provisional: stats.rating.is_some_and(Rating::is_provisional),
        history: ratings.iter().map(|&points| points as f32).collect(),
        tally: Tally { wins: stats.wins, draws: stats.draws, losses: stats.losses },
    }
}

pub async fn leaderboard(ctx: &CommandContext, args: GameArgs) -> Result<Answer> {
    let (language, game) = (ctx.language, ctx.game_or_default(args.game).await?);
    let Leaderboard { players, onlookers } = ctx.api.leaderboard(game).await?;
    let has_provisional =
        players.iter().any(|(_, it)| it.rating.is_some_and(Rating::is_provisional));
    let footnote = has_provisional.then(|| small(&say!(language, "leaders-provisional")));
    let players = players.into_iter().map(|(name, stats)| (name, stats_line(language, stats)));
    let onlookers = onlookers.into_iter().map(|(name, stats)| {
        let key = if stats.seeds.is_some() { "leader-onlooker" } else { "leader-caller" };
        (name, say!(language, key, seeds = stats.seeds.unwrap_or(0), calls = stats.calls))
    });
    let text = lines([
        say!(language, "leaders-players", game = narrator::game_name(language, game)),
        ranking(players).unwrap_or_else(|| say!(language, "leaders-no-players")),
        footnote.unwrap_or_default(),
        say!(language, "leaders-onlookers"),
        ranking(onlookers).unwrap_or_else(|| say!(language, "leaders-no-onlookers")),
    ]);
    Ok(public_if_allowed(ctx, Message::new(text)))
}

/// Numbered lines of a name and its figures. `None` if there are none.
fn ranking(rows: impl Iterator<Item = (String, String)>) -> Option<String> {
    let line = |(place, (name, figures)): (u32, (String, String))| {
        format!("{place}. {} {figures}", show::bold_name(&name))
    };
    Some(lines((1..).zip(rows).map(line))).filter(|text| !text.is_empty())
}

fn public_if_allowed(ctx: &CommandContext, message: Message) -> Answer {
    if ctx.actor().rights.write { Answer::Public(message) } else { Answer::Private(message) }
}
