## Commands, options and choices

command-help = 怎麼開始玩，還有每個指令的用途

## Help

help-top =
    { "" }**從 `/{ cmd-play }` 開始，想做什麼都有按鈕。**
    第一次來嗎？按**學下棋**，三分鐘帶你學會一種棋。
    走棋時點棋子或位置就可以，也能直接輸入 `c3` 這樣的走法。想湊熱鬧，回覆棋盤就好。
help-games = 可以玩：{ $games }。
help-privacy = 隱私權政策：{ $link }
help-menu = 看看每個指令的用途
help-first-page = 🏮 新手入門
help-start = 🙋 開局
help-play = ♟️ 對局中
help-watch = 🍉 觀戰
help-learn = 📖 學下棋
help-afterwards = 🏅 下完之後
help-manage = ⚙️ 設定與管理
