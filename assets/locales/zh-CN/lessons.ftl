lesson-again = { $reason }再试一次。
lesson-not-asked = 这样走不犯规，但不是这一关要练的。
lesson-elsewhere = { $reason }子选对了，再看看它还能去哪里。
lesson-other-piece = { $reason }换个子试试。
lesson-tell = { $reason }试试：{ $answer }。

## 摆方

lesson-place = 你执 🟤 泥块，对手执 🍃 树叶，两人轮流往交叉点上放子。**点一下正中的 c3。**
lesson-place-done = 这就是放子。摆出棋形叫成型，成型就能多放子。
lesson-square = 四个子围住一格，叫单方。**把你的方补齐。**
lesson-square-done = 单方奖 1 子：马上再放一个。
lesson-double = 一个子可以同时摆出几个棋形。**找出一下成两个方的那个点。**
lesson-double-done = 这叫“双方”！几个棋形的奖励加在一起，所以再放两子。
lesson-line = 一条线上五个子，叫成拉。**把这条线补齐。**
lesson-line-done = 成拉奖 2 子，横竖都行，边线也算。
lesson-three = 斜着摆，要从一边通到另一边才算。最短的三个子，叫三斜。**把它补齐。**
lesson-three-done = 三斜奖 1 子，四个角上各有一条。
lesson-four = 再长一点是四个子，叫四斜。**找出你缺的那个点。**
lesson-four-done = 四斜也奖 1 子。
lesson-five = 从一角通到对角，叫五斜。**把它补齐。**
lesson-five-done = 五斜奖 2 子。所有棋形你都认全了。
lesson-chain = 多放的子还能再成型，一盘棋的输赢多半就看这一串。**先起个头：摆一个方。**
lesson-chain-done = 奖一子。
lesson-chain-on = 刚下的 c2 又带出一道斜。**把它摆齐。**
lesson-chain-on-done = 再奖一子。
lesson-chain-end = d1 又带出一个方。**接着摆。**
lesson-chain-end-done = 一回合连下三子，手里还有一子！满盘时谁的子多，多半谁赢。想多练，在 `/{ cmd-puzzle }` 的 `{ opt-goal }` 里选放子题。
lesson-lift = 棋盘放满叫满盘，这时两边各提掉自己一个子，腾出地方。树叶已经提过了。**随便提掉你的一个子。**
lesson-lift-done = 从此不再放子，改为走子，树叶先走。
lesson-step = 走子是沿着线走到相邻的空点。**先点一颗子，再点要去的位置，摆成一个方。**
lesson-step-done = 原来能多放几子，现在就能吃几子。
lesson-take = 摆成单方，能吃 1 子。**随便吃掉一片树叶。**
lesson-take-done = 这就是吃子。把方拆开再合上，还能再吃。对方不足 3 个子，你就赢了。
lesson-smother = 有一条规矩，谁都想不到。树叶只剩一条出路了。**走 e5→d5 把它堵上，看看谁赢。**
lesson-smother-done = 树叶赢了！把对方憋死的人**算输**，除非对方只剩 3 个子。
lesson-spare = 还是这个局面。**随便走一步，但要给对方留条路。**
lesson-spare-done = 这就对了，总得给人留口气。
lesson-spare-missed = 这样就把对方憋死了，算你输。

## 斗兽棋

lesson-walk = 你执 🔴 红方，走进最上面的兽穴就赢。动物每次上下左右走一格。**点你的象，往上走一格。**
lesson-walk-done = 黄方也走了象。
lesson-ranks = 大的吃小的，同级也能吃：象8、狮7、虎6、豹5、狼4、狗3、猫2、鼠1。**用你的虎吃一个。**
lesson-ranks-done = 虎比豹大。那头象它可吃不动。
lesson-dog-wolf = 大的吃小的，同级也能吃：象8、狮7、虎6、豹5、狗4、狼3、猫2、鼠1。**用你的狗吃一个。**
lesson-dog-wolf-done = 在这种棋里，狗比狼大。
lesson-dog-fox = 你执 🔴 红方。动物每次上下左右走一格，大的吃小的，同级也能吃：象8、狮7、虎6、豹5、狗4、狐3、猫2、鼠1。**用你的狗吃一个。**
lesson-dog-fox-done = 狗比狐大，但比豹小。
lesson-rat = 最小的动物有一样绝活。**用你的鼠吃掉象。**
lesson-rat-done = 鼠能吃象，象却吃不了鼠。
lesson-rat-first = 最小的动物有一样绝活。**用你的鼠吃掉象。**
lesson-rat-first-done = 先下手为强。乡宁的规则没说象不能吃鼠，所以照我们的理解，象和鼠可以互吃。另外，只有鼠能下河。
lesson-swim = 只有鼠会游泳。**让你的鼠下河。**
lesson-swim-done = 岸上的吃不到它，它也吃不到岸上的。
lesson-leap = 狮和虎能直着跳过河。**跳过去吃掉豹。**
lesson-leap-done = 横跳竖跳都行，只要河里没有鼠挡路。
lesson-leap-blocked = 两条河对面都有猎物，可有一边被鼠挡住了。**让你的虎跳另一边。**
lesson-leap-blocked-done = 只要有鼠挡在中间就跳不过去，自己的鼠也一样。
lesson-trap = 兽穴周围有三个陷阱。对方的动物进了你的陷阱，你用谁都能吃它。**拦住那头狮子！**
lesson-trap-done = 猫把狮子吃了。陷阱旁边要留个看家的。
lesson-den = 你的狗进了陷阱，旁边却没人看守。**赢下这一盘。**
lesson-den-done = 进了兽穴，你赢了！

lesson-march-told =
    { $number ->
        [1] 象往下
        [2] 猫往后
        [3] 狼往后
        [4] 豹往后
        [5] 象往下
        [6] 象往下
        [11] 象往上
        [12] 象吃豹
        [13] 象往上
        [15] 象往后
        [17] 象吃狗
       *[other] 象往前
    }
lesson-march-start =
    下面是“新手致胜17步”，把象一路送进对方的兽穴。口诀是照横放的棋盘说的，它的“往下”在这里是往右，“往上”是往左；它还把狐叫作狼。具体走哪一格、黄方怎么应，是我们的理解。
    第 1 步，“{ lesson-march-told }”：**{ $answer }**
lesson-march-start-done = 象上路了。
lesson-march-clear = 第 { $number } 步，“{ lesson-march-told }”：**{ $answer }**
lesson-march-clear-done = 好。
lesson-march = 第 { $number } 步，“{ lesson-march-told }”：**{ $answer }**
lesson-march-done = 好。
lesson-march-trap = 第 17 步，“{ lesson-march-told }”，踏进陷阱：**{ $answer }**
lesson-march-trap-done = 黄方来不及了。
lesson-march-den = 还差一步。**走进兽穴。**
lesson-march-den-done = 你赢了！

## 动物游戏棋

lesson-rhino = 你执 🔴 红方，每种动物各有各的走法。犀往前直走一格，往后斜走一格。**点你的犀，往前走。**
lesson-rhino-done = 这叫前直后斜。点一下动物，就能看到它能去哪里。
lesson-ox = 牛正好相反：往前斜走，往后直走。**让牛往前走。**
lesson-ox-done = 前斜后直。在这种棋里，河拦不住谁。
lesson-elephant = 其余的都是跳着走。象往前跳“田”字（2×2），往后跳“用”字（2×3）。**用象吃掉狗。**
lesson-elephant-done = 前田后用：跳法都是照着字形起的名。
lesson-lion = 狮正好相反：往前跳“用”字，往后跳“田”字。**吃掉狼。**
lesson-lion-done = 前用后田。
lesson-tiger = 虎往前跳“日”字（1×2），跟象棋的马一样，往后跳“目”字（1×3）。**吃掉象。**
lesson-tiger-done = 前日后目。这里不分大小，谁都能吃谁。
lesson-leopard = 豹正好相反：往前跳“目”字，往后跳“日”字。**吃掉狗。**
lesson-leopard-done = 前目后日。
lesson-wolf = 狼横着跳“日”字，竖着跳“目”字。**吃掉牛。**
lesson-wolf-done = 横日竖目。
lesson-dog = 狗正好相反：横着跳“目”字，竖着跳“日”字。**吃掉豹。**
lesson-dog-done = 横目竖日。八种都学完了。
lesson-leg = 起跳的方向上紧挨着一个子，就蹩了腿。虎本来有两个子可吃，有一边被你的犀蹩住了。**用虎吃另一个。**
lesson-leg-done = 象和狮的腿，在斜着相邻的那一格。
lesson-row = 剩下的动物全部摆成阵形就赢。剩五只时，要连成一条直线。**把它连上。**
lesson-row-done = 你赢了！剩下的数量不同，要摆的阵形也不同。
lesson-traps = 剩三只时，要占住对方的三个陷阱。**再赢一次。**
lesson-traps-done = 动物少了，阵形反倒可能好摆，所以吃子之前要想一想。

## 大连动物棋

lesson-flip = 十六张牌背面朝上，红绿各八张。**随便翻一张。**
lesson-flip-done = 第一张翻出什么颜色，你这盘就执什么颜色。以后每次轮到你，都可以再翻。
lesson-card-take = 从现在起你执 🔴 红方。对方的牌翻开了，又和你的挨着，就可以大吃小：象8、狮7、虎6、豹5、狼4、狗3、猫2、鼠1。**吃掉狼。**
lesson-card-take-done = 狼到了你手里，变成红色的了。
lesson-card-move = 牌也可以上下左右走一格。**把你的狮走到空格上。**
lesson-card-move-done = c3 空出来了。
lesson-drop = 手里的牌可以放回任何空格。**点“放牌”，把狼放到 c3。**
lesson-drop-done = 赢来的牌都替你出力。
lesson-card-rat = 鼠最小，但有一个例外。**吃掉象。**
lesson-card-rat-done = 鼠能吃象，象却吃不了鼠。
lesson-trade = 同一种动物可以兑。**把你的虎走到绿虎上。**
lesson-trade-done = 谁先兑，两张牌就都归谁。
lesson-fly = 豹还能隔一格飞着吃，中间有什么都不碍事。**吃掉狗。**
lesson-fly-done = 只有吃牌、兑牌时才能飞，大小照样要比。
lesson-last-card = 棋盘上、手里都没有牌的一方就输了。**赢下这一盘。**
lesson-last-card-done = 你赢了！

## 结语

lesson-farewell-baifang = 摆方就这些：摆自己的，堵对方的，千万别把人憋死。来一盘？
lesson-farewell-jungle = 斗兽棋就这些：攻进对方的兽穴，守好自己的。来一盘？
lesson-farewell-xiangning = 这 17 步并不是必胜：细心的对手用鼠，或者在陷阱旁留个看家的，就能拦住。还有，在同一局面第四次走同一步，就判负。来一盘？
lesson-farewell-beasts = 还有两件事。每步都限时，超时就停一手，第四次超时判负。在同一局面第四次走同一步，也判负。来一盘？
lesson-farewell-leapers = 不用全背下来：棋盘会标出你要摆的阵形，`/{ cmd-rules } { opt-game }:{ game-leapers }` 里画着每种跳法。来一盘？
lesson-farewell-dalian = 翻、走、吃、兑、放，就这五样。在自己的牌旁边翻牌，可要当心。来一盘？

## Commands, options and choices

command-learn = 三分钟学会一种棋，只有你看得见
command-rules = 查看规则

## Choosing a game

learn-which = 想学哪种棋？每种三分钟左右。
rules-which = 想看哪种棋的规则？
button-other-games = 别的棋

## Labels in the rules' diagrams

diagram-square = 单方
diagram-double-square = 双方
diagram-line = 成拉
diagram-three-diagonal = 三斜
diagram-four-diagonal = 四斜
diagram-five-diagonal = 五斜
diagram-blocked-leap = 蹩腿
diagram-lands-here = 落点
diagram-must-be-empty = 这里不能有子
diagram-forward = 前方
rules-diagram-alt = { $game }规则示意图。

## Headings and buttons

learn-heading = 学{ $game } · 第 { $step } 关，共 { $steps } 关
button-learn-game = 学{ $game }
button-next = 下一关
button-practise = 和{ $name }下一盘（1 级）
