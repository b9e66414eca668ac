# 村口老人的话。句句要属实，最多 14 个字。

elder-rat-takes-elephant-1 = 老鼠把大象吃了！
elder-rat-takes-elephant-2 = 真是一物降一物。
elder-rat-takes-elephant-3 = 可别小看耗子。

elder-turned-1 = 风水轮流转啊。
elder-turned-2 = { $name }反超了！
elder-turned-3 = 刚才还落后，这就领先了。

elder-many-squares-1 = 一个子成了这么多方！
elder-many-squares-2 = 这一手，够我讲一年。
elder-many-squares-3 = 好家伙，方连着方。

elder-double-square-1 = 好一个双方！
elder-double-square-2 = 一子成两方，划算。
elder-double-square-3 = 这叫一箭双雕。

elder-many-shapes-1 = 一个子办了几件事。
elder-many-shapes-2 = 一子摆出好几个棋形。
elder-many-shapes-3 = 这个子落得值。

elder-five-diagonal-1 = 五斜！一角通到一角。
elder-five-diagonal-2 = 五斜都摆通了。
elder-five-diagonal-3 = 五个子斜成一条线。

elder-line-1 = 成拉了！
elder-line-2 = 五个一排，跟栽秧似的。
elder-line-3 = 这一拉，真齐整。

elder-leap-and-take-1 = 过河就是一口！
elder-leap-and-take-2 = { $victim }隔着河也没躲过去。
elder-leap-and-take-3 = 这{ $animal }扑得真猛。

elder-flight-1 = 豹子飞起来了！
elder-flight-2 = 隔一格也没躲过去。
elder-flight-3 = 好一只飞豹。

elder-taken-in-trap-1 = 陷阱可不是白挖的。
elder-taken-in-trap-2 = 进得来，出不去喽。
elder-taken-in-trap-3 = 这叫瓮中捉鳖。

elder-trade-1 = 一兑，两张都到手了。
elder-trade-2 = 先下手为强啊。
elder-trade-3 = { $animal }碰{ $animal }，兑了。

elder-full-board-1 = 满盘喽。
elder-full-board-2 = 连根针都插不下了。
elder-full-board-3 = 二十五个点，全满了。

elder-long-turn-1 = 一个接一个，真痛快。
elder-long-turn-2 = { $name }放得手都酸了。
elder-long-turn-3 = 一口气连放四子。

elder-great-loss-1 = 哎哟，{ $victim }被吃了。
elder-great-loss-2 = 折了一员大将。
elder-great-loss-3 = 连{ $victim }也有栽的时候。

elder-four-diagonal-1 = 四斜，眼力不错。
elder-four-diagonal-2 = 斜着也摆通了。
elder-four-diagonal-3 = 好一道四斜。

elder-three-diagonal-1 = 三斜，占了个角。
elder-three-diagonal-2 = 三斜也是斜嘛。
elder-three-diagonal-3 = 角上捡了个便宜。

elder-leap-1 = 一蹦就过河了。
elder-leap-2 = 这{ $animal }跳得漂亮。
elder-leap-3 = 我年轻时也这么能跳。

elder-first-capture-1 = 开张了。
elder-first-capture-2 = 这就动真格的了。
elder-first-capture-3 = { $name }先吃上了。

elder-capture-1 = { $victim }叫人吃了。
elder-capture-2 = 这{ $animal }是饿了。
elder-capture-3 = 这{ $victim }下场歇着去了。

elder-first-square-1 = 头一个方摆出来了。
elder-first-square-2 = 四四方方，好看。
elder-first-square-3 = 摆方摆方，这就有方了。

elder-first-swim-1 = 耗子下水了。
elder-first-swim-2 = 小老鼠，水凉不凉？
elder-first-swim-3 = 扑通，下河喽。

elder-last-flip-1 = 最后一张也翻开了。
elder-last-flip-2 = 这下都是明牌了。
elder-last-flip-3 = 谜底全揭开喽。

elder-first-drop-1 = 手里的牌派上用场了。
elder-first-drop-2 = 这{ $animal }又上阵了。
elder-first-drop-3 = 赢来的牌不白拿。
