//! Everything public about a game so far, and the outcomes that depend on earlier moves.

use arrayvec::ArrayVec;

use super::baifang::{NoScore, ShapeSet};
use super::board::MAX_ACTIONS;
use super::{
    Animal, AnyBoard, BySide, Cause, Game, Illegal, Move, Outcome, Phase, Piece, Played, Position,
    Seat, Side, Variant, View,
};

/// A game that reaches this many moves is a draw.
pub const MAX_MOVES: usize = 1000;
/// How often one move may be played from one position, if [`Game::fourth_time_loses`].
pub const MAX_SAME_MOVE: u32 = 3;
/// How often a position may occur without a draw, unless [`Game::fourth_time_loses`].
pub const MAX_SAME_POSITION: usize = 2;

/// Why a turn cannot be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NoTakeback {
    NothingPlayed,
    /// A card was flipped, and the players have seen it.
    AcrossFlip,
    /// In Bai Fang, a placement cannot be taken back once the board has filled up.
    BoardWasFull,
}

/// One position of the game, with the counters that depend on earlier moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Ply {
    view: View,
    /// The latest earlier ply with the same position.
    previous_occurrence: Option<u16>,
    /// The ply after the last irreversible move. No earlier position can recur.
    reversible_from: u16,
    /// Moves since the last capture, placement, removal, score or flip.
    quiet: u16,
    outcome: Option<Outcome>,
}

/// A game's moves and positions. Face-down cards are left out, so it is safe to show or search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// The start, then the position after each move.
    plies: Vec<Ply>,
    /// Each ply's hash, stored separately so that the scan for repetitions stays in cache.
    keys: Vec<u64>,
    played: Vec<Played>,
}

impl History {
    pub(super) fn new(view: View) -> Self {
        let ply = Ply {
            view,
            previous_occurrence: None,
            reversible_from: 0,
            quiet: 0,
            outcome: view.outcome,
        };
        Self { plies: vec![ply], keys: vec![view.key()], played: Vec::new() }
    }

    fn last_ply(&self) -> &Ply {
        &self.plies[self.len()]
    }

    pub fn variant(&self) -> Variant {
        self.view().variant()
    }

    pub fn game(&self) -> Game {
        self.view().game()
    }

    pub fn view(&self) -> &View {
        &self.last_ply().view
    }

    /// The view after `moves` moves, or the current view if fewer were played.
    pub fn view_at(&self, moves: usize) -> &View {
        &self.plies[moves.min(self.len())].view
    }

    pub fn played(&self) -> &[Played] {
        &self.played
    }

    /// How many moves were played.
    pub fn len(&self) -> usize {
        self.played.len()
    }

    pub fn is_empty(&self) -> bool {
        self.played.is_empty()
    }

    /// The history as it stood after `moves` moves.
    pub fn prefix(&self, moves: usize) -> Self {
        let moves = moves.min(self.len());
        Self {
            plies: self.plies[..=moves].to_vec(),
            keys: self.keys[..=moves].to_vec(),
            played: self.played[..moves].to_vec(),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.last_ply().outcome
    }

    /// How many moves in a row have counted towards [`Game::no_progress_limit`].
    pub fn moves_without_progress(&self) -> u16 {
        self.last_ply().quiet
    }

    /// The hashes of the positions that could still recur, ending with the current position.
    pub fn reversible_keys(&self) -> &[u64] {
        &self.keys[self.last_ply().reversible_from.into()..]
    }

    pub fn legal_moves(&self) -> ArrayVec<Move, MAX_ACTIONS> {
        if self.outcome().is_some() { ArrayVec::new() } else { self.view().legal_moves() }
    }

    pub fn check(&self, mv: Move) -> Result<(), Illegal> {
        if self.outcome().is_some() { Err(Illegal::GameOver) } else { self.view().check(mv) }
    }

    /// Who plays each side. `None` before Dalian's first flip.
    pub fn seats(&self) -> Option<BySide<Seat>> {
        let first = self.view_at(0).to_move().or_else(|| Some(self.played.first()?.side))?;
        Some(BySide::from_fn(|side| if side == first { Seat::First } else { Seat::Second }))
    }

    /// The side that `seat` plays, or White if `seat` is `None` or the sides are not yet assigned.
    pub fn side_or_white(&self, seat: Option<Seat>) -> Side {
        self.seats().zip(seat).map_or(Side::White, |(seats, seat)| seats.side_of(seat))
    }

    pub fn seat_to_move(&self) -> Seat {
        self.seat_at(self.len())
    }

    /// The seat to move after `moves` moves.
    pub fn seat_at(&self, moves: usize) -> Seat {
        let side = self.view_at(moves).to_move();
        self.seats().zip(side).map_or(Seat::First, |(seats, side)| seats[side])
    }

    pub fn winner(&self) -> Option<Seat> {
        Some(self.seats()?[self.outcome()?.winner?])
    }

    /// The animals that each side has taken, in the order of [`Animal::ALL`].
    pub fn animals_taken(&self) -> BySide<Vec<Animal>> {
        BySide::from_fn(|side| {
            let own = self.played.iter().filter(|played| played.side == side);
            let mut taken: Vec<Animal> =
                own.filter_map(|played| played.taken?.1.animal()).collect();
            taken.sort_by_key(|&animal| animal as u8);
            taken
        })
    }

    /// Why the move at `index` won nothing although it completed these shapes.
    pub fn no_score(&self, index: usize) -> Option<(NoScore, ShapeSet)> {
        let before = self.view_at(index);
        let AnyBoard::BaiFang(board) = before.board() else { return None };
        let action = before.action(self.played.get(index)?.mv).ok()?;
        board.no_score(action)
    }

    /// How many takes lapsed after the take at `index`, because only protected stones were left.
    pub fn takes_lapsed(&self, index: usize) -> u8 {
        match (self.view_at(index).phase(), self.view_at(index + 1).phase()) {
            (Some((Phase::Take, due)), Some((Phase::Step, _))) => due - 1,
            _ => 0,
        }
    }

    /// The latest run of moves by one seat.
    pub fn last_turn(&self) -> &[Played] {
        self.played.chunk_by(|one, next| one.seat == next.seat).next_back().unwrap_or_default()
    }

    /// The earlier plies that hold the same position as `ply`.
    fn occurrences(&self, ply: &Ply) -> impl Iterator<Item = usize> + use<'_> {
        std::iter::successors(ply.previous_occurrence, |&index| {
            self.plies[usize::from(index)].previous_occurrence
        })
        .map(usize::from)
    }

    /// How often `mv` was already played from this position. 0 unless [`Game::fourth_time_loses`].
    pub fn times_played(&self, mv: Move) -> u32 {
        if !self.game().fourth_time_loses() || mv == Move::Pass {
            return 0;
        }
        self.occurrences(self.last_ply()).filter(|&index| self.played[index].mv == mv).count()
            as u32
    }

    /// The last move, if repeating it once more from the same position would lose the game.
    pub fn last_safe_repeat(&self) -> Option<&Played> {
        let last = self.played.last()?;
        (self.prefix(self.len() - 1).times_played(last.mv) + 1 >= MAX_SAME_MOVE).then_some(last)
    }

    /// Whether playing `mv` now would lose the game by repetition.
    pub fn loses_by_repetition(&self, mv: Move) -> bool {
        self.times_played(mv) >= MAX_SAME_MOVE
    }

    /// Whether the game is drawn if the present position comes up once more.
    pub fn is_last_safe_position(&self) -> bool {
        !self.game().fourth_time_loses()
            && self.occurrences(self.last_ply()).count() + 1 == MAX_SAME_POSITION
    }

    /// The legal moves that would draw the game by repetition.
    pub fn drawing_moves(&self) -> impl Iterator<Item = Move> {
        let keys = if self.game().fourth_time_loses() { &[] } else { self.reversible_keys() };
        let draws = move |&mv: &Move| {
            let next = self.view().key_after(mv);
            keys.iter().filter(|&&key| Some(key) == next).count() >= MAX_SAME_POSITION
        };
        self.legal_moves().into_iter().filter(draws)
    }

    /// Whether adding `ply` would draw the game by repetition.
    fn draws_by_repetition(&self, ply: &Ply) -> bool {
        !self.game().fourth_time_loses() && self.occurrences(ply).count() >= MAX_SAME_POSITION
    }

    /// The number of moves to keep when `seat` takes back its last turn.
    pub fn takeback(&self, seat: Seat) -> Result<usize, NoTakeback> {
        let is_placing = |moves| matches!(self.view_at(moves).phase(), Some((Phase::Place, _)));
        let last = self.played.iter().rposition(|played| played.seat == seat);
        let last = last.ok_or(NoTakeback::NothingPlayed)?;
        // Placing and lifting count as separate turns here, so that a lift can be taken back.
        let in_turn =
            |&at: &usize| self.played[at].seat == seat && is_placing(at) == is_placing(last);
        let start = (0..last).rev().take_while(in_turn).last().unwrap_or(last);
        if self.played[start..].iter().any(|played| matches!(played.mv, Move::Flip(_))) {
            Err(NoTakeback::AcrossFlip)
        } else if is_placing(start) && !is_placing(self.len()) {
            Err(NoTakeback::BoardWasFull)
        } else {
            Ok(start)
        }
    }

    /// The history after `mv`. `None` if the move is illegal, or the game has hidden cards.
    pub fn after(mut self, mv: Move) -> Option<Self> {
        self.check(mv).ok()?;
        self.push(mv, Position::from_view(*self.view())?.after(mv).ok()?.view());
        Some(self)
    }

    pub(super) fn truncate(&mut self, moves: usize) {
        self.played.truncate(moves);
        self.plies.truncate(self.played.len() + 1);
        self.keys.truncate(self.played.len() + 1);
    }

    /// Adds a legal move and the view that it leads to.
    pub(super) fn push(&mut self, mv: Move, view: View) {
        let played = self.describe_move(mv, &view);
        let (game, moves, key) = (self.game(), self.len() + 1, view.key());
        let progress = played.taken.is_some()
            || !played.shapes.is_empty()
            || matches!(mv, Move::Place(_) | Move::Remove(_) | Move::Flip(_));
        let is_irreversible = match view.board() {
            AnyBoard::BaiFang(_) | AnyBoard::River(_) | AnyBoard::Leapers(_) => progress,
            // A capture is reversible here, because the captured card can be dropped again.
            AnyBoard::Dalian(_) => matches!(mv, Move::Flip(_)),
        };
        let reversible_from =
            if is_irreversible { moves as u16 } else { self.last_ply().reversible_from };
        let previous_occurrence = (usize::from(reversible_from)..moves)
            .rfind(|&index| self.keys[index] == key && self.plies[index].view == view)
            .map(|index| index as u16);
        let quiet = if progress { 0 } else { self.moves_without_progress() + 1 };
        let mut ply =
            Ply { view, previous_occurrence, reversible_from, quiet, outcome: view.outcome };
        ply.outcome = view.outcome.or_else(|| {
            if self.loses_by_repetition(mv) {
                Some(Outcome::won(!played.side, Cause::FourthTime))
            } else if self.draws_by_repetition(&ply) {
                Some(Outcome::drawn(Cause::Repetition))
            } else if game.no_progress_limit() == Some(quiet) {
                Some(Outcome::drawn(Cause::NoProgress))
            } else {
                (moves >= MAX_MOVES).then_some(Outcome::drawn(Cause::MoveLimit))
            }
        });
        self.plies.push(ply);
        self.keys.push(key);
        self.played.push(played);
    }

    fn describe_move(&self, mv: Move, after: &View) -> Played {
        let before = self.view();
        let piece = match mv {
            Move::Step { from: at, .. } | Move::Remove(at) => before.piece_at(at),
            _ => mv.target().and_then(|at| after.piece_at(at)),
        };
        let piece = piece.unwrap_or(Piece::FaceDown);
        let side = before.to_move().or(piece.side()).unwrap_or(Side::White);
        let target = mv.target().and_then(|at| Some((at, before.piece_at(at)?)));
        let taken = target.filter(|(_, piece)| piece.side() == Some(!side));
        let (mut traded, mut leapt, mut shapes) = (false, false, ArrayVec::new());
        match before.board() {
            AnyBoard::BaiFang(board) => {
                shapes.extend(before.action(mv).into_iter().flat_map(|it| board.shapes_made(it)));
            }
            AnyBoard::River(_) | AnyBoard::Dalian(_) => {
                if let Move::Step { from, to } = mv {
                    let (right, up) = from.offset_to(to);
                    leapt = right.abs() + up.abs() > 1;
                    traded = taken.is_some() && after.piece_at(to).is_none();
                }
            }
            AnyBoard::Leapers(_) => {}
        }
        Played { mv, side, seat: self.seat_to_move(), piece, taken, traded, leapt, shapes }
    }
}
