## 村規

house-worth = 方獎 { $square }、三斜 { $three }、四斜 { $four }、拉 { $line }、五斜 { $five }
house-border-yes = 最外圈也算
house-border-no = 最外圈不算
house-opening-free = 第一顆下哪裡都可以
house-opening-edge = 公平開局：第一顆下在角落旁邊
house-placing-extra = 放子成型可以多放
house-placing-nothing = 放子成型不能多放
house-lift-own = 各提自己的棋子
house-lift-enemy = 各提對方的棋子
house-lift-earned = 滿盤時照棋形提對方的棋子
house-protect-no = 每顆棋子都能吃
house-protect-yes = 成型的棋子最後才能吃
house-protect-always = 成型的棋子不能吃
house-again-yes = 來回走也算成型
house-again-no = 來回走不算成型
house-ends-at-2 = 剩兩顆就輸
house-ends-at-0 = 吃光才結束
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

house-key-worth = 獎幾子
house-key-border = 最外圈
house-key-opening = 開局
house-key-placing = 放子成型
house-key-lift = 提子
house-key-protect = 保護棋形
house-key-again = 來回走
house-key-ends-at = 剩幾顆輸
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
house-value-earned = 照棋形
house-value-always = 永遠
house-value-free = 不限
house-value-edge = 角落旁
house-value-extra = 多放
house-value-nothing = 不多放
house-value-blocker-loses = 困人的輸
house-value-blocked-loses = 被困的輸
house-value-wolf = { $wolf }
house-value-dog = 狗
house-value-none = 不行
house-value-rats = 鼠吃鼠
house-value-both = 直橫都行
house-value-lengthwise = 只能直跳

house-name-default = 預設
house-name-even = 公平開局
house-name-wudaofang = 五道方
house-name-wuhu = 五虎
house-name-wugun = 五棍
house-words-even = 公平開局, 公平局, 公平
house-words-default = 預設規則, 預設村規
house-about-default = 一般的玩法，什麼都不改
house-about-even = 第一顆下在角落旁邊，預設規則下先手就不占便宜了
house-about-wudaofang = 成型的棋子不能吃，吃光才結束
house-about-wuhu = 東北的玩法，棋形都獎 1 子，滿盤才結算
house-about-wugun = 山東的玩法，又叫五福，獎 1 到 5 子，滿盤才結算

house-none = { $game }沒有村規可以選，`{ opt-rules }` 請留空。
house-malformed = 看不懂這條村規。請從清單裡選，或照這樣寫，有好幾條就用空格隔開：{ $changes }。
house-misspelt = 沒有這條村規，你是指 `{ $key }` 嗎？
house-unknown = { $game }沒有這條村規，可以試試 { $changes }。
house-other-game = 這是{ $other }的村規，但現在選的是{ $game }。請用 `{ opt-game }` 選擇棋種，在 `/{ cmd-settings }` 裡則用 `{ opt-rules-for }`。
house-bad-value = 這條村規只能寫成 { $values }。
house-twice = `{ $key }` 重複了，留一個就好。
house-two-names = { $one } 和 { $other } 只能選一個。
house-bad-worth = 請填五個 1 到 5 的數字，依序是方、三斜、四斜、拉、五斜：`獎幾子=1-1-1-2-2`。

house-ask-worth = 每種棋形獎勵幾子？
house-ask-border = 最外圈算不算？
house-ask-opening = 第一顆可以下在哪裡？
house-ask-placing = 放子的時候成型，可以多放嗎？
house-ask-lift = 滿盤以後要提誰的棋子？
house-ask-protect = 成型的棋子可以吃嗎？
house-ask-again = 走開再原路走回來，還算成型嗎？
house-ask-ends-at = 吃到什麼時候算輸？
house-ask-blocked = 困死了算誰輸？
house-ask-stronger = { $wolf }和狗誰比較大？
house-ask-elephant-takes-rat = 象可以吃鼠嗎？
house-ask-trapped-attacks = 在陷阱裡還可以吃子嗎？
house-ask-bank-captures = 河裡的鼠和岸上的鼠可以互吃嗎？
house-ask-tiger-leaps = 虎要怎麼跳河？
house-answer-even = 下在角落旁邊：公平開局
house-answer-worth = 方{ $square } 三斜{ $three } 四斜{ $four } 拉{ $line } 五斜{ $five }
house-name-and-about = { $name }：{ $about }

## 規則說明，† 表示是我們的解讀

page-house-rules = **村規**：{ $rules }
page-our-reading = -# 有 † 的地方，民間的規則沒有講清楚，是我們的解讀。每種棋下滿 1000 步都算和棋。想邊玩邊學，請用 `/{ cmd-learn }`。

page-baifang =
    棋盤有 5×5 個交叉點，🟤 泥塊對 🍃 樹葉。排出棋形叫做成型，成型就有獎勵。{ $ends ->
        [0] 棋子被吃光
       *[2] 剩不到 3 子
    }的人就輸了。
    ### 棋形
    - 單方：四顆圍住一格，獎勵 **{ $square }** 子
    - 成拉：直的或橫的五顆連成一線，{ $border ->
        [no] 最外圈不算
       *[yes] 最外圈也算†
    }，獎勵 **{ $line }** 子
    - 從一邊連到另一邊的斜線：三斜獎勵 **{ $three }** 子，四斜 **{ $four }** 子，五斜 **{ $five }** 子
    一顆棋子同時完成好幾個棋形，獎勵可以累加†：一次排出兩個方叫做「雙方」，獎勵 { $double } 子。
    ### 玩法
    1. **放子**：從泥塊開始，輪流放一顆{ $opening ->
        [edge] ，第一顆要下在角落旁邊
       *[free] {""}
    }。{ $placing ->
        [nothing] 成型也不能多放。
       *[extra] 成型時獎勵幾子，就馬上再放幾子，多放的也可以再成型†。
    }
    2. **滿盤**：棋盤放滿以後，{ $lift ->
        [earned] 兩邊各提對方的棋子。輪到自己時棋形獎勵幾子就提幾顆†，至少一顆
        [enemy] 兩邊各提掉一顆對方的棋子
       *[own] 兩邊各提掉一顆自己的棋子
    }，樹葉先提。
    3. **走子**：沿著線走到隔壁的空位，不能走斜的†。樹葉先走。
    4. **吃子**：走子成型時，獎勵幾子就一定要吃對方幾子†。{ $again ->
        [no] 剛走開就原路走回來，不算成型。
       *[yes] 拆開再排回去，可以再吃一次†。
    }{ $protect ->
        [always] 成型的棋子不能吃，沒得吃就作廢；提子時要沒有別的棋子才能提它†。
        [yes] 對方成型的棋子，要沒有別的棋子才能動。
       *[no] {""}
    }
    ### 勝負
    { $blocked ->
        [blocked-loses] 沒有棋可以走的人算輸。
       *[blocker-loses] 請注意：**把對方困死的人算輸**。不能動的那一方只要超過 3 子†，反而獲勝。
    }同樣的局面出現三次，或連續 100 步都沒有人吃子，就是和棋†。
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
