## Commands, options and choices

command-help = 怎么开始，以及所有命令

## Help

button-run-daily = 每日一题
help-top =
    { "" }**用 `/{ cmd-challenge }` 找朋友下，或者用 `/{ cmd-computer }` 马上开局。**
    头一回来？用 `/{ cmd-learn }`，三分钟学会一种棋。
    走棋可以点棋子或位置，也可以直接打 `c3` 这样的着法。想凑热闹，回复棋盘就行。
help-games = 可以下：{ $games }。
help-privacy = 隐私政策：{ $link }
help-menu = 看看每条命令做什么
help-first-page = 🏮 新手上路
help-start = 🙋 开局
help-play = ♟️ 下棋
help-watch = 🍉 围观
help-learn = 📖 学棋
help-afterwards = 🏅 下完之后
help-manage = ⚙️ 设置与管理
button-run-computer = 和电脑下
button-run-challenge = 约人下棋
button-run-learn = 学一种棋
button-run-games = 今天的对局
