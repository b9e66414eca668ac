//! When the villagers speak, and of what.

use super::Watched;
use super::events::{self, Event, Topic, Weight, ending, standing};

use crate::rules::baifang::EndsAt;
use crate::rules::{AnyBoard, Move, Seat};

/// The villagers judge how much has been said lately over this many moves.
pub const RECENT_MOVES: usize = 16;
/// They avoid what was said in this many of the server's earlier games.
pub const GAMES_REMEMBERED: usize = 4;
/// One remark by a person silences them as much as this many of their own.
const PERSONS_WORTH: usize = 2;
/// A game's end is given exactly this many lines.
const CLOSING_LINES: usize = 2;

/// All that the villagers' next words are chosen from.
pub struct Cue<'a> {
    pub game: Watched<'a>,
    pub talk: &'a Talk,
    pub events: &'a [Event],
    /// The keys of the lines in the last [`GAMES_REMEMBERED`] games, oldest first.
    pub heard: &'a [String],
    pub rng_seed: u64,
}

/// What has been said at one table.
#[derive(Clone, Debug, Default)]
pub struct Talk {
    /// The key of each villager's line, and how many moves had been played. Oldest first.
    pub said: Vec<(String, usize)>,
    /// How many remarks people have made in the last [`RECENT_MOVES`].
    pub recent_remarks: usize,
    /// Recent suggestions, each with the index of the move that it was for.
    pub suggested: Vec<(usize, Move)>,
}

impl Talk {
    /// What may be spoken of now. Every [`Weight::Big`] event must be, or else one of the others.
    /// `since` moves had been played before the latest change.
    pub fn events(&self, game: Watched, since: usize) -> Vec<Event> {
        let (history, moves) = (game.history, game.history.len());
        let is_thinking = game.ending.is_none() && game.replies_at_once(history.seat_to_move());
        if history.is_empty() || is_thinking {
            return Vec::new();
        }
        // Nothing was said while the computer thought, so its board also covers the turn before.
        let has_replied = since < moves && game.replies_at_once(history.played()[moves - 1].seat);
        let since = if has_replied { game.board_start().max(self.last_spoken()) } else { since };
        let mut events: Vec<_> =
            (since..moves).flat_map(|it| events::of_move(history, it)).collect();
        // An animal that has been taken since is not spoken of as if it still stood there.
        events.retain(|it| it.animal.is_none() || it.victim.is_some() || it.at.is_some());
        events.sort_by_key(|event| event.topic);
        // A chain that grew into a long one is one moment.
        events.dedup_by(|next, first| {
            (first.topic, next.topic, first.side) == (Topic::LongChain, Topic::Chain, next.side)
        });

        if let Some(ending) = game.ending {
            let cause = ending::cause(game, ending);
            let is_news = |it: &Event| {
                let is_a_gain = matches!(it.topic, Topic::RatTakesElephant | Topic::LongChain);
                is_a_gain && cause.topic != Topic::Smothered
            };
            let first = events.into_iter().next().filter(is_news).unwrap_or(cause);
            return [first]
                .into_iter()
                .chain(ending::last_word(game, ending, self.tipped(game)))
                .collect();
        }
        events.extend(standing::events(game, since, &self.suggested));
        if since == 0 {
            events.push(Event::new(goal(game), game.side(Seat::First), 0));
        }
        events.retain(|event| self.has_room(event, moves));
        events
    }

    fn last_spoken(&self) -> usize {
        self.said.last().map_or(0, |&(_, after)| after)
    }

    /// These numbers come to about one line in four moves.
    fn has_room(&self, event: &Event, moves: usize) -> bool {
        let own = self.said.iter().filter(|&&(_, after)| after + RECENT_MOVES > moves).count();
        let (all, pause) = (own + PERSONS_WORTH * self.recent_remarks, moves - self.last_spoken());
        match event.topic.weight() {
            Weight::Big => true,
            Weight::Answer => own < 5,
            // Small talk must not crowd out a capture.
            Weight::Notable if event.victim.is_some() => all < 6,
            Weight::Notable => all < 4 && pause >= 2,
            Weight::Small => all < 3 && pause >= 4,
        }
    }

    /// Pedlar Liu backs whoever is behind when he speaks.
    fn tipped(&self, game: Watched) -> Option<Seat> {
        let (_, after) =
            self.said.iter().rfind(|(key, _)| Topic::of_key(key) == Some(Topic::Tip))?;
        game.lead_after(game.last_public(*after)).map(|(ahead, _)| !ahead)
    }
}

fn goal(game: Watched) -> Topic {
    match game.history.view().board() {
        AnyBoard::BaiFang(board) => match board.rules().ends_at {
            EndsAt::Two => Topic::GoalStones,
            EndsAt::Zero => Topic::GoalEveryStone,
        },
        AnyBoard::River(_) => Topic::GoalDen,
        AnyBoard::Leapers(_) => Topic::GoalFormation,
        AnyBoard::Dalian(_) => Topic::GoalCards,
    }
}

/// Which of the villagers' lines since the last move are drawn. The end of a game replaces the
/// earlier ones, so that no bubble outlives what it is about.
pub fn still_drawn<Line>(mut lines: Vec<Line>, is_over: bool) -> Vec<Line> {
    if is_over { lines.split_off(lines.len().saturating_sub(CLOSING_LINES)) } else { lines }
}
