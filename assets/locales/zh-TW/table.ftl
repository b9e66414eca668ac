## Names

the-village = 全村
the-elder = 馬大爺
unnamed = 無名氏
seat-first = 先手
seat-second = 後手
and-more = { $listed }等，另有 { $more } 個
game-title = #{ $id } { $game }：**{ $first }** 對 **{ $second }**
thread-name = { $game }：{ $first } 對 { $second }

## Challenges

challenge-person = { $guest }，**{ $host }** 約你下一盤**{ $game }**！
challenge-open = **{ $host }** 擺好了一盤**{ $game }**，誰來？
challenge-rematch = { $guest }，**{ $host }** 想和你再來一盤**{ $game }**！
challenge-village = { $guest }，**{ $host }** 請你一個人對全村，下一盤**{ $game }**！
challenge-village-open = **{ $host }** 問：誰敢一個人對全村，下一盤**{ $game }**？
challenge-first = { $name } 先走。
challenge-second = { $name } 後走。
challenge-lots = 抽籤定先後。
challenge-votes = 全村靠投票走棋。
challenge-footer = { $first }{ $when }過期。
challenge-expired = 這次約棋已經過期，用 `/challenge` 再約一次吧。
challenge-withdrawn = **{ $name }** 撤回了約棋。
challenge-declined = **{ $name }** 謝絕了這盤棋。
game-on = **{ $first }** 對 **{ $second }**，**{ $game }**開局！
game-in-thread = 👉 棋桌擺在 { $thread }。
terms-rated = 🏅 計分對局：不能悔棋，圍觀的話終局才揭曉。
clock-none = 不限時
clock-total = 每方 { $minutes } 分鐘，每回合加 { $seconds } 秒
clock-per-turn =
    每回合 { $count } { $unit ->
        [s] 秒
        [m] 分鐘
        [h] 小時
       *[d] 天
    }
permission-view-channel = 檢視頻道
permission-send-messages = 傳送訊息
permission-attach-files = 附加檔案
permission-read-history = 讀取訊息歷史
permission-create-threads = 建立公開討論串
permission-send-in-threads = 在討論串內傳送訊息

## The board

board-opening = **{ $game }**第 { $id } 局：{ $first } 對 { $second }。
board-deal-hash = 牌已封好，雜湊值：`{ $hash }`
board-quiet = 🤫 觀棋不語：圍觀的話終局才揭曉。
board-turn = 輪到 **{ $name }**：{ $task }。
board-village-turn = 輪到**全村**，人人可以投票：{ $task }。
board-thinking = **{ $name }** 正在琢磨……
board-clock = ⏱️ { $left } · { $when }到時
board-timeouts = ⚠️ 已超時 { $count } 次，第 { $last } 次判負。
board-third-time = ⚠️ { $name } 已在同一局面第三次走 `{ $mv }`，再走一次就判負。
board-second-time = ⚠️ 這個局面已經出現兩次了，第三次就算和棋。
board-would-draw = ⚠️ 走 `{ $mv }` 就是同一局面第三次出現，算和棋。
board-mention-me = 在這裡，打字走棋要 @ 我，我才看得到。用 `/move` 總是可以的。
board-again = 棋盤重新擺在下面了。
caption-resigned = 對方認輸
caption-out-of-time = 對方超時
caption-agreed = 握手言和
caption-no-result = 沒有結果
nudge = { $who }，該你走了。

## Moving

move-played = 已走 `{ $moves }`。
move-cannot-show = 這步棋已經記下，但我缺少權限，發不出棋盤：{ $missing }。請管理員加上後再用 `/board`。
move-would-lose = ⚠️ 這是同一局面第四次走 `{ $mv }`，走了就**判負**。請變著，或者確認。

## Offers

resign-confirm = 確定認輸嗎？
resign-confirm-village = 提議全村認輸嗎？需要最近投過票的人裡有三分之二同意。
resign-done = 已認輸。
offer-draw = { $other }：**{ $name }** 提和。你一走棋就算不同意。
offer-draw-closed = 這次提和已經失效。
offer-takeback-closed = 這次悔棋請求已經失效。
board-draw-offered = 🤝 **{ $name }** 提和了：同意就用 `/draw`，走棋就算不同意。
offer-takeback = { $other }：**{ $name }** 想悔一回合棋。
offer-draw-agreed = **{ $name }** 同意和 **{ $other }** 作和。
offer-draw-declined = **{ $name }** 不肯和，接著下！
offer-takeback-agreed = **{ $name }** 讓 **{ $other }** 悔了棋。
offer-takeback-declined = **{ $name }** 不讓悔棋：落子無悔。
cancel-done = **{ $name }** 取消了這盤棋。
clear-asked = { $players } 有人想用這張棋桌。還下嗎？走一步或點下面的按鈕，否則{ $when }收棋，不計結果。
clear-asking = 我這就問問對局者。兩分鐘內沒人答覆，棋桌就空出來。
clear-kept = **{ $name }** 還在下，這盤棋留著。用 `/challenge` 可以在討論串另開一桌。

## The end

end-resignation = **{ $winner } 贏了：**{ $loser } 認輸。
end-time = **{ $winner } 贏了：**{ $loser } 超時。
end-unplayed = 有一方一步沒走，這盤不算等級分，也不上排行榜。
end-agreement = **和棋：**雙方同意作和。
end-abandoned = **沒有結果：**這盤棋太久沒人下了。
end-cancelled = **沒有結果：**這盤棋取消了。
end-deal = 這副牌是 `{ $deal }`，鹽值是 `{ $salt }`。
end-footer = 第 { $id } 局 · 共 { $moves } 步
replay-alt = 一盤{ $game }的重播，共 { $moves } 步。用 export 指令可以得到文字棋譜。
rules-diagram-alt = { $game }規則示意圖。

## Buttons

button-accept = 應戰
button-decline = 謝絕
button-agree = 同意
button-resign = 認輸
button-play-on = 接著下
button-run-hint = 💡 提示
button-ask-takeback = ↩️ 悔棋
button-ask-draw = 🤝 提和
button-run-resign = 🏳️ 認輸
button-insist = 照走，認負
button-rematch = 再來一盤
button-replay = 重播
button-review = 復盤
button-export = 棋譜
button-clear = 請他們讓桌
button-keep = 還在下

## Refusals

no-bug = 我這邊出了點問題，什麼都沒有改動。請再試一次。
no-not-saved = 這一步沒有儲存：我暫時寫不了資料庫。別的都還在，請稍後再試。
no-damaged = 沒能辦成：我的資料庫壞了。請告訴架設這個機器人的人，用備份可以還原。
no-one-job = 你上一個請求還在處理，等它出來再問吧。
no-many-jobs = 本伺服器排隊的人太多了，過一分鐘再試吧。
no-access = ⚠️ **我在這裡發不了訊息，**所以你看不到棋盤。
no-access-thread = 如果這是私人討論串，請在裡面 @ 我一下，我才進得來；如果討論串鎖定了，請版主解鎖。
no-access-server = 如果成員名單裡沒有我，得請管理員用這個連結邀請我：{ $link }
no-role-mention = 你 @ 的是我的身分組，這樣我看不到內容。請 @ 帶 APP 標記的那個我，或者用 `/move`。
no-access-then = 然後用 `/board`，比賽則用 `/tournament show`。棋局都還在，棋盤擺出來之前不計時。
no-unknown = 我不認得這個指令或按鈕。用 `/help` 看看我會什麼。
no-answer-blocked = 我的回覆被本伺服器的審核攔下了，可能是因為裡面的某個名字。
no-answer-refused = Discord 沒有收下我的回覆。用 `/board` 可以看棋局現在的樣子。
no-voice = 你得有在本頻道發言的權限才行。
no-voice-in-thread = 你得有**在討論串內傳送訊息**的權限才行，討論串也不能是鎖定的。請管理員加上。
no-not-a-moderator = 這是版主用的，需要本頻道的「管理訊息」權限。
no-not-a-manager = 這需要「管理伺服器」權限。個人偏好請用 `/prefs`。
no-choice = `{ $option }` 沒有「{ $value }」這個選項，請從清單裡選。
no-clock = 看不懂「{ $text }」這個時限。可以寫 `10+5`（每方分鐘數，加每回合秒數），寫每回合的時間如 `30s`、`2m`、`1d`，或者寫 `none`。
no-clock-range = 每回合的時間要在 `10s` 到 `30d` 之間。`10+5` 這種時限是 1 到 1440 分鐘，每回合最多加 3600 秒。
no-needs-turn-clock = 這種棋每步都限時。請寫 `2m` 這樣的時限，或者不填。
no-rated-rules = 計分對局只用預設規則。請去掉 `rules` 或 `rated`。
no-permission = 我缺少權限，沒法在這裡開局：**{ $missing }**。請管理員加上，或者換個頻道。
no-channel-not-allowed = 本伺服器只能在 { $channels } 下棋。
no-bot-opponent = 機器人不能應戰。想和我下，請用 `/computer`。
no-self-challenge = 不能約自己。可以指定一位朋友，不填 `opponent` 等人來，或者用 `/computer`。
no-challenges-wanted = { $name } 不接受點名約棋。不填 `opponent`，對方願意的話可以自己來。
no-many-challenges = 你在這裡已經有 { $most } 個約棋了。先用 `/cancel` 撤回一個。
no-own-challenge = 這是你自己約的棋。等人應戰，或者用 `/cancel` 撤回。
no-not-your-challenge = 這盤棋約的是別人。你可以用 `/challenge` 自己約。
no-decline-open = 這盤棋誰都可以應戰，不想下的話不用理會。
no-challenge-gone = 這次約棋已經有人答覆或被撤回了。用 `/challenge` 再約一次吧。
no-table-busy =
    這裡已經有一盤棋，我也開不了討論串：{ $link }
    請等它下完，或者換個頻道。
no-thread-reserved = 這個討論串是留給比賽的，請到別處開局。
no-rematch-gone = 對手已經離開了。用 `/challenge` 另找一位吧。
no-rematch-asked = 已經約了再來一盤，正在等對方答覆。
no-rematch-running = 你們已經在下新的一盤了，用 `/board` 看棋盤。
no-game-here = 這裡沒有正在下的棋。用 `/challenge` 或 `/computer` 開一局，或者用 `/games` 找一桌。
no-game-yet = 這裡還沒下過棋。用 `/challenge` 開一局，或者用 `/history` 找舊局。
no-such-game = 在這裡看不到第 { $id } 局。用 `/history` 查看你的對局。
no-game-over = 那盤棋已經結束。用 `/challenge` 再開一局吧。
no-stale = 棋局已經變了，這個按鈕過時了。請用最新的棋盤，或者 `/board`。
no-not-a-player = 只有對局雙方能這麼做。你可以用 `/comment`、`/suggest` 或 `/predict`。
no-not-your-turn = 還沒輪到你，請等下一張棋盤。
no-their-turn = 還沒輪到你，現在該 { $name } 走。
no-not-a-move = 看不出「{ $text }」是哪步棋。{ $example }
no-one-move-only = 一次只說一步棋。
no-draw-again = 你已經提過和了。對方要是不同意，走過一步才能再提。
no-takeback-again = 你已經請求過悔棋了，走過一步才能再提。
no-offer-gone = 這個請求已經作廢了。
no-own-offer = 這是你自己提的，要等對手答覆。
no-rated-takeback = 計分對局不能悔棋。
no-nothing-to-undo = 你還沒有可以悔的棋。
no-undo-flip = 翻開的牌大家都看見了，不能悔到翻牌之前。
no-undo-full-board = 滿盤之後，不能再悔回放子階段。
no-too-late-to-cancel = 雙方都走過棋，不能取消了。請用 `/resign` 或 `/draw`。
no-nothing-to-cancel = 你在這裡沒有約棋，也沒有正在下的棋。
no-not-idle = 只有對局者或版主能取消這盤棋，除非它不限時而且 { $minutes } 分鐘沒人動。用 `/challenge` 可以在討論串另開一桌。
no-already-clearing = 已經問過對局者了。兩分鐘內沒人答覆，棋桌就空出來。
no-export-hidden = 棋譜會露出扣著的牌，要等終局才能匯出。現在可以用 `/replay`。
