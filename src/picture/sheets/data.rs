//! What the sheets show, as plain values. All text arrives already translated.

use crate::picture::{Player, Scene};
use crate::rules::{BySeat, Game, Seat};

#[derive(Clone, Debug)]
pub struct ReviewSheet {
    pub title: String,
    pub players: BySeat<Player>,
    /// The advantage after each number of moves, from -1 (the second seat wins) to 1 (the first).
    pub advantage: Vec<f32>,
    /// Indices into `advantage`, numbered from 1 in this order. The first three are marked.
    pub turning_points: Vec<usize>,
    /// The first turning point.
    pub moment: Option<Moment>,
}

/// A turning point.
#[derive(Clone, Debug)]
pub struct Moment {
    /// The position, with the mistake and the better move. Only the board is drawn.
    pub scene: Scene,
    /// "Move 14".
    pub heading: String,
    /// Each is a word for the mark, and the move in a few characters.
    pub played: (String, String),
    pub better: (String, String),
}

#[derive(Clone, Debug)]
pub struct ProfileCard {
    pub player: Player,
    /// A line under the name.
    pub subtitle: String,
    /// The first six are drawn.
    pub games: Vec<GameRating>,
    /// The words, as short as can be, that follow the three counts: "W", "D", "L".
    pub tally_labels: Tally<String>,
    /// In place of a rating.
    pub unrated_label: String,
    pub ladder_label: String,
    /// A line for each, the newest first.
    pub trophies: Vec<String>,
    /// Four to a row.
    pub stats: Vec<LabelledStat>,
}

#[derive(Clone, Debug)]
pub struct GameRating {
    pub game: Game,
    pub name: String,
    /// `None` for one who has played only unrated games.
    pub rating: Option<i32>,
    /// Marked with a question mark.
    pub provisional: bool,
    /// The rating after each game, oldest first.
    pub history: Vec<f32>,
    pub tally: Tally<u32>,
    /// Whether each level of the computer has been beaten, from the first.
    pub ladder: [bool; 6],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally<T> {
    pub wins: T,
    pub draws: T,
    pub losses: T,
}

#[derive(Clone, Debug)]
pub struct LabelledStat {
    pub label: String,
    pub value: String,
}

/// The cross-table of a round robin.
#[derive(Clone, Debug)]
pub struct Standings {
    pub title: String,
    pub subtitle: String,
    /// The heading of the last column.
    pub points_label: String,
    /// The leader first. The first eight are drawn.
    pub rows: Vec<StandingsRow>,
}

#[derive(Clone, Debug)]
pub struct StandingsRow {
    /// From 1. Tied players share a place.
    pub place: u32,
    pub player: Player,
    /// Against each row in turn. The entry against oneself is ignored.
    pub meetings: Vec<Meeting>,
    pub points: String,
    /// Has won the event, alone or in a tie.
    pub champion: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meeting {
    NotPlayed,
    Playing,
    Won,
    Drawn,
    Lost,
}

/// The tree of a knockout.
#[derive(Clone, Debug)]
pub struct Bracket {
    pub title: String,
    pub subtitle: String,
    pub bye_label: String,
    /// The first round has 2, 4, 8 or 16 pairings, and the winners of pairings `2n` and `2n + 1`
    /// meet in pairing `n` of the next. Rounds that are left out are drawn undecided.
    pub rounds: Vec<Vec<Pairing>>,
}

#[derive(Clone, Debug)]
pub struct Pairing {
    /// `first` is the upper one: the winner of the earlier pairing.
    pub slots: BySeat<BracketSlot>,
    pub winner: Option<Seat>,
}

#[derive(Clone, Debug)]
pub enum BracketSlot {
    Taken(Player),
    Bye,
    Undecided,
}
