//! The parts of a board's picture that can be tapped, each with the press that it stands for.

use super::typed_taps;
use crate::chat::press::Press;
use crate::narrator::{Pick, Tap, touch};
use crate::picture::{self, DisplayOptions, Region};
use crate::platform::{Destination, Hotspot};
use crate::rules::{Game, View};
use crate::table::Table;
use crate::words::Language;

/// How taps on a picture become presses.
pub struct Taps {
    /// What the picture already shows as picked.
    pick: Option<Pick>,
    press: Box<dyn Fn(String) -> Press + Send + Sync>,
}

impl Taps {
    /// `press` is given each tap as text.
    pub fn new(
        pick: Option<Pick>,
        press: impl Fn(String) -> Press + Send + Sync + 'static,
    ) -> Self {
        Self { pick, press: Box::new(press) }
    }

    /// `None` once the game is over.
    pub fn at_table(table: &Table, pick: Option<Pick>) -> Option<Self> {
        let (id, revision) = (table.id, table.revision);
        let press = move |tap| Press::Touch { table: id, revision, tap };
        table.is_running().then(|| Self::new(pick, press))
    }

    /// `None` at a table, where a typed move is a message in the channel.
    pub fn typing_target(&self, game: Game) -> Option<String> {
        let press = (self.press)(String::new());
        (!matches!(press, Press::Touch { .. })).then(|| typed_taps::target(game, &press))
    }

    fn id(&self, tap: Tap) -> String {
        (self.press)(tap.to_string()).to_string()
    }
}

pub fn hotspots(
    language: Language,
    view: &View,
    display: DisplayOptions,
    taps: Option<&Taps>,
) -> Vec<Hotspot> {
    let regions = picture::regions(view, display);
    let destinations = |taps: &Taps, pick: Pick| {
        let destination = |(index, &(region, _)): (usize, &(Region, _))| {
            let Region::Square(to) = region else { return None };
            let mv = touch::move_to(view, pick, to)?;
            let (press, is_legal) = (taps.id(Tap::Move(mv)), view.check(mv).is_ok());
            Some(Destination { to: index, press, is_legal })
        };
        regions.iter().enumerate().filter_map(destination).collect()
    };
    let hotspot = |&(region, area): &(Region, [f32; 4])| {
        let (label, tap, pick) = match region {
            Region::Square(at) => (
                touch::square_label(language, view, at),
                taps.map(|taps| touch::tap_on(view, taps.pick, at)),
                Some(Pick::Square(at)),
            ),
            Region::Card(side, animal) => (
                touch::card_label(language, view, side, animal),
                None,
                (view.to_move() == Some(side)).then_some(Pick::Card(animal)),
            ),
        };
        Hotspot {
            label,
            area: area.into(),
            press: taps.zip(tap).map(|(taps, tap)| taps.id(tap)),
            destinations: taps
                .zip(pick)
                .map_or(Vec::new(), |(taps, pick)| destinations(taps, pick)),
        }
    };
    regions.iter().map(hotspot).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::rules::samples::random_game;
    use crate::rules::{GameState, Move};
    use crate::testing::for_all;

    /// The moves that one tap, or a piece and one of its marked squares, would play.
    fn playable(game: Game, state: &GameState, flipped: bool) -> BTreeSet<String> {
        let view = state.history().view();
        let taps = Taps::new(None, move |tap| Press::Learn { game, step: 0, tap: Some(tap) });
        let display = DisplayOptions { flipped, ..DisplayOptions::default() };
        let spots = hotspots(Language::English, view, display, Some(&taps));
        let mv = |id: &str| game.parse_move(id.rsplit(':').next().unwrap()).ok();
        let single = spots.iter().filter(|spot| spot.destinations.is_empty());
        let single = single.filter_map(|spot| mv(spot.press.as_ref()?));
        let marked = spots.iter().flat_map(|spot| &spot.destinations).filter(|it| it.is_legal);
        let marked = marked.map(|destination| {
            let mv = mv(&destination.press).unwrap();
            assert!(spots[destination.to].label.starts_with(&mv.target().unwrap().to_string()));
            mv
        });
        single.filter(|&mv| view.check(mv).is_ok()).chain(marked).map(|mv| mv.to_string()).collect()
    }

    #[test]
    fn the_picture_offers_exactly_the_legal_moves() {
        let games = proptest::sample::select(Game::ALL.to_vec());
        for_all(
            300,
            (games, any::<u64>(), 0..80_usize, any::<bool>()),
            |(game, rng_seed, length, flipped)| {
                let state = random_game(game, rng_seed, length);
                let legal = state.history().view().legal_moves();
                assert_eq!(
                    playable(game, &state, flipped),
                    legal.iter().map(Move::to_string).collect()
                );
            },
        );
    }
}
