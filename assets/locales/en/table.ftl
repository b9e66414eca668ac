## Names

the-village = The village
the-elder = Old Ma
unnamed = Someone
seat-first = First
seat-second = Second
and-more = { $listed } and { $more } more
game-title = #{ $id } { $game }: **{ $first }** v **{ $second }**
thread-name = { $game }: { $first } v { $second }

## Challenges

challenge-person = { $guest }, **{ $host }** challenges you to **{ $game }**!
challenge-open = **{ $host }** wants a game of **{ $game }**. Who will play?
challenge-rematch = { $guest }, **{ $host }** wants a rematch at **{ $game }**!
challenge-village = { $guest }, **{ $host }** dares you to play **{ $game }** against the whole channel!
challenge-village-open = **{ $host }** asks: who dares play **{ $game }** against the whole channel?
challenge-first = { $name } moves first.
challenge-second = { $name } moves second.
challenge-lots = Lots decide who moves first.
challenge-votes = The village moves by vote.
challenge-footer = { $first } Expires { $when }.
challenge-expired = This challenge has expired. Make a new one with `/challenge`.
challenge-withdrawn = **{ $name }** withdrew the challenge.
challenge-declined = **{ $name }** declined the challenge.
game-on = **{ $first }** v **{ $second }** at **{ $game }**. The game is on!
game-in-thread = 👉 Their table is in { $thread }.
terms-rated = 🏅 Rated: no takebacks, and onlookers' words are sealed until the end.
terms-rated-idle = With no clock, whoever does not move for { $days } days loses.
clock-none = No clock
clock-total = { $minutes } min each, plus { $seconds } s a turn
clock-per-turn =
    { $count } { $unit ->
        [s] s
        [m] min
        [h] h
       *[d] { $count ->
            [one] day
           *[other] days
        }
    } a turn
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-attach-files = Attach Files
permission-read-history = Read Message History
permission-create-threads = Create Public Threads
permission-send-in-threads = Send Messages in Threads

## The board

board-opening = **{ $game }**, game { $id }: { $first } v { $second }.
board-deal-hash = The deal is sealed. Its hash: `{ $hash }`
board-quiet = 🤫 Onlookers' words are sealed until the end.
board-restored = ⚠️ I was restored from a backup, so this game may have gone further, or ended. Move to play on from here. If nobody does, it ends with no result.
board-turn = **{ $name }**, your turn: { $task }.
board-village-turn = **The village's** turn. Anyone may vote: { $task }.
board-thinking = **{ $name }** is thinking…
board-clock = ⏱️ { $left } · time is up { $when }
board-timeouts = ⚠️ Timeouts so far: { $count }. Number { $last } loses.
board-third-time = ⚠️ { $name } has played `{ $mv }` from that position three times. A fourth time loses.
board-second-time = ⚠️ This position has now come up twice. A third time is a draw.
board-would-draw = ⚠️ `{ $mv }` would be the third time for one position, which is a draw.
board-mention-me = Here I can read a typed move only if it mentions me. `/move` always works.
board-again = The board is below.
caption-resigned = Won by resignation
caption-out-of-time = Won on time
caption-left = Won by forfeit
caption-agreed = Draw agreed
caption-no-result = No result
nudge = { $who }, it is your move.

## Moving

move-played = Played `{ $moves }`.
move-cannot-show = Your move is saved, but I cannot post the board without this permission: { $missing }. Once an admin has granted it, use `/board`.
move-would-lose = ⚠️ That would be the fourth `{ $mv }` from this position, which **loses the game**. Choose another move, or confirm.

## Offers

resign-confirm = Resign this game?
resign-confirm-village = Move that the village resigns? It takes two thirds of the recent voters.
resign-done = The game is resigned.
offer-draw = { $other }: **{ $name }** offers a draw. The offer stands until you move.
offer-draw-closed = An offer of a draw was made here. It is no longer open.
offer-takeback-closed = A takeback was asked for here. The request is no longer open.
board-draw-offered = 🤝 **{ $name }** offers a draw: `/draw` agrees, and a move declines.
offer-takeback = { $other }: **{ $name }** asks to take back their last turn.
offer-draw-agreed = **{ $name }** agreed to a draw with **{ $other }**.
offer-draw-declined = **{ $name }** declined the draw. Play on!
offer-takeback-agreed = **{ $name }** let **{ $other }** take their turn back.
offer-takeback-declined = **{ $name }** declined the takeback. A move made is a move made.
cancel-done = **{ $name }** called the game off.
cancel-confirm = Call off { $title }? It ends with no result, and cannot be taken up again.
clear-asked = { $players } Someone would like this table. Still playing? Move or tap below, or the game ends with no result { $when }.
clear-asking = I am asking the players. Unless they answer, the table is free in two minutes.
clear-kept = **{ $name }** is still playing, so the game stays. `/challenge` opens another in a thread.

## The end

end-resignation = **{ $winner } wins:** { $loser } resigned.
end-time = **{ $winner } wins:** { $loser } ran out of time.
end-left = **{ $winner } wins:** { $loser } left the game.
end-unplayed = One side never moved, so this game counts for no rating and no leaderboard.
end-agreement = **A draw,** by agreement.
end-abandoned = **No result:** the game was left idle.
end-cancelled = **No result:** the game was called off.
end-deal = The deal was `{ $deal }`, and the salt `{ $salt }`.
end-footer =
    Game { $id } · { $moves } { $moves ->
        [one] move
       *[other] moves
    }
replay-alt = A replay of a game of { $game }, { $moves } moves long. The export command gives its moves as text.
rules-diagram-alt = The rules of { $game } as a diagram.

## Buttons

button-accept = Accept
button-decline = Decline
button-agree = Agree
button-resign = Yes, resign
button-play-on = Play on
button-run-hint = 💡 Hint
button-ask-takeback = ↩️ Take back
button-ask-draw = 🤝 Offer a draw
button-run-resign = 🏳️ Resign
button-insist = Play it and lose
button-rematch = Rematch
button-replay = Replay
button-review = Review
button-export = Export
button-clear = Ask for the table
button-keep = Still playing
button-call-off = Yes, call it off

## Refusals

no-bug = Something went wrong on my side, and nothing was changed. Please try again.
no-not-saved = That was not saved: I cannot write to my database just now. Nothing else is lost. Please try again in a moment.
no-damaged = That did not work: my database is damaged. Please tell whoever runs this bot, who can restore it from a backup.
no-one-job = I am still working on your last request. Ask again once it has come.
no-many-jobs = Too many in this server are waiting for that just now. Please try again in a minute.
no-access = ⚠️ **I cannot post here,** so you will see no board.
no-access-thread = If this thread is private, mention me in it so that I can join. If it is locked, ask a moderator to unlock it.
no-access-server = If I am not in this server's member list, an admin has to invite me with this link: { $link }
no-role-mention = You mentioned my role, so I cannot read that. Mention me instead, the entry marked APP, or use `/move`.
no-access-then = Then use `/board`, or `/tournament show` for a tournament. Nothing is lost, and no clock runs until the board is up.
no-unknown = I do not know that command or button. `/help` lists what I can do.
no-answer-blocked = This server's moderation blocked my answer, perhaps for a name in it.
no-answer-refused = Discord would not take my answer. `/board` shows where the game stands.
no-voice = You need the right to write in this channel to do that.
no-voice-in-thread = You need the **Send Messages in Threads** permission to do that, in a thread that is not locked. Ask an admin to grant it.
no-not-a-moderator = That is for moderators: it needs Manage Messages in this channel.
no-not-a-manager = That needs the Manage Server permission. Your own choices are in `/prefs`.
no-choice = “{ $value }” is not a choice for `{ $option }`. Pick one from the list.
no-clock = I cannot read “{ $text }” as a clock. Try `10+5` (minutes each, plus seconds a turn), a time for each turn such as `30s`, `2m` or `1d`, or `none`.
no-clock-range = A time for each turn is from `10s` to `30d`. A clock like `10+5` has 1 to 1440 minutes, plus up to 3600 seconds a turn.
no-needs-turn-clock = This game always has a time for each move. Give a clock such as `2m`, or leave it out.
no-rated-rules = A rated game uses the default rules. Leave out `rules` or `rated`.
no-permission = I cannot run a game here without this permission: **{ $missing }**. Ask an admin to grant it, or try another channel.
no-channel-not-allowed = Games in this server are played in { $channels }.
no-bot-opponent = A bot cannot accept a challenge. To play me, use `/computer`.
no-self-challenge = You cannot challenge yourself. Name a friend, leave `opponent` out to ask anyone, or try `/computer`.
no-challenges-wanted = { $name } has turned challenges off. Leave `opponent` out, and they can accept if they like.
no-many-challenges = You already have { $most } challenges open here. Withdraw one with `/cancel`.
no-own-challenge = This is your own challenge. Wait for an answer, or withdraw it with `/cancel`.
no-not-your-challenge = This challenge is for someone else. Make your own with `/challenge`.
no-decline-open = This challenge is open to anyone, so there is no need to decline it.
no-challenge-gone = That challenge has already been answered or withdrawn. Make a new one with `/challenge`.
no-table-busy =
    A game is already running here, and I cannot open a thread for another: { $link }
    Try again when it ends, or in another channel.
no-thread-reserved = This thread is kept for a tournament game. Start yours in another place.
no-rematch-gone = Your opponent has left the village. Find another with `/challenge`.
no-rematch-asked = The rematch has been offered already, and waits for an answer.
no-rematch-running = Your rematch is already being played here. `/board` shows it.
no-game-here = No game is running here. Start one with `/challenge` or `/computer`, or find one with `/games`.
no-game-yet = No game has been played here yet. Start one with `/challenge`, or find an old one with `/history`.
no-such-game = There is no game { $id } that can be seen from here. `/history` lists yours.
no-sight-unknown = I could not find out whether you can see that game's channel. Try again in a moment, or ask in that channel.
no-game-over = That game is over. Start another with `/challenge`.
no-stale = The game has moved on since that button. Use the newest board, or `/board`.
no-not-a-player = Only the two players can do that. You can `/comment`, `/suggest` or `/predict`.
no-not-your-turn = It is not your turn. Wait for the next board.
no-their-turn = It is not your turn: { $name } is to move.
no-not-a-move = I cannot read “{ $text }” as a move. { $example }
no-one-move-only = Give one move at a time, please.
no-draw-again = You have already offered a draw. If it is declined, you may ask again after the next move.
no-takeback-again = You have already asked for a takeback. You may ask again after the next move.
no-offer-gone = That offer no longer stands.
no-own-offer = That is your own offer. It is for your opponent to answer.
no-rated-takeback = A rated game has no takebacks.
no-nothing-to-undo = You have no move to take back yet.
no-undo-flip = A takeback cannot go back past a flip: the card has been seen.
no-undo-full-board = Once the board has been full, a takeback cannot go back into placing.
no-too-late-to-cancel = This game has gone too far to cancel. Use `/resign` or `/draw`.
no-nothing-to-cancel = You have no challenge open here, and no game is running.
no-not-idle = Only its players or a moderator can call this game off, unless it has no clock and has been idle for { $minutes } minutes. `/challenge` opens another in a thread.
no-clear-rated = This game is rated, so it stays until it has a result. `/challenge` opens another in a thread.
no-already-clearing = The players have been asked already. The table is free in two minutes unless they answer.
no-export-hidden = The record would show the face-down cards, so it waits until the game ends. `/replay` works now.
