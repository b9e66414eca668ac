# 村口阿伯講的話。每一句都要符合實際發生的事，最多 14 個字。

elder-rat-takes-elephant-1 = 哇，老鼠吃掉大象了！
elder-rat-takes-elephant-2 = 不要看老鼠小小隻喔。
elder-rat-takes-elephant-3 = 這麼小隻，胃口這麼好！

elder-turned-1 = 風向變了喔。
elder-turned-2 = { $name }逆轉了！
elder-turned-3 = 鹹魚翻身了啦！

elder-many-squares-1 = 一次這麼多方，厲害！
elder-many-squares-2 = 這個我要講給孫子聽。
elder-many-squares-3 = 一方又一方，不得了。

elder-double-square-1 = 雙方耶，水喔！
elder-double-square-2 = 一顆換兩方，划算啦。
elder-double-square-3 = 這就叫一兼二顧。

elder-many-shapes-1 = 摸蛤仔兼洗褲喔。
elder-many-shapes-2 = 一次不只一個棋形耶。
elder-many-shapes-3 = 這一顆真的有夠本。

elder-five-diagonal-1 = 五斜！從這角到那角。
elder-five-diagonal-2 = 五斜很少見捏。
elder-five-diagonal-3 = 五顆斜斜一直線，讚！

elder-line-1 = 成拉了啦！
elder-line-2 = 五顆排排站，像在插秧。
elder-line-3 = 比我的田埂還要直。

elder-leap-and-take-1 = 過河還順便吃一頓！
elder-leap-and-take-2 = 跳一下，{ $victim }就沒了。
elder-leap-and-take-3 = 河也擋不住這隻{ $animal }。

elder-flight-1 = 誰說豹不會飛？
elder-flight-2 = 隔一格也跑不掉啦。
elder-flight-3 = 這隻豹是用飛的耶。

elder-taken-in-trap-1 = 陷阱不是挖好看的。
elder-taken-in-trap-2 = 自己送上門的啦。
elder-taken-in-trap-3 = 進去就出不來了齁。

elder-trade-1 = 一兌，兩張都進口袋。
elder-trade-2 = 先兌先贏啦。
elder-trade-3 = { $animal }遇到{ $animal }，兌掉了。

elder-full-board-1 = 客滿了啦。
elder-full-board-2 = 比夜市還要擠。
elder-full-board-3 = 二十五顆，我有算過。

elder-long-turn-1 = 一顆又一顆，真過癮。
elder-long-turn-2 = { $name }放到手會痠喔。
elder-long-turn-3 = 連放四顆都不用喘。

elder-great-loss-1 = 哎唷，{ $victim }被吃掉了。
elder-great-loss-2 = 這麼大隻，心會痛喔。
elder-great-loss-3 = 連{ $victim }也會有這一天。

elder-four-diagonal-1 = 四斜，眼睛很利喔。
elder-four-diagonal-2 = 斜斜的也給他連起來。
elder-four-diagonal-3 = 這條四斜不錯喔。

elder-three-diagonal-1 = 三斜，角落顧到了。
elder-three-diagonal-2 = 小條的也算數啦。
elder-three-diagonal-3 = 三斜也好，加減賺。

elder-leap-1 = 跳過去，腳都沒濕。
elder-leap-2 = 這隻{ $animal }很會跳喔。
elder-leap-3 = 阿伯年輕時也跳得過。

elder-first-capture-1 = 開市了喔。
elder-first-capture-2 = 要來真的了。
elder-first-capture-3 = { $name }先開動了。

elder-capture-1 = { $victim }被吃掉了啦。
elder-capture-2 = 這隻{ $animal }肚子餓了齁。
elder-capture-3 = { $victim }先下去休息囉。

elder-first-square-1 = 第一個方出來了。
elder-first-square-2 = 四四方方，很漂亮。
elder-first-square-3 = 對啦，就是這樣擺。

elder-first-swim-1 = 老鼠跑去玩水了。
elder-first-swim-2 = 小老鼠，水會不會冷？
elder-first-swim-3 = 撲通，下水囉。

elder-last-flip-1 = 最後一張也翻開了。
elder-last-flip-2 = 這下沒有秘密了。
elder-last-flip-3 = 全部都翻光光囉。

elder-first-drop-1 = 手上的牌出來了喔。
elder-first-drop-2 = 這隻{ $animal }又來上工了。
elder-first-drop-3 = 贏來的牌很好用齁。
