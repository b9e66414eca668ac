## Commands, options and choices

command-hint = 跟電腦下的時候，偷偷要個提示
command-review = 看看下完的棋誰佔上風、關鍵在哪一步

## Reviews

button-study-move = 研究第 { $number } 步
study-withheld-game = 🤫 這裡不給建議：你的計分對局或真人對局正好走到這個局面。
study-withheld-daily = 🤫 這裡不給建議：這是今天的每日一題。請先用 `/{ cmd-daily }` 解開。
review-title = { $game }：形勢變化
review-move = 第 { $number } 步
review-played = 實際走法
review-better = 建議改走
review-point = **{ $number }.** 第 { $at } 步（{ $name }）：{ $played }。{ $why }
review-slide = 📉 **第 { $first } 到 { $last } 步**：{ $name } 的形勢慢慢變差，勝率從 { $before }% 一路掉到 { $after }%。
review-accuracy = 準確度
review-moves = 步數
review-no-turn = 這盤棋沒有明顯的轉捩點。
review-alt = 第 1 個轉捩點當時的棋盤，標出實際的走法和比較好的走法。下方是每一步之後的形勢曲線圖。
review-graph-alt = 每一步之後的形勢曲線圖。

## Hints

button-play-this = 就走 { $mv }

## Refusals

no-hint-against-people = 跟電腦下才有提示。用 `/{ cmd-computer }` 來一盤吧。
no-rated-hint = 計分對局沒有提示。下完可以用 `/{ cmd-review }` 看看。
no-review-running = 現在覆盤會幫到下棋的人，請等這盤下完。
no-review-empty = 那盤棋一步都沒走，沒辦法覆盤。
