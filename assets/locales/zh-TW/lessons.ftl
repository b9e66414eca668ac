lesson-again = { $reason }再試一次。
lesson-not-asked = 這步能走，但不是這裡要的。
lesson-elsewhere = { $reason }子選對了，再看看它還能去哪裡。
lesson-other-piece = { $reason }換個子試試。
lesson-tell = { $reason }試試：{ $answer }。

## 擺方

lesson-place = 你執 🟤 泥塊，對手執 🍃 樹葉，兩人輪流往交叉點上放子。**點一下正中的 c3。**
lesson-place-done = 這就是放子。擺成了樣式，還能多放。
lesson-square = 四個子圍住一格，叫單方。**把你的方補齊。**
lesson-square-done = 單方值 1，馬上再放一子。
lesson-double = 一個子可以同時擺成幾樣。**找出一下成兩個方的那個點。**
lesson-double-done = 雙方！各樣加起來算，所以再放兩子。
lesson-line = 一條線上五個子，叫成拉。**把這條線補齊。**
lesson-line-done = 成拉值 2，橫豎都行，邊線也算。
lesson-three = 斜著擺，要從一邊通到另一邊才算。最短的三個子，叫三斜。**把它補齊。**
lesson-three-done = 三斜值 1，四個角上各有一條。
lesson-four = 再長一點是四個子，叫四斜。**找出你缺的那個點。**
lesson-four-done = 四斜也值 1。
lesson-five = 從一角通到對角，叫五斜。**把它補齊。**
lesson-five-done = 五斜值 2。所有樣式你都認全了。
lesson-lift = 棋盤放滿叫滿盤，這時兩邊各提掉自己一個子，騰出地方。樹葉已經提過了。**隨便提掉你的一個子。**
lesson-lift-done = 從此不再放子，改為走子，樹葉先走。
lesson-step = 走子是沿著線走到相鄰的空點。**先點一顆子，再點要去的位置，擺成一個方。**
lesson-step-done = 樣式值幾還是幾，只是現在改成吃對方的子。
lesson-take = 你的單方值 1。**隨便吃掉一片樹葉。**
lesson-take-done = 這就是吃子。把方拆開再合上，還能再吃。對方不足 3 個子，你就贏了。
lesson-smother = 有一條規矩，誰都想不到。樹葉只剩一條出路了。**走 e5→d5 把它堵上，看看誰贏。**
lesson-smother-done = 樹葉贏了！把對方憋死的人**算輸**，除非對方只剩 3 個子。
lesson-spare = 還是這個局面。**隨便走一步，但要給對方留條路。**
lesson-spare-done = 這就對了，總得給人留口氣。
lesson-spare-missed = 這樣就把對方憋死了，算你輸。

## 鬥獸棋

lesson-walk = 你執 🔴 紅方，走進最上面的獸穴就贏。動物每次上下左右走一格。**點你的象，往上走一格。**
lesson-walk-done = 黃方也走了象。
lesson-ranks = 大的吃小的，同級也能吃：象8、獅7、虎6、豹5、狼4、狗3、貓2、鼠1。**用你的虎吃一個。**
lesson-ranks-done = 虎比豹大。那頭象它可吃不動。
lesson-dog-wolf = 大的吃小的，同級也能吃：象8、獅7、虎6、豹5、狗4、狼3、貓2、鼠1。**用你的狗吃一個。**
lesson-dog-wolf-done = 在這種棋裡，狗比狼大。
lesson-dog-fox = 你執 🔴 紅方。動物每次上下左右走一格，大的吃小的，同級也能吃：象8、獅7、虎6、豹5、狗4、狐3、貓2、鼠1。**用你的狗吃一個。**
lesson-dog-fox-done = 狗比狐大，但比豹小。
lesson-rat = 最小的動物有一樣絕活。**用你的鼠吃掉象。**
lesson-rat-done = 鼠能吃象，象卻吃不了鼠。
lesson-rat-first = 最小的動物有一樣絕活。**用你的鼠吃掉象。**
lesson-rat-first-done = 先下手為強：鄉寧的象也能吃鼠。另外，只有鼠能下河。
lesson-swim = 只有鼠會游泳。**讓你的鼠下河。**
lesson-swim-done = 岸上的吃不到它，它也吃不到岸上的。
lesson-leap = 獅和虎能直著跳過河。**跳過去吃掉豹。**
lesson-leap-done = 橫跳豎跳都行，只要河裡沒有鼠擋路。
lesson-leap-blocked = 兩條河對面都有獵物，可有一邊被鼠擋住了。**讓你的虎跳另一邊。**
lesson-leap-blocked-done = 河裡的鼠都擋路，自己的也一樣。
lesson-trap = 獸穴周圍有三個陷阱。敵人進了你的陷阱，誰都能吃它。**攔住那頭獅子！**
lesson-trap-done = 貓把獅子吃了。陷阱旁邊要留個看家的。
lesson-den = 你的狗進了陷阱，旁邊卻沒人看守。**贏下這一局。**
lesson-den-done = 進了獸穴，你贏了！

lesson-march-start = 下面是「新手致勝17步」，把象一路送到對方的獸穴。第 1 步：**{ $answer }**
lesson-march-start-done = 象上路了。
lesson-march-clear = 第 { $number } 步，別的動物往後讓：**{ $answer }**
lesson-march-clear-done = 好。
lesson-march = 第 { $number } 步：**{ $answer }**
lesson-march-done = 好。
lesson-march-trap = 第 17 步，踏進陷阱：**{ $answer }**
lesson-march-trap-done = 黃方來不及了。
lesson-march-den = 還差一步。**走進獸穴。**
lesson-march-den-done = 你贏了！

## 動物遊戲棋

lesson-rhino = 你執 🔴 紅方，每種動物各有各的走法。犀往前直走一格，往後斜走一格。**點你的犀，往前走。**
lesson-rhino-done = 這叫前直後斜。點一下動物，就能看到它能去哪裡。
lesson-ox = 牛正好相反：往前斜走，往後直走。**讓牛往前走。**
lesson-ox-done = 前斜後直。在這種棋裡，河攔不住誰。
lesson-elephant = 其餘的都是跳著走。象往前跳「田」字（2×2），往後跳「用」字（2×3）。**用象吃掉狗。**
lesson-elephant-done = 前田後用：跳法都是照著字形起的名。
lesson-lion = 獅正好相反：往前跳「用」字，往後跳「田」字。**吃掉狼。**
lesson-lion-done = 前用後田。
lesson-tiger = 虎往前跳「日」字（1×2），跟象棋的馬一樣，往後跳「目」字（1×3）。**吃掉象。**
lesson-tiger-done = 前日後目。這裡不分大小，誰都能吃誰。
lesson-leopard = 豹正好相反：往前跳「目」字，往後跳「日」字。**吃掉狗。**
lesson-leopard-done = 前目後日。
lesson-wolf = 狼橫著跳「日」字，豎著跳「目」字。**吃掉牛。**
lesson-wolf-done = 橫日豎目。
lesson-dog = 狗正好相反：橫著跳「目」字，豎著跳「日」字。**吃掉豹。**
lesson-dog-done = 橫目豎日。八種都學完了。
lesson-leg = 起跳的方向上緊挨著一個子，就拐了腿。你的犀拐住了虎的一條腿。**用虎吃另一個。**
lesson-leg-done = 象和獅的腿，在斜著相鄰的那一格。
lesson-row = 剩下的動物全部擺成陣形就贏。剩五隻時，要連成一條直線。**把它連上。**
lesson-row-done = 你贏了！剩幾隻，就有幾隻的陣形。
lesson-traps = 剩三隻時，要佔住對方的三個陷阱。**再贏一次。**
lesson-traps-done = 動物少了，陣形反倒可能好擺，所以吃子之前要想一想。

## 大連動物棋

lesson-flip = 十六張牌背面朝上，紅綠各八張。**隨便翻一張。**
lesson-flip-done = 第一張翻出什麼顏色，你這局就執什麼顏色。以後每次輪到你，都可以再翻。
lesson-card-take = 從現在起你執 🔴 紅方。大的能吃相鄰的、已翻開的小的：象8、獅7、虎6、豹5、狼4、狗3、貓2、鼠1。**吃掉狼。**
lesson-card-take-done = 狼到了你手裡，變成紅色的了。
lesson-card-move = 牌也可以上下左右走一格。**把你的獅走到空格上。**
lesson-card-move-done = c3 空出來了。
lesson-drop = 手裡的牌可以放回任何空格。**點「放牌」，把狼放到 c3。**
lesson-drop-done = 贏來的牌都替你出力。
lesson-card-rat = 鼠最小，但有一個例外。**吃掉象。**
lesson-card-rat-done = 鼠能吃象，象卻吃不了鼠。
lesson-trade = 同一種動物可以兌。**把你的虎走到綠虎上。**
lesson-trade-done = 誰先兌，兩張牌就都歸誰。
lesson-fly = 豹還能隔一格飛著吃，中間有什麼都不礙事。**吃掉狗。**
lesson-fly-done = 只有吃牌、兌牌時才能飛，大小照樣要比。
lesson-last-card = 盤上、手裡都沒有牌的一方就輸了。**結束這一局。**
lesson-last-card-done = 你贏了！

## 結語

lesson-farewell-baifang = 擺方就這些：擺自己的，堵對方的，千萬別把人憋死。來一局？
lesson-farewell-jungle = 動物棋就這些：攻進對方的獸穴，守好自己的。來一局？
lesson-farewell-xiangning = 這 17 步並不是必勝：細心的對手用鼠，或者在陷阱旁留個看家的，就能攔住。還有，同一局面下同一步棋走到第四次就算輸。來一局？
lesson-farewell-beasts = 還有兩件事。每步都限時，逾時就停一手，第四次逾時判負。同一局面下同一步棋走到第四次，也算輸。來一局？
lesson-farewell-leapers = 不用全背下來：棋盤會標出你要擺的陣形，`/rules game:leapers` 裡畫著每種跳法。來一局？
lesson-farewell-dalian = 翻、走、吃、兌、放，就這五樣。在自己的牌旁邊翻牌，可要當心。來一局？
