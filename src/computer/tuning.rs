//! Each family's evaluation weights and pruning rules, which were chosen by self-play.
//!
//! An evaluation is a weighted sum of counts, so the same code scores a position and describes it
//! to the tuner.

use std::sync::LazyLock;

use super::families::{baifang, dalian, leapers, river};
use crate::rules::Game;

/// A named range of the weights. The name is its key in `assets/weights/`.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    pub name: &'static str,
    pub start: usize,
    pub len: usize,
}

/// Declares a family's terms as constants, one after the other, and `TERMS`, the list of them.
macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident: $len:expr,)*) => {
        pub const TERMS: &[$crate::computer::tuning::Term] = &[$($name),*];
        terms!(@from 0; $($(#[$doc])* $name: $len,)*);
    };
    (@from $start:expr;) => {};
    (@from $start:expr; $(#[$doc:meta])* $name:ident: $len:expr, $($rest:tt)*) => {
        $(#[$doc])*
        const $name: $crate::computer::tuning::Term =
            $crate::computer::tuning::Term { name: stringify!($name), start: $start, len: $len };
        terms!(@from $name.start + $name.len; $($rest)*);
    };
}

pub(super) use terms;

/// Receives the counts that describe a position.
pub trait TermSink {
    fn add(&mut self, term: Term, index: usize, count: i32);
}

/// The ways in which the search may skip work, at the risk of missing something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pruning {
    /// Search late, quiet moves less deeply.
    pub reductions: bool,
    /// Near the horizon, trust an evaluation that is far outside the window.
    pub futility: bool,
}

#[derive(Clone, Debug)]
pub struct Tuning {
    pub weights: Vec<i16>,
    pub pruning: Pruning,
}

impl Tuning {
    pub fn of(game: Game) -> &'static Self {
        macro_rules! tuned {
            ($family:ident) => {{
                static TUNING: LazyLock<Tuning> = LazyLock::new(|| {
                    let text =
                        include_str!(concat!("../../assets/weights/", stringify!($family), ".txt"));
                    Tuning {
                        weights: read_weights($family::TERMS, text),
                        pruning: $family::PRUNING,
                    }
                });
                &TUNING
            }};
        }
        match game {
            Game::BaiFang => tuned!(baifang),
            Game::Jungle | Game::Xiangning | Game::Beasts => tuned!(river),
            Game::Leapers => tuned!(leapers),
            Game::Dalian => tuned!(dalian),
        }
    }
}

#[cfg(any(test, feature = "workshop"))]
pub fn terms_of(game: Game) -> &'static [Term] {
    match game {
        Game::BaiFang => baifang::TERMS,
        Game::Jungle | Game::Xiangning | Game::Beasts => river::TERMS,
        Game::Leapers => leapers::TERMS,
        Game::Dalian => dalian::TERMS,
    }
}

/// Reads each term's name and then its weights. A missing term gets zeros, so a new term can
/// be added before it is tuned.
pub fn read_weights(terms: &[Term], text: &str) -> Vec<i16> {
    let weights_of = |term: &Term| {
        let name = term.name;
        let after_name = text.split_whitespace().skip_while(move |&word| word != name).skip(1);
        after_name.map_while(|word| word.parse().ok()).chain(std::iter::repeat(0)).take(term.len)
    };
    terms.iter().flat_map(weights_of).collect()
}

#[cfg(any(test, feature = "workshop"))]
pub fn write_weights(terms: &[Term], weights: &[i16]) -> String {
    let mut text = String::new();
    for term in terms {
        text += term.name;
        for row in weights[term.start..][..term.len].chunks(12) {
            text.push('\n');
            text.extend(row.iter().map(|weight| format!(" {weight:5}")));
        }
        text.push('\n');
    }
    text
}
