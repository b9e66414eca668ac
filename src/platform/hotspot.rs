//! The parts of a board's picture, for a platform on which the picture itself can be tapped.

/// A square, or a card in a hand.
#[derive(Clone, Debug, PartialEq)]
pub struct Hotspot {
    /// Its name and what is on it, for a screen reader.
    pub label: String,
    pub area: Area,
    /// The button id that a tap on it stands for. `None` where the picture only shows a position.
    pub press: Option<String>,
    /// Where the piece on it can be sent. If there are any, a tap only picks the piece up.
    pub destinations: Vec<Destination>,
}

/// In fractions of the picture's width and height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl From<[f32; 4]> for Area {
    fn from([left, top, width, height]: [f32; 4]) -> Self {
        Self { left, top, width, height }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Destination {
    /// An index into the picture's hotspots.
    pub to: usize,
    pub press: String,
    /// Only legal ones are highlighted. The others are listed so that the bot can explain a wrong move.
    pub is_legal: bool,
}
