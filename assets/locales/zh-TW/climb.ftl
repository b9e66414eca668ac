## 慢棋

nudge-last-call = ⏳ { $who }，還在等你走，{ $when }就要超時了。
nudge-village = ⏳ 還沒有人投票，{ $when }全村就要超時了。
games-own = **你的對局**
games-own-move = 👉 **輪到你** · { $link } · { $title }
games-own-waiting = 💤 等 { $name } 走 · { $link } · { $title }
games-own-deadline = { $when }超時。
games-own-more = 你還有 { $count } 盤沒有列出來。
games-others = **其他人的對局**（{ $count } 盤）

## 系列賽

option-games = 連下幾盤分勝負，每盤交換先後手
challenge-next = { $guest }，**{ $host }** 已經準備好，等你開始下一盤**{ $game }**。
button-next-game = 下第 { $number } 盤（共 { $games } 盤）
button-new-match = 再比一場
score-tally = { $one } **{ $ones }–{ $others }** { $other }
score-running = 🧮 比數：{ $tally }
score-match = 🧮 共 { $games } 盤，每盤交換先後手。
score-game-of = 🧮 第 { $number } 盤（共 { $games } 盤）：{ $tally }
score-so-far = 🧮 { $games } 盤已經下了 { $played } 盤：{ $tally }。兩個人都按下按鈕，下一盤就開始。
score-won = 🏆 **{ $name } 贏得這場比賽：** { $tally }
score-drawn = 🤝 **這場比賽平手：** { $tally }

## 天梯

ladder-rung = 🪜 **{ $name }** 靠自己贏了{ $villager }，天梯第 { $level } 級（共 6 級）已經記在戰績上。
ladder-top = 🪜 **{ $name }** 靠自己贏了{ $villager }，爬上天梯頂端！
ladder-aided = 沒用提示、也沒悔棋的勝利，才會記在天梯上。
button-climb = 下一位：{ $name }（等級 { $level }）

## 戰績和排行榜

profile-ladder = 靠自己贏過：{ $names }
profile-ladder-label = 天梯：靠自己贏過的村民
profile-unrated = 尚無積分
profile-puzzles = 解題數
profile-streak = 連續天數
profile-best-streak = 最長連續天數
profile-trophies = 獎盃
leaders-week = **本週**
leaders-no-week = 這星期還沒有人下完一盤。
leaders-all-time = **總排行**
leaders-no-computer = 和電腦下的棋不列入排行。
leaders-solvers = 🧩 **解題高手**
leaders-solvers-week = 本週解題數：{ $names }
leaders-solvers-all-time = 累計解題數：{ $names }
leaders-no-solvers = 還沒有人解出題目。
