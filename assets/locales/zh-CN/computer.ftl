## The six levels

level-1 = 小豆豆
level-2 = 小梅
level-3 = 刘货郎
level-4 = 王大婶
level-5 = 赵会计
level-6 = 李老棋王
level-1-greeting = 1 级：“我会下！我真的会！”
level-2-greeting = 2 级：“快点儿，我还得写作业呢。”
level-3-greeting = 3 级：“这一路的村子，我都下遍了。”
level-4-greeting = 4 级：“坐吧孩子，一会儿就完。”
level-5-greeting = 5 级：“这笔账，我早算清了。”
level-6-greeting = 6 级：“请。”
no-level = 级别从 1（小娃娃）到 6（老棋王）。

## Hints

button-play-this = 就走 { $mv }
no-hint-against-people = 只有和电脑下才有提示。用 `/{ cmd-computer }` 开一盘吧。

## Reviews

review-title = { $game }：形势起伏
review-move = 第 { $number } 步
review-played = 实战
review-better = 不如走
review-drop = 放牌 { $square }
review-point = **{ $number }.** 第 { $at } 步（{ $name }）：{ $played }。{ $why }
review-no-turn = 这盘棋没有明显的转折点。
review-alt = 第 1 个转折点的棋盘，标着实战的一步和更好的一步。下面是每一步之后的形势曲线。
review-graph-alt = 每一步之后的形势曲线。
no-review-running = 现在复盘等于支招，等这盘下完吧。
no-review-empty = 那盘棋一步没走，没法复盘。

## Puzzles

puzzle-heading =
    { $game }残局第 { $number } 题 · { $grade ->
        [easy] 容易
        [medium] 中等
       *[hard] 困难
    }
puzzle-goal =
    { $turns ->
        [1] **你执{ $side }，这一回合就能赢。**
       *[other] **你执{ $side }，{ $turns } 回合内必胜。**
    }现在{ $task }。
puzzle-how = 点一下就能走棋，或者用 `/{ cmd-move }`。
puzzle-right = ✅ 对了。
puzzle-wrong = ❌ **{ $mv }**：这样走，规定步数内赢不了。再想想。
puzzle-solved = 🎉 **解开了！**
puzzle-answer = 正解：**{ $mv }**。
button-show-answer = 看答案
button-next-puzzle = 下一题
no-puzzles = 只有{ $games }有残局题，请从中选一种。
no-puzzle-gone = 你已经换到别的题了。用 `/{ cmd-puzzle }` 看现在这道。
