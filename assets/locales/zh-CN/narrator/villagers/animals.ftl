# What the villagers say about the five kinds of Animal Chess. The English file explains each topic.

talk-goal-den-1-bean = 咋样才算赢呀？
talk-goal-den-1-ma = 钻进对面的兽穴就赢。
talk-goal-den-2-bean = 那个洞洞是干啥的？
talk-goal-den-2-ma = 那叫兽穴，钻进对面那个就赢。
talk-goal-den-3-mei = 就是数大的吃数小的？
talk-goal-den-3-ma = 差不离。先进对面兽穴的赢。
talk-goal-den-4-liu = 擒贼先擒王，吃了狮子就赢。
talk-goal-den-4-ma = 净瞎说，要进的是对面兽穴。
talk-goal-den-5-bean = 小动物要上哪儿去呀？
talk-goal-den-5-ma = 去对面兽穴串门，谁先进谁赢。
talk-goal-den-6-ma = 不入虎穴焉得虎子，进对面兽穴就赢。

talk-goal-formation-1-bean = 这个棋咋赢呀？
talk-goal-formation-1-ma = 自家动物全摆成阵形就赢。
talk-goal-formation-2-bean = 插小旗干啥呀？
talk-goal-formation-2-ma = 动物全站上自家的旗，就赢了。
talk-goal-formation-3-liu = 这还不简单，往兽穴冲呗！
talk-goal-formation-3-ma = 这回不灵喽，得全摆成阵形。
talk-goal-formation-4-mei = 就跟做早操排队一样？
talk-goal-formation-4-ma = 对喽，谁先站好阵形谁赢。
talk-goal-formation-5-ma = 一个萝卜一个坑，全站上旗就赢。

talk-goal-cards-1-bean = 咋着才能赢呀？
talk-goal-cards-1-ma = 把对方的牌吃光就赢。
talk-goal-cards-2-bean = 牌咋都趴着睡觉呀？
talk-goal-cards-2-ma = 翻过来叫醒，再把对方的吃光。
talk-goal-cards-3-mei = 大鱼吃小鱼，吃光为止？
talk-goal-cards-3-ma = 对喽，谁没牌了谁输。
talk-goal-cards-4-liu = 这玩意儿，全凭手气。
talk-goal-cards-4-ma = 你先把人家的牌吃光再吹。
talk-goal-cards-5-ma = 边翻边逮，吃光对方就赢。

talk-rat-takes-elephant-1-ma = 卤水点豆腐，耗子降大象！
talk-rat-takes-elephant-2-bean = 小老鼠？吃大象？咋吃呀？
talk-rat-takes-elephant-2-ma = 钻鼻子眼儿呗，就这规矩。
talk-rat-takes-elephant-3-wang = 俺的娘，这耗子得多大饭量！
talk-rat-takes-elephant-4-zhao = 耗子吃了象？这账没法做了。
talk-rat-takes-elephant-5-mei = 老鼠吃大象！课本上可不敢写。
talk-rat-takes-elephant-6-liu = 耗子要能吃象，我就能上天。
talk-rat-takes-elephant-6-ma = 吃完了。老刘，你啥时候走？
talk-rat-takes-elephant-7-ma = 秤砣虽小压千斤，耗子吃了象！

talk-great-escape-1-ma = 好悬！这{ $animal }差一点就交代了。
talk-great-escape-2-wang = 那只{ $animal }可算跑了！俺这心口哟。
talk-great-escape-3-mei = 那只{ $animal }死里逃生啦！
talk-great-escape-4-bean = 那只{ $animal }跑啥呀？
talk-great-escape-4-ma = 再不跑，就成人家的菜了。
talk-great-escape-5-zhao = 这只{ $animal }，险些就销了账。
talk-great-escape-6-liu = 那{ $animal }咋跑了？我蒜都剥好了。
talk-great-escape-7-ma = 这只{ $animal }，打人家牙缝里溜了。

talk-leap-and-take-1-ma = 一蹦过了河，正赶上饭点！
talk-leap-and-take-2-wang = 隔着条河也能扑过来？！
talk-leap-and-take-3-zhao = 起跳一次，减{ $victim }一只。

talk-flight-1-ma = 谁说豹子不会飞？
talk-flight-2-bean = 豹子飞起来啦！
talk-flight-2-ma = 隔一格下嘴，就它有这本事。
talk-flight-3-liu = 隔着一格呢，保险得很。
talk-flight-3-mei = 刘叔，那可是豹子。

talk-taken-in-trap-1-ma = 瓮中捉鳖，这陷阱没白挖。
talk-taken-in-trap-2-bean = 那只{ $victim }咋啦？
talk-taken-in-trap-2-ma = 掉进对方陷阱，谁都能吃它。
talk-taken-in-trap-3-wang = 竖着进去的，横着出来的。

talk-trade-1-ma = 这一兑，两张揣进一个兜。
talk-trade-2-bean = 咦，咋两张都没啦？
talk-trade-2-ma = 一样的能兑，谁兑两张归谁。
talk-trade-3-liu = 这种买卖，咋不叫上我！
talk-trade-4-zhao = 出一张，进两张，连本带利。

talk-strong-taken-1-ma = 折了{ $victim }这员大将，肉疼啊。
talk-strong-taken-2-wang = 那可是{ $victim }啊！俺不敢看了。
talk-strong-taken-3-zhao = 一只{ $victim }，这可是大额支出。
talk-strong-taken-4-mei = 原来{ $victim }也有考砸的时候。
talk-strong-taken-5-liu = 早劝这{ $victim }买我的平安符。

talk-revenge-1-ma = 螳螂捕蝉，黄雀在后哇。
talk-revenge-2-zhao = 一家一个，有借有贷。
talk-revenge-3-wang = 该！叫那{ $victim }嘴馋！
talk-revenge-4-mei = 这个我会：以牙还牙！

talk-first-capture-1-ma = 客气完了，动筷子喽。
talk-first-capture-2-zhao = 头一笔进账，{ $name }的。
talk-first-capture-3-wang = 看着都怪老实，咋还咬上了？

talk-outranks-1-bean = 它凭啥能吃那只{ $victim }呀？
talk-outranks-1-ma = 官大一级压死人，数大吃数小。
talk-outranks-2-mei = 比大小嘛，一年级的题。

talk-equal-taken-1-bean = 它俩不是一样大吗？
talk-equal-taken-1-ma = 一样大，就先下嘴为强。
talk-equal-taken-2-ma = 一山不容二{ $animal }哇。

talk-no-ranks-1-bean = 是那只{ $animal }更厉害吗？
talk-no-ranks-1-ma = 这棋不分大小，谁都能吃谁。
talk-no-ranks-2-liu = 个头大的，肯定没人敢吃。
talk-no-ranks-2-ma = 这儿不论个头，都是一盘菜。

talk-new-formation-1-bean = 小旗咋搬家啦？
talk-new-formation-1-ma = 动物少了，阵形就得换。
talk-new-formation-2-zhao = { $other }剩{ $theirs }只，计划得重做。
talk-new-formation-3-mei = 少一个同学，全班重排座位。

talk-card-won-1-bean = 那只{ $victim }去哪儿啦？
talk-card-won-1-ma = 收到手里，往后替{ $name }干活。
talk-card-won-2-liu = 白得一只{ $victim }，还带改姓的！
talk-card-won-3-zhao = { $victim }一只，办理过户。

talk-capture-1-ma = 这位{ $victim }老弟，慢走不送。
talk-capture-2-wang = 这{ $animal }是几天没喂了？
talk-capture-3-bean = 那只{ $victim }还回来吗？
talk-capture-3-wang = 乖，它走姥姥家去了。
talk-capture-4-zhao = { $other }账上，减{ $victim }一只。
talk-capture-5-mei = 啊呜一口，{ $victim }没啦。
talk-capture-6-liu = 二手{ $victim }谁要？就一个牙印。
talk-capture-7-ma = 那么大一只{ $victim }，嚼都不嚼。
talk-capture-8-wang = 吃完一抹嘴，连声谢都没有。
talk-capture-9-mei = 老师讲过，这叫食物链。
talk-capture-10-bean = 那只{ $victim }好可怜，给它吹吹。

talk-leap-1-ma = 我年轻时也这么跳，狗撵的。
talk-leap-2-bean = 它从水上飞过去啦！
talk-leap-2-ma = 狮子和老虎，都能跳过河。
talk-leap-3-wang = 过了条河，爪子都没湿。
talk-leap-4-mei = 立定跳远，满分！
talk-leap-5-liu = 哎，船钱还没给呢！

talk-swim-1-ma = 扑通，耗子下河扎猛子喽。
talk-swim-2-bean = 它们都会游泳吗？
talk-swim-2-ma = 就耗子会，别的都是旱鸭子。
talk-swim-3-wang = 哎！俺还在那河里洗菜呢！
talk-swim-4-mei = 老师说了，不许私自下河！

talk-lands-1-wang = 那耗子，擦擦脚再上来！
talk-lands-2-ma = 上岸喽，好一只落汤鼠。
talk-lands-3-bean = 小老鼠洗完澡澡啦！

talk-escape-1-ma = 这只{ $animal }懂兵法：走为上。
talk-escape-2-wang = 这{ $animal }懂事，惹不起咱躲得起。
talk-escape-3-mei = 嘿，那只{ $animal }躲开啦！
talk-escape-4-liu = 那{ $animal }溜得比欠我钱的还快。
talk-escape-5-bean = 抓不着那只{ $animal }，略略略！

talk-takes-place-1-ma = 这{ $animal }找着自己的坑了。
talk-takes-place-2-mei = { $animal }同学已到座位！
talk-takes-place-3-zhao = { $animal }一只，已到岗。
talk-takes-place-4-wang = 那{ $animal }，站那儿别乱跑了啊。

talk-last-flip-1-ma = 这下打开天窗说亮话喽。
talk-last-flip-2-zhao = 所有的牌，账目全部公开。
talk-last-flip-3-liu = 最后这张我早猜着了，真的。

talk-flips-own-1-wang = 哟，这{ $animal }是自家亲戚！
talk-flips-own-2-liu = 我就知道是{ $animal }！
talk-flips-own-2-mei = 你回回都是翻完才知道。
talk-flips-own-3-mei = 翻着自己的了，蒙得真准！
talk-flips-own-4-ma = 翻出一只{ $animal }，{ $name }添丁喽。

talk-flips-other-1-ma = 得，把人家的{ $animal }叫醒了。
talk-flips-other-2-mei = 哎呀，帮{ $other }写作业了。
talk-flips-other-3-liu = 早问我呀，一回才五毛。
talk-flips-other-4-bean = 小{ $animal }，找到你啦！

talk-drop-1-ma = 这{ $animal }歇够了，上工吧。
talk-drop-2-bean = 这张是哪儿变出来的？
talk-drop-2-ma = 赢来的牌，能当自己的放。
talk-drop-3-wang = 敢情袖子里还揣着一张！
talk-drop-4-liu = 二手的{ $animal }，九成新！

talk-returns-1-wang = 这{ $animal }，到底走还是不走？
talk-returns-2-ma = 打哪儿来，又回哪儿去喽。
talk-returns-3-mei = 又回去啦？准是忘戴红领巾了。
talk-returns-4-zhao = 走了两步，里程为零。

talk-retreat-1-wang = 这{ $animal }是想娘了。
talk-retreat-2-liu = 这不叫退，这叫退货。
talk-retreat-3-ma = 插秧也是倒着走的嘛。
talk-retreat-4-mei = 报告，那只{ $animal }早退！

talk-advance-1-ma = 这{ $animal }是要动真格的。
talk-advance-2-bean = 小{ $animal }，冲呀冲呀！
talk-advance-3-wang = 瞧那{ $animal }，神气得跟新女婿似的。
talk-advance-4-mei = { $animal }同学，齐步——走！
talk-advance-5-liu = 这{ $animal }随我，爱闯江湖。

talk-leaps-about-1-bean = 它们咋都歪着蹦呀？
talk-leaps-about-1-ma = 八仙过海，各有各的跳法。
talk-leaps-about-2-wang = 蹦来蹦去，蹦得俺眼晕。
talk-leaps-about-3-mei = 这不就是跳房子嘛。
talk-leaps-about-4-bean = 掉河里咋办呀？
talk-leaps-about-4-ma = 不碍事，这棋里的河不挡道。

talk-animal-moved-1-bean = 我跟那只{ $animal }最最好！
talk-animal-moved-2-wang = 瞧这{ $animal }瘦的，家里不管饭？
talk-animal-moved-3-liu = 这{ $animal }眼熟，像是我卖出去的。
talk-animal-moved-4-ma = 这{ $animal }出来遛遛腿。
talk-animal-moved-5-mei = 这只{ $animal }，科学课上讲过！
talk-animal-moved-6-bean = 我能把那只{ $animal }抱回家吗？
talk-animal-moved-6-wang = 问你娘去，看她揍你不。
talk-animal-moved-7-zhao = 养这只{ $animal }，一年得多少料钱？
