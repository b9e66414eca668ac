//! The tree of a knockout. The largest grows from both sides towards the middle.

use super::{Berth, Bracket, HEADING, Pairing, notice};
use crate::picture::Player;
use crate::picture::art::signs;
use crate::picture::art::villagers::{Mood, portrait, villager};
use crate::picture::encode;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Align, Area, Canvas, Colour, Point, Type, at};
use crate::rules::Seat;

const MARGIN: i32 = 24;
const LABEL: Area = Area::new(0, 0, 204, 48);
/// From one round to the next, and less once labels have room to lie between those before them.
const WIDE_STEP: i32 = LABEL.width() + 24;
const TUCKED_STEP: i32 = 44;
const PODIUM: Area = Area::new(0, 0, 240, 230);

struct Tree {
    rounds: u32,
    two_sided: bool,
    row: i32,
}

impl Tree {
    fn new(pairings: usize) -> Self {
        let rounds = pairings.clamp(2, 16).next_power_of_two().ilog2() + 1;
        Self { rounds, two_sided: rounds == 5, row: [96, 70, 55, 55][rounds as usize - 2] }
    }

    fn rows(&self) -> i32 {
        1 << (self.rounds - u32::from(self.two_sided))
    }

    fn indent(&self, round: u32) -> i32 {
        let wide = if self.two_sided { round.min(1) } else { round };
        MARGIN + wide as i32 * WIDE_STEP + (round - wide) as i32 * TUCKED_STEP
    }

    fn size(&self) -> Point {
        let half =
            self.indent(self.rounds - 1) + LABEL.width() + if self.two_sided { 36 } else { 20 };
        let width = if self.two_sided { 2 * half } else { half + 20 + PODIUM.width() + MARGIN };
        at(width, HEADING + self.rows() * self.row + MARGIN)
    }

    /// The label of a round's `place`th player, and whether it is on the right.
    fn label(&self, round: u32, place: usize) -> (Area, bool) {
        let each_side = self.rows() >> round;
        let (row, right) = (place as i32 % each_side, place as i32 >= each_side);
        let y = HEADING + ((2 * row + 1) << round) * self.row / 2;
        let x = self.indent(round) + LABEL.width() / 2;
        (
            Area::around(
                at(if right { self.size().x - x } else { x }, y),
                LABEL.width(),
                LABEL.height(),
            ),
            right,
        )
    }

    fn podium(&self) -> Area {
        let size = self.size();
        let centre = match self.two_sided {
            true => at(size.x / 2, HEADING + PODIUM.height() / 2 + 6),
            false => at(size.x - MARGIN - PODIUM.width() / 2, HEADING + self.rows() * self.row / 2),
        };
        Area::around(centre, if self.two_sided { 150 } else { PODIUM.width() }, PODIUM.height())
    }
}

pub fn bracket(bracket: &Bracket) -> Vec<u8> {
    let tree = Tree::new(bracket.rounds.first().map_or(0, Vec::len));
    let mut canvas = notice(tree.size().x, tree.size().y, &bracket.title, &bracket.subtitle);
    let pairing = |round: u32, place: usize| bracket.rounds.get(round as usize)?.get(place / 2);
    let seat = |place: usize| Seat::ALL[place % 2];
    let won = |round, place| {
        pairing(round, place).and_then(|pairing| pairing.winner).map(|winner| winner == seat(place))
    };
    let everyone = || {
        (0..tree.rounds)
            .flat_map(|round| (0..1 << (tree.rounds - round)).map(move |place| (round, place)))
    };

    // The winners' lines go last, over the others.
    for (winners, colour) in [(false, WOOD_LIGHT), (true, RED)] {
        for (round, place) in
            everyone().filter(|&(round, place)| (won(round, place) == Some(true)) == winners)
        {
            let (from, right) = tree.label(round, place);
            let is_final = round + 1 == tree.rounds;
            let to =
                if is_final { tree.podium() } else { tree.label(round + 1, place / 2).0 }.centre();
            let turn = if is_final && tree.two_sided {
                to.x
            } else if right {
                from.left - 12
            } else {
                from.right + 12
            };
            elbow(
                &mut canvas,
                [from.centre(), at(turn, from.centre().y), at(turn, to.y), to],
                colour,
            );
        }
    }
    for (round, place) in everyone() {
        let berth =
            pairing(round, place).map_or(&Berth::Undecided, |pairing| &pairing.berths[seat(place)]);
        label(
            &mut canvas,
            berth,
            won(round, place),
            &bracket.bye_label,
            tree.label(round, place).0,
        );
    }
    podium(&mut canvas, pairing(tree.rounds - 1, 0).and_then(champion), tree.podium());
    encode::png(&canvas)
}

fn champion(last: &Pairing) -> Option<&Player> {
    if let Berth::Taken(player) = &last.berths[last.winner?] { Some(player) } else { None }
}

fn elbow(canvas: &mut Canvas, path: [Point; 4], colour: Colour) {
    for leg in path.windows(2) {
        let reach = leg[1] - leg[0];
        canvas.fill(
            Area::new(leg[0].x.min(leg[1].x), leg[0].y.min(leg[1].y), reach.x.abs(), reach.y.abs())
                .grown(2),
            colour,
        );
    }
}

fn label(canvas: &mut Canvas, berth: &Berth, won: Option<bool>, bye_label: &str, area: Area) {
    match berth {
        Berth::Undecided => canvas.panel(area, 12, PAPER, PAPER_EDGE, 2),
        Berth::Bye => {
            canvas.panel(area, 12, PAPER_SHADE, PAPER_EDGE, 2);
            Type::new(30, FADED).draw_within(canvas, bye_label, area.centre(), area.width() - 16);
        }
        Berth::Taken(player) => {
            let (fill, edge, letters) = match won {
                Some(true) => (YELLOW_PALE, RED, INK),
                Some(false) => (PAPER_SHADE, PAPER_EDGE, FADED),
                None => (WHITE, WOOD, INK),
            };
            canvas.panel(area, 12, fill, edge, 3);
            portrait(
                canvas,
                player.face,
                Mood::Calm,
                Area::new(area.left + 5, area.top + 4, 40, 40),
            );
            let name = Type::new(33, letters).aligned(Align::Left).fit_name(
                &player.name,
                area.width() - 58,
                1,
            );
            name.draw(canvas, at(area.left + 51, area.centre().y));
        }
    }
}

fn podium(canvas: &mut Canvas, champion: Option<&Player>, area: Area) {
    let Some(player) = champion else {
        canvas.panel(Area::around(area.centre(), 130, 110), 18, PAPER, YELLOW_DARK, 4);
        return canvas.stamp(&signs::crown(170), area.centre() + at(0, 4));
    };
    canvas.panel(area, 18, YELLOW, RED, 5);
    let head = at(area.centre().x, area.top + 86);
    villager(canvas, player.face, Mood::Delighted, head, 125);
    canvas.stamp(&signs::crown(130), head + at(0, -50));
    Type::new(38, INK)
        .fit_name(&player.name, area.width() - 20, 1)
        .draw(canvas, at(head.x, area.bottom - 30));
}
