## Names

game-baifang = 摆方
game-baifang-blurb = 地上横竖各画五道线，泥块对树叶，比谁摆得成方、连得成线。
game-baifang-line = 摆方块，连直线
game-jungle = 斗兽棋
game-jungle-blurb = 最经典的下法：八种动物两条河，看谁先攻进对方的兽穴。
game-jungle-line = 抢先攻进对方兽穴
game-xiangning = 乡宁动物棋
game-xiangning-blurb = 有狐没有狼的斗兽棋。照我们对规则的理解，象和鼠可以互吃。
game-xiangning-line = 斗兽棋的乡宁下法
game-beasts = 野兽争霸
game-beasts-blurb = 限时的斗兽棋：想得太久，就得停一手。
game-beasts-line = 限时的斗兽棋
game-leapers = 动物游戏棋
game-leapers-blurb = 每种动物各有跳法，先摆成阵形的赢。
game-leapers-line = 跳着摆成阵形
game-dalian = 大连动物棋
game-dalian-blurb = 十六张牌扣着放，翻开比大小，吃来的牌归自己用。
game-dalian-line = 翻牌比大小，带点运气
game-length = 约 { $minutes } 分钟
games-title = 六种乡下的棋
side-clay = 泥块
side-leaves = 树叶
side-red = 红方
side-yellow = 黄方
side-green = 绿方
animal-elephant = 象
animal-lion = 狮
animal-tiger = 虎
animal-leopard = 豹
animal-wolf = 狼
animal-dog = 狗
animal-cat = 猫
animal-rat = 鼠
animal-fox = 狐
animal-rhino = 犀
animal-ox = 牛
animal-ranked = { $animal }{ $rank }
shape-squares =
    { $count ->
        [1] 单方
        [2] 双方
        [3] 三方
       *[other] 四方
    }
shape-line = 成拉
shape-three = 三斜
shape-four = 四斜
shape-five = 五斜
formation-den = 对方的兽穴
formation-both-dens = 两边的兽穴
formation-traps = 对方的三个陷阱
formation-traps-and-den = 对方的三个陷阱和兽穴
formation-line = 五格相连的一条直线
formation-river = 一整条河
formation-back-rank = 对方的底线
formation-starting-squares = 对方开局时的八个位置
seat-first = 先手
seat-second = 后手

## A move, in words that can be typed back

label-place = 放 { $square }
label-lift = 提 { $square }
label-take = 吃 { $square }
label-flip = 翻 { $square }
label-drop = 放 { $emoji } { $animal } { $square }
label-pass = 停一手
review-drop = 放牌 { $square }

## The last turn

happened-placed = { $name } 把子下在了 { $points }。
happened-scored =
    { $name } { $stones ->
        [1] 往 { $points } 一放
        [2] 接连下了 { $points }
       *[other] 一口气下了 { $points }
    }，成了{ $shapes }{ $count ->
        [0] {""}
        [1] ，还能再放一子
        [2] ，还能再放两子
       *[other] ，还能再放 { $count } 子
    }。
happened-shapes =
    { $count ->
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[other] {" "}{ $count }{" "}
    }{ $shape ->
        [square] 个单方
        [double] 个双方
        [triple] 个三方
        [quadruple] 个四方
        [line] 条拉
        [three] 道三斜
        [four] 道四斜
       *[five] 道五斜
    }
happened-full = 这下满盘了。
happened-saved = 这盘不多放，先记着，满盘再算账。
happened-unrewarded = 是成了{ $shapes }，可这盘放子成型没有奖。
happened-border = 是成了{ $shapes }，可这盘边线不算。
happened-earned =
    { $side }{ $worth ->
        [1] 现有的棋形换不来更多，只提一子。
       *[other] 的棋形一共奖 { $worth } 子。
    }
happened-lifted = { $name } 把 { $points } 的子提走了。
happened-stepped = { $name } 把 { $from } 的子挪到了 { $to }。
happened-step-scored = { $name } 把 { $from } 的子挪到 { $to }，成了{ $shapes }。
happened-step-took = { $name } 把 { $from } 的子挪到 { $to }，成了{ $shapes }，吃了对方 { $points } 的子。
happened-took = { $name } 吃了对方 { $points } 的子。
happened-step-back = 是成了{ $shapes }，可这盘原路走回来不算。
happened-all-protected = 是成了{ $shapes }，可对方的子全在棋形里，一个也吃不着。
happened-lapsed = 对方剩下的子全在棋形里，还有 { $count } 子吃不着，作废了。
happened-moved = { $name } 的{ $animal }从 { $from } 走到了 { $to }。
happened-captured = { $name } 的{ $animal }从 { $from } 扑到 { $to }，把对方的{ $victim }吃了。
happened-leapt = { $name } 的{ $animal }从 { $from } 跳过河，落在了 { $to }。
happened-leap-took = { $name } 的{ $animal }从 { $from } 跳过河，一口吃了 { $to } 的{ $victim }。
happened-flew = { $name } 的{ $animal }从 { $from } 飞到 { $to }，把对方的{ $victim }吃了。
happened-traded = { $name } 拿 { $from } 的{ $animal }兑了 { $to } 的{ $animal }，两张牌都收到了手里。
happened-first-flip =
    { $name } 翻开 { $to }，是张{ $colour ->
        [red] 红
       *[green] 绿
    }{ $animal }，这盘就执 { $side }了。
happened-flipped =
    { $name } 翻开 { $to }，是张{ $colour ->
        [red] 红
       *[green] 绿
    }{ $animal }。
happened-dropped = { $name } 把手里的{ $animal }放在了 { $to }。
happened-passed = { $name } 超时了，只好停一手。

## The next move

task-place =
    { $count ->
        [1] 放一子
       *[other] 放 { $count } 子
    }
task-open = 挨着角放一子
task-lift =
    { $count ->
        [1] 提掉一个 { $stone }
       *[other] 提掉 { $count } 个 { $stone }
    }
task-step = 走一子
task-take =
    { $count ->
        [1] 吃一个 { $stone }
       *[other] 吃 { $count } 个 { $stone }
    }
task-animal = 走一步
task-card = { $verbs }
task-or = { $head }或{ $next }
task-flip = 翻牌
task-move = 走牌
task-drop = 放牌
caption-place =
    { $count ->
        [1] 放子
       *[other] 放 { $count } 子
    }
caption-open = 下在圆点上
caption-lift =
    { $count ->
        [1] 满盘提子
       *[other] 提 { $count } 子
    }
caption-step = 走子
caption-take =
    { $count ->
        [1] 吃子
       *[other] 吃 { $count } 子
    }
caption-move = { $side }走
caption-flip = 翻一张牌
caption-won = { $side }胜
caption-drawn = 和棋
example-point = 点一个位置，或者直接打字，比如 `{ $square }`。
example-step = 点一颗棋子，或者直接打字，比如 `{ $step }`。
example-animal = 点一只动物，或者直接打字，比如 `{ $step }`、`{ $animal }{ $square }`。
example-flip = 点一张牌把它翻开，或者直接打字，比如 `{ $square }`。
example-card = 点一张牌，或者直接打字，比如 `{ $step }`。
example-drop = 要用手里的牌，就点“放牌”，或者直接打字，比如 `放{ $animal }{ $square }`。
terms-position = ♟️ 从指定局面开始，{ $side }先走，不计战绩。
terms-position-shuffled = ♟️ 从指定局面开始，{ $side }先走，不计战绩。扣着的牌已经重新洗过。

## Results

outcome-too-few = **{ $winner } 胜**：{ $loser } 不足 3 子了。
outcome-no-stones = **{ $winner } 胜**：{ $loser } 的子被吃光了。
outcome-smothered = **{ $winner } 胜**：被憋得走不动，反而赢了。很多人想不到，但这正是摆方的规矩：把对方憋死的人算输，而 { $loser } 一条路也没留。
outcome-few-stuck = **{ $winner } 胜**：{ $loser } 被憋死了。多于 3 子时被憋死才算赢，可 { $loser } 只剩 { $count } 子。
outcome-no-move = **{ $winner } 胜**：{ $loser } 无棋可走。
outcome-den = **{ $winner } 胜**：攻进了兽穴。
outcome-no-animals = **{ $winner } 胜**：{ $loser } 的动物被吃光了。
outcome-no-cards = **{ $winner } 胜**：{ $loser } 一张牌也没有了。
outcome-formation = **{ $winner } 胜**：摆成了阵形，占住{ $formation }。
outcome-formation-given = **{ $winner } 胜**：{ $loser } 这一吃，剩下的动物正好成了阵形，占住{ $formation }。
outcome-fourth-time = **{ $winner } 胜**：{ $loser } 在同一局面下第四次走了同一步。
outcome-repetition = **和棋**：同一局面出现了三次。
outcome-no-score = **和棋**：连走 { $quiet } 步，谁也没有吃子。
outcome-no-capture = **和棋**：连续 { $quiet } 步没有吃子。
outcome-no-flip = **和棋**：连续 { $quiet } 步没有翻牌、吃牌或兑牌。
outcome-move-limit = **和棋**：已经下满 { $limit } 步。
study-turn = 轮到{ $name }：{ $task }。
study-recorded-win = 🏁 棋谱上记的是 { $name } 胜。
study-recorded-draw = 🏁 棋谱上记的是和棋。
end-resignation = **{ $winner } 胜**：{ $loser } 认输。
end-time = **{ $winner } 胜**：{ $loser } 超时。
end-left = **{ $winner } 胜**：{ $loser } 弃局。
end-agreement = **和棋**：两人握手言和。
end-abandoned = **没有结果**：这盘棋太久没人下了。
end-cancelled = **没有结果**：这盘棋取消了。

## The board in words

legend-stones = `O` { $white } · `X` { $black }
legend-sides = 大写是 { $white }，小写是 { $black }。
legend-terrain = `~` 河 · `#` 陷阱 · `@` 兽穴
legend-cards = `?` 未翻开 · `.` 空格
alt-board = { $game }，左下角是 a1，右上角是 { $last }。
alt-board-flipped = { $game }，棋盘已掉转：右上角是 a1，左下角是 { $last }。
alt-turn = 轮到{ $side }：{ $task }。
alt-state = { $state }。
alt-last = 上一步：{ $moves }。
alt-pieces = { $side }：{ $items }。
alt-face-down = 未翻开：{ $items }。
alt-empty = 空位：{ $items }。
alt-terrain = 河：b4 到 c6，e4 到 f6。红方兽穴 d1，陷阱 c1、d2、e1。黄方兽穴 d9，陷阱 c9、d8、e9。
alt-hand = { $side }手里有：{ $cards }。
alt-formation = { $side }要占住{ $formation }。
alt-ranks = 大小：{ $ranks }。

## Playing by touch

pad-points = 点一个位置。
pad-steps = 点一颗棋子。
pad-animals = 点一只动物。
pad-cards = 点一张牌。
pad-stone = 棋子
pad-drop = ✋ 放牌
pad-where = { $emoji } { $square } 的{ $animal }走到哪里？
pad-stuck = { $emoji } { $square } 的{ $animal }走不动，换一个吧。
pad-which = 让哪个子去 { $square }？
pad-unreachable = 你现在没有子能走到 { $square }，换个位置吧。
pad-which-card = 放哪张牌？
pad-drop-where = { $emoji } 把{ $animal }放在哪里？
button-go-back = ↩ 返回

## The picture, where it can be tapped

spot-empty = 空位
spot-face-down = 未翻开
spot-animal = { $side }的{ $animal }
spot-river = 河
spot-trap = { $side }陷阱
spot-den = { $side }兽穴
spot-card = { $side }手里的{ $animal }
touch-pick-first = 先点自己的棋子，再点要去的位置。

## Repetition, and captions for an ending

board-third-time = ⚠️ { $name } 已在同一局面第三次走 `{ $mv }`，再走一次就判负。
board-second-time = ⚠️ 这个局面已经出现两次了，第三次就算和棋。
board-would-draw = ⚠️ 走 `{ $mv }` 就是同一局面第三次出现，算和棋。
caption-resigned = 对方认输
caption-out-of-time = 对方超时
caption-left = 对方弃局
caption-agreed = 握手言和
caption-no-result = 没有结果
