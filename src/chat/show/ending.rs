//! The closing message: who won and why, and what came of it.

use std::cmp::Reverse;

use super::{aside, bold, lines, some_of};
use crate::chat::press::Press;
use crate::club::rating::RatingChange;
use crate::narrator;
use crate::platform::{Button, Style};
use crate::record::Termination;
use crate::rules::{BySeat, Seat};
use crate::store::{self, Db};
use crate::table::{Ending, Table};
use crate::village::seeds::{self, Stake};
use crate::words::{Language, say};

const NAMED: usize = 8;

#[derive(Default)]
pub struct GameResults {
    ratings: BySeat<Option<RatingChange>>,
    stakes: Vec<Stake>,
    best_callers: Vec<String>,
    calls: u32,
}

impl GameResults {
    pub fn load(db: &Db, table: &Table) -> store::Result<Self> {
        let mut ratings = BySeat::default();
        for seat in Seat::ALL {
            if let Some(person) = table.seats[seat].person() {
                ratings[seat] = db.rating_change(table.id, person)?;
            }
        }
        let (best_callers, calls) = db.best_callers(table.id)?;
        Ok(Self { ratings, stakes: db.stakes(table.id)?, best_callers, calls })
    }

    pub fn text(&self, language: Language, table: &Table, names: &BySeat<String>) -> String {
        let Some(ending) = table.ending else { return String::new() };
        let rating = |seat: Seat| {
            let RatingChange { before, after, provisional } = self.ratings[seat]?;
            let (name, change) = (names[seat].as_str(), format!("{:+}", after - before));
            let key = if provisional { "end-rating-provisional" } else { "end-rating" };
            Some(say!(language, key, name = name, before = before, after = after, change = change))
        };
        let callers = (self.calls > 0).then(|| {
            let names = some_of(language, self.best_callers.iter().map(|name| bold(name)), NAMED);
            say!(language, "end-best-caller", names = names, calls = self.calls)
        });
        let deal = table.salt.as_deref().map(|salt| {
            aside(&say!(language, "end-deal", deal = table.state.start().to_string(), salt = salt))
        });
        let footer = aside(&say!(
            language,
            "end-footer",
            id = table.id.to_string(),
            moves = table.moves_played()
        ));
        let parts = [
            rating(Seat::First),
            rating(Seat::Second),
            callers,
            self.payouts(language, table, ending),
            deal,
        ];
        lines(
            [result(language, table, ending, names)]
                .into_iter()
                .chain(parts.into_iter().flatten())
                .chain([footer]),
        )
    }

    fn payouts(&self, language: Language, table: &Table, ending: Ending) -> Option<String> {
        let pot: u64 = self.stakes.iter().map(|stake| stake.seeds).sum();
        if pot == 0 {
            return None;
        }
        let Some(seat) = seeds::paying_seat(&self.stakes, ending, table.moves_played()) else {
            // Winners who have been forgotten leave only stakes that were lost.
            let refunded = self.stakes.iter().all(|stake| stake.payout == Some(stake.seeds));
            return refunded.then(|| say!(language, "end-refund", pot = pot));
        };
        let mut winners: Vec<&Stake> =
            self.stakes.iter().filter(|stake| stake.seat == seat).collect();
        winners.sort_by_key(|stake| Reverse(stake.payout));
        let paid = winners
            .iter()
            .map(|stake| format!("{} {}", bold(&stake.backer.name), stake.payout.unwrap_or(0)));
        Some(say!(language, "end-payouts", pot = pot, paid = some_of(language, paid, NAMED)))
    }
}

fn result(language: Language, table: &Table, ending: Ending, names: &BySeat<String>) -> String {
    let name = |seat: Option<Seat>| seat.map_or("", |seat| names[seat].as_str());
    let (winner, loser) = (name(ending.winner()), name(ending.winner().map(|seat| !seat)));
    let words = match ending.termination {
        Termination::Rules => narrator::outcome(language, table.history(), names),
        Termination::Resignation => {
            say!(language, "end-resignation", winner = winner, loser = loser)
        }
        Termination::Time => say!(language, "end-time", winner = winner, loser = loser),
        Termination::Agreement => say!(language, "end-agreement"),
        Termination::Abandoned => say!(language, "end-abandoned"),
        Termination::Cancelled => say!(language, "end-cancelled"),
    };
    format!("{} {words}", if ending.winner().is_some() { "🏆" } else { "🏁" })
}

pub fn buttons(table: &Table) -> Vec<Button> {
    let (language, id) = (table.language, table.id);
    let rematch =
        Press::Rematch { table: id }.button(say!(language, "button-rematch"), Style::Primary);
    let afterwards = [
        Press::Replay { table: id }.button(say!(language, "button-replay"), Style::Plain),
        Press::Review { table: id }.button(say!(language, "button-review"), Style::Plain),
        Press::Export { table: id }.button(say!(language, "button-export"), Style::Plain),
    ];
    table.tournament.is_none().then_some(rematch).into_iter().chain(afterwards).collect()
}
