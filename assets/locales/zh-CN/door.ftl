## Commands, options and choices

command-play = 从这里开始：看看谁在等，下棋、围观或者学棋

## The door

door-heading = 🏮 **村口**
door-quiet = 这会儿没人下棋，不过村民随时奉陪。
button-run-play = 🏮 主菜单
button-friend = 🙋 找朋友下
button-villager = 👴 和村民下
button-spectate = 👀 看棋
button-run-learn = 📖 学棋
button-run-daily = 🌅 每日一题
button-puzzles = 残局
button-run-games = 正在下的棋
button-run-history = 我下过的棋
button-run-profile = 我的战绩
button-run-leaderboard = 排行榜
button-run-prefs = 个人设置
button-run-help = 帮助
button-again = { $face } 和{ $name }下{ $game }

## Greetings

welcome =
    🏮 **搬个板凳坐吧！** 这里是村口，有六种乡下的棋可以下。
    不懂规则、没有对手都不要紧：点个按钮，村民会陪你下、教你下，或者下给你看。
    -# 以后用 `/{ cmd-play }`（`/play`）就能回到这里。
mention-answer = 🏮 搬个板凳坐吧！点个按钮就能开始，也可以随时用 `/{ cmd-play }`（`/play`）。

## Choosing an opponent

door-which-game = **下哪种棋？**
door-whom =
    { "" }**{ $game }：和谁下？**
    -# 想点名约别人，或者要限时，请用 `/{ cmd-challenge }`。
button-anyone = 问问大家
button-invite = 约 { $name }
door-which-villager = **{ $game }：和哪位村民下？**
door-rated = 🏅 计分对局：抓阄定先后，没有提示，不能悔棋，观棋不语。
button-rated = 🏅 改下计分对局
button-unrated = 不计分了
villagers-title = 想和谁下？
villager-level = { $level } 级
villager-rating = 等级分 { $rating }
level-1-line = 刚学会走子
level-2-line = 手快，常看漏
level-3-line = 走村串巷，会两手
level-4-line = 有空子就钻
level-5-line = 步步都算得清
level-6-line = 全村第一

## Watching

watch-menu = 👀 挑一种棋看……
watch-found = 👀 { $title } 正在下：{ $link }
watch-one-at-a-time = 村民一次只下一盘，这盘下完再点吧。

## Setting a server up

button-set-up = ⚙️ 布置本服务器
set-up =
    { "" }**让大家常来坐坐**
    🕗 时区：`{ $zone }`，现在是 { $time }
    🌅 每日一题：{ $daily }
    🏮 本频道的棋会：{ $night }
set-up-none = 还没有
set-up-tournament = 已有比赛在进行
set-up-more = 别的时区、停发每日一题，都在 `/{ cmd-settings }` 里。停办棋会用 `/{ cmd-tournament } { cmd-tournament-cancel }`。
set-up-elsewhere = 想在哪个文字频道发每日一题、办棋会，就去那里用 `/{ cmd-play }`。
set-up-zone-menu = 🕗 先选时区……
set-up-night-menu = 🏮 每周在这里办一场棋会……
set-up-night =
    每周{ $day ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    } { $time }
button-start-daily = 🌅 每日一题发在这里
