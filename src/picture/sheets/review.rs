//! A finished game: a graph of the advantage, and its turning points.

use super::graph::Graph;
use super::{HEADER_HEIGHT, Moment, ReviewSheet, notice_board, paper_panel};
use crate::picture::art::signs::badge;
use crate::picture::art::villagers::{Mood, portrait};
use crate::picture::board::{self, layout::BOARD};
use crate::picture::encode;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Align, Canvas, Rect, TextStyle, at};
use crate::picture::{Crowd, Scene};
use crate::rules::Seat;

const WIDTH: i32 = 1060;
const GAP: i32 = 14;
const MOMENT: Rect = Rect::new(24, HEADER_HEIGHT + 4, 499, 580);
const WIDE_GRAPH_HEIGHT: i32 = 340;

pub fn review(sheet: &ReviewSheet) -> Vec<u8> {
    let moments = &sheet.moments[..sheet.moments.len().min(3)];
    let (across, down) = (MOMENT.width() + GAP, MOMENT.height() + GAP);
    // With an odd number of boards the graph makes up the row; otherwise it has a row to itself.
    let (graph, areas) = if moments.len() % 2 == 1 {
        (MOMENT, vec![MOMENT.moved(across, 0), MOMENT.moved(0, down), MOMENT.moved(across, down)])
    } else {
        let graph = Rect::new(MOMENT.left, MOMENT.top, MOMENT.width() + across, WIDE_GRAPH_HEIGHT);
        (
            graph,
            vec![
                MOMENT.moved(0, WIDE_GRAPH_HEIGHT + GAP),
                MOMENT.moved(across, WIDE_GRAPH_HEIGHT + GAP),
            ],
        )
    };
    let bottom = areas[..moments.len()].last().unwrap_or(&graph).bottom;
    let mut canvas = notice_board(WIDTH, bottom + 26, &sheet.title, "");
    advantage_graph(&mut canvas, sheet, moments, graph);
    for ((moment, area), number) in moments.iter().zip(areas).zip(1..) {
        turning_point(&mut canvas, moment, number, area);
    }
    encode::png(&canvas)
}

fn advantage_graph(canvas: &mut Canvas, sheet: &ReviewSheet, moments: &[Moment], area: Rect) {
    paper_panel(canvas, area);
    let plot = Rect { top: area.top + 84, bottom: area.bottom - 84, ..area.grown(-28) };
    for (seat, y, colour) in
        [(Seat::First, area.top + 42, RED), (Seat::Second, area.bottom - 42, INDIGO)]
    {
        portrait(
            canvas,
            sheet.players[seat].face,
            Mood::Calm,
            Rect::around(at(area.left + 48, y), 60, 62),
        );
        let name = TextStyle::new(38, colour).aligned(Align::Left).fit_name(
            &sheet.players[seat].name,
            area.width() - 210,
            1,
        );
        name.draw(canvas, at(area.left + 90, y));
    }
    let middle = plot.centre().y;
    canvas.fill(plot, WHITE);
    let graph = Graph { area: plot, values: &sheet.advantage, range: -1.0..=1.0 };
    canvas.fill(Rect::new(plot.left, middle - 1, plot.width(), 2), FADED);
    graph.draw(canvas, middle, (RED_PALE, BLUE_PALE), INK);
    let moves = sheet.advantage.len().saturating_sub(1).to_string();
    TextStyle::new(32, FADED).aligned(Align::Right).draw(
        canvas,
        &moves,
        at(plot.right, plot.bottom + 24),
    );
    for (moment, number) in moments.iter().zip(1..) {
        // Numbers alternate above and below the line, so that close ones do not overlap.
        let point = graph.point(moment.index);
        let label = at(point.x, if number == 2 { plot.bottom - 24 } else { plot.top + 24 });
        canvas.fill(
            Rect::new(point.x - 1, point.y.min(label.y), 3, (point.y - label.y).abs()),
            VIOLET,
        );
        canvas.disc(point, 9, VIOLET);
        badge(canvas, &number.to_string(), label, 36, VIOLET);
    }
}

fn turning_point(canvas: &mut Canvas, moment: &Moment, number: u8, area: Rect) {
    paper_panel(canvas, area);
    let picture = board::draw(&Scene { crowd: Crowd::default(), ..moment.scene.clone() });
    canvas.copy_scaled(
        &picture,
        BOARD.grown(5),
        Rect::new(area.left + 10, area.top + 10, 479, 482),
    );
    let y = area.bottom - 45;
    badge(canvas, &number.to_string(), at(area.left + 38, y), 36, VIOLET);
    let caption =
        TextStyle::new(34, INK).aligned(Align::Left).fit(&moment.caption, area.width() - 86, 2);
    caption.draw(canvas, at(area.left + 72, y));
}
