//! A review's graph of who stood better, with the players' accuracies and the moves' numbers.

use std::ops::Range;

use super::graph::Graph;
use super::{ReviewSheet, paper_panel};
use crate::picture::art::signs::badge;
use crate::picture::art::villagers::{Mood, portrait};
use crate::picture::paint::palette::*;
use crate::picture::paint::{Align, Canvas, Rect, TextStyle, at};
use crate::rules::Seat;

const NAMES_WIDTH: i32 = 300;
/// The height of the row of move numbers.
const AXIS_HEIGHT: i32 = 42;
const MOST_NUMBERS: usize = 8;
const HATCH_PITCH: i32 = 16;

pub fn advantage_graph(canvas: &mut Canvas, sheet: &ReviewSheet, area: Rect) {
    paper_panel(canvas, area);
    let (left, right) = (area.left + NAMES_WIDTH, area.right - 32);
    let plot = Rect { left, right, top: area.top + 10, bottom: area.bottom - AXIS_HEIGHT };
    for (seat, y) in [(Seat::First, plot.top + 34), (Seat::Second, plot.bottom - 34)] {
        player(canvas, sheet, seat, area.left, y);
    }
    let middle = plot.centre().y;
    canvas.fill(plot, WHITE);
    let graph = Graph { area: plot, values: &sheet.advantage, range: -1.0..=1.0 };
    canvas.fill(Rect::new(plot.left, middle - 1, plot.width(), 2), FADED);
    graph.draw(canvas, middle, (RED_PALE, BLUE_PALE), INK);
    let label = sheet.slide.as_ref().map(|slide| shade(canvas, &graph, slide));
    move_numbers(canvas, &graph, label);
    let style = TextStyle::new(28, FADED).aligned(Align::Right);
    style.draw_fitted(canvas, &sheet.moves_label, at(left - 56, axis_y(&graph)), NAMES_WIDTH / 2);

    // Each number has its own height, so that close ones do not overlap.
    let heights = [plot.top + 20, plot.bottom - 22, middle];
    let marks = sheet.turning_points.iter().zip(heights).map(|(&it, y)| at(graph.point(it).x, y));
    for mark in marks.clone() {
        canvas.fill(Rect::new(mark.x - 1, plot.top, 3, plot.height()), FADED);
    }
    for (mark, number) in marks.zip(1..) {
        badge(canvas, &format!("{number}"), mark, 34, INK);
    }
}

fn player(canvas: &mut Canvas, sheet: &ReviewSheet, seat: Seat, left: i32, y: i32) {
    let (player, width) = (&sheet.players[seat], NAMES_WIDTH - 98);
    portrait(canvas, player.face, Mood::Calm, Rect::around(at(left + 42, y), 60, 62));
    let colour = if seat == Seat::First { RED } else { INDIGO };
    let name = TextStyle::new(32, colour).aligned(Align::Left).fit_name(&player.name, width, 1);
    let Some(accuracy) = sheet.accuracy[seat] else { return name.draw(canvas, at(left + 80, y)) };
    name.draw(canvas, at(left + 80, y - 18));
    let text = format!("{} {accuracy}%", sheet.accuracy_label);
    let style = TextStyle::new(30, INK).aligned(Align::Left);
    style.draw_fitted(canvas, &text, at(left + 80, y + 17), width);
}

fn axis_y(graph: &Graph) -> i32 {
    graph.area.bottom + AXIS_HEIGHT / 2
}

/// Hatches a slide, which shows in grey too, and writes its moves below. Returns that label's area.
fn shade(canvas: &mut Canvas, graph: &Graph, slide: &Range<usize>) -> Rect {
    let (left, right) = (graph.point(slide.start).x, graph.point(slide.end).x);
    let band = Rect { left, right, ..graph.area };
    canvas.clipped(band, |canvas| {
        for y in band.top..band.bottom {
            for x in (left - y % HATCH_PITCH..right).step_by(HATCH_PITCH as usize) {
                canvas.fill(Rect::new(x, y, 3, 1), INK);
            }
        }
    });
    let (text, style) = (format!("{}–{}", slide.start + 1, slide.end), TextStyle::new(30, WHITE));
    let width = band.width().max(style.width(&text) + 16);
    let x = band.centre().x.min(graph.area.right + 28 - width / 2);
    let label = Rect::around(at(x, axis_y(graph) - 2), width, AXIS_HEIGHT - 6);
    canvas.rounded_rect(label, 6, INK);
    style.draw(canvas, &text, label.centre());
    label
}

/// Numbers the moves at round intervals, except where the slide's label is.
fn move_numbers(canvas: &mut Canvas, graph: &Graph, label: Option<Rect>) {
    let last = graph.values.len().saturating_sub(1);
    let mut intervals = [1, 2, 5, 10, 20, 50, 100].into_iter();
    let interval = intervals.find(|it| last / it <= MOST_NUMBERS).unwrap_or(200);
    let style = TextStyle::new(30, INK);
    for number in (0..=last).step_by(interval) {
        let (x, text) = (graph.point(number).x, number.to_string());
        let reach = style.width(&text) / 2 + 4;
        if label.is_none_or(|label| x + reach < label.left || label.right < x - reach) {
            canvas.fill(Rect::new(x - 1, graph.area.bottom, 3, 7), INK);
            style.draw(canvas, &text, at(x, axis_y(graph) + 2));
        }
    }
}
