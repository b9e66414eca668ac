option-starts = 到点自动开赛：3天、20:00、周五 20:00 或 2027-01-08 20:00，按服务器的时区
option-repeat = 定期在同一时间再办，仅限版主
option-ping = 快开赛时提醒哪个身份组，仅限版主
option-minutes = 积分赛打多少分钟，不填就是 60
choice-arena = 积分赛，2 到 64 人，随来随走
choice-daily = 每天
choice-weekly = 每周
role-everyone = 所有人

## A set time, and a series

night-created = 比赛已经发在下面，**{ $at }**（`{ $zone }`）自动开赛。自己要参加就点“报名”。
night-no-zone = 本服务器按 UTC 计时。如果时间不对，先 `/{ cmd-tournament } { cmd-tournament-cancel }`，用 `/{ cmd-settings } { opt-time-zone }:` 设好时区再重新创建。
night-series-created = 每场结束后，下一场自动开放报名。不想再办就用 `/{ cmd-tournament } { cmd-tournament-cancel }`。
night-early = 这是把 { $at } 的那一场提前了，之后的场次照常。
night-starts = 📅 { $when }开赛，时间是 { $at }。
night-daily = 🔁 每天 { $time }，按服务器的时区。
night-weekly =
    🔁 每周{ $day ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    } { $time }，按服务器的时区。
night-open = 开始报名了。
night-soon = { $when }开赛，现在报名还来得及。
night-put-off = 到点时我不在线，改为{ $when }开赛，现在报名还来得及。
night-too-few =
    { $count ->
        [0] 没有人报名，这场不办了。
       *[other] 至少要 { $fewest } 个人，只有 { $count } 人报名，这场不办了。
    }
night-missed = 到点时我不在线，现在再叫大家太晚了，这场不办了。抱歉。
night-deserted = 连续 { $count } 场没有人报名，定期比赛就此停办。版主可以重新发起。
night-not-allowed = 本频道已经不能开局，定期比赛就此停办。版主可以到别的频道重新发起。
night-cancelled = **{ $name }** 取消了比赛，以后也不再定期办了。

## An arena

arena-title = { $game }积分赛
arena-rules = 赢棋 1 分，和棋半分，同分看胜局数。2 分钟内不点“准备好了”，这盘算弃权。比赛结束时没下完的棋不计分。
arena-length = ⏳ 共 { $minutes } 分钟，随来随走。
arena-ends = ⏳ { $when }结束，现在还能报名。
arena-waiting = 等待配对：{ $names }
arena-the-rest = 其余各位的得分：
arena-level = **{ $points }** 分：{ $names }
arena-thread = { $title } { $number } 号桌
arena-call = 🏮 **{ $title }**：{ $first } 对 { $second }
arena-paused = 已暂停配对，得分保留，正在下的这盘继续。想接着下就点“报名”。
arena-walkover = **{ $winner }** 不战而胜。{ $loser } 未应战，已暂停配对，点“报名”可以回来。
arena-neither-came = 两人都没来，都已暂停配对，点“报名”可以回来。
arena-void = 这盘不下了，还在场的人会另配对手。
arena-over = 积分赛结束了，这盘不下了。
arena-unfinished = 时间到。这盘可以下完，但不再计分。
arena-no-winner = 没有人得分，这场没有冠军。
button-pause = 歇一会儿

## Refusals

no-starts = 没看懂开赛时间。可以写多久以后，如 `3天`、`90分钟`，也可以写 `20:00`、`周五 20:00` 或 `2027-01-08 20:00`。
no-starts-range = 倒计时要在 1 分钟到 30 天之间，日期要在一年以内。
no-starts-too-far = 一个频道同时只能办一场比赛，所以只有版主能把开赛时间定在一周以后。
no-starts-past = { $at } 已经过了。请写晚一点的时间，或者用 `/{ cmd-settings }` 看看服务器的时区。
no-repeat-needs-start = 定期比赛得有个时间，比如加上 `{ opt-starts }:周五 20:00`。
no-night-for-moderators = 只有版主能设置 `{ opt-repeat }` 和 `{ opt-ping }`。请去掉这两项，或者找版主来办。
no-role-ping = 我提醒不了这个身份组。请在它的设置里允许任何人提及，或者换一个。否则你和我在这里都要有提及所有人的权限。
no-minutes-need-arena = 只有积分赛按时间结束。请把 `{ opt-format }` 选成积分赛，或者不填 `{ opt-minutes }`。
no-arena-clock = 这个时限比整场积分赛还长，棋会下不完。请缩短 `{ opt-clock }`，或者增加 `{ opt-minutes }`。
