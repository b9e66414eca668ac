## The rope, in words

rope-even = 繩子在正中間，雙方不分上下。
rope-slight = 從繩子看，{ $name } 小幅領先。
rope-clear = 從繩子看，{ $name } 明顯領先。
rope-winning = 從繩子看，{ $name } 大幅領先。

## A finished game in two sentences

story-never-behind = { $name } 一路都沒遇到什麼危險。
story-from-bad-start = { $name } 一開始局面不利，後來逆轉了。
story-from-behind = { $name } 逆轉勝：第 { $move } 步的時候，還是 { $other } 明顯領先。
story-lead-slipped = { $name } 在第 { $move } 步時明顯領先，可惜沒能贏下來。
story-unfinished = 只看棋盤的話，最後其實是 { $name } 比較有利。
story-open = 只看棋盤的話，到最後都還很難說。
story-no-turn = 沒有哪一步特別關鍵。
story-turn = 轉捩點是第 { $move } 步：{ $what }{ $why }。
story-taking = ，吃掉了{ $victim }
story-then-took = ，接著 { $name } 就吃到了{ $victim }
story-then-took-stone = ，接著 { $name } 就吃到了子
story-then-scored = ，接著 { $name } { $count ->
        [1] 就排出了一個棋形
       *[other] 一口氣排出 { $count } 個棋形
    }
story-gained = ，局勢從此好轉
story-let-in = ，讓 { $name } 有機可乘

## One move, as part of a sentence

story-placed = { $name } 下在 { $at }
story-removed = { $name } 拿走 { $at } 的子
story-stepped = { $name } 把子移到 { $at }
story-moved = { $name } 把{ $animal }移到 { $at }
story-flipped = { $name } 在 { $at } 翻到{ $animal }
story-dropped = { $name } 把{ $animal }放到 { $at }
story-passed = { $name } 超時，停了一手

## A running game in three sentences

so-far-goal-stones =
    🎯 排出方、拉、斜，{ $placing ->
        [nothing] 棋盤
       *[extra] 棋盤下滿之前可以多放子，
    }下滿之後可以吃對方的子，{ $ends ->
        [0] 被吃光
       *[2] 只剩兩顆
    }就輸了。
so-far-goal-den = 🎯 大吃小（不過鼠可以吃象），先走進對方獸穴的就贏了。
so-far-goal-formation = 🎯 每種動物各有跳法，彼此都能吃，把自己的動物全部站上自己的旗子就贏了，把對手吃光也算贏。
so-far-goal-cards = 🎯 把牌翻開，大吃小（不過鼠可以吃象），牌被吃光的就輸了。
so-far-sealed = 🤫 這盤觀棋不語或是有算積分，誰領先要下完才公開。
so-far-too-early = ⚖️ 才剛開始，還看不出誰領先。
so-far-when = { $move ->
        [0] 開局時
       *[other] 到第 { $move } 步為止
    }
so-far-even = ⚖️ { $when }，雙方不分上下。
so-far-slight = ⚖️ { $when }，**{ $name }** 小幅領先，{ $why }。
so-far-clear = ⚖️ { $when }，**{ $name }** 明顯領先，{ $why }。
so-far-winning = ⚖️ { $when }，**{ $name }** 大幅領先，{ $why }。
so-far-more-stones = 棋子比較多，{ $count } 比 { $theirs }
so-far-better-stones = 棋子的位置好，比較容易成型
so-far-more-animals = 動物比較多，{ $count } 比 { $theirs }
so-far-better-animals = 動物比較強，或是位置比較好
so-far-better-placed = 動物的位置比較好
so-far-more-cards = 吃到的牌比較多，{ $count } 比 { $theirs }
so-far-went-ahead = 👀 最近的關鍵是第 { $move } 步：{ $what }，{ $name } 從這裡開始領先。
so-far-reprieve = 👀 最近的關鍵是第 { $move } 步：{ $what }，{ $name } 又有機會了。
so-far-decisive = 👀 最近的關鍵是第 { $move } 步：{ $what }，{ $name } 把差距拉開了。
so-far-gain = 👀 最近的關鍵是第 { $move } 步：{ $what }
so-far-nothing = 👀 到目前為止，雙方都還沒有收穫。
