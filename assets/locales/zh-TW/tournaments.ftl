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
tournament-no-thread = ⚠️ 有一盤棋的討論串我開不了，或是沒辦法在裡面發言。請檢查我的討論串權限，再用 `/{ cmd-tournament } { cmd-tournament-show }`（`/tournament show`）試一次。
tournament-won =
    { $count ->
        [1] 🏆 恭喜 **{ $names }** 拿下冠軍！
       *[other] 🏆 不分上下，**{ $names }** 並列冠軍。
    }
tournament-cancelled = 這場比賽已經取消。
tournament-called-off = **{ $name }** 取消了比賽。
tournament-created = 比賽建立好了，就在下面。你自己也要下的話請按「報名」，人到齊再按「開賽」。
tournament-joined = 報名成功，輪到你上場時我會提醒你。
tournament-left = 已經幫你取消報名。
tournament-withdrawn = 你已經退賽。正在下的這盤會繼續，之後的都算棄權。
tournament-begun = 比賽開始了，對局都在討論串裡進行。
tournament-shown = 賽況貼在 { $channel } 的最下面了。
tournament-thread = 第 { $round } 輪：{ $first } 對 { $second }
tournament-call = 🏮 **{ $title }**第 { $round } 輪：{ $first } 對 { $second }
tournament-press-ready = 兩位都按下「準備好了」就開始，{ $when }截止。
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

## 不能這樣做的原因

no-tournament-here = 這個頻道目前沒有比賽，可以用 `/{ cmd-tournament } { cmd-tournament-create }` 辦一場。
no-tournament-running = 這個頻道已經有比賽了，用 `/{ cmd-tournament } { cmd-tournament-show }` 就找得到。
no-tournament-needs-threads = 比賽的每一盤都要開討論串，但這裡不能開。請改到一般的文字頻道。
no-tournament-needs-clock = 比賽一定要有時限，才不會大家都在等同一盤。請填 `10+5` 這樣的時限，或是留空。
no-tournament-started = 比賽已經開始了，不過還是可以觀戰。
no-tournament-ended = 這場比賽已經結束，可以用 `/{ cmd-tournament } { cmd-tournament-create }` 再辦一場。
no-tournament-full = { $most } 個名額已經額滿，不過還是可以觀戰。
no-tournament-cancel = 比賽的對局，只有沒在這桌下棋的版主能取消。真的不想下，可以用 `/{ cmd-resign }`。
no-already-joined = 你已經報名過了。
no-not-entered = 你沒有報名這場比賽。
no-too-few-entrants = 至少要有 { $fewest } 個人才能開賽，再等一下吧。
no-not-the-organiser = 只有主辦人或版主可以這樣做。
no-not-your-game = 這盤是別人的棋，歡迎留下來觀戰。
no-not-waiting = 那盤棋已經開始，或是已經有結果了。
