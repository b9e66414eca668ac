//! The cross-table of a round robin.

use super::{HEADING, Meeting, Standings, card, notice};
use crate::picture::art::signs;
use crate::picture::art::villagers::{Mood, portrait};
use crate::picture::encode;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Align, Area, Canvas, Point, Type, at};

const ROW: i32 = 80;
const COLUMN: i32 = 66;
/// The place, the face and the name.
const NAMES: i32 = 370;
const POINTS: i32 = 124;

pub fn standings(standings: &Standings) -> Vec<u8> {
    let rows = &standings.rows[..standings.rows.len().min(8)];
    let count = rows.len() as i32;
    let width = (NAMES + count * COLUMN + POINTS + 48).max(860);
    let mut canvas =
        notice(width, HEADING + (count + 1) * ROW + 14, &standings.title, &standings.subtitle);
    let first = Area::new(24, HEADING + ROW - 6, width - 48, ROW - 8);
    let column = |place: usize| first.right - POINTS - (count - place as i32) * COLUMN + COLUMN / 2;
    let (points, heads) = (first.right - POINTS / 2, HEADING + 34);
    Type::new(32, WOOD).draw_within(
        &mut canvas,
        &standings.points_label,
        at(points, heads),
        POINTS - 8,
    );

    for (place, row) in rows.iter().enumerate() {
        portrait(
            &mut canvas,
            row.player.face,
            Mood::Calm,
            Area::around(at(column(place), heads), 60, 62),
        );
        let area = first.moved(0, place as i32 * ROW);
        let y = area.centre().y;
        card(&mut canvas, area);
        if row.champion {
            canvas.panel(area, 14, YELLOW_PALE, YELLOW_DARK, 3);
            canvas.stamp(&signs::crown(90), at(area.left + 34, y + 2));
        } else {
            Type::new(38, FADED).draw_within(
                &mut canvas,
                &row.place.to_string(),
                at(area.left + 34, y),
                56,
            );
        }
        let mood = if row.champion { Mood::Delighted } else { Mood::Calm };
        portrait(&mut canvas, row.player.face, mood, Area::around(at(area.left + 96, y), 60, 62));
        let room = column(0) - COLUMN / 2 - area.left - 142;
        let name = Type::new(38, INK).aligned(Align::Left).fit_name(&row.player.name, room, 1);
        name.draw(&mut canvas, at(area.left + 136, y));
        for other in 0..rows.len() {
            let centre = at(column(other), y);
            if other == place {
                canvas.rounded(Area::around(centre, 56, 56), 10, PAPER_EDGE);
            } else {
                meeting(
                    &mut canvas,
                    row.meetings.get(other).copied().unwrap_or(Meeting::NotPlayed),
                    centre,
                );
            }
        }
        Type::new(44, RED_DARK).draw_within(&mut canvas, &row.points, at(points, y), POINTS - 16);
    }
    encode::png(&canvas)
}

fn meeting(canvas: &mut Canvas, meeting: Meeting, centre: Point) {
    let (fill, edge, letters, sign) = match meeting {
        Meeting::NotPlayed => return canvas.disc(centre, 5, PAPER_EDGE),
        Meeting::Playing => {
            canvas.panel(Area::around(centre, 54, 54), 27, BLUE_PALE, BLUE, 3);
            return [-13, 0, 13].into_iter().for_each(|x| canvas.disc(centre + at(x, 0), 4, BLUE));
        }
        Meeting::Won => (GREEN_DARK, GREEN_DARK, WHITE, "1"),
        Meeting::Drawn => (STRAW, YELLOW_DARK, INK, "½"),
        Meeting::Lost => (PAPER, PAPER_EDGE, FADED, "0"),
    };
    canvas.panel(Area::around(centre, 54, 54), 27, fill, edge, 3);
    Type::new(38, letters).draw(canvas, sign, centre);
}
