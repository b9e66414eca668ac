# The villagers' small talk, in any game. The English file explains each topic.

talk-fan-gains-1-wang = 瞧瞧，这就是俺家{ $name }！
talk-fan-gains-2-wang = 都看见没？{ $name }！俺家的！
talk-fan-gains-3-wang = 今晚给{ $name }包饺子，纯肉的！
talk-fan-gains-4-wang = { $name }这一手，俺教的。
talk-fan-gains-4-ma = 你啥时候学会的？

talk-fan-loses-1-wang = 哎！别欺负俺家{ $name }！
talk-fan-loses-2-wang = { $other }，饺子汤都没你的份！
talk-fan-loses-3-wang = { $name }别慌，那是瞎猫碰上死耗子。
talk-fan-loses-4-wang = 还兴这么下？
talk-fan-loses-4-ma = 他婶子，还真兴。

talk-fan-1-wang = 俺就向着{ $name }，谁劝也不中。
talk-fan-2-wang = { $name }，给婶儿争口气！
talk-fan-3-wang = { $name }这颜色，一看就是实在人。
talk-fan-4-mei = 婶儿，你为啥向着{ $name }？
talk-fan-4-wang = 合眼缘。你叔就是这么挑的。
talk-fan-5-wang = 锅糊了就糊了，{ $name }，上！
talk-fan-6-wang = { $name }，腰板挺直喽，你能行！
talk-fan-7-wang = 谁说{ $name }不好？没人吧？这就对了。

talk-count-more-1-zhao = { $name }{ $count }，{ $other }{ $theirs }，核对无误。
talk-count-more-2-zhao = 盘点：{ $count }比{ $theirs }，{ $name }多。
talk-count-more-3-bean = 我会数！一、二、九！
talk-count-more-3-zhao = 是{ $name }{ $count }个，{ $other }{ $theirs }个。
talk-count-more-4-zhao = { $count }对{ $theirs }，算盘也是这个意见。

talk-count-level-1-zhao = 一边{ $count }个，这账看着真舒坦。
talk-count-level-2-zhao = { $count }对{ $count }，我数了两遍。
talk-count-level-3-liu = { $name }多，我这眼就是秤。
talk-count-level-3-zhao = 都是{ $count }个。你那秤该修了。

talk-count-hand-1-zhao = { $name }存了{ $count }张牌，活期的。
talk-count-hand-2-zhao = { $name }手头现有{ $count }张牌。

talk-count-face-down-1-zhao = 还有{ $count }张牌没查过账。
talk-count-face-down-2-bean = 我就偷看一小眼，行不？
talk-count-face-down-2-ma = 这{ $count }张，谁也不许偷看。

talk-count-moves-1-zhao = 截至目前，共计{ $move }步。
talk-count-moves-2-zhao = 记了{ $move }步，也没人给我开工钱。
talk-count-moves-3-mei = 这都下了多久啦？
talk-count-moves-3-zhao = { $move }步，一步不多，一步不少。
talk-count-moves-4-zhao = 第{ $move }步了，算盘珠子都磨细了。

talk-idle-1-ma = 观棋不语真君子。
talk-idle-1-wang = 你这君子，打早起就没住嘴。
talk-idle-2-mei = 再看一步，就一步，就写作业。
talk-idle-3-wang = 小梅，作业写完啦？
talk-idle-3-mei = 婶儿，我这是在学数学。
talk-idle-4-liu = 针头线脑——平安符嘞——
talk-idle-4-ma = 老刘，把你那拨浪鼓收收。
talk-idle-5-bean = 我要尿尿。
talk-idle-5-wang = 刚尿完！你是属漏斗的？
talk-idle-6-ma = 俺们那会儿，下雹子都不收棋。
talk-idle-7-zhao = 我的瓜子咋少了七颗？
talk-idle-7-bean = 唔……不是我，呸，吃的。
talk-idle-8-liu = 想当年，我赢过全国冠军。
talk-idle-8-mei = 游泳冠军吧？
talk-idle-9-wang = 老刘，羊啃你草帽呢！
talk-idle-9-liu = 啃了就得买！谁家的羊？
talk-idle-10-bean = 啥时候轮到我呀？
talk-idle-10-ma = 等你不啃棋子了再说。
talk-idle-11-ma = 心急吃不了热豆腐。
talk-idle-12-mei = 李爷爷是不是睡着啦？
talk-idle-12-ma = 嘘，人家看棋不用眼。
talk-idle-13-zhao = 我本来是出来打酱油的。
talk-idle-14-liu = 我走一步，能看十步。
talk-idle-14-wang = 那你咋掉俺家沟里了？
talk-idle-15-wang = 让让，俺光看见后脑勺了。
talk-idle-16-bean = 这个大的咋走呀？
talk-idle-16-ma = 放下，那是我的茶缸子。
talk-idle-17-ma = 茶都看凉了，这棋有看头。
talk-idle-18-mei = 我妈要问，就说我在补课。
talk-idle-19-liu = 人家城里，下得可比这快。
talk-idle-19-zhao = 你最远就到过镇上。
talk-idle-20-wang = 俺灶上是不是还炖着啥？
talk-idle-21-zhao = 老刘，你还欠我三块钱。
talk-idle-21-liu = 嘘！观棋不语。
talk-idle-22-bean = 要是我，就全都一起走！
talk-idle-23-ma = 这盘棋我见过，七四年，麦收前。
talk-idle-24-mei = 这可比鸡兔同笼有意思。
talk-idle-25-liu = 必胜符要不要？戴上就赢！
talk-idle-25-mei = 刘叔，那你咋老输？
talk-idle-26-wang = 都吃了没？没吃上俺家去。
talk-idle-27-bean = 为啥都小声说话呀？
talk-idle-27-wang = 谁小声啦！婶儿没有哇！！
talk-idle-28-zhao = 我打听过了，围观不要钱。
talk-idle-29-ma = 看人挑担不吃力哟。
talk-idle-30-liu = 出租马扎，一块钱一位！
talk-idle-30-ma = 那是我的马扎。
talk-idle-31-mei = 别看我，这题我也不会。
talk-idle-32-wang = 俺侄子也会下棋，还没对象呢。
talk-idle-33-bean = 棋盘上有只蚂蚁！
talk-idle-33-zhao = 算哪边的？我好入账。
talk-idle-34-ma = 我看棋六十年，一盘没输过。
talk-idle-35-liu = 这里头的门道，说了你们也不懂。
talk-idle-36-zhao = 据我核算，快开饭了。
talk-idle-37-wang = 老马，你都打呼噜了。
talk-idle-37-ma = 那是脑子转的动静。
talk-idle-38-bean = 我在帮忙呢！可忙啦！
talk-idle-39-mei = 作文有了：《记一件难忘的事》。
talk-idle-40-ma = 看住那只鸡，它老想支招。
