//! What people and other programs call the games.

use crate::rules::Game;

/// The game's names besides its id, separated by spaces. Each is in lower case, without spaces.
fn names(game: Game) -> &'static str {
    match game {
        Game::BaiFang => "摆方 擺方",
        Game::Jungle => {
            "junglechess junglegame thejunglegame animalchess animalfightchess doushouqi shouqi \
             斗兽棋 鬥獸棋 闘獣棋 动物棋 動物棋"
        }
        Game::Xiangning => "xiangninganimalchess 乡宁动物棋 鄉寧動物棋",
        Game::Beasts => "beastbattle 野兽争霸 野獸爭霸",
        Game::Leapers => "leapinganimals 动物游戏棋 動物遊戲棋",
        Game::Dalian => "daliananimalcards 大连动物棋 大連動物棋",
    }
}

pub fn game_named(text: &str) -> Option<Game> {
    let name: String = text.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
    let is_named = |game: &Game| names(*game).split(' ').chain([game.id()]).any(|it| it == name);
    Game::ALL.into_iter().find(is_named)
}
