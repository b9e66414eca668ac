//! Melon seeds: play money staked on who will win.

use super::CrowdRefusal;
use crate::record::Termination;
use crate::rules::{History, Seat};
use crate::table::{Ending, Participant, Table};

pub const STARTING_SEEDS: u64 = 100;
/// The usual stake, and what someone who has run out is given to get back in.
pub const DEFAULT_STAKE: u64 = 10;
/// The most seeds of one person that the village matches in a day, in games between villagers.
pub const MATCHED_A_DAY: u64 = 10;
pub const CLOSES_AFTER_MOVE: usize = 10;
/// A game given up before this move may have been thrown, so it pays nobody.
const COUNTS_FROM_MOVE: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stake {
    pub backer: Participant,
    pub seat: Seat,
    pub seeds: u64,
    /// How many of the seeds are against the village, at evens. The rest are in the pot.
    pub matched: u64,
    /// What came back, once the game has ended.
    pub payout: Option<u64>,
}

impl Stake {
    fn in_pot(&self) -> u64 {
        self.seeds - self.matched
    }

    /// What the matched seeds bring back.
    pub fn matched_payout(&self, ending: Ending) -> u64 {
        match ending.winner() {
            None => self.matched,
            Some(winner) if winner == self.seat => 2 * self.matched,
            Some(_) => 0,
        }
    }
}

pub fn is_open(table: &Table) -> bool {
    table.is_running() && table.furthest < CLOSES_AFTER_MOVE
}

/// The free seeds that someone gets before staking. `purse` is `None` for a newcomer.
/// Staked seeds count as owned, or staking and cancelling would create seeds.
pub fn grant(purse: Option<u64>, staked: u64) -> u64 {
    purse.map_or(STARTING_SEEDS, |seeds| DEFAULT_STAKE.saturating_sub(seeds + staked))
}

/// The stake that someone with `purse` seeds makes by asking for `asked`.
pub fn stake(purse: u64, asked: Option<u64>) -> Result<u64, CrowdRefusal> {
    match asked.unwrap_or(DEFAULT_STAKE.min(purse).max(1)) {
        seeds if seeds > purse => Err(CrowdRefusal::TooFewSeeds { have: purse }),
        seeds => Ok(seeds),
    }
}

/// The seat whose backers share the pot, or `None` where all is refunded.
pub fn paying_seat(stakes: &[Stake], ending: Ending, history: &History) -> Option<Seat> {
    let given_up = matches!(ending.termination, Termination::Resignation | Termination::Time);
    // From a set position a game can be thrown by its moves too.
    let may_be_thrown = given_up || !history.view_at(0).is_usual_start();
    let counts = !may_be_thrown || history.len() >= COUNTS_FROM_MOVE;
    let is_backed = |seat| stakes.iter().any(|stake| stake.seat == seat && stake.in_pot() > 0);
    ending.winner().filter(|&winner| counts && is_backed(winner))
}

/// What each stake gets from the pot. The seeds that do not divide go to the largest remainders.
pub fn payouts(stakes: &[Stake], paying: Option<Seat>) -> Vec<u64> {
    let share = |stake: &Stake| match paying {
        Some(seat) if seat != stake.seat => 0,
        _ => u128::from(stake.in_pot()),
    };
    let pot: u128 = stakes.iter().map(|stake| u128::from(stake.in_pot())).sum();
    let shares = stakes.iter().map(share).sum::<u128>().max(1);
    let mut paid: Vec<u128> = stakes.iter().map(|stake| pot * share(stake) / shares).collect();
    let mut order: Vec<usize> = (0..stakes.len()).collect();
    order.sort_by_key(|&index| std::cmp::Reverse(pot * share(&stakes[index]) % shares));
    let spare = pot - paid.iter().sum::<u128>();
    for (index, _) in order.into_iter().zip(0..spare) {
        paid[index] += 1;
    }
    paid.into_iter().map(|seeds| u64::try_from(seeds).unwrap_or(u64::MAX)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::PersonId;
    use crate::record::Verdict;
    use crate::rules::Game;
    use crate::rules::samples::random_game;

    fn stakes(amounts: &[(Seat, u64)]) -> Vec<Stake> {
        let backer = Participant::new(PersonId(1), String::new());
        let stake = |&(seat, seeds)| Stake {
            backer: backer.clone(),
            seat,
            seeds,
            matched: 0,
            payout: None,
        };
        amounts.iter().map(stake).collect()
    }

    #[test]
    fn winners_share_the_pot_by_stake_to_the_last_seed() {
        let stakes = stakes(&[(Seat::First, 10), (Seat::Second, 10), (Seat::First, 20)]);
        assert_eq!(payouts(&stakes, Some(Seat::First)), [13, 0, 27]);
        assert_eq!(payouts(&stakes, Some(Seat::Second)), [0, 40, 0]);
        assert_eq!(payouts(&stakes, None), [10, 10, 20]);
    }

    #[test]
    fn only_a_fair_win_that_someone_backed_pays() {
        let stakes = stakes(&[(Seat::First, 10)]);
        let pays = |verdict, termination, moves| {
            paying_seat(
                &stakes,
                Ending { verdict, termination },
                random_game(Game::Jungle, 0, moves).history(),
            )
            .is_some()
        };
        let first = Some(Verdict::Won(Seat::First));
        assert!(pays(first, Termination::Rules, 5));
        assert!(pays(first, Termination::Resignation, 20));
        assert!(!pays(first, Termination::Resignation, 19));
        assert!(!pays(first, Termination::Time, 19));
        assert!(!pays(Some(Verdict::Won(Seat::Second)), Termination::Rules, 50));
        assert!(!pays(Some(Verdict::Drawn), Termination::Rules, 50));
        assert!(!pays(None, Termination::Cancelled, 50));
    }
}
