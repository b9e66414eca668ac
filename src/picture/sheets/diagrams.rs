//! A diagram of the rule in each game that is hardest to put in words.

use super::paper_panel;
use crate::picture::DisplayOptions;
use crate::picture::art::animals::animal_sprite;
use crate::picture::art::pieces::Pieces;
use crate::picture::art::signs;
use crate::picture::art::stones::stone;
use crate::picture::board::grid_lines;
use crate::picture::encode;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Align, Canvas, Outline, Point, Rect, SpriteBuilder, TextStyle, at};
use crate::rules::baifang::BaiFangRules;
use crate::rules::{
    Animal, Game, Leap, Piece, Shape, ShapeKind, Side, Species, Square, Variant, leaps,
};

/// A label in a rules diagram.
#[derive(Clone, Copy)]
pub enum DiagramLabel {
    Shape(ShapeKind),
    DoubleSquare,
    Animal(Species),
    BlockedLeap,
    Landing,
    Leg,
    Forward,
}

impl DiagramLabel {
    pub fn id(self) -> &'static str {
        match self {
            Self::Shape(ShapeKind::Square) => "square",
            Self::Shape(ShapeKind::Line) => "line",
            Self::Shape(ShapeKind::ThreeDiagonal) => "three-diagonal",
            Self::Shape(ShapeKind::FourDiagonal) => "four-diagonal",
            Self::Shape(ShapeKind::FiveDiagonal) => "five-diagonal",
            Self::DoubleSquare => "double-square",
            Self::Animal(species) => species.id(),
            Self::BlockedLeap => "blocked-leap",
            Self::Landing => "lands-here",
            Self::Leg => "must-be-empty",
            Self::Forward => "forward",
        }
    }
}

/// Each label in the reader's language.
type Words<'a> = &'a dyn Fn(DiagramLabel) -> String;

/// Bai Fang's shapes, the leapers' leaps, or the order of ranks.
pub fn rules_diagram(variant: Variant, display: DisplayOptions, words: Words) -> Vec<u8> {
    encode::png(&match variant {
        Variant::BaiFang(rules) => shapes(rules, display, words),
        Variant::Leapers => all_leaps(display, words),
        Variant::Jungle(_) | Variant::Xiangning(_) | Variant::Beasts(_) | Variant::Dalian => {
            ranks(variant, display, words)
        }
    })
}

fn shapes(rules: BaiFangRules, display: DisplayOptions, words: Words) -> Canvas {
    const PITCH: i32 = 58;
    let through = |kind, name: &'static str| {
        let point = name.parse::<Square>().ok();
        Shape::ALL.into_iter().filter(move |shape| {
            shape.kind() == kind && shape.squares().any(|square| Some(square) == point)
        })
    };
    let examples: [Vec<Shape>; 6] = [
        through(ShapeKind::Square, "c3").take(1).collect(),
        through(ShapeKind::ThreeDiagonal, "b4").collect(),
        through(ShapeKind::FourDiagonal, "b3").take(1).collect(),
        through(ShapeKind::Square, "c3").take(2).collect(),
        through(ShapeKind::Line, "c3").skip(1).collect(),
        through(ShapeKind::FiveDiagonal, "a1").collect(),
    ];
    let mut canvas = Canvas::new(1010, 846, if display.high_contrast { SLATE } else { EARTH });
    for (shapes, index) in examples.into_iter().zip(0..) {
        let area = Rect::new(14 + index % 3 * 332, 14 + index / 3 * 416, 318, 402);
        canvas.rounded_rect(area, 20, if display.high_contrast { WHITE } else { DUST_LIGHT });
        let corner = area.top_left() + at(43, 43);
        for line in (0..5).map(|line| line * PITCH - 2) {
            canvas.rounded_rect(
                Rect::new(corner.x - 12, corner.y + line, 4 * PITCH + 24, 4),
                2,
                GROOVE,
            );
            canvas.rounded_rect(
                Rect::new(corner.x + line, corner.y - 12, 4, 4 * PITCH + 24),
                2,
                GROOVE,
            );
        }
        let point = |square: Square| {
            corner + at(i32::from(square.file()) * PITCH, (4 - i32::from(square.rank())) * PITCH)
        };
        let squares: Vec<Square> = shapes.iter().flat_map(|shape| shape.squares()).collect();
        for (radius, colour) in [(35, ORANGE), (31, YELLOW)] {
            squares.iter().for_each(|&square| canvas.disc(point(square), radius, colour));
        }
        for square in squares {
            let side = if index % 2 == 0 { Side::White } else { Side::Black };
            canvas.blit(
                &stone(side, square.file() + square.rank(), 56, display.high_contrast),
                point(square),
            );
        }
        let worth = rules.worth(shapes.iter().copied());
        let label = match shapes[..] {
            [shape] => DiagramLabel::Shape(shape.kind()),
            _ => DiagramLabel::DoubleSquare,
        };
        if matches!(label, DiagramLabel::Shape(ShapeKind::Line)) && !rules.border {
            for (file, rank) in [(2, 0), (2, 4), (0, 3), (4, 3)] {
                canvas.blit(&signs::cross(56, RED), point(Square::new(file, rank)));
            }
        }
        let name = TextStyle::new(40, INK).aligned(Align::Left).fit(&words(label), 200, 2);
        name.draw(&mut canvas, at(area.left + 22, area.bottom - 52));
        signs::badge(
            &mut canvas,
            &format!("+{worth}"),
            at(area.right - 54, area.bottom - 52),
            48,
            RED,
        );
    }
    canvas
}

const CELL: i32 = 46;

/// A panel for each animal, facing up the page, and a last one that shows a leap being blocked.
fn all_leaps(display: DisplayOptions, words: Words) -> Canvas {
    const TITLE: i32 = 52;
    const PANEL: Point = at(7 * CELL + 14, 7 * CELL + TITLE + 6);
    let mut canvas = Canvas::new(
        3 * PANEL.x + 14,
        3 * PANEL.y + 90,
        if display.high_contrast { BLACK } else { LEAF_DARK },
    );
    let examples =
        Animal::ALL.map(|animal| (animal, None)).into_iter().chain([(Animal::Tiger, Some((0, 1)))]);
    for ((animal, blocker), index) in examples.zip(0..) {
        let top = at(7 + PANEL.x / 2 + index % 3 * PANEL.x, 4 + index / 3 * PANEL.y);
        let label = match blocker {
            Some(_) => DiagramLabel::BlockedLeap,
            None => DiagramLabel::Animal(Game::Leapers.species(animal)),
        };
        let title = TextStyle::new(42, WHITE).fit(&words(label), 7 * CELL, 1);
        title.draw(&mut canvas, top + at(0, TITLE / 2));
        leaps_of(&mut canvas, animal, blocker, top + at(0, TITLE + 7 * CELL / 2), display);
    }
    legend(&mut canvas, Rect::new(14, 3 * PANEL.y + 12, 3 * PANEL.x - 14, 64), words);
    canvas
}

/// Draws the legend for the leap diagrams.
fn legend(canvas: &mut Canvas, area: Rect, words: Words) {
    canvas.rounded_rect(area, 14, PAPER);
    let [landing, leg, forward] = [40, 360, 750].map(|x| at(area.left + x, area.centre().y));
    canvas.disc(landing, 16, VIOLET);
    canvas.blit(&signs::cross(54, INK), leg);
    draw_forward_arrow(canvas, forward);
    let style = TextStyle::new(40, INK).aligned(Align::Left);
    for (label, sign, width) in [
        (DiagramLabel::Landing, landing, 260),
        (DiagramLabel::Leg, leg, 330),
        (DiagramLabel::Forward, forward, 200),
    ] {
        style.draw_fitted(canvas, &words(label), sign + at(30, 0), width);
    }
}

fn draw_forward_arrow(canvas: &mut Canvas, centre: Point) {
    canvas.blit(&signs::arrow(at(0, -40), (0, 0), 10, RED), centre + at(0, 21));
}

fn leaps_of(
    canvas: &mut Canvas,
    animal: Animal,
    blocker: Option<(i8, i8)>,
    centre: Point,
    display: DisplayOptions,
) {
    let offset = |(right, up): (i8, i8)| at(i32::from(right) * CELL, -i32::from(up) * CELL);
    let (light, dark) = if blocker.is_some() || display.high_contrast {
        (PAPER, PAPER_SHADE)
    } else {
        (MEADOW, MEADOW_DARK)
    };
    for (x, y) in (-3..=3).flat_map(|x| (-3..=3).map(move |y| (x, y))) {
        canvas.fill(
            Rect::around(centre + offset((x, y)), CELL, CELL),
            if (x + y) % 2 == 0 { light } else { dark },
        );
    }
    grid_lines(
        canvas,
        Rect::around(centre, 7 * CELL, 7 * CELL),
        at(CELL, CELL),
        2,
        if display.high_contrast { FADED } else { GRASS_LIGHT },
    );
    let leaps: Vec<Leap> = leaps(Side::White, animal).collect();
    let is_blocked = |leap: &Leap| blocker.is_some() && leap.leg == blocker;
    let mut builder = SpriteBuilder::centred(7 * CELL, 7 * CELL);
    for leap in &leaps {
        let path = [Some((0, 0)), leap.leg, Some(leap.offset)]
            .into_iter()
            .flatten()
            .map(|step| offset(step).to_f32());
        builder.stroke(
            &Outline::polyline(path),
            6.0,
            if is_blocked(leap) { PAPER_EDGE } else { INDIGO },
        );
    }
    canvas.blit(&builder.build(), centre);

    let species = Game::Leapers.species(animal);
    canvas.disc(centre, 31, RED);
    canvas.disc(centre, 27, PAPER);
    for leap in &leaps {
        let landing = centre + offset(leap.offset);
        canvas.disc(landing, 19, if is_blocked(leap) { FADED } else { WHITE });
        canvas.disc(landing, 16, if is_blocked(leap) { PAPER } else { VIOLET });
        if let Some(leg) = leap.leg.filter(|_| !is_blocked(leap)) {
            canvas.blit(&signs::cross(54, INK), centre + offset(leg));
        }
    }
    canvas.blit(&animal_sprite(species, 56), centre);
    if let Some(leg) = blocker {
        let pieces = Pieces::new(Variant::new(Game::Leapers), display);
        pieces.draw_small(
            canvas,
            Piece::Animal(Side::Black, Animal::Rat),
            centre + offset(leg) + at(0, -4),
            48,
        );
        for leap in leaps.iter().filter(|leap| is_blocked(leap)) {
            canvas.blit(&signs::cross(70, RED), centre + offset(leap.offset));
        }
    }
    draw_forward_arrow(canvas, centre + offset((3, 3)));
}

/// The ranks as a cycle: each animal takes the next, and the rat takes the elephant.
fn ranks(variant: Variant, display: DisplayOptions, words: Words) -> Canvas {
    let ranked =
        variant.animals_by_rank().into_iter().filter_map(|it| Some((variant.rank(it)?, it)));
    let centre = |index: i32| {
        if index < 4 { at(118 + index * 256, 142) } else { at(118 + (7 - index) * 256, 462) }
    };
    let mut canvas =
        Canvas::new(1004, 608, if display.high_contrast { WHITE } else { MEADOW_DARK });
    for ((rank, animal), index) in ranked.zip(0..) {
        let (here, species) = (centre(index), variant.game().species(animal));
        let area = Rect::around(here, 188, 236);
        paper_panel(&mut canvas, area);
        canvas.blit(&animal_sprite(species, 150), here + at(0, -34));
        canvas.rounded_rect(Rect { top: area.bottom - 72, ..area }, 14, RED);
        let name = TextStyle::new(42, WHITE).fit(&words(DiagramLabel::Animal(species)), 180, 1);
        name.draw(&mut canvas, here + at(0, 81));
        signs::badge(&mut canvas, &rank.to_string(), area.top_left() + at(14, 14), 46, RED);
        let delta = centre((index + 1) % 8) - here;
        let gap = if delta.x == 0 { 126 } else { 100 };
        canvas.blit(
            &signs::arrow(delta, (gap, gap), 18, if index == 7 { VIOLET } else { LEAF_DARK }),
            here,
        );
    }
    canvas
}
