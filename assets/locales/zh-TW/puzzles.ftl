## Commands, options and choices

command-puzzle = 解一題殘局或放子題，只有你看得到
option-grade = 要多難。沒填就從上次的進度繼續
choice-easy = 容易
choice-medium = 中等
choice-hard = 困難
option-goal = 要解哪一種。沒填就從上次的進度繼續
choice-win = 殘局：找出必勝的走法
choice-placing = 擺方放子題：一回合連下幾顆

## Puzzles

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
puzzle-solved-shown = ✅ **答對了。** 這題你看過答案，所以不列入計算。
puzzle-which = **想解哪一種？** 每一種都會記住你的進度。
button-show-answer = 看解答
button-next-puzzle = 下一題
button-other-puzzles = 換一種題目
placing-puzzles = 擺方放子
placing-heading =
    { $game }第 { $number } 題 · 放子 · { $grade ->
        [easy] 容易
        [medium] 中等
       *[hard] 困難
    }
placing-goal =
    { "" }**你是{ $side }，這回合要連下 { $stones } 顆。**{ $placed ->
        [0] 成型就能多放。
       *[other] 已經下了 { $placed } 顆，手上還有 { $hand } 顆。
    }
placing-how = 直接點選，或是用 `/{ cmd-move }`。按 ❓ 看解答，按 🧩 換別種題目。
placing-wrong = ❌ **{ $mv }**：這樣就連不到 { $stones } 顆了。換個位置試試。

## Refusals

no-puzzles = 只有{ $games }有殘局，請從裡面選一種。
no-placing-puzzles = 只有{ $games }有放子題，請拿掉 `{ opt-game }` 或 `{ opt-goal }`。
no-puzzle-gone = 你已經換到別題了。用 `/{ cmd-puzzle }` 可以看目前這一題。
