//! The closing message: who won and why, and what came of it.

use std::cmp::Reverse;

use super::score;
use crate::app::games::boards::BoardSnapshot;
use crate::chat::press::Press;
use crate::chat::show::{bold_name, level_name, list, terms};
use crate::club::people::rating::RatingChange;
use crate::crowd::seeds::{self, Stake};
use crate::narrator::{result, story};
use crate::platform::{Button, ButtonStyle};
use crate::rich_text::{lines, small};
use crate::rules::{BySeat, Seat};
use crate::table::{Ending, Holder, Table};
use crate::words::{Language, say};

const NAMED: usize = 8;

pub fn text(language: Language, snapshot: &BoardSnapshot, names: &BySeat<String>) -> String {
    let BoardSnapshot { table, results, .. } = snapshot;
    let Some(ending) = table.ending else { return String::new() };
    let rating = |seat: Seat| {
        let RatingChange { before, after, provisional } = results.ratings[seat]?;
        let (name, change) = (names[seat].as_str(), format!("{:+}", after - before));
        let key = if provisional { "end-rating-provisional" } else { "end-rating" };
        Some(say!(language, key, name = name, before = before, after = after, change = change))
    };
    let callers = (results.calls > 0).then(|| {
        let names = list(language, results.best_callers.iter().map(|name| bold_name(name)), NAMED);
        say!(language, "end-best-caller", names = names, calls = results.calls)
    });
    let footer = small(&say!(
        language,
        "end-footer",
        id = table.id.to_string(),
        moves = table.moves_played()
    ));
    let is_uncounted =
        ending.verdict.is_some() && !table.was_played() && table.set_position().is_none();
    let is_cut_short = table.is_exhibition() && ending.verdict.is_none();
    let parts = [
        Some(story::whole_game(language, snapshot.watched(), names)),
        is_cut_short
            .then(|| say!(language, "exhibition-cut-short", minutes = Table::EXHIBITION_MINUTES)),
        is_uncounted.then(|| say!(language, "end-unplayed")),
        Some(score::after_game(language, table, names)),
        Some(score::ladder(language, table, names)),
        rating(Seat::First),
        rating(Seat::Second),
        callers,
        payouts(language, table, &results.stakes, ending),
    ];
    lines(
        [result(language, table.history(), ending, names)]
            .into_iter()
            .chain(parts.into_iter().flatten())
            .chain([footer]),
    )
}

fn payouts(language: Language, table: &Table, stakes: &[Stake], ending: Ending) -> Option<String> {
    let pot: u64 = stakes.iter().map(|stake| stake.seeds).sum();
    if pot == 0 {
        return None;
    }
    // The village's seeds are in no pot, so say what each backer has gained or lost.
    if ending.winner().is_some() && stakes.iter().any(|stake| stake.matched > 0) {
        let gain =
            |stake: &Stake| stake.payout.unwrap_or(0).cast_signed() - stake.seeds.cast_signed();
        let mut stakes = Vec::from_iter(stakes);
        stakes.sort_by_key(|stake| Reverse(gain(stake)));
        let gains =
            stakes.iter().map(|it| format!("{} {:+}", bold_name(&it.backer.name), gain(it)));
        return Some(say!(language, "end-gains", gains = list(language, gains, NAMED)));
    }
    let Some(seat) = seeds::paying_seat(stakes, ending, table.history()) else {
        // If the winners have been forgotten, only lost stakes remain, and that is no refund.
        let refunded = stakes.iter().all(|stake| stake.payout == Some(stake.seeds));
        return refunded.then(|| say!(language, "end-refund", pot = pot));
    };
    let mut winners: Vec<&Stake> = stakes.iter().filter(|stake| stake.seat == seat).collect();
    winners.sort_by_key(|stake| Reverse(stake.payout));
    let paid = winners
        .iter()
        .map(|stake| format!("{} {}", bold_name(&stake.backer.name), stake.payout.unwrap_or(0)));
    Some(say!(language, "end-payouts", pot = pot, paid = list(language, paid, NAMED)))
}

pub fn buttons(BoardSnapshot { table, results, .. }: &BoardSnapshot) -> Vec<Button> {
    let (language, id) = (table.language, table.id);
    let score = table.score();
    let label = match score.games {
        None => say!(language, "button-rematch"),
        Some(games) if score.goes_on() => {
            say!(language, "button-next-game", number = score.played() + 1, games = games)
        }
        Some(_) => say!(language, "button-new-match"),
    };
    let climb = table.beaten_level().and_then(|(_, level)| level.next()).map(|next| {
        let label = say!(
            language,
            "button-climb",
            name = level_name(language, next),
            level = next.number()
        );
        Press::Climb { table: id }.button(label, ButtonStyle::Primary)
    });
    let style = if climb.is_some() { ButtonStyle::Plain } else { ButtonStyle::Primary };
    let is_opponent_gone = Seat::ALL.into_iter().any(|seat| table.seats[seat] == Holder::Unnamed);
    let again = if table.is_exhibition() {
        Some(
            Press::FindGame { game: Some(table.game()) }
                .button(say!(language, "button-watch-another"), style),
        )
    } else {
        (table.tournament.is_none() && !is_opponent_gone && !results.next_game_has_begun)
            .then(|| Press::Rematch { table: id }.button(label, style))
    };
    climb
        .into_iter()
        .chain(again)
        .chain(afterwards(language, table))
        .chain(terms::deal_button(language, table))
        .collect()
}

/// What can be done with a finished game. The replay comes first.
pub fn afterwards(language: Language, game: &Table) -> Vec<Button> {
    let (table, has_moves) = (game.id, !game.history().is_empty());
    let offered = [
        Some((Press::Replay { table }, "button-replay")),
        has_moves.then_some((Press::Highlights { table }, "button-highlights")),
        has_moves.then_some((Press::Review { table }, "button-review")),
        Some((Press::Study { table, moves: 0 }, "button-study")),
        Some((Press::Export { table }, "button-export")),
    ];
    let button =
        |(press, key): (Press, &str)| press.button(say!(language, key), ButtonStyle::Plain);
    offered.into_iter().flatten().map(button).collect()
}
