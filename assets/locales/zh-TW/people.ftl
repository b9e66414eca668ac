## Commands, options and choices

command-profile = 查看積分、勝敗和觀戰紀錄
command-leaderboard = 這個伺服器最厲害的玩家和觀眾
command-forget-me = 刪除你在這個伺服器的名字、留言、積分和瓜子

## The profile and the leaderboard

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
leaders-no-computer = 和電腦下的棋只算積分，不列入勝負場數。
leaders-solvers = 🧩 **解題高手**
leaders-solvers-week = 本週解題數：{ $names }
leaders-solvers-all-time = 累計解題數：{ $names }
leaders-no-solvers = 還沒有人解出題目。
form-results = { $wins } 勝 { $draws } 和 { $losses } 敗
profile-subtitle =
    { $games ->
        [0] 還沒下過棋
       *[other] 下過 { $games } 盤
    }
profile-seeds = 瓜子
profile-watched = 觀戰
profile-calls = 說中
profile-predictions = 押中
tally-wins = 勝
tally-draws = 和
tally-losses = 敗
leaders-players = 🏅 **{ $game }高手排行**
leaders-no-players = 這種棋還沒有人下完過。用 `/{ cmd-challenge }`（`/challenge`）搶頭香吧！
leaders-provisional = 有 ? 的積分還是暫定的。
leaders-onlookers = 🍉 **觀眾排行**
leaders-no-onlookers = 還沒有人把一盤棋看到最後。用 `/{ cmd-games }`（`/games`）找一桌來看吧。
leader-onlooker = { $seeds } 顆瓜子 · 說中 { $calls } 步
leader-caller = · 說中 { $calls } 步

## Being forgotten

forget-confirm = 你**在這個伺服器**的名字、留言、積分、瓜子、解題和研究的紀錄、獎盃和個人設定都會刪除，而且無法復原。還沒下完的棋算你認輸，報名的比賽也會退出。對手的棋譜會留著，但上面不會有你的名字。
forget-confirm-leaving = **你會永遠離開村子，**所有裝置都會登出。你的名字、訊息、積分、瓜子、殘局進度、研究和獎盃都會刪除。正在下的棋算認輸，比賽算退出。對手的對局會留著，只是不再有你的名字。想再回來，需要邀請連結。
forget-done = 刪好了，村子已經忘記你了。有空再來坐喔。
button-forget = 確定，忘記我

## Refusals

no-not-all-forgotten = 暫時沒辦法全部刪除。請再用一次 `/{ cmd-forget-me }`。
