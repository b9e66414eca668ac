## 慢棋

nudge-last-call = ⏳ { $who }，还在等你走棋，{ $when }就要超时了。
nudge-village = ⏳ 还没有人投票，{ $when }全村就要超时了。
games-own = **你的对局**
games-own-move = 👉 **该你走** · { $link } · { $title }
games-own-waiting = 💤 等 { $name } 走 · { $link } · { $title }
games-own-deadline = { $when }超时。
games-own-more = 你还有 { $count } 盘没列出来。
games-others = **别人的对局**（{ $count } 盘）

## 番棋

option-games = 连下几盘定胜负，每盘交换先后手
challenge-next = { $guest }，**{ $host }** 已准备好，等你开始下一盘**{ $game }**。
button-next-game = 下第 { $number } 盘（共 { $games } 盘）
button-new-match = 再比一场
score-tally = { $one } **{ $ones }–{ $others }** { $other }
score-running = 🧮 比分：{ $tally }
score-match = 🧮 共 { $games } 盘，每盘交换先后手。
score-game-of = 🧮 第 { $number } 盘（共 { $games } 盘）：{ $tally }
score-so-far = 🧮 { $games } 盘已下 { $played } 盘：{ $tally }。两人都点了按钮，就开下一盘。
score-won = 🏆 **{ $name } 赢得本场比赛：** { $tally }
score-drawn = 🤝 **本场比赛打平：** { $tally }

## 天梯

ladder-rung = 🪜 **{ $name }** 全凭自己赢了{ $villager }，天梯第 { $level } 级（共 6 级）已记入战绩。
ladder-top = 🪜 **{ $name }** 全凭自己赢了{ $villager }，登上天梯最高一级！
ladder-aided = 不用提示、不悔棋赢下来的，才记入天梯。
button-climb = 下一位：{ $name }（{ $level } 级）

## 战绩和排行榜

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
leaders-no-computer = 和电脑下的棋不计入排行。
leaders-solvers = 🧩 **解题高手**
leaders-solvers-week = 本周解题数：{ $names }
leaders-solvers-all-time = 累计解题数：{ $names }
leaders-no-solvers = 还没有人解出过题。
