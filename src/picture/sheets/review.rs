//! A finished game: its first turning point on a full-size board, and a graph of the advantage.

use super::advantage::advantage_graph;
use super::{HEADER_HEIGHT, Moment, ReviewSheet, notice_board, paper_panel};
use crate::picture::art::signs::{self, badge};
use crate::picture::art::villagers::{Mood, portrait};
use crate::picture::board::{self, layout::BOARD};
use crate::picture::encode;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Align, Canvas, Rect, TextStyle, at};
use crate::picture::{Crowd, Scene};

/// Discord fits a picture into about 400 by 350 on a phone, so the sheet has that shape.
const SHEET: Rect = Rect::new(0, 0, 1040, 940);
const BOARD_AREA: Rect = Rect::new(16, 16, BOARD.width() + 10, BOARD.height() + 10);
const LEGEND: Rect = Rect::new(728, 16, 296, 700);
const STRIP: Rect = Rect::new(16, 730, 1008, 194);
/// The graph of a game with no turning point.
const LARGE_GRAPH: Rect = Rect::new(24, HEADER_HEIGHT + 4, 992, 380);

pub fn review(sheet: &ReviewSheet) -> Vec<u8> {
    let Some(moment) = &sheet.moment else {
        let mut canvas = notice_board(SHEET.width(), LARGE_GRAPH.bottom + 26, &sheet.title, "");
        advantage_graph(&mut canvas, sheet, LARGE_GRAPH);
        return encode::png(&canvas);
    };
    let mut canvas = Canvas::new(SHEET.width(), SHEET.height(), WOOD);
    canvas.rounded_rect(SHEET.grown(-8), 10, PAPER_SHADE);
    let picture = board::draw(&Scene { crowd: Crowd::default(), ..moment.scene.clone() });
    canvas.copy_scaled(&picture, BOARD.grown(5), BOARD_AREA);
    legend(&mut canvas, moment);
    advantage_graph(&mut canvas, sheet, STRIP);
    encode::png(&canvas)
}

/// Draws who made the move, and what the two marks on the board mean.
fn legend(canvas: &mut Canvas, moment: &Moment) {
    paper_panel(canvas, LEGEND);
    let (left, middle, width) = (LEGEND.left, LEGEND.centre().x, LEGEND.width() - 24);
    let beside_sign = |canvas: &mut Canvas, text: &str, y: i32| {
        let style = TextStyle::new(42, INK).aligned(Align::Left);
        style.draw_fitted(canvas, text, at(left + 82, y), width - 72);
    };
    badge(canvas, "1", at(left + 44, LEGEND.top + 52), 40, INK);
    beside_sign(canvas, &moment.heading, LEGEND.top + 52);
    if let Some(player) = moment.scene.to_move.map(|seat| &moment.scene.players[seat]) {
        let frame = Rect::around(at(middle, LEGEND.top + 160), 116, 120);
        portrait(canvas, player.face, Mood::Calm, frame);
        let name = TextStyle::new(40, INK).fit_name(&player.name, width, 1);
        name.draw(canvas, at(middle, LEGEND.top + 254));
    }
    let (played_y, better_y) = (LEGEND.top + 366, LEGEND.top + 562);
    canvas.blit(&signs::thumbs_down(), at(left + 44, played_y));
    canvas.disc(at(left + 44, better_y), 24, VIOLET);
    for ((label, mv), y, colour) in
        [(&moment.played, played_y, INK), (&moment.better, better_y, VIOLET)]
    {
        canvas.fill(Rect::new(left + 16, y - 58, width - 8, 3), PAPER_EDGE);
        beside_sign(canvas, label, y);
        TextStyle::new(56, colour).draw_fitted(canvas, mv, at(middle, y + 76), width);
    }
}
