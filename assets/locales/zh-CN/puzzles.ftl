## Commands, options and choices

command-puzzle = 解一道残局或放子题（只有你能看到）
option-grade = 要多难的。不填就接着上次的做
choice-easy = 容易
choice-medium = 中等
choice-hard = 困难
option-goal = 做哪种题。不填就接着上次的做
choice-win = 残局：找必胜的走法
choice-placing = 摆方放子题：一回合连下几子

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
puzzle-solved-shown = ✅ **走对了。** 这题你看过答案，所以不计数。
puzzle-which = **做哪种题？** 每一种都记着你做到哪儿。
button-show-answer = 看答案
button-next-puzzle = 下一题
button-other-puzzles = 换一种题
placing-puzzles = 摆方放子
placing-heading =
    { $game }第 { $number } 题 · 放子 · { $grade ->
        [easy] 容易
        [medium] 中等
       *[hard] 困难
    }
placing-goal =
    { "" }**你执{ $side }，这一回合要连下 { $stones } 子。**{ $placed ->
        [0] 成型就能多放。
       *[other] 已经下了 { $placed } 子，手里还有 { $hand } 子。
    }
placing-how = 点一个位置，或者用 `/{ cmd-move }`。点 ❓ 看答案，点 🧩 换别的题。
placing-wrong = ❌ **{ $mv }**：这样就连不到 { $stones } 子了。换个点试试。

## Refusals

no-puzzles = 只有{ $games }有残局题，请从中选一种。
no-placing-puzzles = 只有{ $games }有放子题，请去掉 `{ opt-game }` 或 `{ opt-goal }`。
no-puzzle-gone = 你已经换到别的题了。用 `/{ cmd-puzzle }` 看现在这道。
