## Commands, options and choices

command-help = 怎么开始，以及所有命令

## Help

help-top =
    { "" }**从 `/{ cmd-play }` 开始，想做什么都有按钮。**
    头一回来？点**学棋**，三分钟学会一种棋。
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
