# What the villagers say about who was winning a turn ago. The English file explains each topic.

talk-thrown-1-ma = 第{ $move }步以前，{ $name }本來穩贏的。
talk-thrown-2-wang = 第{ $move }步！贏棋都要上桌了還打翻！
talk-thrown-3-zhao = 第{ $move }步：勝利一筆，轉列呆帳。
talk-thrown-4-mei = 第{ $move }步，穩贏的答案被改掉了！
talk-thrown-5-bean = 大家為什麼都在唉唉叫？
talk-thrown-5-ma = 第{ $move }步，把贏棋放生了。
talk-thrown-6-liu = 第{ $move }步真是天才！
talk-thrown-6-ma = 老劉，那步把贏棋送掉了。
talk-thrown-7-ma = 第{ $move }步，煮熟的鴨子飛了。

talk-lead-changes-1-ma = 第{ $move }步風向變了，換{ $name }領先。
talk-lead-changes-2-zhao = 第{ $move }步，領先過戶給{ $name }。
talk-lead-changes-3-mei = 神展開！剛剛換{ $name }領先了！
talk-lead-changes-4-bean = 繩子跑到另一邊了！
talk-lead-changes-4-ma = 第{ $move }步，換{ $name }領先了。
talk-lead-changes-5-wang = { $other }被{ $name }超前了，我的心臟！
talk-lead-changes-6-liu = { $name }超前了？我早就說了嘛。
talk-lead-changes-6-mei = 你哪有說。
talk-lead-changes-7-ma = { $name }剛才從後面超車了。
talk-lead-changes-8-mei = 第{ $move }步，{ $name }逆轉了！

talk-reprieve-1-ma = { $name }剛才從鬼門關爬回來了。
talk-reprieve-2-wang = { $name }活過來了！我都在念佛了！
talk-reprieve-3-zhao = { $name }差點破產，居然撐過來了。
talk-reprieve-4-mei = { $name }差點輸掉，補考過關了！
talk-reprieve-5-liu = { $name }沒事喔？塔位我都訂了說。

talk-takes-lead-1-ma = 第{ $move }步，{ $name }開始占上風了。
talk-takes-lead-2-bean = 繩子為什麼動了？
talk-takes-lead-2-ma = { $name }領先，就把它拉過去了啊。
talk-takes-lead-3-zhao = 第{ $move }步，{ $name }領先，入帳。
talk-takes-lead-4-mei = 第{ $move }步，{ $name }衝到第一名！
talk-takes-lead-5-liu = 我看是五五波啦。
talk-takes-lead-5-ma = 看繩子啦，剛才是{ $name }領先。
talk-takes-lead-6-ma = 第{ $move }步，局面偏向{ $name }囉。

talk-decisive-1-ma = 第{ $move }步，{ $name }就贏一大半了啦。
talk-decisive-2-zhao = 第{ $move }步，{ $name }大幅領先，漲停板。
talk-decisive-3-mei = 第{ $move }步，{ $name }海放對手！
talk-decisive-4-wang = 哎唷，第{ $move }步{ $name }就領先那麼多！
talk-decisive-5-bean = 繩子跑好遠好遠！
talk-decisive-5-ma = 第{ $move }步，{ $name }就領先一大截了。

talk-again-1-ma = 第{ $move }步！我這把老骨頭受不了。

talk-fine-1-li = 第{ $move }步。好。
talk-fine-2-li = 嗯。第{ $move }步，不錯。
talk-fine-2-mei = 講話了！李棋王講話了！
talk-fine-3-li = 第{ $move }步，我也會這樣下。
talk-fine-4-li = 第{ $move }步是好棋。學起來。
talk-fine-5-li = 第{ $move }步，漂亮。
talk-fine-5-ma = 他把今年的話都講完了。
talk-fine-6-li = 第{ $move }步，非它不可。

talk-advice-ignored-1-ma = 剛才那位朋友出的主意是對的。
talk-advice-ignored-2-wang = 你剛剛有講，阿姨幫你作證。
talk-advice-ignored-3-zhao = 列入紀錄：剛才觀眾是對的。
talk-advice-ignored-4-mei = 剛剛有人報的就是標準答案！

talk-called-1-ma = 被你說中了，來，坐阿伯旁邊。
talk-called-2-wang = 跟你講的一樣耶！來，吃瓜子。
talk-called-3-liu = 被你先講了，我本來也要講的。
talk-called-4-mei = 你猜中了！可以幫我猜月考嗎？
talk-called-5-zhao = 說中一次，幫你集一點。

talk-mistake-1-ma = 第{ $move }步失手了，難免啦。
talk-mistake-2-zhao = 第{ $move }步下錯，這筆虧到了。
talk-mistake-3-wang = 第{ $move }步，我就說怪怪的嘛。
talk-mistake-4-mei = 第{ $move }步，老師會叫你訂正喔。
talk-mistake-5-liu = 第{ $move }步，下得真漂亮！
talk-mistake-5-ma = 老劉，那步是失手啦。
talk-mistake-6-bean = 第{ $move }步有沒有棒棒？
talk-mistake-6-ma = 還有更棒的啦，乖。
talk-mistake-7-ma = 第{ $move }步大意了，門忘記關。

talk-tip-1-liu = { $name }會贏，我報明牌從來沒漏氣。
talk-tip-2-liu = 我整個攤子押{ $name }！
talk-tip-2-zhao = 你的攤子禮拜二就輸掉了。
talk-tip-3-liu = { $name }輸不了，我掛保證！
talk-tip-4-liu = { $name }是在布局，你們不懂啦。
talk-tip-4-ma = 喔，布得真隱密。
talk-tip-5-liu = { $name }跳樓大拍賣，要買趁現在！
talk-tip-6-liu = { $name }輸的話，我請全村吃雞排！
talk-tip-6-wang = 你前兩次的都還沒請。
talk-tip-7-liu = 土地公託夢給我，說是{ $name }。
talk-tip-8-liu = { $name }穩的啦，品質保證。
talk-tip-8-mei = 你賣的雨傘也是這樣說。

talk-fan-behind-1-wang = 落後又怎樣，我照樣挺{ $name }。
talk-fan-behind-2-wang = 那條繩子偏心啦。
talk-fan-behind-3-wang = { $name }落後，是在跟人家客氣啦。
talk-fan-behind-4-wang = { $name }，愛拚才會贏！
talk-fan-behind-4-zhao = 剛才的報表不是這樣寫的。

talk-winning-1-ma = 剛才是一面倒，倒向{ $name }。
talk-winning-2-zhao = 上一期結算，{ $name }領先很多。
talk-winning-3-bean = 誰快要贏了？
talk-winning-3-ma = 剛才{ $name }領先好幾條街囉。
talk-winning-4-mei = 到剛剛為止，{ $name }穩坐第一名。

talk-leading-1-ma = 剛才看起來，{ $name }比較順。
talk-leading-2-bean = 誰跑在前面？
talk-leading-2-ma = 剛才是{ $name }，有看到繩子嗎？
talk-leading-3-zhao = 截至剛才，帳面上是{ $name }領先。
talk-leading-4-mei = 剛剛是{ $name }的名次在前面。

talk-level-1-ma = 到剛才都還是半斤八兩。
talk-level-2-zhao = 截至剛才，收支平衡。
talk-level-3-bean = 是誰比較厲害？
talk-level-3-ma = 剛才還分不出來，這才好看。
talk-level-4-mei = 到剛剛都還是並列第一！
talk-level-5-wang = 剛才兩邊像筷子，一樣長。
