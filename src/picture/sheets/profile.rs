//! A player's profile card.

use super::graph::Graph;
use super::{GameRating, LabelledStat, ProfileCard, Tally, paper_panel};
use crate::picture::art::pieces::{Pieces, mascot};
use crate::picture::art::scenery::{self, HORIZON};
use crate::picture::art::signs::{cup, short_number};
use crate::picture::art::villagers::{Mood, portrait, villager};
use crate::picture::encode;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Align, Canvas, Rect, TextStyle, at};
use crate::picture::{DisplayOptions, Face};
use crate::rules::Variant;

const WIDTH: i32 = 900;
const GAP: i32 = 14;
const GAME_PANEL: Rect = Rect::new(18, 262, 425, 280);
/// Offsets from the top of a game's panel.
const TALLY_TOP: i32 = 130;
const LADDER_TOP: i32 = 208;
const TROPHY_HEIGHT: i32 = 64;
const STATS_HEIGHT: i32 = 104;

pub fn profile(profile: &ProfileCard) -> Vec<u8> {
    let games = &profile.games[..profile.games.len().min(6)];
    let trophies = &profile.trophies;
    let games_end = GAME_PANEL.top + games.len().div_ceil(2) as i32 * (GAME_PANEL.height() + GAP);
    let strip = |top, height| Rect::new(GAME_PANEL.left, top, WIDTH - 2 * GAME_PANEL.left, height);
    let trophies_end = games_end + trophies.len() as i32 * (TROPHY_HEIGHT + GAP);
    let stats = strip(trophies_end, profile.stats.len().div_ceil(4) as i32 * STATS_HEIGHT + 16);
    let mut canvas = Canvas::new(WIDTH, stats.bottom + GAP + 6, DUST);
    scenery::village(&mut canvas);
    canvas.fill(Rect::new(0, HORIZON, WIDTH, 4), EARTH);
    canvas.rounded_rect(Rect::around(at(112, 236), 130, 26), 13, EARTH);
    villager(&mut canvas, profile.player.face, Mood::Calm, at(112, 100), 195);
    let subtitle = TextStyle::new(32, WOOD).aligned(Align::Left).fit(&profile.subtitle, 660, 1);
    subtitle.draw(&mut canvas, at(216, 222));
    let name = TextStyle::new(64, INK).aligned(Align::Left).fit_name(&profile.player.name, 660, 1);
    name.draw(&mut canvas, at(214, if subtitle.is_empty() { 186 } else { 162 }));

    for (game, index) in games.iter().zip(0..) {
        let area = GAME_PANEL
            .moved(index % 2 * (GAME_PANEL.width() + GAP), index / 2 * (GAME_PANEL.height() + GAP));
        let is_alone = index % 2 == 0 && index as usize + 1 == games.len();
        let area = if is_alone { Rect { right: WIDTH - GAME_PANEL.left, ..area } } else { area };
        game_panel(&mut canvas, game, profile, area);
        ladder(&mut canvas, game.ladder, &profile.ladder_label, area);
    }
    for (text, index) in trophies.iter().zip(0..) {
        let area = strip(games_end + index * (TROPHY_HEIGHT + GAP), TROPHY_HEIGHT);
        canvas.panel(area, 14, RED_DARK, YELLOW_DARK, 3);
        canvas.blit(&cup(), at(area.left + 46, area.centre().y));
        let style = TextStyle::new(34, YELLOW_PALE).aligned(Align::Left);
        style.draw_fitted(
            &mut canvas,
            text,
            at(area.left + 90, area.centre().y),
            area.width() - 104,
        );
    }
    stat_rows(&mut canvas, &profile.stats, stats);
    encode::png(&canvas)
}

fn stat_rows(canvas: &mut Canvas, stats: &[LabelledStat], area: Rect) {
    canvas.panel(area, 14, WOOD, WOOD_DARK, 4);
    for (row, top) in stats.chunks(4).zip((area.top..).step_by(STATS_HEIGHT as usize)) {
        let width = area.width() / row.len() as i32;
        for (stat, index) in row.iter().zip(0..) {
            let x = area.left + width * index + width / 2;
            TextStyle::new(48, YELLOW).draw_fitted(
                canvas,
                &stat.value,
                at(x, top + 40),
                width - 20,
            );
            TextStyle::new(28, PAPER).draw_fitted(canvas, &stat.label, at(x, top + 86), width - 12);
        }
    }
}

/// Draws the six computer levels in a game's panel: a portrait if beaten, and else a number.
fn ladder(canvas: &mut Canvas, beaten: [bool; 6], label: &str, panel: Rect) {
    let (style, at) = (TextStyle::new(26, WOOD), panel.top_left() + at(16, LADDER_TOP - 19));
    style.aligned(Align::Left).draw_fitted(canvas, label, at, panel.width() - 32);
    for (level, is_beaten) in (1..).zip(beaten) {
        let left = panel.left + 14 + (i32::from(level) - 1) * 67;
        let window = Rect::new(left, panel.top + LADDER_TOP, 62, 62);
        if is_beaten {
            canvas.rounded_rect(window, 11, YELLOW_DARK);
            portrait(canvas, Face::Level(level), Mood::Calm, window.grown(-3));
        } else {
            canvas.rounded_rect(window, 11, PAPER_SHADE);
            TextStyle::new(32, FADED).draw(canvas, &level.to_string(), window.centre());
        }
    }
}

fn game_panel(canvas: &mut Canvas, game: &GameRating, card: &ProfileCard, area: Rect) {
    paper_panel(canvas, area);
    Pieces::new(Variant::new(game.game), DisplayOptions::default()).draw_small(
        canvas,
        mascot(game.game),
        area.top_left() + at(38, 35),
        48,
    );
    TextStyle::new(32, INK).aligned(Align::Left).draw_fitted(
        canvas,
        &game.name,
        area.top_left() + at(72, 35),
        area.width() - 84,
    );
    let (rating, style) = match game.rating {
        Some(rating) if game.provisional => (format!("{rating}?"), TextStyle::new(56, FADED)),
        Some(rating) => (rating.to_string(), TextStyle::new(56, RED_DARK)),
        None => (card.unrated_label.clone(), TextStyle::new(36, FADED)),
    };
    style.aligned(Align::Left).draw_fitted(canvas, &rating, area.top_left() + at(16, 92), 176);

    if game.history.len() > 1 {
        let (low, high) = game
            .history
            .iter()
            .fold((f32::MAX, f32::MIN), |(low, high), &v| (low.min(v), high.max(v)));
        let plot = Rect {
            left: area.left + 200,
            top: area.top + 64,
            right: area.right - 22,
            bottom: area.top + 122,
        };
        let graph = Graph { area: plot, values: &game.history, range: low - 10.0..=high + 5.0 };
        graph.draw(canvas, plot.bottom, (RED_PALE, RED_PALE), RED);
        canvas.disc(graph.point(usize::MAX), 7, RED_DARK);
    }

    let (Tally { wins, draws, losses }, labels) = (game.tally, &card.tally_labels);
    let counts = [
        (wins, &labels.wins, GREEN_DARK),
        (draws, &labels.draws, FADED),
        (losses, &labels.losses, INDIGO),
    ];
    for ((count, label, colour), index) in counts.into_iter().zip(0..) {
        let pill = Rect::new(area.left + 14 + index * 134, area.top + TALLY_TOP, 128, 37);
        canvas.rounded_rect(pill, 18, colour);
        TextStyle::new(28, WHITE).draw_fitted(
            canvas,
            &format!("{} {label}", short_number(count.into())),
            pill.centre(),
            116,
        );
    }
}
