# 村口老人的話。句句要屬實，最多 14 個字。

elder-rat-takes-elephant-1 = 老鼠把大象吃了！
elder-rat-takes-elephant-2 = 真是一物降一物。
elder-rat-takes-elephant-3 = 可別小看老鼠。

elder-turned-1 = 風水輪流轉啊。
elder-turned-2 = { $name }反超了！
elder-turned-3 = 剛才還少子，這就多了。

elder-many-squares-1 = 一個子成了這麼多方！
elder-many-squares-2 = 這一手，夠我講一年。
elder-many-squares-3 = 好傢伙，方連著方。

elder-double-square-1 = 好一個雙方！
elder-double-square-2 = 一子成兩方，划算。
elder-double-square-3 = 這叫一箭雙鵰。

elder-many-shapes-1 = 一個子辦了幾件事。
elder-many-shapes-2 = 一下成了好幾樣。
elder-many-shapes-3 = 這個子落得值。

elder-five-diagonal-1 = 五斜！一角通到一角。
elder-five-diagonal-2 = 大斜都擺通了。
elder-five-diagonal-3 = 五個子斜成一條線。

elder-line-1 = 成拉了！
elder-line-2 = 五個一排，跟栽秧似的。
elder-line-3 = 這一拉，真齊整。

elder-leap-and-take-1 = 過河就是一口！
elder-leap-and-take-2 = { $victim }隔著河也沒躲過去。
elder-leap-and-take-3 = 這{ $animal }撲得真猛。

elder-flight-1 = 豹子飛起來了！
elder-flight-2 = 隔一格也沒躲過去。
elder-flight-3 = 好一隻飛豹。

elder-taken-in-trap-1 = 陷阱可不是白挖的。
elder-taken-in-trap-2 = 進得來，出不去嘍。
elder-taken-in-trap-3 = 這叫甕中捉鱉。

elder-trade-1 = 一兌，兩張都到手了。
elder-trade-2 = 先下手為強啊。
elder-trade-3 = { $animal }碰{ $animal }，兌了。

elder-full-board-1 = 滿盤嘍。
elder-full-board-2 = 連根針都插不下了。
elder-full-board-3 = 二十五個點，全滿了。

elder-long-turn-1 = 一個接一個，真痛快。
elder-long-turn-2 = { $name }放得手都酸了。
elder-long-turn-3 = 一口氣連放四子。

elder-great-loss-1 = 哎喲，{ $victim }被吃了。
elder-great-loss-2 = 折了一員大將。
elder-great-loss-3 = 連{ $victim }也有栽的時候。

elder-four-diagonal-1 = 四斜，眼力不錯。
elder-four-diagonal-2 = 斜著也擺通了。
elder-four-diagonal-3 = 好一道四斜。

elder-three-diagonal-1 = 三斜，佔了個角。
elder-three-diagonal-2 = 小斜也是斜嘛。
elder-three-diagonal-3 = 角上撿了個便宜。

elder-leap-1 = 一蹦就過河了。
elder-leap-2 = 這{ $animal }跳得漂亮。
elder-leap-3 = 我年輕時也這麼能跳。

elder-first-capture-1 = 開張了。
elder-first-capture-2 = 這就動真格的了。
elder-first-capture-3 = { $name }先吃上了。

elder-capture-1 = { $victim }被吃掉了。
elder-capture-2 = 這{ $animal }是餓了。
elder-capture-3 = 這{ $victim }下場歇著去了。

elder-first-square-1 = 頭一個方擺出來了。
elder-first-square-2 = 四四方方，好看。
elder-first-square-3 = 擺方擺方，這就有方了。

elder-first-swim-1 = 老鼠下水了。
elder-first-swim-2 = 小老鼠，水涼不涼？
elder-first-swim-3 = 撲通，下河嘍。

elder-last-flip-1 = 最後一張也翻開了。
elder-last-flip-2 = 這下都是明牌了。
elder-last-flip-3 = 謎底全揭開嘍。

elder-first-drop-1 = 手裡的牌派上用場了。
elder-first-drop-2 = 這{ $animal }又上陣了。
elder-first-drop-3 = 贏來的牌不白拿。
