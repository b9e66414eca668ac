## Commands, options and choices

command-daily = 今天的殘局，整個伺服器同一題，作答只有你看得到

## The daily puzzle

daily-heading =
    🌅 { $month } 月 { $day } 日每日一題 · { $game } · { $grade ->
        [easy] 容易
        [medium] 中等
       *[hard] 困難
    }
daily-goal = { $side }先走，{ $turns } 回合內必勝。你想得出來嗎？作答只有你自己看得到。
pin-daily = 每日一題
daily-yesterday = 昨天那題{ $game }，第一步是 { $mv }，完整解法請按按鈕。
daily-solved-by =
    { $count ->
        [0] 還沒有人過關。
       *[other] **已經有 { $count } 人過關**
    }
daily-solver =
    ✅ { $name } · { $tries ->
        [1] 一次過關
       *[other] 試了 { $tries } 次
    }{ $streak ->
        [1] { "" }
       *[other] { " " }· 🔥 連續 { $streak } 天
    }
daily-more = ……還有 { $more } 人
daily-solved =
    🎉 **{ $tries ->
        [1] 一次就過關
       *[other] 試了 { $tries } 次，過關
    }！** { $streak ->
        [1] 明天再來，開始累積連續天數吧。
       *[other] 🔥 已經連續 { $streak } 天了。
    }
daily-next = 下一題{ $when }更新。
daily-over = 那一題已經過期了，這是今天的題目。
daily-extra-time = ⏳ 這是你昨天還沒解完的題目，現在解完仍然算數，{ $when }截止。
no-puzzle-still-open = 開啟過那一題的人可以解到凌晨 1 點，答案要到那時才能看。
button-solve = 我要解題
button-yesterday = 昨天的解答
button-today = 今天的題目
button-post-again = 重貼今天的題目
button-more-puzzles = 多解幾題

## Setting it up

daily-posted-in = 每天 **{ $time }** 貼在 { $channel }
daily-is-up = ✅ 今天的已經貼出來了：{ $link }
daily-is-elsewhere = 今天的已經貼過了，新的頻道從明天開始：{ $link }
daily-is-coming = ⏳ 今天的馬上就會貼出來。
daily-is-not-up = ⚠️ 頻道裡沒有今天的題目：被刪掉了，或是我貼不出去。那必須是文字頻道，而且我可以傳送訊息和附加檔案。
