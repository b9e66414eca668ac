## 教學

learn-heading = { $game }教學 · 第 { $step } 關，共 { $steps } 關
button-learn = 三分鐘學會
button-learn-game = 學{ $game }
button-next = 下一關
button-go-back = ↩ 返回
button-practise = 跟{ $name }下一盤（1 級）

## 積分與紀錄

end-rating = 🏅 { $name }：{ $before } → **{ $after }**（{ $change }）
end-rating-provisional = 🏅 { $name }：{ $before } → **{ $after }?**（{ $change }，暫定）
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
history-heading = { $who } **的對局紀錄**
history-empty = { $who } 還沒有下完的棋，或是在這裡看不到。
history-line =
    { $result ->
        [won] 🏆 勝
        [lost] ▫️ 敗
        [drawn] 🤝 和
        [unplayed] ➖ 沒有下成
       *[none] ➖ 不計勝負
    } · { $title } · { $date }
history-uncounted = { $line } · 不列入戰績
button-newer = ◀ 較新
button-older = 較舊 ▶

## 設定與隱私

switch-on = 開
switch-off = 關
settings-everywhere = 所有頻道
settings-shown =
    { "" }**這個伺服器的設定**
    語言：**{ $tongue }**
    預設棋種：**{ $game }**
    可以下棋的頻道：{ $channels }
    預設開討論串：**{ $threads }**
    押瓜子：**{ $predictions }**
    村口阿伯：**{ $elder }**
    留言：**{ $comments }**
    時區：`{ $zone }`，現在是 { $time }
    每日一題：{ $daily }
    -# 想改哪一項，就在 `/{ cmd-settings }` 後面加上那個選項。
prefs-shown =
    { "" }**你在這個伺服器的個人設定**
    提醒：**{ $pings }**
    每一步都附文字棋盤：**{ $text }**
    高對比棋盤：**{ $contrast }**
    接受別人指名挑戰：**{ $challenges }**
    造型：**{ $figure }**
    -# 想改哪一項，就在 `/{ cmd-prefs }` 後面加上那個選項。
no-channels-listed = 這樣就沒有頻道可以下棋了。請用 `{ opt-allow }` 加一個，或是開啟 `{ opt-everywhere }`。
no-many-channels = 清單最多只能有 { $most } 個頻道，請先用 `{ opt-disallow }` 拿掉一個。
forget-confirm = 你**在這個伺服器**的名字、留言、積分、瓜子、解題和研究的紀錄、獎盃和個人設定都會刪除，而且無法復原。還沒下完的棋算你認輸，報名的比賽也會退出。對手的棋譜會留著，但上面不會有你的名字。
forget-done = 刪好了，村子已經忘記你了。有空再來坐喔。
no-not-all-forgotten = 暫時沒辦法全部刪除。請再用一次 `/{ cmd-forget-me }`。
button-forget = 確定，忘記我
button-never-mind = 算了
