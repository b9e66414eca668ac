//! Reading the moves that someone typed, and refusing what is not a legal move.

use super::{Refusal, Result};
use crate::rules::typed::TypedMoves;
use crate::rules::{GameState, Move};
use crate::table::Table;

/// Parses and resolves a command's argument. Text that is not a move is refused.
pub fn read_moves(state: &GameState, text: &str, flipped: bool) -> Result<Vec<Move>> {
    let history = state.history();
    let not_a_move =
        || Refusal::NotAMove { text: text.to_owned(), history: Box::new(history.clone()) };
    resolve(state, &TypedMoves::parse(history.game(), text).ok_or_else(not_a_move)?, flipped)
}

pub fn resolve(state: &GameState, typed: &TypedMoves, flipped: bool) -> Result<Vec<Move>> {
    let refusal = |misread| Refusal::Misread(Box::new(*state.history().view()), misread);
    Ok(typed.resolve(state, flipped).map_err(refusal)?)
}

pub fn require_legal(table: &Table, mv: Move) -> Result<()> {
    let refusal = |illegal| Refusal::Illegal(Box::new(*table.history().view()), illegal);
    Ok(table.history().check(mv).map_err(refusal)?)
}

pub fn only_one(moves: &[Move]) -> Result<Move> {
    if let [mv] = moves { Ok(*mv) } else { Err(Refusal::OneMoveOnly.into()) }
}
