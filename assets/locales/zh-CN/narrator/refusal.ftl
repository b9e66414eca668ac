## 为什么不能走

illegal-game-over = 这盘棋已经下完了。
illegal-pass = 不能停一手，请走一步。
illegal-kind = 这种棋不能这样走，规则见 `/{ cmd-rules }`（`/rules`）。
illegal-off-board = { $square } 在棋盘外面，棋盘是从 a1 到 { $last }。
illegal-empty-point = { $square } 是空的，请选一个有子的点。
illegal-empty-origin = { $square } 是空的。先写自己的子在哪里，再写走到哪里。
illegal-empty-card = { $square } 是空的，没有牌可翻、可走。想去那一格，请写上是哪只动物。
illegal-not-yours =
    { $pieces ->
        [stones] { $square } 不是你的子，你执 { $own }。
       *[animals] { $square } 不是你的动物，你执 { $own }。
    }
illegal-occupied =
    { $pieces ->
        [stones] { $square } 已经有子了，选个空点吧。
       *[animals] { $square } 已经有牌了，选个空格吧。
    }
illegal-own-piece = { $square } 是你自己的动物，不能吃。
illegal-stays-put = 不能原地不动，要走到别的位置。
illegal-diagonal =
    { $pieces ->
        [stones] 走子要沿着线走，不能斜走。
       *[animals] 动物只能上下左右走，不能斜走。
    }
illegal-too-far-stone = 走子一次只能沿着线走一个点。
illegal-too-far-animal = 动物一次只走一格，只有狮和虎能直着跳过河。
illegal-too-far-card = 牌一次只走一格，只有豹能隔一格飞吃。
illegal-must-place =
    现在还在放子，满盘以后才能走子、吃子。{ $count ->
        [1] 请选一个空点。
       *[other] 请选 { $count } 个空点。
    }
illegal-must-lift = 满盘了，要先提掉一个 { $stone }。
illegal-must-step = 现在该走子：把一个子走到相邻的空点，成型了才能吃子。
illegal-must-take =
    { $count ->
        [1] 要先吃掉一个 { $enemy }。
       *[other] 还得先吃掉 { $count } 个 { $enemy }。
    }
illegal-lift-own = { $square } 不是你的子。满盘时各提自己的子，请选一个 { $own }。
illegal-lift-enemy = { $square } 是你自己的子。这一盘各提对方的子，请选一个 { $enemy }。
illegal-take-enemy = { $square } 是你自己的子，要吃对方的 { $enemy }。
illegal-protected = { $square } 在摆好的棋形里，要先选棋形以外的子。
illegal-never-taken = { $square } 在摆好的棋形里，这一盘成型的子不能吃。请选一个散着的 { $enemy }。
illegal-opening = 这一盘是公平开局，头一子要挨着角下：{ $points }。
illegal-own-den = 不能走进自己的兽穴。
illegal-swims = 只有鼠能下河，你的{ $animal }得绕着走。
illegal-leaper-swims = 只有鼠能下河。要跳河，请直接选对岸那一格。
illegal-leaps = { $animal }不会跳河，只有狮和虎会。
illegal-lengthwise = 这一盘的虎只能竖着跳河，不能横跳。
illegal-leap-blocked = 河里 { $square } 有鼠挡着，跳不过去。
illegal-across-bank = 一个在河里，一个在岸上，你的{ $attacker }吃不到{ $defender }。
illegal-trapped = 掉进陷阱就不能吃子，你的{ $animal }得先走出来。
illegal-outranked = { $defender }比{ $attacker }大，吃不了。大小是：{ $ranks }。
illegal-elephant-and-rat = 象不能吃鼠，鼠倒能吃象。
illegal-leg = { $animal }在 { $square } 蹩了腿，那一格空着才能这样跳。
illegal-flip-first = 开局要先翻牌，随便选一张。
illegal-face-down = { $square } 的牌还没翻开，不能走，也不能被吃。
illegal-face-up = { $square } 的牌已经翻开了。要走牌，请写上起点和终点。
illegal-not-in-hand = 你手里没有{ $animal }，只有：{ $hand }。
illegal-wrong-colour = 只能放你自己手里的 { $own } 牌。
illegal-flies-to-empty = 豹只有吃牌、兑牌时才能飞，不能飞到空格。

gait-elephant = 象前田后用：往前跳 2×2，往后跳 2×3。
gait-lion = 狮前用后田：往前跳 2×3，往后跳 2×2。
gait-tiger = 虎前日后目：往前跳 1×2，往后跳 1×3。
gait-leopard = 豹前目后日：往前跳 1×3，往后跳 1×2。
gait-wolf = 狼横日竖目：横着跳 1×2，竖着跳 1×3。
gait-dog = 狗横目竖日：横着跳 1×3，竖着跳 1×2。
gait-rhino = 犀前直后斜：往前直走一格，往后斜走一格。
gait-ox = 牛前斜后直：往前斜走一格，往后直走一格。

reach-some = 从 { $square } 可以走到 { $targets }。
reach-none = { $square } 的子现在走不动。

misread-nothing-played = 这条消息里的棋，一步都没算。
misread-edge = 从 { $square } 往那边走就出棋盘了。
misread-ambiguous = 有 { $count } 步棋都对得上，你要哪一步：{ $choices }？
misread-where-to = 那是你自己的子，还要说走到哪里。{ $reach }
misread-unreachable = 你现在没有子能走到 { $square }，能走的棋可以用 `/{ cmd-move }`（`/move`）查看。
misread-nothing-to-take = { $square } 是空的，没有可吃的。
misread-not-in-game = 这种棋里没有{ $animal }，只有{ $animals }。
misread-gone = 棋盘上没有你的{ $animal }。
misread-not-face-up = 棋盘上翻开的牌里没有你的{ $animal }。
misread-not-there = { $square } 是{ $found }，不是{ $animal }。
misread-empty-hand = 你手里没有牌。吃来、兑来的牌才会到手里。
misread-too-many-stones =
    { $count ->
        [1] 你只能放一子。
       *[other] 你只能放 { $count } 子。
    }
misread-too-many-moves = 走完 `{ $moves }`，就轮到对方了。

## A move that is told by what it does, and cannot be played

typed-victim-gone = 棋盘上没有对方的{ $animal }。
typed-victim-not-face-up = 翻开的牌里没有对方的{ $animal }。
typed-no-taker = 你现在没有哪只动物够得着对方的{ $animal }。
typed-too-far-to-take = { $attacker }够不着 { $square }，吃不到{ $victim }。
typed-not-beside-river = 你的{ $animal }不在河边，要先走到河边。
typed-not-in-river = 你的{ $animal }不在河里。
typed-no-such-move = 这只动物现在不能这么走。
