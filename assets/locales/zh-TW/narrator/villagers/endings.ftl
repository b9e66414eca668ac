# What the villagers say when a game ends. The English file explains each topic.

talk-smothered-1-ma = 把人家困死，輸的是自己喔！
talk-smothered-2-ma = 沒路走，反而是{ $name }贏。沒騙你！
talk-smothered-3-ma = 做人留一線，困死對方的算輸。

talk-comeback-1-ma = { $name }鹹魚翻身了啦！
talk-comeback-2-mei = { $name }大逆轉！八點檔都不敢演！
talk-comeback-3-zhao = { $name }從跳票做到上市。
talk-comeback-4-ma = 所以說，戲棚下站久就是你的。

talk-won-den-1-ma = 這隻{ $animal }進獸穴了，收工！
talk-won-den-2-bean = { $animal }{ $animal }跑進山洞了！耶！
talk-won-den-3-mei = 叮咚！您的{ $animal }已送達。
talk-won-den-4-zhao = 獸穴一間，即日起換老闆。
talk-won-den-5-ma = 門都不敲就進去，{ $name }贏了。

talk-won-formation-1-ma = 陣形排好，{ $name }贏了！
talk-won-formation-2-mei = 全班就定位，放學！
talk-won-formation-3-zhao = { $name }全員到齊，點收無誤。

talk-won-stones-1-ma = 剩不到三顆，{ $name }贏了。
talk-won-stones-2-zhao = { $other }連三顆都湊不出來了。
talk-won-stones-3-ma = 剩這幾顆，沒得下啦。
talk-won-stones-4-mei = 棋子不夠了！{ $name }贏了！

talk-won-pieces-1-ma = 吃到見底了，{ $name }贏。
talk-won-pieces-2-zhao = { $other }庫存不足，結束營業。
talk-won-pieces-3-bean = 沒有了！{ $name }贏了！
talk-won-pieces-4-ma = { $other }湊不成一桌了，收攤囉。

talk-won-resigned-1-ma = { $other }知道該回家吃飯了。
talk-won-resigned-2-zhao = { $other }決定停損，結清了。
talk-won-resigned-3-ma = 認輸也是風度。{ $name }贏了。

talk-won-time-1-ma = 這盤是時鐘下贏的。
talk-won-time-2-zhao = 時間就是金錢，餘額不足。
talk-won-time-3-mei = 打鐘了，停筆！{ $name }贏了。

talk-won-1-ma = 好，這盤是{ $name }的了。
talk-won-2-mei = { $name }贏了！慘了，我的功課。

talk-drawn-1-ma = 和棋，今天誰都不用洗碗。
talk-drawn-2-zhao = 一人一半，剛好整除。
talk-drawn-3-ma = 和棋好，合境平安。

talk-called-off-1-bean = 這樣就沒有了喔？
talk-called-off-1-ma = 是啊，這盤沒輸沒贏。
talk-called-off-2-wang = 我椅子都還沒坐熱捏。
talk-called-off-2-ma = 下次還有啦，廟又不會跑。

talk-fan-wins-1-wang = 我家{ $name }！我從小看他長大的！
talk-fan-wins-2-wang = 放鞭炮！{ $name }高票當選！
talk-fan-wins-3-wang = { $name }贏了！今晚我辦桌！
talk-fan-wins-4-wang = 阿姨看人，什麼時候看錯過？

talk-fan-lost-1-wang = { $name }，阿姨還是最疼你。
talk-fan-lost-2-wang = { $name }來，阿姨煮豬腳麵線給你吃。
talk-fan-lost-3-wang = { $name }怎麼可能輸？我要驗票！
talk-fan-lost-4-wang = 我沒有哭，是香太燻了。

talk-fan-draws-1-wang = 和棋？在我家這叫{ $name }贏。
talk-fan-draws-2-wang = 我家{ $name }沒有輸喔，聽到沒？

talk-tip-was-wrong-1-liu = 我說{ $other }？我是說{ $name }啦。
talk-tip-was-wrong-2-liu = 請雞排？今天雞排攤公休啦。
talk-tip-was-wrong-3-liu = 啊，警察來了，我先收攤！
talk-tip-was-wrong-4-liu = { $other }？誰啊？我跟他不熟。
