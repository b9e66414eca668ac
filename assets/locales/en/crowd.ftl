## Commands, options and choices

command-quiet = Seal the onlookers' remarks and suggestions until your game ends
command-comment = Make a remark on the game, and point at a square
command-suggest = Suggest a move to the player
command-predict = Stake melon seeds on who will win
command-moderate = Remove a remark, or bar or readmit an onlooker
command-moderate-remove = Remove a remark from the picture and the record
command-moderate-bar = Bar someone from the crowd in this server
command-moderate-readmit = Let a barred onlooker back in
option-text = What you have to say
option-at = A square or move to point at, such as c3
option-side = Who will win
option-seeds = How many melon seeds. 10 unless you say
option-onlooker = Who
option-remark = Type a few of its words, then choose it from the list

## The panel

button-run-hint = 💡 Hint
button-ask-takeback = ↩️ Take back
button-move-takeback = ↩️ Propose undoing the village's move
button-ask-draw = 🤝 Offer a draw
button-run-resign = 🏳️ Resign
panel-watching = Only **{ $first }** and **{ $second }** can move in this game, but you can join the crowd.
panel-player = Your options. Players may grumble too.
panel-villager = You are one of the village. Vote on its turn, and heckle at any time.
panel-pointing = 👉 You are pointing at `{ $at }`.
panel-cried = The whole village heard you. Look at the board!
panel-sealed = 🤫 This table is quiet: what you say is sealed until the end.
cry-good = 好棋! Nice!
cry-bad = 臭棋! Awful!
cry-ouch = 哎呀! Ouch!
cry-hurry = 快走! Hurry!
cry-look = 看! Look!
button-explain = 🤔 What's going on?
button-suggest = 📣 Suggest a move
button-suggest-this = 📣 Suggest { $mv }
button-vote = 🗳️ Vote for a move
button-back = 🍉 { $seeds } on { $name }

## Talking

comment-shown = 💬 **{ $name }**: { $text }
comment-sealed = 🤫 This table is quiet. Your remark is sealed, and will be read out when the game ends.
suggest-done = 📣 Your suggestion: **{ $mv }**. If it is played, you get the credit.
suggest-sealed = 🤫 Your suggestion: **{ $mv }**. This table is quiet, so it is sealed until the game ends. It still counts if it is played.
suggest-not-a-vote = 📣 Your suggestion: **{ $mv }**. It is not a vote, since your seeds are on the other side.
quiet-begun = 🤫 观棋不语: **{ $name }** asks for quiet. Remarks and suggestions are sealed until the game ends.
reveal-heading = 🔓 **What the onlookers were dying to say**
reveal-remark = After move { $after }, { $name }: { $text }
reveal-suggestion = After move { $after }, { $name } suggested `{ $mv }`.
reveal-call = After move { $after }, { $name } suggested `{ $mv }`, and called it!
reveal-rest = They said much more. Every remark is in `/export id:{ $id }`.

## Melon seeds

predict-done =
    🍉 You have { $stake } melon { $stake ->
        [one] seed
       *[other] seeds
    } on **{ $name }**, and { $purse } left in your pocket.
predict-matched =
    { $seeds ->
        [0] The village has matched its { $most } for today, so you can win only what others stake.
       *[other] The village matches { $seeds } of them: if you are right, you win as many again.
    }

## Keeping the peace

moderate-removed =
    Removed from the picture and the record: { $remark }
    If it also stands in the chat, delete that message yourself.
moderate-barred = { $name } is barred from remarking, cheering, suggesting, predicting and voting in this server. `/moderate readmit` undoes it.
moderate-readmitted = { $name } may join the crowd again.
moderate-not-barred = { $name } was not barred.

## Refusals

no-barred = A moderator has barred you from the crowd in this server. Ask one to readmit you.
no-too-fast = That is more than { $most } things in a minute at this table. Catch your breath, then try again.
no-slow-mode = This channel is in slow mode. You may comment again { $when }.
no-replies-only = This server has switched `/comment` off. Reply to the board instead, or join the crowd for a ready-made cry.
no-comment-filtered = Reply to the board instead, and your words are drawn on it. `/comment` is off here, because this server's AutoMod cannot check what I repeat. An admin can allow it with `/settings`.
no-empty-remark = There is nothing in that remark. Write a few words.
no-long-remark = A remark can have up to { $most } characters. Please shorten it.
no-too-many-remarks = This game has { $most } remarks, which is all that it can hold.
no-such-square = “{ $text }” is not a square or a move on this board. Give one such as `b2`, or leave `at` out.
no-remark-blocked = This server's moderation blocked that remark, so it was neither drawn nor kept.
no-remark-lost = I could not show that remark, so it was not kept. Please try again.
no-player-suggests = You are playing this game, so nothing was done. To move, tap the board or use `/move`.
no-player-predicts = You cannot predict a game that you are playing in. Find another with `/games`.
no-such-player = “{ $text }” does not name one of the players. Choose **{ $first }** or **{ $second }**.
no-predictions-off = Predictions are switched off in this server.
no-predictions-closed = Predictions closed after move { $last }. Come early to the next game!
no-other-side = You have already backed the other side. You can only add to that stake.
no-too-few-seeds = You have only { $have } melon seeds. Stake that many or fewer. If you run out, you get a few at the next game.
no-opponent-votes = You are the village's opponent, so you cannot vote.
no-not-village-turn = It is not the village's turn. Vote when the next board comes.
no-staked-against = You have seeds on the village's opponent, so you cannot vote in this game.
no-not-a-voter = That is for villagers who have voted lately. Vote for a move first.
no-moderate-elsewhere = Use this in the channel where that game was played.
no-which-remark =
    { $count ->
        [0] No remark here holds “{ $text }”.
       *[other] { $count } remarks hold “{ $text }”.
    } Choose one from the list that appears as you type.
