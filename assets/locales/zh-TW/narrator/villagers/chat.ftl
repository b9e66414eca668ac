# The villagers' small talk, in any game. The English file explains each topic.

talk-fan-gains-1-wang = 不愧是我家{ $name }！
talk-fan-gains-2-wang = 大家有沒有看到？{ $name }耶！
talk-fan-gains-3-wang = { $name }今天晚上加雞腿！
talk-fan-gains-4-wang = { $name }這招是我教的。
talk-fan-gains-4-ma = 妳教的是土風舞啦。

talk-fan-loses-1-wang = 喂！不要欺負我家{ $name }！
talk-fan-loses-2-wang = 今年的肉粽，沒有{ $other }的份。
talk-fan-loses-3-wang = 那是運氣啦，{ $name }，不要理他。
talk-fan-loses-4-wang = 哪有人這樣的，可以喔？
talk-fan-loses-4-ma = 可以啦，妳拖鞋先放下。

talk-fan-1-wang = 我挺{ $name }，誰來講都沒用。
talk-fan-2-wang = { $name }！凍蒜！凍蒜！
talk-fan-3-wang = { $name }這個顏色，一看就很老實。
talk-fan-4-mei = 阿姨，妳為什麼挺{ $name }？
talk-fan-4-wang = 看順眼啊，還要寫報告喔？
talk-fan-5-wang = 垃圾車來了也不管，{ $name }加油！
talk-fan-6-wang = { $name }，不要駝背，你可以的！
talk-fan-7-wang = 不挺{ $name }的舉手。沒有喔？很好。

talk-count-more-1-zhao = { $name }{ $count }，{ $other }{ $theirs }，帳對過了。
talk-count-more-2-zhao = 盤點：{ $count }比{ $theirs }，{ $name }比較多。
talk-count-more-3-bean = 我會數！一、二、九！
talk-count-more-3-zhao = 是{ $name }{ $count }個，{ $other }{ $theirs }個。
talk-count-more-4-zhao = { $count }比{ $theirs }，算盤也是這樣講。

talk-count-level-1-zhao = 一邊{ $count }個，看了真舒服。
talk-count-level-2-zhao = { $count }對{ $count }，我還數了兩遍。
talk-count-level-3-liu = { $name }比較多，我目測很準的。
talk-count-level-3-zhao = 兩邊都{ $count }個。你的秤也這樣？

talk-count-hand-1-zhao = { $name }戶頭裡存了{ $count }張牌。
talk-count-hand-2-zhao = { $name }手上{ $count }張，都是活存。

talk-count-face-down-1-zhao = 還有{ $count }張牌沒有申報。
talk-count-face-down-2-bean = 我可以偷看一下下嗎？
talk-count-face-down-2-ma = { $count }張都不行，土地公也不能看。

talk-count-moves-1-zhao = 結算一下，總共{ $move }步。
talk-count-moves-2-zhao = 記了{ $move }步，沒人付我鐘點費。
talk-count-moves-3-mei = 他們下多久了啊？
talk-count-moves-3-zhao = { $move }步整，不含稅。
talk-count-moves-4-zhao = 第{ $move }步了，算盤都發燙了。

talk-idle-1-ma = 觀棋不語真君子。
talk-idle-1-wang = 你從早上講到現在捏。
talk-idle-2-mei = 再看一步就去寫功課，真的。
talk-idle-3-wang = 小梅，功課寫完了沒？
talk-idle-3-mei = 阿姨，我這是在算數學。
talk-idle-4-liu = 來喔！三雙一百，送平安符！
talk-idle-4-ma = 老劉，大聲公先關掉。
talk-idle-5-bean = 我要尿尿。
talk-idle-5-wang = 不是才剛尿過！
talk-idle-6-ma = 我們以前，颱風天也照下。
talk-idle-7-zhao = 我的瓜子怎麼少了七顆？
talk-idle-7-bean = 唔……不素我。
talk-idle-8-liu = 我以前贏過全國冠軍喔。
talk-idle-8-mei = 是比猜拳嗎？
talk-idle-9-wang = 小黑在咬你賣的拖鞋喔。
talk-idle-9-liu = 咬了就要買，叫牠付錢。
talk-idle-10-bean = 什麼時候換我玩？
talk-idle-10-ma = 等你不吃棋子的時候。
talk-idle-11-ma = 慢慢來，吃太快會打破碗。
talk-idle-12-mei = 李棋王是不是睡著了？
talk-idle-12-ma = 他打呼就是在講解。
talk-idle-13-zhao = 我只是出來買醬油的。
talk-idle-14-liu = 我下棋都先看十步。
talk-idle-14-wang = 那你昨天怎麼掉進水溝？
talk-idle-15-wang = 借過借過，你的頭擋到了。
talk-idle-16-bean = 這一顆要怎麼走？
talk-idle-16-ma = 那是阿伯的茶杯。
talk-idle-17-ma = 茶涼了都沒發現，好現象。
talk-idle-18-mei = 我媽問的話，說我在圖書館。
talk-idle-19-liu = 人家台北都下很快的。
talk-idle-19-zhao = 你最遠只到過隔壁鄉。
talk-idle-20-wang = 我瓦斯爐上好像在滷什麼……
talk-idle-21-zhao = 劉老闆，你還欠我三十塊。
talk-idle-21-liu = 噓，觀棋不語。
talk-idle-22-bean = 是我的話，就全部一起走！
talk-idle-23-ma = 這盤我看過，民國六十三年。
talk-idle-24-mei = 這比雞兔同籠好玩多了。
talk-idle-25-liu = 必勝符要不要？戴了穩贏。
talk-idle-25-mei = 那你怎麼每次都輸？
talk-idle-26-wang = 啊大家是吃飽了沒？
talk-idle-27-bean = 為什麼大家講話都小小聲？
talk-idle-27-wang = 有嗎！！阿姨哪有！！
talk-idle-28-zhao = 看棋不用錢，我確認過了。
talk-idle-29-ma = 坐板凳的，個個都是國手。
talk-idle-30-liu = 板凳出租，一次十塊！
talk-idle-30-ma = 那張是我家的。
talk-idle-31-mei = 這題我不會，不要點我。
talk-idle-32-wang = 我外甥也會下棋，還單身喔。
talk-idle-33-bean = 棋盤上有一隻螞蟻！
talk-idle-33-zhao = 牠算哪一邊的？我要記帳。
talk-idle-34-ma = 我看棋六十年，沒看輸過。
talk-idle-35-liu = 這個太深了，講了你們也不懂。
talk-idle-36-zhao = 照我的肚子估算，快開飯了。
talk-idle-37-wang = 老馬，你在打瞌睡喔？
talk-idle-37-ma = 我這叫閉目長考。
talk-idle-38-bean = 我有幫忙喔！我幫忙看！
talk-idle-39-mei = 這個可以寫進週記嗎？
talk-idle-40-ma = 小心那隻母雞，牠意見很多。
