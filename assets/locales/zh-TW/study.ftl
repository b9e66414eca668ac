## 研究棋局

command-study = 一步一步看下完的棋、局面或棋譜，也可以試別的走法
option-study-id = 已經下完的對局編號。全部不填，就是這個頻道的上一盤
option-study-game = 局面或棋譜是哪一種棋。只填這一項，就從頭擺起
option-study-position = 想研究的局面代碼
option-record = 貼上棋譜，只貼走法也可以
button-study = 研究
button-study-move = 研究第 { $number } 步
button-try-move = 試走看看
button-to-game = ↩ 回到實戰
button-to-position = ↩ 回到原本的局面
button-play-from-here = 從這裡接著下
button-show-channel = 分享到頻道

study-at-start = **開局**，整盤共 { $moves } 步。
study-at-move = **第 { $number } 步，共 { $moves } 步。**
study-at-tried = **試走中，第 { $number } 步。**
study-at-side-line = **試走中，第 { $number } 步**（從第 { $fork } 步開始跟實戰不一樣）。
study-turn = 換{ $name }：{ $task }。
study-recorded-win = 🏁 棋譜上寫的是 { $name } 獲勝。
study-recorded-draw = 🏁 棋譜上寫的是和棋。
study-even = ⚖️ 雙方不相上下。
study-better = ⚖️ **{ $name }** 略佔上風。
study-clearly-better = ⚖️ **{ $name }** 明顯領先。
study-winning = ⚖️ **{ $name }** 勝券在握。
study-forced = 🎯 **{ $name }** 有必勝的走法，雙方合計最多再 { $moves } 步。
study-forced-draw = 🤝 **{ $name }** 一定守得成和棋，雙方合計最多再 { $moves } 步。
study-drawn = 🤝 雙方都不出錯就是和棋，合計最多再 { $moves } 步。
study-best-line = 💡 最佳走法：{ $line }
study-mistake = ⚠️ **第 { $number } 步是轉捩點**（{ $name }）：{ $played }。
study-points = ⚠️ 轉捩點：{ $points }
study-point-listed = 第 { $number } 步（{ $name }）
study-how = 按一下就能試走，雙方的棋都可以。按 💡 會走最好的一步。
study-withheld-game = 🤫 這裡不給建議：你的計分對局或真人對局正好走到這個局面。
study-withheld-daily = 🤫 這裡不給建議：這是今天的每日一題。請先用 `/{ cmd-daily }` 解開。
study-shown = 📖 { $name } 分享了一個**{ $game }**的局面。
study-from-game = 來自 { $title }，{ $number ->
        [0] 開局時
       *[other] 第 { $number } 步之後
    }
study-from-side-line = { $title } 的另一種走法

no-study-running = 這盤還在下，現在研究等於幫棋手的忙。請等它下完，或是用 `/{ cmd-history }` 找一盤下完的，填在 `{ opt-id }`。
no-study-gone = 這個棋盤已經收起來了，請用 `/{ cmd-study }` 重新打開。
no-record-guess = 我把它當成{ $game }來讀。如果是別種棋，請填 `{ opt-game }`。
no-several-subjects = 一次只能研究一樣：只填 `{ opt-id }`，或是填 `{ opt-position }`，或是填 `{ opt-record }`。

## 從指定局面開始的對局

option-position = 從這個局面代碼開始下，適合讓子或擺殘局
terms-position = ♟️ 從指定的局面開始，{ $side }先走，不列入戰績。
terms-position-shuffled = ♟️ 從指定的局面開始，{ $side }先走，不列入戰績。蓋著的牌已經重洗過了。
no-position = 這看起來不是{ $game }的局面代碼。
no-position-example = 這種棋一開始的局面是 `{ $example }`。如果是別種棋，請填 `{ opt-game }`。
no-position-cards = 這種棋不能從局面代碼開始，因為寫代碼的人會知道蓋著的是什麼牌。請拿掉 `{ opt-position }`。
no-position-finished = 這個局面已經分出結果了。{ $outcome }請換一個還能走的。
no-rated-position = 計分對局一定要從頭下，`{ opt-position }` 和 `{ opt-rated }` 請擇一。
