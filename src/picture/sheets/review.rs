//! A finished game: its first turning point on a full-size board, and a graph of the advantage.

use super::graph::Graph;
use super::{HEADER_HEIGHT, Moment, ReviewSheet, notice_board, paper_panel};
use crate::picture::art::signs::{self, badge};
use crate::picture::art::villagers::{Mood, portrait};
use crate::picture::board::{self, layout::BOARD};
use crate::picture::encode;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Align, Canvas, Rect, TextStyle, at};
use crate::picture::{Crowd, Scene};
use crate::rules::Seat;

/// Discord fits a picture into about 400 by 350 on a phone, so the sheet has that shape.
const SHEET: Rect = Rect::new(0, 0, 1040, 910);
const BOARD_AREA: Rect = Rect::new(16, 16, BOARD.width() + 10, BOARD.height() + 10);
const LEGEND: Rect = Rect::new(728, 16, 296, 700);
const STRIP: Rect = Rect::new(16, 730, 1008, 162);
/// The graph of a game with no turning point.
const LARGE_GRAPH: Rect = Rect::new(24, HEADER_HEIGHT + 4, 992, 340);
const NAMES_WIDTH: i32 = 250;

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
    canvas.blit(&signs::query(), at(left + 44, played_y));
    canvas.disc(at(left + 44, better_y), 24, VIOLET);
    for ((label, mv), y, colour) in
        [(&moment.played, played_y, INK), (&moment.better, better_y, VIOLET)]
    {
        canvas.fill(Rect::new(left + 16, y - 58, width - 8, 3), PAPER_EDGE);
        beside_sign(canvas, label, y);
        TextStyle::new(56, colour).draw_fitted(canvas, mv, at(middle, y + 76), width);
    }
}

fn advantage_graph(canvas: &mut Canvas, sheet: &ReviewSheet, area: Rect) {
    paper_panel(canvas, area);
    let inner = area.grown(-14);
    let plot = Rect { left: area.left + NAMES_WIDTH, right: inner.right - 12, ..inner };
    for (seat, y, colour) in
        [(Seat::First, area.top + 44, RED), (Seat::Second, area.bottom - 44, INDIGO)]
    {
        let player = &sheet.players[seat];
        portrait(canvas, player.face, Mood::Calm, Rect::around(at(area.left + 42, y), 60, 62));
        let style = TextStyle::new(34, colour).aligned(Align::Left);
        style.fit_name(&player.name, NAMES_WIDTH - 104, 1).draw(canvas, at(area.left + 80, y));
    }
    let middle = plot.centre().y;
    canvas.fill(plot, WHITE);
    let graph = Graph { area: plot, values: &sheet.advantage, range: -1.0..=1.0 };
    canvas.fill(Rect::new(plot.left, middle - 1, plot.width(), 2), FADED);
    graph.draw(canvas, middle, (RED_PALE, BLUE_PALE), INK);
    // Each number has its own height, so that close ones do not overlap.
    let heights = [plot.top + 20, plot.bottom - 20, middle];
    let marks = sheet.turning_points.iter().zip(heights).map(|(&it, y)| at(graph.point(it).x, y));
    for mark in marks.clone() {
        canvas.fill(Rect::new(mark.x - 1, plot.top, 3, plot.height()), FADED);
    }
    for (mark, number) in marks.zip(1..) {
        badge(canvas, &format!("{number}"), mark, 34, INK);
    }
}
