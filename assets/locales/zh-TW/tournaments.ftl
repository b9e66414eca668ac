tournament-round-robin = { $game }循環賽
tournament-knockout = { $game }淘汰賽
tournament-round-robin-rules = 人人互下一盤：勝 1 分，和半分。同分先看相互戰績，仍相同則並列。被取消的棋重下一盤。到時沒點「準備好了」算退賽。
tournament-knockout-rules = 輸了就出局。抽籤排號，號小的優先輪空。和棋或被取消的棋重下一盤，仍不分勝負則號小的晉級，決賽則並列冠軍。到時沒點「準備好了」算退賽。
tournament-entrants =
    { $count ->
        [0] 還沒有人報名，需要 { $fewest } 到 { $most } 人。
       *[other] 已報名 { $count } 人（需要 { $fewest } 到 { $most } 人）：{ $names }
    }
tournament-until = 由發起人點「開賽」。一直不開賽的話，{ $when }作廢。
tournament-playing = 正在進行，歡迎圍觀：{ $threads }
tournament-no-thread = ⚠️ 有一盤棋的討論串開不了或發不了言。請檢查我的討論串權限，再用 `/tournament show` 重試。
tournament-won =
    { $count ->
        [1] 🏆 **{ $names }** 奪冠！
       *[other] 🏆 不分高下，**{ $names }** 並列第一。
    }
tournament-cancelled = 這場比賽取消了。
tournament-called-off = **{ $name }** 取消了比賽。
tournament-created = 比賽已經貼在下面。自己要參加就點「報名」，人齊了點「開賽」。
tournament-joined = 報上名了。輪到你時我會提醒你。
tournament-left = 已取消報名。
tournament-withdrawn = 你已退賽。正在下的這盤繼續，其餘的算棄權。
tournament-begun = 開賽了。每盤棋都有自己的討論串。
tournament-shown = 比賽已重新貼在 { $channel } 的最下面。
tournament-thread = 第 { $round } 輪：{ $first } 對 { $second }
tournament-call = 🏮 **{ $title }**第 { $round } 輪：{ $first } 對 { $second }
tournament-press-ready = 兩人都點「準備好了」就開局，{ $when }截止。
tournament-walkover = **{ $winner }** 不戰而勝：{ $loser } 沒來或已退賽。
tournament-cannot-show = 你已經準備好了，但我缺少權限，在這裡發不出棋盤：**{ $missing }**。請管理員加上後再用 `/board`。
tournament-neither-came = 兩人都沒來，都算退賽。
tournament-void = 這盤棋不在這裡下了。
tournament-points = 積分
tournament-bye = 輪空
tournament-through = 第 { $round } 輪晉級：{ $names }
button-join = 報名
button-leave = 退出
button-start = 開賽
button-ready = 準備好了

## Refusals

no-tournament-here = 本頻道沒有比賽。用 `/tournament create` 辦一場吧。
no-tournament-running = 本頻道已經有一場比賽了，用 `/tournament show` 查看。
no-tournament-needs-threads = 每盤比賽都要開討論串，這裡開不了。請到普通文字頻道。
no-tournament-needs-clock = 比賽必須限時，免得一盤棋拖住大家。請寫 `10+5` 這樣的時限，或者不填。
no-tournament-started = 比賽已經開始了，你還可以去圍觀。
no-tournament-ended = 這場比賽已經結束。用 `/tournament create` 再辦一場吧。
no-tournament-full = 已經滿 { $most } 人了，你還可以去圍觀。
no-tournament-cancel = 比賽的棋只有版主能取消。你可以用 `/resign` 認輸。
no-already-joined = 你已經報過名了。
no-not-entered = 你沒有參加這場比賽。
no-too-few-entrants = 比賽至少要 { $fewest } 個人，再等等吧。
no-not-the-organiser = 只有發起人或版主能這麼做。
no-not-your-game = 這是別人的棋，歡迎留下圍觀。
no-not-waiting = 那盤棋已經開始或已有結果了。
