option-starts = 時間到自動開賽：3天、20:00、週五 20:00 或 2027-01-08 20:00，以伺服器的時區為準
option-repeat = 固定在同一個時間舉辦，只有版主能設定
option-ping = 開賽前要通知的身分組，只有版主能設定
option-minutes = 競技賽要進行幾分鐘，沒填就是 60
choice-arena = 競技賽，2 到 64 人，可以隨時進出
choice-daily = 每天
choice-weekly = 每週
role-everyone = 所有人

## 指定時間與固定場次

night-created = 比賽建立好了，就在下面，會在 **{ $at }**（`{ $zone }`）自動開賽。你自己也要下的話請按「報名」。
night-no-zone = 這個伺服器用的是 UTC。如果時間不對，請先 `/{ cmd-tournament } { cmd-tournament-cancel }`，用 `/{ cmd-settings } { opt-time-zone }:` 設定時區，再重新建立。
night-series-created = 每一場結束，下一場就會開放報名。要停辦請用 `/{ cmd-tournament } { cmd-tournament-cancel }`。
night-early = 這是把 { $at } 的那一場提前了，之後的場次照常舉辦。
night-starts = 📅 { $when }開賽，時間是 { $at }。
night-daily = 🔁 每天 { $time }，以伺服器的時區為準。
night-weekly =
    🔁 每週{ $day ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    } { $time }，以伺服器的時區為準。
night-open = 開放報名了。
night-soon = { $when }開賽，現在還可以報名。
night-put-off = 原訂的時間我剛好離線，改成{ $when }開賽，現在還可以報名。
night-too-few =
    { $count ->
        [0] 沒有人報名，這一場取消。
       *[other] 至少要 { $fewest } 個人，但只有 { $count } 人報名，這一場取消。
    }
night-missed = 原訂的時間我剛好離線，現在才找大家已經太晚，這一場取消。不好意思。
night-deserted = 連續 { $count } 場都沒有人報名，之後的場次停辦。版主可以再重新建立。
night-not-allowed = 這個頻道已經不能下棋，之後的場次停辦。版主可以到其他頻道重新建立。
night-cancelled = **{ $name }** 取消了比賽，之後的場次也停辦。

## 競技賽

arena-title = { $game }競技賽
arena-rules = 贏棋 1 分，和棋 0.5 分，同分時比勝場。2 分鐘內沒按「準備好了」，那一盤視同棄權。比賽結束時還沒下完的棋不計分。
arena-length = ⏳ 總共 { $minutes } 分鐘，可以隨時進出。
arena-ends = ⏳ { $when }結束，現在還可以報名。
arena-waiting = 等待配對：{ $names }
arena-the-rest = 其他人的得分：
arena-level = **{ $points }** 分：{ $names }
arena-thread = { $title }第 { $number } 桌
arena-call = 🏮 **{ $title }**：{ $first } 對 { $second }
arena-paused = 已經幫你暫停配對，得分會保留，正在下的這盤也會繼續。想再下就按「報名」。
arena-walkover = **{ $winner }** 不戰而勝。{ $loser } 未出賽，先暫停配對，按「報名」就能回來。
arena-neither-came = 兩位都沒有到場，先暫停配對，按「報名」就能回來。
arena-void = 這盤取消，還在場上的人會重新配對。
arena-over = 比賽已經結束，這盤不用下了。
arena-unfinished = 時間到。這盤還是可以下完，不過不會計分。
arena-no-winner = 沒有人得分，這一場沒有冠軍。
button-pause = 休息一下

## 不能這樣做的原因

no-starts = 我看不懂這個開賽時間。可以填多久之後，例如 `3天`、`90分鐘`，或是填 `20:00`、`週五 20:00`、`2027-01-08 20:00`。
no-starts-range = 倒數時間須介於 1 分鐘到 30 天，日期最晚是一年後。
no-starts-too-far = 一個頻道同時只能有一場比賽，所以只有版主能把開賽時間訂在一週之後。
no-starts-past = { $at } 已經過了。請填晚一點的時間，或是用 `/{ cmd-settings }` 確認伺服器的時區。
no-repeat-needs-start = 固定舉辦的比賽需要時間，例如加上 `{ opt-starts }:週五 20:00`。
no-night-for-moderators = `{ opt-repeat }` 和 `{ opt-ping }` 只有版主能設定。請留空，或是請版主幫忙。
no-role-ping = 我沒辦法通知這個身分組。請到它的設定裡允許任何人提及，或是換一個。不然你和我在這裡都需要提及所有人的權限。
no-minutes-need-arena = 只有競技賽是時間到就結束。請把 `{ opt-format }` 選成競技賽，或是把 `{ opt-minutes }` 留空。
no-arena-clock = 這個時限比整場比賽還長，棋會下不完。請縮短 `{ opt-clock }`，或是增加 `{ opt-minutes }`。
