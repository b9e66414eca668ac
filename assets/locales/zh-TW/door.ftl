## Commands, options and choices

command-play = 從這裡開始：看看誰在等人，下棋、觀戰或學棋

## The door

door-heading = 🏮 **村口**
door-quiet = 現在沒有人在下棋，不過村民隨時都能陪你下。
button-run-play = 🏮 主選單
button-friend = 🙋 找朋友下
button-villager = 👴 跟村民下
button-spectate = 👀 看棋
button-run-learn = 📖 學下棋
button-run-daily = 🌅 每日一題
button-puzzles = 殘局
button-run-games = 進行中的棋
button-run-history = 我下過的棋
button-run-profile = 我的戰績
button-run-leaderboard = 排行榜
button-run-prefs = 個人設定
button-run-help = 說明
button-again = { $face } 跟{ $name }下{ $game }

## Greetings

welcome =
    🏮 **拉張椅子來坐！** 這裡是村口，有六種鄉下的棋可以玩。
    不懂規則、找不到對手都沒關係：按個按鈕，村民會陪你下、教你下，或是下給你看。
    -# 之後用 `/{ cmd-play }`（`/play`）就能回到這裡。
mention-answer = 🏮 拉張椅子來坐！按個按鈕就能開始，也可以隨時用 `/{ cmd-play }`（`/play`）。

## Choosing an opponent

door-which-game = **想下哪一種棋？**
door-whom =
    { "" }**{ $game }：要跟誰下？**
    -# 想指名其他人，或是要限時，請用 `/{ cmd-challenge }`。
button-anyone = 問問大家
button-invite = 挑戰 { $name }
door-which-villager = **{ $game }：要跟哪位村民下？**
door-rated = 🏅 計分對局：抽籤決定先後，沒有提示，不能悔棋，觀棋不語。
button-rated = 🏅 改成計分對局
button-unrated = 改成不計分
villagers-title = 想跟誰下？
villager-level = 等級 { $level }
villager-rating = 積分 { $rating }
level-1-line = 才剛學會
level-2-line = 下得快，常常看漏
level-3-line = 見過世面，有兩下子
level-4-line = 很少放過機會
level-5-line = 每一步都算得很精
level-6-line = 全村最強

## Watching

watch-menu = 👀 選一種棋來看……
watch-found = 👀 { $title } 正在進行：{ $link }
watch-one-at-a-time = 村民一次只下一盤，等這盤下完再點吧。

## Setting a server up

button-set-up = ⚙️ 設定這個伺服器
set-up =
    { "" }**讓大家常常回來**
    🕗 時區：`{ $zone }`，現在是 { $time }
    🌅 每日一題：{ $daily }
    🏮 這個頻道的棋會：{ $night }
set-up-none = 還沒有
set-up-tournament = 已經有比賽在進行
set-up-more = 其他時區和停止每日一題，請用 `/{ cmd-settings }`。停辦棋會請用 `/{ cmd-tournament } { cmd-tournament-cancel }`。
set-up-elsewhere = 想在哪個文字頻道貼每日一題、辦棋會，就到那裡用 `/{ cmd-play }`。
set-up-zone-menu = 🕗 先選時區……
set-up-night-menu = 🏮 每週在這裡辦一場棋會……
set-up-night =
    每週{ $day ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    } { $time }
button-start-daily = 🌅 每日一題貼在這裡
