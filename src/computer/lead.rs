//! How far ahead a side is, in the few steps that words have.

use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lead {
    Even,
    Slight,
    Clear,
    Winning,
}

impl Lead {
    /// Who is ahead, and how far, given the first seat's expected result.
    pub fn of(advantage: f32) -> (Seat, Self) {
        let leads = [Self::Winning, Self::Clear, Self::Slight];
        let lead = leads.into_iter().find(|lead| advantage.abs() >= lead.least());
        (if advantage > 0.0 { Seat::First } else { Seat::Second }, lead.unwrap_or(Self::Even))
    }

    /// The expected result at which this lead begins.
    pub fn least(self) -> f32 {
        match self {
            Self::Even => 0.0,
            Self::Slight => 0.15,
            Self::Clear => 0.35,
            Self::Winning => 0.75,
        }
    }
}
