//! Reads and writes the parts of a position text that all games share.

use std::fmt::{self, Write};

use super::grid::Grid;
use super::{Animal, Side, Square};

/// Why a position text is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("a position of this game has {0}")]
    Fields(Layout),
    #[error("only dashes and move counters, as in \"w - - 0 1\", may follow the side, not {0:?}")]
    Trailing(String),
    #[error("the board must have {0} ranks")]
    Ranks(u8),
    #[error("rank {rank} must have {files} squares, and one digit for each run of empty ones")]
    Width { rank: u8, files: u8 },
    #[error("{0:?} is no piece of this game")]
    Letter(char),
    #[error("only a Dalian card can be marked face down with *")]
    Star,
    #[error("the side to move is w or b, not {0:?}")]
    Side(String),
    #[error("the phase is place, lift, step or take, not {0:?}")]
    Phase(String),
    #[error("the count is 1 for a step or a lift of one stone, and otherwise up to 200, not {0:?}")]
    Count(String),
    #[error("a previous step is written like c3c4, or - for none, not {0:?}")]
    PreviousStep(String),
    #[error("no stone can be taken, since all are in shapes")]
    NothingToTake,
    #[error("no stone can be placed on a full board")]
    PlaceOnFullBoard,
    #[error("b lifts from 25 stones, and w from 24")]
    LiftOutOfTurn,
    #[error("a side has two of the animal {}", .0.letter())]
    Twins(Animal),
    #[error("a side has both {0} and {1}, which are two letters for one animal")]
    TwoLetters(char, char),
    #[error(
        "upper case stands at the top, so the sides may be swapped; here it is red, and starts at \
         the bottom"
    )]
    SidesSwapped,
    #[error("only a rat can be in the river, as on {0}")]
    InWater(Square),
    #[error("the animal on {0} is in its own den")]
    InOwnDen(Square),
    #[error("both dens are entered")]
    BothDens,
    #[error("board and hands must hold exactly two of the animal {}", .0.letter())]
    NotAPair(Animal),
    #[error("a hand holds the other side's card {0}")]
    EnemyInHand(char),
    #[error("once a card is face up, the side to move is w or b")]
    NoSideToMove,
}

/// Which fields a game's position text has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Stones,
    /// Bai Fang with `again=no`.
    StonesAndSteps,
    Animals,
    Cards,
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Stones => "4 fields: board, side, phase and count",
            Self::StonesAndSteps => {
                "4 or 6 fields: board, side, phase, count and both previous steps"
            }
            Self::Animals => "2 fields: board and side",
            Self::Cards => "4 fields: board, side and both hands",
        })
    }
}

/// One piece in a position text: its letter, and whether a `*` marks it as face down.
#[derive(Clone, Copy)]
pub(super) struct PieceLetter {
    pub letter: char,
    pub face_down: bool,
}

impl PieceLetter {
    pub fn side(self) -> Side {
        Side::of_case(self.letter)
    }

    pub fn animal(self) -> Result<Animal, PositionError> {
        Animal::from_letter(self.letter).ok_or(PositionError::Letter(self.letter))
    }

    pub fn face_up(self) -> Result<Self, PositionError> {
        if self.face_down { Err(PositionError::Star) } else { Ok(self) }
    }
}

pub(super) fn fields<const N: usize>(
    text: &str,
    layout: Layout,
) -> Result<[&str; N], PositionError> {
    let fields: Vec<_> = text.split_whitespace().take(N + 1).collect();
    fields.try_into().map_err(|_| PositionError::Fields(layout))
}

/// The board and side fields of a 7×9 game. Ignores the up to four chess FEN fields that other
/// programs append, because our move counters start from the given position.
pub(super) fn board_and_side(text: &str) -> Result<[&str; 2], PositionError> {
    let mut fields = text.split_whitespace();
    let (ranks, side) =
        fields.next().zip(fields.next()).ok_or(PositionError::Fields(Layout::Animals))?;
    let is_filler = |field: &str| field == "-" || field.bytes().all(|byte| byte.is_ascii_digit());
    match fields.enumerate().find(|&(index, field)| index == 4 || !is_filler(field)) {
        Some((_, field)) => Err(PositionError::Trailing(field.to_owned())),
        None => Ok([ranks, side]),
    }
}

pub(super) fn read_side(text: &str) -> Result<Side, PositionError> {
    match text {
        "w" => Ok(Side::White),
        "b" => Ok(Side::Black),
        _ => Err(PositionError::Side(text.to_owned())),
    }
}

/// The pieces that `text` lists, each with the index of its square.
pub(super) fn read_ranks(grid: Grid, text: &str) -> Result<Vec<(u8, PieceLetter)>, PositionError> {
    if text.split('/').count() != usize::from(grid.ranks) {
        return Err(PositionError::Ranks(grid.ranks));
    }
    let mut pieces = Vec::new();
    for (rank, row) in (0..grid.ranks).rev().zip(text.split('/')) {
        let width = PositionError::Width { rank: rank + 1, files: grid.files };
        let (mut file, mut after_digit) = (0, false);
        let mut letters = row.chars();
        while let Some(letter) = letters.next() {
            let run = letter.to_digit(10);
            if file >= grid.files || run == Some(0) || run.is_some() && after_digit {
                return Err(width);
            }
            after_digit = run.is_some();
            if run.is_none() {
                let face_down = letter == '*';
                let letter = if face_down { letters.next().unwrap_or('*') } else { letter };
                pieces.push((rank * grid.files + file, PieceLetter { letter, face_down }));
            }
            file += run.unwrap_or(1) as u8;
        }
        if file != grid.files {
            return Err(width);
        }
    }
    Ok(pieces)
}

pub(super) fn write_ranks(
    f: &mut fmt::Formatter<'_>,
    grid: Grid,
    piece_at: impl Fn(u8) -> Option<PieceLetter>,
) -> fmt::Result {
    for rank in (0..grid.ranks).rev() {
        let mut empty = 0;
        for file in 0..grid.files {
            let Some(piece) = piece_at(rank * grid.files + file) else {
                empty += 1;
                continue;
            };
            if empty > 0 {
                write!(f, "{}", std::mem::take(&mut empty))?;
            }
            if piece.face_down {
                f.write_char('*')?;
            }
            f.write_char(piece.letter)?;
        }
        if empty > 0 {
            write!(f, "{empty}")?;
        }
        if rank > 0 {
            f.write_char('/')?;
        }
    }
    Ok(())
}
