## The crowd on the board

board-onlookers = 想围观？回复棋盘或随便点个按钮就行。
board-called = 👏 { $names } 说中了！
board-elder = 👴 “{ $text }”
board-wishes = 📣 大伙儿支招：{ $tally }
board-votes = 🗳️ { $tally } · { $when }截止
board-lean = 🍉 瓜子：押 { $first } 的 { $a } 颗，押 { $second } 的 { $b } 颗
alt-says = { $name } 说：{ $text }
alt-points = { $name } 指着 { $at } 说：{ $text }

## Talking

comment-shown = 💬 **{ $name }**：{ $text }
comment-sealed = 🤫 观棋不语。你的话先收着，下完再念给大家听。
suggest-done = 📣 你支的招：**{ $mv }**。真这么走了，功劳算你的。
suggest-sealed = 🤫 你支的招：**{ $mv }**。这桌观棋不语，下完才公开，说中了照样算数。
suggest-not-a-vote = 📣 你支的招：**{ $mv }**。支招不算投票，要投票请用 `/{ cmd-vote }`。
quiet-begun = 🤫 观棋不语：**{ $name }** 请大家安静。评论和支招，下完才公开。
reveal-heading = 🔓 **大伙儿憋了一整盘的话**
reveal-remark = 第 { $after } 步后，{ $name }：{ $text }
reveal-suggestion = 第 { $after } 步后，{ $name } 支招 `{ $mv }`。
reveal-call = 第 { $after } 步后，{ $name } 支招 `{ $mv }`，说中了！
reveal-rest = 他们说的远不止这些，全部评论都在 `/{ cmd-export } { opt-id }:{ $id }`（`/export id:{ $id }`）里。

## The panel

panel-watching = 这盘棋只有 **{ $first }** 和 **{ $second }** 能走，你可以在旁边凑热闹。
panel-player = 想做什么？下棋的人也可以嘀咕两句。
panel-villager = 你也是村里人。轮到全村就投票，平时尽管起哄。
panel-pointing = 👉 你正指着 `{ $at }`。
panel-cried = 全村都听见了，看看棋盘吧！
panel-sealed = 🤫 观棋不语：你说的话，下完才公开。
panel-suggesting = 你在围观，选的这步棋算是支招。
cry-good = 好棋！
cry-bad = 臭棋！
cry-ouch = 哎呀！
cry-hurry = 快走哇！
cry-look = 看这儿！
button-watch = 👀 围观
button-suggest = 📣 支一招
button-suggest-this = 📣 支招 { $mv }
button-vote = 🗳️ 投票
button-back = 🍉 押 { $name } { $seeds } 颗

## Melon seeds

predict-done = 🍉 你在 **{ $name }** 身上押了 { $stake } 颗瓜子，兜里还剩 { $purse } 颗。
end-best-caller = 👏 眼力最好：{ $names }，说中 { $calls } 步。
end-payouts = 🍉 { $pot } 颗瓜子分给：{ $paid }。
end-refund = 🍉 { $pot } 颗瓜子如数退还。

## The village plays

vote-cast = 🗳️ 你投的是：**{ $mv }**。截止前还可以改。
motion-backed =
    🗳️ **{ $name }** 赞成{ $what ->
        [resign] 认输
        [draw] 和棋
       *[takeback] 悔棋
    }。需要 { $needed } 人，现有 { $by } 人。

## Other tables

games-heading =
    { $count ->
        [0] 眼下没有你能看的棋。用 `/{ cmd-challenge }` 开一盘吧。
       *[other] **有 { $count } 桌正在下**，过去瞧瞧！
    }
games-line = { $link } { $title } · 第 { $moves } 步
games-newest = 这里只列出最新的 { $count } 桌。
games-only-here = 暂时查不到你还能看哪些频道，所以没有列出。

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
no-already-quiet = 这桌已经是观棋不语了，一直到下完。
no-position-quiet = 这桌观棋不语，围观的人不能在这里贴局面。等下完再贴，或者换个频道。
no-quiet-village = 全村要商量着走棋，这桌不能观棋不语。
no-player-suggests = 围观的人才支招。你自己在下，请用 `/{ cmd-move }`。
no-player-predicts = 自己下的棋不能押。用 `/{ cmd-games }` 去别的桌看看。
no-predictions-off = 本服务器关闭了押瓜子。
no-predictions-closed = 第 { $last } 步之后就不能再押了。下一盘早点来！
no-other-side = 你已经押了另一方，只能在那边加注。
no-too-few-seeds = 你只有 { $have } 颗瓜子，不能押得更多。押光了也不要紧，下一盘会再给你几颗。
no-village-game = 这盘棋不是全村在下，不用投票。有好棋可以用 `/{ cmd-suggest }`。
no-opponent-votes = 你是全村的对手，不能投票。
no-not-village-turn = 还没轮到全村，等新棋盘出来再投。
no-staked-against = 你押了全村的对手，这盘棋不能投票。
no-not-a-voter = 最近投过票的村民才能这么做。请先给一步棋投票。
no-opponent-and-level = 和人下就填 `{ opt-opponent }`，和电脑下就填 `{ opt-level }`，不能两个都填。
no-moderate-elsewhere = 那盘棋在哪个频道下的，就请到哪个频道操作。
no-which-remark =
    { $count ->
        [0] 这里没有哪条评论写着“{ $text }”。
       *[other] 有 { $count } 条评论都写着“{ $text }”。
    }请从输入时弹出的列表里选一条。
