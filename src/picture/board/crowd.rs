//! The onlookers: two speakers at the top corners, and the rest down both sides.

use super::Painter;
use super::layout::{BOARD, PICTURE};
use crate::picture::art::props::{self, Prop};
use crate::picture::art::villagers::{Mood, villager};
use crate::picture::art::{SeededRng, signs};
use crate::picture::paint::palette::*;
use crate::picture::paint::{
    Canvas, Colour, Outline, Point, Rect, SpriteBuilder, TextStyle, at, cached,
};
use crate::picture::{Crowd, Face, Onlooker};

const SLOTS: usize = 10;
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
/// A speaker's name tag, bubble and sleeve share a colour.
pub const SPEAKER_COLOURS: [Colour; 2] = [ROSE, TEAL];
const MARGIN: i32 = BOARD.left;

/// The indices of up to two onlookers: those with a bubble first, then those who only point.
pub fn speakers(crowd: &Crowd) -> Vec<usize> {
    let everyone = || crowd.onlookers.iter().enumerate();
    let talking = everyone().filter(|(_, onlooker)| onlooker.bubble.is_some());
    let pointing = everyone()
        .filter(|(_, onlooker)| onlooker.bubble.is_none() && onlooker.points_at.is_some());
    talking.chain(pointing).map(|(index, _)| index).take(2).collect()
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
    /// Each speaker with their index: 0 is drawn at the top left and 1 at the top right.
    pub(super) fn speakers(&self) -> impl Iterator<Item = (usize, &Onlooker)> {
        self.speakers.iter().map(|&index| &self.scene.crowd.onlookers[index]).enumerate()
    }

    pub(super) fn crowd(&self, canvas: &mut Canvas) {
        let crowd = &self.scene.crowd;
        let listed =
            crowd.onlookers.iter().enumerate().filter(|(index, _)| !self.speakers.contains(index));
        let present =
            (crowd.onlookers.len() - self.speakers.len()) as u64 + u64::from(crowd.others);
        let usable_slots =
            if present > SLOTS as u64 || crowd.others > 0 { SLOTS - 1 } else { SLOTS };
        let shown: Vec<&Onlooker> =
            listed.map(|(_, onlooker)| onlooker).take(usable_slots).collect();
        let not_shown = present - shown.len() as u64;

        let mood = if self.scene.winner.is_some() { Mood::Delighted } else { Mood::Calm };
        for (slot, onlooker) in assign_slots(shown, usable_slots).into_iter().enumerate() {
            match (onlooker, PROPS[slot]) {
                (Some(onlooker), _) => self.onlooker(canvas, onlooker, mood, head(slot), WOOD_DARK),
                _ if slot == usable_slots => {
                    villager(canvas, Face::Village, mood, head(slot) + at(0, 4), 100);
                    name_tag(
                        canvas,
                        &format!("+{}", signs::short_number(not_shown)),
                        head(slot),
                        WOOD_DARK,
                    );
                }
                (_, Some(prop)) if !self.scene.display.high_contrast => {
                    canvas.blit(&props::prop(prop), head(slot) + at(0, 30))
                }
                _ => {}
            }
        }
        let bubbles = self.speakers().filter(|(_, speaker)| speaker.bubble.is_some()).count();
        for (speaker_index, speaker) in self.speakers() {
            self.onlooker(
                canvas,
                speaker,
                Mood::Speaking,
                speaker_head(speaker_index),
                SPEAKER_COLOURS[speaker_index],
            );
            if let Some(text) = &speaker.bubble {
                bubble(canvas, text, speaker_index, if bubbles == 1 { 560 } else { 304 });
            }
        }
    }

    fn onlooker(
        &self,
        canvas: &mut Canvas,
        onlooker: &Onlooker,
        mood: Mood,
        head: Point,
        tag: Colour,
    ) {
        villager(canvas, onlooker.face, mood, head, 100);
        name_tag(
            canvas,
            &onlooker.name,
            head,
            if self.scene.display.high_contrast && tag == WOOD_DARK { BLACK } else { tag },
        );
    }
}

/// Each onlooker's face seeds a preferred slot, so that people stay put as others come and go.
fn assign_slots(mut shown: Vec<&Onlooker>, usable_slots: usize) -> [Option<&Onlooker>; SLOTS] {
    let number =
        |onlooker: &Onlooker| if let Face::Villager(number) = onlooker.face { number } else { 0 };
    shown.sort_by_key(|onlooker| number(onlooker));
    let mut slots = [None; SLOTS];
    for onlooker in shown {
        let preferred = SeededRng::new(!number(onlooker)).below(SLOTS - 1);
        if let Some(free) = (0..usable_slots)
            .map(|step| (preferred + step * 7) % usable_slots)
            .find(|&slot| slots[slot].is_none())
        {
            slots[free] = Some(onlooker);
        }
    }
    slots
}

fn name_tag(canvas: &mut Canvas, name: &str, head: Point, colour: Colour) {
    let name = TextStyle::new(27, WHITE).fit(name, MARGIN - 9, 1);
    if !name.is_empty() {
        let centre = head + at(0, 79);
        canvas.rounded_rect(
            Rect::around(centre, (name.width() + 20).min(MARGIN - 3), 32),
            10,
            colour,
        );
        name.draw(canvas, centre);
    }
}

fn bubble(canvas: &mut Canvas, text: &str, speaker_index: usize, max_width: i32) {
    let style = TextStyle::new(34, INK);
    let text = Some(style.fit(text, max_width, 2))
        .filter(|text| !text.is_empty())
        .unwrap_or_else(|| style.fit("……", max_width, 1));
    let (width, colour) = (text.width().max(40) + 30, SPEAKER_COLOURS[speaker_index]);
    let (edge, inward) =
        if speaker_index == 0 { (BOARD.left + 7, 1) } else { (BOARD.right - 7, -1) };
    let area = Rect::around(at(edge + inward * width / 2, 57), width, text.height() + 24);
    canvas.panel(area, 22, WHITE, colour, 4);
    let tail = cached((inward, colour), |(inward, colour)| {
        let placed = |path| Outline::parse(path).stretched(inward as f32, 1.0);
        let mut builder = SpriteBuilder::centred(60, 40);
        builder.fill(&placed("M3 -14 L-24 0 3 14 Z"), colour);
        builder.fill(&placed("M6 -11 L-14 0 6 11 Z"), WHITE);
        builder.build()
    });
    canvas.blit(&tail, at(edge, 57));
    text.draw(canvas, area.centre());
}
