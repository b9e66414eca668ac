//! The tug of war under the name plates: the leader pulls the cup towards their own end.
//!
//! The rope is not coloured by side. The leader's part is the shorter, so it would read backwards.

use std::sync::Arc;

use super::Painter;
use super::layout::PICTURE;
use crate::picture::art::signs;
use crate::picture::paint::palette::*;
use crate::picture::paint::{
    Canvas, Colour, Outline, Point, Rect, Sprite, SpriteBuilder, at, cached,
};

pub const ROPE_CENTRE: Point = at(PICTURE.right / 2, PICTURE.bottom - 33);
/// Each end is hidden behind a player.
const HALF_LENGTH: i32 = 372;
/// How far the cup can be pulled from the centre.
const REACH: i32 = 268;
const KNOT_RADIUS: i32 = 31;
const TWIST: i32 = 12;
const CHEVRON_PITCH: i32 = 30;

impl Painter<'_> {
    pub(super) fn rope(&self, canvas: &mut Canvas) {
        if self.scene.advantage.is_none() {
            return;
        }
        let high_contrast = self.scene.display.high_contrast;
        let (strand, edge) = if high_contrast { (WHITE, BLACK) } else { (STRAW, WOOD_DARK) };
        canvas.panel(Rect::around(ROPE_CENTRE + at(0, 2), 16, 54), 6, WHITE, INK, 3);
        canvas.blit(&rope(strand, edge), ROPE_CENTRE);

        let pull = self.lead.pull(REACH);
        let (chevron, knot) = (chevron(pull.signum()), ROPE_CENTRE + at(pull, 0));
        for distance in (CHEVRON_PITCH..pull.abs() - 14).step_by(CHEVRON_PITCH as usize) {
            canvas.blit(&chevron, ROPE_CENTRE + at(distance * pull.signum(), 0));
        }
        canvas.blit(&rosette(if high_contrast { BLACK } else { RED_DARK }), knot);
        canvas.blit(&signs::cup(), knot + at(0, 1));
    }
}

fn rope(strand: Colour, edge: Colour) -> Arc<Sprite> {
    cached((strand, edge), |(strand, edge)| {
        let mut builder = SpriteBuilder::centred(HALF_LENGTH * 2, 24);
        let twist = Outline::parse("M-10 6 C-2 6 -6 -6 2 -6 L11 -6 C3 -6 7 6 -1 6 Z");
        for x in (-HALF_LENGTH..=HALF_LENGTH).step_by(TWIST as usize) {
            builder.fill_bordered(&twist.moved(x as f32, 0.0), strand, edge, 2.5);
        }
        builder.build()
    })
}

/// Points left for -1, and right for 1.
fn chevron(direction: i32) -> Arc<Sprite> {
    cached(direction, |direction| {
        let outline = Outline::parse("M-16 -20 L0 -20 16 0 0 20 -16 20 0 0 Z");
        let outline = outline.stretched(direction as f32, 1.0);
        let mut builder = SpriteBuilder::around(&outline, 4);
        builder.fill_bordered(&outline, YELLOW, INK, 3.0);
        builder.build()
    })
}

/// The ribbon's knot, which the cup is drawn on.
fn rosette(colour: Colour) -> Arc<Sprite> {
    cached(colour, |colour| {
        let outline = Outline::polar(|angle| KNOT_RADIUS as f32 - 1.5 + 1.5 * (angle * 16.0).cos());
        let outline = outline.stretched(1.2, 0.97);
        let mut builder = SpriteBuilder::around(&outline, 4);
        builder.fill_bordered(&outline, colour, WHITE, 3.0);
        builder.build()
    })
}
