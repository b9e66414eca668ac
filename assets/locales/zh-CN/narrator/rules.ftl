## 土规矩

house-worth = 方奖 { $square }、三斜 { $three }、四斜 { $four }、拉 { $line }、五斜 { $five }
house-border-yes = 边线也算
house-border-no = 边线不算
house-opening-free = 头一子随便下
house-opening-edge = 公平开局：头一子挨着角下
house-placing-extra = 放子成型就多放
house-placing-nothing = 放子成型不多放
house-lift-own = 各提自己的子
house-lift-enemy = 各提对方的子
house-lift-earned = 满盘按棋形提对方的子
house-protect-no = 什么子都能吃
house-protect-yes = 成型的子最后才能吃
house-protect-always = 成型的子不能吃
house-again-yes = 来回走也算成型
house-again-no = 来回走不算成型
house-ends-at-2 = 剩两子就输
house-ends-at-0 = 吃光才算完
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

house-key-worth = 奖几子
house-key-border = 边线
house-key-opening = 开局
house-key-placing = 放子成型
house-key-lift = 提子
house-key-protect = 保护棋形
house-key-again = 来回走
house-key-ends-at = 剩几子输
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
house-value-earned = 按棋形
house-value-always = 一直
house-value-free = 随便
house-value-edge = 挨着角
house-value-extra = 多放
house-value-nothing = 不多放
house-value-blocker-loses = 憋人的输
house-value-blocked-loses = 被憋的输
house-value-wolf = { $wolf }
house-value-dog = 狗
house-value-none = 不行
house-value-rats = 鼠吃鼠
house-value-both = 横竖都行
house-value-lengthwise = 只能竖跳

house-name-default = 默认
house-name-even = 公平开局
house-name-wudaofang = 五道方
house-name-wuhu = 五虎
house-name-wugun = 五棍
house-words-even = 公平开局, 公平局, 公平
house-words-default = 默认规则, 默认规矩
house-about-default = 通行的下法，一条也不改
house-about-even = 头一子挨着角下，默认规则下先手就不占便宜了
house-about-wudaofang = 成型的子不能吃，吃光才算完
house-about-wuhu = 东北的下法，棋形都奖 1 子，满盘再算账
house-about-wugun = 山东的下法，也叫五福，奖 1 到 5 子，满盘再算账

house-none = { $game }没有土规矩，`{ opt-rules }` 不用填。
house-malformed = 没看懂这条土规矩。请从列表里选，或者照这样写，几条之间用空格隔开：{ $changes }。
house-misspelt = 没有这条土规矩，是想写 `{ $key }` 吗？
house-unknown = { $game }没有这条土规矩，可以用 { $changes }。
house-other-game = 这是{ $other }的土规矩，可现在选的是{ $game }。请用 `{ opt-game }` 选棋，在 `/{ cmd-settings }` 里用 `{ opt-rules-for }`。
house-bad-value = 这条土规矩只能写成 { $values }。
house-twice = `{ $key }` 写了两次，留一个就行。
house-two-names = { $one } 和 { $other } 只能选一个。
house-bad-worth = 请写五个 1 到 5 的数，依次是方、三斜、四斜、拉、五斜：`奖几子=1-1-1-2-2`。

house-ask-worth = 每种棋形奖几子？
house-ask-border = 边线算不算？
house-ask-opening = 头一子能下在哪儿？
house-ask-placing = 放子的时候成了型，多放不多放？
house-ask-lift = 满盘以后提谁的子？
house-ask-protect = 成型的子能不能吃？
house-ask-again = 走开再原路走回来，还算不算？
house-ask-ends-at = 吃到啥时候算输？
house-ask-blocked = 憋死了算谁输？
house-ask-stronger = { $wolf }大还是狗大？
house-ask-elephant-takes-rat = 象能不能吃鼠？
house-ask-trapped-attacks = 掉进陷阱还能不能吃子？
house-ask-bank-captures = 河里的鼠和岸上的鼠能不能互吃？
house-ask-tiger-leaps = 虎怎么跳河？
house-answer-even = 挨着角下：公平开局
house-answer-worth = 方{ $square } 三斜{ $three } 四斜{ $four } 拉{ $line } 五斜{ $five }
house-name-and-about = { $name }：{ $about }

## 规则说明，† 是我们的理解

page-house-rules = **土规矩**：{ $rules }
page-our-reading = -# 带 † 的地方，民间规则没说清，是我们的理解。下满 1000 步一律算和。用 `/{ cmd-learn }` 可以边点边学。

page-baifang =
    横竖各五道线，🟤 泥块对 🍃 树叶。摆出棋形叫成型，成型就有奖。{ $ends ->
        [0] 子被吃光
       *[2] 不足 3 子
    }的一方输。
    ### 棋形
    - 单方：四个子围住一格，奖 **{ $square }** 子
    - 成拉：横或竖一条线上五个子，{ $border ->
        [no] 边线不算
       *[yes] 边线也算†
    }，奖 **{ $line }** 子
    - 斜着从一边通到另一边：三斜奖 **{ $three }** 子，四斜奖 **{ $four }** 子，五斜奖 **{ $five }** 子
    一个子同时摆出几个棋形，就加起来算†：一下成两个方叫“双方”，奖 { $double } 子。
    ### 下法
    1. **放子**：泥块先，轮流放{ $opening ->
        [edge] ，头一子要挨着角下
       *[free] {""}
    }。{ $placing ->
        [nothing] 成型了也不多放。
       *[extra] 成型了，奖几子就马上再放几子，多放的子还能再成型†。
    }
    2. **满盘**：棋盘放满后，{ $lift ->
        [earned] 各提对方的子。轮到自己时棋形奖几子就提几子†，至少提一个
        [enemy] 各提掉对方一个子
       *[own] 各提掉自己一个子
    }，树叶先提。
    3. **走子**：沿着线走到相邻的空点，不能斜走†。树叶先走。
    4. **吃子**：走子成型，奖几子就吃对方几子，不能不吃†。{ $again ->
        [no] 刚走开又原路走回来，不算成型。
       *[yes] 拆开再合上，还能再吃†。
    }{ $protect ->
        [always] 成型的子不能吃，没得吃就作废；提子时没别的子了才能提它†。
        [yes] 对方成型的子，没别的子了才能动。
       *[no] {""}
    }
    ### 胜负
    { $blocked ->
        [blocked-loses] 走不动的一方输。
       *[blocker-loses] 当心：**把对方憋死的人算输**。走不动的一方只要多于 3 子†，反而赢。
    }同一局面出现三次，或连走 100 步都没吃子，算和棋†。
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
