//! The pieces of one game: stones, printed tiles or cards. The first side's are round, the other's have corners.

use std::sync::Arc;

use super::Setting;
use super::animals::{character, portrait};
use super::stones::stone;
use crate::picture::Look;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Canvas, Colour, Easel, Outline, Point, Sprite, Type, at, cached};
use crate::rules::{Animal, Piece, Side, Variant};

const TILE: (f32, f32) = (83.0, 59.0);
const CARD: (f32, f32) = (130.0, 100.0);
const STONE: i32 = 94;

#[derive(Clone, Copy)]
pub struct Pieces {
    variant: Variant,
    setting: Setting,
    look: Look,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Livery {
    body: Colour,
    edge: Colour,
    letters: Colour,
}

impl Pieces {
    pub fn new(variant: Variant, look: Look) -> Self {
        Self { variant, setting: Setting::of(variant.game()), look }
    }

    /// A piece as it lies on the board. Each `number` lies a little differently.
    pub fn draw(self, canvas: &mut Canvas, piece: Piece, centre: Point, number: u8) {
        // Cards are dealt by hand, so they lie a little out of line.
        let dealt = centre
            + [at(-4, 1), at(3, -2), at(0, 2), at(4, 1), at(-2, -2)][usize::from(number) % 5];
        match piece {
            Piece::Stone(side) => {
                canvas.stamp(&stone(side, number, STONE, self.look.high_contrast), centre)
            }
            Piece::FaceDown => canvas.stamp(&card_back(self.look.high_contrast), dealt),
            Piece::Animal(side, animal) => match self.setting {
                Setting::Concrete => {
                    canvas.stamp(&card(side, self.livery(side)), dealt);
                    self.label(canvas, side, animal, dealt + at(39, 0), 40);
                    canvas.stamp(&self.portrait(animal, 72), dealt + at(-20, 0));
                }
                Setting::Earth | Setting::Print => {
                    canvas.stamp(&tile(side, self.livery(side)), centre);
                    canvas.stamp(&self.portrait(animal, 52), centre + at(-15, -2));
                    self.label(canvas, side, animal, centre + at(23, -1), 27);
                }
            },
        }
    }

    /// A stone that is not there: wished for, or just taken.
    pub fn ghost(self, canvas: &mut Canvas, side: Side, centre: Point, number: u8) {
        canvas.stamp_faint(&stone(side, number, STONE, self.look.high_contrast), centre);
    }

    /// A small square likeness of a piece.
    pub fn token(self, canvas: &mut Canvas, piece: Piece, centre: Point, size: i32) {
        match piece {
            Piece::Stone(side) => self.emblem(canvas, side, centre, size),
            Piece::Animal(side, animal) => {
                canvas.stamp(&counter(side, self.livery(side), size, true), centre);
                canvas.stamp(&self.portrait(animal, size * 4 / 5), centre);
            }
            Piece::FaceDown => {}
        }
    }

    /// A side's shape and colour.
    pub fn emblem(self, canvas: &mut Canvas, side: Side, centre: Point, size: i32) {
        match self.setting {
            Setting::Earth => canvas.stamp(&stone(side, 1, size, self.look.high_contrast), centre),
            Setting::Print | Setting::Concrete => {
                canvas.stamp(&counter(side, self.livery(side), size - 4, false), centre)
            }
        }
    }

    /// A card in a hand: its picture and rank, 74 pixels wide.
    pub fn held(self, canvas: &mut Canvas, side: Side, animal: Animal, centre: Point) {
        let livery = self.livery(side);
        let blank = cached((side, livery), |(side, livery)| {
            let mut easel = Easel::centred(80, 64);
            easel.edged(&shape(side, 70.0, 52.0, 16.0), livery.body, INK, 2.0);
            easel.fill(&shape(side, 44.0, 46.0, 13.0).moved(-10.0, 0.0), PAPER);
            easel.finish()
        });
        canvas.stamp(&blank, centre);
        canvas.stamp(&self.portrait(animal, 44), centre + at(-10, 0));
        if let Some(rank) = self.variant.rank(animal) {
            Type::new(28, livery.letters).draw(canvas, &rank.to_string(), centre + at(22, 0));
        }
    }

    fn portrait(self, animal: Animal, size: i32) -> Arc<Sprite> {
        portrait(self.variant.game().species(animal), size)
    }

    fn label(self, canvas: &mut Canvas, side: Side, animal: Animal, centre: Point, size: i32) {
        let name = character(self.variant.game().species(animal), self.look.traditional);
        let letters = Type::new(size, self.livery(side).letters);
        match self.variant.rank(animal) {
            Some(rank) => {
                letters.draw(canvas, name, centre + at(-1, -size * 9 / 20));
                letters.draw(canvas, &rank.to_string(), centre + at(-2, size * 11 / 20));
            }
            None => letters.draw(canvas, name, centre + at(1, 0)),
        }
    }

    /// The first side is dark with light letters and the other the reverse, so that they differ in grey too.
    fn livery(self, side: Side) -> Livery {
        let (body, edge, letters) = match (side, self.setting, self.look.high_contrast) {
            (Side::White, _, false) => (RED, RED_DARK, WHITE),
            (Side::White, _, true) => (RED_DARK, BLACK, WHITE),
            (Side::Black, Setting::Concrete, false) => (GREEN, GREEN_DARK, INK),
            (Side::Black, Setting::Concrete, true) => (LEAF_PALE, BLACK, BLACK),
            (Side::Black, Setting::Earth | Setting::Print, false) => (YELLOW, YELLOW_DARK, INK),
            (Side::Black, Setting::Earth | Setting::Print, true) => (YELLOW, BLACK, BLACK),
        };
        Livery { body, edge, letters }
    }
}

/// The rim of a piece on the board, `margin` outside it.
pub fn rim(setting: Setting, side: Side, margin: f32) -> Outline {
    let grown = |(width, height): (f32, f32), corner| {
        shape(side, width + 2.0 * margin, height + 2.0 * margin, corner + margin)
    };
    match setting {
        Setting::Earth => Outline::circle((0.0, 0.0), 49.0 + margin),
        Setting::Print => grown((TILE.0, TILE.1 + 4.0), 22.0),
        Setting::Concrete => grown((CARD.0 + 6.0, CARD.1 + 4.0), 24.0),
    }
}

fn shape(side: Side, width: f32, height: f32, corner: f32) -> Outline {
    match side {
        Side::White => Outline::rounded(width, height, corner),
        Side::Black => Outline::chamfered(width, height, corner / 5.0),
    }
}

fn tile(side: Side, livery: Livery) -> Arc<Sprite> {
    cached((side, livery), |(side, livery)| {
        let top = shape(side, TILE.0, TILE.1, 22.0).moved(0.0, -2.0);
        let mut easel = Easel::centred(96, 80);
        easel.shadow(&top.moved(3.0, 8.0));
        easel.edged(&top.moved(0.0, 4.0).and(top.clone()), livery.edge, INK, 1.6);
        easel.fill(&top, livery.body);
        easel.fill(&shape(side, 48.0, 51.0, 19.0).moved(-14.0, -2.0), PAPER);
        easel.finish()
    })
}

fn counter(side: Side, livery: Livery, size: i32, window: bool) -> Arc<Sprite> {
    cached((side, livery, size, window), |(side, livery, size, window)| {
        let mut easel = Easel::centred(size + 4, size + 4);
        let inset =
            |by: f32| shape(side, size as f32 - by, size as f32 - by, (size as f32 - by) / 2.0);
        easel.edged(&inset(3.0), livery.body, INK, 1.6);
        if window {
            easel.fill(&inset(size as f32 / 4.0 + 1.0), PAPER);
        } else {
            easel.stroke(&inset(size as f32 * 0.42), 2.0, PAPER);
        }
        easel.finish()
    })
}

fn card(side: Side, livery: Livery) -> Arc<Sprite> {
    cached((side, livery), |(side, livery)| {
        let inset = |by: f32| shape(side, CARD.0 - 2.0 * by, CARD.1 - 2.0 * by, 24.0 - by);
        let mut easel = Easel::centred(150, 124);
        easel.shadow(&inset(-1.0).moved(4.0, 6.0));
        easel.edged(&inset(0.0), PAPER, INK, 1.6);
        easel.fill(&inset(4.0), livery.body);
        easel.fill(&shape(side, 72.0, 80.0, 30.0).moved(-20.0, 0.0), PAPER);
        easel.finish()
    })
}

/// Indigo cloth print: a coin pattern round a flower.
fn card_back(high_contrast: bool) -> Arc<Sprite> {
    cached(high_contrast, |high_contrast| {
        let inset = |by: f32| Outline::rounded(CARD.0 - 2.0 * by, CARD.1 - 2.0 * by, 11.0 - by);
        let mut easel = Easel::centred(150, 124);
        easel.shadow(&inset(-1.0).moved(4.0, 6.0));
        easel.edged(&inset(0.0), PAPER, INK, 1.6);
        easel.fill(&inset(5.0), INDIGO);
        let coins =
            (-2..=2).flat_map(|x| (-2..=2).map(move |y| (x as f32 * 30.0, y as f32 * 30.0)));
        for centre in coins.filter(|_| !high_contrast) {
            easel.on(INDIGO, |easel| easel.stroke(&Outline::circle(centre, 21.2), 2.0, DENIM));
        }
        easel.edged(&Outline::circle((0.0, 0.0), 25.0), INDIGO, PAPER, 2.5);
        for petal in 0..5u8 {
            let angle = f32::from(petal) * std::f32::consts::TAU / 5.0;
            easel.fill(&Outline::ellipse((0.0, -12.0), 6.0, 8.0).turned(angle), PAPER);
        }
        easel.finish()
    })
}
