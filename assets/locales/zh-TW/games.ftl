## 列舉

list-comma = { $head }、{ $next }
list-and = { $head }、{ $next }
list-or = { $head } 或 { $next }
list-sentences = { $head }{ $next }

## 名稱

game-baifang = 擺方
game-baifang-blurb = 地上畫五道線，泥塊對樹葉，比誰擺得成方、連得成線。
game-jungle = 動物棋
game-jungle-blurb = 就是鬥獸棋：八種動物兩條河，看誰先攻進對方的獸穴。
game-xiangning = 鄉寧動物棋
game-xiangning-blurb = 鄉寧的下法：有狐沒有狼，大象也不怕老鼠。
game-beasts = 野獸爭霸
game-beasts-blurb = 限時的鬥獸棋：想得太久，就得停一手。
game-leapers = 動物遊戲棋
game-leapers-blurb = 每種動物各有跳法，先擺成陣形的贏。
game-dalian = 大連動物棋
game-dalian-blurb = 十六張牌扣著放，翻開就吃，吃來的牌歸自己用。

side-clay = 泥塊
side-leaves = 樹葉
side-red = 紅方
side-yellow = 黃方
side-green = 綠方

animal-elephant = 象
animal-lion = 獅
animal-tiger = 虎
animal-leopard = 豹
animal-wolf = 狼
animal-dog = 狗
animal-cat = 貓
animal-rat = 鼠
animal-fox = 狐
animal-rhino = 犀
animal-ox = 牛
animal-ranked = { $animal }{ $rank }

shape-squares =
    { $count ->
        [1] 單方
        [2] 雙方
        [3] 三方
       *[other] 四方
    }
shape-line = 成拉
shape-three = 三斜
shape-four = 四斜
shape-five = 五斜

formation-den = 對方的獸穴
formation-both-dens = 兩邊的獸穴
formation-traps = 對方的三個陷阱
formation-traps-and-den = 對方的三個陷阱和獸穴
formation-line = 五格相連的一條直線
formation-river = 一整條河
formation-back-rank = 對方的底線
formation-starting-squares = 對方開局時的八個位置

## 一步棋的寫法，照著打出來也能走

label-place = 放 { $square }
label-lift = 提 { $square }
label-take = 吃 { $square }
label-flip = 翻 { $square }
label-drop = 放 { $emoji } { $animal } { $square }
label-pass = 停一手

## 上一手

happened-placed = { $name } 放子 { $points }。
happened-scored =
    { $name } 放子 { $points }：{ $shapes }{ $count ->
        [0] {""}
        [1] ，再放一子
       *[other] ，再放 { $count } 子
    }。
happened-full = 滿盤了。
happened-lifted = { $name } 提掉 { $points }。
happened-stepped = { $name } 走子 { $step }。
happened-step-scored = { $name } 走子 { $step }：{ $shapes }。
happened-step-took = { $name } 走子 { $step }：{ $shapes }，吃掉 { $points }。
happened-took = { $name } 吃掉 { $points }。
happened-moved = { $name } 走{ $animal } { $from }→{ $to }。
happened-captured = { $name } 的{ $animal }吃了{ $victim }，{ $from }→{ $to }。
happened-leapt = { $name } 的{ $animal }跳過了河，{ $from }→{ $to }。
happened-leap-took = { $name } 的{ $animal }跳過河吃了{ $victim }，{ $from }→{ $to }。
happened-flew = { $name } 的{ $animal }飛吃了{ $victim }，{ $from }→{ $to }。
happened-traded = { $name } 兌{ $animal } { $from }→{ $to }，兩張牌都收到手裡。
happened-first-flip =
    { $name } 在 { $to } 翻出{ $colour ->
        [red] 紅
       *[green] 綠
    }{ $animal }，本局執 { $side }。
happened-flipped =
    { $name } 在 { $to } 翻出{ $colour ->
        [red] 紅
       *[green] 綠
    }{ $animal }。
happened-dropped = { $name } 把{ $animal }放在 { $to }。
happened-passed = { $name } 逾時，停一手。

## 下一手

task-place =
    { $count ->
        [1] 放一子
       *[other] 放 { $count } 子
    }
task-lift = 提掉一個 { $stone }
task-step = 走一子
task-take =
    { $count ->
        [1] 吃一個 { $stone }
       *[other] 吃 { $count } 個 { $stone }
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
caption-lift = 滿盤提子
caption-step = 走子
caption-take =
    { $count ->
        [1] 吃子
       *[other] 吃 { $count } 子
    }
caption-move = { $side }走
caption-flip = 翻一張牌
caption-won = { $side }勝
caption-drawn = 和棋

example-point = 點一個位置，或者直接打字，比如 `{ $square }`。
example-step = 點一顆棋子，或者直接打字，比如 `{ $step }`。
example-animal = 點一隻動物，或者直接打字，比如 `{ $step }`、`{ $animal }{ $square }`。
example-flip = 點一張牌把它翻開，或者直接打字，比如 `{ $square }`。
example-card = 點一張牌，或者直接打字，比如 `{ $step }`。
example-drop = 要用手裡的牌，就點「放牌」，或者直接打字，比如 `放{ $animal }{ $square }`。

## 結果

outcome-too-few = **{ $winner } 勝**：{ $loser } 不足 3 子了。
outcome-smothered = **{ $winner } 勝**：無子可走，反而贏了。很多人想不到，但這正是擺方的規矩：把對方憋死的人算輸，而 { $loser } 一條路也沒留。
outcome-three-stuck = **{ $winner } 勝**：{ $loser } 無子可走。多於 3 子時被憋死才算贏，可 { $loser } 只剩 3 子。
outcome-no-move = **{ $winner } 勝**：{ $loser } 無棋可走。
outcome-den = **{ $winner } 勝**：攻進了獸穴。
outcome-no-animals = **{ $winner } 勝**：{ $loser } 的動物被吃光了。
outcome-no-cards = **{ $winner } 勝**：{ $loser } 一張牌也沒有了。
outcome-formation = **{ $winner } 勝**：擺成了陣形，佔住{ $formation }。
outcome-formation-given = **{ $winner } 勝**：{ $loser } 這一吃，剩下的動物正好成了陣形，佔住{ $formation }。
outcome-fourth-time = **{ $winner } 勝**：{ $loser } 在同一局面下第四次走了同一步。
outcome-repetition = **和棋**：同一局面出現了三次。
outcome-no-score = **和棋**：連走 { $quiet } 步，誰也沒擺成樣式。
outcome-no-capture = **和棋**：連續 { $quiet } 步沒有吃子。
outcome-no-flip = **和棋**：連續 { $quiet } 步沒有翻牌、吃牌或兌牌。
outcome-move-limit = **和棋**：已經下滿 { $limit } 步。

## 文字棋盤

legend-stones = `O` { $white } · `X` { $black }
legend-sides = 大寫是 { $white }，小寫是 { $black }。
legend-terrain = `~` 河 · `#` 陷阱 · `@` 獸穴
legend-cards = `?` 未翻開 · `.` 空格

alt-board = { $game }，左下角是 a1，右上角是 { $last }。
alt-board-flipped = { $game }，棋盤已掉轉：右上角是 a1，左下角是 { $last }。
alt-turn = 輪到{ $side }：{ $task }。
alt-state = { $state }。
alt-last = 上一手：{ $moves }。
alt-pieces = { $side }：{ $items }。
alt-face-down = 未翻開：{ $items }。
alt-empty = 空位：{ $items }。
alt-terrain = 河：b4 到 c6，e4 到 f6。紅方獸穴 d1，陷阱 c1、d2、e1。黃方獸穴 d9，陷阱 c9、d8、e9。
alt-hand = { $side }手裡有：{ $cards }。
alt-formation = { $side }要佔住{ $formation }。
alt-ranks = 大小：{ $ranks }。

## 點按走棋

pad-points = 點一個位置。
pad-steps = 點一顆棋子。
pad-animals = 點一隻動物。
pad-cards = 點一張牌。
pad-stone = 棋子
pad-drop = ✋ 放牌
pad-where = { $emoji } { $square } 的{ $animal }走到哪裡？
pad-stuck = { $emoji } { $square } 的{ $animal }走不動，換一個吧。
pad-which = 用哪個去 { $square }？
pad-unreachable = 你現在到不了 { $square }，換一格吧。
pad-which-card = 放哪張牌？
pad-drop-where = { $emoji } 把{ $animal }放在哪裡？

## The picture, where it can be tapped

spot-empty = 空位
spot-face-down = 未翻開
spot-animal = { $side }的{ $animal }
spot-river = 河
spot-trap = { $side }陷阱
spot-den = { $side }獸穴
spot-card = { $side }手裡的{ $animal }
touch-pick-first = 先點自己的棋子，再點要去的位置。
