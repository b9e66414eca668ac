# What the villagers say about Bai Fang. The English file explains each topic.

talk-goal-stones-1-bean = 这个咋样算赢呀？
talk-goal-stones-1-ma = 照老规矩，吃得对方剩俩就赢。
talk-goal-stones-2-bean = 这些子儿是干啥的？
talk-goal-stones-2-ma = 先摆方、连线，往后好吃子。
talk-goal-stones-3-mei = 就是说，成方成线都有奖？
talk-goal-stones-3-ma = 对。老规矩，吃到对方剩俩就赢。
talk-goal-stones-4-bean = 他们咋在地上乱画呀？
talk-goal-stones-4-ma = 这叫摆方！摆出棋形，好吃子。
talk-goal-stones-5-liu = 五个连一排就赢，谁不知道。
talk-goal-stones-5-ma = 那是五子棋！成型吃子，一般剩俩算输。
talk-goal-stones-6-ma = 老规矩：摆棋形吃子，剩俩算输。

talk-long-chain-1-zhao = 一回放了{ $count }个子，我数着呢。
talk-long-chain-2-ma = 连放{ $count }个！鸡生蛋，蛋生鸡。
talk-long-chain-3-wang = 一连{ $count }个！给人家留点地儿吧！
talk-long-chain-4-mei = 一下放{ $count }个，老师不管吗？
talk-long-chain-5-liu = 连放{ $count }个？我吹牛都不敢这么吹。
talk-long-chain-6-bean = { $name }咋能放{ $count }回呀？
talk-long-chain-6-ma = 成型就奖子，奖的子又成型。
talk-long-chain-7-ma = { $name }点豆子似的，连点{ $count }个。

talk-chain-1-ma = 一个接一个，跟下饺子似的！
talk-chain-2-zhao = 一、二、三、四，全是{ $name }的。
talk-chain-3-bean = { $other }咋老排不上队呀？
talk-chain-3-ma = 人家一成型，就又奖子喽。
talk-chain-4-wang = 连放四个，都不带喘气的！
talk-chain-5-mei = 成型接成型，跟成语接龙似的！
talk-chain-6-ma = { $name }刚才那劲头，八头牛拉不住。

talk-many-squares-1-ma = 这一手，够我跟孙子讲一年。
talk-many-squares-2-zhao = 一个子成{ $count }个方，一本万利。
talk-many-squares-3-mei = 方挨着方，跟田字格本似的！

talk-double-square-1-ma = 一子成双方，一箭双雕！
talk-double-square-2-zhao = 一个子俩方，买一送一。
talk-double-square-3-liu = 双方？我担子里有，论斤卖。
talk-double-square-4-bean = 一下变出俩盒盒！
talk-double-square-4-ma = 这叫双方，算两份。

talk-many-shapes-1-ma = 这个子，搂草还打着了兔子。
talk-many-shapes-2-zhao = 一个子，{ $count }个棋形，利息不低。
talk-many-shapes-3-mei = 一个子好几个棋形，多选题呀！
talk-many-shapes-4-wang = 这个子真能干，又烧锅又擀面。

talk-five-diagonal-1-ma = 五斜！一角通到一角，敞亮！
talk-five-diagonal-2-mei = 五斜！这题{ $count }分！
talk-five-diagonal-3-wang = 直溜得跟俺家晾衣绳似的。

talk-line-1-ma = 五个一排，跟栽葱似的。
talk-line-2-bean = 排排坐，吃果果！
talk-line-2-ma = 这叫成拉，奖{ $count }个子。
talk-line-3-zhao = 成拉一条，记{ $count }分。
talk-line-4-liu = 摆一条直线，不算数。
talk-line-4-ma = 咋不算？这一条奖{ $count }个子呢。

talk-four-diagonal-1-ma = 好一道四斜，眼真尖。
talk-four-diagonal-2-mei = 四点共线！这个我们学过！
talk-four-diagonal-3-bean = 这一排站歪啦。
talk-four-diagonal-3-ma = 斜着边通到边，照样算数。

talk-three-diagonal-1-ma = 三斜，墙角里捡了个枣。
talk-three-diagonal-2-liu = 才仨？不够尺寸，不算。
talk-three-diagonal-2-ma = 边通到边就算，三斜也是斜。
talk-three-diagonal-3-wang = 斜着铰个角，是个好裁缝。

talk-square-1-ma = 四角一占，四平八稳。
talk-square-2-bean = 一个小盒盒！
talk-square-2-ma = 这叫方，摆出来就算成型。
talk-square-3-zhao = { $name }单方一个，已入账。
talk-square-4-wang = 方方正正，跟块豆腐似的。
talk-square-5-mei = 四边相等，正方形！送分题！

talk-extra-stone-1-bean = { $name }咋还能再放呀？
talk-extra-stone-1-ma = 成了型，就奖你接着放。
talk-extra-stone-2-mei = 成型有奖，再来一瓶！
talk-extra-stone-3-liu = 咋还连着放？耍赖！
talk-extra-stone-3-ma = 成型就奖子，这是规矩。

talk-block-1-ma = 那个点，{ $other }正用得着呢。
talk-block-2-bean = 为啥放那儿呀？
talk-block-2-ma = { $other }快成型了，给它搅黄。
talk-block-3-wang = 哈，搬个板凳堵人家门口！
talk-block-4-mei = 此路不通！{ $other }在这儿成不了型。
talk-block-5-zhao = 叫人家少挣，就是自己省下。
talk-block-6-liu = { $other }的旺铺，叫人抢先租了。

talk-full-board-1-zhao = 满盘清点：{ $name }{ $count }，{ $other }{ $theirs }。
talk-full-board-2-ma = 满盘喽，连根针都插不下了。
talk-full-board-3-bean = 满啦！是不是下完啦？
talk-full-board-3-ma = 早着哩，这才刚摆好席。
talk-full-board-4-mei = 二十五个全满，比校车还挤。

talk-lift-1-bean = 哎，咋拿走一个呀！
talk-lift-1-ma = 两边都得提子，好腾地方。
talk-lift-2-ma = 两边提完子，就该走子喽。
talk-lift-3-wang = 可算能转开身了。

talk-mill-1-ma = 驴拉磨——转回来就出面。
talk-mill-2-bean = 这个刚才摆过啦！
talk-mill-2-ma = 拆开再合上，照样算成型。
talk-mill-3-zhao = 一张发票报两回，居然合规。
talk-mill-4-wang = 出来进去的，把门带上！

talk-step-scores-1-bean = 这会儿成型能干啥呀？
talk-step-scores-1-ma = 这会儿成型，就吃对方的子。
talk-step-scores-2-ma = 轻轻一挪，成型喽。
talk-step-scores-3-mei = 一步到位！这个可会咬人。

talk-stone-taken-1-zhao = { $other }结余：{ $theirs }个子。
talk-stone-taken-2-ma = 这个子，揣兜里喽。
talk-stone-taken-3-wang = 跟薅萝卜似的，一薅一个。
talk-stone-taken-4-bean = 那个不要了，能给我吗？
talk-stone-taken-5-mei = 减法！这个我最拿手。
talk-stone-taken-6-liu = 吃下来的子，半价回收喽！
talk-stone-taken-7-zhao = { $other }减到{ $theirs }个，已登记。

talk-centre-1-ma = 一屁股坐了正当中的太师椅。
talk-centre-2-liu = 正中间！我摆摊就挑这地段。
talk-centre-3-mei = 不偏不倚，正中靶心。

talk-corner-1-wang = 可怜见的，蹲墙角去了。
talk-corner-2-mei = 墙角罚站啊，那地方我熟。
talk-corner-3-ma = 角上好，图个清静。

talk-stone-placed-1-ma = 落子无悔，一口唾沫一个钉。
talk-stone-placed-2-bean = 这个能吃吗？
talk-stone-placed-2-wang = 不能！快吐出来！
talk-stone-placed-3-wang = 那树叶，是俺家树上薅的吧？
talk-stone-placed-4-liu = 我这儿有上等泥块，进口的。
talk-stone-placed-5-zhao = 棋子成本：零。真好。
talk-stone-placed-6-ma = 俺爹当年，就蹲这块地上下。

talk-stone-stepped-1-bean = 子儿还会走路呀？
talk-stone-stepped-1-ma = 会，顺着线，一回走一步。
talk-stone-stepped-2-ma = 老头儿遛弯——一步一挪。
talk-stone-stepped-3-wang = 跟俺挪咸菜缸似的。
talk-stone-stepped-4-mei = 一次一步，不许斜着抄近道。

talk-goal-every-stone-1-bean = 下到啥时候算完呀？
talk-goal-every-stone-1-ma = 这盘啊，把对方吃光才算赢。
talk-goal-every-stone-2-liu = 剩俩就算输，谁不知道。
talk-goal-every-stone-2-ma = 那是别的村，咱这儿得吃光。
talk-goal-every-stone-3-mei = 成了型就能吃子，是吧？
talk-goal-every-stone-3-ma = 对，吃得对方一个不剩就赢。
talk-goal-every-stone-4-ma = 摆棋形，吃子，吃光为止。
talk-goal-every-stone-5-ma = 成型就吃，剩一个也得接着下。

talk-step-back-1-bean = 成型啦！咋不吃呀？
talk-step-back-1-ma = 原路走回来，咱这儿不算。
talk-step-back-2-zhao = 一笔账，不能报两回。
talk-step-back-3-wang = 来回拉锯？俺村不兴这个。

talk-takes-lapse-1-bean = { $name }咋不接着吃呀？
talk-takes-lapse-1-ma = 都在棋形里，咱这儿不许动。
talk-takes-lapse-2-zhao = 没散子可收，这笔账销了。
talk-takes-lapse-3-wang = { $other }把门都闩上啦。

talk-shape-saved-1-bean = { $name }不多下一个吗？
talk-shape-saved-1-ma = 咱这儿不多放，满盘再算。
talk-shape-saved-2-zhao = 先挂账，满盘再结。
talk-shape-saved-3-mei = 先交卷，分数回头再发。
