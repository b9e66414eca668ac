//! The onlookers: two speakers at the top corners, and the rest down both sides.

use super::layout::{BOARD, PICTURE};
use super::places::{SLOTS, place_people, place_villagers};
use super::speech::{self, SPEAKER_COLOURS};
use super::{Painter, stools};
use crate::picture::art::props::{self, Prop};
use crate::picture::art::villagers::{Mood, portrait, villager};
use crate::picture::art::{scenery, signs};
use crate::picture::paint::palette::*;
use crate::picture::paint::{Canvas, Colour, Point, Rect, TextStyle, at};
use crate::picture::{BUBBLES, Crowd, Face, Onlooker};
use crate::rules::Seat;

const PROPS: [Option<Prop>; SLOTS] = {
    use Prop::*;
    [
        None,
        Some(Flowers),
        Some(Tea),
        None,
        None,
        Some(Stool),
        Some(Stool),
        None,
        Some(Melon),
        Some(Basket),
    ]
};
const MARGIN: i32 = BOARD.left;

/// The indices of the onlookers whose bubbles are drawn.
pub fn speakers(crowd: &Crowd) -> Vec<usize> {
    let talking = crowd.onlookers.iter().enumerate().filter(|(_, it)| it.bubble.is_some());
    talking.map(|(index, _)| index).take(BUBBLES).collect()
}

/// The centre of the head of the onlooker in `slot`. Even slots are on the left.
fn head(slot: usize) -> Point {
    let x = if slot.is_multiple_of(2) { MARGIN / 2 } else { PICTURE.right - MARGIN / 2 };
    at(x, 182 + slot as i32 / 2 * 136)
}

fn speaker_head(speaker_index: usize) -> Point {
    at(head(speaker_index).x, 42)
}

impl Painter<'_> {
    pub(super) fn celebration(&self, canvas: &mut Canvas) {
        if self.scene.winner.is_some() && !self.scene.display.high_contrast {
            canvas.blit(&scenery::bunting(PICTURE.width()), at(0, 0));
        }
    }

    /// Each speaker with their index: 0 is drawn at the top left and 1 at the top right.
    pub(super) fn speakers(&self) -> impl Iterator<Item = (usize, &Onlooker)> {
        self.speakers.iter().map(|&index| &self.scene.crowd.onlookers[index]).enumerate()
    }

    pub(super) fn crowd(&self, canvas: &mut Canvas) {
        self.sides(canvas);
        for (speaker_index, speaker) in self.speakers() {
            let (head, colour) = (speaker_head(speaker_index), SPEAKER_COLOURS[speaker_index]);
            match self.seat_of(speaker) {
                Some(seat) => self.speaking_player(canvas, seat, head, colour),
                None if speaker.face.is_computer() => {
                    stools::sit(canvas, speaker, Mood::Speaking, head, colour)
                }
                None => stand(canvas, speaker, Mood::Speaking, head, colour),
            }
        }
        let remarks: Vec<&str> =
            self.speakers().filter_map(|(_, it)| it.bubble.as_deref()).collect();
        speech::bubbles(canvas, &remarks);
    }

    /// A close-up of a player, with the same face and badge as at their plate.
    fn speaking_player(&self, canvas: &mut Canvas, seat: Seat, head: Point, colour: Colour) {
        let (player, frame) = (&self.scene.players[seat], Rect::around(head + at(0, 3), 100, 88));
        canvas.rounded_rect(frame, 15, colour);
        portrait(canvas, player.face, self.mood(seat).unwrap_or(Mood::Speaking), frame.grown(-5));
        stools::name_board(canvas, &player.name, head, colour);
        self.side_badge(canvas, seat, head + at(-32 * inward(head), 24), 40);
    }

    /// Draws all onlookers but the two speakers. People who do not fit are counted in the last slot.
    fn sides(&self, canvas: &mut Canvas) {
        let (crowd, high_contrast) = (&self.scene.crowd, self.scene.display.high_contrast);
        let is_speaker = |onlooker| self.speakers().any(|(_, it)| std::ptr::eq(it, onlooker));
        let (mut villagers, mut people): (Vec<&Onlooker>, Vec<&Onlooker>) =
            crowd.onlookers.iter().partition(|it| it.face.is_computer());
        people.retain(|&person| !is_speaker(person));
        // A villager who speaks keeps their slot, so that the others stay put.
        villagers.retain(|villager| self.seat_of(villager).is_none());
        let usable_slots = if people.len() > SLOTS || crowd.others > 0 { SLOTS - 1 } else { SLOTS };
        let hidden = people.split_off(usable_slots.min(people.len()));
        let mut slots = place_people(people, usable_slots);
        place_villagers(&mut slots[..usable_slots], &villagers, self.lead);

        let mood = if self.scene.winner.is_some() { Mood::Delighted } else { Mood::Calm };
        let tag = if high_contrast { BLACK } else { WOOD_DARK };
        for (slot, onlooker) in slots.into_iter().enumerate() {
            let (head, mut said) = (head(slot), None);
            match (onlooker, PROPS[slot]) {
                (Some(onlooker), _) if is_speaker(onlooker) => {
                    canvas.blit(&props::prop(Prop::Stool), head + at(0, 42))
                }
                (Some(onlooker), _) => {
                    said = onlooker.bubble.as_ref();
                    let mood = said.map_or(mood, |_| Mood::Speaking);
                    match onlooker.face.is_computer() {
                        true => stools::sit(canvas, onlooker, mood, head, INK),
                        false => stand(canvas, onlooker, mood, head, tag),
                    }
                }
                _ if slot == usable_slots => {
                    said = hidden.iter().find_map(|onlooker| onlooker.bubble.as_ref());
                    let count = signs::short_number(hidden.len() as u64 + u64::from(crowd.others));
                    villager(canvas, Face::Village, mood, head + at(0, 4), 100);
                    name_tag(canvas, &format!("+{count}"), head, tag);
                }
                (_, Some(prop)) if !high_contrast => {
                    canvas.blit(&props::prop(prop), head + at(0, 30))
                }
                _ => {}
            }
            if let Some(text) = said {
                let inward = inward(head);
                speech::small_bubble(canvas, text, head + at(29 * inward, -22), inward, INK);
            }
        }
    }
}

/// The direction of the board: 1 for the right, and -1 for the left.
fn inward(head: Point) -> i32 {
    (BOARD.centre().x - head.x).signum()
}

/// Draws a person with their name, and any emoji that they hold up, away from the board.
fn stand(canvas: &mut Canvas, onlooker: &Onlooker, mood: Mood, head: Point, tag: Colour) {
    match &onlooker.cheer {
        None => villager(canvas, onlooker.face, mood, head, 100),
        Some(emoji) => {
            let inward = inward(head);
            // The onlooker shifts inwards for the emoji, so keep a wide hat off the board.
            canvas.clipped(Rect::around(head, MARGIN - 1, PICTURE.height()), |canvas| {
                villager(
                    canvas,
                    onlooker.face,
                    Mood::Cheering(-inward),
                    head + at(16 * inward, 0),
                    100,
                );
            });
            speech::cheer(canvas, emoji, head + at(-26 * inward, -14));
        }
    }
    name_tag(canvas, &onlooker.name, head, tag);
}

/// Draws a name tag. A long name is condensed or takes two lines, and the tag grows upwards.
fn name_tag(canvas: &mut Canvas, name: &str, head: Point, colour: Colour) {
    let (room, [large, small]) = (MARGIN - 7, [27, 24].map(|size| TextStyle::new(size, WHITE)));
    let one_line = Some(large.fit(name, room, 1)).filter(|it| !it.is_cut() && !it.is_empty());
    let name = one_line.unwrap_or_else(|| small.fit_name(name, room, 2));
    let (width, height) = ((name.width() + 20).min(MARGIN - 1), name.height().max(30) + 2);
    let area = Rect::around(head + at(0, 95 - height / 2), width, height);
    canvas.rounded_rect(area, 10, colour);
    canvas.clipped(Rect { top: area.top - 4, ..area }, |canvas| name.draw(canvas, area.centre()));
}
