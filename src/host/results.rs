//! What follows from a game's end: statistics, ratings, payouts and a tournament's game.

use super::{Result, Transaction};
use crate::club::rating::{self, Rating, RatingChange};
use crate::club::stats::PlayerStats;
use crate::club::tournament::Score;
use crate::record::Verdict;
use crate::rules::{BySeat, Seat};
use crate::store::Notice;
use crate::table::{Ending, Table};
use crate::village::seeds;

impl Transaction<'_> {
    pub fn record_ending(&self, table: &Table, ending: Ending) -> Result<()> {
        if let Some(verdict) = ending.verdict.filter(|_| table.counts()) {
            self.update_player_stats(table, verdict)?;
        }
        self.pay_out(table, ending)?;
        self.db.update_onlooker_stats(table)?;
        if table.quiet {
            self.queue_notice(table.place.channel, Notice::Reveal(table.id, 0))?;
        }
        let tournament = table.tournament.map(|id| self.db.tournament(id)).transpose()?;
        let Some(mut tournament) = tournament.flatten() else { return Ok(()) };
        let score = match ending.verdict {
            None => Score::Void,
            Some(verdict) if table.was_played() => Score::Played(verdict),
            Some(_) => ending.winner().map_or(Score::NeitherCame, Score::Walkover),
        };
        self.update_tournament(&mut tournament, |it| it.game_ended(table.id, score, self.now))
    }

    fn update_player_stats(&self, table: &Table, verdict: Verdict) -> Result<()> {
        let (server, game) = (table.place.server, table.game());
        let people = || {
            Seat::ALL.into_iter().filter_map(|seat| Some((seat, table.seats[seat].participant()?)))
        };
        let mut stats = BySeat::<PlayerStats>::default();
        for (seat, player) in people() {
            self.db.upsert_person(server, player)?;
            stats[seat] = self.db.player_stats(server, player.id, game)?.unwrap_or_default();
        }
        let before =
            BySeat::from_fn(|seat| stats[seat].rating.unwrap_or(Rating::newcomer(self.now)));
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

    fn pay_out(&self, table: &Table, ending: Ending) -> Result<()> {
        let stakes = self.db.stakes(table.id)?;
        let paying = seeds::paying_seat(&stakes, ending, table.history());
        for (stake, payout) in stakes.iter().zip(seeds::payouts(&stakes, paying)) {
            self.db.pay_out(
                table,
                stake.backer.id,
                payout,
                paying.map(|seat| seat == stake.seat),
            )?;
        }
        Ok(())
    }
}
