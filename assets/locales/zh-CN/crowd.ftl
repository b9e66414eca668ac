## Commands, options and choices

command-quiet = 大家的评论和支招，等这盘下完再公开
command-comment = 说两句，还可以指着棋盘上的某个位置
command-suggest = 给下棋的人支一招
command-predict = 押瓜子猜谁赢
command-moderate = 删除评论，禁言围观的人，或解除禁言
command-moderate-remove = 从图片和棋谱里删掉一条评论
command-moderate-bar = 不许某人在本服务器评论、支招、押瓜子和投票
command-moderate-readmit = 解除某人的禁言
option-text = 你想说什么
option-at = 要指的位置或着法，如 c3
option-side = 猜谁赢
option-seeds = 押几颗瓜子，不填就是 10 颗
option-onlooker = 哪一位
option-remark = 输入其中几个字，再从列表里选

## The panel

button-run-hint = 💡 提示
button-ask-takeback = ↩️ 悔棋
button-move-takeback = ↩️ 提议全村悔棋
button-ask-draw = 🤝 求和
button-run-resign = 🏳️ 认输
panel-watching = 这盘棋只有 **{ $first }** 和 **{ $second }** 能走，你可以在旁边凑热闹。
panel-player = 想做什么？下棋的人也可以嘀咕两句。
panel-villager = 你也是村里人。轮到全村就投票，平时尽管起哄。
panel-pointing = 👉 你正指着 `{ $at }`。
panel-cried = 全村都听见了，看看棋盘吧！
panel-sealed = 🤫 观棋不语：你说的话，下完才公开。
cry-good = 好棋！
cry-bad = 臭棋！
cry-ouch = 哎呀！
cry-hurry = 快走哇！
cry-look = 看这儿！
button-explain = 🤔 现在啥情况？
button-suggest = 📣 支一招
button-suggest-this = 📣 支招 { $mv }
button-vote = 🗳️ 投票
button-back = 🍉 押 { $name } { $seeds } 颗

## Talking

comment-shown = 💬 **{ $name }**：{ $text }
comment-sealed = 🤫 观棋不语。你的话先收着，下完再念给大家听。
suggest-done = 📣 你支的招：**{ $mv }**。真这么走了，功劳算你的。
suggest-sealed = 🤫 你支的招：**{ $mv }**。这桌观棋不语，下完才公开，说中了照样算数。
suggest-not-a-vote = 📣 你支的招：**{ $mv }**。你押的是对方，所以不算投票。
quiet-begun = 🤫 观棋不语：**{ $name }** 请大家安静。评论和支招，下完才公开。
reveal-heading = 🔓 **大伙儿憋了一整盘的话**
reveal-remark = 第 { $after } 步后，{ $name }：{ $text }
reveal-suggestion = 第 { $after } 步后，{ $name } 支招 `{ $mv }`。
reveal-call = 第 { $after } 步后，{ $name } 支招 `{ $mv }`，说中了！
reveal-rest = 他们说的远不止这些，全部评论都在 `/{ cmd-export } { opt-id }:{ $id }`（`/export id:{ $id }`）里。

## Melon seeds

predict-done = 🍉 你在 **{ $name }** 身上押了 { $stake } 颗瓜子，兜里还剩 { $purse } 颗。
predict-matched =
    { $seeds ->
        [0] 村里今天已经跟了你 { $most } 颗，这回只能赢别人押的。
       *[other] 村里跟你 { $seeds } 颗：押中了就翻倍。
    }

## Keeping the peace

moderate-removed =
    已从图片和棋谱里删掉：{ $remark }
    如果聊天里还留着，请自行删除那条消息。
moderate-barred = { $name } 已被禁言，不能在本服务器评论、喝彩、支招、押瓜子和投票。想恢复就用 `/{ cmd-moderate } { cmd-moderate-readmit }`。
moderate-readmitted = { $name } 的禁言已经解除。
moderate-not-barred = { $name } 本来就没有被禁言。

## Refusals

no-barred = 你被版主禁言了，不能在本服务器评论、喝彩、支招、押瓜子和投票。请找版主解除。
no-too-fast = 你一分钟里在这桌已经说了 { $most } 次，喘口气再来。
no-slow-mode = 本频道开了慢速模式，{ $when }才能再评论。
no-replies-only = 本服务器关闭了 `/{ cmd-comment }`。想说话就回复棋盘，或者加入围观，挑一句现成的喊。
no-comment-filtered = 请直接回复棋盘，你的话照样会画上去。本服务器开了 AutoMod，而它审核不到我转述的话，所以 `/{ cmd-comment }` 默认关闭。管理员可以用 `/{ cmd-settings }` 打开。
no-empty-remark = 这条评论是空的，写几个字吧。
no-long-remark = 评论最多 { $most } 个字，请短一点。
no-too-many-remarks = 这盘棋已经有 { $most } 条评论，装不下了。
no-such-square = “{ $text }”不是这张棋盘上的位置或着法。请写 `b2` 这样的位置，或者不填 `{ opt-at }`。
no-remark-blocked = 这条评论被本服务器的审核拦下了，不会画出来，也不会保存。
no-remark-lost = 这条评论没能发出来，也没有保存。请再试一次。
no-player-suggests = 这盘是你在下，所以什么也没做。要走棋请点棋盘，或者用 `/{ cmd-move }`。
no-player-predicts = 自己下的棋不能押。用 `/{ cmd-games }` 去别的桌看看。
no-such-player = 不知道“{ $text }”是哪一位。这盘可以押 **{ $first }** 或者 **{ $second }**。
no-predictions-off = 本服务器关闭了押瓜子。
no-predictions-closed = 第 { $last } 步之后就不能再押了。下一盘早点来！
no-other-side = 你已经押了另一方，只能在那边加注。
no-too-few-seeds = 你只有 { $have } 颗瓜子，不能押得更多。押光了也不要紧，下一盘会再给你几颗。
no-opponent-votes = 你是全村的对手，不能投票。
no-not-village-turn = 还没轮到全村，等新棋盘出来再投。
no-staked-against = 你押了全村的对手，这盘棋不能投票。
no-not-a-voter = 最近投过票的村民才能这么做。请先给一步棋投票。
no-moderate-elsewhere = 那盘棋在哪个频道下的，就请到哪个频道操作。
no-which-remark =
    { $count ->
        [0] 这里没有哪条评论写着“{ $text }”。
       *[other] 有 { $count } 条评论都写着“{ $text }”。
    }请从输入时弹出的列表里选一条。
