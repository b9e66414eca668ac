## Commands, options and choices

command-games = 看看現在有哪幾桌可以觀戰
command-replay = 用 GIF 重看一盤棋，留言也在裡面
command-export = 下載一盤棋的棋譜
command-history = 瀏覽下完的棋

## History and replays

replay-alt = 一盤{ $game }的重播，總共 { $moves } 步。文字版可以用 /{ cmd-export }（/export）下載。
highlights-alt = 一盤{ $game }最關鍵的幾步和結局，全盤共 { $moves } 步。
move-label = 第 { $move } 步
highlight-turn = 轉捩點在第 { $move } 步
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

## Running games

games-heading = **現在有 { $count } 桌在下**，過去看看吧！
games-none = 目前沒有人在等對手，也沒有你看得到的對局。
games-line = { $link } { $title } · 第 { $moves } 步
games-newest = 這裡只列出最新的 { $count } 桌。
games-only-here = 我暫時查不到你還能看哪些頻道，所以沒有列出來。
games-own = **你的對局**
games-own-move = 👉 **輪到你** · { $link } · { $title }
games-own-waiting = 💤 等 { $name } 走 · { $link } · { $title }
games-own-deadline = { $when }超時。
games-own-more = 你還有 { $count } 盤沒有列出來。
games-others = **其他人的對局**（{ $count } 盤）
games-waiting = **正在等對手**
games-challenge = 🙋 **{ $name }** · { $game } · { $terms } · { $link }
games-challenge-named = 👉 **{ $name }** 向你挑戰 · { $game } · { $terms } · { $link }
games-challenge-own = ⏳ 你的挑戰 · { $game } · { $terms } · { $link }
games-rated = 計分
games-house-rules = 有村規
games-set-position = 指定局面
games-match = 連下 { $games } 盤
button-accept-listed = 應戰：{ $name }，{ $game }

## Refusals

no-export-hidden = 棋譜會洩漏蓋著的牌，要下完才能下載。現在可以先看 `/{ cmd-replay }`。
