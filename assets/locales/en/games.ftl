## Commands, options and choices

option-games = Play a match of this many games, with the seats swapped after each
command-challenge = Challenge a friend, or anyone, to a game
command-computer = Play one of six computer villagers, right now
command-village = The whole channel plays one side, by vote
command-move = Make a move in your game, or answer your puzzle
command-board = Show the board again: as a picture, as text, or flipped
command-undo = Ask to take back your last turn
command-draw = Offer a draw, or accept one
command-resign = Resign the game
command-cancel = Withdraw a challenge, call off a game, or ask for an idle table
command-vote = Vote for the village's next move
option-opponent = Who to play. Leave it out and anyone may accept
option-village-opponent = Who takes on the whole channel. Leave it out and anyone may accept
option-first = Who moves first. By lot unless you say
option-thread = Play in a thread of its own
option-level = Which villager. Schoolgirl Mei unless you say
option-village-level = Play one of the computer villagers instead
option-computer-rated = Count it for your rating: seats by lot, no hints or takebacks
option-view = How to show it
choice-me = Me
choice-them = My opponent
choice-random = By lot
choice-picture = Picture, for everyone
choice-text = Text, for me
choice-flipped = Flipped, for me

## Buttons

button-options = ☰ Options
button-study = Study
button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-agree = Agree
button-resign = Yes, resign
button-play-on = Play on
button-insist = Play it and lose
button-rematch = Rematch
button-watch-another = 👀 Watch another
button-replay = Replay
button-highlights = Highlights
button-review = Review
button-export = Export
button-clear = Ask for the table
button-keep = Still playing
button-call-off = Yes, call it off
button-learn = Learn it in 3 minutes
button-never-mind = Never mind

## Challenges

challenge-person = { $guest }, **{ $challenger }** challenges you to **{ $game }**!
challenge-open = **{ $challenger }** wants a game of **{ $game }**. Who will play?
challenge-rematch = { $guest }, **{ $challenger }** wants a rematch at **{ $game }**!
challenge-village = { $guest }, **{ $challenger }** dares you to play **{ $game }** against the whole channel!
challenge-village-open = **{ $challenger }** asks: who dares play **{ $game }** against the whole channel?
challenge-first = { $name } moves first.
challenge-second = { $name } moves second.
challenge-lots = Lots decide who moves first.
challenge-votes = The village moves by vote.
challenge-footer = { $first } Expires { $when }.
challenge-expired = This challenge has expired. Make a new one with `/challenge`.
challenge-unanswered = ⌛ **{ $name }**'s challenge at **{ $game }** has expired with no answer.
challenge-closed = A challenge was made here. It is no longer open.
challenge-meanwhile = 🪑 No taker yet. { $villager } will play { $name } meanwhile, and this challenge stays open.
button-meanwhile = { $face } Play { $name } meanwhile
challenge-call = 🔔 { $people } **{ $name }** is looking for a game of **{ $game }**, just above.
challenge-taken = { $who }, your challenge has been accepted.
challenge-withdrawn = **{ $name }** withdrew the challenge.
challenge-declined = **{ $name }** declined the challenge.
game-on = **{ $first }** v **{ $second }** at **{ $game }**. The game is on!
game-in-thread = 👉 Their table is in { $thread }.
exhibition-terms = They play at the same strength, and it counts for nobody. They give up the table to anyone who wants to play.
exhibition-cut-short = The villagers stop after { $minutes } minutes, or when someone wants the table.

## The board

board-opening = **{ $game }**, game { $id }: { $first } v { $second }.
board-quiet = 🤫 Onlookers' words are sealed until the end.
board-restored = ⚠️ I was restored from a backup, so this game may have gone further, or ended. Move to play on from here. If nobody does, it ends with no result.
board-turn = **{ $name }**, your turn: { $task }.
board-village-turn = **The village's** turn. Anyone may vote: { $task }.
board-thinking = **{ $name }** is thinking…
board-clock = ⏱️ { $left } · time is up { $when }
board-timeouts = ⚠️ Timeouts so far: { $count }. Number { $last } loses.
board-mention-me = Here I can read a typed move only if it mentions me. `/move` always works.
board-again = The board is below.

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
question-closed = A question was asked here. It is no longer open.
offer-takeback-closed = A takeback was asked for here. The request is no longer open.
board-draw-offered = 🤝 **{ $name }** offers a draw: `/draw` agrees, and a move declines.
offer-takeback = { $other }: **{ $name }** asks to take back their last turn.
pin-draw = A draw?
pin-takeback = A takeback?
pin-resign = Resign?
offer-draw-agreed = **{ $name }** agreed to a draw with **{ $other }**.
offer-draw-declined = **{ $name }** declined the draw. Play on!
offer-takeback-agreed = **{ $name }** let **{ $other }** take their turn back.
offer-takeback-declined = **{ $name }** declined the takeback. A move made is a move made.
cancel-done = **{ $name }** called the game off.
cancel-confirm = Call off { $title }? It ends with no result, and cannot be taken up again.
clear-asked = { $players } Someone would like this table. Still playing? Move or tap below, or the game ends with no result { $when }.
pin-still-playing = Still playing?
clear-asking = I am asking the players. Unless they answer, the table is free in two minutes.
clear-kept = **{ $name }** is still playing, so the game stays. `/challenge` opens another in a thread.

## The end

end-unplayed = One side never moved, so this game counts for no rating and no leaderboard.
deal-hash = The cards were shuffled and fixed before the first flip. The deal's hash: `{ $hash }`
deal-keep = Keep it. When the game ends, this button shows the deal, so you can check that no card was changed.
deal-shown = The deal was `{ $deal }`, and the salt `{ $salt }`. The hash is the SHA-256 of the salt, a space and the deal.
end-footer =
    Game { $id } · { $moves } { $moves ->
        [one] move
       *[other] moves
    }
end-best-caller =
    👏 Sharpest eye: { $names }, with { $calls } { $calls ->
        [one] move
       *[other] moves
    } called.
end-payouts = 🍉 The pot of { $pot } melon seeds goes to { $paid }.
end-refund = 🍉 All { $pot } melon seeds are refunded.
end-gains = 🍉 Melon seeds won and lost: { $gains }.
end-rating = 🏅 { $name }: { $before } → **{ $after }** ({ $change })
end-rating-provisional = 🏅 { $name }: { $before } → **{ $after }?** ({ $change }, provisional)

## The crowd on the board

board-onlookers = Watching? Reply to the board, or tap any button, to join the crowd.
board-called = 👏 { $names } called it!
board-wishes = 📣 The crowd wants { $tally }
board-votes = 🗳️ { $tally } · the vote closes { $when }
board-lean = 🍉 Melon seeds: { $a } on { $first }, { $b } on { $second }

## The village plays

vote-cast = 🗳️ Your vote: **{ $mv }**. You can still change it.
motion-backed =
    🗳️ **{ $name }** is for { $what ->
        [resign] resigning
        [draw] a draw
       *[takeback] the takeback
    }. That makes { $by } of the { $needed } voters needed.

## Slow games

nudge-last-call = ⏳ { $who }, it is still your move, and your time runs out { $when }.
nudge-village = ⏳ Nobody has voted yet, and the village's time runs out { $when }.

## Matches

challenge-next = { $guest }, **{ $challenger }** is ready for the next game of **{ $game }**.
button-next-game = Play game { $number } of { $games }
button-new-match = New match
score-tally = { $one } **{ $ones }–{ $others }** { $other }
score-running = 🧮 Score: { $tally }
score-match = 🧮 A match of { $games } games. The seats swap after each.
score-game-of = 🧮 Game { $number } of { $games }: { $tally }
score-so-far = 🧮 After { $played } of { $games }: { $tally }. The next game starts when you have both pressed Play.
score-won = 🏆 **{ $name } wins the match:** { $tally }
score-drawn = 🤝 **The match is drawn:** { $tally }

## The ladder

ladder-rung = 🪜 **{ $name }** beat { $villager } unaided. That is rung { $level } of 6 on the ladder.
ladder-top = 🪜 **{ $name }** beat { $villager } unaided, and stands at the top of the ladder!
ladder-aided = Only a win with no hint or takeback counts on the ladder.
ladder-at-stake =
    🪜 Each villager whom you beat unaided is a rung on your ladder. { $aid ->
        [hint] A hint
       *[takeback] A takeback
    } costs you the rung for beating { $villager } in this game.
button-aid-anyway =
    { $aid ->
        [hint] Hint anyway
       *[takeback] Take back anyway
    }
button-climb = Next: { $name } (level { $level })

## The computer's greetings

level-1-greeting = Level 1: “I can play! I know how!”
level-2-greeting = Level 2: “Quick, before I have to do my homework.”
level-3-greeting = Level 3: “I have played in every village on this road.”
level-4-greeting = Level 4: “Sit down, dear. This won't take long.”
level-5-greeting = Level 5: “I have counted it all up already.”
level-6-greeting = Level 6: “Please.”

## A typed word for an act

typed-question = **{ $name }**: { $question }
typed-not-your-question = That question is for someone else. A player can resign with `/resign`.
typed-plays-on = **{ $name }** plays on.
typed-several-to-answer = More than one offer or challenge is waiting for you. Press the button under the one that you mean.

## Refusals

no-position-finished = The game is already over in that position. { $outcome } Give one in which there is a move to play.
no-rated-position = A rated game begins at the usual start. Leave out `position` or `rated`.
no-rated-seat = In a rated game against a villager, lots decide who moves first. Leave out `first` or `rated`.
no-role-mention = You mentioned my role, so I cannot read that. Mention me instead, the entry marked APP, or use `/move`.
no-needs-turn-clock = This game always has a time for each move. Give a clock such as `2m`, or leave it out.
no-rated-rules = A rated game uses the default rules or this server's own. Leave out `rules` or `rated`.
no-not-the-challenger = Only whoever made this challenge can change it. Ask them, or make your own.
no-bot-opponent = A bot cannot accept a challenge. To play me, use `/computer`.
no-self-challenge = You cannot challenge yourself. Name a friend, leave `opponent` out to ask anyone, or try `/computer`.
no-already-playing = You are already playing here. `/board` shows the game.
no-challenges-wanted = { $name } has turned challenges off. Leave `opponent` out, and they can accept if they like.
no-many-challenges = You already have { $most } challenges open here. Withdraw one with `/cancel`.
no-own-challenge = This is your own challenge. Wait for an answer, or withdraw it with `/cancel`.
no-not-your-challenge = This challenge is for someone else. Make your own with `/challenge`.
no-decline-open = This challenge is open to anyone, so there is no need to decline it.
no-challenge-gone = That challenge has already been answered or withdrawn. Make a new one with `/challenge`.
no-opponent-unknown = That person cannot be challenged just now. Ask the channel instead.
no-voice-there = That game would be played in { $channel }, where you may not write.
no-second-exhibition = The villagers are already playing in this server. They finish within { $minutes } minutes.
no-exhibition-backed = Seeds are staked on this game, so the villagers play on. They finish within { $minutes } minutes.
no-table-busy =
    A game is already running here, and I cannot open a thread for another: { $link }
    Try again when it ends, or in another channel.
no-thread-reserved = This thread is kept for a tournament game. Start yours in another place.
no-rematch-gone = Your opponent has left the village. Find another with `/challenge`.
no-rematch-asked = The rematch has been offered already, and waits for an answer.
no-rematch-running = Your rematch is already being played here. `/board` shows it.
no-game-over = That game is over. Start another with `/challenge`.
no-stale = The game has moved on since that button. Use the newest board, or `/board`.
no-not-a-player = Only the two players can do that. You can `/comment`, `/suggest` or `/predict`.
no-not-your-turn = It is not your turn. Wait for the next board.
no-their-turn = It is not your turn: { $name } is to move.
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
no-tournament-cancel = Only a moderator who is not playing in it can call off a tournament game. You can `/resign`.
no-already-quiet = This table is already quiet, until the game ends.
no-quiet-village = The village has to talk to choose its moves, so this table cannot be quiet.
no-opponent-and-level = Name an `opponent`, or give a `level` for the computer, but not both.
