//! Finds the stretch of moves over which a game slipped away a little at a time.

use super::for_seat;
use crate::rules::Seat;

/// The least expected result that a slide loses: 25 points of the chance of winning.
const LEAST_FALL: f32 = 0.5;
/// The most that one move counts for, so that a slide takes several.
const MOST_A_MOVE: f32 = 0.2;
/// Taken off for each move when stretches are compared, which trims their level ends.
const COST_A_MOVE: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    /// Whose chances fell.
    pub seat: Seat,
    /// How many moves had been played before it, and by its end.
    pub from: usize,
    pub to: usize,
}

/// The greatest slide in the first seat's `advantage`. A fall at a move that `is_explained`, given
/// its index, counts for nothing.
pub fn find(advantage: &[f32], is_explained: impl Fn(usize) -> bool) -> Option<Slide> {
    let mut slides = Vec::new();
    for seat in Seat::ALL {
        let (mut from, mut fall) = (0, 0.0);
        for to in 1..advantage.len() {
            let most = if is_explained(to - 1) { 0.0 } else { MOST_A_MOVE };
            fall += for_seat(advantage[to - 1] - advantage[to], seat).min(most);
            let merit = fall - COST_A_MOVE * (to - from) as f32;
            if merit <= 0.0 {
                (from, fall) = (to, 0.0);
            } else if fall >= LEAST_FALL {
                slides.push((merit, Slide { seat, from, to }));
            }
        }
    }
    slides.into_iter().max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, slide)| slide)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lead_that_crumbles_is_a_slide_without_its_level_ends() {
        let lead = [0.7, 0.7, 0.7, 0.6, 0.45, 0.5, 0.3, 0.2, 0.0, -0.1, -0.1, -0.1];
        assert_eq!(find(&lead, |_| false), Some(Slide { seat: Seat::First, from: 2, to: 9 }));
        let mirrored = lead.map(|it| -it);
        assert_eq!(find(&mirrored, |_| false), Some(Slide { seat: Seat::Second, from: 2, to: 9 }));
    }

    #[test]
    fn a_cliff_or_a_wobble_is_no_slide() {
        assert_eq!(find(&[0.8, 0.8, 0.75, -0.9, -0.95, -1.0], |_| false), None);
        assert_eq!(find(&[0.0, -0.4, 0.0, -0.4, 0.0, -0.4, 0.0, -0.4], |_| false), None);
        assert_eq!(find(&[0.0], |_| false), None);
    }

    #[test]
    fn a_turning_point_neither_makes_a_slide_nor_breaks_one() {
        assert_eq!(find(&[0.0, -0.2, -0.4, -0.6], |index| index == 1), None);
        let slide = find(&[0.9, 0.75, 0.6, 0.0, -0.15, -0.3], |index| index == 2);
        assert_eq!(slide, Some(Slide { seat: Seat::First, from: 0, to: 5 }));
    }
}
