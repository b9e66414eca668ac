## Help

help-top =
    { "" }**輸入 `/challenge` 約朋友下棋，或者 `/computer` 馬上開局。**
    頭一回來？`/learn` 三分鐘教會一種棋。
    走棋可以點棋子或位置，也可以直接打 `c3` 這樣的著法。想湊熱鬧，回覆棋盤就行。
help-games = 可以下：{ $games }。
help-privacy = 隱私權政策：{ $link }
help-menu = 看看每個指令做什麼
help-first-page = 🏮 新手上路
help-start = 🙋 開局
help-play = ♟️ 下棋
help-watch = 🍉 圍觀
help-learn = 📖 學棋
help-afterwards = 🏅 局後
help-manage = ⚙️ 設定與管理
button-run-computer = 和電腦下
button-run-challenge = 約人下棋
button-run-learn = 學一種棋
button-run-games = 今天的棋局

## Choosing a game

learn-which = 想學哪種棋？每種三分鐘左右。
rules-which = 想看哪種棋的規則？
button-other-games = 別的棋

## Under a challenge, and a game that has begun

button-rules = 📜 規則
button-options = ☰ 更多

## Labels in the rules' diagrams

diagram-square = 單方
diagram-double-square = 雙方
diagram-line = 成拉
diagram-three-diagonal = 三斜
diagram-four-diagonal = 四斜
diagram-five-diagonal = 五斜
diagram-blocked-leap = 蹩腿
diagram-lands-here = 落點
diagram-must-be-empty = 這裡不能有子
diagram-forward = 前方
