## 拆棋

command-study = 一步步拆解下完的棋、局面或棋谱，还能试别的走法
option-study-id = 下完的那盘棋的编号。全都不填就是本频道的上一盘
option-study-game = 局面或棋谱是哪种棋。只填这一项，就从开局摆起
option-study-position = 要研究的局面代码
option-record = 把棋谱贴在这里，只贴着法也行
button-study = 拆棋
button-study-move = 拆第 { $number } 步
button-try-move = 试走一步
button-to-game = ↩ 回到实战
button-to-position = ↩ 回到原局面
button-play-from-here = 从这里接着下
button-show-channel = 摆给大家看

study-at-start = **开局**，全盘共 { $moves } 步。
study-at-move = **第 { $number } 步，共 { $moves } 步。**
study-at-tried = **试走，第 { $number } 步。**
study-at-side-line = **试走，第 { $number } 步**（从第 { $fork } 步起和实战不同）。
study-turn = 轮到{ $name }：{ $task }。
study-recorded-win = 🏁 棋谱上记的是 { $name } 胜。
study-recorded-draw = 🏁 棋谱上记的是和棋。
study-even = ⚖️ 双方差不多。
study-better = ⚖️ **{ $name }** 稍好。
study-clearly-better = ⚖️ **{ $name }** 明显占优。
study-winning = ⚖️ **{ $name }** 已是胜势。
study-forced = 🎯 **{ $name }** 有必胜的走法，双方一共再走不过 { $moves } 步。
study-forced-draw = 🤝 **{ $name }** 有必和的走法，双方一共再走不过 { $moves } 步。
study-drawn = 🤝 双方都不走错就是和棋，一共再走不过 { $moves } 步。
study-best-line = 💡 最佳走法：{ $line }
study-mistake = ⚠️ **第 { $number } 步是转折点**（{ $name }）：{ $played }。
study-points = ⚠️ 转折点：{ $points }
study-point-listed = 第 { $number } 步（{ $name }）
study-how = 点一点就能试走，两边的棋都行。点 💡 就走最好的一步。
study-withheld-game = 🤫 这里不支招：你的计分对局或真人对局正走到这个局面。
study-withheld-daily = 🤫 这里不支招：这是今天的每日一题。先用 `/{ cmd-daily }` 解出来吧。
study-shown = 📖 { $name } 摆了一个**{ $game }**的局面。
study-from-game = 出自 { $title }，{ $number ->
        [0] 开局时
       *[other] 第 { $number } 步之后
    }
study-from-side-line = { $title } 的另一种走法

no-study-running = 这盘棋还没下完，现在拆棋就成了帮棋手的忙。等它下完，或者用 `/{ cmd-history }` 找一盘下完的，填进 `{ opt-id }`。
no-study-gone = 这副棋盘已经收起来了。用 `/{ cmd-study }` 重新摆上吧。
no-record-guess = 我是按{ $game }来读的。要是别的棋，请填 `{ opt-game }`。
no-several-subjects = `{ opt-id }`、`{ opt-position }`、`{ opt-record }` 只能填一个；填了 `{ opt-id }`，也不用再填棋种和土规矩。

## 从指定局面开始的对局

option-position = 从这个局面代码开始下，可以用来让子或摆残局
terms-position = ♟️ 从指定局面开始，{ $side }先走，不计战绩。
terms-position-shuffled = ♟️ 从指定局面开始，{ $side }先走，不计战绩。扣着的牌已经重新洗过。
no-position = 这不像{ $game }的局面代码。
no-position-example = 这种棋的开局写作 `{ $example }`。要是别的棋，请填 `{ opt-game }`。
no-position-cards = 这种棋不能从局面代码开始：写代码的人会知道扣着的是什么牌。请去掉 `{ opt-position }`。
no-position-finished = 这个局面已经下完了。{ $outcome }请换一个还有棋可走的。
no-rated-position = 计分对局只能从开局下起，`{ opt-position }` 和 `{ opt-rated }` 只能填一个。
