## The crowd on the board

board-onlookers = 看棋的：回覆棋盤或點任意按鈕，就能湊個熱鬧。
board-called = 👏 { $names } 說中了！
board-elder = 👴 「{ $text }」
board-wishes = 📣 大夥支招：{ $tally }
board-votes = 🗳️ { $tally } · { $when }截止
board-lean = 🍉 瓜子：押 { $first } 的 { $a } 顆，押 { $second } 的 { $b } 顆
alt-says = { $name } 說：{ $text }
alt-points = { $name } 指著 { $at } 說：{ $text }

## Talking

comment-shown = 💬 **{ $name }**：{ $text }
comment-sealed = 🤫 觀棋不語。你的話先封起來，終局時再唸給大家聽。
suggest-done = 📣 你支的招：**{ $mv }**。真這麼走了，功勞算你的。
suggest-sealed = 🤫 你支的招：**{ $mv }**。觀棋不語，先封到終局，說中了照樣算數。
suggest-not-a-vote = 📣 你支的招：**{ $mv }**。這不算投票，要計票請用 `/vote`。
quiet-begun = 🤫 觀棋不語：**{ $name }** 請大家安靜。評論和支招都封到終局再揭曉。
reveal-heading = 🔓 **大夥憋了一整盤的話**
reveal-remark = 第 { $after } 步後，{ $name }：{ $text }
reveal-suggestion = 第 { $after } 步後，{ $name } 支招 `{ $mv }`。
reveal-call = 第 { $after } 步後，{ $name } 支招 `{ $mv }`，說中了！
reveal-rest = 他們說的遠不止這些，全部評論都在 `/export id:{ $id }` 裡。

## The panel

panel-watching = 這盤棋只有 **{ $first }** 和 **{ $second }** 能走，你可以在旁邊湊熱鬧。
panel-player = 想做什麼？下棋的人也可以嘀咕兩句。
panel-villager = 你也是村裡人。輪到全村就投票，平時儘管起鬨。
panel-pointing = 👉 你正指著 `{ $at }`。
panel-cried = 全村都聽見了，看看棋盤吧！
panel-sealed = 🤫 觀棋不語：你的話要封到終局。
panel-suggesting = 你在圍觀，選的這步棋算是支招。
cry-good = 好棋！
cry-bad = 臭棋！
cry-ouch = 哎呀！
cry-hurry = 快走哇！
cry-look = 看這裡！
button-watch = 👀 圍觀
button-suggest = 📣 支一招
button-suggest-this = 📣 支招 { $mv }
button-vote = 🗳️ 投票
button-back = 🍉 押 { $name } { $seeds } 顆

## Melon seeds

predict-done = 🍉 你押了 **{ $name }** { $stake } 顆瓜子，兜裡還剩 { $purse } 顆。
end-best-caller = 👏 眼力最好：{ $names }，說中 { $calls } 步。
end-payouts = 🍉 { $pot } 顆瓜子分給：{ $paid }。
end-refund = 🍉 { $pot } 顆瓜子如數退還。

## The village plays

vote-cast = 🗳️ 你投的是：**{ $mv }**。截止前還可以改。
motion-backed =
    🗳️ **{ $name }** 贊成{ $what ->
        [resign] 認輸
        [draw] 和棋
       *[takeback] 悔棋
    }。需要 { $needed } 人，現有 { $by } 人。

## Other tables

games-heading =
    { $count ->
        [0] 眼下沒有你能看的棋。用 `/challenge` 開一局吧。
       *[other] **有 { $count } 桌正在下，**過去瞧瞧！
    }
games-line = { $link } { $title } · 第 { $moves } 步
games-newest = 這裡只列出最新的 { $count } 桌。
games-only-here = 暫時查不到你還能看哪些頻道，所以沒有列出。

## Keeping the peace

moderate-removed =
    已從圖片和棋譜裡刪掉：{ $remark }
    如果聊天裡還留著，請自行刪除那條訊息。
moderate-barred = 已禁止 { $name } 在本伺服器評論、支招、押瓜子和投票。用 `/moderate readmit` 可以解除。
moderate-readmitted = { $name } 又可以圍觀了。
moderate-not-barred = { $name } 本來就沒有被禁止。

## Refusals

no-barred = 版主禁止了你在本伺服器圍觀發言。請找版主解除。
no-too-fast = 你一分鐘裡在這桌已經說了 { $most } 次，喘口氣再來。
no-slow-mode = 本頻道開了慢速模式，{ $when }才能再評論。
no-replies-only = 本伺服器關閉了 `/comment`。想說話就回覆棋盤，或者加入圍觀，挑一句現成的喊。
no-empty-remark = 這條評論是空的，寫幾個字吧。
no-long-remark = 評論最多 { $most } 個字，請短一點。
no-too-many-remarks = 這盤棋已經有 { $most } 條評論，裝不下了。
no-such-square = 「{ $text }」不是這張棋盤上的位置或著法。請寫 `b2` 這樣的位置，或者不填 `at`。
no-remark-blocked = 這條評論被本伺服器的審核攔下了，不會畫出來，也不會儲存。
no-remark-lost = 這條評論沒能發出來，也沒有儲存。請再試一次。
no-already-quiet = 這桌已經是觀棋不語，直到終局。
no-player-suggests = 支招是圍觀的人做的。你在下棋，請用 `/move`。
no-player-predicts = 不能押自己參加的棋。用 `/games` 去別的桌看看。
no-predictions-off = 本伺服器關閉了押瓜子。
no-predictions-closed = 第 { $last } 步之後就不能再押了。下一盤早點來！
no-other-side = 你已經押了另一方，只能在那邊加注。
no-too-few-seeds = 你只有 { $have } 顆瓜子，不能押得更多。押光了也不要緊，下一盤會再給你幾顆。
no-stake = 至少要押一顆瓜子。
no-village-game = 這盤棋不是全村在下，不用投票。你可以用 `/suggest` 支招。
no-opponent-votes = 你是全村的對手，不能投票。
no-not-village-turn = 還沒輪到全村，等下一張棋盤再投。
no-staked-against = 你押了全村的對手，這盤棋不能投票。
no-not-a-voter = 最近投過票的村民才能這麼做。請先給一步棋投票。
no-opponent-and-level = `opponent`（對手）和 `level`（電腦等級）只能填一個。
no-moderate-elsewhere = 請到下那盤棋的頻道裡使用。
no-which-remark =
    { $count ->
        [0] 這裡沒有評論含有「{ $text }」。
       *[other] 有 { $count } 條評論含有「{ $text }」。
    }請從輸入時彈出的清單裡選一條。
