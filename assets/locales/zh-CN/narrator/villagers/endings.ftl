# What the villagers say when a game ends. The English file explains each topic.

talk-smothered-1-ma = 把人家憋死，输的可是自己！
talk-smothered-2-ma = { $name }没路走，反倒赢了。就这规矩！
talk-smothered-3-ma = 做人留一线，憋死对方算输。

talk-comeback-1-ma = { $name }这是打井底爬上了房顶！
talk-comeback-2-mei = { $name }大翻盘！倒数考成第一！
talk-comeback-3-zhao = { $name }，从揭不开锅到万元户。
talk-comeback-4-ma = 好戏在后头，走早的亏喽。

talk-won-den-1-ma = 这只{ $animal }进了兽穴，赢喽！
talk-won-den-2-bean = 小{ $animal }钻进洞洞啦！赢啦！
talk-won-den-3-mei = 不开不开？那{ $animal }自己进来啦！
talk-won-den-4-zhao = 兽穴一处，户主变更。
talk-won-den-5-ma = 门都不敲就上炕，{ $name }赢了。

talk-won-formation-1-ma = 阵形摆成，{ $name }赢喽！
talk-won-formation-2-mei = 全班都坐好了，放学！
talk-won-formation-3-zhao = { $name }应到实到，一只不差。

talk-won-stones-1-ma = 剩不下三个子，{ $name }赢了。
talk-won-stones-2-zhao = { $other }连三个子都凑不齐了。
talk-won-stones-3-ma = 就剩这点儿子儿，没法下喽。
talk-won-stones-4-mei = 子不够啦！{ $name }赢了！

talk-won-pieces-1-ma = 吃得见了锅底，{ $name }赢了。
talk-won-pieces-2-zhao = { $other }库存不足，关门歇业。
talk-won-pieces-3-bean = 没有啦！{ $name }赢啦！
talk-won-pieces-4-ma = { $other }揭不开锅喽，收棋吧。

talk-won-resigned-1-ma = { $other }认了，啥也不能耽误吃饭。
talk-won-resigned-2-zhao = { $other }主动申请结账。
talk-won-resigned-3-ma = 拿得起，放得下。{ $name }赢了。

talk-won-time-1-ma = 这盘棋呀，输给钟点喽。
talk-won-time-2-zhao = 一寸光阴一寸金，全花完了。
talk-won-time-3-mei = 打铃了，交卷！{ $name }赢！

talk-won-1-ma = 收棋喽，这盘归{ $name }。
talk-won-2-mei = { $name }赢啦！坏了，我的作业！

talk-drawn-1-ma = 和了，谁也不用刷碗。
talk-drawn-2-zhao = 二一添作五，没有零头。
talk-drawn-3-ma = 和为贵，出门还是好街坊。

talk-called-off-1-bean = 这就没啦？
talk-called-off-1-ma = 没啦，这盘不分输赢。
talk-called-off-2-wang = 俺板凳还没焐热呢。
talk-called-off-2-ma = 留着，下一盘接着焐。

talk-fan-wins-1-wang = 俺家{ $name }，打小就有出息！
talk-fan-wins-2-wang = { $name }赢了！快放鞭，一万响的！
talk-fan-wins-3-wang = { $name }，上俺家去，婶儿杀鸡！
talk-fan-wins-4-wang = 俺这眼光，就挑你叔时走过眼。

talk-fan-lost-1-wang = 输了也是俺家的好{ $name }。
talk-fan-lost-2-wang = { $name }，回家，婶儿给你擀面条。
talk-fan-lost-3-wang = { $name }冤哪！比窦娥还冤！
talk-fan-lost-4-wang = 谁哭了？俺这是剥葱呛的。

talk-fan-draws-1-wang = 和了？搁俺这儿就算{ $name }赢。
talk-fan-draws-2-wang = 俺家{ $name }，愣是没输！

talk-tip-was-wrong-1-liu = 啥{ $other }？我说的{ $name }，口音重。
talk-tip-was-wrong-2-liu = 刘字倒着写，先写哪一笔？
talk-tip-was-wrong-3-liu = 哎呀，邻村有人喊我，先走了！
talk-tip-was-wrong-4-liu = { $other }？不熟，没打过交道。
