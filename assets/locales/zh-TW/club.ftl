## Lessons

learn-heading = 學{ $game } · 第 { $step } 步，共 { $steps } 步
button-learn = 三分鐘學會
button-learn-game = 學{ $game }
button-next = 下一步
button-go-back = ↩ 返回
button-practise = 和{ $name }下一盤（1 級）

## Ratings and history

end-rating = 🏅 { $name }：{ $before } → **{ $after }**（{ $change }）
end-rating-provisional = 🏅 { $name }：{ $before } → **{ $after }?**（{ $change }，暫定）
form-results = { $wins } 勝 { $draws } 和 { $losses } 負
profile-subtitle =
    { $games ->
        [0] 還沒下過棋
       *[other] 下過 { $games } 盤
    }
profile-seeds = 瓜子
profile-watched = 圍觀
profile-calls = 說中
profile-predictions = 押中
tally-wins = 勝
tally-draws = 和
tally-losses = 負
leaders-players = 🏅 **{ $game }高手榜**
leaders-no-players = 還沒有人下完一盤。用 `/challenge` 當第一個吧。
leaders-provisional = 帶 ? 的等級分是暫定的。
leaders-onlookers = 🍉 **圍觀榜**
leaders-no-onlookers = 還沒有人圍觀到終局。用 `/games` 找一桌吧。
leader-onlooker = { $seeds } 顆瓜子 · 說中 { $calls } 步
leader-caller = · 說中 { $calls } 步
history-heading = { $who } **下過的棋**
history-empty = { $who } 沒有可以在這裡顯示的已完成對局。
history-line =
    { $result ->
        [won] 🏆 勝
        [lost] ▫️ 負
        [drawn] 🤝 和
       *[none] ➖ 無結果
    } · { $title } · { $date }
button-newer = ◀ 較新
button-older = 較早 ▶

## Settings and privacy

switch-on = 開
switch-off = 關
settings-everywhere = 所有頻道
settings-shown =
    { "" }**本伺服器的設定**
    語言：**{ $tongue }**
    預設棋種：**{ $game }**
    可以下棋的頻道：{ $channels }
    預設開在討論串：**{ $threads }**
    押瓜子：**{ $predictions }**
    村口大爺：**{ $elder }**
    評論：**{ $comments }**
    -# 給 `/settings` 加上選項就能修改。
prefs-shown =
    { "" }**你在本伺服器的偏好**
    提醒：**{ $pings }**
    每步附文字棋盤：**{ $text }**
    高對比度棋盤：**{ $contrast }**
    接受別人點名約棋：**{ $challenges }**
    -# 給 `/prefs` 加上選項就能修改。
no-channels-listed = 這樣就沒有可以下棋的頻道了。請用 `allow` 指定一個，或者用 `everywhere:True` 全部開放。
no-many-channels = 最多只能列 { $most } 個頻道。請先用 `disallow` 去掉一個。
forget-confirm = 這會永久刪除你**在本伺服器**的名字、評論、等級分、瓜子和偏好。正在下的棋算認輸，參加的比賽算退出。對手的棋譜會保留，你的座位不再署名。
forget-done = 好了，村裡已經不記得你了。隨時歡迎再來。
no-not-all-forgotten = 棋局裡已經沒有你了，但你的發言暫時刪不掉。請再用一次 `/forget-me`。
button-forget = 確定，忘了我
button-never-mind = 算了
