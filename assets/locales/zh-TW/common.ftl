## Commands, options and choices

option-position = 從這個局面代碼開始下，適合讓子或擺殘局
option-game = 哪一種棋
option-clock = 10+5（每人 10 分鐘，每回合加 5 秒），或每回合的時間，例如 2分鐘、1天，或不限時
option-rules = 村規，也可以填五虎、公平開局這類名稱。沒填就照本村的村規
option-rated = 列入積分：用預設規則或本村的村規、不能悔棋、觀棋不語
button-even = ⚖️ 公平開局
even-offer = 照預設規則，先手很占便宜。改成公平開局，第一顆就要下在角落旁邊。
even-made = ⚖️ 已經改成公平開局：第一顆要下在角落旁邊。
default-rules-here = 📜 這裡用的是預設規則。本村的村規不一樣：{ $rules }
option-language = 這一桌使用的語言
option-move = 從清單裡選，或直接輸入，例如 c3、a3a4
option-id = 對局的編號。沒填就是這個頻道正在下的，或上一盤
option-player = 要看誰的。沒填就是你自己
choice-en = English
choice-zh-CN = 简体中文
choice-zh-TW = 繁體中文
choice-first = 先手
choice-second = 後手
choice-level = { $name }，等級 { $level } { $face }

## Lists

list-comma = { $head }、{ $next }
list-and = { $head }、{ $next }
list-or = { $head } 或 { $next }
list-sentences = { $head }{ $next }
list-semicolon = { $head }；{ $next }
list-label = { $label }：{ $value }

## Terms and permissions

button-rules = 📜 規則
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
button-deal = 🔒 驗牌
nudge = { $who }，換你囉。

## Names

the-village = 全村
the-elder = 馬阿伯
unnamed = 無名氏
and-more = { $listed }，還有另外 { $more } 個
game-title = #{ $id } { $game }：**{ $first }** 對 **{ $second }**
thread-name = { $game }：{ $first } 對 { $second }
level-1 = 小豆豆
level-2 = 小梅
level-3 = 劉老闆
level-4 = 王阿姨
level-5 = 趙會計
level-6 = 李棋王

## The crowd, in a picture's description

alt-says = { $name } 說：{ $text }
alt-points = { $name } 指著 { $at } 說：{ $text }
alt-also-spoke = 說話的還有：{ $names }。
alt-cheers = 大家的加油：{ $cheers }。

## Choosing a move

panel-suggesting = 你是觀眾，所以選的這一步算是出主意。
button-watch = 👀 觀戰

## Buttons

switch-on = 開
switch-off = 關

## Refusals

no-zone = 我無法從「{ $text }」確定是哪個時區。請看哪裡現在的時間和你一樣，從清單裡選。設定沒有變更。
no-record-guess = 我把它當成{ $game }來讀。如果是別種棋，請填 `{ opt-game }`。
no-position-cards = 這種棋不能從局面代碼開始，因為寫代碼的人會知道蓋著的是什麼牌。請拿掉 `{ opt-position }`。
no-bug = 我這邊出了一點狀況，沒有任何東西被更動。請再試一次。
no-not-saved = 剛剛的動作沒有存到，因為我暫時無法寫入資料庫。其他資料都還在，請稍後再試。
no-damaged = 沒辦法完成，我的資料庫損毀了。請通知架設這個機器人的人，他可以用備份還原。
no-one-job = 我還在處理你上一個要求，請等結果出來再試。
no-many-jobs = 這個伺服器現在有太多人在排隊，請過一分鐘再試。
no-access = ⚠️ **我沒辦法在這裡傳送訊息**，所以你會看不到棋盤。
no-access-thread = 如果這是私人討論串，請在裡面 @ 我，我才能加入。如果討論串被鎖定了，請找版主解鎖。
no-access-server = 如果成員名單裡沒有我，要請管理員用這個連結邀請我：{ $link }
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
no-permission = 我少了**{ $missing }**的權限，沒辦法在這裡開局。請找管理員開啟，或是換一個頻道。
no-channel-not-allowed = 這個伺服器要到 { $channels } 才能下棋。
no-game-here = 這裡現在沒有人在下棋。可以用 `/{ cmd-play }` 開一盤，或找別桌。
no-game-yet = 這裡還沒有人下過棋。可以用 `/{ cmd-challenge }` 開一盤，或用 `/{ cmd-history }` 找以前的棋。
no-such-game = 從這裡找不到第 { $id } 盤。你下過的棋都在 `/{ cmd-history }`。
no-sight-unknown = 我暫時查不到你看不看得到那盤棋的頻道。請稍後再試，或是到那個頻道使用。
no-not-a-move = 看不懂「{ $text }」是要走哪一步。{ $example }
no-one-move-only = 一次說一步棋就好。
no-position-quiet = 這桌觀棋不語，觀眾不能在這裡貼局面。請等下完再貼，或是換一個頻道。
no-level = 等級是從 1（小小孩）到 6（老棋王）。
no-figure = 造型的編號是 1 到 { $count }。
