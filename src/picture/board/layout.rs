//! Where everything lies in a board picture. Nothing here depends on the crowd or the rope.

use crate::picture::DisplayOptions;
use crate::picture::art::Theme;
use crate::picture::art::scenery::HORIZON;
use crate::picture::paint::{Point, Rect, at};
use crate::rules::{Game, Side, Square};

pub const PICTURE: Rect = Rect::new(0, 0, 900, 1000);
/// Everything below the skyline.
pub const GROUND: Rect = Rect { top: HORIZON, ..PICTURE };
/// The board with its coordinates and, in Dalian, both hands.
pub const BOARD: Rect = Rect::new(105, 124, 690, 694);
/// This comes to 44 pixels on a phone that is 320 wide.
pub const FINGER: i32 = 124;

/// The squares of one game, seen from one side.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid {
    pub theme: Theme,
    pub files: i32,
    pub ranks: i32,
    /// The size of one cell. A Bai Fang point lies in the middle of its cell.
    pub pitch: Point,
    pub area: Rect,
    flipped: bool,
    bottom_hand: Side,
}

impl Grid {
    pub fn new(game: Game, display: DisplayOptions) -> Self {
        let theme = Theme::of(game);
        let (corner, pitch) = match theme {
            Theme::Earth => (at(145, 128), at(129, 129)),
            Theme::Print => (at(141, 134), at(92, 72)),
            Theme::Concrete => (at(150, 202), at(156, 126)),
        };
        let (files, ranks) = (i32::from(game.size().0), i32::from(game.size().1));
        let area = Rect::new(corner.x, corner.y, files * pitch.x, ranks * pitch.y);
        let DisplayOptions { flipped, hands_swapped, .. } = display;
        let bottom_hand = if flipped == hands_swapped { Side::White } else { Side::Black };
        Self { theme, files, ranks, pitch, area, flipped, bottom_hand }
    }

    /// Resets the position of the hands, for use as a cache key.
    pub fn without_hands(self) -> Self {
        Self { bottom_hand: Side::White, ..self }
    }

    pub fn unflipped(self) -> Self {
        Self { flipped: false, ..self.without_hands() }
    }

    pub fn cell(self, square: Square) -> Rect {
        let (file, rank) = (i32::from(square.file()), i32::from(square.rank()));
        let (column, row) = if self.flipped {
            (self.files - 1 - file, rank)
        } else {
            (file, self.ranks - 1 - rank)
        };
        Rect::new(
            self.area.left + column * self.pitch.x,
            self.area.top + row * self.pitch.y,
            self.pitch.x,
            self.pitch.y,
        )
    }

    pub fn centre(self, square: Square) -> Point {
        self.cell(square).centre()
    }

    pub fn contains(self, square: Square) -> bool {
        i32::from(square.file()) < self.files && i32::from(square.rank()) < self.ranks
    }

    /// A number that varies the look of each square. Stones repeat every three files, to compress
    /// well.
    pub fn variation(self, square: Square) -> u8 {
        let file = match self.theme {
            Theme::Earth => square.file() % 3,
            Theme::Print | Theme::Concrete => square.file(),
        };
        square.rank() * 7 + file
    }

    /// Where a side's Dalian hand lies.
    pub fn hand(self, side: Side) -> Rect {
        let top = if side == self.bottom_hand { BOARD.bottom - 68 } else { BOARD.top + 2 };
        Rect::new(BOARD.left + 6, top, BOARD.width() - 12, 66)
    }
}
