## Commands, options and choices

option-games = 连下几盘定胜负，每盘交换先后手
command-challenge = 约朋友或任何人下一盘
command-computer = 六位电脑村民任你挑，马上开局
command-village = 全频道的人一起下，投票决定怎么走
command-move = 走一步棋，下棋、解残局都能用
command-board = 再看一次棋盘：图片、文字或倒过来看
command-undo = 请对手让你悔棋
command-draw = 向对手求和，或同意和棋
command-resign = 这盘棋认输
command-cancel = 撤回约棋、取消对局，或请人让出没在下的棋桌
command-vote = 给全村的下一步投票
option-opponent = 和谁下。不填的话，谁都可以应战
option-village-opponent = 谁来一个人对全村。不填的话，谁都可以应战
option-first = 谁先走。不填就抓阄
option-thread = 单独开一个子区来下
option-level = 和哪位村民下，不填就是小梅
option-village-level = 改和一位电脑村民下
option-computer-rated = 计等级分：抓阄定先后，没有提示，不能悔棋
option-view = 怎么显示
choice-me = 我
choice-them = 对手
choice-random = 抓阄
choice-picture = 图片，大家都看得见
choice-text = 文字，只给我看
choice-flipped = 倒过来，只给我看

## Buttons

button-options = ☰ 更多
button-study = 拆棋
button-accept = 应战
button-decline = 拒绝
button-withdraw = 撤回
button-agree = 同意
button-resign = 认输
button-play-on = 接着下
button-insist = 输也要走
button-rematch = 再来一盘
button-watch-another = 👀 再看一盘
button-replay = 回放
button-highlights = 精彩片段
button-review = 复盘
button-export = 棋谱
button-clear = 请他们让桌
button-keep = 还在下
button-call-off = 确定取消
button-learn = 三分钟学会
button-never-mind = 算了

## Challenges

challenge-person = { $guest }，**{ $challenger }** 约你下一盘**{ $game }**！
challenge-open = **{ $challenger }** 摆好了一盘**{ $game }**，谁来？
challenge-rematch = { $guest }，**{ $challenger }** 想和你再来一盘**{ $game }**！
challenge-village = { $guest }，**{ $challenger }** 请你一个人对全村，下一盘**{ $game }**！
challenge-village-open = **{ $challenger }** 问：谁敢一个人对全村，下一盘**{ $game }**？
challenge-first = { $name } 先走。
challenge-second = { $name } 后走。
challenge-lots = 抓阄定先后。
challenge-votes = 全村靠投票走棋。
challenge-footer = { $first }{ $when }过期。
challenge-expired = 这次约棋已经过期，用 `/{ cmd-challenge }`（`/challenge`）再约一次吧。
challenge-unanswered = ⌛ **{ $name }** 约的**{ $game }**没人应战，已经过期。
challenge-closed = 这次约棋已经结束。
challenge-meanwhile = 🪑 还没人来。{ $villager }可以先陪 { $name } 下一盘，约棋照样有效。
button-meanwhile = { $face } 先和{ $name }下
challenge-call = 🔔 { $people } **{ $name }** 正找人下**{ $game }**，就在上面。
challenge-taken = { $who }，有人应战了。
challenge-withdrawn = **{ $name }** 撤回了约棋。
challenge-declined = **{ $name }** 拒绝了这次约棋。
game-on = **{ $first }** 对 **{ $second }**，**{ $game }**开局！
game-in-thread = 👉 棋桌摆在 { $thread }。
exhibition-terms = 两人棋力调成一样，不计战绩。有人要下棋，他们就让桌。
exhibition-cut-short = 村民最多下 { $minutes } 分钟，有人要用棋桌也会让开。

## The board

board-opening = **{ $game }**第 { $id } 盘：{ $first } 对 { $second }。
board-quiet = 🤫 观棋不语：大家的评论，下完才公开。
board-restored = ⚠️ 我刚从备份恢复，这盘棋后来可能又下了几步，甚至已经下完。想从这里接着下就走一步；没人走的话，就算没有结果。
board-turn = 轮到 **{ $name }**：{ $task }。
board-village-turn = 轮到**全村**，人人可以投票：{ $task }。
board-thinking = **{ $name }** 正在琢磨……
board-clock = ⏱️ { $left } · { $when }超时
board-timeouts = ⚠️ 已超时 { $count } 次，第 { $last } 次判负。
board-mention-me = 在这里打字走棋，要 @ 我，我才看得到。也可以用 `/{ cmd-move }`（`/move`）。
board-again = 棋盘重新摆在下面了。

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
question-closed = 这里问过一件事，现在已经不用回答了。
offer-takeback-closed = 这次悔棋请求已经失效。
board-draw-offered = 🤝 **{ $name }** 求和：同意就用 `/{ cmd-draw }`（`/draw`），走棋就算拒绝。
offer-takeback = { $other }：**{ $name }** 想悔棋。
pin-draw = 和棋吗？
pin-takeback = 让悔棋吗？
pin-resign = 认输吗？
offer-draw-agreed = **{ $name }** 同意了 **{ $other }** 的求和。
offer-draw-declined = **{ $name }** 不肯和，接着下！
offer-takeback-agreed = **{ $name }** 让 **{ $other }** 悔了棋。
offer-takeback-declined = **{ $name }** 不让悔棋：落子无悔。
cancel-done = **{ $name }** 取消了这盘棋。
cancel-confirm = 要取消 { $title } 吗？这盘棋不算胜负，也不能再接着下。
clear-asked = { $players } 有人想用这张棋桌。还下吗？走一步或点下面的按钮，否则{ $when }收棋，不计结果。
pin-still-playing = 还下吗？
clear-asking = 我这就问问下棋的人。两分钟内没人答复，棋桌就空出来。
clear-kept = **{ $name }** 还在下，这盘棋留着。用 `/{ cmd-challenge }`（`/challenge`）可以在子区另开一桌。

## The end

end-unplayed = 有一方一步没走，这盘不算等级分，也不上排行榜。
deal-hash = 牌序在翻第一张牌之前就定好了，谁也改不了。封条：`{ $hash }`
deal-keep = 把它留好。下完再点这个按钮，就能看到牌序，验一验有没有人换过牌。
deal-shown = 开局牌序是 `{ $deal }`，校验码是 `{ $salt }`。封条就是“校验码、空格、牌序”的 SHA-256。
end-footer = 第 { $id } 盘 · 共 { $moves } 步
end-best-caller = 👏 眼力最好：{ $names }，说中 { $calls } 步。
end-payouts = 🍉 { $pot } 颗瓜子分给：{ $paid }。
end-refund = 🍉 { $pot } 颗瓜子如数退还。
end-gains = 🍉 瓜子输赢：{ $gains }。
end-rating = 🏅 { $name }：{ $before } → **{ $after }**（{ $change }）
end-rating-provisional = 🏅 { $name }：{ $before } → **{ $after }?**（{ $change }，暂定）

## The crowd on the board

board-onlookers = 想围观？回复棋盘或随便点个按钮就行。
board-called = 👏 { $names } 说中了！
board-wishes = 📣 大伙儿支招：{ $tally }
board-votes = 🗳️ { $tally } · { $when }截止
board-lean = 🍉 瓜子：押 { $first } 的 { $a } 颗，押 { $second } 的 { $b } 颗

## The village plays

vote-cast = 🗳️ 你投的是：**{ $mv }**。还可以改。
motion-backed =
    🗳️ **{ $name }** 赞成{ $what ->
        [resign] 认输
        [draw] 和棋
       *[takeback] 悔棋
    }。需要 { $needed } 人，现有 { $by } 人。

## Slow games

nudge-last-call = ⏳ { $who }，还在等你走棋，{ $when }就要超时了。
nudge-village = ⏳ 还没有人投票，{ $when }全村就要超时了。

## Matches

challenge-next = { $guest }，**{ $challenger }** 已准备好，等你开始下一盘**{ $game }**。
button-next-game = 下第 { $number } 盘（共 { $games } 盘）
button-new-match = 再比一场
score-tally = { $one } **{ $ones }–{ $others }** { $other }
score-running = 🧮 比分：{ $tally }
score-match = 🧮 共 { $games } 盘，每盘交换先后手。
score-game-of = 🧮 第 { $number } 盘（共 { $games } 盘）：{ $tally }
score-so-far = 🧮 { $games } 盘已下 { $played } 盘：{ $tally }。两人都点了按钮，就开下一盘。
score-won = 🏆 **{ $name } 赢得本场比赛：** { $tally }
score-drawn = 🤝 **本场比赛打平：** { $tally }

## The ladder

ladder-rung = 🪜 **{ $name }** 全凭自己赢了{ $villager }，天梯第 { $level } 级（共 6 级）已记入战绩。
ladder-top = 🪜 **{ $name }** 全凭自己赢了{ $villager }，登上天梯最高一级！
ladder-aided = 不用提示、不悔棋赢下来的，才记入天梯。
ladder-at-stake =
    🪜 全凭自己赢一位村民，就上一级天梯。{ $aid ->
        [hint] 用了提示
       *[takeback] 悔了棋
    }，这盘就算赢了{ $villager }，也不记入天梯。
button-aid-anyway =
    { $aid ->
        [hint] 还是要提示
       *[takeback] 还是要悔棋
    }
button-climb = 下一位：{ $name }（{ $level } 级）

## The computer's greetings

level-1-greeting = 1 级：“我会下！我真的会！”
level-2-greeting = 2 级：“快点儿，我还得写作业呢。”
level-3-greeting = 3 级：“这一路的村子，我都下遍了。”
level-4-greeting = 4 级：“坐吧孩子，一会儿就完。”
level-5-greeting = 5 级：“这笔账，我早算清了。”
level-6-greeting = 6 级：“请。”

## A typed word for an act

typed-question = **{ $name }**，{ $question }
typed-not-your-question = 这是在问别人。棋手要认输，请用 `/{ cmd-resign }`。
typed-plays-on = **{ $name }** 决定接着下。
typed-several-to-answer = 等你答复的请求不止一个。要答复哪个，就点它下面的按钮。

## Refusals

no-position-finished = 这个局面已经下完了。{ $outcome }请换一个还有棋可走的。
no-rated-position = 计分对局只能从开局下起，`{ opt-position }` 和 `{ opt-rated }` 只能填一个。
no-rated-seat = 和村民下计分对局要抓阄定先后，`{ opt-first }` 和 `{ opt-rated }` 只能填一个。
no-role-mention = 你 @ 的是和我同名的身份组，这样我看不到内容。请 @ 带 APP 标记的那个，或者用 `/{ cmd-move }`（`/move`）。
no-needs-turn-clock = 这种棋每步都限时。请写 `2分钟` 这样的时限，或者不填。
no-rated-rules = 计分对局只用默认规则或本村规矩，请去掉 `{ opt-rules }` 或 `{ opt-rated }`。
no-not-the-challenger = 谁约的棋谁才能改。跟他说一声，或者自己约一盘。
no-bot-opponent = 机器人不能应战。想和我下，请用 `/{ cmd-computer }`。
no-self-challenge = 不能约自己。可以指定一位朋友，不填 `{ opt-opponent }` 等人来，或者用 `/{ cmd-computer }`。
no-already-playing = 你已经在这里下着了，用 `/{ cmd-board }` 看棋盘。
no-challenges-wanted = { $name } 不接受点名约棋。不填 `{ opt-opponent }`，对方愿意的话可以自己来。
no-many-challenges = 你已经约了 { $most } 盘，还没人应战。先用 `/{ cmd-cancel }` 撤回一盘吧。
no-own-challenge = 这是你自己约的棋。等人应战，或者用 `/{ cmd-cancel }` 撤回。
no-not-your-challenge = 这盘棋约的是别人。想下的话，用 `/{ cmd-challenge }` 另开一盘。
no-decline-open = 这盘棋谁都可以应战，不想下的话不用理会。
no-challenge-gone = 这次约棋已经有人答复或被撤回了。用 `/{ cmd-challenge }` 再约一次吧。
no-opponent-unknown = 现在约不了这个人，改问问大家吧。
no-voice-there = 这盘棋要在 { $channel } 下，可你在那里不能发言。
no-second-exhibition = 村民已经在本服务器里下着了，{ $minutes } 分钟内就下完。
no-exhibition-backed = 这盘有人押了瓜子，村民得下完，最多 { $minutes } 分钟。
no-table-busy =
    这里已经有一盘棋：{ $link }
    我开不了子区，没法另摆一桌。请等它下完，或者换个频道。
no-thread-reserved = 这个子区是留给比赛的，请到别处开局。
no-rematch-gone = 对手已经离开村子了。用 `/{ cmd-challenge }` 另找一位吧。
no-rematch-asked = 下一盘已经约了，正在等对方答复。
no-rematch-running = 你们已经在下新的一盘了，用 `/{ cmd-board }` 就能看到。
no-game-over = 那盘棋已经结束。用 `/{ cmd-challenge }`（`/challenge`）再开一盘吧。
no-stale = 局面已经变了，这个按钮不能用了。请点最新的棋盘，或者用 `/{ cmd-board }`。
no-not-a-player = 只有下棋的两个人能这么做。你可以用 `/{ cmd-comment }`、`/{ cmd-suggest }` 或 `/{ cmd-predict }`。
no-not-your-turn = 还没轮到你，等对方走完吧。
no-their-turn = 还没轮到你，现在该 { $name } 走。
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
no-tournament-cancel = 比赛里的棋，只有不在这桌下棋的版主能取消。实在不想下，可以用 `/{ cmd-resign }`。
no-already-quiet = 这桌已经是观棋不语了，一直到下完。
no-quiet-village = 全村要商量着走棋，这桌不能观棋不语。
no-opponent-and-level = 和人下就填 `{ opt-opponent }`，和电脑下就填 `{ opt-level }`，不能两个都填。
