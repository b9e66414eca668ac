## Commands, options and choices

command-profile = 查看等级分、战绩和围观记录
command-leaderboard = 本服务器的高手榜和围观榜
command-forget-me = 删除你在本服务器的名字、评论、等级分和瓜子

## The profile and the leaderboard

profile-ladder = 全凭自己赢过：{ $names }
profile-ladder-label = 天梯：全凭自己赢过的村民
profile-unrated = 暂无等级分
profile-puzzles = 解题数
profile-streak = 连续天数
profile-best-streak = 最长连续天数
profile-trophies = 奖杯
leaders-week = **本周**
leaders-no-week = 从周一到现在还没人下完一盘。
leaders-all-time = **总榜**
leaders-no-computer = 和电脑下的棋只算等级分，不计胜负盘数。
leaders-solvers = 🧩 **解题高手**
leaders-solvers-week = 本周解题数：{ $names }
leaders-solvers-all-time = 累计解题数：{ $names }
leaders-no-solvers = 还没有人解出过题。
form-results = { $wins } 胜 { $draws } 和 { $losses } 负
profile-subtitle =
    { $games ->
        [0] 还没下过棋
       *[other] 下过 { $games } 盘
    }
profile-seeds = 瓜子
profile-watched = 围观
profile-calls = 说中
profile-predictions = 押中
tally-wins = 胜
tally-draws = 和
tally-losses = 负
leaders-players = 🏅 **{ $game }高手榜**
leaders-no-players = 这种棋还没有人下完过一盘。用 `/{ cmd-challenge }`（`/challenge`）开个头吧。
leaders-provisional = 带 ? 的等级分是暂定的。
leaders-onlookers = 🍉 **围观榜**
leaders-no-onlookers = 还没有人把一盘棋看完。用 `/{ cmd-games }`（`/games`）找一桌吧。
leader-onlooker = { $seeds } 颗瓜子 · 说中 { $calls } 步
leader-caller = · 说中 { $calls } 步

## Being forgotten

forget-confirm = 这会永久删除你**在本服务器**的名字、评论、等级分、瓜子、做题和拆棋的记录、奖杯和个人设置。正在下的棋算认输，参加的比赛算退赛。对手的棋谱还会留着，只是上面不再有你的名字。
forget-confirm-leaving = **你将永远离开村子，**所有设备都会退出。你的名字、发言、等级分、瓜子、残局进度、拆棋和奖杯都会删除。正在下的棋算认输，比赛算退出。对手的对局会保留，只是不再有你的名字。想再回来，得有邀请链接。
forget-done = 好了，村里已经不记得你了。随时欢迎再来。
button-forget = 确定，忘了我

## Refusals

no-not-all-forgotten = 暂时没能全部删掉。请再用一次 `/{ cmd-forget-me }`。
