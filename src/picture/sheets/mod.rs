//! Pictures that are not a board: reviews, profiles, standings, brackets and the rules' diagrams.

mod values;

pub use values::*;
