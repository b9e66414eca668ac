## Commands, options and choices

command-games = 看看哪几桌正在下
command-replay = 用动图回放一盘棋，连同评论
command-export = 下载棋谱
command-history = 翻看下过的棋

## History and replays

replay-alt = 一盘{ $game }的回放，共 { $moves } 步。文字棋谱可以用 /{ cmd-export }（/export）下载。
highlights-alt = 一盘{ $game }里最要紧的几步和结局，全盘共 { $moves } 步。
move-label = 第 { $move } 步
highlight-turn = 转折就在第 { $move } 步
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

## Running games

games-heading = **有 { $count } 桌正在下**，过去瞧瞧！
games-none = 眼下没人约棋，也没有你能看的棋。
games-line = { $link } { $title } · 第 { $moves } 步
games-newest = 这里只列出最新的 { $count } 桌。
games-only-here = 暂时查不到你还能看哪些频道，所以没有列出。
games-own = **你的对局**
games-own-move = 👉 **该你走** · { $link } · { $title }
games-own-waiting = 💤 等 { $name } 走 · { $link } · { $title }
games-own-deadline = { $when }超时。
games-own-more = 你还有 { $count } 盘没列出来。
games-others = **别人的对局**（{ $count } 盘）
games-waiting = **正在等对手**
games-challenge = 🙋 **{ $name }** · { $game } · { $terms } · { $link }
games-challenge-named = 👉 **{ $name }** 约你 · { $game } · { $terms } · { $link }
games-challenge-own = ⏳ 你的约棋 · { $game } · { $terms } · { $link }
games-rated = 计分
games-house-rules = 有土规矩
games-set-position = 指定局面
games-match = 连下 { $games } 盘
button-accept-listed = 应战：{ $name }，{ $game }

## Refusals

no-export-hidden = 棋谱会露出扣着的牌，下完才能下载。现在可以先看 `/{ cmd-replay }`。
