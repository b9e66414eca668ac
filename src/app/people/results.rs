//! Counting a finished game in its players' statistics and ratings.

use crate::app::{Result, Transaction};
use crate::club::people::rating::{self, Rating, RatingChange};
use crate::club::people::stats::PlayerStats;
use crate::club::people::villager_ratings;
use crate::rules::{BySeat, Seat};
use crate::table::{Ending, Table};

impl Transaction<'_> {
    pub fn count_result(&self, table: &Table, ending: Ending) -> Result<()> {
        let Some(verdict) = ending.verdict.filter(|_| table.counts()) else { return Ok(()) };
        let (server, game) = (table.place.server, table.game());
        let people = || {
            Seat::ALL.into_iter().filter_map(|seat| Some((seat, table.seats[seat].participant()?)))
        };
        let mut stats = BySeat::<PlayerStats>::default();
        for (seat, player) in people() {
            self.db.upsert_person(server, player)?;
            stats[seat] = self.db.player_stats(server, player.id, game)?.unwrap_or_default();
        }
        let before = BySeat::from_fn(|seat| match table.seats[seat].level() {
            Some(level) => Rating::fixed(villager_ratings::of(game, level), self.now),
            None => stats[seat].rating.unwrap_or(Rating::newcomer(self.now)),
        });
        let after = rating::rate(before, verdict, self.now);
        let monday = self.db.settings(server)?.time_zone.monday(self.now);
        if let Some((seat, level)) = table.beaten_level().filter(|_| !table.aided) {
            stats[seat].ladder.add(level);
        }
        for (seat, player) in people() {
            if table.has_computer() {
                stats[seat].count_against_computer(seat, verdict);
            } else {
                stats[seat].count_against_people(seat, verdict, monday);
            }
            if table.rated {
                stats[seat].rating = Some(after[seat]);
                let change = RatingChange {
                    before: before[seat].points(),
                    after: after[seat].points(),
                    provisional: after[seat].is_provisional(),
                };
                self.db.add_rating_change(table, player.id, change)?;
            }
            self.db.save_player_stats(server, player.id, game, stats[seat])?;
        }
        Ok(())
    }
}
