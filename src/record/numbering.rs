//! Checks move numbers, to catch a missing line even when the later moves are still legal.

use super::error::ErrorKind;
use super::scan::MoveNumber;

/// Moves are numbered one by one, or in pairs as in chess.
pub struct Numbering {
    /// In chess, a game that Black begins starts in the middle of a pair.
    black_begins: bool,
    /// The number of the first pair, as a FEN's last field gives it.
    first_pair: usize,
    /// How many moves came before the latest number, and whether that number was mid-pair.
    latest: Option<(usize, bool)>,
}

impl Numbering {
    pub fn new(black_begins: bool, first_pair: usize) -> Self {
        Self { black_begins, first_pair, latest: None }
    }

    pub fn check(&mut self, number: MoveNumber, played: usize) -> Result<(), ErrorKind> {
        let MoveNumber { value: found, has_ellipsis } = number;
        let halves = played + usize::from(self.black_begins);
        let is_pairs_number = [1, self.first_pair].iter().any(|first| first + halves / 2 == found);
        let follows_a_pair = self.latest.is_some_and(|(before, _)| before + 2 == played);
        let follows_a_half =
            self.latest.is_some_and(|(before, is_half)| is_half && before + 1 == played);
        let is_half = halves % 2 == 1 && (has_ellipsis || played == 0);
        let opens_pair =
            halves.is_multiple_of(2) && (played == 0 || follows_a_pair || follows_a_half);
        // Pairs may also be counted from the first move, whichever side made it.
        let is_seats_number = found == played / 2 + 1 && follows_a_pair;
        if found == played + 1 || is_seats_number || is_pairs_number && (is_half || opens_pair) {
            self.latest = Some((played, is_half && is_pairs_number));
            Ok(())
        } else {
            Err(ErrorKind::Misnumbered { expected: played + 1, found })
        }
    }
}
