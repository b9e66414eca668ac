## Commands, options and choices

command-study = 一步步拆解下完的棋、局面或棋谱，还能试别的走法
option-study-id = 下完的那盘棋的编号。全都不填就是本频道的上一盘
option-study-game = 局面或棋谱是哪种棋。只填这一项，就从开局摆起
option-study-position = 要研究的局面代码
option-record = 把棋谱贴在这里，只贴着法也行

## The study board

button-try-move = 试走一步
button-to-game = ↩ 回到实战
button-to-position = ↩ 回到原局面
button-play-from-here = 从这里接着下
button-show-channel = 摆给大家看
button-flip = 🔄 翻转
study-more-keys = 最后一行，或者返回
study-at-start = **开局**，全盘共 { $moves } 步。
study-at-move = **第 { $number } 步，共 { $moves } 步。**
study-at-tried = **试走，第 { $number } 步。**
study-at-side-line = **试走，第 { $number } 步**（从第 { $fork } 步起和实战不同）。
study-best-line = 💡 最佳走法：{ $line }
study-mistake = ⚠️ **第 { $number } 步是转折点**（{ $name }）：{ $played }。
study-points = ⚠️ 转折点：{ $points }
study-point-listed = 第 { $number } 步（{ $name }）
study-how = 点一点就能试走，两边的棋都行。点 💡 就走最好的一步。
study-shown = 📖 { $name } 摆了一个**{ $game }**的局面。
study-from-game = 出自 { $title }，{ $number ->
        [0] 开局时
       *[other] 第 { $number } 步之后
    }
study-from-side-line = { $title } 的另一种走法

## Refusals

no-study-running = 这盘棋还没下完，现在拆棋就成了帮棋手的忙。等它下完，或者用 `/{ cmd-history }` 找一盘下完的，填进 `{ opt-id }`。
no-study-gone = 这副棋盘已经收起来了。用 `/{ cmd-study }` 重新摆上吧。
no-several-subjects = `{ opt-id }`、`{ opt-position }`、`{ opt-record }` 只能填一个；填了 `{ opt-id }`，也不用再填棋种和土规矩。
