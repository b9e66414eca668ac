## Commands, options and choices

option-games = 連下幾盤分勝負，每盤交換先後手
command-challenge = 找朋友下一盤，或開放給任何人應戰
command-computer = 從六位電腦村民裡挑一位，馬上開始
command-village = 整個頻道同一隊，用投票決定怎麼走
command-move = 走一步棋，對局和解殘局都能用
command-board = 再看一次棋盤：圖片、文字，或上下顛倒
command-undo = 請對手讓你悔棋
command-draw = 向對手求和，或答應和棋
command-resign = 這盤棋認輸
command-cancel = 收回挑戰、取消對局，或請人讓出閒置的棋桌
command-vote = 投票決定全村的下一步
option-opponent = 要跟誰下。沒填的話，任何人都能應戰
option-village-opponent = 誰來單挑全村。沒填的話，任何人都能應戰
option-first = 誰先走。沒填就抽籤
option-thread = 另外開一個討論串來下
option-level = 跟哪位村民下，沒填就是小梅
option-village-level = 改成跟一位電腦村民下
option-computer-rated = 列入積分：抽籤決定先後，沒有提示，不能悔棋
option-view = 要用哪種方式顯示
choice-me = 我
choice-them = 對手
choice-random = 抽籤
choice-picture = 圖片，大家都看得到
choice-text = 文字，只給我看
choice-flipped = 倒過來，只給我看

## Buttons

button-options = ☰ 更多
button-study = 研究
button-accept = 應戰
button-decline = 拒絕
button-withdraw = 收回
button-agree = 同意
button-resign = 認輸
button-play-on = 繼續下
button-insist = 輸也要走
button-rematch = 再來一盤
button-watch-another = 👀 再看一盤
button-replay = 重播
button-highlights = 精華片段
button-review = 覆盤
button-export = 棋譜
button-clear = 請他們讓位
button-keep = 還要下
button-call-off = 確定取消
button-learn = 三分鐘學會
button-never-mind = 算了

## Challenges

challenge-person = { $guest }，**{ $challenger }** 向你挑戰**{ $game }**！
challenge-open = **{ $challenger }** 想下一盤**{ $game }**，誰來應戰？
challenge-rematch = { $guest }，**{ $challenger }** 想跟你再下一盤**{ $game }**！
challenge-village = { $guest }，**{ $challenger }** 問你敢不敢用**{ $game }**單挑全村！
challenge-village-open = **{ $challenger }** 問：有誰敢用**{ $game }**單挑全村？
challenge-first = { $name } 先走。
challenge-second = { $name } 後走。
challenge-lots = 抽籤決定誰先走。
challenge-votes = 全村用投票決定怎麼走。
challenge-footer = { $first }{ $when }過期。
challenge-expired = 這個挑戰已經過期，請用 `/{ cmd-challenge }`（`/challenge`）重新發起。
challenge-unanswered = ⌛ **{ $name }** 的**{ $game }**挑戰沒有人應戰，已經過期。
challenge-closed = 這個挑戰已經結束了。
challenge-meanwhile = 🪑 還沒有人來。{ $villager }可以先陪 { $name } 下一盤，這個挑戰仍然有效。
button-meanwhile = { $face } 先跟{ $name }下
challenge-call = 🔔 { $people } **{ $name }** 正在找人下**{ $game }**，就在上面。
challenge-taken = { $who }，有人接受你的挑戰了。
challenge-withdrawn = **{ $name }** 收回了挑戰。
challenge-declined = **{ $name }** 拒絕了挑戰。
game-on = **{ $first }** 對 **{ $second }**，**{ $game }**開始！
game-in-thread = 👉 他們的棋桌在 { $thread }。
exhibition-terms = 兩個人的棋力調成一樣，不列入戰績。有人要下棋，他們就會讓位。
exhibition-cut-short = 村民最多下 { $minutes } 分鐘，有人要用棋桌也會讓位。

## The board

board-opening = **{ $game }**第 { $id } 盤：{ $first } 對 { $second }。
board-quiet = 🤫 觀棋不語：觀眾的留言下完才公開。
board-restored = ⚠️ 我是從備份還原的，這盤棋後來可能又走了幾步，甚至已經下完。想從這裡繼續就走一步；沒有人走的話，就不計勝負。
board-turn = 輪到 **{ $name }**：{ $task }。
board-village-turn = 輪到**全村**，每個人都可以投票：{ $task }。
board-thinking = **{ $name }** 思考中……
board-clock = ⏱️ { $left } · { $when }時間到
board-timeouts = ⚠️ 已經超時 { $count } 次，第 { $last } 次就判輸。
board-mention-me = 在這裡輸入走法，要 @ 我才收得到。也可以改用 `/{ cmd-move }`（`/move`）。
board-again = 棋盤重新貼在下面了。

## Moving

move-played = 你走了 `{ $moves }`。
move-cannot-show = 這一步已經存好了，不過我少了「{ $missing }」的權限，沒辦法貼棋盤。請管理員開啟之後，再用 `/{ cmd-board }`（`/board`）。
move-would-lose = ⚠️ 這會是你在同樣的局面第四次走 `{ $mv }`，走下去就**判輸**。請改走別步，或按下面的按鈕確認。

## Offers

resign-confirm = 確定要認輸嗎？
resign-confirm-village = 要提議全村認輸嗎？最近有投票的人，要有三分之二同意才會通過。
resign-done = 這盤認輸了。
offer-draw = { $other }：**{ $name }** 向你求和。你走下一步就等於拒絕。
offer-draw-closed = 這次求和已經失效。
question-closed = 這裡問過一件事，現在已經不需要回答了。
offer-takeback-closed = 這次悔棋的要求已經失效。
board-draw-offered = 🤝 **{ $name }** 求和：同意請用 `/{ cmd-draw }`（`/draw`），繼續走棋就等於拒絕。
offer-takeback = { $other }：**{ $name }** 想要悔棋。
pin-draw = 和棋嗎？
pin-takeback = 讓悔棋嗎？
pin-resign = 認輸嗎？
offer-draw-agreed = **{ $name }** 同意跟 **{ $other }** 和棋。
offer-draw-declined = **{ $name }** 拒絕和棋，繼續下！
offer-takeback-agreed = **{ $name }** 同意讓 **{ $other }** 悔棋。
offer-takeback-declined = **{ $name }** 拒絕悔棋：起手無回大丈夫。
cancel-done = **{ $name }** 取消了這盤棋。
cancel-confirm = 確定要取消 { $title } 嗎？這盤棋會不計勝負，之後也不能繼續下。
clear-asked = { $players } 有人想用這張棋桌，你們還要下嗎？請走一步或按下面的按鈕，不然這盤棋 { $when }就會結束，不計勝負。
pin-still-playing = 還在下嗎？
clear-asking = 我先問一下正在下的人。兩分鐘內沒有回應，棋桌就會空出來。
clear-kept = **{ $name }** 還要下，所以這盤保留。用 `/{ cmd-challenge }`（`/challenge`）可以在討論串另外開一桌。

## The end

end-unplayed = 有一方一步都沒走，所以這盤不列入積分和排行榜。
deal-hash = 翻第一張牌之前，牌就洗好了，順序不會再變。封條：`{ $hash }`
deal-keep = 請先留著。下完再按這個按鈕，就能看到牌的順序，確認沒有人換過牌。
deal-shown = 開局時牌的順序是 `{ $deal }`，驗證碼是 `{ $salt }`。封條就是「驗證碼、空格、牌的順序」的 SHA-256。
end-footer = 第 { $id } 盤 · 共 { $moves } 步
end-best-caller = 👏 眼光最準：{ $names }，說中 { $calls } 步。
end-payouts = 🍉 總共 { $pot } 顆瓜子，分給：{ $paid }。
end-refund = 🍉 { $pot } 顆瓜子全數退回。
end-gains = 🍉 瓜子輸贏：{ $gains }。
end-rating = 🏅 { $name }：{ $before } → **{ $after }**（{ $change }）
end-rating-provisional = 🏅 { $name }：{ $before } → **{ $after }?**（{ $change }，暫定）

## The crowd on the board

board-onlookers = 想觀戰嗎？回覆棋盤，或按任何一個按鈕就能加入。
board-called = 👏 被 { $names } 說中了！
board-wishes = 📣 觀眾的主意：{ $tally }
board-votes = 🗳️ { $tally } · { $when }截止投票
board-lean = 🍉 瓜子：{ $a } 顆押 { $first }，{ $b } 顆押 { $second }

## The village plays

vote-cast = 🗳️ 你投給 **{ $mv }**，還可以改。
motion-backed =
    🗳️ **{ $name }** 贊成{ $what ->
        [resign] 認輸
        [draw] 和棋
       *[takeback] 悔棋
    }。目前 { $by } 票，要 { $needed } 票才會通過。

## Slow games

nudge-last-call = ⏳ { $who }，還在等你走，{ $when }就要超時了。
nudge-village = ⏳ 還沒有人投票，{ $when }全村就要超時了。

## Matches

challenge-next = { $guest }，**{ $challenger }** 已經準備好，等你開始下一盤**{ $game }**。
button-next-game = 下第 { $number } 盤（共 { $games } 盤）
button-new-match = 再比一場
score-tally = { $one } **{ $ones }–{ $others }** { $other }
score-running = 🧮 比數：{ $tally }
score-match = 🧮 共 { $games } 盤，每盤交換先後手。
score-game-of = 🧮 第 { $number } 盤（共 { $games } 盤）：{ $tally }
score-so-far = 🧮 { $games } 盤已經下了 { $played } 盤：{ $tally }。兩個人都按下按鈕，下一盤就開始。
score-won = 🏆 **{ $name } 贏得這場比賽：** { $tally }
score-drawn = 🤝 **這場比賽平手：** { $tally }

## The ladder

ladder-rung = 🪜 **{ $name }** 靠自己贏了{ $villager }，天梯第 { $level } 級（共 6 級）已經記在戰績上。
ladder-top = 🪜 **{ $name }** 靠自己贏了{ $villager }，爬上天梯頂端！
ladder-aided = 沒用提示、也沒悔棋的勝利，才會記在天梯上。
ladder-at-stake =
    🪜 靠自己贏一位村民，就能爬上一級天梯。{ $aid ->
        [hint] 用了提示
       *[takeback] 悔了棋
    }，這盤就算贏了{ $villager }，也不會記在天梯上。
button-aid-anyway =
    { $aid ->
        [hint] 還是要提示
       *[takeback] 還是要悔棋
    }
button-climb = 下一位：{ $name }（等級 { $level }）

## The computer's greetings

level-1-greeting = 1 級：「我會玩！我真的會啦！」
level-2-greeting = 2 級：「快一點，我還要回去寫功課。」
level-3-greeting = 3 級：「我到處擺攤，哪個村子沒下過？」
level-4-greeting = 4 級：「來，坐啦，一下子就好。」
level-5-greeting = 5 級：「我早就全部算好了。」
level-6-greeting = 6 級：「請。」

## A typed word for an act

typed-question = **{ $name }**，{ $question }
typed-not-your-question = 這是在問別人。下棋的人想認輸，請用 `/{ cmd-resign }`。
typed-plays-on = **{ $name }** 決定繼續下。
typed-several-to-answer = 等你回應的要求不只一個。想回應哪一個，請按它下方的按鈕。

## Refusals

no-position-finished = 這個局面已經分出結果了。{ $outcome }請換一個還能走的。
no-rated-position = 計分對局一定要從頭下，`{ opt-position }` 和 `{ opt-rated }` 請擇一。
no-rated-seat = 跟村民下計分對局要抽籤決定先後，`{ opt-first }` 和 `{ opt-rated }` 請擇一。
no-role-mention = 你 @ 到的是我的身分組，這樣我看不到內容。請改 @ 有 APP 標籤的那一個，或是用 `/{ cmd-move }`（`/move`）。
no-needs-turn-clock = 這種棋每一步都有時限。請填 `2分鐘` 這樣的時間，或是留空。
no-rated-rules = 計分對局只能用預設規則或本村的村規，請拿掉 `{ opt-rules }` 或 `{ opt-rated }`。
no-not-the-challenger = 只有發起挑戰的人可以修改。可以跟對方說一聲，或自己發起挑戰。
no-bot-opponent = 機器人不能應戰。想跟我下，請用 `/{ cmd-computer }`。
no-self-challenge = 不能挑戰自己喔。你可以指定一位朋友、把 `{ opt-opponent }` 留空等人應戰，或是用 `/{ cmd-computer }`。
no-already-playing = 你已經在這裡下棋了，可以用 `/{ cmd-board }` 看棋盤。
no-challenges-wanted = { $name } 不接受指名挑戰。把 `{ opt-opponent }` 留空，對方想下的話可以自己來應戰。
no-many-challenges = 你已經發出 { $most } 個挑戰，都還沒有人應戰。請先用 `/{ cmd-cancel }` 收回一個。
no-own-challenge = 這是你自己發起的挑戰。請等別人應戰，或用 `/{ cmd-cancel }` 收回。
no-not-your-challenge = 這個挑戰是給別人的。你也想下的話，請用 `/{ cmd-challenge }`。
no-decline-open = 這個挑戰誰都可以接，不想下的話不用特別拒絕。
no-challenge-gone = 這個挑戰已經有人回應，或是被收回了。請用 `/{ cmd-challenge }` 重新發起。
no-opponent-unknown = 現在沒辦法挑戰這個人，改問問大家吧。
no-voice-there = 這盤棋要在 { $channel } 下，但你在那裡不能發言。
no-second-exhibition = 村民已經在這個伺服器裡下棋了，{ $minutes } 分鐘內就會結束。
no-exhibition-backed = 這盤有人押了瓜子，村民會繼續下，最多 { $minutes } 分鐘。
no-table-busy =
    這裡已經有人在下：{ $link }
    我沒辦法另外開討論串，請等那盤下完，或是換一個頻道。
no-thread-reserved = 這個討論串是比賽專用的，請到別的地方開局。
no-rematch-gone = 你的對手已經離開村子了。用 `/{ cmd-challenge }` 找別人下吧。
no-rematch-asked = 已經邀請對方再下一盤了，還在等回應。
no-rematch-running = 你們新的一盤已經開始了，用 `/{ cmd-board }` 就看得到。
no-game-over = 那盤棋已經結束了。用 `/{ cmd-challenge }`（`/challenge`）再來一盤吧。
no-stale = 局面已經變了，這個按鈕不能用了。請按最新那個棋盤的按鈕，或是用 `/{ cmd-board }`。
no-not-a-player = 只有下棋的兩位可以這樣做。你可以用 `/{ cmd-comment }`、`/{ cmd-suggest }` 或 `/{ cmd-predict }`。
no-not-your-turn = 還沒輪到你，請等對方走完。
no-their-turn = 還沒輪到你，現在是 { $name } 要走。
no-draw-again = 你已經求和過了。如果被拒絕，要再走一步才能重新提出。
no-takeback-again = 你已經要求過悔棋了，要再走一步才能重新提出。
no-offer-gone = 這個要求已經失效了。
no-own-offer = 這是你自己提出的，要由對手來回應。
no-rated-takeback = 計分對局不能悔棋。
no-nothing-to-undo = 你還沒走過棋，不用悔棋。
no-undo-flip = 牌翻開就被看到了，所以不能退回翻牌之前。
no-undo-full-board = 滿盤之後，就不能退回到放子的階段。
no-too-late-to-cancel = 這盤已經開始下了，來不及取消。請改用 `/{ cmd-resign }` 或 `/{ cmd-draw }`。
no-nothing-to-cancel = 沒有東西可以取消：你在這裡沒有發起挑戰，也沒有進行中的對局。
no-not-idle = 這盤棋只有下棋的人或版主能取消，除非它不限時，而且已經閒置 { $minutes } 分鐘。用 `/{ cmd-challenge }` 可以在討論串另外開一桌。
no-clear-rated = 這是計分對局，分出結果以前不能讓桌。用 `/{ cmd-challenge }` 可以在討論串另外開一桌。
no-already-clearing = 已經問過正在下的人了。兩分鐘內沒有回應，棋桌就會空出來。
no-tournament-cancel = 比賽的對局，只有沒在這桌下棋的版主能取消。真的不想下，可以用 `/{ cmd-resign }`。
no-already-quiet = 這桌已經是觀棋不語了，會維持到下完。
no-quiet-village = 全村得討論才能決定怎麼走，所以這桌不能觀棋不語。
no-opponent-and-level = 跟人下請填 `{ opt-opponent }`，跟電腦下請填 `{ opt-level }`，不能兩個都填。
