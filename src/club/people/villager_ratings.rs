//! The villagers' fixed ratings. Level 3 is 1500, and the others follow from the measured ladder.

use crate::computer::Level;
use crate::rules::Game;

pub fn of(game: Game, level: Level) -> i32 {
    let ratings = match game {
        Game::BaiFang => [920, 1120, 1500, 1760, 2000, 2240],
        Game::Jungle | Game::Xiangning | Game::Beasts => [410, 1090, 1500, 2140, 2710, 3120],
        Game::Leapers => [310, 990, 1500, 2420, 3060, 3340],
        Game::Dalian => [510, 1120, 1500, 2230, 2540, 2740],
    };
    ratings[usize::from(level.number()) - 1]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_follow_from_the_ladder_in_the_manual() {
        let manual = include_str!("../../../docs/code/computer.md");
        for (game, column) in
            [Game::BaiFang, Game::Jungle, Game::Leapers, Game::Dalian].into_iter().zip(2..)
        {
            // The Elo gap between each level and the one below. A clean sweep counts as 99.5%.
            let gap = |level: u8| {
                let start = format!("| {level} against {} |", level - 1);
                let row = manual.lines().find(|row| row.starts_with(&start)).unwrap();
                let cell = row.split('|').nth(column).unwrap().trim_matches([' ', '%']);
                let score = cell.parse::<f64>().unwrap().min(99.5);
                400.0 * (score / (100.0 - score)).log10()
            };
            let above_first = |level: u8| (2..=level).map(gap).sum::<f64>();
            for level in Level::ALL {
                let exact = 1500.0 + above_first(level.number()) - above_first(3);
                assert_eq!(
                    of(game, level),
                    (exact / 10.0).round() as i32 * 10,
                    "{game:?} {level:?}"
                );
            }
        }
    }
}
