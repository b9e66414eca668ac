## 名稱

the-village = 全村
the-elder = 馬阿伯
unnamed = 無名氏
seat-first = 先手
seat-second = 後手
and-more = { $listed }，還有另外 { $more } 個
game-title = #{ $id } { $game }：**{ $first }** 對 **{ $second }**
thread-name = { $game }：{ $first } 對 { $second }

## 挑戰

challenge-person = { $guest }，**{ $host }** 向你挑戰**{ $game }**！
challenge-open = **{ $host }** 想下一盤**{ $game }**，誰來應戰？
challenge-rematch = { $guest }，**{ $host }** 想跟你再下一盤**{ $game }**！
challenge-village = { $guest }，**{ $host }** 問你敢不敢用**{ $game }**單挑全村！
challenge-village-open = **{ $host }** 問：有誰敢用**{ $game }**單挑全村？
challenge-first = { $name } 先走。
challenge-second = { $name } 後走。
challenge-lots = 抽籤決定誰先走。
challenge-votes = 全村用投票決定怎麼走。
challenge-footer = { $first }{ $when }過期。
challenge-expired = 這個挑戰已經過期，請用 `/{ cmd-challenge }`（`/challenge`）重新發起。
challenge-withdrawn = **{ $name }** 收回了挑戰。
challenge-declined = **{ $name }** 拒絕了挑戰。
game-on = **{ $first }** 對 **{ $second }**，**{ $game }**開始！
game-in-thread = 👉 他們的棋桌在 { $thread }。
terms-rated = 🏅 計分對局：不能悔棋，觀眾的留言下完才公開。
terms-rated-idle = 雖然不限時，{ $days } 天沒有走還是會判輸。
clock-none = 不限時
clock-total = 每人 { $minutes } 分鐘，每回合加 { $seconds } 秒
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
permission-send-in-threads = 在討論串中傳送訊息

## 棋盤

board-opening = **{ $game }**第 { $id } 盤：{ $first } 對 { $second }。
board-deal-hash = 牌已經洗好，順序不會再變。封條：`{ $hash }`
board-quiet = 🤫 觀棋不語：觀眾的留言下完才公開。
board-restored = ⚠️ 我是從備份還原的，這盤棋後來可能又走了幾步，甚至已經下完。想從這裡繼續就走一步；沒有人走的話，就不計勝負。
board-turn = 輪到 **{ $name }**：{ $task }。
board-village-turn = 輪到**全村**，每個人都可以投票：{ $task }。
board-thinking = **{ $name }** 思考中……
board-clock = ⏱️ { $left } · { $when }時間到
board-timeouts = ⚠️ 已經超時 { $count } 次，第 { $last } 次就判輸。
board-third-time = ⚠️ { $name } 已經在同樣的局面走了三次 `{ $mv }`，第四次就判輸。
board-second-time = ⚠️ 這個局面已經出現兩次，第三次就是和棋。
board-would-draw = ⚠️ 走 `{ $mv }` 的話，同樣的局面會出現第三次，就是和棋。
board-mention-me = 在這裡輸入走法，要 @ 我才收得到。也可以改用 `/{ cmd-move }`（`/move`）。
board-again = 棋盤重新貼在下面了。
caption-resigned = 對手認輸
caption-out-of-time = 對手超時
caption-left = 對手棄局
caption-agreed = 同意和棋
caption-no-result = 不計勝負
nudge = { $who }，換你囉。

## 走棋

move-played = 你走了 `{ $moves }`。
move-cannot-show = 這一步已經存好了，不過我少了「{ $missing }」的權限，沒辦法貼棋盤。請管理員開啟之後，再用 `/{ cmd-board }`（`/board`）。
move-would-lose = ⚠️ 這會是你在同樣的局面第四次走 `{ $mv }`，走下去就**判輸**。請改走別步，或按下面的按鈕確認。

## 認輸、求和、悔棋

resign-confirm = 確定要認輸嗎？
resign-confirm-village = 要提議全村認輸嗎？最近有投票的人，要有三分之二同意才會通過。
resign-done = 這盤認輸了。
offer-draw = { $other }：**{ $name }** 向你求和。你走下一步就等於拒絕。
offer-draw-closed = 這次求和已經失效。
offer-takeback-closed = 這次悔棋的要求已經失效。
board-draw-offered = 🤝 **{ $name }** 求和：同意請用 `/{ cmd-draw }`（`/draw`），繼續走棋就等於拒絕。
offer-takeback = { $other }：**{ $name }** 想要悔棋。
offer-draw-agreed = **{ $name }** 同意跟 **{ $other }** 和棋。
offer-draw-declined = **{ $name }** 拒絕和棋，繼續下！
offer-takeback-agreed = **{ $name }** 同意讓 **{ $other }** 悔棋。
offer-takeback-declined = **{ $name }** 拒絕悔棋：起手無回大丈夫。
cancel-done = **{ $name }** 取消了這盤棋。
cancel-confirm = 確定要取消 { $title } 嗎？這盤棋會不計勝負，之後也不能繼續下。
clear-asked = { $players } 有人想用這張棋桌，你們還要下嗎？請走一步或按下面的按鈕，不然這盤棋 { $when }就會結束，不計勝負。
clear-asking = 我先問一下正在下的人。兩分鐘內沒有回應，棋桌就會空出來。
clear-kept = **{ $name }** 還要下，所以這盤保留。用 `/{ cmd-challenge }`（`/challenge`）可以在討論串另外開一桌。

## 結束

end-resignation = **{ $winner } 獲勝**：{ $loser } 認輸。
end-time = **{ $winner } 獲勝**：{ $loser } 超時。
end-left = **{ $winner } 獲勝**：{ $loser } 棄局。
end-unplayed = 有一方一步都沒走，所以這盤不列入積分和排行榜。
end-agreement = **和棋**：兩邊都同意。
end-abandoned = **不計勝負**：這盤棋太久沒有人走了。
end-cancelled = **不計勝負**：這盤棋取消了。
end-deal = 開局時牌的順序：`{ $deal }`（驗證碼：`{ $salt }`）
end-footer = 第 { $id } 盤 · 共 { $moves } 步
replay-alt = 一盤{ $game }的重播，總共 { $moves } 步。文字版可以用 /{ cmd-export }（/export）下載。
rules-diagram-alt = { $game }的規則圖解。

## 按鈕

button-accept = 應戰
button-decline = 拒絕
button-agree = 同意
button-resign = 認輸
button-play-on = 繼續下
button-run-hint = 💡 提示
button-ask-takeback = ↩️ 悔棋
button-ask-draw = 🤝 求和
button-run-resign = 🏳️ 認輸
button-insist = 輸也要走
button-rematch = 再來一盤
button-replay = 重播
button-review = 覆盤
button-export = 棋譜
button-clear = 請他們讓位
button-keep = 還要下
button-call-off = 確定取消

## 不能這樣做的原因

no-bug = 我這邊出了一點狀況，沒有任何東西被更動。請再試一次。
no-not-saved = 剛剛的動作沒有存到，因為我暫時無法寫入資料庫。其他資料都還在，請稍後再試。
no-damaged = 沒辦法完成，我的資料庫損毀了。請通知架設這個機器人的人，他可以用備份還原。
no-one-job = 我還在處理你上一個要求，請等結果出來再試。
no-many-jobs = 這個伺服器現在有太多人在排隊，請過一分鐘再試。
no-access = ⚠️ **我沒辦法在這裡傳送訊息**，所以你會看不到棋盤。
no-access-thread = 如果這是私人討論串，請在裡面 @ 我，我才能加入。如果討論串被鎖定了，請找版主解鎖。
no-access-server = 如果成員名單裡沒有我，要請管理員用這個連結邀請我：{ $link }
no-role-mention = 你 @ 到的是我的身分組，這樣我看不到內容。請改 @ 有 APP 標籤的那一個，或是用 `/{ cmd-move }`（`/move`）。
no-access-then = 之後再用 `/{ cmd-board }`（`/board`），比賽的話請用 `/{ cmd-tournament } { cmd-tournament-show }`（`/tournament show`）。進度都還在，棋盤貼出來之前也不會計時。
no-unknown = 我不認識這個指令或按鈕。`/{ cmd-help }` 有列出我會做的事。
no-answer-blocked = 我的回覆被這個伺服器的內容審核擋掉了，可能是裡面某個名字的關係。
no-answer-refused = Discord 不接受我的回覆。可以用 `/{ cmd-board }` 看目前下到哪裡。
no-voice = 要有在這個頻道發言的權限，才能這樣做。
no-voice-in-thread = 要有**在討論串中傳送訊息**的權限，而且討論串沒有被鎖定，才能這樣做。請找管理員開啟權限。
no-not-a-moderator = 這是版主專用的，需要這個頻道的「管理訊息」權限。
no-not-a-manager = 這需要「管理伺服器」權限。想改你自己的設定，請用 `/{ cmd-prefs }`。
no-choice = `{ $option }` 不能填「{ $value }」，請從清單裡選。
no-clock = 看不懂「{ $text }」是什麼時限。可以填 `10+5`（每人 10 分鐘，每回合加 5 秒），或每回合的時間，例如 `30秒`、`2分鐘`、`1天`，也可以填 `不限時`。
no-clock-range = 每回合的時間最短 `10秒`，最長 `30天`。`10+5` 這種寫法，每人可以有 1 到 1440 分鐘，每回合最多加 3600 秒。
no-needs-turn-clock = 這種棋每一步都有時限。請填 `2分鐘` 這樣的時間，或是留空。
no-rated-rules = 計分對局只能用預設規則，`{ opt-rules }` 和 `{ opt-rated }` 請擇一。
no-permission = 我少了**{ $missing }**的權限，沒辦法在這裡開局。請找管理員開啟，或是換一個頻道。
no-channel-not-allowed = 這個伺服器要到 { $channels } 才能下棋。
no-bot-opponent = 機器人不能應戰。想跟我下，請用 `/{ cmd-computer }`。
no-self-challenge = 不能挑戰自己喔。你可以指定一位朋友、把 `{ opt-opponent }` 留空等人應戰，或是用 `/{ cmd-computer }`。
no-challenges-wanted = { $name } 不接受指名挑戰。把 `{ opt-opponent }` 留空，對方想下的話可以自己來應戰。
no-many-challenges = 你已經發出 { $most } 個挑戰，都還沒有人應戰。請先用 `/{ cmd-cancel }` 收回一個。
no-own-challenge = 這是你自己發起的挑戰。請等別人應戰，或用 `/{ cmd-cancel }` 收回。
no-not-your-challenge = 這個挑戰是給別人的。你也想下的話，請用 `/{ cmd-challenge }`。
no-decline-open = 這個挑戰誰都可以接，不想下的話不用特別拒絕。
no-challenge-gone = 這個挑戰已經有人回應，或是被收回了。請用 `/{ cmd-challenge }` 重新發起。
no-table-busy =
    這裡已經有人在下：{ $link }
    我沒辦法另外開討論串，請等那盤下完，或是換一個頻道。
no-thread-reserved = 這個討論串是比賽專用的，請到別的地方開局。
no-rematch-gone = 你的對手已經離開村子了。用 `/{ cmd-challenge }` 找別人下吧。
no-rematch-asked = 已經邀請對方再下一盤了，還在等回應。
no-rematch-running = 你們新的一盤已經開始了，用 `/{ cmd-board }` 就看得到。
no-game-here = 這裡現在沒有人在下棋。可以用 `/{ cmd-challenge }` 或 `/{ cmd-computer }` 開一盤，或用 `/{ cmd-games }` 找別桌。
no-game-yet = 這裡還沒有人下過棋。可以用 `/{ cmd-challenge }` 開一盤，或用 `/{ cmd-history }` 找以前的棋。
no-such-game = 從這裡找不到第 { $id } 盤。你下過的棋都在 `/{ cmd-history }`。
no-sight-unknown = 我暫時查不到你看不看得到那盤棋的頻道。請稍後再試，或是到那個頻道使用。
no-game-over = 那盤棋已經結束了。用 `/{ cmd-challenge }`（`/challenge`）再來一盤吧。
no-stale = 局面已經變了，這個按鈕不能用了。請按最新那個棋盤的按鈕，或是用 `/{ cmd-board }`。
no-not-a-player = 只有下棋的兩位可以這樣做。你可以用 `/{ cmd-comment }`、`/{ cmd-suggest }` 或 `/{ cmd-predict }`。
no-not-your-turn = 還沒輪到你，請等對方走完。
no-their-turn = 還沒輪到你，現在是 { $name } 要走。
no-not-a-move = 看不懂「{ $text }」是要走哪一步。{ $example }
no-one-move-only = 一次說一步棋就好。
no-draw-again = 你已經求和過了。如果被拒絕，要再走一步才能重新提出。
no-takeback-again = 你已經要求過悔棋了，要再走一步才能重新提出。
no-offer-gone = 這個要求已經失效了。
no-own-offer = 這是你自己提出的，要由對手來回應。
no-rated-takeback = 計分對局不能悔棋。
no-nothing-to-undo = 你還沒走過棋，不用悔棋。
no-undo-flip = 牌翻開就被看到了，所以不能退回翻牌之前。
no-undo-full-board = 滿盤之後，就不能退回到放子的階段。
no-too-late-to-cancel = 這盤已經開始下了，來不及取消。請改用 `/{ cmd-resign }` 或 `/{ cmd-draw }`。
no-nothing-to-cancel = 沒有東西可以取消：你在這裡沒有發起挑戰，也沒有進行中的對局。
no-not-idle = 這盤棋只有下棋的人或版主能取消，除非它不限時，而且已經閒置 { $minutes } 分鐘。用 `/{ cmd-challenge }` 可以在討論串另外開一桌。
no-clear-rated = 這是計分對局，分出結果以前不能讓桌。用 `/{ cmd-challenge }` 可以在討論串另外開一桌。
no-already-clearing = 已經問過正在下的人了。兩分鐘內沒有回應，棋桌就會空出來。
no-export-hidden = 棋譜會洩漏蓋著的牌，要下完才能下載。現在可以先看 `/{ cmd-replay }`。
