//! The cross-table of a round robin, and the leaders of an arena.

use super::{HEADER_HEIGHT, Meeting, Standings, notice_board, paper_panel};
use crate::picture::art::signs;
use crate::picture::art::villagers::{Mood, portrait};
use crate::picture::encode;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Align, Canvas, Point, Rect, TextStyle, at};

/// More rows would be unreadable on a phone.
pub const STANDINGS_ROWS: usize = 8;
pub const RECENT_GAMES: usize = 5;
const ROW_HEIGHT: i32 = 80;
const COLUMN_WIDTH: i32 = 66;
/// The width of the place, portrait and name together.
const NAME_WIDTH: i32 = 370;
const POINTS_WIDTH: i32 = 124;

/// What the columns between the names and the points stand for.
#[derive(Clone, Copy, PartialEq)]
enum Columns {
    Opponents,
    RecentGames,
}

pub fn standings(standings: &Standings) -> Vec<u8> {
    draw(standings, Columns::Opponents)
}

/// Draws an arena's standings. Each row's `meetings` are that player's latest games, oldest first.
pub fn arena_standings(standings: &Standings) -> Vec<u8> {
    draw(standings, Columns::RecentGames)
}

fn draw(standings: &Standings, columns: Columns) -> Vec<u8> {
    let rows = &standings.rows[..standings.rows.len().min(STANDINGS_ROWS)];
    let is_cross_table = columns == Columns::Opponents;
    let count = if is_cross_table { rows.len() } else { RECENT_GAMES } as i32;
    let width = (NAME_WIDTH + count * COLUMN_WIDTH + POINTS_WIDTH + 48).max(860);
    let mut canvas = notice_board(
        width,
        HEADER_HEIGHT + (rows.len() as i32 + 1) * ROW_HEIGHT + 14,
        &standings.title,
        &standings.subtitle,
    );
    let first = Rect::new(24, HEADER_HEIGHT + ROW_HEIGHT - 6, width - 48, ROW_HEIGHT - 8);
    let column = |index: usize| {
        first.right - POINTS_WIDTH - (count - index as i32) * COLUMN_WIDTH + COLUMN_WIDTH / 2
    };
    let (points, header_y) = (first.right - POINTS_WIDTH / 2, HEADER_HEIGHT + 34);
    TextStyle::new(32, WOOD).draw_fitted(
        &mut canvas,
        &standings.points_label,
        at(points, header_y),
        POINTS_WIDTH - 8,
    );

    for (index, row) in rows.iter().enumerate() {
        if is_cross_table {
            let heading = Rect::around(at(column(index), header_y), 60, 62);
            portrait(&mut canvas, row.player.face, Mood::Calm, heading);
        }
        let area = first.moved(0, index as i32 * ROW_HEIGHT);
        let y = area.centre().y;
        paper_panel(&mut canvas, area);
        if row.champion {
            canvas.panel(area, 14, YELLOW_PALE, YELLOW_DARK, 3);
            canvas.blit(&signs::crown(90), at(area.left + 34, y + 2));
        } else {
            TextStyle::new(38, FADED).draw_fitted(
                &mut canvas,
                &row.place.to_string(),
                at(area.left + 34, y),
                56,
            );
        }
        let mood = if row.champion { Mood::Delighted } else { Mood::Calm };
        portrait(&mut canvas, row.player.face, mood, Rect::around(at(area.left + 96, y), 60, 62));
        let max_width = column(0) - COLUMN_WIDTH / 2 - area.left - 142;
        let name =
            TextStyle::new(38, INK).aligned(Align::Left).fit_name(&row.player.name, max_width, 1);
        name.draw(&mut canvas, at(area.left + 136, y));
        for other in 0..count as usize {
            let centre = at(column(other), y);
            if is_cross_table && other == index {
                canvas.rounded_rect(Rect::around(centre, 56, 56), 10, PAPER_EDGE);
            } else {
                meeting(
                    &mut canvas,
                    row.meetings.get(other).copied().unwrap_or(Meeting::NotPlayed),
                    centre,
                );
            }
        }
        TextStyle::new(44, RED_DARK).draw_fitted(
            &mut canvas,
            &row.points,
            at(points, y),
            POINTS_WIDTH - 16,
        );
    }
    encode::png(&canvas)
}

fn meeting(canvas: &mut Canvas, meeting: Meeting, centre: Point) {
    let (fill, edge, text_colour, sign) = match meeting {
        Meeting::NotPlayed => return canvas.disc(centre, 5, PAPER_EDGE),
        Meeting::Playing => {
            canvas.panel(Rect::around(centre, 54, 54), 27, BLUE_PALE, BLUE, 3);
            return [-13, 0, 13].into_iter().for_each(|x| canvas.disc(centre + at(x, 0), 4, BLUE));
        }
        Meeting::Won => (GREEN_DARK, GREEN_DARK, WHITE, "1"),
        Meeting::Drawn => (STRAW, YELLOW_DARK, INK, "½"),
        Meeting::Lost => (PAPER, PAPER_EDGE, FADED, "0"),
    };
    canvas.panel(Rect::around(centre, 54, 54), 27, fill, edge, 3);
    TextStyle::new(38, text_colour).draw(canvas, sign, centre);
}
