//! A watching villager. They sit on a stool that bears their name, dark on pale, where a person
//! stands over a tag that is white on dark.

use super::layout::BOARD;
use crate::figure::Reaction;
use crate::picture::Onlooker;
use crate::picture::art::villagers::{Mood, seated};
use crate::picture::paint::palette::*;
use crate::picture::paint::{
    Canvas, Colour, Outline, Point, Rect, SpriteBuilder, TextBlock, TextStyle, at, cached,
};

const PERCENT: i32 = 90;
const WIDTH: i32 = BOARD.left - 1;
/// From the middle of a standing onlooker's head down to the seat, and to the ground.
const SEAT: i32 = 44;
const FLOOR: i32 = 102;

/// `head` is where a standing onlooker's would be. A reaction takes the place of `mood`.
pub fn sit(canvas: &mut Canvas, villager: &Onlooker, mood: Mood, head: Point, edge: Colour) {
    let mood = match villager.reaction {
        Reaction::Calm => mood,
        Reaction::Gasp => Mood::Gasping,
        Reaction::Cheer => Mood::Jubilant,
        Reaction::CoverEyes => Mood::CoveringEyes,
    };
    let legs = cached((), |()| {
        let outline = Outline::parse("M-32 45 L32 45 32 50 -32 50 Z M26 4 L36 4 43 56 33 56 Z |");
        let mut builder = SpriteBuilder::around(&outline, 4);
        builder.fill_bordered(&outline, WOOD_LIGHT, INK, 1.8);
        builder.build()
    });
    canvas.blit(&legs, head + at(0, FLOOR - 56));
    let seated_head = head + at(0, SEAT - 57 * PERCENT / 100);
    canvas.blit(&seated(villager.face, mood, PERCENT), seated_head);
    name_board(canvas, &villager.name, head, edge);
}

/// The front of the stool.
pub fn name_board(canvas: &mut Canvas, name: &str, head: Point, edge: Colour) {
    let name = fit_name(name);
    let area = Rect::new(head.x - WIDTH / 2, head.y + SEAT, WIDTH, name.height().max(32) + 2);
    canvas.panel(area, 5, PAPER, edge, if edge == INK { 2 } else { 3 });
    name.draw(canvas, area.centre() + at(0, -1));
}

fn fit_name(name: &str) -> TextBlock {
    let room = WIDTH - 7;
    let one_line = TextStyle::fit_in_steps(name, INK, room, [(27, 1), (24, 1)]);
    if one_line.is_cut() { TextStyle::new(22, INK).fit_name(name, room, 2) } else { one_line }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::samples::VILLAGERS;

    #[test]
    fn every_villagers_name_is_uncut() {
        let names = VILLAGERS.iter().flat_map(|(_, names)| *names);
        for name in names.chain(["村口大爷", "The old villager"]) {
            assert!(!fit_name(name).is_cut(), "{name}");
        }
    }
}
