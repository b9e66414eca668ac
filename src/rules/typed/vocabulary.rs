//! The words that moves are typed with, in every language.

use super::heading::Direction;
use crate::rules::Species;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Verb(Verb),
    // Verbs that also say how the piece moves or captures.
    Leap,
    Swim,
    Trade,
    /// "step": a verb, or a unit as in "two steps".
    Steps,
    /// "goes", which reports a move, whereas "go" orders one.
    Goes,
    /// 了, which marks the past.
    Past,

    Animal(Species),
    /// A familiar name for a pet, such as 小狗.
    PetName(Species),
    /// An animal's letter. It is not in [`WORDS`], because its species depends on the game.
    Letter(Species),
    Stone,
    River,
    /// A word that comes before "river", such as "over" or "出".
    Crossing(Crossing),
    /// "ashore", "上岸"
    Ashore,
    Direction(Direction),
    /// "to": what follows is where the piece goes.
    To,
    /// An arrow, which means "to" before a square and "right" anywhere else.
    RightArrow,
    /// "from", "on": may stand before a square, and adds nothing.
    Preposition,
    /// "and", "then": separates two moves.
    Then,
    The,
    My,
    Your,
    /// "of", "的"
    Of,
    /// "with", "用": stands before the animal that moves.
    With,
    /// 把: puts what is moved or taken before the verb.
    Object,
    Count(u8),
    /// "squares", "格": may follow a count.
    Unit,
}

impl Word {
    pub fn verb(self) -> Option<Verb> {
        match self {
            Self::Verb(verb) => Some(verb),
            Self::Leap | Self::Swim | Self::Steps => Some(Verb::Step),
            Self::Goes => Some(Verb::Play),
            Self::Trade => Some(Verb::Take),
            _ => None,
        }
    }

    pub fn animal(self) -> Option<Species> {
        match self {
            Self::Animal(species) | Self::PetName(species) | Self::Letter(species) => Some(species),
            _ => None,
        }
    }

    /// Whether 了 may follow this word, as in "吃了", "退了", "过了" and "到了".
    pub fn has_past(self) -> bool {
        self.verb().is_some() || matches!(self, Self::Direction(_) | Self::Crossing(_) | Self::To)
    }

    pub fn direction(self) -> Option<Direction> {
        if let Self::Direction(direction) = self { Some(direction) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    /// A verb such as "play", which fits any kind of move.
    Play,
    Step,
    /// Places a stone, or drops a card.
    Place,
    Take,
    Flip,
}

/// Where a move goes relative to a river.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crossing {
    Over,
    Into,
    OutOf,
}

/// Each meaning, with its spellings in lower case.
const WORDS: &[(Word, &str)] = &[
    (Word::Verb(Verb::Play), "play go 走 我走 我下"),
    (Word::Goes, "goes"),
    (Word::Past, "了"),
    (Word::Verb(Verb::Step), "move moves 走子 移 移动 移動 挪"),
    (Word::Steps, "step steps"),
    (Word::Leap, "leap leaps jump jumps fly flies 跳 跃 躍 飞 飛"),
    (Word::Swim, "swim swims 游 游泳"),
    (Word::Verb(Verb::Place), "place put drop @ 放 搁 擱 放子 落 落子 摆 擺 下子 下在 打 打入"),
    (Word::Verb(Verb::Take), "take takes capture captures eat eats remove lift × ✕ ✖"),
    (Word::Verb(Verb::Take), "吃 吃子 吃掉 提 提子 提掉 拿 拿掉 拿走 去掉"),
    (Word::Trade, "trade trades 兑 兌 兑掉 兌掉"),
    (Word::Verb(Verb::Flip), "flip turn reveal 翻 翻开 翻開 翻牌 掀 掀开 掀開"),
    (Word::Animal(Species::Elephant), "elephant 象 大象 🐘"),
    (Word::Animal(Species::Lion), "lion 狮 獅 狮子 獅子 🦁"),
    (Word::Animal(Species::Tiger), "tiger 虎 老虎 🐯 🐅"),
    (Word::Animal(Species::Leopard), "leopard panther 豹 豹子 花豹 🐆"),
    (Word::Animal(Species::Wolf), "wolf 狼 🐺"),
    (Word::Animal(Species::Dog), "dog 狗 犬 🐶 🐕"),
    (Word::Animal(Species::Cat), "cat 猫 貓 🐱 🐈"),
    (Word::Animal(Species::Rat), "rat mouse 鼠 老鼠 耗子 🐀 🐭 🐁"),
    (Word::Animal(Species::Fox), "fox 狐 狐狸 🦊"),
    (Word::Animal(Species::Rhino), "rhino rhinoceros 犀 犀牛 🦏"),
    (Word::Animal(Species::Ox), "ox bull cow 牛 🐂 🐮 🐄 🐃"),
    (Word::PetName(Species::Dog), "小狗"),
    (Word::PetName(Species::Cat), "小猫 小貓"),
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
    (Word::Stone, "stone 子 棋子"),
    (Word::River, "river water 河 小河 河里 河裡 河裏 水 水里 水裡 水裏"),
    (Word::Crossing(Crossing::Over), "over across cross crosses 过 過 过去 過去 渡"),
    (Word::Crossing(Crossing::Into), "in enter enters 入 进入 進入"),
    (Word::Crossing(Crossing::OutOf), "out leave leaves exit exits 出 离开 離開"),
    (Word::Ashore, "ashore 上岸 登岸"),
    (Word::The, "the"),
    (Word::My, "my 我的"),
    (Word::Your, "your 你 你的 对方 對方 对方的 對方的"),
    (Word::Of, "of 的"),
    (Word::With, "with 用"),
    (Word::Object, "把"),
    (Word::Count(1), "one 一"),
    (Word::Count(2), "two 二 两 兩"),
    (Word::Count(3), "three 三"),
    (Word::Count(4), "four 四"),
    (Word::Unit, "square squares space spaces point points 步 格"),
    (Word::Then, "and then 和 再 然后 然後 & +"),
];

/// The longest word that `text` begins with, and what follows it.
pub fn leading_word(text: &str) -> Option<(Word, &str)> {
    let spellings = WORDS.iter().flat_map(|&(word, all)| all.split(' ').map(move |s| (word, s)));
    spellings
        .filter_map(|(word, spelling)| Some((word, text.strip_prefix(spelling)?)))
        .min_by_key(|(_, rest)| rest.len())
}
