## The rope, in words

rope-even = 绳子不偏不倚，谁也没占上风。
rope-slight = 看绳子，{ $name } 稍占上风。
rope-clear = 看绳子，{ $name } 明显占上风。
rope-winning = 看绳子，{ $name } 遥遥领先。

## A finished game in two sentences

story-never-behind = { $name } 从头到尾没吃过大亏。
story-from-bad-start = { $name } 开局不占便宜，硬是扳了回来。
story-from-behind = { $name } 是反败为胜：下到第 { $move } 步，还是 { $other } 占上风。
story-lead-slipped = 下到第 { $move } 步，{ $name } 明显占上风，可惜没拿下。
story-unfinished = 单看棋盘，最后其实是 { $name } 的棋好。
story-open = 单看棋盘，到最后也没分出高下。
story-no-turn = 说不上是哪一步定的局。
story-turn = 转折点在第 { $move } 步：{ $what }{ $why }。
story-taking = ，吃了{ $victim }
story-then-took = ，随后 { $name } 吃到了{ $victim }
story-then-took-stone = ，随后 { $name } 吃到了子
story-then-scored = ，随后 { $name } { $count ->
        [1] 摆成了一个棋形
       *[other] 一口气摆成 { $count } 个棋形
    }
story-gained = ，局面就此好转
story-let-in = ，给了 { $name } 可乘之机

## One move, as part of a sentence

story-placed = { $name } 下在 { $at }
story-removed = { $name } 拿掉了 { $at } 的子
story-stepped = { $name } 把子走到 { $at }
story-moved = { $name } 把{ $animal }走到 { $at }
story-flipped = { $name } 在 { $at } 翻出了{ $animal }
story-dropped = { $name } 把{ $animal }放在 { $at }
story-passed = { $name } 超时停了一手

## A running game in three sentences

so-far-goal-stones =
    🎯 摆成方、拉、斜，{ $placing ->
        [nothing] {""}
       *[extra] 满盘前能多放子，
    }满盘后能吃对方的子，{ $ends ->
        [0] 谁被吃光
       *[2] 谁只剩两个子
    }谁就输。
so-far-goal-den = 🎯 大的吃小的（可鼠能吃象），谁先走进对方的兽穴谁就赢。
so-far-goal-formation = 🎯 每种动物各有跳法，谁都能吃谁，把自己的动物全站到自家的旗子上就赢，把对方吃光也赢。
so-far-goal-cards = 🎯 翻开牌比大小，大的吃小的（可鼠能吃象），谁的牌被吃光谁就输。
so-far-sealed = 🤫 这盘观棋不语或者算等级分，谁占上风要下完才公开。
so-far-too-early = ⚖️ 刚开始，还看不出谁占上风。
so-far-when = { $move ->
        [0] 开局时
       *[other] 到第 { $move } 步
    }
so-far-even = ⚖️ { $when }，两边不相上下。
so-far-slight = ⚖️ { $when }，**{ $name }** 稍占上风，{ $why }。
so-far-clear = ⚖️ { $when }，**{ $name }** 明显占上风，{ $why }。
so-far-winning = ⚖️ { $when }，**{ $name }** 遥遥领先，{ $why }。
so-far-more-stones = 子多，{ $count } 比 { $theirs }
so-far-better-stones = 子的位置好，更容易成型
so-far-more-animals = 动物多，{ $count } 比 { $theirs }
so-far-better-animals = 动物更厉害，或者位置更好
so-far-better-placed = 动物的位置更好
so-far-more-cards = 吃到的牌多，{ $count } 比 { $theirs }
so-far-went-ahead = 👀 最近要紧的是第 { $move } 步：{ $what }，{ $name } 从这儿占了上风。
so-far-reprieve = 👀 最近要紧的是第 { $move } 步：{ $what }，{ $name } 缓过气来了。
so-far-decisive = 👀 最近要紧的是第 { $move } 步：{ $what }，{ $name } 的优势一下子大了。
so-far-gain = 👀 最近要紧的是第 { $move } 步：{ $what }
so-far-nothing = 👀 到现在，两边都还没有什么斩获。
