//! `/profile`: a person's card.

use super::results_line;
use crate::app::people::profiles::{GameProfile, Profile};
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::options::PlayerArgs;
use crate::chat::show::{self, scene};
use crate::chat::tournaments::messages;
use crate::club::people::rating::Rating;
use crate::club::people::stats::OnlookerStats;
use crate::club::tournaments::Trophy;
use crate::computer::Level;
use crate::crowd::seeds;
use crate::narrator;
use crate::picture::{self, GameRating, LabelledStat, ProfileCard, Tally};
use crate::platform::{Answer, Message};
use crate::rich_text::{RichText, lines};
use crate::table::{Holder, Participant};
use crate::words::{Language, list, say};

const TROPHIES_NAMED: usize = 3;

fn stats(
    language: Language,
    Profile { puzzles, trophies, onlooker, .. }: &Profile,
) -> Vec<LabelledStat> {
    let OnlookerStats { seeds, games, calls, predictions_won: won, predictions_lost: lost } =
        *onlooker;
    let stat = |label, value| LabelledStat { label, value };
    vec![
        stat(say!(language, "profile-puzzles"), puzzles.solved.to_string()),
        stat(say!(language, "profile-streak"), puzzles.streak.to_string()),
        stat(say!(language, "profile-best-streak"), puzzles.best_streak.to_string()),
        stat(say!(language, "profile-trophies"), trophies.len().to_string()),
        stat(say!(language, "profile-seeds"), seeds.unwrap_or(seeds::STARTING_SEEDS).to_string()),
        stat(say!(language, "profile-watched"), games.to_string()),
        stat(say!(language, "profile-calls"), calls.to_string()),
        stat(say!(language, "profile-predictions"), format!("{won}/{}", won + lost)),
    ]
}

pub async fn profile(ctx: &CommandContext, args: PlayerArgs) -> Result<Answer> {
    let language = ctx.language;
    let person = args.player.as_ref().map_or_else(|| ctx.actor().person.clone(), Participant::from);
    let profile = ctx.api.profile(person.id).await?;
    let (games, figure) = (&profile.games, profile.figure);
    let trophy = |&Trophy { format, game, won_at }| {
        format!(
            "{} · {}",
            messages::kind(language, format, game),
            profile.time_zone.local(won_at).date()
        )
    };
    let played: u32 = games.iter().map(|it| it.stats.all.games()).sum();
    let card = ProfileCard {
        stats: stats(language, &profile),
        player: scene::player(language, &Holder::Person(Participant { figure, ..person })),
        trophies: profile.trophies.iter().take(TROPHIES_NAMED).map(trophy).collect(),
        subtitle: say!(language, "profile-subtitle", games = played),
        games: games.iter().map(|game| game_rating(language, game)).collect(),
        tally_labels: Tally {
            wins: say!(language, "tally-wins"),
            draws: say!(language, "tally-draws"),
            losses: say!(language, "tally-losses"),
        },
        unrated_label: say!(language, "profile-unrated"),
        ladder_label: say!(language, "profile-ladder-label"),
    };
    let stat_line = |it: &LabelledStat| list::labelled(language, &it.label, &it.value);
    let words: Vec<String> = (games.iter().map(|it| game_line(language, it)))
        .chain(card.trophies.iter().map(|trophy| format!("🏆 {trophy}")))
        .chain(card.stats.iter().map(stat_line))
        .collect();
    let heading = format!("{} · {}", show::bold_name(&card.player.name), card.subtitle);
    let draw = move || picture::profile(&card);
    let mut file =
        scene::sheet("profile.png".to_owned(), &list::semicolons(language, &words), draw);
    file.as_text = Some(RichText::new(lines(words)));
    Ok(ctx.publicly(Message::new(heading).with_file(file)))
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
        tally: Tally { wins: stats.all.wins, draws: stats.all.draws, losses: stats.all.losses },
        ladder: Level::ALL.map(|level| stats.ladder.has(level)),
    }
}

fn game_line(language: Language, GameProfile { game, stats, .. }: &GameProfile) -> String {
    let (game, results) =
        (narrator::game_name(language, *game), results_line(language, stats.all, stats.rating));
    let beaten = Level::ALL.into_iter().filter(|&level| stats.ladder.has(level));
    let names = list::commas(language, beaten.map(|level| show::level_name(language, level)));
    let line = list::labelled(language, &game, &results);
    if names.is_empty() {
        line
    } else {
        format!("{line} · {}", say!(language, "profile-ladder", names = names))
    }
}
