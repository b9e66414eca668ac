## 說明

help-top =
    { "" }**想找朋友下棋就用 `/{ cmd-challenge }`，想馬上玩就用 `/{ cmd-computer }`。**
    第一次來嗎？`/{ cmd-learn }` 三分鐘帶你學會一種棋。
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
button-run-computer = 跟電腦下
button-run-challenge = 找人挑戰
button-run-learn = 學一種棋
button-run-games = 今天的對局

## 選一種棋

learn-which = 想學哪一種棋？每一種大概三分鐘。
rules-which = 想看哪一種棋的規則？
button-other-games = 其他棋

## 挑戰和開局訊息下方的按鈕

button-rules = 📜 規則
button-options = ☰ 更多

## 規則圖解上的字

diagram-square = 單方
diagram-double-square = 雙方
diagram-line = 成拉
diagram-three-diagonal = 三斜
diagram-four-diagonal = 四斜
diagram-five-diagonal = 五斜
diagram-blocked-leap = 拐腳
diagram-lands-here = 落點
diagram-must-be-empty = 這格要空著
diagram-forward = 前方
