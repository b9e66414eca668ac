//! The onlookers: two speakers at the top corners, and the rest down both sides.

use super::Painter;
use super::layout::{BOARD, PICTURE};
use crate::picture::art::scenery::{self, Prop};
use crate::picture::art::villagers::{Mood, villager};
use crate::picture::art::{Dice, Setting, signs};
use crate::picture::paint::palette::*;
use crate::picture::paint::{Area, Canvas, Colour, Easel, Outline, Point, Type, at, cached};
use crate::picture::{Crowd, Face, Onlooker};
use crate::rules::Square;

const PLACES: usize = 10;
const PROPS: [Option<Prop>; PLACES] = {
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
const SPEAKER_COLOURS: [Colour; 2] = [ROSE, TEAL];
const MARGIN: i32 = BOARD.left;

/// The first two with a bubble, or failing that with a finger out. They are indices into the crowd.
pub fn speakers(crowd: &Crowd) -> Vec<usize> {
    let everyone = || crowd.onlookers.iter().enumerate();
    let talking = everyone().filter(|(_, onlooker)| onlooker.bubble.is_some());
    let pointing = everyone()
        .filter(|(_, onlooker)| onlooker.bubble.is_none() && onlooker.points_at.is_some());
    talking.chain(pointing).map(|(index, _)| index).take(2).collect()
}

/// Where the head is of whoever stands in a place. Even places are on the left.
fn head(place: usize) -> Point {
    let x = if place.is_multiple_of(2) { MARGIN / 2 } else { PICTURE.right - MARGIN / 2 };
    at(x, 182 + place as i32 / 2 * 136)
}

fn speaker_head(corner: usize) -> Point {
    at(head(corner).x, 42)
}

impl Painter<'_> {
    fn speakers(&self) -> impl Iterator<Item = (usize, &Onlooker)> {
        self.speakers.iter().map(|&index| &self.scene.crowd.onlookers[index]).enumerate()
    }

    pub(super) fn crowd(&self, canvas: &mut Canvas) {
        let crowd = &self.scene.crowd;
        let listed =
            crowd.onlookers.iter().enumerate().filter(|(index, _)| !self.speakers.contains(index));
        let present =
            (crowd.onlookers.len() - self.speakers.len()) as u64 + u64::from(crowd.others);
        let room = if present > PLACES as u64 || crowd.others > 0 { PLACES - 1 } else { PLACES };
        let standing: Vec<&Onlooker> = listed.map(|(_, onlooker)| onlooker).take(room).collect();
        let unseen = present - standing.len() as u64;

        let mood = if self.scene.winner.is_some() { Mood::Delighted } else { Mood::Calm };
        for (place, onlooker) in take_places(standing, room).into_iter().enumerate() {
            match (onlooker, PROPS[place]) {
                (Some(onlooker), _) => {
                    self.onlooker(canvas, onlooker, mood, head(place), WOOD_DARK)
                }
                _ if place == room => {
                    villager(canvas, Face::Village, mood, head(place) + at(0, 4), 100);
                    name_tag(
                        canvas,
                        &format!("+{}", signs::short_number(unseen)),
                        head(place),
                        WOOD_DARK,
                    );
                }
                (_, Some(prop)) if !self.scene.look.high_contrast => {
                    canvas.stamp(&scenery::prop(prop), head(place) + at(0, 30))
                }
                _ => {}
            }
        }
        let bubbles = self.speakers().filter(|(_, speaker)| speaker.bubble.is_some()).count();
        for (corner, speaker) in self.speakers() {
            self.onlooker(
                canvas,
                speaker,
                Mood::Speaking,
                speaker_head(corner),
                SPEAKER_COLOURS[corner],
            );
            if let Some(text) = &speaker.bubble {
                bubble(canvas, text, corner, if bubbles == 1 { 560 } else { 304 });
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
            if self.scene.look.high_contrast && tag == WOOD_DARK { BLACK } else { tag },
        );
    }

    /// Under the pieces: a ring on the square meant, and a string of beads that runs to it from the
    /// speaker along the gaps between the squares.
    pub(super) fn trails(&self, canvas: &mut Canvas) {
        for (corner, square) in self.pointers() {
            let colour = SPEAKER_COLOURS[corner];
            let (cuff, _) = self.reach(square, corner);
            let start =
                at(if corner == 0 { BOARD.left - 8 } else { BOARD.right + 8 }, BOARD.top - 3);
            if !self.scene.last.iter().any(|played| played.mv.target() == Some(square)) {
                self.ring(canvas, square, colour, None);
            }
            let path = [start, at(cuff.x, start.y), cuff];
            for (radius, colour) in [(6, WHITE), (4, colour)] {
                for leg in path.windows(2) {
                    let reach = leg[1] - leg[0];
                    let beads = ((reach.x.abs() + reach.y.abs()) / 14).max(1);
                    for bead in 0..beads {
                        canvas.disc(
                            leg[0] + at(reach.x * bead / beads, reach.y * bead / beads),
                            radius,
                            colour,
                        );
                    }
                }
            }
        }
    }

    pub(super) fn fingers(&self, canvas: &mut Canvas) {
        for (corner, square) in self.pointers() {
            let (cuff, from) = self.reach(square, corner);
            let percent = match self.grid.setting {
                Setting::Print => 80,
                Setting::Earth | Setting::Concrete => 115,
            };
            // Over a piece the hand draws back, until it touches only the rim.
            let on_piece = self.scene.view.piece_at(square).is_some();
            let length = percent * if on_piece { 19 } else { 30 } / 100;
            let tip = cuff - at(from.x * length, from.y * length);
            canvas.stamp(&signs::finger(from, percent, SPEAKER_COLOURS[corner]), tip);
        }
    }

    fn pointers(&self) -> impl Iterator<Item = (usize, Square)> {
        let pointers =
            self.speakers().filter_map(|(corner, speaker)| Some((corner, speaker.points_at?)));
        pointers.filter(|&(_, square)| self.grid.holds(square))
    }

    /// The corner of a square at which a speaker's hand comes in, and its direction from the middle:
    /// the one with fewest pieces round it, on the speaker's side if that is as good.
    fn reach(&self, square: Square, corner: usize) -> (Point, Point) {
        let (view, grid) = (&self.scene.view, self.grid);
        let near = if corner == 0 { -1 } else { 1 };
        let shared = self.pointers().filter(|&(_, other)| other == square).count() > 1;
        let ways = [at(near, -1), at(near, 1), at(-near, -1), at(-near, 1)]
            .into_iter()
            .take(if shared { 2 } else { 4 });
        let spot = |way: Point| {
            grid.centre(square) + at(way.x * grid.pitch.x / 2, way.y * grid.pitch.y / 2)
        };
        let crowding = |&way: &Point| {
            let around = Area::around(spot(way), grid.pitch.x * 2, grid.pitch.y * 2);
            let pieces = view.squares().filter(|&other| {
                around.contains(grid.centre(other)) && view.piece_at(other).is_some()
            });
            // The left and bottom edges hold the coordinates, and the others leave no room.
            pieces.count() + if grid.area.grown(-8).contains(spot(way)) { 0 } else { 2 }
        };
        let way = ways.min_by_key(crowding).unwrap_or(at(near, -1));
        (spot(way), way)
    }
}

/// Everyone has a favourite place among the first `room`, so that people stay put as others come and go.
fn take_places(mut standing: Vec<&Onlooker>, room: usize) -> [Option<&Onlooker>; PLACES] {
    let number =
        |onlooker: &Onlooker| if let Face::Villager(number) = onlooker.face { number } else { 0 };
    standing.sort_by_key(|onlooker| number(onlooker));
    let mut places = [None; PLACES];
    for onlooker in standing {
        let favourite = Dice::new(!number(onlooker)).below(PLACES - 1);
        if let Some(free) = (0..room)
            .map(|step| (favourite + step * 7) % room)
            .find(|&place| places[place].is_none())
        {
            places[free] = Some(onlooker);
        }
    }
    places
}

fn name_tag(canvas: &mut Canvas, name: &str, head: Point, colour: Colour) {
    let name = Type::new(27, WHITE).fit(name, MARGIN - 9, 1);
    if !name.is_empty() {
        let centre = head + at(0, 79);
        canvas.rounded(Area::around(centre, (name.width() + 20).min(MARGIN - 3), 32), 10, colour);
        name.draw(canvas, centre);
    }
}

fn bubble(canvas: &mut Canvas, text: &str, corner: usize, room: i32) {
    let letters = Type::new(34, INK);
    let text = Some(letters.fit(text, room, 2))
        .filter(|text| !text.is_empty())
        .unwrap_or_else(|| letters.fit("……", room, 1));
    let (width, colour) = (text.width().max(40) + 30, SPEAKER_COLOURS[corner]);
    let (edge, inward) = if corner == 0 { (BOARD.left + 7, 1) } else { (BOARD.right - 7, -1) };
    let area = Area::around(at(edge + inward * width / 2, 57), width, text.height() + 24);
    canvas.panel(area, 22, WHITE, colour, 4);
    let tail = cached((inward, colour), |(inward, colour)| {
        let placed = |path| Outline::path(path).stretched(inward as f32, 1.0);
        let mut easel = Easel::centred(60, 40);
        easel.fill(&placed("M3 -14 L-24 0 3 14 Z"), colour);
        easel.fill(&placed("M6 -11 L-14 0 6 11 Z"), WHITE);
        easel.finish()
    });
    canvas.stamp(&tail, at(edge, 57));
    text.draw(canvas, area.centre());
}
