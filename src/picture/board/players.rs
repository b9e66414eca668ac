//! The two players, who stand before their name plates and pull the rope.

use super::Painter;
use super::layout::PICTURE;
use super::rope::ROPE_CENTRE;
use super::speech::{self, SPEAKER_COLOURS};
use crate::picture::art::signs;
use crate::picture::art::villagers::{Mood, Stance, posed};
use crate::picture::paint::palette::*;
use crate::picture::paint::{Canvas, Point, Rect, at};
use crate::picture::{Face, Onlooker};
use crate::rules::Seat;

const PERCENT: i32 = 140;
/// The village is three figures, which must be smaller to keep clear of the name.
const VILLAGE_PERCENT: i32 = 116;
/// The first seat's head, at the height that puts the hands on the rope.
const HEAD: Point = at(56, ROPE_CENTRE.y - 49 * PERCENT / 100);

impl Painter<'_> {
    pub(super) fn players(&self, canvas: &mut Canvas) {
        for seat in Seat::ALL {
            self.player(canvas, seat);
        }
    }

    /// The seat of a villager who plays, and is listed in the crowd in order to speak.
    pub(super) fn seat_of(&self, onlooker: &Onlooker) -> Option<Seat> {
        let is_seated = |&seat: &Seat| self.scene.players[seat].face == onlooker.face;
        Seat::ALL.into_iter().find(is_seated).filter(|_| onlooker.face.is_computer())
    }

    /// A seat's stone or tile on a disc, once its side is known.
    pub(super) fn side_badge(&self, canvas: &mut Canvas, seat: Seat, centre: Point, size: i32) {
        if let Some(side) = self.side(seat) {
            canvas.panel(Rect::around(centre, size, size), size / 2, PAPER, INK, 3);
            self.pieces.draw_side_icon(canvas, side, centre, size * 3 / 4);
        }
    }

    /// How a player takes the lead. `None` in an even game.
    pub(super) fn mood(&self, seat: Seat) -> Option<Mood> {
        self.lead.leader().map(|leader| match (leader == seat, self.scene.winner) {
            (true, _) => Mood::Pleased,
            (false, None) => Mood::Worried,
            (false, Some(_)) => Mood::Glum,
        })
    }

    fn player(&self, canvas: &mut Canvas, seat: Seat) {
        let scene = self.scene;
        let (head, inward) = match seat {
            Seat::First => (HEAD, 1),
            Seat::Second => (at(PICTURE.right - HEAD.x, HEAD.y), -1),
        };
        let mood = self.mood(seat).unwrap_or(Mood::Calm);
        let lean = self.lead.leader().map_or(12, |leader| if leader == seat { 26 } else { 0 });
        let stance = match scene.advantage {
            Some(_) => Stance::Pulling { towards: inward, lean },
            None => Stance::Standing,
        };
        match scene.players[seat].face {
            face @ Face::Village => {
                posed(canvas, face, mood, stance, head + at(0, 13), VILLAGE_PERCENT)
            }
            face => posed(canvas, face, mood, stance, head, PERCENT),
        }
        self.side_badge(canvas, seat, head + at(-29 * inward, 62), 52);

        let mut onlookers = scene.crowd.onlookers.iter().enumerate();
        let remark = onlookers.find_map(|(index, it)| {
            it.bubble.as_ref().filter(|_| self.seat_of(it) == Some(seat)).map(|text| (index, text))
        });
        if let Some((index, text)) = remark {
            let place = self.speakers.iter().position(|&speaker| speaker == index);
            let colour = place.map_or(INK, |place| SPEAKER_COLOURS[place]);
            speech::small_bubble(canvas, text, head + at(35 * inward, -54), inward, colour);
        }
        if scene.winner == Some(seat) {
            canvas.blit(&signs::crown(120), head + at(-8 * inward, -44));
        }
    }
}
