# What the villagers say about Bai Fang. The English file explains each topic.

talk-goal-stones-1-bean = 這個要怎麼贏啊？
talk-goal-stones-1-ma = 通常吃到對方剩兩顆就贏。
talk-goal-stones-2-bean = 這些一顆一顆的要幹嘛？
talk-goal-stones-2-ma = 排方塊、排直線，再來就吃子。
talk-goal-stones-3-mei = 所以方塊和直線都有獎勵？
talk-goal-stones-3-ma = 對，照老規矩，對方剩兩顆你就贏。
talk-goal-stones-4-bean = 為什麼他們可以在地上亂畫？
talk-goal-stones-4-ma = 這叫擺方，排棋形來吃子的。
talk-goal-stones-5-liu = 五顆連線就贏，五子棋嘛。
talk-goal-stones-5-ma = 不是，成型吃子，通常剩兩顆就輸。
talk-goal-stones-6-ma = 排棋形來吃子，照老規矩剩兩顆就輸。

talk-long-chain-1-zhao = 一輪放{ $count }顆，我一顆一顆點過。
talk-long-chain-2-ma = 連放{ $count }顆！成型又成型，賺來的。
talk-long-chain-3-wang = { $count }顆！也留一點位子給人家嘛！
talk-long-chain-4-mei = 一次{ $count }顆，這是開外掛吧？
talk-long-chain-5-liu = 連放{ $count }顆？我批貨都沒這麼快。
talk-long-chain-6-bean = 為什麼{ $name }可以放{ $count }次？
talk-long-chain-6-ma = 一直成型，就一直有得放啊。
talk-long-chain-7-ma = { $name }連下{ $count }顆，像在撒菜籽。

talk-chain-1-ma = 一顆又一顆，跟吃花生一樣。
talk-chain-2-zhao = 一、二、三、四，都記{ $name }的。
talk-chain-3-bean = { $other }是不是排隊排很久？
talk-chain-3-ma = 沒辦法，成型就可以再放。
talk-chain-4-wang = 連放四顆都不用喘喔！
talk-chain-5-mei = 連鎖反應！一個棋形接一個。
talk-chain-6-ma = { $name }剛才煞車壞掉了。

talk-many-squares-1-ma = 這一手我要講給孫子聽。
talk-many-squares-2-zhao = 一顆換{ $count }個方，週年慶都沒這麼好。
talk-many-squares-3-mei = 方、方、方！好像我的作業簿！

talk-double-square-1-ma = 一顆排出兩個方，水喔！
talk-double-square-2-zhao = 買一送一，我最愛這四個字。
talk-double-square-3-liu = 雙方喔？我攤子上也有賣。
talk-double-square-4-bean = 一次有兩個盒盒！
talk-double-square-4-ma = 這叫雙方，要算兩份。

talk-many-shapes-1-ma = 這顆是摸蛤仔兼洗褲喔。
talk-many-shapes-2-zhao = 本金一顆，生{ $count }個棋形，好利息。
talk-many-shapes-3-mei = 不只一個棋形，這是複選題！
talk-many-shapes-4-wang = 一顆做全家的事，跟我一樣。

talk-five-diagonal-1-ma = 五斜！從村頭通到村尾。
talk-five-diagonal-2-mei = 對角線！這樣算{ $count }子耶。
talk-five-diagonal-3-wang = 比我家的曬衣竿還直。

talk-line-1-ma = 五顆排排站，像在插秧。
talk-line-2-bean = 它們在排隊隊！
talk-line-2-ma = 這叫成拉，可以算{ $count }子。
talk-line-3-zhao = 成拉一條，行情是{ $count }子。
talk-line-4-liu = 排一直線又不算。
talk-line-4-ma = 算喔老劉，這條值{ $count }子。

talk-four-diagonal-1-ma = 四斜，眼睛很利喔。
talk-four-diagonal-2-mei = 斜線！原來數學課教的有用。
talk-four-diagonal-3-bean = 那一排歪歪的。
talk-four-diagonal-3-ma = 斜斜的從邊連到邊，也算喔。

talk-three-diagonal-1-ma = 三斜，三角窗的店面喔。
talk-three-diagonal-2-liu = 才三顆，太短不算啦。
talk-three-diagonal-2-ma = 從邊連到邊，再短也算。
talk-three-diagonal-3-wang = 切一個角，剛好包粽子。

talk-square-1-ma = 四個角坐滿，可以打麻將了。
talk-square-2-bean = 小盒盒！
talk-square-2-ma = 這叫單方，這樣就成型了。
talk-square-3-zhao = { $name }單方一個，入帳。
talk-square-4-wang = 四四方方，跟我蒸的蘿蔔糕一樣。
talk-square-5-mei = 四邊等長，正方形！這題我會！

talk-extra-stone-1-bean = 為什麼{ $name }可以再放？
talk-extra-stone-1-ma = 排出棋形，就可以多放啊。
talk-extra-stone-2-mei = 成型了，恭喜再來一顆！
talk-extra-stone-3-liu = 怎麼連放？作弊啦！
talk-extra-stone-3-ma = 照規則來的，成型就能多放。

talk-block-1-ma = 那個位子，{ $other }想很久了。
talk-block-2-bean = 為什麼要放那裡？
talk-block-2-ma = 不然{ $other }放那裡就成型了。
talk-block-3-wang = 哈，車就停在人家門口。
talk-block-4-mei = 蓋火鍋！{ $other }在那裡排不成了。
talk-block-5-zhao = 對方少賺的，就是我方省的。
talk-block-6-liu = 那個攤位，{ $other }本來有賺頭的。

talk-full-board-1-zhao = 客滿：{ $name }{ $count }，{ $other }{ $theirs }。
talk-full-board-2-ma = 比媽祖生日的廟口還擠。
talk-full-board-3-bean = 滿滿的！玩完了嗎？
talk-full-board-3-ma = 還早咧，才剛放完子而已。
talk-full-board-4-mei = 擠了二十五個，跟校車一樣。

talk-lift-1-bean = 啊！有人偷拿一顆！
talk-lift-1-ma = 兩邊都要提子，才有路走啊。
talk-lift-2-ma = 兩邊都提完子，就開始用走的。
talk-lift-3-wang = 總算有位子可以喘口氣了。

talk-mill-1-ma = 出去又進來，像在推石磨。
talk-mill-2-bean = 這個剛剛就排過了！
talk-mill-2-ma = 拆開再排回去，又算一次。
talk-mill-3-zhao = 一張發票請兩次款，還合法。
talk-mill-4-wang = 進進出出的，紗門關好啦！

talk-step-scores-1-bean = 現在排好了可以幹嘛？
talk-step-scores-1-ma = 現在成型，是用來吃對方的子。
talk-step-scores-2-ma = 輕輕挪一步，就成型了。
talk-step-scores-3-mei = 滑壘成功！這個會咬人喔。

talk-stone-taken-1-zhao = { $other }餘額：{ $theirs }顆。
talk-stone-taken-2-ma = 又一顆收進口袋。
talk-stone-taken-3-wang = 跟拔雞毛一樣，好俐落。
talk-stone-taken-4-bean = 那顆不要的話，可以給我嗎？
talk-stone-taken-5-mei = 減法耶，我最強的一科。
talk-stone-taken-6-liu = 那顆我收，算半價就好。
talk-stone-taken-7-zhao = { $other }剩{ $theirs }顆，登記完畢。

talk-centre-1-ma = 看歌仔戲，就是要坐正中間。
talk-centre-2-liu = 正中間！我擺攤都搶這種位子。
talk-centre-3-mei = 正中紅心！

talk-corner-1-wang = 可憐喔，被叫去角落罰站。
talk-corner-2-mei = 角落喔，那個位子我很熟。
talk-corner-3-ma = 角落好，比較清靜。

talk-stone-placed-1-ma = 放下去就算數，跟講話一樣。
talk-stone-placed-2-bean = 這個可以吃嗎？
talk-stone-placed-2-wang = 不行！吐出來！
talk-stone-placed-3-wang = 那些樹葉是我家樹上的捏。
talk-stone-placed-4-liu = 我有賣進口的泥塊，要不要？
talk-stone-placed-5-zhao = 棋子成本零元，太感動了。
talk-stone-placed-6-ma = 我阿爸以前也蹲在這裡下。

talk-stone-stepped-1-bean = 棋子會走路喔？
talk-stone-stepped-1-ma = 會啊，沿著線，一次走一格。
talk-stone-stepped-2-ma = 慢慢挪，跟我的膝蓋一樣。
talk-stone-stepped-3-wang = 好像我過年在搬家具。
talk-stone-stepped-4-mei = 一次一步，不可以斜著過馬路。

talk-goal-every-stone-1-bean = 要下到什麼時候啊？
talk-goal-every-stone-1-ma = 這盤喔，要把對方吃光才贏。
talk-goal-every-stone-2-liu = 剩兩顆就輸，大家都知道。
talk-goal-every-stone-2-ma = 那是別村啦，我們這裡要吃光。
talk-goal-every-stone-3-mei = 成型就可以吃子，對吧？
talk-goal-every-stone-3-ma = 對，吃到對方一顆不剩就贏。
talk-goal-every-stone-4-ma = 排棋形來吃子，吃光為止。
talk-goal-every-stone-5-ma = 成型就吃，剩一顆也要繼續下。

talk-step-back-1-bean = 成型了！怎麼不吃？
talk-step-back-1-ma = 原路走回來，我們這裡不算。
talk-step-back-2-zhao = 同一張發票不能報兩次帳。
talk-step-back-3-wang = 走過去又走回來？我們村不算啦。

talk-takes-lapse-1-bean = { $name }怎麼不繼續吃？
talk-takes-lapse-1-ma = 都在棋形裡，我們這裡不能動。
talk-takes-lapse-2-zhao = 沒有東西可以收，只好當呆帳。
talk-takes-lapse-3-wang = { $other }把鐵門都拉下來了。

talk-shape-saved-1-bean = { $name }不能再下一顆嗎？
talk-shape-saved-1-ma = 這裡不能多放，滿盤才算。
talk-shape-saved-2-zhao = 先記帳，滿盤再結。
talk-shape-saved-3-mei = 先交卷，成績之後才公布。
