## Commands, options and choices

command-tournament = 舉辦循環賽、淘汰賽或競技賽，也能每週固定舉辦
command-tournament-create = 在這個頻道舉辦比賽
command-tournament-join = 報名這個頻道的比賽
command-tournament-leave = 取消報名，或中途退賽
command-tournament-start = 截止報名，開始比賽
command-tournament-show = 再貼一次排名或賽程表
command-tournament-cancel = 取消這場比賽和進行中的對局，或停辦整個系列
option-tournament-clock = 沒填就是 10+5（每人 10 分鐘，每回合加 5 秒），競技賽是 5+3。也可以填每回合的時間，例如 2分鐘
option-format = 沒填就是循環賽
choice-round-robin = 循環賽，3 到 8 人
choice-knockout = 淘汰賽，3 到 32 人
option-starts = 時間到自動開賽，以伺服器的時區為準：半小時後、今晚8點、週五 20:00、3月12日晚上8點
option-repeat = 固定在同一個時間舉辦，只有版主能設定
option-ping = 開賽前要通知的身分組，只有版主能設定
option-minutes = 競技賽要進行幾分鐘，沒填就是 60
choice-arena = 競技賽，2 到 64 人，可以隨時進出
choice-daily = 每天
choice-weekly = 每週

## Sign-up, rounds and results

tournament-round-robin = { $game }循環賽
tournament-knockout = { $game }淘汰賽
tournament-round-robin-rules = 每個人都要跟其他人各下一盤：贏了得 1 分，和棋得 0.5 分。同分時先比對戰成績，還是一樣就並列。被取消的棋會重下一次。時間到還沒按「準備好了」，視同退賽。
tournament-knockout-rules = 輸一盤就淘汰。號碼由抽籤決定，號碼小的優先輪空。和棋或被取消的棋會重下一次，再分不出勝負就由號碼小的晉級，決賽則是並列冠軍。時間到還沒按「準備好了」，視同退賽。
tournament-entrants =
    { $count ->
        [0] 還沒有人報名，需要 { $fewest } 到 { $most } 人。
       *[other] 已經有 { $count } 人報名（需要 { $fewest } 到 { $most } 人）：{ $names }
    }
tournament-until = 等主辦人按「開賽」。如果一直沒按，{ $when }會自動取消。
tournament-playing = 比賽進行中，歡迎觀戰：{ $threads }
tournament-resting = 這一輪輪空：{ $names }
tournament-rest = ☕ { $names } 第 { $round } 輪輪空，下一盤我會提醒你。
tournament-follow = 其他對局可以從 { $channel } 進去看。
tournament-results = 完整成績在 { $channel }。
tournament-place =
    { "" }**{ $name }** { $place ->
        [1] 奪得冠軍！
       *[other] 得到第 { $place } 名。
    }
tournament-place-shared = **{ $name }** 並列第 { $place } 名。
tournament-no-thread = ⚠️ 有一盤棋的討論串我開不了，或是沒辦法在裡面發言。請檢查我的討論串權限，再用 `/{ cmd-tournament } { cmd-tournament-show }`（`/tournament show`）試一次。
tournament-won =
    { $count ->
        [1] 🏆 恭喜 **{ $names }** 拿下冠軍！
       *[other] 🏆 不分上下，**{ $names }** 並列冠軍。
    }
tournament-cancelled = 這場比賽已經取消。
tournament-called-off = **{ $name }** 取消了比賽。
tournament-ask-cancel = 要取消嗎？進行中的對局會停止，已經開始的計分對局除外。取消後無法復原。
tournament-ask-leave = 要取消報名嗎？開賽前都可以再報名。
tournament-ask-withdraw = 要退賽嗎？之後的對局都算棄權，也無法再回來。
tournament-created = 比賽建立好了，就在下面。你自己也要下的話請按「報名」，人到齊再按「開賽」。
tournament-joined = 報名成功，輪到你上場時我會提醒你。
tournament-left = 已經幫你取消報名。
tournament-withdrawn = 你已經退賽。正在下的這盤會繼續，之後的都算棄權。
tournament-begun = 比賽開始了，對局都在討論串裡進行。
tournament-shown = 賽況貼在 { $channel } 的最下面了。
tournament-thread = 第 { $round } 輪：{ $first } 對 { $second }
tournament-call = 🏮 **{ $title }**第 { $round } 輪：{ $first } 對 { $second }
tournament-press-ready = 兩位都按下「準備好了」就開始，{ $when }截止。
tournament-claim = 對手已經退賽。按「準備好了」就算你贏，{ $when }截止。
pin-call = 比賽叫號
tournament-walkover = **{ $winner }** 不戰而勝：{ $loser } 沒有到場，或是已經退賽。
tournament-cannot-show = 你已經準備好了，不過我少了**{ $missing }**的權限，沒辦法在這裡貼棋盤。請管理員開啟之後，再用 `/{ cmd-board }`（`/board`）。
tournament-neither-came = 兩位都沒有到場，視同退賽。
tournament-void = 這盤棋不會在這裡下了。
tournament-points = 得分
tournament-bye = 輪空
tournament-through = 第 { $round } 輪晉級：{ $names }
button-join = 報名
button-leave = 退出
button-start = 開賽
button-ready = 準備好了
button-yes-leave = 確定退出

## A set time, and a series

night-created = 比賽建立好了，就在下面，會在 **{ $at }**（`{ $zone }`）自動開賽。你自己也要下的話請按「報名」。
night-no-zone = 這個伺服器用的是 UTC。如果時間不對，請先 `/{ cmd-tournament } { cmd-tournament-cancel }`（定期比賽請選「整個系列停辦」），用 `/{ cmd-settings } { opt-time-zone }:` 設定時區，再重新建立。
night-series-created = 每一場結束，下一場就會開放報名。要停一場或停辦，請用 `/{ cmd-tournament } { cmd-tournament-cancel }`。
night-beside = 這個頻道的定期比賽{ $when }照常開賽，不會等你這一場結束。兩邊都報名的人，可能同時被叫去下兩盤。
night-early = 這是把 { $at } 的那一場提前了，之後的場次照常舉辦。
night-starts = 📅 { $when }開賽，時間是 { $at }。
night-daily = 每天 { $time }
night-weekly = 每{ $day } { $time }
night-repeats = 🔁 { $every }，以伺服器的時區（`{ $zone }`）為準。
night-repeats-later = 🔁 伺服器的時區改了。這一場維持大家報名時的時間，之後改在{ $every }（`{ $zone }`）。
weekday =
    週{ $day ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
night-open = 開放報名了。
night-soon = { $when }開賽，現在還可以報名。
night-put-off = 原訂的時間我剛好離線，改成{ $when }開賽，現在還可以報名。
night-has-begun = 這是開賽前的提醒，比賽後來已經開始。
night-was-off = 這是開賽前的提醒，比賽後來取消了。
night-was-moved = 這是開賽前的提醒，開賽時間後來改了。
night-too-few =
    { $count ->
        [0] 沒有人報名，這一場取消。
       *[other] 至少要 { $fewest } 個人，但只有 { $count } 人報名，這一場取消。
    }
night-missed = 原訂的時間我剛好離線，現在才找大家已經太晚，這一場取消。不好意思。
night-deserted = 連續 { $count } 場都沒有人報名，之後的場次停辦。版主可以再重新建立。
night-not-allowed = 這個頻道已經不能下棋，之後的場次停辦。版主可以到其他頻道重新建立。
night-cancelled = **{ $name }** 取消了比賽，之後的場次也停辦。
night-skipped = **{ $name }** 取消了這一場，之後的場次照常舉辦。
night-ask-cancel = 只取消這一場，還是整個系列都停辦？取消後無法復原。
button-cancel-edition = 只取消這一場
button-cancel-series = 整個系列停辦

## An arena

arena-title = { $game }競技賽
arena-rules = 贏棋 1 分，和棋 0.5 分，不到 { $moves } 步就同意和棋不計分；同分時比勝場。2 分鐘內沒按「準備好了」，那一盤視同棄權。比賽結束時還沒下完的棋不計分，所以快結束時不再配對。
arena-length = ⏳ 總共 { $minutes } 分鐘，可以隨時進出。
arena-ends = ⏳ { $when }結束，現在還可以報名。
arena-waiting = 等待配對：{ $names }
arena-the-rest = 其他人的得分：
arena-level = **{ $points }** 分：{ $names }
arena-thread = { $title }第 { $number } 桌
arena-call = 🏮 **{ $title }**：{ $first } 對 { $second }
arena-paused = 已經幫你暫停配對，得分會保留，正在下的這盤也會繼續。想再下就按「報名」。
arena-ask-pause = 要暫停配對嗎？分數會保留，隨時可以再回來。
arena-walkover = **{ $winner }** 不戰而勝。{ $loser } 未出賽，先暫停配對，按「報名」就能回來。
arena-neither-came = 兩位都沒有到場，先暫停配對，按「報名」就能回來。
arena-void = 這盤取消，還在場上的人會重新配對。
arena-over = 比賽已經結束，這盤不用下了。
arena-unfinished = 時間到。這盤還是可以下完，不過不會計分。
arena-quick-draw = 這盤不到 { $moves } 步就同意和棋，在比賽裡不計分。
arena-no-winner = 這一場沒有冠軍。
button-pause = 休息一下

## Refusals

no-tournament-here = 這個頻道目前沒有比賽，可以用 `/{ cmd-tournament } { cmd-tournament-create }` 辦一場。
no-tournament-running = 這個頻道已經有比賽了，用 `/{ cmd-tournament } { cmd-tournament-show }` 就找得到。
no-tournament-needs-threads = 比賽的每一盤都要開討論串，但這裡不能開。請改到一般的文字頻道。
no-tournament-needs-clock = 比賽一定要有時限，才不會大家都在等同一盤。請填 `10+5` 這樣的時限，或是留空。
no-tournament-started = 比賽已經開始了，不過還是可以觀戰。
no-tournament-ended = 這場比賽已經結束，可以用 `/{ cmd-tournament } { cmd-tournament-create }` 再辦一場。
no-tournament-full = { $most } 個名額已經額滿，不過還是可以觀戰。
no-already-joined = 你已經報名過了。
no-not-entered = 你沒有報名這場比賽。
no-too-few-entrants = 至少要有 { $fewest } 個人才能開賽，再等一下吧。
no-not-the-organiser = 只有主辦人或版主可以這樣做。
no-not-your-game = 這盤是別人的棋，歡迎留下來觀戰。
no-not-waiting = 那盤棋已經開始，或是已經有結果了。
no-starts = 我看不懂這個開賽時間。可以填多久之後，例如 `半小時後`、`3天`，或是填 `今晚8點`、`週五 20:00`、`2027-01-08 20:00`。
no-starts-unclear = 我不確定你指的是什麼時候。可以邊輸入邊從清單裡選，或從這裡挑一個來填：{ $readings }。
no-starts-range = 倒數時間須介於 1 分鐘到 30 天，日期最晚是一年後。
no-starts-too-far = 一個頻道同時只能有一場比賽，所以只有版主能把開賽時間訂在一週之後。
no-starts-past = { $at } 已經過了。請填晚一點的時間，或是用 `/{ cmd-settings }` 確認伺服器的時區。
no-repeat-needs-start = 固定舉辦的比賽需要時間，例如加上 `{ opt-starts }:週五 20:00`。
no-night-for-moderators = `{ opt-repeat }` 和 `{ opt-ping }` 只有版主能設定。請留空，或是請版主幫忙。
no-role-ping = 我沒辦法通知這個身分組。請到它的設定裡允許任何人提及，或是換一個。不然你和我在這裡都需要提及所有人的權限。
no-minutes-need-arena = 只有競技賽是時間到就結束。請把 `{ opt-format }` 選成競技賽，或是把 `{ opt-minutes }` 留空。
no-arena-clock = 這個時限比整場比賽還長，棋會下不完。請縮短 `{ opt-clock }`，或是增加 `{ opt-minutes }`。
