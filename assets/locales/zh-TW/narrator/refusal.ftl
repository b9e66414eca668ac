## 不能這樣走的原因

illegal-game-over = 這盤棋已經結束了。
illegal-pass = 不能跳過這一回合，一定要走一步。
illegal-kind = 這種棋沒有這個走法，玩法請看 `/{ cmd-rules }`（`/rules`）。
illegal-off-board = { $square } 超出棋盤了，範圍是 a1 到 { $last }。
illegal-empty-point = { $square } 是空的，請選有棋子的位置。
illegal-empty-origin = { $square } 是空的。請先寫你的棋子在哪裡，再寫要走去哪裡。
illegal-empty-card = { $square } 是空的，沒有牌可以翻或移動。如果是想走到那一格，請加上動物的名字。
illegal-not-yours =
    { $pieces ->
        [stones] { $square } 的棋子不是你的，你是 { $own }。
       *[animals] { $square } 的動物不是你的，你是 { $own }。
    }
illegal-occupied =
    { $pieces ->
        [stones] { $square } 已經有棋子了，請選空的位置。
       *[animals] { $square } 已經有牌了，請選空格。
    }
illegal-own-piece = { $square } 是你自己的動物，不能吃喔。
illegal-stays-put = 棋子不能留在原地，請指定要去的位置。
illegal-diagonal =
    { $pieces ->
        [stones] 棋子要沿著線走，不能走斜的。
       *[animals] 動物只能走上下左右，不能走斜的。
    }
illegal-too-far-stone = 棋子一次只能沿著線走到隔壁的點。
illegal-too-far-animal = 動物一次只能走一格，只有獅和虎可以直線跳過河。
illegal-too-far-card = 牌一次只能移動一格，只有豹可以隔一格飛過去吃。
illegal-must-place =
    現在還在放子，要等棋盤放滿才能移動。{ $count ->
        [1] 請選一個空位。
       *[other] 請選 { $count } 個空位。
    }
illegal-must-lift = 棋盤放滿了，要先提掉一顆 { $stone }。
illegal-must-step = 現在要走子，請把一顆棋子移到隔壁的空位。走完有成型才能吃子。
illegal-must-take =
    { $count ->
        [1] 你要先吃掉一顆 { $enemy }。
       *[other] 你還要先吃掉 { $count } 顆 { $enemy }。
    }
illegal-lift-own = { $square } 不是你的棋子。提子是提自己的，請選一顆 { $own }。
illegal-lift-enemy = { $square } 是你自己的棋子。這盤是提對方的，請選一顆 { $enemy }。
illegal-take-enemy = { $square } 是你自己的棋子，請吃對方的 { $enemy }。
illegal-protected = { $square } 在排好的棋形裡，要先選棋形以外的棋子。
illegal-never-taken = { $square } 在排好的棋形裡，這盤成型的棋子不能吃。請選一顆不在棋形裡的 { $enemy }。
illegal-opening = 這盤是公平開局，第一顆要下在角落旁邊：{ $points }。
illegal-own-den = 動物不能走進自己的獸穴。
illegal-swims = 只有鼠可以下水，你的{ $animal }要繞過去。
illegal-leaper-swims = 只有鼠可以下水。想跳過河，請直接選對岸那一格。
illegal-leaps = { $animal }跳不過河，只有獅和虎可以。
illegal-lengthwise = 這盤的虎只能往上下跳過河，不能往左右跳。
illegal-leap-blocked = 河裡的 { $square } 有鼠擋住，跳不過去。
illegal-across-bank = 一隻在河裡、一隻在岸上，你的{ $attacker }吃不到{ $defender }。
illegal-trapped = 在陷阱裡不能吃子，你的{ $animal }要先離開陷阱。
illegal-outranked = { $defender }比你的{ $attacker }大，不能吃。大小順序是{ $ranks }。
illegal-elephant-and-rat = 象不能吃鼠，反而是鼠可以吃象。
illegal-leg = { $animal }在 { $square } 被拐腳了，那一格要空著才能這樣跳。
illegal-flip-first = 第一步一定要翻牌，任選一張就可以。
illegal-face-down = { $square } 的牌還蓋著，翻開之前不能移動，也不能被吃。
illegal-face-up = { $square } 的牌已經翻開了。想移動的話，請寫出起點和終點。
illegal-not-in-hand = 你手上沒有{ $animal }，只有：{ $hand }。
illegal-wrong-colour = 只能放你自己手上的 { $own } 牌。
illegal-flies-to-empty = 豹只有吃牌或兌牌的時候可以飛，不能飛到空格。

gait-elephant = 象是「前田後用」：往前跳 2×2，往後跳 2×3。
gait-lion = 獅是「前用後田」：往前跳 2×3，往後跳 2×2。
gait-tiger = 虎是「前日後目」：往前跳 1×2，往後跳 1×3。
gait-leopard = 豹是「前目後日」：往前跳 1×3，往後跳 1×2。
gait-wolf = 狼是「橫日豎目」：往左右跳 1×2，往上下跳 1×3。
gait-dog = 狗是「橫目豎日」：往左右跳 1×3，往上下跳 1×2。
gait-rhino = 犀是「前直後斜」：往前直走一格，或往後斜走一格。
gait-ox = 牛是「前斜後直」：往前斜走一格，或往後直走一格。

reach-some = 從 { $square } 可以走到 { $targets }。
reach-none = { $square } 的棋子現在不能動。

misread-nothing-played = 這則訊息裡的棋，全部都不算。
misread-edge = 從 { $square } 往那個方向走，會超出棋盤。
misread-ambiguous = 有 { $count } 種走法都符合，你是指哪一種：{ $choices }？
misread-where-to = 那是你自己的棋子，請再告訴我要走到哪裡。{ $reach }
misread-unreachable = 你現在沒有棋子走得到 { $square }。`/{ cmd-move }`（`/move`）會列出所有能走的棋。
misread-nothing-to-take = { $square } 沒有東西可以吃。
misread-not-in-game = 這種棋沒有{ $animal }，只有{ $animals }。
misread-gone = 棋盤上沒有你的{ $animal }。
misread-not-face-up = 棋盤上翻開的牌裡面，沒有你的{ $animal }。
misread-not-there = 在 { $square } 的是{ $found }，不是{ $animal }。
misread-empty-hand = 你手上還沒有牌，要吃到或兌到才會有。
misread-too-many-stones =
    { $count ->
        [1] 你這次只能放一子。
       *[other] 你這次只能放 { $count } 子。
    }
misread-too-many-moves = 走完 `{ $moves }` 就換對方了。

## A move that is told by what it does, and cannot be played

typed-victim-gone = 棋盤上沒有對方的{ $animal }。
typed-victim-not-face-up = 翻開的牌裡沒有對方的{ $animal }。
typed-no-taker = 你目前沒有任何動物吃得到對方的{ $animal }。
typed-too-far-to-take = { $attacker }走不到 { $square }，吃不到{ $victim }。
typed-not-beside-river = 你的{ $animal }不在河邊，請先走到河邊。
typed-not-in-river = 你的{ $animal }不在河裡。
typed-no-such-move = 這隻動物目前不能這樣走。
