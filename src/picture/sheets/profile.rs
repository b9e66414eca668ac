//! A person's card.

use super::graph::Graph;
use super::{GameRating, ProfileCard, Tally, paper_panel};
use crate::picture::DisplayOptions;
use crate::picture::art::pieces::Pieces;
use crate::picture::art::scenery::{self, HORIZON};
use crate::picture::art::signs::short_number;
use crate::picture::art::villagers::{Mood, villager};
use crate::picture::encode;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Align, Canvas, Rect, TextStyle, at};
use crate::rules::{Animal, Game, Piece, Side, Variant};

const WIDTH: i32 = 900;
const GAP: i32 = 14;
const GAME_PANEL: Rect = Rect::new(18, 262, 425, 176);
const FIGURES_HEIGHT: i32 = 132;

pub fn profile(profile: &ProfileCard) -> Vec<u8> {
    let games = &profile.games[..profile.games.len().min(6)];
    let figures = &profile.figures[..profile.figures.len().min(4)];
    let games_end = GAME_PANEL.top + games.len().div_ceil(2) as i32 * (GAME_PANEL.height() + GAP);
    let mut canvas = Canvas::new(
        WIDTH,
        games_end + 6 + if figures.is_empty() { 0 } else { FIGURES_HEIGHT + GAP },
        DUST,
    );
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
        game_panel(
            &mut canvas,
            game,
            &profile.tally_labels,
            if is_alone { Rect { right: WIDTH - GAME_PANEL.left, ..area } } else { area },
        );
    }
    if !figures.is_empty() {
        let strip =
            Rect::new(GAME_PANEL.left, games_end, WIDTH - 2 * GAME_PANEL.left, FIGURES_HEIGHT);
        canvas.panel(strip, 14, WOOD, WOOD_DARK, 4);
        let column_width = strip.width() / figures.len() as i32;
        for (figure, index) in figures.iter().zip(0..) {
            let x = strip.left + column_width * index + column_width / 2;
            TextStyle::new(48, YELLOW).draw_fitted(
                &mut canvas,
                &figure.value,
                at(x, strip.top + 36),
                column_width - 20,
            );
            TextStyle::new(28, PAPER)
                .fit(&figure.label, column_width - 20, 2)
                .draw(&mut canvas, at(x, strip.top + 93));
        }
    }
    encode::png(&canvas)
}

fn game_panel(canvas: &mut Canvas, game: &GameRating, labels: &Tally<String>, area: Rect) {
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
    let figure = game.rating.map_or("—".into(), |rating| {
        format!("{rating}{}", if game.provisional { "?" } else { "" })
    });
    let style =
        TextStyle::new(56, if game.provisional { FADED } else { RED_DARK }).aligned(Align::Left);
    style.draw_fitted(canvas, &figure, area.top_left() + at(16, 92), 176);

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

    let Tally { wins, draws, losses } = game.tally;
    let counts = [
        (wins, &labels.wins, GREEN_DARK),
        (draws, &labels.draws, FADED),
        (losses, &labels.losses, INDIGO),
    ];
    for ((count, label, colour), index) in counts.into_iter().zip(0..) {
        let pill = Rect::new(area.left + 14 + index * 134, area.bottom - 46, 128, 37);
        canvas.rounded_rect(pill, 18, colour);
        TextStyle::new(28, WHITE).draw_fitted(
            canvas,
            &format!("{} {label}", short_number(count.into())),
            pill.centre(),
            116,
        );
    }
}

fn mascot(game: Game) -> Piece {
    match game {
        Game::BaiFang => Piece::Stone(Side::Black),
        Game::Jungle => Piece::Animal(Side::White, Animal::Tiger),
        Game::Xiangning => Piece::Animal(Side::Black, Animal::Wolf),
        Game::Beasts => Piece::Animal(Side::White, Animal::Lion),
        Game::Leapers => Piece::Animal(Side::Black, Animal::Cat),
        Game::Dalian => Piece::Animal(Side::Black, Animal::Rat),
    }
}
