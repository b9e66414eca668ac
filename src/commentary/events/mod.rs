//! What has happened in a game that a villager could remark on.
//!
//! Events are about moves already played, and never about a threat, so none gives advice.

mod animals;
pub mod ending;
pub mod standing;
mod stones;
mod topic;

pub use self::topic::{Topic, Weight};
use crate::rules::{Animal, AnyBoard, History, Move, Side, Square};

/// A topic, with the facts that its lines may name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub topic: Topic,
    /// The side that it is about.
    pub side: Side,
    /// It is about `history.played()[index]`.
    pub index: usize,
    pub animal: Option<Animal>,
    pub victim: Option<Animal>,
    /// A number for the side, and one for its opponent.
    pub count: usize,
    pub theirs: usize,
    /// Where the speaker points.
    pub at: Option<Square>,
}

impl Event {
    pub fn new(topic: Topic, side: Side, index: usize) -> Self {
        Self { topic, side, index, animal: None, victim: None, count: 0, theirs: 0, at: None }
    }
}

/// What the rules alone show about one move.
pub fn of_move(history: &History, index: usize) -> Vec<Event> {
    let (played, now) = (&history.played()[index], history.view());
    let after = history.view_at(index + 1);
    let event = Event {
        animal: played.piece.animal(),
        victim: played.taken.and_then(|(_, piece)| piece.animal()),
        count: now.count(played.side) as usize,
        theirs: now.count(!played.side) as usize,
        at: played.mv.target().filter(|&at| now.piece_at(at) == after.piece_at(at)),
        ..Event::new(Topic::Idle, played.side, index)
    };
    match now.board() {
        _ if played.mv == Move::Pass => Vec::new(),
        AnyBoard::BaiFang(_) => stones::events(history, event),
        AnyBoard::River(_) | AnyBoard::Leapers(_) | AnyBoard::Dalian(_) => {
            let topics = animals::topics(history, index).into_iter();
            topics.map(|topic| Event { topic, ..event }).collect()
        }
    }
}

/// The topics whose condition holds.
fn that_hold<T, const N: usize>(topics: [(bool, T); N]) -> Vec<T> {
    topics.into_iter().filter_map(|(holds, topic)| holds.then_some(topic)).collect()
}

/// Whether the move at `index` undoes its side's previous step.
fn steps_back(history: &History, index: usize) -> bool {
    let played = &history.played()[index];
    let earlier = history.played()[..index].iter().rev();
    let mut steps =
        earlier.filter(|it| it.seat == played.seat && !matches!(it.mv, Move::Remove(_)));
    matches!(played.mv, Move::Step { from, to }
        if steps.next().is_some_and(|it| it.mv == Move::Step { from: to, to: from }))
}
