//! A knockout bracket. A 32-player bracket is drawn from both sides towards the middle.

use super::{Bracket, BracketSlot, HEADER_HEIGHT, Pairing, notice_board};
use crate::picture::Player;
use crate::picture::art::signs;
use crate::picture::art::villagers::{Mood, portrait, villager};
use crate::picture::encode;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Align, Canvas, Colour, Point, Rect, TextStyle, at};
use crate::rules::Seat;

const MARGIN: i32 = 24;
const LABEL: Rect = Rect::new(0, 0, 204, 48);
/// The horizontal step between rounds. The narrow step is for labels that fit between the previous
/// round's labels.
const WIDE_STEP: i32 = LABEL.width() + 24;
const NARROW_STEP: i32 = 44;
const PODIUM: Rect = Rect::new(0, 0, 240, 230);

struct Layout {
    rounds: u32,
    two_sided: bool,
    row_height: i32,
}

impl Layout {
    fn new(pairings: usize) -> Self {
        let rounds = pairings.clamp(2, 16).next_power_of_two().ilog2() + 1;
        Self { rounds, two_sided: rounds == 5, row_height: [96, 70, 55, 55][rounds as usize - 2] }
    }

    fn rows(&self) -> i32 {
        1 << (self.rounds - u32::from(self.two_sided))
    }

    fn indent(&self, round: u32) -> i32 {
        let wide = if self.two_sided { round.min(1) } else { round };
        MARGIN + wide as i32 * WIDE_STEP + (round - wide) as i32 * NARROW_STEP
    }

    fn size(&self) -> Point {
        let half =
            self.indent(self.rounds - 1) + LABEL.width() + if self.two_sided { 36 } else { 20 };
        let width = if self.two_sided { 2 * half } else { half + 20 + PODIUM.width() + MARGIN };
        at(width, HEADER_HEIGHT + self.rows() * self.row_height + MARGIN)
    }

    /// The label of a round's `slot`th player, and whether it is in the right half.
    fn label(&self, round: u32, slot: usize) -> (Rect, bool) {
        let each_side = self.rows() >> round;
        let (row, right) = (slot as i32 % each_side, slot as i32 >= each_side);
        let y = HEADER_HEIGHT + ((2 * row + 1) << round) * self.row_height / 2;
        let x = self.indent(round) + LABEL.width() / 2;
        (
            Rect::around(
                at(if right { self.size().x - x } else { x }, y),
                LABEL.width(),
                LABEL.height(),
            ),
            right,
        )
    }

    fn podium(&self) -> Rect {
        let size = self.size();
        let centre = match self.two_sided {
            true => at(size.x / 2, HEADER_HEIGHT + PODIUM.height() / 2 + 6),
            false => at(
                size.x - MARGIN - PODIUM.width() / 2,
                HEADER_HEIGHT + self.rows() * self.row_height / 2,
            ),
        };
        Rect::around(centre, if self.two_sided { 150 } else { PODIUM.width() }, PODIUM.height())
    }
}

pub fn bracket(bracket: &Bracket) -> Vec<u8> {
    let layout = Layout::new(bracket.rounds.first().map_or(0, Vec::len));
    let mut canvas =
        notice_board(layout.size().x, layout.size().y, &bracket.title, &bracket.subtitle);
    let pairing = |round: u32, slot: usize| bracket.rounds.get(round as usize)?.get(slot / 2);
    let seat = |slot: usize| Seat::ALL[slot % 2];
    let won = |round, slot| pairing(round, slot)?.won[seat(slot)];
    let all_slots = || {
        (0..layout.rounds)
            .flat_map(|round| (0..1 << (layout.rounds - round)).map(move |slot| (round, slot)))
    };

    // The winners' lines go last, over the others.
    for (winners, colour) in [(false, WOOD_LIGHT), (true, RED)] {
        for (round, slot) in
            all_slots().filter(|&(round, slot)| (won(round, slot) == Some(true)) == winners)
        {
            let (from, right) = layout.label(round, slot);
            let is_final = round + 1 == layout.rounds;
            let to = if is_final { layout.podium() } else { layout.label(round + 1, slot / 2).0 }
                .centre();
            let turn = if is_final && layout.two_sided {
                to.x
            } else if right {
                from.left - 12
            } else {
                from.right + 12
            };
            connector(
                &mut canvas,
                [from.centre(), at(turn, from.centre().y), at(turn, to.y), to],
                colour,
            );
        }
    }
    for (round, slot) in all_slots() {
        let entrant = pairing(round, slot)
            .map_or(&BracketSlot::Undecided, |pairing| &pairing.slots[seat(slot)]);
        label(
            &mut canvas,
            entrant,
            won(round, slot),
            &bracket.bye_label,
            layout.label(round, slot).0,
        );
    }
    podium(&mut canvas, pairing(layout.rounds - 1, 0).and_then(champion), layout.podium());
    encode::png(&canvas)
}

fn champion(last: &Pairing) -> Option<&Player> {
    let has_won = |seat| last.won[seat] == Some(true);
    let alone = Seat::ALL.into_iter().find(|&seat| has_won(seat) && !has_won(!seat))?;
    if let BracketSlot::Taken(player) = &last.slots[alone] { Some(player) } else { None }
}

fn connector(canvas: &mut Canvas, path: [Point; 4], colour: Colour) {
    for leg in path.windows(2) {
        let delta = leg[1] - leg[0];
        canvas.fill(
            Rect::new(leg[0].x.min(leg[1].x), leg[0].y.min(leg[1].y), delta.x.abs(), delta.y.abs())
                .grown(2),
            colour,
        );
    }
}

fn label(
    canvas: &mut Canvas,
    entrant: &BracketSlot,
    won: Option<bool>,
    bye_label: &str,
    area: Rect,
) {
    match entrant {
        BracketSlot::Undecided => canvas.panel(area, 12, PAPER, PAPER_EDGE, 2),
        BracketSlot::Empty => canvas.panel(area, 12, PAPER_SHADE, PAPER_EDGE, 2),
        BracketSlot::Bye => {
            canvas.panel(area, 12, PAPER_SHADE, PAPER_EDGE, 2);
            TextStyle::new(30, FADED).draw_fitted(
                canvas,
                bye_label,
                area.centre(),
                area.width() - 16,
            );
        }
        BracketSlot::Taken(player) => {
            let (fill, edge, text_colour) = match won {
                Some(true) => (YELLOW_PALE, RED, INK),
                Some(false) => (PAPER_SHADE, PAPER_EDGE, FADED),
                None => (WHITE, WOOD, INK),
            };
            canvas.panel(area, 12, fill, edge, 3);
            portrait(
                canvas,
                player.face,
                Mood::Calm,
                Rect::new(area.left + 5, area.top + 4, 40, 40),
            );
            let name = TextStyle::new(33, text_colour).aligned(Align::Left).fit_name(
                &player.name,
                area.width() - 58,
                1,
            );
            name.draw(canvas, at(area.left + 51, area.centre().y));
        }
    }
}

fn podium(canvas: &mut Canvas, champion: Option<&Player>, area: Rect) {
    let Some(player) = champion else {
        canvas.panel(Rect::around(area.centre(), 130, 110), 18, PAPER, YELLOW_DARK, 4);
        return canvas.blit(&signs::crown(170), area.centre() + at(0, 4));
    };
    canvas.panel(area, 18, YELLOW, RED, 5);
    let head = at(area.centre().x, area.top + 86);
    villager(canvas, player.face, Mood::Delighted, head, 125);
    canvas.blit(&signs::crown(130), head + at(0, -50));
    TextStyle::new(38, INK)
        .fit_name(&player.name, area.width() - 20, 1)
        .draw(canvas, at(head.x, area.bottom - 30));
}
