## Names

game-baifang = 擺方
game-baifang-blurb = 在地上畫格子，泥塊對樹葉，看誰排得出方塊和直線。
game-baifang-line = 排方塊，連直線
game-jungle = 鬥獸棋
game-jungle-blurb = 最經典的玩法：八種動物、兩條河，先攻進對方獸穴的人贏。
game-jungle-line = 搶先攻進對方獸穴
game-xiangning = 鄉寧動物棋
game-xiangning-blurb = 把狼換成狐狸的鬥獸棋。照我們對規則的解讀，象和鼠可以互吃。
game-xiangning-line = 鬥獸棋的鄉寧玩法
game-beasts = 野獸爭霸
game-beasts-blurb = 有時間限制的鬥獸棋：想太久，這一步就會被跳過。
game-beasts-line = 有時間限制的鬥獸棋
game-leapers = 動物遊戲棋
game-leapers-blurb = 每種動物都有自己的跳法，先排好陣形的人贏。
game-leapers-line = 跳著排成陣形
game-dalian = 大連動物棋
game-dalian-blurb = 十六張牌蓋著玩，有點像暗棋，吃到的牌還能拿來自己用。
game-dalian-line = 翻牌比大小，靠點運氣
game-length = 約 { $minutes } 分鐘
games-title = 六種鄉下的棋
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
formation-line = 連在一起的五格直線
formation-river = 一整條河
formation-back-rank = 對方的底線
formation-starting-squares = 對方一開始的八個位置
seat-first = 先手
seat-second = 後手

## A move, in words that can be typed back

label-place = 放 { $square }
label-lift = 提 { $square }
label-take = 吃 { $square }
label-flip = 翻 { $square }
label-drop = 放 { $emoji } { $animal } { $square }
label-pass = 跳過
review-drop = 放到 { $square }

## The last turn

happened-placed = { $name } 下在 { $points }。
happened-scored =
    { $name } { $stones ->
        [1] 下在 { $points }
        [2] 連下 { $points } 兩顆
       *[other] 一連下了 { $points }
    }，排出{ $shapes }{ $count ->
        [0] {""}
        [1] ，可以再放一顆
        [2] ，可以再放兩顆
       *[other] ，可以再放 { $count } 顆
    }。
happened-shapes =
    { $count ->
        [1] 一
        [2] 兩
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[other] {" "}{ $count }{" "}
    }{ $shape ->
        [square] 個單方
        [double] 個雙方
        [triple] 個三方
        [quadruple] 個四方
        [line] 條成拉
        [three] 條三斜
        [four] 條四斜
       *[five] 條五斜
    }
happened-full = 棋盤放滿了。
happened-saved = 這盤不能多放，先記著，滿盤才結算。
happened-unrewarded = 雖然排出{ $shapes }，但這盤放子成型沒有獎勵。
happened-border = 雖然排出{ $shapes }，但這盤最外圈不算。
happened-earned =
    { $side }{ $worth ->
        [1] 現有的棋形換不到更多，只能提一顆。
       *[other] 的棋形一共獎勵 { $worth } 子。
    }
happened-lifted = { $name } 把 { $points } 的棋子拿起來了。
happened-stepped = { $name } 把 { $from } 那顆移到 { $to }。
happened-step-scored = { $name } 把 { $from } 那顆移到 { $to }，排出{ $shapes }。
happened-step-took = { $name } 把 { $from } 那顆移到 { $to }，排出{ $shapes }，吃掉對手在 { $points } 的棋子。
happened-took = { $name } 吃掉對手在 { $points } 的棋子。
happened-step-back = 雖然排出{ $shapes }，但這盤原路走回來不算。
happened-all-protected = 雖然排出{ $shapes }，但對手的棋子都在棋形裡，一顆也吃不到。
happened-lapsed = 對手剩下的棋子都在棋形裡，還有 { $count } 顆吃不到，只好作廢。
happened-moved = { $name } 把{ $animal }從 { $from } 移到 { $to }。
happened-captured = { $name } 的{ $animal }從 { $from } 衝到 { $to }，吃掉了對手的{ $victim }。
happened-leapt = { $name } 的{ $animal }從 { $from } 跳到河對岸的 { $to }。
happened-leap-took = { $name } 的{ $animal }從 { $from } 跳過河，把 { $to } 的{ $victim }吃掉了。
happened-flew = { $name } 的{ $animal }從 { $from } 飛到 { $to }，吃掉了對手的{ $victim }。
happened-traded = { $name } 用 { $from } 的{ $animal }兌掉 { $to } 的{ $animal }，兩張都收到手上。
happened-first-flip =
    { $name } 在 { $to } 翻到{ $colour ->
        [red] 紅
       *[green] 綠
    }色的{ $animal }，所以這盤是 { $side }。
happened-flipped =
    { $name } 在 { $to } 翻到{ $colour ->
        [red] 紅
       *[green] 綠
    }色的{ $animal }。
happened-dropped = { $name } 把手上的{ $animal }放到 { $to }。
happened-passed = { $name } 超時了，這一步只好跳過。

## The next move

task-place =
    { $count ->
        [1] 放一子
       *[other] 放 { $count } 子
    }
task-open = 在角落旁邊放一顆
task-lift =
    { $count ->
        [1] 提掉一顆 { $stone }
       *[other] 提掉 { $count } 顆 { $stone }
    }
task-step = 走一子
task-take =
    { $count ->
        [1] 吃一顆 { $stone }
       *[other] 吃 { $count } 顆 { $stone }
    }
task-animal = 走一步
task-card = { $verbs }
task-or = { $head }或{ $next }
task-flip = 翻牌
task-move = 移動
task-drop = 放牌
caption-place =
    { $count ->
        [1] 放子
       *[other] 放 { $count } 子
    }
caption-open = 下在圓點上
caption-lift =
    { $count ->
        [1] 滿盤提子
       *[other] 提 { $count } 子
    }
caption-step = 走子
caption-take =
    { $count ->
        [1] 吃子
       *[other] 吃 { $count } 子
    }
caption-move = 換{ $side }
caption-flip = 翻一張牌
caption-won = { $side }勝
caption-drawn = 和棋
example-point = 點一個位置，或直接輸入，例如 `{ $square }`。
example-step = 點一顆棋子，或直接輸入，例如 `{ $step }`。
example-animal = 點一隻動物，或直接輸入，例如 `{ $step }`、`{ $animal }{ $square }`。
example-flip = 點一張牌就能翻開，或直接輸入位置，例如 `{ $square }`。
example-card = 點一張牌，或直接輸入，例如 `{ $step }`。
example-drop = 想用手上的牌，請按「放牌」，或直接輸入，例如 `放{ $animal }{ $square }`。
terms-position = ♟️ 從指定的局面開始，{ $side }先走，不列入戰績。
terms-position-shuffled = ♟️ 從指定的局面開始，{ $side }先走，不列入戰績。蓋著的牌已經重洗過了。

## Results

outcome-too-few = **{ $winner } 獲勝**：{ $loser } 剩不到 3 子。
outcome-no-stones = **{ $winner } 獲勝**：{ $loser } 的棋子被吃光了。
outcome-smothered = **{ $winner } 獲勝**：被困到不能動，反而贏了。很多人都沒想到，但擺方的規則就是這樣：把對方困死的人算輸，而 { $loser } 一條路都沒留。
outcome-few-stuck = **{ $winner } 獲勝**：{ $loser } 被困死了。被困死的一方要超過 3 子才算贏，可是 { $loser } 只剩 { $count } 子。
outcome-no-move = **{ $winner } 獲勝**：{ $loser } 沒有棋可以走了。
outcome-den = **{ $winner } 獲勝**：攻進獸穴了。
outcome-no-animals = **{ $winner } 獲勝**：{ $loser } 的動物全被吃光了。
outcome-no-cards = **{ $winner } 獲勝**：{ $loser } 一張牌都不剩。
outcome-formation = **{ $winner } 獲勝**：陣形排好了，佔住{ $formation }。
outcome-formation-given = **{ $winner } 獲勝**：被 { $loser } 這麼一吃，剩下的動物剛好排成陣形，佔住{ $formation }。
outcome-fourth-time = **{ $winner } 獲勝**：{ $loser } 在同樣的局面第四次走同一步。
outcome-repetition = **和棋**：同樣的局面出現了三次。
outcome-no-score = **和棋**：連續 { $quiet } 步都沒有人吃子。
outcome-no-capture = **和棋**：連續 { $quiet } 步都沒有人吃子。
outcome-no-flip = **和棋**：連續 { $quiet } 步都沒有人翻牌、吃牌或兌牌。
outcome-move-limit = **和棋**：已經下滿 { $limit } 步。
study-turn = 換{ $name }：{ $task }。
study-recorded-win = 🏁 棋譜上寫的是 { $name } 獲勝。
study-recorded-draw = 🏁 棋譜上寫的是和棋。
end-resignation = **{ $winner } 獲勝**：{ $loser } 認輸。
end-time = **{ $winner } 獲勝**：{ $loser } 超時。
end-left = **{ $winner } 獲勝**：{ $loser } 棄局。
end-agreement = **和棋**：兩邊都同意。
end-abandoned = **不計勝負**：這盤棋太久沒有人走了。
end-cancelled = **不計勝負**：這盤棋取消了。

## The board in words

legend-stones = `O` { $white } · `X` { $black }
legend-sides = 大寫是 { $white }，小寫是 { $black }。
legend-terrain = `~` 河 · `#` 陷阱 · `@` 獸穴
legend-cards = `?` 蓋著的牌 · `.` 空格
alt-board = { $game }，左下角是 a1，右上角是 { $last }。
alt-board-flipped = { $game }，棋盤上下顛倒：右上角是 a1，左下角是 { $last }。
alt-turn = 輪到{ $side }：{ $task }。
alt-state = { $state }。
alt-last = 上一步：{ $moves }。
alt-pieces = { $side }：{ $items }。
alt-face-down = 蓋著的牌：{ $items }。
alt-empty = 空位：{ $items }。
alt-terrain = 河在 b4 到 c6，以及 e4 到 f6。紅方的獸穴在 d1，陷阱在 c1、d2、e1。黃方的獸穴在 d9，陷阱在 c9、d8、e9。
alt-hand = { $side }手上有：{ $cards }。
alt-formation = { $side }要佔住{ $formation }。
alt-ranks = 大小順序：{ $ranks }。

## Playing by touch

pad-points = 請點一個位置。
pad-steps = 請點一顆棋子。
pad-animals = 請點一隻動物。
pad-cards = 請點一張牌。
pad-stone = 棋子
pad-drop = ✋ 放牌
pad-where = { $emoji } { $square } 的{ $animal }要走到哪裡？
pad-stuck = { $emoji } { $square } 的{ $animal }現在不能動，請選別的。
pad-which = 要讓哪一個走到 { $square }？
pad-unreachable = 你現在沒有棋子走得到 { $square }，請選別的位置。
pad-which-card = 要放哪一張？
pad-drop-where = { $emoji } { $animal }要放在哪裡？
button-go-back = ↩ 返回

## The picture, where it can be tapped

spot-empty = 空位
spot-face-down = 蓋著的牌
spot-animal = { $side }的{ $animal }
spot-river = 河
spot-trap = { $side }陷阱
spot-den = { $side }獸穴
spot-card = { $side }手上的{ $animal }
touch-pick-first = 請先點自己的棋子，再點要去的位置。

## Repetition, and captions for an ending

board-third-time = ⚠️ { $name } 已經在同樣的局面走了三次 `{ $mv }`，第四次就判輸。
board-second-time = ⚠️ 這個局面已經出現兩次，第三次就是和棋。
board-would-draw = ⚠️ 走 `{ $mv }` 的話，同樣的局面會出現第三次，就是和棋。
caption-resigned = 對手認輸
caption-out-of-time = 對手超時
caption-left = 對手棄局
caption-agreed = 同意和棋
caption-no-result = 不計勝負
