tournament-round-robin = { $game }循环赛
tournament-knockout = { $game }淘汰赛
tournament-round-robin-rules = 每两人下一盘：赢了得 1 分，和棋各得半分。同分先看相互战绩，还一样就并列。被取消的棋重下一次。到时没点“准备好了”算退赛。
tournament-knockout-rules = 输了就出局。抽签排号，号小的优先轮空。和棋或被取消的棋重下一次，还分不出胜负，就由号小的晋级，决赛则并列冠军。到时没点“准备好了”算退赛。
tournament-entrants =
    { $count ->
        [0] 还没有人报名，需要 { $fewest } 到 { $most } 人。
       *[other] 已报名 { $count } 人（需要 { $fewest } 到 { $most } 人）：{ $names }
    }
tournament-until = 由发起人点“开赛”。一直不开赛的话，{ $when }作废。
tournament-playing = 正在进行，欢迎围观：{ $threads }
tournament-no-thread = ⚠️ 有一盘棋的子区开不了或发不了言。请检查我的子区权限，再用 `/{ cmd-tournament } { cmd-tournament-show }`（`/tournament show`）重试。
tournament-won =
    { $count ->
        [1] 🏆 **{ $names }** 夺冠！
       *[other] 🏆 不分高下，**{ $names }** 并列第一。
    }
tournament-cancelled = 这场比赛取消了。
tournament-called-off = **{ $name }** 取消了比赛。
tournament-created = 比赛已经发在下面。自己要参加就点“报名”，人齐了点“开赛”。
tournament-joined = 报上名了。轮到你上场时我会提醒你。
tournament-left = 已取消报名。
tournament-withdrawn = 你已退赛。正在下的这盘继续，其余的算弃权。
tournament-begun = 开赛了。棋都在子区里下。
tournament-shown = 比赛已经重新发在 { $channel } 的最下面。
tournament-thread = 第 { $round } 轮：{ $first } 对 { $second }
tournament-call = 🏮 **{ $title }**第 { $round } 轮：{ $first } 对 { $second }
tournament-press-ready = 两人都点“准备好了”就开局，{ $when }截止。
tournament-walkover = **{ $winner }** 不战而胜：{ $loser } 没来或已退赛。
tournament-cannot-show = 你已经准备好了，但我缺少**{ $missing }**权限，在这里发不出棋盘。请管理员加上后再用 `/{ cmd-board }`（`/board`）。
tournament-neither-came = 两人都没来，都算退赛。
tournament-void = 这盘棋不在这里下了。
tournament-points = 积分
tournament-bye = 轮空
tournament-through = 第 { $round } 轮晋级：{ $names }
button-join = 报名
button-leave = 退出
button-start = 开赛
button-ready = 准备好了

## Refusals

no-tournament-here = 本频道没有比赛。用 `/{ cmd-tournament } { cmd-tournament-create }` 办一场吧。
no-tournament-running = 本频道已经有一场比赛了，用 `/{ cmd-tournament } { cmd-tournament-show }` 查看。
no-tournament-needs-threads = 每盘比赛都要开子区，这里开不了。请到普通文字频道。
no-tournament-needs-clock = 比赛必须限时，免得一盘棋拖住大家。请写 `10+5` 这样的时限，或者不填。
no-tournament-started = 比赛已经开始了，你还可以去围观。
no-tournament-ended = 这场比赛已经结束。用 `/{ cmd-tournament } { cmd-tournament-create }` 再办一场吧。
no-tournament-full = 已经满 { $most } 人了，你还可以去围观。
no-tournament-cancel = 比赛里的棋，只有不在这桌下棋的版主能取消。实在不想下，可以用 `/{ cmd-resign }`。
no-already-joined = 你已经报过名了。
no-not-entered = 你没有参加这场比赛。
no-too-few-entrants = 比赛至少要 { $fewest } 个人，再等等吧。
no-not-the-organiser = 只有发起人或版主能这么做。
no-not-your-game = 这是别人的棋，欢迎留下围观。
no-not-waiting = 那盘棋已经开始或已有结果了。
