## 六個等級

level-1 = 小豆豆
level-2 = 小梅
level-3 = 劉老闆
level-4 = 王阿姨
level-5 = 趙會計
level-6 = 李棋王
level-1-greeting = 1 級：「我會玩！我真的會啦！」
level-2-greeting = 2 級：「快一點，我還要回去寫功課。」
level-3-greeting = 3 級：「我到處擺攤，哪個村子沒下過？」
level-4-greeting = 4 級：「來，坐啦，一下子就好。」
level-5-greeting = 5 級：「我早就全部算好了。」
level-6-greeting = 6 級：「請。」
no-level = 等級是從 1（小小孩）到 6（老棋王）。

## 提示

button-play-this = 就走 { $mv }
no-hint-against-people = 跟電腦下才有提示。用 `/{ cmd-computer }` 來一盤吧。

## 覆盤

review-title = { $game }：形勢變化
review-move = 第 { $number } 步
review-played = 實際走法
review-better = 建議改走
review-drop = 放到 { $square }
review-point = **{ $number }.** 第 { $at } 步（{ $name }）：{ $played }。{ $why }
review-no-turn = 這盤棋沒有明顯的轉捩點。
review-alt = 第 1 個轉捩點當時的棋盤，標出實際的走法和比較好的走法。下方是每一步之後的形勢曲線圖。
review-graph-alt = 每一步之後的形勢曲線圖。
no-review-running = 現在覆盤會幫到下棋的人，請等這盤下完。
no-review-empty = 那盤棋一步都沒走，沒辦法覆盤。

## 殘局

puzzle-heading =
    { $game }殘局第 { $number } 題 · { $grade ->
        [easy] 容易
        [medium] 中等
       *[hard] 困難
    }
puzzle-goal =
    { $turns ->
        [1] **你是{ $side }，這回合就能贏。**
       *[other] **你是{ $side }，{ $turns } 回合內一定能贏。**
    }現在請{ $task }。
puzzle-how = 直接點選，或是用 `/{ cmd-move }`。
puzzle-right = ✅ 答對了。
puzzle-wrong = ❌ **{ $mv }**：這樣走，沒辦法在規定的步數內獲勝。再想想看。
puzzle-solved = 🎉 **過關！**
puzzle-answer = 正確答案：**{ $mv }**。
button-show-answer = 看解答
button-next-puzzle = 下一題
no-puzzles = 只有{ $games }有殘局，請從裡面選一種。
no-puzzle-gone = 你已經換到別題了。用 `/{ cmd-puzzle }` 可以看目前這一題。
