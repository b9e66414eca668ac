## Commands, options and choices

command-tournament = 办循环赛、淘汰赛或积分赛，也可以每周定期办
command-tournament-create = 在本频道办一场比赛
command-tournament-join = 报名参加本频道的比赛
command-tournament-leave = 取消报名或退赛
command-tournament-start = 截止报名，开赛
command-tournament-show = 把积分榜或对阵图再发一遍
command-tournament-cancel = 取消这场比赛和正在下的对局，或者停办定期比赛
option-tournament-clock = 不填就是 10+5（每方 10 分钟，每回合加 5 秒），积分赛是 5+3。也可以写每回合的时间，如 2分钟
option-format = 不填就是循环赛
choice-round-robin = 循环赛，3 到 8 人
choice-knockout = 淘汰赛，3 到 32 人
option-starts = 到点自动开赛，按服务器的时区：半小时后、今晚8点、周五 20:00、3月12日晚8点
option-repeat = 定期在同一时间再办，仅限版主
option-ping = 快开赛时提醒哪个身份组，仅限版主
option-minutes = 积分赛打多少分钟，不填就是 60
choice-arena = 积分赛，2 到 64 人，随来随走
choice-daily = 每天
choice-weekly = 每周

## Sign-up, rounds and results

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
tournament-resting = 本轮轮空：{ $names }
tournament-rest = ☕ { $names } 第 { $round } 轮轮空，下一盘我会提醒你。
tournament-follow = 其他对局可以从 { $channel } 进去看。
tournament-results = 完整成绩在 { $channel }。
tournament-place =
    { "" }**{ $name }** { $place ->
        [1] 拿下冠军！
       *[other] 获得第 { $place } 名。
    }
tournament-place-shared = **{ $name }** 并列第 { $place } 名。
tournament-no-thread = ⚠️ 有一盘棋的子区开不了或发不了言。请检查我的子区权限，再用 `/{ cmd-tournament } { cmd-tournament-show }`（`/tournament show`）重试。
tournament-won =
    { $count ->
        [1] 🏆 **{ $names }** 夺冠！
       *[other] 🏆 不分高下，**{ $names }** 并列第一。
    }
tournament-cancelled = 这场比赛取消了。
tournament-called-off = **{ $name }** 取消了比赛。
tournament-ask-cancel = 要取消吗？正在下的棋会停掉，已经开始的计分对局除外。取消后不能恢复。
tournament-ask-leave = 要取消报名吗？开赛前还能再报。
tournament-ask-withdraw = 要退赛吗？剩下的棋都算弃权，也不能再回来。
tournament-created = 比赛已经发在下面。自己要参加就点“报名”，人齐了点“开赛”。
tournament-joined = 报上名了。轮到你上场时我会提醒你。
tournament-left = 已取消报名。
tournament-withdrawn = 你已退赛。正在下的这盘继续，其余的算弃权。
tournament-begun = 开赛了。棋都在子区里下。
tournament-shown = 比赛已经重新发在 { $channel } 的最下面。
tournament-thread = 第 { $round } 轮：{ $first } 对 { $second }
tournament-call = 🏮 **{ $title }**第 { $round } 轮：{ $first } 对 { $second }
tournament-press-ready = 两人都点“准备好了”就开局，{ $when }截止。
tournament-claim = 对手已经退赛。点“准备好了”就算你赢，{ $when }截止。
pin-call = 比赛叫号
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
button-yes-leave = 确定退出

## A set time, and a series

night-created = 比赛已经发在下面，**{ $at }**（`{ $zone }`）自动开赛。自己要参加就点“报名”。
night-no-zone = 本服务器按 UTC 计时。如果时间不对，先 `/{ cmd-tournament } { cmd-tournament-cancel }`（定期比赛要选“以后都不办了”），用 `/{ cmd-settings } { opt-time-zone }:` 设好时区再重新创建。
night-series-created = 每场结束后，下一场自动开放报名。想停一场或者不再办，就用 `/{ cmd-tournament } { cmd-tournament-cancel }`。
night-beside = 本频道的定期比赛{ $when }照常开赛，不等你这场结束。两边都报了名的人，可能同时被叫去下两盘。
night-early = 这是把 { $at } 的那一场提前了，之后的场次照常。
night-starts = 📅 { $when }开赛，时间是 { $at }。
night-daily = 每天 { $time }
night-weekly = 每{ $day } { $time }
night-repeats = 🔁 { $every }，按服务器的时区（`{ $zone }`）。
night-repeats-later = 🔁 服务器换了时区。这一场还按大家报名时的时间，以后改在{ $every }（`{ $zone }`）。
weekday =
    周{ $day ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
night-open = 开始报名了。
night-soon = { $when }开赛，现在报名还来得及。
night-put-off = 到点时我不在线，改为{ $when }开赛，现在报名还来得及。
night-has-begun = 这是开赛前的提醒，比赛后来已经开始。
night-was-off = 这是开赛前的提醒，比赛后来取消了。
night-was-moved = 这是开赛前的提醒，开赛时间后来改了。
night-too-few =
    { $count ->
        [0] 没有人报名，这场不办了。
       *[other] 至少要 { $fewest } 个人，只有 { $count } 人报名，这场不办了。
    }
night-missed = 到点时我不在线，现在再叫大家太晚了，这场不办了。抱歉。
night-deserted = 连续 { $count } 场没有人报名，定期比赛就此停办。版主可以重新发起。
night-not-allowed = 本频道已经不能开局，定期比赛就此停办。版主可以到别的频道重新发起。
night-cancelled = **{ $name }** 取消了比赛，以后也不再定期办了。
night-skipped = **{ $name }** 取消了这一场，以后照常办。
night-ask-cancel = 只取消这一场，还是以后都不办了？取消后不能恢复。
button-cancel-edition = 只取消这一场
button-cancel-series = 以后都不办了

## An arena

arena-title = { $game }积分赛
arena-rules = 赢棋 1 分，和棋半分，不到 { $moves } 步就讲和不得分；同分看胜局数。2 分钟内不点“准备好了”，这盘算弃权。比赛结束时没下完的棋不计分，所以快结束时不再配对。
arena-length = ⏳ 共 { $minutes } 分钟，随来随走。
arena-ends = ⏳ { $when }结束，现在还能报名。
arena-waiting = 等待配对：{ $names }
arena-the-rest = 其余各位的得分：
arena-level = **{ $points }** 分：{ $names }
arena-thread = { $title } { $number } 号桌
arena-call = 🏮 **{ $title }**：{ $first } 对 { $second }
arena-paused = 已暂停配对，得分保留，正在下的这盘继续。想接着下就点“报名”。
arena-ask-pause = 要暂停配对吗？得分保留，随时能再回来。
arena-walkover = **{ $winner }** 不战而胜。{ $loser } 未应战，已暂停配对，点“报名”可以回来。
arena-neither-came = 两人都没来，都已暂停配对，点“报名”可以回来。
arena-void = 这盘不下了，还在场的人会另配对手。
arena-over = 积分赛结束了，这盘不下了。
arena-unfinished = 时间到。这盘可以下完，但不再计分。
arena-quick-draw = 这盘不到 { $moves } 步就讲和了，比赛里不得分。
arena-no-winner = 这场没有冠军。
button-pause = 歇一会儿

## Refusals

no-tournament-here = 本频道没有比赛。用 `/{ cmd-tournament } { cmd-tournament-create }` 办一场吧。
no-tournament-running = 本频道已经有一场比赛了，用 `/{ cmd-tournament } { cmd-tournament-show }` 查看。
no-tournament-needs-threads = 每盘比赛都要开子区，这里开不了。请到普通文字频道。
no-tournament-needs-clock = 比赛必须限时，免得一盘棋拖住大家。请写 `10+5` 这样的时限，或者不填。
no-tournament-started = 比赛已经开始了，你还可以去围观。
no-tournament-ended = 这场比赛已经结束。用 `/{ cmd-tournament } { cmd-tournament-create }` 再办一场吧。
no-tournament-full = 已经满 { $most } 人了，你还可以去围观。
no-already-joined = 你已经报过名了。
no-not-entered = 你没有参加这场比赛。
no-too-few-entrants = 比赛至少要 { $fewest } 个人，再等等吧。
no-not-the-organiser = 只有发起人或版主能这么做。
no-not-your-game = 这是别人的棋，欢迎留下围观。
no-not-waiting = 那盘棋已经开始或已有结果了。
no-starts = 没看懂开赛时间。可以写多久以后，如 `半小时后`、`3天`，也可以写 `今晚8点`、`周五 20:00` 或 `2027-01-08 20:00`。
no-starts-unclear = 我拿不准你说的是什么时候。可以一边输入一边从列表里选，或者从这里挑一个来填：{ $readings }。
no-starts-range = 倒计时要在 1 分钟到 30 天之间，日期要在一年以内。
no-starts-too-far = 一个频道同时只能办一场比赛，所以只有版主能把开赛时间定在一周以后。
no-starts-past = { $at } 已经过了。请写晚一点的时间，或者用 `/{ cmd-settings }` 看看服务器的时区。
no-repeat-needs-start = 定期比赛得有个时间，比如加上 `{ opt-starts }:周五 20:00`。
no-night-for-moderators = 只有版主能设置 `{ opt-repeat }` 和 `{ opt-ping }`。请去掉这两项，或者找版主来办。
no-role-ping = 我提醒不了这个身份组。请在它的设置里允许任何人提及，或者换一个。否则你和我在这里都要有提及所有人的权限。
no-minutes-need-arena = 只有积分赛按时间结束。请把 `{ opt-format }` 选成积分赛，或者不填 `{ opt-minutes }`。
no-arena-clock = 这个时限比整场积分赛还长，棋会下不完。请缩短 `{ opt-clock }`，或者增加 `{ opt-minutes }`。
