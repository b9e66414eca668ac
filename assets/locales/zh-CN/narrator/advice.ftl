## 走错的一步

why-allows = 这样一来，{ $side }就能{ $deed }。
why-misses = 可惜，本来可以{ $deed }。
why-unknown = 找不出简单的道理，只是往下算要吃亏。
why-better = 更好的是 **{ $mv }**。
why-follows = 接下来：{ $line }
why-line = 变化：{ $line }
why-better-line = 本来可以这样下：{ $line }
why-threat-line = 不防的话：{ $line }
why-expected = 我算的变化：{ $line }

## 提示

hint = 💡 **{ $mv }**：{ $why }
hint-achieves = 这样走能{ $deed }。
hint-prevents = { $side }正想{ $deed }，这一步防住了。
hint-threatens = 对手不防，你就能{ $deed }。
hint-delays = 不管怎么走，{ $side }都能{ $deed }，这样撑得最久。
hint-only = 只有这一步可走。
hint-flip = 找不出简单的道理。把可能翻出的牌都算上，翻这张平均最划算。
hint-unknown = 找不出简单的道理，只是算下来这步最好。

## 一方能做成的事

deed-win = 直接获胜（{ $how }）
deed-forced-win = { $turns ->
        [1] 下一回合必胜
       *[other] 在 { $turns } 回合内必胜
    }（{ $how }）
deed-slow-win = 必胜（{ $how }）
deed-expected-win = 一路走向胜利（{ $how }）
deed-draw = 和棋，因为同一局面出现了第三次
deed-capture = { $turn ->
        [1] 用 { $from } 的{ $taker }吃掉 { $at } 的{ $victim }
       *[other] 用 { $turn } 步吃到{ $victim }（{ $taker }在 { $at } 吃）
    }
deed-trade = { $turn ->
        [1] 兑掉 { $at } 的{ $victim }
       *[other] 用 { $turn } 步兑掉 { $at } 的{ $victim }
    }，把两张牌都收走
deed-shapes = { $turn ->
        [1] {""}
       *[other] 用 { $turn } 个回合
    }{ $made }{ $takes ->
        [0] {""}
       *[other] ，吃 { $takes } 子
    }
deed-prospects = 占住 { $at }，让 { $count } 个棋形都最多只差两子
deed-invasion = { $turn ->
        [1] {""}
       *[other] 用 { $turn } 步
    }把{ $animal }送到对岸的 { $at }，离兽穴只差 { $steps } 步
deed-take-flipped = 捡便宜：要是翻得不巧，新牌就会被 { $at } 的{ $animal }吃掉
deed-take-with-flipped = 捡便宜：要是翻得不巧，{ $at } 的{ $animal }就会被新牌吃掉
deed-attack-flipped = 碰碰运气：翻得巧，{ $at } 的{ $animal }正好捉住新牌
deed-attack-with-flipped = 碰碰运气：翻得巧，新牌正好捉住 { $at } 的{ $animal }

by-den = { $animal }攻进兽穴
by-formation = 摆成阵形：{ $formation }
by-too-few = 把对方吃到不足 3 子
by-smothered = 自己无子可走，憋死别人的一方算输
by-no-pieces = 把对方吃光
by-no-move = 让对方无棋可走
by-fourth-time = 同一局面下，这步棋走了第四次

shape-with-points = { $shape }（{ $points }）
shapes-on-point = 在 { $at } 摆出{ $shapes }
shapes-then = { $head }，接着{ $next }

note-open-trap = 到时候 { $at } 的陷阱没有子守着。
note-animal = { $animal }
note-won = 算下来，{ $side }一共吃到{ $won }。
note-exchange = 算下来，{ $side }吃到{ $won }，丢掉{ $lost }。
note-even-if-better = 换一种走法，就只是{ $animal }换{ $animal }。
note-even-as-played = 照实战走，只是{ $animal }换{ $animal }。
note-even-now = 现在再吃，就只是{ $animal }换{ $animal }。
note-any-card = 不管翻出什么牌，都拦不住这一吃。
note-odds = 概率是 { $chances }/{ $all }。
note-fork = { $side }会同时瞄着 { $points }，一个子只堵得住一处。
note-prospects = 分别是{ $shapes }。
note-some-prospects = 其中有{ $shapes }。

## 变化里的一步

line-then = { $head }，{ $next }
line-places = 放 { $at }
line-waits = 不理
line-flips = 翻 { $at }
line-lifts = 提 { $at }
line-removes = 吃 { $at }
line-drops = 把{ $animal }放在 { $at }
line-takes = { $mv } 吃{ $victim }
line-trades = { $mv } 兑{ $victim }
line-makes = { $mv } 摆出{ $shapes }

## Who stands better

study-even = ⚖️ 双方差不多。
study-better = ⚖️ **{ $name }** 稍好。
study-clearly-better = ⚖️ **{ $name }** 明显占优。
study-winning = ⚖️ **{ $name }** 已是胜势。
study-forced = 🎯 **{ $name }** 有必胜的走法，双方一共再走不过 { $moves } 步。
study-forced-draw = 🤝 **{ $name }** 有必和的走法，双方一共再走不过 { $moves } 步。
study-drawn = 🤝 双方都不走错就是和棋，一共再走不过 { $moves } 步。
