## Commands, options and choices

command-daily = 今天的残局，全服务器同一道，解题过程仅自己可见

## The daily puzzle

daily-heading =
    🌅 { $month } 月 { $day } 日每日一题 · { $game } · { $grade ->
        [easy] 容易
        [medium] 中等
       *[hard] 困难
    }
daily-goal = { $side }先走，{ $turns } 回合内必胜。你找得到吗？解题过程仅自己可见。
pin-daily = 每日一题
daily-yesterday = 昨天那道{ $game }题，第一步是 { $mv }，完整解法见按钮。
daily-solved-by =
    { $count ->
        [0] 还没有人解开。
       *[other] **已有 { $count } 人解开**
    }
daily-solver =
    ✅ { $name } · { $tries ->
        [1] 一次就对
       *[other] 试了 { $tries } 次
    }{ $streak ->
        [1] { "" }
       *[other] { " " }· 🔥 连续 { $streak } 天
    }
daily-more = ……还有 { $more } 人
daily-solved =
    🎉 **{ $tries ->
        [1] 一次就解开了
       *[other] 试了 { $tries } 次，解开了
    }！** { $streak ->
        [1] 明天再来，看你能连续几天。
       *[other] 🔥 已经连续 { $streak } 天了。
    }
daily-next = 下一题{ $when }更新。
daily-over = 那道题已经过期了，这是今天的。
daily-extra-time = ⏳ 这是你昨天没做完的题，现在做完还算数，{ $when }截止。
no-puzzle-still-open = 打开过那道题的人可以做到凌晨 1 点，答案到时再看。
button-solve = 我来解
button-yesterday = 昨天的答案
button-today = 今天的题
button-post-again = 重发今天的题
button-more-puzzles = 再解几道

## Setting it up

daily-posted-in = 每天 **{ $time }** 发到 { $channel }
daily-is-up = ✅ 今天的已经发了：{ $link }
daily-is-elsewhere = 今天的已经发过了，新频道从明天开始：{ $link }
daily-is-coming = ⏳ 今天的马上就发。
daily-is-not-up = ⚠️ 今天的题不在频道里：被删了，或者我没发出去。那得是文字频道，我要能在那里发消息、传文件。
