## Commands, options and choices

command-quiet = 觀眾的留言和主意，等這盤下完才公開
command-comment = 對這盤棋說幾句，也可以指著某個位置
command-suggest = 幫下棋的人出主意
command-predict = 猜誰會贏，拿瓜子來押
command-moderate = 刪除留言、將觀眾禁言或解除禁言
command-moderate-remove = 把一則留言從圖片和棋譜上刪掉
command-moderate-bar = 不讓某人在這個伺服器留言、出主意、押瓜子和投票
command-moderate-readmit = 解除某人的禁言
option-text = 你想說的話
option-at = 想指的位置或走法，例如 c3
option-side = 你覺得誰會贏
option-seeds = 要押幾顆，沒填就是 10 顆
option-onlooker = 哪一位
option-remark = 先輸入留言裡的幾個字，再從清單裡選

## The panel

button-run-hint = 💡 提示
button-ask-takeback = ↩️ 悔棋
button-move-takeback = ↩️ 提議全村悔棋
button-ask-draw = 🤝 求和
button-run-resign = 🏳️ 認輸
panel-watching = 這盤只有 **{ $first }** 和 **{ $second }** 可以走棋，不過歡迎你在旁邊湊熱鬧。
panel-player = 想做什麼呢？下棋的人也可以碎碎唸。
panel-villager = 你也是村子的一份子。輪到全村時請投票，其他時候儘管起鬨。
panel-pointing = 👉 你正指著 `{ $at }`。
panel-cried = 全村都聽到了，快看棋盤！
panel-sealed = 🤫 這桌觀棋不語：你說的話下完才會公開。
cry-good = 好棋！
cry-bad = 爛棋！
cry-ouch = 哎唷！
cry-hurry = 快點啦！
cry-look = 看這裡！
button-explain = 🤔 現在是什麼狀況？
button-suggest = 📣 出主意
button-suggest-this = 📣 出主意 { $mv }
button-vote = 🗳️ 投票
button-back = 🍉 押 { $name } { $seeds } 顆

## Talking

comment-shown = 💬 **{ $name }**：{ $text }
comment-sealed = 🤫 這桌觀棋不語。你的留言我先收著，下完再唸給大家聽。
suggest-done = 📣 你出的主意：**{ $mv }**。如果真的這樣走，就算你說中。
suggest-sealed = 🤫 你出的主意：**{ $mv }**。這桌觀棋不語，下完才會公開，說中了一樣算數。
suggest-not-a-vote = 📣 你出的主意：**{ $mv }**。你押的是另一邊，所以不算票數。
quiet-begun = 🤫 觀棋不語真君子：**{ $name }** 請大家安靜。留言和主意都要等下完才公開。
reveal-heading = 🔓 **觀眾忍了一整盤的話**
reveal-remark = 第 { $after } 步之後，{ $name }：{ $text }
reveal-suggestion = 第 { $after } 步之後，{ $name } 的主意是 `{ $mv }`。
reveal-call = 第 { $after } 步之後，{ $name } 的主意是 `{ $mv }`，說中了！
reveal-rest = 大家講的還不只這些，完整的留言請看 `/{ cmd-export } { opt-id }:{ $id }`（`/export id:{ $id }`）。

## Melon seeds

predict-done = 🍉 你在 **{ $name }** 身上押了 { $stake } 顆瓜子，口袋裡還有 { $purse } 顆。
predict-matched =
    { $seeds ->
        [0] 村裡今天已經跟了你 { $most } 顆，這次只能贏別人押的。
       *[other] 村裡跟你 { $seeds } 顆：押中就變兩倍。
    }

## Keeping the peace

moderate-removed =
    已經從圖片和棋譜上刪除：{ $remark }
    如果聊天室裡還看得到，那則訊息要請你自己刪。
moderate-barred = { $name } 已經被禁言，不能在這個伺服器留言、加油、出主意、押瓜子或投票。想恢復請用 `/{ cmd-moderate } { cmd-moderate-readmit }`。
moderate-readmitted = { $name } 的禁言已經解除。
moderate-not-barred = { $name } 並沒有被禁言。

## Refusals

no-barred = 你被版主禁言了，不能在這個伺服器留言、加油、出主意、押瓜子或投票。請找版主解除。
no-too-fast = 你一分鐘內已經在這桌發言 { $most } 次了，先喝口茶再來吧。
no-slow-mode = 這個頻道開了慢速模式，{ $when }才能再留言。
no-replies-only = 這個伺服器沒有開放 `/{ cmd-comment }`。請直接回覆棋盤，或加入觀戰，選一句現成的口號來喊。
no-comment-filtered = 請改成直接回覆棋盤，你的話一樣會畫上去。這個伺服器的 AutoMod 檢查不到我代為轉貼的話，所以 `/{ cmd-comment }` 預設不開放。管理員可以用 `/{ cmd-settings }` 開放。
no-empty-remark = 留言是空的，請寫幾個字。
no-long-remark = 留言最多 { $most } 個字，請再縮短一點。
no-too-many-remarks = 這盤棋已經有 { $most } 則留言，達到上限了。
no-such-square = 這個棋盤上沒有「{ $text }」這個位置或走法。請填 `b2` 這樣的位置，或把 `{ opt-at }` 留空。
no-remark-blocked = 這則留言被伺服器的內容審核擋掉了，所以不會顯示，也不會保留。
no-remark-lost = 這則留言貼不出來，所以沒有保留。請再試一次。
no-player-suggests = 這盤是你在下，所以什麼都沒有做。要走棋請點棋盤，或用 `/{ cmd-move }`。
no-player-predicts = 自己下的棋不能押。用 `/{ cmd-games }` 去別桌看看吧。
no-such-player = 看不出「{ $text }」是哪一位。這盤可以押 **{ $first }** 或 **{ $second }**。
no-predictions-off = 這個伺服器沒有開放押瓜子。
no-predictions-closed = 第 { $last } 步之後就不能押了，下一盤請早！
no-other-side = 你已經押了另一邊，只能在那一邊加碼。
no-too-few-seeds = 你只有 { $have } 顆瓜子，不能押超過。輸光也沒關係，下一盤會再送你幾顆。
no-opponent-votes = 你是全村的對手，不能投票。
no-not-village-turn = 還沒輪到全村，請等新的棋盤出來再投。
no-staked-against = 你的瓜子押在全村的對手身上，所以這盤不能投票。
no-not-a-voter = 最近有投票的村民才能這樣做，請先投一步棋。
no-moderate-elsewhere = 這個指令要到那盤棋所在的頻道使用。
no-which-remark =
    { $count ->
        [0] 這裡找不到含有「{ $text }」的留言。
       *[other] 有 { $count } 則留言都含有「{ $text }」。
    }請從輸入時跳出來的清單裡選一則。
