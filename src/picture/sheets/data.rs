//! What the sheets show, as plain values. All text arrives already translated.

use std::ops::Range;

use crate::picture::{Player, Scene};
use crate::rules::{BySeat, Game};

#[derive(Clone, Debug)]
pub struct ReviewSheet {
    pub title: String,
    pub players: BySeat<Player>,
    /// The advantage after each number of moves, from -1 (the second seat wins) to 1 (the first).
    pub advantage: Vec<f32>,
    /// Indices into `advantage`. The first three are marked on the graph as 1, 2 and 3.
    pub turning_points: Vec<usize>,
    /// The indices into `advantage` at which a slow slide begins and ends.
    pub slide: Option<Range<usize>>,
    /// In per cent.
    pub accuracy: BySeat<Option<u8>>,
    pub accuracy_label: String,
    /// Stands beside the graph's move numbers.
    pub moves_label: String,
    /// The first turning point.
    pub moment: Option<Moment>,
}

#[derive(Clone, Debug)]
pub struct Moment {
    /// The position, with the mistake and the better move. Only the board is drawn.
    pub scene: Scene,
    /// A heading such as "Move 14".
    pub heading: String,
    /// A label such as "Played", and the move in a few characters. Likewise for `better`.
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
    /// Short labels for the three counts, such as "W", "D" and "L".
    pub tally_labels: Tally<String>,
    /// Shown when there is no rating.
    pub unrated_label: String,
    pub ladder_label: String,
    /// One line for each trophy, newest first.
    pub trophies: Vec<String>,
    /// Drawn four to a row.
    pub stats: Vec<LabelledStat>,
}

#[derive(Clone, Debug)]
pub struct GameRating {
    pub game: Game,
    pub name: String,
    /// `None` if the player has played only unrated games.
    pub rating: Option<i32>,
    /// A provisional rating is drawn with a question mark.
    pub provisional: bool,
    /// The rating after each game, oldest first.
    pub history: Vec<f32>,
    pub tally: Tally<u32>,
    /// Whether the player has beaten each computer level, starting with level 1.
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
    /// The result against each row's player, in row order. The player's own entry is ignored.
    pub meetings: Vec<Meeting>,
    pub points: String,
    /// Whether the player won the tournament, alone or tied.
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
    /// `first` is the upper slot, which the winner of pairing `2n` fills.
    pub slots: BySeat<BracketSlot>,
    /// `None` until it is decided. Both may have lost, and both may have won a final.
    pub won: BySeat<Option<bool>>,
}

#[derive(Clone, Debug)]
pub enum BracketSlot {
    Taken(Player),
    Bye,
    /// Both of those who played for it are out.
    Empty,
    Undecided,
}

/// One card among those to choose from.
#[derive(Clone, Debug)]
pub struct Choice {
    pub emblem: Emblem,
    pub name: String,
    /// A few words, in at most two short lines.
    pub line: String,
    pub note: String,
    /// It is the one that is offered first.
    pub is_marked: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Emblem {
    Game(Game),
    Villager { level: u8, is_beaten: bool },
}
