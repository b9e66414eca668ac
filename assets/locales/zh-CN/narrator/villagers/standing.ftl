# What the villagers say about who was winning a turn ago. The English file explains each topic.

talk-thrown-1-ma = { $name }到手的赢棋，第{ $move }步丢了。
talk-thrown-2-wang = 第{ $move }步！到嘴的赢棋掉地上了！
talk-thrown-3-zhao = 第{ $move }步，到手的赢棋成了坏账。
talk-thrown-4-mei = 第{ $move }步，把稳赢的卷子改错了！
talk-thrown-5-bean = 大家为啥拍大腿呀？
talk-thrown-5-ma = 第{ $move }步，把赢棋放跑喽。
talk-thrown-6-liu = 第{ $move }步，神来之笔！
talk-thrown-6-ma = 是啊，一笔把赢棋勾没了。
talk-thrown-7-ma = 第{ $move }步，煮熟的鸭子飞了。

talk-lead-changes-1-ma = 第{ $move }步变了天，换{ $name }领先喽。
talk-lead-changes-2-zhao = 第{ $move }步，优势转到了{ $name }名下。
talk-lead-changes-3-mei = 大反转！刚才{ $name }反超了！
talk-lead-changes-4-bean = 绳子往那边跑啦！
talk-lead-changes-4-ma = 第{ $move }步，{ $name }反超喽。
talk-lead-changes-5-wang = { $other }叫{ $name }反超了，俺这血压！
talk-lead-changes-6-liu = { $name }反超了？我早就说过嘛。
talk-lead-changes-6-mei = 刘叔，你在梦里说的吧？
talk-lead-changes-7-ma = 刚才{ $name }来了个后来居上。
talk-lead-changes-8-mei = 第{ $move }步，{ $name }弯道超车了！

talk-reprieve-1-ma = { $name }眼瞅要输，又缓过来了！
talk-reprieve-2-wang = { $name }缓过来了！俺都当没救了！
talk-reprieve-3-zhao = { $name }都快破产了，愣是缓了过来。
talk-reprieve-4-mei = 好险，刚才{ $name }逃过一劫！
talk-reprieve-5-liu = { $name }缓过来了？我唢呐都请好了。

talk-takes-lead-1-ma = 第{ $move }步，{ $name }占了上风。
talk-takes-lead-2-bean = 绳子刚才咋动啦？
talk-takes-lead-2-ma = { $name }占了上风，给拽过去的。
talk-takes-lead-3-zhao = 第{ $move }步，{ $name }领先，记上了。
talk-takes-lead-4-mei = 第{ $move }步，{ $name }跑到前头啦！
talk-takes-lead-5-liu = 依我看，半斤八两。
talk-takes-lead-5-ma = 瞅瞅绳子，{ $name }都占上风了。
talk-takes-lead-6-ma = 第{ $move }步，这棋偏向{ $name }喽。

talk-decisive-1-ma = 第{ $move }步，{ $name }就赢了一大半喽。
talk-decisive-2-zhao = 第{ $move }步，{ $name }优势大得我眼红。
talk-decisive-3-mei = 第{ $move }步，{ $name }把对手甩老远！
talk-decisive-4-wang = 第{ $move }步，{ $name }领先一大截，啧啧！
talk-decisive-5-bean = 绳子跑了好远好远！
talk-decisive-5-ma = 第{ $move }步，{ $name }就遥遥领先喽。

talk-again-1-ma = 第{ $move }步又来！我这把老骨头哟。

talk-fine-1-li = 第{ $move }步，妙。
talk-fine-2-li = 嗯。第{ $move }步，不赖。
talk-fine-2-mei = 说话了！李爷爷说话了！
talk-fine-3-li = 第{ $move }步，换我也这么下。
talk-fine-4-li = 第{ $move }步是好棋，学着点。
talk-fine-5-li = 第{ $move }步，好。
talk-fine-5-ma = 嚯，他把一年的话都说了。
talk-fine-6-li = 第{ $move }步，非此不可。

talk-advice-ignored-1-ma = 旁观者清，刚才那招支对了。
talk-advice-ignored-2-wang = 你刚才支的招没错，婶儿作证。
talk-advice-ignored-3-zhao = 记录在案：刚才群众意见正确。
talk-advice-ignored-4-mei = 刚才支的那招，是标准答案！

talk-called-1-ma = 叫你说着了。来，挨着我坐。
talk-called-2-wang = 真跟你说的一样！来，抓把瓜子。
talk-called-3-liu = 你说中了！我刚要说来着。
talk-called-4-mei = 猜这么准，帮我押押考题呗？
talk-called-5-zhao = 说中一回，给你记个工分。

talk-mistake-1-ma = 第{ $move }步走漏了，跟我棉裤似的。
talk-mistake-2-zhao = 第{ $move }步走亏了，我都替它心疼。
talk-mistake-3-wang = 第{ $move }步，俺当时就看着不得劲。
talk-mistake-4-mei = 第{ $move }步，搁我们班得画红叉。
talk-mistake-5-liu = 第{ $move }步，高，实在是高！
talk-mistake-5-ma = 高啥呀，那步走岔了。
talk-mistake-6-bean = 第{ $move }步下得乖不乖呀？
talk-mistake-6-ma = 孩子，当时还有更好的。
talk-mistake-7-ma = 第{ $move }步大意喽，门都没闩。

talk-tip-1-liu = { $name }准赢，我啥时候看走过眼？
talk-tip-2-liu = 我把货担子押上，{ $name }赢！
talk-tip-2-zhao = 你那担子，上个集就输了。
talk-tip-3-liu = 话撂这儿：{ $name }输不了！
talk-tip-4-liu = 你们不懂，{ $name }在下一盘大棋。
talk-tip-4-ma = 我瞅着，棋盘也就这么大。
talk-tip-5-liu = 趁便宜押{ $name }，过这村没这店！
talk-tip-6-liu = { $name }要是输，我刘字倒着写！
talk-tip-6-wang = 你还记得正着咋写不？
talk-tip-7-liu = 我左眼皮直跳，{ $name }要赢。
talk-tip-8-liu = { $name }稳赢，我打包票！
talk-tip-8-mei = 你卖那漏雨的伞也打过包票。

talk-fan-behind-1-wang = 落后咋啦？俺照样向着{ $name }。
talk-fan-behind-2-wang = 那绳子刚才拉偏架！
talk-fan-behind-3-wang = 俺家{ $name }落后，那是讲礼数。
talk-fan-behind-4-wang = { $name }，抬起头来，有婶儿呢！
talk-fan-behind-4-zhao = 刚才那账面，可不太乐观。

talk-winning-1-ma = 刚才这棋，一边倒向{ $name }。
talk-winning-2-zhao = 上回查账，{ $name }领先一大笔。
talk-winning-3-bean = 谁要赢啦？
talk-winning-3-ma = 刚才看，{ $name }领先二里地。
talk-winning-4-mei = 刚才的排名，{ $name }遥遥领先。

talk-leading-1-ma = 下到这会儿，{ $name }的棋顺些。
talk-leading-2-bean = 谁在前头呀？
talk-leading-2-ma = 刚才是{ $name }，你瞧那绳子。
talk-leading-3-zhao = 上回结账，是{ $name }领先。
talk-leading-4-mei = 刚才那轮，{ $name }的分高一点。

talk-level-1-ma = 下到刚才，还是半斤八两。
talk-level-2-zhao = 截至上一笔，两边账是平的。
talk-level-3-bean = 谁厉害呀？
talk-level-3-ma = 还没分出来，这才有看头。
talk-level-4-mei = 下了半天，还是并列第一！
talk-level-5-wang = 刚才两边跟筷子似的，一般齐。
