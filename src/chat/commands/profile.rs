//! `/profile` and `/leaderboard`.

use crate::chat::context::CommandContext;
use crate::chat::refusal::Result;
use crate::chat::show::{self, scene};
use crate::club::rating::{OnlookerStats, PlayerStats, Rating};
use crate::narrator;
use crate::picture::{self, GameRating, LabelledFigure, ProfileCard, Tally};
use crate::platform::{Answer, Message};
use crate::rules::Game;
use crate::table::{Holder, Player};
use crate::village::seeds;
use crate::words::{Language, say};

const GAMES_IN_THE_GRAPH: usize = 60;
const LEADERS: usize = 10;

fn form_line(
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

fn figures(language: Language, watching: OnlookerStats) -> Vec<LabelledFigure> {
    let OnlookerStats { seeds, games, calls, predictions_won: won, predictions_lost: lost } =
        watching;
    let figure = |label, value| LabelledFigure { label, value };
    vec![
        figure(say!(language, "profile-seeds"), seeds.unwrap_or(seeds::STARTING_SEEDS).to_string()),
        figure(say!(language, "profile-watched"), games.to_string()),
        figure(say!(language, "profile-calls"), calls.to_string()),
        figure(say!(language, "profile-predictions"), format!("{won}/{}", won + lost)),
    ]
}

pub async fn profile(ctx: &CommandContext) -> Result<Answer> {
    let message = ctx.read(|db, asked| {
        let (language, server) = (asked.language, asked.place.server);
        let person = Player::from(asked.named("player").unwrap_or(&asked.person));
        let (mut games, mut words, mut played) = (Vec::new(), Vec::new(), 0);
        for game in Game::ALL {
            let Some(form) = db.player_stats(server, person.id, game)? else { continue };
            let name = narrator::game_name(language, game);
            words.push(format!("{name}: {}", form_line(language, form)));
            played += form.wins + form.draws + form.losses;
            let graph = db.rating_graph(server, person.id, game, GAMES_IN_THE_GRAPH)?;
            games.push(GameRating {
                game,
                name,
                rating: form.rating.map(Rating::points),
                provisional: form.rating.is_some_and(Rating::is_provisional),
                history: graph.into_iter().map(|points| points as f32).collect(),
                tally: Tally { wins: form.wins, draws: form.draws, losses: form.losses },
            });
        }
        let card = ProfileCard {
            figures: figures(language, db.onlooker_stats(server, person.id)?),
            player: scene::player(language, &Holder::Person(person)),
            subtitle: say!(language, "profile-subtitle", games = played),
            games,
            tally_labels: Tally {
                wins: say!(language, "tally-wins"),
                draws: say!(language, "tally-draws"),
                losses: say!(language, "tally-losses"),
            },
        };
        words.extend(
            card.figures.iter().map(|figure| format!("{}: {}", figure.label, figure.value)),
        );
        let heading = format!("{} · {}", show::bold(&card.player.name), card.subtitle);
        let mut file = scene::sheet("profile.png".to_owned(), &words.join("; "), move || {
            picture::profile(&card)
        });
        file.as_text = Some(show::lines(words));
        Ok(Message::new(heading).with_file(file))
    });
    Ok(shown(ctx, message.await?))
}

fn shown(ctx: &CommandContext, message: Message) -> Answer {
    if ctx.rights.write { Answer::Public(message) } else { Answer::Private(message) }
}

pub async fn leaderboard(ctx: &CommandContext) -> Result<Answer> {
    let text = ctx.read(|db, asked| {
        let (language, server, game) = (asked.language, asked.place.server, asked.game(db)?);
        let ranked = |rows: Vec<(String, String)>, none: String| {
            let lines = (1..)
                .zip(&rows)
                .map(|(place, (name, figures))| format!("{place}. {} {figures}", show::bold(name)));
            if rows.is_empty() { none } else { show::lines(lines) }
        };
        let players = db.best_players(server, game, LEADERS)?;
        let has_provisional =
            players.iter().any(|(_, form)| form.rating.is_some_and(Rating::is_provisional));
        let players = players.into_iter().map(|(name, form)| (name, form_line(language, form)));
        let onlookers = db.best_onlookers(server, LEADERS)?.into_iter().map(|(name, watching)| {
            let key = if watching.seeds.is_some() { "leader-onlooker" } else { "leader-caller" };
            (name, say!(language, key, seeds = watching.seeds.unwrap_or(0), calls = watching.calls))
        });
        Ok(show::lines([
            say!(language, "leaders-players", game = narrator::game_name(language, game)),
            ranked(players.collect(), say!(language, "leaders-no-players")),
            if has_provisional {
                show::aside(&say!(language, "leaders-provisional"))
            } else {
                String::new()
            },
            say!(language, "leaders-onlookers"),
            ranked(onlookers.collect(), say!(language, "leaders-no-onlookers")),
        ]))
    });
    Ok(shown(ctx, Message::new(text.await?)))
}
