//! The pieces of one game: stones, tiles or cards. White's are round and Black's have corners.

use std::sync::Arc;

use super::Theme;
use super::animals::{animal_sprite, character};
use super::stones::stone;
use crate::picture::DisplayOptions;
use crate::picture::paint::palette::*;
use crate::picture::paint::{
    Canvas, Colour, Outline, Point, Sprite, SpriteBuilder, TextStyle, at, cached,
};
use crate::rules::{Animal, Game, Piece, Side, Variant};

const TILE: (f32, f32) = (83.0, 59.0);
const CARD: (f32, f32) = (130.0, 100.0);
const STONE: i32 = 94;

#[derive(Clone, Copy)]
pub struct Pieces {
    variant: Variant,
    theme: Theme,
    display: DisplayOptions,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PieceColours {
    body: Colour,
    edge: Colour,
    text: Colour,
}

impl Pieces {
    pub fn new(variant: Variant, display: DisplayOptions) -> Self {
        Self { variant, theme: Theme::of(variant.game()), display }
    }

    /// A piece on the board. `variation` chooses a stone's shape or a card's offset.
    pub fn draw(self, canvas: &mut Canvas, piece: Piece, centre: Point, variation: u8) {
        // Offset each card slightly, so that it looks dealt by hand.
        let dealt = centre
            + [at(-4, 1), at(3, -2), at(0, 2), at(4, 1), at(-2, -2)][usize::from(variation) % 5];
        match piece {
            Piece::Stone(side) => {
                canvas.blit(&stone(side, variation, STONE, self.display.high_contrast), centre)
            }
            Piece::FaceDown => canvas.blit(&card_back(self.display.high_contrast), dealt),
            Piece::Animal(side, animal) => match self.theme {
                Theme::Concrete => {
                    canvas.blit(&card(side, self.colours(side)), dealt);
                    self.draw_label(canvas, side, animal, dealt + at(39, 0), 40);
                    canvas.blit(&self.animal_sprite(animal, 72), dealt + at(-20, 0));
                }
                Theme::Earth | Theme::Print => {
                    canvas.blit(&tile(side, self.colours(side)), centre);
                    canvas.blit(&self.animal_sprite(animal, 52), centre + at(-15, -2));
                    self.draw_label(canvas, side, animal, centre + at(23, -1), 27);
                }
            },
        }
    }

    /// A translucent stone, for one that is suggested or was just taken.
    pub fn draw_ghost(self, canvas: &mut Canvas, side: Side, centre: Point, variation: u8) {
        canvas.blit_translucent(&stone(side, variation, STONE, self.display.high_contrast), centre);
    }

    /// A small version of a piece, `size` pixels square.
    pub fn draw_small(self, canvas: &mut Canvas, piece: Piece, centre: Point, size: i32) {
        match piece {
            Piece::Stone(side) => self.draw_side_icon(canvas, side, centre, size),
            Piece::Animal(side, animal) => {
                canvas.blit(&small_tile(side, self.colours(side), size, true), centre);
                canvas.blit(&self.animal_sprite(animal, size * 4 / 5), centre);
            }
            Piece::FaceDown => {}
        }
    }

    /// Draws an icon in the side's shape and colour.
    pub fn draw_side_icon(self, canvas: &mut Canvas, side: Side, centre: Point, size: i32) {
        match self.theme {
            Theme::Earth => canvas.blit(&stone(side, 1, size, self.display.high_contrast), centre),
            Theme::Print | Theme::Concrete => {
                canvas.blit(&small_tile(side, self.colours(side), size - 4, false), centre)
            }
        }
    }

    /// A card in a hand: its picture and rank, 74 pixels wide.
    pub fn draw_in_hand(self, canvas: &mut Canvas, side: Side, animal: Animal, centre: Point) {
        let colours = self.colours(side);
        let blank = cached((side, colours), |(side, colours)| {
            let mut builder = SpriteBuilder::centred(80, 64);
            builder.fill_bordered(&side_outline(side, 70.0, 52.0, 16.0), colours.body, INK, 2.0);
            builder.fill(&side_outline(side, 44.0, 46.0, 13.0).moved(-10.0, 0.0), PAPER);
            builder.build()
        });
        canvas.blit(&blank, centre);
        canvas.blit(&self.animal_sprite(animal, 44), centre + at(-10, 0));
        if let Some(rank) = self.variant.rank(animal) {
            TextStyle::new(28, colours.text).draw(canvas, &rank.to_string(), centre + at(22, 0));
        }
    }

    fn animal_sprite(self, animal: Animal, size: i32) -> Arc<Sprite> {
        animal_sprite(self.variant.game().species(animal), size)
    }

    fn draw_label(self, canvas: &mut Canvas, side: Side, animal: Animal, centre: Point, size: i32) {
        let name = character(self.variant.game().species(animal), self.display.traditional);
        let style = TextStyle::new(size, self.colours(side).text);
        match self.variant.rank(animal) {
            Some(rank) => {
                style.draw(canvas, name, centre + at(-1, -size * 9 / 20));
                style.draw(canvas, &rank.to_string(), centre + at(-2, size * 11 / 20));
            }
            None => style.draw(canvas, name, centre + at(1, 0)),
        }
    }

    /// White's pieces are dark with light text and Black's the reverse, to differ in greyscale too.
    fn colours(self, side: Side) -> PieceColours {
        let (body, edge, text) = match (side, self.theme, self.display.high_contrast) {
            (Side::White, _, false) => (RED, RED_DARK, WHITE),
            (Side::White, _, true) => (RED_DARK, BLACK, WHITE),
            (Side::Black, Theme::Concrete, false) => (GREEN, GREEN_DARK, INK),
            (Side::Black, Theme::Concrete, true) => (LEAF_PALE, BLACK, BLACK),
            (Side::Black, Theme::Earth | Theme::Print, false) => (YELLOW, YELLOW_DARK, INK),
            (Side::Black, Theme::Earth | Theme::Print, true) => (YELLOW, BLACK, BLACK),
        };
        PieceColours { body, edge, text }
    }
}

/// The outline of a piece on the board, grown by `margin`.
pub fn rim(theme: Theme, side: Side, margin: f32) -> Outline {
    let grown = |(width, height): (f32, f32), corner| {
        side_outline(side, width + 2.0 * margin, height + 2.0 * margin, corner + margin)
    };
    match theme {
        Theme::Earth => Outline::circle((0.0, 0.0), 49.0 + margin),
        Theme::Print => grown((TILE.0, TILE.1 + 4.0), 22.0),
        Theme::Concrete => grown((CARD.0 + 6.0, CARD.1 + 4.0), 24.0),
    }
}

fn side_outline(side: Side, width: f32, height: f32, corner: f32) -> Outline {
    match side {
        Side::White => Outline::rounded_rect(width, height, corner),
        Side::Black => Outline::chamfered_rect(width, height, corner / 5.0),
    }
}

fn tile(side: Side, colours: PieceColours) -> Arc<Sprite> {
    cached((side, colours), |(side, colours)| {
        let top = side_outline(side, TILE.0, TILE.1, 22.0).moved(0.0, -2.0);
        let mut builder = SpriteBuilder::centred(96, 80);
        builder.shadow(&top.moved(3.0, 8.0));
        builder.fill_bordered(&top.moved(0.0, 4.0).with(top.clone()), colours.edge, INK, 1.6);
        builder.fill(&top, colours.body);
        builder.fill(&side_outline(side, 48.0, 51.0, 19.0).moved(-14.0, -2.0), PAPER);
        builder.build()
    })
}

fn small_tile(side: Side, colours: PieceColours, size: i32, has_window: bool) -> Arc<Sprite> {
    cached((side, colours, size, has_window), |(side, colours, size, has_window)| {
        let mut builder = SpriteBuilder::centred(size + 4, size + 4);
        let inset = |by: f32| {
            side_outline(side, size as f32 - by, size as f32 - by, (size as f32 - by) / 2.0)
        };
        builder.fill_bordered(&inset(3.0), colours.body, INK, 1.6);
        if has_window {
            builder.fill(&inset(size as f32 / 4.0 + 1.0), PAPER);
        } else {
            builder.stroke(&inset(size as f32 * 0.42), 2.0, PAPER);
        }
        builder.build()
    })
}

fn card(side: Side, colours: PieceColours) -> Arc<Sprite> {
    cached((side, colours), |(side, colours)| {
        let inset = |by: f32| side_outline(side, CARD.0 - 2.0 * by, CARD.1 - 2.0 * by, 24.0 - by);
        let mut builder = SpriteBuilder::centred(150, 124);
        builder.shadow(&inset(-1.0).moved(4.0, 6.0));
        builder.fill_bordered(&inset(0.0), PAPER, INK, 1.6);
        builder.fill(&inset(4.0), colours.body);
        builder.fill(&side_outline(side, 72.0, 80.0, 30.0).moved(-20.0, 0.0), PAPER);
        builder.build()
    })
}

/// Indigo cloth print: a coin pattern round a flower.
fn card_back(high_contrast: bool) -> Arc<Sprite> {
    cached(high_contrast, |high_contrast| {
        let inset =
            |by: f32| Outline::rounded_rect(CARD.0 - 2.0 * by, CARD.1 - 2.0 * by, 11.0 - by);
        let mut builder = SpriteBuilder::centred(150, 124);
        builder.shadow(&inset(-1.0).moved(4.0, 6.0));
        builder.fill_bordered(&inset(0.0), PAPER, INK, 1.6);
        builder.fill(&inset(5.0), INDIGO);
        let coins =
            (-2..=2).flat_map(|x| (-2..=2).map(move |y| (x as f32 * 30.0, y as f32 * 30.0)));
        for centre in coins.filter(|_| !high_contrast) {
            builder.masked_to(INDIGO, |builder| {
                builder.stroke(&Outline::circle(centre, 21.2), 2.0, DENIM)
            });
        }
        builder.fill_bordered(&Outline::circle((0.0, 0.0), 25.0), INDIGO, PAPER, 2.5);
        for petal in 0..5u8 {
            let angle = f32::from(petal) * std::f32::consts::TAU / 5.0;
            builder.fill(&Outline::ellipse((0.0, -12.0), 6.0, 8.0).rotated(angle), PAPER);
        }
        builder.build()
    })
}

/// The piece that stands for a game.
pub fn mascot(game: Game) -> Piece {
    match game {
        Game::BaiFang => Piece::Stone(Side::Black),
        Game::Jungle => Piece::Animal(Side::White, Animal::Elephant),
        Game::Xiangning => Piece::Animal(Side::Black, Animal::Wolf),
        Game::Beasts => Piece::Animal(Side::White, Animal::Lion),
        Game::Leapers => Piece::Animal(Side::Black, Animal::Cat),
        Game::Dalian => Piece::Animal(Side::Black, Animal::Rat),
    }
}
