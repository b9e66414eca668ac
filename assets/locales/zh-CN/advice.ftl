## Commands, options and choices

command-hint = 和电脑下棋时悄悄要个提示
command-review = 看看一盘棋的形势起伏和转折点

## Reviews

button-study-move = 拆第 { $number } 步
study-withheld-game = 🤫 这里不支招：你的计分对局或真人对局正走到这个局面。
study-withheld-daily = 🤫 这里不支招：这是今天的每日一题。先用 `/{ cmd-daily }` 解出来吧。
review-title = { $game }：形势起伏
review-move = 第 { $number } 步
review-played = 实战
review-better = 不如走
review-point = **{ $number }.** 第 { $at } 步（{ $name }）：{ $played }。{ $why }
review-slide = 📉 **第 { $first } 到 { $last } 步**：{ $name } 的棋一步步走了下坡路，胜算从 { $before }% 掉到了 { $after }%。
review-accuracy = 准确率
review-moves = 步数
review-no-turn = 这盘棋没有明显的转折点。
review-alt = 第 1 个转折点的棋盘，标着实战的一步和更好的一步。下面是每一步之后的形势曲线。
review-graph-alt = 每一步之后的形势曲线。

## Hints

button-play-this = 就走 { $mv }

## Refusals

no-hint-against-people = 只有和电脑下才有提示。用 `/{ cmd-computer }` 开一盘吧。
no-rated-hint = 计分对局没有提示。下完可以用 `/{ cmd-review }` 看看。
no-review-running = 现在复盘等于支招，等这盘下完吧。
no-review-empty = 那盘棋一步没走，没法复盘。
