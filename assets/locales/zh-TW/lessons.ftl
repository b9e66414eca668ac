lesson-again = { $reason }再試一次看看。
lesson-not-asked = 這樣走沒有犯規，但不是這一關要練習的。
lesson-elsewhere = { $reason }棋子選對了，再找找看別的位置。
lesson-other-piece = { $reason }換別的棋子試試看。
lesson-tell = { $reason }試試這一步：{ $answer }。

## 擺方

lesson-place = 你是 🟤 泥塊，對手是 🍃 樹葉，兩個人輪流把棋子放在交叉點上。**請點正中間的 c3。**
lesson-place-done = 這就是放子。排出棋形叫做成型，成型就可以多放幾子。
lesson-square = 四顆棋子圍住一格，叫做單方。**把你的單方補起來。**
lesson-square-done = 單方獎勵 1 子，可以馬上再放一顆。
lesson-double = 一顆棋子可以同時完成好幾個棋形。**找找看，放哪裡可以一次排出兩個方？**
lesson-double-done = 這叫做「雙方」！獎勵可以累加，所以再放兩顆。
lesson-line = 五顆連成一直線，叫做成拉。**把你這條線補起來。**
lesson-line-done = 成拉獎勵 2 子，直的橫的都可以，最外圈的線也算。
lesson-three = 斜線要從棋盤的一邊連到另一邊才算。最短的有三顆，叫做三斜。**把它補起來。**
lesson-three-done = 三斜獎勵 1 子，四個角落各有一條。
lesson-four = 長一點的有四顆，叫做四斜。**找出你還缺的那個點。**
lesson-four-done = 四斜也是獎勵 1 子。
lesson-five = 從一個角連到對角，叫做五斜。**把它補起來。**
lesson-five-done = 五斜獎勵 2 子。棋形就是這幾種，你都學會了。
lesson-chain = 多放的棋子也可以再成型，一盤棋的輸贏常常就看這一串。**先起個頭：排出一個方。**
lesson-chain-done = 獎勵一子。
lesson-chain-on = 剛下的 c2 又帶出一條斜線。**把它排完。**
lesson-chain-on-done = 再獎勵一子。
lesson-chain-end = d1 又帶出一個方。**繼續排。**
lesson-chain-end-done = 一回合連下三顆，手上還有一顆！滿盤時棋子多的人通常會贏。想多練習，可以在 `/{ cmd-puzzle }` 的 `{ opt-goal }` 選放子題。
lesson-lift = 棋盤放滿叫做滿盤，這時兩邊要各拿掉一顆自己的棋子，把位置空出來，叫做提子。樹葉已經提過了。**任選一顆你的棋子提掉。**
lesson-lift-done = 接下來不再放子，改成走子，由樹葉先走。
lesson-step = 走子就是沿著線，走到隔壁的空位。**先點棋子，再點要去的位置，排出一個單方。**
lesson-step-done = 原本可以多放幾子，現在就可以吃對方幾子。
lesson-take = 排出單方，可以吃 1 子。**任選一片樹葉吃掉。**
lesson-take-done = 這就是吃子。把單方拆開再排回去，還可以再吃一次。吃到對方剩不到 3 子，你就贏了。
lesson-smother = 有一條規則，大家第一次聽到都很意外。樹葉現在只剩一條路。**走 e5→d5 把路堵住，看看是誰贏。**
lesson-smother-done = 是樹葉贏！把對方困死的人**算輸**，除非對方只剩 3 子。
lesson-spare = 同樣的局面再來一次。**走哪一步都可以，但要留一條路給對方。**
lesson-spare-done = 沒錯，記得永遠留一條活路給人家。
lesson-spare-missed = 這樣會把對方困死，就變成你輸了。

## 鬥獸棋

lesson-walk = 你是 🔴 紅方，走進最上面的獸穴就贏了。動物一次走一格，上下左右都可以。**點你的象，讓牠往上走。**
lesson-walk-done = 黃方也走了象。
lesson-ranks = 大的可以吃小的，一樣大也可以吃：象8、獅7、虎6、豹5、狼4、狗3、貓2、鼠1。**用你的虎吃掉一隻。**
lesson-ranks-done = 虎比豹大。至於那隻象，牠就吃不下了。
lesson-dog-wolf = 大的可以吃小的，一樣大也可以吃：象8、獅7、虎6、豹5、狗4、狼3、貓2、鼠1。**用你的狗吃掉一隻。**
lesson-dog-wolf-done = 這種棋的狗比狼大。
lesson-dog-fox = 你是 🔴 紅方。動物一次走一格，上下左右都可以。大的可以吃小的，一樣大也可以吃：象8、獅7、虎6、豹5、狗4、狐3、貓2、鼠1。**用你的狗吃掉一隻。**
lesson-dog-fox-done = 狗比狐大，不過比豹小。
lesson-rat = 最小的動物有一個絕招。**用你的鼠吃掉象。**
lesson-rat-done = 鼠可以吃象，象反而不能吃鼠。
lesson-rat-first = 最小的動物有一個絕招。**用你的鼠吃掉象。**
lesson-rat-first-done = 還好你先動手。鄉寧的規則沒有說象不能吃鼠，所以照我們的解讀，象和鼠可以互吃。另外，只有鼠可以下水。
lesson-swim = 只有鼠會游泳。**讓你的鼠下水。**
lesson-swim-done = 岸上的動物吃不到牠，牠也吃不到岸上的動物。
lesson-leap = 獅和虎可以直線跳過河。**跳過去把豹吃掉。**
lesson-leap-done = 直的跳、橫的跳都可以，只要中間沒有鼠在游泳。
lesson-leap-blocked = 兩條河的對岸都有獵物，可是有一邊被鼠擋住了。**讓你的虎跳另外一邊。**
lesson-leap-blocked-done = 只要有鼠擋在中間就跳不過去，自己的鼠也一樣。
lesson-trap = 每個獸穴旁邊都有三個陷阱。對方的動物踩進你的陷阱，你的任何動物都能吃牠。**快擋下那隻獅子！**
lesson-trap-done = 貓竟然吃掉了獅子。記得留一隻動物顧陷阱。
lesson-den = 你的狗站在陷阱裡，不過旁邊沒有人顧。**把這盤贏下來。**
lesson-den-done = 攻進獸穴，你贏了！

lesson-march-told =
    { $number ->
        [1] 象往下
        [2] 貓往後
        [3] 狼往後
        [4] 豹往後
        [5] 象往下
        [6] 象往下
        [11] 象往上
        [12] 象吃豹
        [13] 象往上
        [15] 象往後
        [17] 象吃狗
       *[other] 象往前
    }
lesson-march-start =
    接下來是「新手致勝17步」，要把象一路送進對方的獸穴。這套口訣是把棋盤橫著擺來講的，所以它的「往下」在這裡是往右，「往上」是往左，而且把狐叫做狼。實際走哪一格、黃方怎麼回應，是我們的解讀。
    第 1 步，「{ lesson-march-told }」：**{ $answer }**
lesson-march-start-done = 象出發了。
lesson-march-clear = 第 { $number } 步，「{ lesson-march-told }」：**{ $answer }**
lesson-march-clear-done = 很好。
lesson-march = 第 { $number } 步，「{ lesson-march-told }」：**{ $answer }**
lesson-march-done = 很好。
lesson-march-trap = 第 17 步，「{ lesson-march-told }」，踩進陷阱：**{ $answer }**
lesson-march-trap-done = 黃方已經來不及了。
lesson-march-den = 只差一步。**走進獸穴。**
lesson-march-den-done = 你贏了！

## 動物遊戲棋

lesson-rhino = 你是 🔴 紅方，每種動物的走法都不一樣。犀一次走一格，往前是直走，往後是斜走。**點你的犀，讓牠往前走。**
lesson-rhino-done = 口訣是「前直後斜」。只要點一下動物，就看得到牠能去哪裡。
lesson-ox = 牛剛好相反：往前是斜走，往後是直走。**讓牛往前走。**
lesson-ox-done = 口訣是「前斜後直」。這種棋的河不會擋路。
lesson-elephant = 其他動物都是用跳的。象往前跳「田」字（2×2），往後跳「用」字（2×3）。**用象吃掉狗。**
lesson-elephant-done = 口訣是「前田後用」：跳出來的形狀像哪個字，就用那個字來記。
lesson-lion = 獅剛好相反：往前跳「用」字，往後跳「田」字。**把狼吃掉。**
lesson-lion-done = 吃到了，這是「前用後田」。
lesson-tiger = 虎往前跳「日」字（1×2），就像象棋的馬，往後跳「目」字（1×3）。**把象吃掉。**
lesson-tiger-done = 這是「前日後目」。這種棋不比大小，誰都可以吃誰。
lesson-leopard = 豹剛好相反：往前跳「目」字，往後跳「日」字。**把狗吃掉。**
lesson-leopard-done = 吃到了，這是「前目後日」。
lesson-wolf = 狼往左右跳「日」字，往上下跳「目」字。**把牛吃掉。**
lesson-wolf-done = 吃到了，這是「橫日豎目」。
lesson-dog = 狗剛好相反：往左右跳「目」字，往上下跳「日」字。**把豹吃掉。**
lesson-dog-done = 這是「橫目豎日」。八種動物都學完了。
lesson-leg = 要跳的方向如果緊貼著別的棋子，就會拐腳，跟象棋的拐馬腳一樣。虎本來有兩隻可以吃，但有一邊被你的犀拐腳了。**用虎吃另外一隻。**
lesson-leg-done = 象和獅會被拐腳的位置，是斜對角的那一格。
lesson-row = 剩下的動物全部排成陣形就贏了。剩五隻的時候，要連成一直線。**把它連起來。**
lesson-row-done = 你贏了！剩下的數量不同，要排的陣形也不同。
lesson-traps = 剩三隻的時候，要佔住對方的三個陷阱。**再贏一次。**
lesson-traps-done = 動物變少，陣形可能反而好排，所以吃子之前要先想一下。

## 大連動物棋

lesson-flip = 十六張牌都蓋著，紅色、綠色各八張。**任選一張翻開。**
lesson-flip-done = 第一張翻到什麼顏色，這盤你就是那一方。之後每次輪到你，都可以再翻一張。
lesson-card-take = 接下來你是 🔴 紅方。隔壁如果是對方的牌，而且已經翻開，就可以大吃小：象8、獅7、虎6、豹5、狼4、狗3、貓2、鼠1。**把狼吃掉。**
lesson-card-take-done = 狼到了你手上，而且變成紅色了。
lesson-card-move = 牌也可以往上下左右移動一格。**把你的獅移到空格。**
lesson-card-move-done = 這樣 c3 就空出來了。
lesson-drop = 手上的牌可以放回任何一個空格。**按「放牌」，把狼放到 c3。**
lesson-drop-done = 贏來的每一張牌都能幫你出力。
lesson-card-rat = 鼠是最小的牌，不過有一個例外。**把象吃掉。**
lesson-card-rat-done = 鼠可以吃象，象反而不能吃鼠。
lesson-trade = 一樣的動物可以「兌」。**把你的虎移到綠色的虎上面。**
lesson-trade-done = 誰先兌，兩張就都是誰的，這次是你的。
lesson-fly = 豹還可以隔一格飛過去吃，中間有什麼都沒關係。**把狗吃掉。**
lesson-fly-done = 豹只有吃牌或兌牌的時候可以飛，而且還是要比大小。
lesson-last-card = 棋盤上和手上都沒有牌的人就輸了。**把這盤贏下來。**
lesson-last-card-done = 你贏了！

## 結語

lesson-farewell-baifang = 擺方就是這樣：排自己的棋形、擋對方的棋形，還有千萬別把對方困死。要不要來一盤？
lesson-farewell-jungle = 鬥獸棋就是這樣：攻進對方的獸穴，也要顧好自己的。要不要來一盤？
lesson-farewell-xiangning = 這 17 步不保證會贏：對手夠細心的話，派鼠出來，或留一隻動物顧陷阱，就擋得住。另外，在同樣的局面第四次走同一步，會直接判輸。要不要來一盤？
lesson-farewell-beasts = 最後提醒兩件事。每一步都有時限，超時就跳過這一步，第四次超時判輸。在同樣的局面第四次走同一步，也是判輸。要不要來一盤？
lesson-farewell-leapers = 不用全部背起來：棋盤會標出你要排的陣形，`/{ cmd-rules } { opt-game }:{ game-leapers }` 也有每種跳法的圖解。要不要來一盤？
lesson-farewell-dalian = 翻牌、移動、吃牌、兌牌、放牌，就這五招。在自己的牌旁邊翻牌，記得小心一點。要不要來一盤？

## Commands, options and choices

command-learn = 三分鐘學會一種棋，只有你看得到
command-rules = 查看某一種棋的規則

## Choosing a game

learn-which = 想學哪一種棋？每一種大概三分鐘。
rules-which = 想看哪一種棋的規則？
button-other-games = 其他棋

## Labels in the rules' diagrams

diagram-square = 單方
diagram-double-square = 雙方
diagram-line = 成拉
diagram-three-diagonal = 三斜
diagram-four-diagonal = 四斜
diagram-five-diagonal = 五斜
diagram-blocked-leap = 拐腳
diagram-lands-here = 落點
diagram-must-be-empty = 這格要空著
diagram-forward = 前方
rules-diagram-alt = { $game }的規則圖解。

## Headings and buttons

learn-heading = { $game }教學 · 第 { $step } 關，共 { $steps } 關
button-learn-game = 學{ $game }
button-next = 下一關
button-practise = 跟{ $name }下一盤（1 級）
