## Lessons

learn-heading = 学{ $game } · 第 { $step } 关，共 { $steps } 关
button-learn = 三分钟学会
button-learn-game = 学{ $game }
button-next = 下一关
button-go-back = ↩ 返回
button-practise = 和{ $name }下一盘（1 级）

## Ratings and history

end-rating = 🏅 { $name }：{ $before } → **{ $after }**（{ $change }）
end-rating-provisional = 🏅 { $name }：{ $before } → **{ $after }?**（{ $change }，暂定）
form-results = { $wins } 胜 { $draws } 和 { $losses } 负
profile-subtitle =
    { $games ->
        [0] 还没下过棋
       *[other] 下过 { $games } 盘
    }
profile-seeds = 瓜子
profile-watched = 围观
profile-calls = 说中
profile-predictions = 押中
tally-wins = 胜
tally-draws = 和
tally-losses = 负
leaders-players = 🏅 **{ $game }高手榜**
leaders-no-players = 这种棋还没有人下完过一盘。用 `/{ cmd-challenge }`（`/challenge`）开个头吧。
leaders-provisional = 带 ? 的等级分是暂定的。
leaders-onlookers = 🍉 **围观榜**
leaders-no-onlookers = 还没有人把一盘棋看完。用 `/{ cmd-games }`（`/games`）找一桌吧。
leader-onlooker = { $seeds } 颗瓜子 · 说中 { $calls } 步
leader-caller = · 说中 { $calls } 步
history-heading = { $who } **下过的棋**
history-empty = { $who } 还没有下完的棋，或者在这里看不到。
history-line =
    { $result ->
        [won] 🏆 胜
        [lost] ▫️ 负
        [drawn] 🤝 和
        [unplayed] ➖ 没下成
       *[none] ➖ 无结果
    } · { $title } · { $date }
history-uncounted = { $line } · 不计战绩
button-newer = ◀ 较新
button-older = 较早 ▶

## Settings and privacy

switch-on = 开
switch-off = 关
settings-everywhere = 所有频道
settings-shown =
    { "" }**本服务器的设置**
    语言：**{ $tongue }**
    默认棋种：**{ $game }**
    可以下棋的频道：{ $channels }
    默认开子区：**{ $threads }**
    押瓜子：**{ $predictions }**
    村口大爷：**{ $elder }**
    评论：**{ $comments }**
    时区：`{ $zone }`，现在是 { $time }
    每日一题：{ $daily }
    -# 要改哪一项，就在 `/{ cmd-settings }` 后面填哪一项。
prefs-shown =
    { "" }**你在本服务器的个人设置**
    提醒：**{ $pings }**
    每步附文字棋盘：**{ $text }**
    高对比度棋盘：**{ $contrast }**
    接受别人点名约棋：**{ $challenges }**
    形象：**{ $figure }**
    -# 要改哪一项，就在 `/{ cmd-prefs }` 后面填哪一项。
no-channels-listed = 这样就没有可以下棋的频道了。请用 `{ opt-allow }` 指定一个，或者打开 `{ opt-everywhere }`。
no-many-channels = 最多只能列 { $most } 个频道。请先用 `{ opt-disallow }` 去掉一个。
forget-confirm = 这会永久删除你**在本服务器**的名字、评论、等级分、瓜子、做题和拆棋的记录、奖杯和个人设置。正在下的棋算认输，参加的比赛算退赛。对手的棋谱还会留着，只是上面不再有你的名字。
forget-done = 好了，村里已经不记得你了。随时欢迎再来。
no-not-all-forgotten = 暂时没能全部删掉。请再用一次 `/{ cmd-forget-me }`。
button-forget = 确定，忘了我
button-never-mind = 算了
