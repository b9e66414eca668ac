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
illegal-protected = { $square } 在排好的棋形裡，要先吃棋形以外的棋子。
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

## 村規

house-lift-own = 各提自己的棋子
house-lift-enemy = 各提對方的棋子
house-protect-no = 每顆棋子都能吃
house-protect-yes = 成型的棋子最後才能吃
house-blocked-blocker-loses = 困死對方算輸
house-blocked-blocked-loses = 被困死算輸
house-stronger-wolf = { $wolf }比狗大
house-stronger-dog = 狗比{ $wolf }大
house-elephant-takes-rat-no = 象不能吃鼠
house-elephant-takes-rat-yes = 象可以吃鼠
house-trapped-attacks-yes = 在陷阱裡可以吃子
house-trapped-attacks-no = 在陷阱裡不能吃子
house-bank-captures-none = 河裡和岸上不能互吃
house-bank-captures-rats = 河裡和岸上的鼠可以互吃
house-tiger-leaps-both = 虎直跳橫跳都可以
house-tiger-leaps-lengthwise = 虎只能直跳

house-key-lift = 提子
house-key-protect = 保護棋形
house-key-blocked = 困死
house-key-stronger = 誰大
house-key-elephant-takes-rat = 象吃鼠
house-key-trapped-attacks = 陷阱裡吃子
house-key-bank-captures = 隔岸吃子
house-key-tiger-leaps = 虎跳河

house-value-yes = 是
house-value-no = 否
house-value-own = 自己
house-value-enemy = 對方
house-value-blocker-loses = 困人的輸
house-value-blocked-loses = 被困的輸
house-value-wolf = { $wolf }
house-value-dog = 狗
house-value-none = 不行
house-value-rats = 鼠吃鼠
house-value-both = 直橫都行
house-value-lengthwise = 只能直跳

house-none = { $game }沒有村規可以選，`{ opt-rules }` 請留空。
house-malformed = 看不懂這條村規。請從清單裡選，或照這樣寫，有好幾條就用空格隔開：{ $changes }。
house-misspelt = 沒有這條村規，你是指 `{ $key }` 嗎？
house-unknown = { $game }沒有這條村規，可以試試 { $changes }。
house-bad-value = 這條村規只能寫成 { $values }。
house-twice = `{ $key }` 重複了，留一個就好。

## 規則說明，† 表示是我們的解讀

page-house-rules = **村規**：{ $rules }
page-our-reading = -# 有 † 的地方，民間的規則沒有講清楚，是我們的解讀。每種棋下滿 1000 步都算和棋。想邊玩邊學，請用 `/{ cmd-learn }`。

page-baifang =
    棋盤有 5×5 個交叉點，🟤 泥塊對 🍃 樹葉。排出棋形叫做成型，成型就能多放子或吃子。剩不到 3 子的人就輸了。
    ### 棋形
    - 單方：四顆圍住一格，獎勵 **1** 子
    - 成拉：直的或橫的五顆連成一線，最外圈也算†，獎勵 **2** 子
    - 從一邊連到另一邊的斜線：三斜、四斜獎勵 **1** 子，五斜獎勵 **2** 子
    一顆棋子同時完成好幾個棋形，獎勵可以累加†：一次排出兩個方叫做「雙方」，獎勵 2 子。
    ### 玩法
    1. **放子**：從泥塊開始，輪流放一顆。成型時獎勵幾子，就馬上再放幾子，多放的也可以再成型†。
    2. **滿盤**：棋盤放滿以後，兩邊各提掉一顆{ $lift ->
        [enemy] 對方
       *[own] 自己
    }的棋子，樹葉先提。
    3. **走子**：沿著線走到隔壁的空位，不能走斜的†。樹葉先走。
    4. **吃子**：走子成型時，獎勵幾子就一定要吃對方幾子†。拆開再排回去，可以再吃一次†。
    ### 勝負
    { $blocked ->
        [blocked-loses] 沒有棋可以走的人算輸。
       *[blocker-loses] 請注意：**把對方困死的人算輸**。不能動的那一方反而獲勝，除非他只剩 3 子†。
    }同樣的局面出現三次，或連續 100 步都沒有人成型，就是和棋†。
    ### 怎麼操作
    按按鈕、用 `/{ cmd-move }`，或直接輸入：放子、提子、吃子是 `c3`，走子是 `a3b3` 或 `a3右`，走完接著吃是 `c3b3 吃d4`。

page-river =
    🔴 紅方對 🟡 黃方，紅方先走。攻進對方的獸穴就贏了；對方沒有動物，或沒有棋可以走，也算你贏†。
    ### 玩法
    - **移動**：往上下左右走一格，不能走進自己的獸穴。
    - **吃子**：走到對方的格子上，吃掉一樣大或比較小的動物：{ $ranks }。不過鼠可以吃象。
    - **河**：只有鼠可以下水，河裡的鼠可以互吃。其他動物吃不到河裡的鼠，牠也不能從河裡吃象。
    - **跳過河**：獅和虎可以直線跳到對岸，落地時也能吃子。中間有鼠在游泳就不能跳，自己的鼠也一樣†。
    - **陷阱**：你的獸穴旁邊有三個陷阱，對方的動物踩進去，你的任何動物都能吃牠。
    { $own }
    ### 怎麼操作
    點動物、用 `/{ cmd-move }`，或直接輸入：`a3a4`、`象a4`、`鼠進`。
page-jungle = - **和棋**†：同樣的局面出現三次，或連續 200 步都沒有人吃子。預設的規則和大部分鬥獸棋程式相同†。
page-xiangning =
    - **不能一直重複**：在同樣的局面第四次走同一步就判輸†，事前會提醒你。
    - **和鬥獸棋不同的地方**：狼換成狐。預設象和鼠可以互吃†，陷阱裡的動物不能吃子†。
page-beasts =
    - **不能一直重複**：在同樣的局面第四次走同一步就判輸†，事前會提醒你。
    - **時限**：挑戰時沒有另外設定的話，每一步 2 分鐘†。超時就跳過這一步，第四次超時判輸。離開伺服器算認輸†。
    - 預設陷阱裡的動物不能吃子†。

page-leapers =
    🔴 紅方對 🟡 黃方，紅方先走。不比大小，誰都可以吃誰；河、陷阱和獸穴都不會擋路。
    ### 跳法†
    「日」是 1×2，「目」是 1×3，「田」是 2×2，「用」是 2×3。
    - 🐘 象：前田後用
    - 🦁 獅：前用後田
    - 🐯 虎：前日後目
    - 🐆 豹：前目後日
    - 🐺 狼：橫日豎目
    - 🐶 狗：橫目豎日
    - 🦏 犀：前直後斜，只走一格
    - 🐂 牛：前斜後直，只走一格
    起跳的方向有棋子就會**拐腳**†：象和獅看斜對角那一格，虎、豹、狼、狗看長邊方向的隔壁那一格。
    -# 圖上的圓點是落點，✕ 有棋子就跳不過去。最後一張小圖是拐腳的例子。
    ### 勝負
    剩下的動物**全部**排成陣形就贏了。陣形要看剩幾隻，棋盤上會標出來：
    - 8 隻：對方一開始的位置
    - 7 隻：對方的底線
    - 6 隻：一整條河
    - 5 隻：連成一直線，斜的也可以
    - 4 隻：對方的陷阱和獸穴
    - 3 隻：對方的陷阱
    - 2 隻：兩邊的獸穴
    - 1 隻：對方的獸穴
    你吃子之後，如果對方剩下的動物剛好排成陣形，就是對方贏†。沒有動物，或沒有棋可以走的人算輸。同樣的局面出現三次，或連續 200 步都沒有人吃子，就是和棋†。
    ### 怎麼操作
    點動物就看得到牠能去哪裡。也可以用 `/{ cmd-move }`，或直接輸入：`b2b3`、`犀b3`。

page-dalian =
    十六張牌全部蓋著，🔴 紅色和 🟢 綠色各有八種動物。先手翻開一張，翻到什麼顏色就是那一方。
    ### 輪到你的時候，選一件事做
    - **翻牌**：翻開任何一張蓋著的牌。
    - **移動**：把自己的牌往上下左右移到隔壁的空格†。
    - **吃牌**：隔壁如果是對方的牌，而且已經翻開†，就可以大吃小：{ $ranks }。不過鼠可以吃象，象不能吃鼠。吃到的牌收到手上，變成你的顏色†。
    - **兌牌**：隔壁是對方一樣的動物就可以兌，兩張都收到你手上。
    - **放牌**：把手上的一張牌放到任何一個空格。
    豹還會**飛**：直的或橫的剛好隔一格，也可以吃牌或兌牌，中間有什麼都沒關係，但還是要比大小†。
    ### 勝負
    棋盤上（蓋著的也算）和手上都沒有牌就輸了，沒有棋可以走也算輸†。同樣的局面出現三次，或連續 100 步都沒有人翻牌、吃牌或兌牌，就是和棋†。
    ### 怎麼操作
    點牌、用 `/{ cmd-move }`，或直接輸入：翻牌是 `b2`，移動、吃牌、兌牌是 `b2b3`，放牌是 `放貓b3` 或 `C@b3`。

## A move that is told by what it does, and cannot be played

typed-victim-gone = 棋盤上沒有對方的{ $animal }。
typed-victim-not-face-up = 翻開的牌裡沒有對方的{ $animal }。
typed-no-taker = 你目前沒有任何動物吃得到對方的{ $animal }。
typed-too-far-to-take = { $attacker }走不到 { $square }，吃不到{ $victim }。
typed-not-beside-river = 你的{ $animal }不在河邊，請先走到河邊。
typed-not-in-river = 你的{ $animal }不在河裡。
typed-no-such-move = 這隻動物目前不能這樣走。
