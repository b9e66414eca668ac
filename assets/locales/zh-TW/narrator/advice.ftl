## 失誤

why-allows = 這一步讓{ $side }可以{ $deed }。
why-misses = 可惜，原本有機會{ $deed }。
why-unknown = 我找不到簡單的理由，只算得出接下來會比較不利。
why-better = 比較好的是 **{ $mv }**。
why-follows = 接下來：{ $line }
why-line = 變化：{ $line }
why-better-line = 比較好的下法：{ $line }
why-threat-line = 不擋的話：{ $line }
why-expected = 我預計會這樣下：{ $line }

## 提示

hint = 💡 **{ $mv }**：{ $why }
hint-achieves = 這樣你就可以{ $deed }。
hint-prevents = { $side }正準備{ $deed }，這一步可以擋下來。
hint-threatens = 對手不擋的話，你就可以{ $deed }。
hint-delays = 不論你怎麼走，{ $side }都可以{ $deed }，這一步能撐最久。
hint-only = 只剩這一步可以走。
hint-flip = 我找不到簡單的理由。把每一種可能的牌平均起來，翻這張最有利。
hint-unknown = 我找不到簡單的理由，不過算過的走法裡，這一步最好。

## 某一方做得到的事

deed-win = 直接贏棋（{ $how }）
deed-forced-win = { $turns ->
        [1] 在下一回合贏棋
       *[other] 在 { $turns } 回合內贏棋
    }，怎麼守都沒用（{ $how }）
deed-slow-win = 贏棋，怎麼守都沒用（{ $how }）
deed-expected-win = 朝贏棋前進（{ $how }）
deed-draw = 和棋，因為同樣的局面第三次出現
deed-capture = { $turn ->
        [1] 用 { $from } 的{ $taker }吃掉 { $at } 的{ $victim }
       *[other] 花 { $turn } 步吃到{ $victim }（{ $taker }在 { $at } 吃掉牠）
    }
deed-trade = { $turn ->
        [1] 跟 { $at } 的{ $victim }兌牌
       *[other] 花 { $turn } 步跟 { $at } 的{ $victim }兌牌
    }，兩張都收到手上
deed-shapes = { $turn ->
        [1] {""}
       *[other] 花 { $turn } 個回合，
    }{ $made }{ $takes ->
        [0] {""}
       *[other] ，吃掉 { $takes } 顆子
    }
deed-prospects = 先佔 { $at }，讓 { $count } 個棋形最多再兩顆就完成
deed-invasion = { $turn ->
        [1] {""}
       *[other] 花 { $turn } 步
    }讓{ $animal }走到對岸的 { $at }，距離獸穴只剩 { $steps } 步
deed-take-flipped = 撿便宜：運氣不好的話，翻出的牌會被 { $at } 的{ $animal }吃掉
deed-take-with-flipped = 撿便宜：運氣不好的話，翻出的牌吃得到 { $at } 的{ $animal }
deed-attack-flipped = 試試手氣：翻對了，{ $at } 的{ $animal }就威脅到那張牌
deed-attack-with-flipped = 試試手氣：翻對了，那張牌就威脅到 { $at } 的{ $animal }

by-den = { $animal }走進獸穴
by-formation = 排好陣形：{ $formation }
by-too-few = 對方剩不到 3 顆子
by-smothered = 自己沒有子能走，困死別人的人算輸
by-no-pieces = 吃光對方的棋子
by-no-move = 對方沒有棋可以走
by-fourth-time = 同樣的局面，同一步走了第四次

shape-with-points = { $shape }（{ $points }）
shapes-on-point = 在 { $at } 排出{ $shapes }
shapes-then = { $head }，再{ $next }

note-open-trap = 那時 { $at } 的陷阱沒有棋子防守。
note-animal = { $animal }
note-won = { $side }總共吃到{ $won }。
note-exchange = { $side }總共吃到{ $won }，代價是{ $lost }。
note-even-if-better = 如果走對了，只是{ $animal }換{ $animal }。
note-even-as-played = 照實際的走法，只是{ $animal }換{ $animal }。
note-even-now = 現在要吃的話，只是{ $animal }換{ $animal }。
note-any-card = 不論翻到哪張牌，都還是吃得到。
note-odds = 機率是 { $chances }/{ $all }。
note-fork = { $side }會同時威脅 { $points }，一顆子只擋得了一邊。
note-prospects = 也就是{ $shapes }。
note-some-prospects = 例如{ $shapes }。

## 過程中的一步

line-then = { $head }，{ $next }
line-places = 放 { $at }
line-waits = 不理會
line-flips = 翻 { $at }
line-lifts = 提 { $at }
line-removes = 吃 { $at }
line-drops = 把{ $animal }放到 { $at }
line-takes = { $mv } 吃掉{ $victim }
line-trades = { $mv } 兌{ $victim }
line-makes = { $mv } 排出{ $shapes }

## Who stands better

study-even = ⚖️ 雙方不相上下。
study-better = ⚖️ **{ $name }** 略佔上風。
study-clearly-better = ⚖️ **{ $name }** 明顯領先。
study-winning = ⚖️ **{ $name }** 勝券在握。
study-forced = 🎯 **{ $name }** 有必勝的走法，雙方合計最多再 { $moves } 步。
study-forced-draw = 🤝 **{ $name }** 一定守得成和棋，雙方合計最多再 { $moves } 步。
study-drawn = 🤝 雙方都不出錯就是和棋，合計最多再 { $moves } 步。
