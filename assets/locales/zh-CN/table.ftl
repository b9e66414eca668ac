## Names

the-village = 全村
the-elder = 马大爷
unnamed = 无名氏
seat-first = 先手
seat-second = 后手
and-more = { $listed }，还有 { $more } 个
game-title = #{ $id } { $game }：**{ $first }** 对 **{ $second }**
thread-name = { $game }：{ $first } 对 { $second }

## Challenges

challenge-person = { $guest }，**{ $host }** 约你下一盘**{ $game }**！
challenge-open = **{ $host }** 摆好了一盘**{ $game }**，谁来？
challenge-rematch = { $guest }，**{ $host }** 想和你再来一盘**{ $game }**！
challenge-village = { $guest }，**{ $host }** 请你一个人对全村，下一盘**{ $game }**！
challenge-village-open = **{ $host }** 问：谁敢一个人对全村，下一盘**{ $game }**？
challenge-first = { $name } 先走。
challenge-second = { $name } 后走。
challenge-lots = 抓阄定先后。
challenge-votes = 全村靠投票走棋。
challenge-footer = { $first }{ $when }过期。
challenge-expired = 这次约棋已经过期，用 `/{ cmd-challenge }`（`/challenge`）再约一次吧。
challenge-withdrawn = **{ $name }** 撤回了约棋。
challenge-declined = **{ $name }** 拒绝了这次约棋。
game-on = **{ $first }** 对 **{ $second }**，**{ $game }**开局！
game-in-thread = 👉 棋桌摆在 { $thread }。
terms-rated = 🏅 计分对局：不能悔棋；大家的评论，下完才公开。
terms-rated-idle = 虽然不限时，{ $days } 天不走也要判负。
clock-none = 不限时
clock-total = 每方 { $minutes } 分钟，每回合加 { $seconds } 秒
clock-per-turn =
    每回合 { $count } { $unit ->
        [s] 秒
        [m] 分钟
        [h] 小时
       *[d] 天
    }
permission-view-channel = 查看频道
permission-send-messages = 发送消息
permission-attach-files = 添加附件
permission-read-history = 阅读消息历史记录
permission-create-threads = 创建公共子区
permission-send-in-threads = 在子区内发送消息

## The board

board-opening = **{ $game }**第 { $id } 盘：{ $first } 对 { $second }。
board-deal-hash = 牌序已经定好，谁也改不了。封条：`{ $hash }`
board-quiet = 🤫 观棋不语：大家的评论，下完才公开。
board-restored = ⚠️ 我刚从备份恢复，这盘棋后来可能又下了几步，甚至已经下完。想从这里接着下就走一步；没人走的话，就算没有结果。
board-turn = 轮到 **{ $name }**：{ $task }。
board-village-turn = 轮到**全村**，人人可以投票：{ $task }。
board-thinking = **{ $name }** 正在琢磨……
board-clock = ⏱️ { $left } · { $when }超时
board-timeouts = ⚠️ 已超时 { $count } 次，第 { $last } 次判负。
board-third-time = ⚠️ { $name } 已在同一局面第三次走 `{ $mv }`，再走一次就判负。
board-second-time = ⚠️ 这个局面已经出现两次了，第三次就算和棋。
board-would-draw = ⚠️ 走 `{ $mv }` 就是同一局面第三次出现，算和棋。
board-mention-me = 在这里打字走棋，要 @ 我，我才看得到。也可以用 `/{ cmd-move }`（`/move`）。
board-again = 棋盘重新摆在下面了。
caption-resigned = 对方认输
caption-out-of-time = 对方超时
caption-left = 对方弃局
caption-agreed = 握手言和
caption-no-result = 没有结果
nudge = { $who }，该你走了。

## Moving

move-played = 已走 `{ $moves }`。
move-cannot-show = 这步棋已经记下，但我缺少“{ $missing }”权限，发不出棋盘。请管理员加上后再用 `/{ cmd-board }`（`/board`）。
move-would-lose = ⚠️ 这是同一局面第四次走 `{ $mv }`，走了就**判负**。请换一步，非走不可就点下面的按钮。

## Offers

resign-confirm = 确定认输吗？
resign-confirm-village = 提议全村认输吗？需要最近投过票的人里有三分之二同意。
resign-done = 已认输。
offer-draw = { $other }：**{ $name }** 求和。你一走棋就算拒绝。
offer-draw-closed = 这次求和已经失效。
offer-takeback-closed = 这次悔棋请求已经失效。
board-draw-offered = 🤝 **{ $name }** 求和：同意就用 `/{ cmd-draw }`（`/draw`），走棋就算拒绝。
offer-takeback = { $other }：**{ $name }** 想悔棋。
offer-draw-agreed = **{ $name }** 同意了 **{ $other }** 的求和。
offer-draw-declined = **{ $name }** 不肯和，接着下！
offer-takeback-agreed = **{ $name }** 让 **{ $other }** 悔了棋。
offer-takeback-declined = **{ $name }** 不让悔棋：落子无悔。
cancel-done = **{ $name }** 取消了这盘棋。
cancel-confirm = 要取消 { $title } 吗？这盘棋不算胜负，也不能再接着下。
clear-asked = { $players } 有人想用这张棋桌。还下吗？走一步或点下面的按钮，否则{ $when }收棋，不计结果。
clear-asking = 我这就问问下棋的人。两分钟内没人答复，棋桌就空出来。
clear-kept = **{ $name }** 还在下，这盘棋留着。用 `/{ cmd-challenge }`（`/challenge`）可以在子区另开一桌。

## The end

end-resignation = **{ $winner } 胜**：{ $loser } 认输。
end-time = **{ $winner } 胜**：{ $loser } 超时。
end-left = **{ $winner } 胜**：{ $loser } 弃局。
end-unplayed = 有一方一步没走，这盘不算等级分，也不上排行榜。
end-agreement = **和棋**：两人握手言和。
end-abandoned = **没有结果**：这盘棋太久没人下了。
end-cancelled = **没有结果**：这盘棋取消了。
end-deal = 开局牌序：`{ $deal }`（校验码：`{ $salt }`）
end-footer = 第 { $id } 盘 · 共 { $moves } 步
replay-alt = 一盘{ $game }的回放，共 { $moves } 步。文字棋谱可以用 /{ cmd-export }（/export）下载。
rules-diagram-alt = { $game }规则示意图。

## Buttons

button-accept = 应战
button-decline = 拒绝
button-agree = 同意
button-resign = 认输
button-play-on = 接着下
button-run-hint = 💡 提示
button-ask-takeback = ↩️ 悔棋
button-ask-draw = 🤝 求和
button-run-resign = 🏳️ 认输
button-insist = 输也要走
button-rematch = 再来一盘
button-replay = 回放
button-review = 复盘
button-export = 棋谱
button-clear = 请他们让桌
button-keep = 还在下
button-call-off = 确定取消

## Refusals

no-bug = 我这边出了点问题，什么都没有改动。请再试一次。
no-not-saved = 刚才的操作没存上：我暂时写不了数据库。别的都还在，请稍后再试。
no-damaged = 没能办成：我的数据库坏了。请告诉运行这个机器人的人，用备份可以恢复。
no-one-job = 你上一个请求我还在处理，等有了结果再来吧。
no-many-jobs = 本服务器排队的人太多了，过一分钟再试吧。
no-access = ⚠️ **我在这里发不了消息**，所以你看不到棋盘。
no-access-thread = 如果这是私密子区，请在里面 @ 我一下，我才进得来；如果子区锁定了，请版主解锁。
no-access-server = 如果成员列表里没有我，得请管理员用这个链接邀请我：{ $link }
no-role-mention = 你 @ 的是和我同名的身份组，这样我看不到内容。请 @ 带 APP 标记的那个，或者用 `/{ cmd-move }`（`/move`）。
no-access-then = 然后用 `/{ cmd-board }`（`/board`），比赛就用 `/{ cmd-tournament } { cmd-tournament-show }`（`/tournament show`）。棋都还在，棋盘摆出来之前不计时。
no-unknown = 我不认得这个命令或按钮。用 `/{ cmd-help }` 看看我会什么。
no-answer-blocked = 我的回复被本服务器的审核拦下了，可能是因为里面的某个名字。
no-answer-refused = 我的回复没能发到 Discord 上。用 `/{ cmd-board }` 可以看现在的局面。
no-voice = 你得有在本频道发言的权限才行。
no-voice-in-thread = 你得有**在子区内发送消息**的权限才行，子区也不能是锁定的。请管理员加上。
no-not-a-moderator = 这是版主用的，需要本频道的“管理消息”权限。
no-not-a-manager = 这需要“管理服务器”权限。只改自己的设置，请用 `/{ cmd-prefs }`。
no-choice = `{ $option }` 不能填“{ $value }”，请从列表里选。
no-clock = 看不懂“{ $text }”这个时限。可以写 `10+5`（每方 10 分钟，每回合加 5 秒），写每回合的时间，如 `30秒`、`2分钟`、`1天`，或者写 `不限时`。
no-clock-range = 每回合的时间要在 `10秒` 到 `30天` 之间。写成 `10+5` 这样的话，每方 1 到 1440 分钟，每回合最多加 3600 秒。
no-needs-turn-clock = 这种棋每步都限时。请写 `2分钟` 这样的时限，或者不填。
no-rated-rules = 计分对局只用默认规则，`{ opt-rules }` 和 `{ opt-rated }` 只能填一个。
no-permission = 我缺少**{ $missing }**权限，没法在这里开局。请管理员加上，或者换个频道。
no-channel-not-allowed = 本服务器只能在 { $channels } 下棋。
no-bot-opponent = 机器人不能应战。想和我下，请用 `/{ cmd-computer }`。
no-self-challenge = 不能约自己。可以指定一位朋友，不填 `{ opt-opponent }` 等人来，或者用 `/{ cmd-computer }`。
no-challenges-wanted = { $name } 不接受点名约棋。不填 `{ opt-opponent }`，对方愿意的话可以自己来。
no-many-challenges = 你已经约了 { $most } 盘，还没人应战。先用 `/{ cmd-cancel }` 撤回一盘吧。
no-own-challenge = 这是你自己约的棋。等人应战，或者用 `/{ cmd-cancel }` 撤回。
no-not-your-challenge = 这盘棋约的是别人。想下的话，用 `/{ cmd-challenge }` 另开一盘。
no-decline-open = 这盘棋谁都可以应战，不想下的话不用理会。
no-challenge-gone = 这次约棋已经有人答复或被撤回了。用 `/{ cmd-challenge }` 再约一次吧。
no-table-busy =
    这里已经有一盘棋：{ $link }
    我开不了子区，没法另摆一桌。请等它下完，或者换个频道。
no-thread-reserved = 这个子区是留给比赛的，请到别处开局。
no-rematch-gone = 对手已经离开村子了。用 `/{ cmd-challenge }` 另找一位吧。
no-rematch-asked = 下一盘已经约了，正在等对方答复。
no-rematch-running = 你们已经在下新的一盘了，用 `/{ cmd-board }` 就能看到。
no-game-here = 这里没有正在下的棋。用 `/{ cmd-challenge }` 或 `/{ cmd-computer }` 开一盘，或者用 `/{ cmd-games }` 找一桌。
no-game-yet = 这里还没下过棋。用 `/{ cmd-challenge }` 开一盘，或者用 `/{ cmd-history }` 找以前的棋。
no-such-game = 在这里看不到第 { $id } 盘。你下过的棋都在 `/{ cmd-history }` 里。
no-sight-unknown = 暂时查不到你能不能看那盘棋所在的频道。请稍后再试，或者到那个频道里再试。
no-game-over = 那盘棋已经结束。用 `/{ cmd-challenge }`（`/challenge`）再开一盘吧。
no-stale = 局面已经变了，这个按钮不能用了。请点最新的棋盘，或者用 `/{ cmd-board }`。
no-not-a-player = 只有下棋的两个人能这么做。你可以用 `/{ cmd-comment }`、`/{ cmd-suggest }` 或 `/{ cmd-predict }`。
no-not-your-turn = 还没轮到你，等对方走完吧。
no-their-turn = 还没轮到你，现在该 { $name } 走。
no-not-a-move = 看不出“{ $text }”是哪步棋。{ $example }
no-one-move-only = 一次只说一步棋。
no-draw-again = 你已经求过和了。对方要是拒绝，得再走一步才能重提。
no-takeback-again = 你已经提过悔棋了，得再走一步才能重提。
no-offer-gone = 这个请求已经失效了。
no-own-offer = 这是你自己提的，要等对手答复。
no-rated-takeback = 计分对局不能悔棋。
no-nothing-to-undo = 你还没有可以悔的棋。
no-undo-flip = 翻开的牌大家都看见了，不能悔到翻牌之前。
no-undo-full-board = 满盘之后，不能再悔到放子的阶段。
no-too-late-to-cancel = 这盘棋已经下起来了，不能取消。请用 `/{ cmd-resign }` 或 `/{ cmd-draw }`。
no-nothing-to-cancel = 没有可以取消的：你没在这里约棋，这里也没有正在下的棋。
no-not-idle = 只有下棋的人或版主能取消这盘棋，除非它不限时，而且 { $minutes } 分钟没人走了。用 `/{ cmd-challenge }` 可以在子区另开一桌。
no-clear-rated = 这是计分对局，要下出结果才能腾桌子。用 `/{ cmd-challenge }` 可以在子区另开一桌。
no-already-clearing = 已经问过下棋的人了。两分钟内没人答复，棋桌就空出来。
no-export-hidden = 棋谱会露出扣着的牌，下完才能下载。现在可以先看 `/{ cmd-replay }`。
