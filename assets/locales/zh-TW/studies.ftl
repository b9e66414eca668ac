## Commands, options and choices

command-study = 一步一步看下完的棋、局面或棋譜，也可以試別的走法
option-study-id = 已經下完的對局編號。全部不填，就是這個頻道的上一盤
option-study-game = 局面或棋譜是哪一種棋。只填這一項，就從頭擺起
option-study-position = 想研究的局面代碼
option-record = 貼上棋譜，只貼走法也可以

## The study board

button-try-move = 試走看看
button-to-game = ↩ 回到實戰
button-to-position = ↩ 回到原本的局面
button-play-from-here = 從這裡接著下
button-show-channel = 分享到頻道
button-flip = 🔄 翻轉
study-more-keys = 最後一列，或是返回
study-at-start = **開局**，整盤共 { $moves } 步。
study-at-move = **第 { $number } 步，共 { $moves } 步。**
study-at-tried = **試走中，第 { $number } 步。**
study-at-side-line = **試走中，第 { $number } 步**（從第 { $fork } 步開始跟實戰不一樣）。
study-best-line = 💡 最佳走法：{ $line }
study-mistake = ⚠️ **第 { $number } 步是轉捩點**（{ $name }）：{ $played }。
study-points = ⚠️ 轉捩點：{ $points }
study-point-listed = 第 { $number } 步（{ $name }）
study-how = 按一下就能試走，雙方的棋都可以。按 💡 會走最好的一步。
study-shown = 📖 { $name } 分享了一個**{ $game }**的局面。
study-from-game = 來自 { $title }，{ $number ->
        [0] 開局時
       *[other] 第 { $number } 步之後
    }
study-from-side-line = { $title } 的另一種走法

## Refusals

no-study-running = 這盤還在下，現在研究等於幫棋手的忙。請等它下完，或是用 `/{ cmd-history }` 找一盤下完的，填在 `{ opt-id }`。
no-study-gone = 這個棋盤已經收起來了，請用 `/{ cmd-study }` 重新打開。
no-several-subjects = 一次只能研究一樣：只填 `{ opt-id }`，或是填 `{ opt-position }`，或是填 `{ opt-record }`。
