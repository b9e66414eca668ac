//! A finished game: who stood better when, and its turning points.

use super::graph::Graph;
use super::{HEADING, Moment, ReviewSheet, card, notice};
use crate::picture::art::signs::badge;
use crate::picture::art::villagers::{Mood, portrait};
use crate::picture::board::{self, layout::BOARD};
use crate::picture::encode;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Align, Area, Canvas, Type, at};
use crate::picture::{Crowd, Scene};
use crate::rules::Seat;

const WIDTH: i32 = 1060;
const GAP: i32 = 14;
const MOMENT: Area = Area::new(24, HEADING + 4, 499, 580);
const LOW_GRAPH: i32 = 340;

pub fn review(sheet: &ReviewSheet) -> Vec<u8> {
    let moments = &sheet.moments[..sheet.moments.len().min(3)];
    let (across, down) = (MOMENT.width() + GAP, MOMENT.height() + GAP);
    // With an odd number of boards the graph makes up the row; otherwise it has a row to itself.
    let (graph, places) = if moments.len() % 2 == 1 {
        (MOMENT, vec![MOMENT.moved(across, 0), MOMENT.moved(0, down), MOMENT.moved(across, down)])
    } else {
        let graph = Area::new(MOMENT.left, MOMENT.top, MOMENT.width() + across, LOW_GRAPH);
        (graph, vec![MOMENT.moved(0, LOW_GRAPH + GAP), MOMENT.moved(across, LOW_GRAPH + GAP)])
    };
    let bottom = places[..moments.len()].last().unwrap_or(&graph).bottom;
    let mut canvas = notice(WIDTH, bottom + 26, &sheet.title, "");
    standing(&mut canvas, sheet, moments, graph);
    for ((moment, area), number) in moments.iter().zip(places).zip(1..) {
        turning_point(&mut canvas, moment, number, area);
    }
    encode::png(&canvas)
}

fn standing(canvas: &mut Canvas, sheet: &ReviewSheet, moments: &[Moment], area: Area) {
    card(canvas, area);
    let plot = Area { top: area.top + 84, bottom: area.bottom - 84, ..area.grown(-28) };
    for (seat, y, colour) in
        [(Seat::First, area.top + 42, RED), (Seat::Second, area.bottom - 42, INDIGO)]
    {
        portrait(
            canvas,
            sheet.players[seat].face,
            Mood::Calm,
            Area::around(at(area.left + 48, y), 60, 62),
        );
        let name = Type::new(38, colour).aligned(Align::Left).fit_name(
            &sheet.players[seat].name,
            area.width() - 210,
            1,
        );
        name.draw(canvas, at(area.left + 90, y));
    }
    let middle = plot.centre().y;
    canvas.fill(plot, WHITE);
    let graph = Graph { area: plot, values: &sheet.standing, range: -1.0..=1.0 };
    canvas.fill(Area::new(plot.left, middle - 1, plot.width(), 2), FADED);
    graph.draw(canvas, middle, (RED_PALE, BLUE_PALE), INK);
    let moves = sheet.standing.len().saturating_sub(1).to_string();
    Type::new(32, FADED).aligned(Align::Right).draw(
        canvas,
        &moves,
        at(plot.right, plot.bottom + 24),
    );
    for (moment, number) in moments.iter().zip(1..) {
        // Numbers go by turns above and below, so that close ones stay apart.
        let point = graph.point(moment.index);
        let label = at(point.x, if number == 2 { plot.bottom - 24 } else { plot.top + 24 });
        canvas.fill(
            Area::new(point.x - 1, point.y.min(label.y), 3, (point.y - label.y).abs()),
            VIOLET,
        );
        canvas.disc(point, 9, VIOLET);
        badge(canvas, &number.to_string(), label, 36, VIOLET);
    }
}

fn turning_point(canvas: &mut Canvas, moment: &Moment, number: u8, area: Area) {
    card(canvas, area);
    let picture = board::draw(&Scene { crowd: Crowd::default(), ..moment.scene.clone() });
    canvas.copy(&picture, BOARD.grown(5), Area::new(area.left + 10, area.top + 10, 479, 482));
    let y = area.bottom - 45;
    badge(canvas, &number.to_string(), at(area.left + 38, y), 36, VIOLET);
    let caption =
        Type::new(34, INK).aligned(Align::Left).fit(&moment.caption, area.width() - 86, 2);
    caption.draw(canvas, at(area.left + 72, y));
}
