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
illegal-protected = { $square } 在摆好的棋形里，要先吃棋形以外的子。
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

## 土规矩

house-lift-own = 各提自己的子
house-lift-enemy = 各提对方的子
house-protect-no = 什么子都能吃
house-protect-yes = 成型的子最后才能吃
house-blocked-blocker-loses = 憋死对方算输
house-blocked-blocked-loses = 被憋死算输
house-stronger-wolf = { $wolf }比狗大
house-stronger-dog = 狗比{ $wolf }大
house-elephant-takes-rat-no = 象不能吃鼠
house-elephant-takes-rat-yes = 象能吃鼠
house-trapped-attacks-yes = 在陷阱里也能吃子
house-trapped-attacks-no = 在陷阱里不能吃子
house-bank-captures-none = 河里岸上不能互吃
house-bank-captures-rats = 河里岸上的鼠能互吃
house-tiger-leaps-both = 虎横竖都能跳河
house-tiger-leaps-lengthwise = 虎只能竖着跳河

house-key-lift = 提子
house-key-protect = 保护棋形
house-key-blocked = 憋死
house-key-stronger = 谁大
house-key-elephant-takes-rat = 象吃鼠
house-key-trapped-attacks = 陷阱里吃子
house-key-bank-captures = 隔岸吃子
house-key-tiger-leaps = 虎跳河

house-value-yes = 是
house-value-no = 否
house-value-own = 自己
house-value-enemy = 对方
house-value-blocker-loses = 憋人的输
house-value-blocked-loses = 被憋的输
house-value-wolf = { $wolf }
house-value-dog = 狗
house-value-none = 不行
house-value-rats = 鼠吃鼠
house-value-both = 横竖都行
house-value-lengthwise = 只能竖跳

house-none = { $game }没有土规矩，`{ opt-rules }` 不用填。
house-malformed = 没看懂这条土规矩。请从列表里选，或者照这样写，几条之间用空格隔开：{ $changes }。
house-misspelt = 没有这条土规矩，是想写 `{ $key }` 吗？
house-unknown = { $game }没有这条土规矩，可以用 { $changes }。
house-bad-value = 这条土规矩只能写成 { $values }。
house-twice = `{ $key }` 写了两次，留一个就行。

## 规则说明，† 是我们的理解

page-house-rules = **土规矩**：{ $rules }
page-our-reading = -# 带 † 的地方，民间规则没说清，是我们的理解。下满 1000 步一律算和。用 `/{ cmd-learn }` 可以边点边学。

page-baifang =
    横竖各五道线，🟤 泥块对 🍃 树叶。摆出棋形叫成型，成型就能多放子、吃子。不足 3 子的一方输。
    ### 棋形
    - 单方：四个子围住一格，奖 **1** 子
    - 成拉：横或竖一条线上五个子，边线也算†，奖 **2** 子
    - 斜着从一边通到另一边：三斜、四斜各奖 **1** 子，五斜奖 **2** 子
    一个子同时摆出几个棋形，就加起来算†：一下成两个方叫“双方”，奖 2 子。
    ### 下法
    1. **放子**：泥块先，轮流放。成型了，奖几子就马上再放几子，多放的子还能再成型†。
    2. **满盘**：棋盘放满后，各提掉{ $lift ->
        [enemy] 对方
       *[own] 自己
    }一个子，树叶先提。
    3. **走子**：沿着线走到相邻的空点，不能斜走†。树叶先走。
    4. **吃子**：走子成型，奖几子就吃对方几子，不能不吃†。拆开再合上，还能再吃†。
    ### 胜负
    { $blocked ->
        [blocked-loses] 走不动的一方输。
       *[blocker-loses] 当心：**把对方憋死的人算输**。走不动的一方反而赢，除非只剩 3 子†。
    }同一局面出现三次，或连走 100 步都没成型，算和棋†。
    ### 怎么走
    点按钮、用 `/{ cmd-move }`，或者直接打字：放子、提子、吃子打 `c3`，走子打 `a3b3` 或 `a3右`，连走带吃打 `c3b3 吃d4`。

page-river =
    🔴 红方先走，🟡 黄方后走。攻进对方的兽穴就赢；对方没有动物或无棋可走，也算赢†。
    ### 下法
    - **走**：上下左右走一格，不能进自己的兽穴。
    - **吃**：走到对方那一格就是吃。大的吃小的，同级也能吃：{ $ranks }。但鼠能吃象。
    - **河**：只有鼠能下河，河里的鼠可以互吃。别的动物吃不到河里的鼠，它也不能从河里吃象。
    - **跳**：狮和虎能直着跳过河，落地时可以吃子。河里有鼠挡路就不能跳，自己的鼠也挡†。
    - **陷阱**：你的兽穴旁有三个陷阱，对方的动物进去了，你用谁都能吃它。
    { $own }
    ### 怎么走
    点动物、用 `/{ cmd-move }`，或者直接打字：`a3a4`、`象a4`、`鼠进`。
page-jungle = - **和棋**†：同一局面出现三次，或连续 200 步没有吃子。默认规则和大多数斗兽棋程序一样†。
page-xiangning =
    - **不许循环**：同一局面下第四次走同一步就输†，事先会有提醒。
    - **和斗兽棋的区别**：狼换成了狐。默认象和鼠可以互吃†，陷阱里的动物不能吃子†。
page-beasts =
    - **不许循环**：同一局面下第四次走同一步就输†，事先会有提醒。
    - **限时**：约棋时没另说，就是每步 2 分钟†。超时停一手，第四次超时判负。退出服务器算认输†。
    - 默认陷阱里的动物不能吃子†。

page-leapers =
    🔴 红方先走，🟡 黄方后走。不分大小，谁都能吃谁；河、陷阱、兽穴都不妨碍走棋。
    ### 跳法†
    “日”是 1×2，“目”是 1×3，“田”是 2×2，“用”是 2×3。
    - 🐘 象：前田后用
    - 🦁 狮：前用后田
    - 🐯 虎：前日后目
    - 🐆 豹：前目后日
    - 🐺 狼：横日竖目
    - 🐶 狗：横目竖日
    - 🦏 犀：前直后斜，走一格
    - 🐂 牛：前斜后直，走一格
    腿上有子就**蹩腿**†：象和狮的腿是斜着相邻的那一格，虎、豹、狼、狗的腿是顺着长边相邻的那一格。
    -# 图中圆点是落点，✕ 上有子就跳不过去。最后一格是蹩腿的例子。
    ### 胜负
    剩下的动物**全部**摆成阵形就赢，棋盘上会标出来：
    - 8 只：对方开局时的位置
    - 7 只：对方的底线
    - 6 只：一整条河
    - 5 只：相连的一条直线，斜线也行
    - 4 只：对方的陷阱和兽穴
    - 3 只：对方的陷阱
    - 2 只：两边的兽穴
    - 1 只：对方的兽穴
    吃子以后，对方剩下的正好摆成阵形，就算对方赢†。没有动物或无棋可走的一方输。同一局面出现三次，或连续 200 步没有吃子，算和棋†。
    ### 怎么走
    点动物就能看到它能去哪里；也可以用 `/{ cmd-move }`，或者直接打字：`b2b3`、`犀b3`。

page-dalian =
    十六张牌背面朝上，🔴 红、🟢 绿各八种动物。先手翻一张，翻出什么颜色就执什么颜色。
    ### 每次做一件事
    - **翻**：翻开任意一张牌。
    - **走**：把自己的牌上下左右走一格，走到空格上†。
    - **吃**：对方的牌翻开了†，又和你的挨着，就可以大吃小：{ $ranks }。但鼠能吃象，象不能吃鼠。吃来的牌收到手里，变成自己的颜色†。
    - **兑**：挨着的是对方的同一种动物，就可以兑，两张牌都收到自己手里。
    - **放**：把手里的一张牌放到任意空格。
    豹还会**飞**：横竖正好隔一格也能吃、能兑，中间有什么都不碍事，大小照样要比†。
    ### 胜负
    棋盘上（没翻开的也算）和手里都没有牌就输，无棋可走也输†。同一局面出现三次，或连续 100 步没有翻、吃、兑，算和棋†。
    ### 怎么走
    点牌、用 `/{ cmd-move }`，或者直接打字：翻牌打 `b2`，走、吃、兑打 `b2b3`，放牌打 `放猫b3` 或 `C@b3`。

## A move that is told by what it does, and cannot be played

typed-victim-gone = 棋盘上没有对方的{ $animal }。
typed-victim-not-face-up = 翻开的牌里没有对方的{ $animal }。
typed-no-taker = 你现在没有哪只动物够得着对方的{ $animal }。
typed-too-far-to-take = { $attacker }够不着 { $square }，吃不到{ $victim }。
typed-not-beside-river = 你的{ $animal }不在河边，要先走到河边。
typed-not-in-river = 你的{ $animal }不在河里。
typed-no-such-move = 这只动物现在不能这么走。
