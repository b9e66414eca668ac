## The six levels

level-1 = 小豆豆
level-2 = 小梅
level-3 = 劉貨郎
level-4 = 王大嬸
level-5 = 趙會計
level-6 = 李老棋王
level-1-greeting = 1 級：「我會下！我真的會！」
level-2-greeting = 2 級：「快點，我還得寫作業呢。」
level-3-greeting = 3 級：「這一路的村子，我都下遍了。」
level-4-greeting = 4 級：「坐吧孩子，一會兒就完。」
level-5-greeting = 5 級：「這筆帳，我早算清了。」
level-6-greeting = 6 級：「請。」
no-level = 等級是 1（小娃娃）到 6（老棋王）。

## Hints

hint = 💡 **{ $mv }**：{ $why }
hint-wins =
    { $turns ->
        [1] 這一回合就能贏。
       *[other] { $turns } 回合內必勝。
    }
hint-only = 只有這一步可走。
hint-stops-win = 不然對手馬上就贏了。
hint-holds-out = 形勢不妙，這樣撐得最久。
hint-scores = 這一步能成形。
hint-takes = 這一步能吃子。
hint-threatens-win = 下一步就有贏棋的威脅。
hint-saves = 這個子就脫險了。
hint-blocks = 佔住對手要成形的點。
hint-attacks = 下一步能吃子。
hint-best = 這是我算到的最好局面。
button-play-this = 就走 { $mv }
no-hint-against-people = 只有和電腦下才有提示。用 `/computer` 開一局吧。

## Reviews

review-title = { $game }：形勢起伏
review-caption = 第 { $number } 步 { $played }，不如 { $better }
review-point = **{ $number }.** 第 { $at } 步，{ $name }：{ $played }。不如：**{ $better }**。
review-no-turn = 這盤棋沒有哪一步是轉折。
review-alt = 每一步之後的形勢曲線，以及訊息裡列出的各個轉折點的棋盤。
no-review-running = 現在復盤等於支招，要等終局。
no-review-empty = 那盤棋一步沒走，沒法復盤。

## Puzzles

puzzle-heading =
    { $game }殘局第 { $number } 題 · { $grade ->
        [easy] 容易
        [medium] 中等
       *[hard] 困難
    }
puzzle-goal =
    { $turns ->
        [1] **你執{ $side }，這一回合就能贏。**
       *[other] **你執{ $side }，{ $turns } 回合內必勝。**
    }現在{ $task }。
puzzle-how = 點一下就能走棋，或者用 `/move`。
puzzle-right = ✅ 對了。
puzzle-wrong = ❌ **{ $mv }** 來不及贏，再想想。
puzzle-solved = 🎉 **解開了！**
puzzle-answer = 正解：**{ $mv }**。
button-show-answer = 看答案
button-next-puzzle = 下一題
no-puzzles = 有殘局題的是{ $games }，請從中選一種。
no-puzzle-gone = 那道題已經過去了。用 `/puzzle` 看當前的題。
