//! The words that moves are typed with, in every language.

use crate::rules::{Side, Species};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Verb(Verb),
    Animal(Species),
    Direction(Direction),
    /// "to": what follows is where the piece goes.
    To,
    /// "to" before a square, and "right" anywhere else.
    RightArrow,
    /// "from", "on": may stand before a square, and adds nothing.
    Preposition,
    /// "and", "then": separates two moves.
    Then,
    /// "the", "my": may stand before an animal.
    Article,
    /// "one", "一步": may follow a direction.
    OneSquare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    /// Says nothing about the kind of move.
    Play,
    Step,
    /// Places a stone, or drops a card.
    Place,
    Take,
    Flip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
    Forward,
    Back,
}

impl Direction {
    /// What it means on a picture that is turned round. Forward and back stay the mover's own.
    pub fn flipped(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Forward | Self::Back => self,
        }
    }

    /// One square that way, in files and ranks.
    pub fn offset(self, mover: Side) -> (i8, i8) {
        match (self, mover) {
            (Self::Left, _) => (-1, 0),
            (Self::Right, _) => (1, 0),
            (Self::Up, _) | (Self::Forward, Side::White) | (Self::Back, Side::Black) => (0, 1),
            (Self::Down, _) | (Self::Forward, Side::Black) | (Self::Back, Side::White) => (0, -1),
        }
    }
}

/// Each meaning, with its spellings in lower case.
const WORDS: &[(Word, &str)] = &[
    (Word::Verb(Verb::Play), "play go 走 我走 我下"),
    (Word::Verb(Verb::Step), "move moves step steps leap leaps jump jumps fly flies swim swims"),
    (Word::Verb(Verb::Step), "走子 移 移动 移動 挪 跳 飞 飛 游"),
    (Word::Verb(Verb::Place), "place put drop @ 放 放子 落 落子 摆 擺 下子 下在 打 打入"),
    (Word::Verb(Verb::Take), "take takes capture captures eat eats remove lift trade trades × ✕ ✖"),
    (Word::Verb(Verb::Take), "吃 吃子 吃掉 提 提子 提掉 拿 拿掉 拿走 去掉 兑 兌 兑掉 兌掉"),
    (Word::Verb(Verb::Flip), "flip turn reveal 翻 翻开 翻開 翻牌 掀 掀开 掀開"),
    (Word::Animal(Species::Elephant), "elephant 象 大象 🐘"),
    (Word::Animal(Species::Lion), "lion 狮 獅 狮子 獅子 🦁"),
    (Word::Animal(Species::Tiger), "tiger 虎 老虎 🐯 🐅"),
    (Word::Animal(Species::Leopard), "leopard panther 豹 豹子 花豹 🐆"),
    (Word::Animal(Species::Wolf), "wolf 狼 🐺"),
    (Word::Animal(Species::Dog), "dog 狗 犬 小狗 🐶 🐕"),
    (Word::Animal(Species::Cat), "cat 猫 貓 小猫 小貓 🐱 🐈"),
    (Word::Animal(Species::Rat), "rat mouse 鼠 老鼠 耗子 🐀 🐭 🐁"),
    (Word::Animal(Species::Fox), "fox 狐 狐狸 🦊"),
    (Word::Animal(Species::Rhino), "rhino rhinoceros 犀 犀牛 🦏"),
    (Word::Animal(Species::Ox), "ox bull cow 牛 🐂 🐮 🐄 🐃"),
    (Word::Direction(Direction::Up), "up 上 向上 往上 上移 上走 向上走 往上走 ↑ ⬆"),
    (Word::Direction(Direction::Down), "down 下 向下 往下 下移 下走 向下走 往下走 ↓ ⬇"),
    (Word::Direction(Direction::Left), "left 左 向左 往左 左移 左走 向左走 往左走 ← ⬅"),
    (Word::Direction(Direction::Right), "right 右 向右 往右 右移 右走 向右走 往右走"),
    (Word::Direction(Direction::Forward), "forward forwards ahead 进 進 前 前进 前進"),
    (Word::Direction(Direction::Forward), "向前 往前 向前走 往前走"),
    (Word::Direction(Direction::Back), "back backward backwards 退 后 後 后退 後退"),
    (Word::Direction(Direction::Back), "向后 向後 往后 往後 向后走 向後走 往后走 往後走"),
    (Word::To, "to into onto 到 至 去 -> --> => >"),
    (Word::RightArrow, "→ ➡ ⇒ ⟶ ➔ ➜"),
    (Word::Preposition, "from on at 从 從 在"),
    (Word::Verb(Verb::Place), "我放"),
    (Word::Verb(Verb::Take), "我吃"),
    (Word::Verb(Verb::Flip), "我翻"),
    (Word::Article, "the my 我的"),
    (Word::OneSquare, "one 一 一步 一格"),
    (Word::Then, "and then 和 再 然后 然後 & +"),
];

/// The longest word that `text` begins with, and what follows it.
pub fn leading_word(text: &str) -> Option<(Word, &str)> {
    let spellings = WORDS.iter().flat_map(|&(word, all)| all.split(' ').map(move |s| (word, s)));
    spellings
        .filter_map(|(word, spelling)| Some((word, text.strip_prefix(spelling)?)))
        .min_by_key(|(_, rest)| rest.len())
}
