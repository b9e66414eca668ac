## 為什麼不能走

illegal-game-over = 這局已經結束了。
illegal-pass = 不能停一手，請走一步。
illegal-kind = 這種棋沒有這樣的走法，玩法見 `/rules`。
illegal-off-board = { $square } 在棋盤外面，棋盤是從 a1 到 { $last }。
illegal-empty-point = { $square } 是空的，請選一個有子的點。
illegal-empty-origin = { $square } 是空的。先寫自己的子在哪裡，再寫走到哪裡。
illegal-empty-card = { $square } 是空的，沒有牌可翻、可走。想去那一格，請寫上是哪隻動物。
illegal-not-yours =
    { $pieces ->
        [stones] { $square } 不是你的子，你執 { $own }。
       *[animals] { $square } 不是你的動物，你執 { $own }。
    }
illegal-occupied =
    { $pieces ->
        [stones] { $square } 已經有子了，選個空點吧。
       *[animals] { $square } 已經有牌了，選個空格吧。
    }
illegal-own-piece = { $square } 是你自己的動物，不能吃。
illegal-stays-put = 不能原地不動，要走到別的位置。
illegal-diagonal =
    { $pieces ->
        [stones] 走子要沿著線走，不能斜走。
       *[animals] 動物只能上下左右走，不能斜走。
    }
illegal-too-far-stone = 走子一次只能沿著線走一個點。
illegal-too-far-animal = 動物一次只走一格，只有獅和虎能直著跳過河。
illegal-too-far-card = 牌一次只走一格，只有豹能隔一格飛吃。
illegal-must-place =
    現在還在放子，滿盤以後才能走子、吃子。{ $count ->
        [1] 請選一個空點。
       *[other] 請選 { $count } 個空點。
    }
illegal-must-lift = 滿盤了，要先提掉一個 { $stone }。
illegal-must-step = 現在該走子：把一個子走到相鄰的空點，擺成樣式才能吃子。
illegal-must-take =
    { $count ->
        [1] 要先吃掉一個 { $enemy }。
       *[other] 還得先吃掉 { $count } 個 { $enemy }。
    }
illegal-lift-own = { $square } 不是你的子。滿盤時各提自己的子，請選一個 { $own }。
illegal-lift-enemy = { $square } 是你自己的子。這一局各提對方的子，請選一個 { $enemy }。
illegal-take-enemy = { $square } 是你自己的子，要吃對方的 { $enemy }。
illegal-protected = { $square } 在擺成的樣式裡，還有別的子可吃時不能動它。
illegal-own-den = 不能走進自己的獸穴。
illegal-swims = 只有鼠能下河，你的{ $animal }得繞著走。
illegal-leaper-swims = 只有鼠能下河。要跳河，請直接選對岸那一格。
illegal-leaps = { $animal }不會跳河，只有獅和虎會。
illegal-lengthwise = 這一局的虎只能豎著跳河，不能橫跳。
illegal-leap-blocked = 河裡 { $square } 有鼠擋著，跳不過去。
illegal-across-bank = 一個在河裡，一個在岸上，你的{ $attacker }吃不到{ $defender }。
illegal-trapped = 掉進陷阱就不能吃子，你的{ $animal }得先走出來。
illegal-outranked = { $defender }比{ $attacker }大，吃不了。大小是：{ $ranks }。
illegal-elephant-and-rat = 象不能吃鼠，鼠倒能吃象。
illegal-leg = { $animal }在 { $square } 拐了腿，那一格空著才能這樣跳。
illegal-flip-first = 開局要先翻牌，隨便選一張。
illegal-face-down = { $square } 的牌還沒翻開，不能走，也不能被吃。
illegal-face-up = { $square } 的牌已經翻開了。要走牌，請寫上起點和終點。
illegal-not-in-hand = 你手裡沒有{ $animal }，只有：{ $hand }。
illegal-wrong-colour = 只能放你自己手裡的 { $own } 牌。
illegal-flies-to-empty = 豹只有吃牌、兌牌時才能飛，不能飛到空格。

gait-elephant = 象前田後用：往前跳 2×2，往後跳 2×3。
gait-lion = 獅前用後田：往前跳 2×3，往後跳 2×2。
gait-tiger = 虎前日後目：往前跳 1×2，往後跳 1×3。
gait-leopard = 豹前目後日：往前跳 1×3，往後跳 1×2。
gait-wolf = 狼橫日豎目：橫著跳 1×2，豎著跳 1×3。
gait-dog = 狗橫目豎日：橫著跳 1×3，豎著跳 1×2。
gait-rhino = 犀前直後斜：往前直走一格，往後斜走一格。
gait-ox = 牛前斜後直：往前斜走一格，往後直走一格。

reach-some = 從 { $square } 可以走到 { $targets }。
reach-none = 它在 { $square } 現在走不動。

misread-nothing-played = 整條都沒有走。
misread-edge = 從 { $square } 往那邊走就出棋盤了。
misread-ambiguous = 這有 { $count } 種走法，你要哪一種：{ $choices }？
misread-where-to = 那是你自己的子，還要說走到哪裡。{ $reach }
misread-unreachable = 你現在沒有子能走到 { $square }，能走的棋可以用 `/move` 查看。
misread-nothing-to-take = { $square } 是空的，沒有可吃的。
misread-not-in-game = 這種棋裡沒有{ $animal }，只有{ $animals }。
misread-gone = 你的{ $animal }已經不在棋盤上了。
misread-not-face-up = 盤上翻開的牌裡沒有你的{ $animal }。
misread-not-there = { $square } 是{ $found }，不是{ $animal }。
misread-empty-hand = 你手裡沒有牌。吃來、兌來的牌才會到手裡。
misread-too-many-stones =
    { $count ->
        [1] 你只能放一子。
       *[other] 你只能放 { $count } 子。
    }
misread-too-many-moves = 走完 `{ $moves }`，你這一手就結束了。

## 自訂規則

house-lift-own = 各提自己的子
house-lift-enemy = 各提對方的子
house-protect-no = 什麼子都能吃
house-protect-yes = 樣式裡的子最後才能吃
house-blocked-blocker-loses = 憋死對方的輸
house-blocked-blocked-loses = 被憋死的輸
house-stronger-wolf = { $wolf }比狗大
house-stronger-dog = 狗比{ $wolf }大
house-elephant-takes-rat-no = 象不能吃鼠
house-elephant-takes-rat-yes = 象能吃鼠
house-trapped-attacks-yes = 在陷阱裡也能吃子
house-trapped-attacks-no = 在陷阱裡不能吃子
house-bank-captures-none = 河裡岸上互不能吃
house-bank-captures-rats = 河裡岸上的鼠能互吃
house-tiger-leaps-both = 虎橫豎都能跳河
house-tiger-leaps-lengthwise = 虎只能豎著跳河

house-none = { $game }沒有自訂規則，`rules` 不用填。
house-malformed = 自訂規則要寫成 `名稱=值`，幾條之間用空格隔開，比如 { $changes }。
house-misspelt = 沒有這條自訂規則，是想寫 `{ $key }` 嗎？
house-unknown = { $game }沒有這條自訂規則，可以用 { $changes }。
house-bad-value = 這條自訂規則只能是 { $values }。
house-twice = `{ $key }` 寫了兩次，留一個就行。

## 規則說明，† 是我們的解讀

page-house-rules = **本局規則**：{ $rules }
page-our-reading = -# † 民間規則沒說清的地方，這是我們的解讀。下滿 1000 步一律算和。用 `/learn` 可以邊點邊學。

page-baifang =
    橫豎各五道線，🟤 泥塊對 🍃 樹葉。擺成樣式就能多放子、吃子，不足 3 子的一方輸。
    ### 樣式
    - 單方：四個子圍住一格，值 **1**
    - 成拉：橫或豎一條線上五個子，邊線也算†，值 **2**
    - 斜著從一邊通到另一邊：三斜、四斜各值 **1**，五斜值 **2**
    一個子同時擺成幾樣，就加起來算†：雙方值 2，三方值 3。
    ### 下法
    1. **放子**：泥塊先，輪流放。擺成樣式，值幾就馬上再放几子，多放的子也能再成†。
    2. **滿盤**：棋盤放滿後，各提掉{ $lift ->
        [enemy] 對方
       *[own] 自己
    }一個子，樹葉先提。
    3. **走子**：沿著線走到相鄰的空點，不能斜走†。樹葉先走。
    4. **吃子**：走成樣式，值幾就必須吃對方几子†。拆開再合上，還能再吃†。
    ### 勝負
    { $blocked ->
        [blocked-loses] 無子可走的一方輸。
       *[blocker-loses] 當心：**把對方憋死的人算輸**。無子可走的一方反而贏，除非只剩 3 子†。
    }同一局面出現三次，或連走 100 步沒擺成樣式，算和棋†。
    ### 怎麼走
    點按鈕、用 `/move`，或者直接打字：放子、提子、吃子打 `c3`，走子打 `a3b3` 或 `a3右`，連走帶吃打 `c3b3 吃d4`。

page-river =
    🔴 紅方先走，🟡 黃方後走。攻進對方的獸穴就贏；對方沒有動物或無棋可走，也算贏†。
    ### 下法
    - **走**：上下左右走一格，不能進自己的獸穴。
    - **吃**：走到同級或更小的敵人那一格：{ $ranks }。但鼠能吃象。
    - **河**：只有鼠能下河，河裡的鼠可以互吃。別的動物吃不到河裡的鼠，它也不能從河裡吃象。
    - **跳**：獅和虎能直著跳過河，落地時可以吃子。河裡有鼠擋路就不能跳，自己的鼠也擋†。
    - **陷阱**：敵人進了你獸穴旁的三個陷阱，你的任何動物都能吃它。
    { $own }
    ### 怎麼走
    點動物、用 `/move`，或者直接打字：`a3a4`、`象a4`、`鼠進`。
page-jungle = - **和棋**†：同一局面出現三次，或連續 200 步沒有吃子。預設規則依照多數公開的鬥獸棋程式†。
page-xiangning =
    - **不許循環**：同一局面下第四次走同一步就輸†，事先會有提醒。
    - **鄉寧特色**：狼換成了狐。預設象能吃鼠†，陷阱裡的動物不能吃子†。
page-beasts =
    - **不許循環**：同一局面下第四次走同一步就輸†，事先會有提醒。
    - **限時**：挑戰時沒另定，就是每步 2 分鐘†。逾時停一手，第四次逾時判負。退出伺服器算認輸†。
    - 預設陷阱裡的動物不能吃子†。

page-leapers =
    🔴 紅方先走，🟡 黃方後走。不分大小，誰都能吃誰；河、陷阱、獸穴都不妨礙走棋。
    ### 跳法†
    「日」是 1×2，「目」是 1×3，「田」是 2×2，「用」是 2×3。
    - 🐘 象：前田後用
    - 🦁 獅：前用後田
    - 🐯 虎：前日後目
    - 🐆 豹：前目後日
    - 🐺 狼：橫日豎目
    - 🐶 狗：橫目豎日
    - 🦏 犀：前直後斜，走一格
    - 🐂 牛：前斜後直，走一格
    腿上有子就**拐腿**†：象和獅的腿是斜著相鄰的那一格，虎、豹、狼、狗的腿是順著長邊相鄰的那一格。
    -# 圖中圓點是落點，✕ 上有子就跳不過去。最後一格是拐腿的例子。
    ### 勝負
    剩下的動物**全部**擺成陣形就贏，棋盤上會標出來：
    - 8 隻：對方開局時的位置
    - 7 隻：對方的底線
    - 6 隻：一整條河
    - 5 隻：相連的一條直線，斜線也行
    - 4 隻：對方的陷阱和獸穴
    - 3 隻：對方的陷阱
    - 2 隻：兩邊的獸穴
    - 1 隻：對方的獸穴
    吃子以後，對方剩下的正好成陣，就算對方贏†。沒有動物或無棋可走的一方輸。同一局面出現三次，或連續 200 步沒有吃子，算和棋†。
    ### 怎麼走
    點動物就能看到它能去哪裡；也可以用 `/move`，或者直接打字：`b2b3`、`犀b3`。

page-dalian =
    十六張牌背面朝上，🔴 紅、🟢 綠各八種動物。先手翻一張，翻出什麼顏色就執什麼顏色。
    ### 每次做一件事
    - **翻**：翻開任意一張牌。
    - **走**：把自己的牌上下左右走一格，走到空格上†。
    - **吃**：吃相鄰的、已翻開的†、比自己小的牌：{ $ranks }。但鼠能吃象，象不能吃鼠。吃來的牌收到手裡，變成自己的顏色†。
    - **兌**：和相鄰的同一種動物對掉，兩張牌都收到自己手裡。
    - **放**：把手裡的一張牌放到任意空格。
    豹還會**飛**：橫豎正好隔一格也能吃、能兌，中間有什麼都不礙事，大小照樣要比†。
    ### 勝負
    盤上（沒翻開的也算）和手裡都沒有牌就輸，無棋可走也輸†。同一局面出現三次，或連續 100 步沒有翻、吃、兌，算和棋†。
    ### 怎麼走
    點牌、用 `/move`，或者直接打字：翻牌打 `b2`，走、吃、兌打 `b2b3`，放牌打 `放貓b3` 或 `C@b3`。
