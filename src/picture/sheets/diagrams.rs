//! The part of each game's rules that words tell worst.

use super::card;
use crate::picture::Look;
use crate::picture::art::animals::{character, portrait};
use crate::picture::art::pieces::Pieces;
use crate::picture::art::signs;
use crate::picture::art::stones::stone;
use crate::picture::board::rule;
use crate::picture::encode;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Align, Area, Canvas, Easel, Outline, Point, Type, at};
use crate::rules::{Animal, Game, Leap, Piece, Shape, ShapeKind, Side, Square, Variant, leaps};

/// Bai Fang's shapes, the leapers' leaps, or the order of ranks under the usual rules.
pub fn rules_diagram(game: Game, look: Look) -> Option<Vec<u8>> {
    let canvas = match game {
        Game::BaiFang => shapes(look),
        Game::Leapers => all_leaps(look),
        Game::Jungle | Game::Xiangning | Game::Beasts | Game::Dalian => {
            ranks(Variant::new(game), look)?
        }
    };
    Some(encode::png(&canvas))
}

fn shapes(look: Look) -> Canvas {
    const PITCH: i32 = 58;
    let through = |kind, name: &'static str| {
        let point = name.parse::<Square>().ok();
        Shape::ALL.into_iter().filter(move |shape| {
            shape.kind() == kind && shape.squares().any(|square| Some(square) == point)
        })
    };
    let examples: [(&str, Vec<Shape>); 6] = [
        (
            if look.traditional { "單方" } else { "单方" },
            through(ShapeKind::Square, "c3").take(1).collect(),
        ),
        ("三斜", through(ShapeKind::ThreeDiagonal, "b4").collect()),
        ("四斜", through(ShapeKind::FourDiagonal, "b3").take(1).collect()),
        (
            if look.traditional { "雙方" } else { "双方" },
            through(ShapeKind::Square, "c3").take(2).collect(),
        ),
        ("成拉", through(ShapeKind::Line, "c3").skip(1).collect()),
        ("五斜", through(ShapeKind::FiveDiagonal, "a1").collect()),
    ];
    let mut canvas = Canvas::new(1010, 806, if look.high_contrast { SLATE } else { EARTH });
    for ((name, shapes), place) in examples.into_iter().zip(0..) {
        let area = Area::new(14 + place % 3 * 332, 14 + place / 3 * 396, 318, 382);
        canvas.rounded(area, 20, if look.high_contrast { WHITE } else { DUST_LIGHT });
        let corner = area.corner() + at(43, 43);
        for line in (0..5).map(|line| line * PITCH - 2) {
            canvas.rounded(Area::new(corner.x - 12, corner.y + line, 4 * PITCH + 24, 4), 2, GROOVE);
            canvas.rounded(Area::new(corner.x + line, corner.y - 12, 4, 4 * PITCH + 24), 2, GROOVE);
        }
        let point = |square: Square| {
            corner + at(i32::from(square.file()) * PITCH, (4 - i32::from(square.rank())) * PITCH)
        };
        let squares: Vec<Square> = shapes.iter().flat_map(|shape| shape.squares()).collect();
        for (radius, colour) in [(35, ORANGE), (31, YELLOW)] {
            squares.iter().for_each(|&square| canvas.disc(point(square), radius, colour));
        }
        for square in squares {
            let side = if place % 2 == 0 { Side::White } else { Side::Black };
            canvas.stamp(
                &stone(side, square.file() + square.rank(), 56, look.high_contrast),
                point(square),
            );
        }
        let worth: u8 = shapes.iter().map(|shape| shape.worth()).sum();
        Type::new(50, INK).aligned(Align::Left).draw(
            &mut canvas,
            name,
            at(area.left + 56, area.bottom - 42),
        );
        signs::badge(
            &mut canvas,
            &format!("+{worth}"),
            at(area.right - 92, area.bottom - 42),
            48,
            RED,
        );
    }
    canvas
}

const CELL: i32 = 46;

/// A panel for each animal, facing up the page, and a last one that shows a leap being blocked.
fn all_leaps(look: Look) -> Canvas {
    const PANEL: i32 = 7 * CELL + 14;
    let mut canvas = Canvas::new(
        3 * PANEL + 14,
        3 * PANEL + 14,
        if look.high_contrast { BLACK } else { LEAF_DARK },
    );
    let examples =
        Animal::ALL.map(|animal| (animal, None)).into_iter().chain([(Animal::Tiger, Some((0, 1)))]);
    for ((animal, blocker), place) in examples.zip(0..) {
        let centre = at(7 + PANEL / 2 + place % 3 * PANEL, 7 + PANEL / 2 + place / 3 * PANEL);
        leaps_of(&mut canvas, animal, blocker, centre, look);
    }
    canvas
}

fn leaps_of(
    canvas: &mut Canvas,
    animal: Animal,
    blocker: Option<(i8, i8)>,
    centre: Point,
    look: Look,
) {
    let offset = |(right, up): (i8, i8)| at(i32::from(right) * CELL, -i32::from(up) * CELL);
    let (light, dark) = if blocker.is_some() || look.high_contrast {
        (PAPER, PAPER_SHADE)
    } else {
        (MEADOW, MEADOW_DARK)
    };
    for (x, y) in (-3..=3).flat_map(|x| (-3..=3).map(move |y| (x, y))) {
        canvas.fill(
            Area::around(centre + offset((x, y)), CELL, CELL),
            if (x + y) % 2 == 0 { light } else { dark },
        );
    }
    rule(
        canvas,
        Area::around(centre, 7 * CELL, 7 * CELL),
        at(CELL, CELL),
        2,
        if look.high_contrast { FADED } else { GRASS_LIGHT },
    );
    let leaps: Vec<Leap> = leaps(Side::White, animal).collect();
    let is_blocked = |leap: &Leap| blocker.is_some() && leap.leg == blocker;
    let mut easel = Easel::centred(7 * CELL, 7 * CELL);
    for leap in &leaps {
        let path = [Some((0, 0)), leap.leg, Some(leap.offset)]
            .into_iter()
            .flatten()
            .map(|step| offset(step).exact());
        easel.stroke(
            &Outline::through(path),
            6.0,
            if is_blocked(leap) { PAPER_EDGE } else { INDIGO },
        );
    }
    canvas.stamp(&easel.finish(), centre);

    let species = Game::Leapers.species(animal);
    canvas.disc(centre, 31, RED);
    canvas.disc(centre, 27, PAPER);
    for leap in &leaps {
        let landing = centre + offset(leap.offset);
        canvas.disc(landing, 19, if is_blocked(leap) { FADED } else { WHITE });
        canvas.disc(landing, 16, if is_blocked(leap) { PAPER } else { VIOLET });
        if let Some(leg) = leap.leg.filter(|_| !is_blocked(leap)) {
            canvas.stamp(&signs::cross(54, INK), centre + offset(leg));
        }
    }
    canvas.stamp(&portrait(species, 56), centre);
    if let Some(leg) = blocker {
        let pieces = Pieces::new(Variant::new(Game::Leapers), look);
        pieces.token(
            canvas,
            Piece::Animal(Side::Black, Animal::Rat),
            centre + offset(leg) + at(0, -4),
            48,
        );
        for leap in leaps.iter().filter(|leap| is_blocked(leap)) {
            canvas.stamp(&signs::cross(70, RED), centre + offset(leap.offset));
        }
    }
    let corner = Area::around(centre + offset((-3, 3)), CELL + 4, CELL + 4).moved(-2, -2);
    canvas.rounded(corner, 8, RED);
    Type::new(42, WHITE).draw(canvas, character(species, look.traditional), corner.centre());
    canvas.stamp(&signs::arrow(at(0, -40), (0, 0), 10, RED), centre + offset((3, 3)) + at(0, 21));
}

/// A ring, each taking the next: down from the elephant to the rat, who takes the elephant.
fn ranks(variant: Variant, look: Look) -> Option<Canvas> {
    let ranked: Option<Vec<(u8, Animal)>> =
        Animal::ALL.into_iter().map(|animal| Some((variant.rank(animal)?, animal))).collect();
    let mut ranked = ranked?;
    ranked.sort_by_key(|&(rank, _)| std::cmp::Reverse(rank));
    let centre = |place: i32| {
        if place < 4 { at(118 + place * 256, 142) } else { at(118 + (7 - place) * 256, 462) }
    };
    let mut canvas = Canvas::new(1004, 608, if look.high_contrast { WHITE } else { MEADOW_DARK });
    for (&(rank, animal), place) in ranked.iter().zip(0..) {
        let (here, species) = (centre(place), variant.game().species(animal));
        let area = Area::around(here, 188, 236);
        card(&mut canvas, area);
        canvas.stamp(&portrait(species, 150), here + at(0, -34));
        canvas.rounded(Area { top: area.bottom - 72, ..area }, 14, RED);
        Type::new(54, WHITE).draw(
            &mut canvas,
            &format!("{} {rank}", character(species, look.traditional)),
            here + at(0, 81),
        );
        let reach = centre((place + 1) % 8) - here;
        let spare = if reach.x == 0 { 126 } else { 100 };
        canvas.stamp(
            &signs::arrow(reach, (spare, spare), 18, if place == 7 { VIOLET } else { LEAF_DARK }),
            here,
        );
    }
    Some(canvas)
}
