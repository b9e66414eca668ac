# What the villagers say about the five kinds of Animal Chess. The English file explains each topic.

talk-goal-den-1-bean = 阿伯，怎樣才算贏？
talk-goal-den-1-ma = 走進對方的獸穴就贏了。
talk-goal-den-2-bean = 那個山洞是做什麼的？
talk-goal-den-2-ma = 有一隻進到對方的洞，就贏了。
talk-goal-den-3-mei = 數字大的吃數字小的？
talk-goal-den-3-ma = 大致上啦。先進對方獸穴的贏。
talk-goal-den-4-liu = 吃掉獅子就贏了，跟將軍一樣。
talk-goal-den-4-ma = 不是啦，是要攻進獸穴。
talk-goal-den-5-bean = 動物要去哪裡玩？
talk-goal-den-5-ma = 去對面的獸穴，先到的贏。
talk-goal-den-6-ma = 跟搶頭香一樣，先進對方獸穴的贏。

talk-goal-formation-1-bean = 這種的要怎麼贏？
talk-goal-formation-1-ma = 自己的動物全部排成陣形就贏。
talk-goal-formation-2-bean = 那些旗旗要做什麼？
talk-goal-formation-2-ma = 每隻都站上自己的旗子，就贏了。
talk-goal-formation-3-liu = 衝進獸穴就好了，簡單啦。
talk-goal-formation-3-ma = 這種不一樣，要全部排成陣形。
talk-goal-formation-4-mei = 就像升旗要排隊那樣？
talk-goal-formation-4-ma = 對，先排好陣形的贏。
talk-goal-formation-5-ma = 跟出陣頭一樣，全站上旗子就贏。

talk-goal-cards-1-bean = 牌牌要怎樣才會贏？
talk-goal-cards-1-ma = 把對方的牌吃光光就贏了。
talk-goal-cards-2-bean = 牌牌為什麼都趴著睡覺？
talk-goal-cards-2-ma = 等人翻啊。翻開再把對方吃光。
talk-goal-cards-3-mei = 大吃小，吃到沒有為止？
talk-goal-cards-3-ma = 沒錯，沒牌的就輸了。
talk-goal-cards-4-liu = 這種的全靠運氣啦。
talk-goal-cards-4-ma = 你先把對方的牌吃光再說。
talk-goal-cards-5-ma = 先翻再追，把對方吃光就贏。

talk-rat-takes-elephant-1-ma = 哇，老鼠吃掉大象了！
talk-rat-takes-elephant-2-bean = 老鼠吃大象？吃得下喔？
talk-rat-takes-elephant-2-ma = 鑽進鼻子裡啊，規則就是這樣。
talk-rat-takes-elephant-3-wang = 夭壽喔，大象給老鼠吃了！
talk-rat-takes-elephant-4-zhao = 老鼠吃大象，這帳要怎麼做？
talk-rat-takes-elephant-5-mei = 老鼠贏大象！坐第一排的出頭天！
talk-rat-takes-elephant-6-liu = 老鼠不可能吃大象的啦。
talk-rat-takes-elephant-6-ma = 老劉，那大象咧？
talk-rat-takes-elephant-7-ma = 老鼠小小隻，照樣吃大象喔。

talk-great-escape-1-ma = 好險，這隻{ $animal }差一根毛就沒了！
talk-great-escape-2-wang = 小{ $animal }跑掉了！哎唷我的血壓。
talk-great-escape-3-mei = 那隻{ $animal }居然溜掉了！
talk-great-escape-4-bean = { $animal }{ $animal }為什麼要跑？
talk-great-escape-4-ma = 再不跑就變人家的點心了。
talk-great-escape-5-zhao = { $animal }一隻，差點就要報廢。
talk-great-escape-6-liu = 那隻{ $animal }，我連醬料都準備好了。
talk-great-escape-7-ma = 這隻{ $animal }撿回一命，要去收驚。

talk-leap-and-take-1-ma = 過河還順便吃一頓！
talk-leap-and-take-2-wang = 嚇死人，從對岸撲過來捏！
talk-leap-and-take-3-zhao = 跳一下，帳上就少一隻{ $victim }。

talk-flight-1-ma = 誰說豹不會飛？
talk-flight-2-bean = 豹豹飛起來了！
talk-flight-2-ma = 只有豹可以隔一格出手。
talk-flight-3-liu = 隔一格，保證安全啦。
talk-flight-3-mei = 你去跟那隻豹說。

talk-taken-in-trap-1-ma = 陷阱不是挖好看的。
talk-taken-in-trap-2-bean = { $victim }{ $victim }怎麼了？
talk-taken-in-trap-2-ma = 踩到對方陷阱，誰都能吃牠。
talk-taken-in-trap-3-wang = 走著進去，抬著出來。

talk-trade-1-ma = 一兌，兩張都進口袋。
talk-trade-2-bean = 怎麼兩隻都不見了？
talk-trade-2-ma = 一樣的可以兌，誰兌誰收走。
talk-trade-3-liu = 這種生意怎麼不找我？
talk-trade-4-zhao = 出一張收兩張，比定存好。

talk-strong-taken-1-ma = 這麼大隻的{ $victim }，心會痛喔。
talk-strong-taken-2-wang = 哎唷那隻{ $victim }！我不敢看了。
talk-strong-taken-3-zhao = { $victim }一隻，這筆是大條的。
talk-strong-taken-4-mei = 原來{ $victim }也會被當掉。
talk-strong-taken-5-liu = 早就叫那隻{ $victim }跟我買保險。

talk-revenge-1-ma = 才剛吃飽，就換牠上桌。
talk-revenge-2-zhao = 一來一往，這筆帳我喜歡。
talk-revenge-3-wang = 那隻{ $victim }愛吃嘛，現世報。
talk-revenge-4-mei = 這題我會：黃雀在後！

talk-first-capture-1-ma = 客氣完了，動筷子了。
talk-first-capture-2-zhao = { $name }開市，第一筆入帳。
talk-first-capture-3-wang = 看牠們平常都很乖的說。

talk-outranks-1-bean = 為什麼可以吃{ $victim }{ $victim }？
talk-outranks-1-ma = 數字大的吃數字小的啊。
talk-outranks-2-mei = 比大小而已，月考怎麼不考這個？

talk-equal-taken-1-bean = 可是牠們一樣大耶！
talk-equal-taken-1-ma = 一樣大，誰先動誰就吃。
talk-equal-taken-2-ma = 一山不容二{ $animal }啦。

talk-no-ranks-1-bean = { $animal }{ $animal }比較大嗎？
talk-no-ranks-1-ma = 這種不比大小，誰都能吃誰。
talk-no-ranks-2-liu = 大隻的不會被吃啦。
talk-no-ranks-2-ma = 這種不分大小，誰都會被吃。

talk-new-formation-1-bean = 旗旗怎麼搬家了？
talk-new-formation-1-ma = 少一隻，就要換一種陣形。
talk-new-formation-2-zhao = { $other }剩{ $theirs }隻，計畫要重編。
talk-new-formation-3-mei = 少一個同學，又要換座位了。

talk-card-won-1-bean = { $victim }{ $victim }去哪裡了？
talk-card-won-1-ma = 收到手上，改替{ $name }做事了。
talk-card-won-2-liu = 免錢的{ $victim }耶，還自己跳槽！
talk-card-won-3-zhao = { $victim }一隻，過戶完成。

talk-capture-1-ma = 這隻{ $victim }，領便當囉。
talk-capture-2-wang = 這隻{ $animal }是幾天沒吃飯了？
talk-capture-3-bean = { $victim }{ $victim }還會回來嗎？
talk-capture-3-wang = 乖，牠去鄉下阿嬤家住了。
talk-capture-4-zhao = { $other }支出：{ $victim }一隻。
talk-capture-5-mei = 啊姆一口，{ $victim }不見了。
talk-capture-6-liu = 二手的{ $victim }，只有一個齒痕，誰要？
talk-capture-7-ma = 整隻{ $victim }咬都沒咬，用吞的。
talk-capture-8-wang = 吃完連一聲謝謝都沒有。
talk-capture-9-mei = 食物鏈耶，我這樣算有複習。
talk-capture-10-bean = { $victim }{ $victim }好可憐，呼呼。

talk-leap-1-ma = 阿伯年輕時也跳得過。
talk-leap-2-bean = 牠從水上面飛過去！
talk-leap-2-ma = 獅子和老虎可以跳過河。
talk-leap-3-wang = 腳都沒濕，真會替媽媽想。
talk-leap-4-mei = 立定跳遠，一百分！
talk-leap-5-liu = 都用跳的，我泳圈要賣誰？

talk-swim-1-ma = 老鼠跑去泡冷泉了。
talk-swim-2-bean = 大家都可以玩水嗎？
talk-swim-2-ma = 只有老鼠可以，你也不行。
talk-swim-3-wang = 喂！我都在那裡洗菜捏！
talk-swim-4-mei = 撲通！沒戴泳帽，扣分。

talk-lands-1-wang = 老鼠，腳擦乾再上來！
talk-lands-2-ma = 上岸了，好一隻落湯鼠。
talk-lands-3-bean = 老鼠洗好澡澡了！

talk-escape-1-ma = 這隻{ $animal }很會看臉色，先溜了。
talk-escape-2-wang = 小{ $animal }乖，離壞朋友遠一點。
talk-escape-3-mei = 那隻{ $animal }好會閃，躲避球校隊喔？
talk-escape-4-liu = 那隻{ $animal }還沒付錢就跑了！
talk-escape-5-bean = 抓不到{ $animal }{ $animal }，抓不到！

talk-takes-place-1-ma = 這隻{ $animal }對號入座了。
talk-takes-place-2-mei = { $animal }同學！有！
talk-takes-place-3-zhao = { $animal }一隻，已打卡。
talk-takes-place-4-wang = 小{ $animal }站好，不要再亂跑喔。

talk-last-flip-1-ma = 全翻開了，跟村裡一樣沒秘密。
talk-last-flip-2-zhao = 每一張都申報了，很好。
talk-last-flip-3-liu = 最後這張我早就知道，真的啦。

talk-flips-own-1-wang = 是自己人！這隻{ $animal }真得人疼。
talk-flips-own-2-liu = 我就知道是{ $animal }！
talk-flips-own-2-mei = 你每次都翻開才說。
talk-flips-own-3-mei = 翻到自己的，手氣借我考試用。
talk-flips-own-4-ma = 這隻{ $animal }來跟{ $name }報到了。

talk-flips-other-1-ma = 把別人家的{ $animal }叫起床了。
talk-flips-other-2-mei = 啊，幫{ $other }翻的，日行一善。
talk-flips-other-3-liu = 早問我嘛，一次才五十。
talk-flips-other-4-bean = { $animal }{ $animal }，找到你了！

talk-drop-1-ma = 這隻{ $animal }又來上工了。
talk-drop-2-bean = 那一隻從哪裡變出來的？
talk-drop-2-ma = 贏來的牌，可以放下去自己用。
talk-drop-3-wang = 藏到現在，跟私房錢一樣。
talk-drop-4-liu = 二手的{ $animal }，九成新！

talk-returns-1-wang = 小{ $animal }啊，你到底要去哪裡啦？
talk-returns-2-ma = 這隻買的是來回票。
talk-returns-3-mei = 又走回去，一定是忘記帶便當。
talk-returns-4-zhao = 走了兩步，淨值是零。

talk-retreat-1-wang = 這隻{ $animal }想媽媽了啦。
talk-retreat-2-liu = 這不叫撤退，這叫退貨。
talk-retreat-3-ma = 退一步，也是一步。
talk-retreat-4-mei = 好好喔，這隻{ $animal }可以早退。

talk-advance-1-ma = 這隻{ $animal }要出去打拚了。
talk-advance-2-bean = { $animal }{ $animal }衝啊！
talk-advance-3-wang = 你看那隻{ $animal }，走路都有風。
talk-advance-4-mei = { $animal }同學，齊步——走！
talk-advance-5-liu = 這隻{ $animal }跟我一樣，跑江湖的。

talk-leaps-about-1-bean = 牠們怎麼都亂跳？
talk-leaps-about-1-ma = 沒有亂跳，一種動物一種跳法。
talk-leaps-about-2-wang = 跳來跳去，我的暈車藥咧？
talk-leaps-about-3-mei = 咚！好像在跳格子。
talk-leaps-about-4-bean = 碰到河怎麼辦？
talk-leaps-about-4-ma = 這種棋的河不擋路，照跳。

talk-animal-moved-1-bean = 我最喜歡{ $animal }{ $animal }了！
talk-animal-moved-2-wang = 這隻{ $animal }太瘦了，都沒在吃飯。
talk-animal-moved-3-liu = 這隻{ $animal }好像是我賣出去的。
talk-animal-moved-4-ma = 這隻{ $animal }起來動一動筋骨。
talk-animal-moved-5-mei = 老師教這隻{ $animal }那天，我睡著了。
talk-animal-moved-6-bean = 我可以養{ $animal }{ $animal }嗎？
talk-animal-moved-6-wang = 回去問你媽媽。
talk-animal-moved-7-zhao = 養這隻{ $animal }，一個月要多少錢？
