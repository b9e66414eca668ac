## The study board

command-study = Step through a finished game, a position or a record, and try other moves
option-study-id = A finished game's number. Leave everything out for this channel's last game
option-study-game = Which game the position or record is of. Alone, it opens that game's start
option-study-position = A position text to look at
option-record = A record to paste, or just its moves
button-study = Study
button-study-move = Study move { $number }
button-try-move = Try a move
button-to-game = ↩ Back to the game
button-to-position = ↩ Back to the position
button-play-from-here = Play from here
button-show-channel = Show the channel

study-at-start = **The start.** The game has { $moves ->
        [one] 1 move.
       *[other] { $moves } moves.
    }
study-at-move = **Move { $number } of { $moves }.**
study-at-tried = **Your line, move { $number }.**
study-at-side-line = **Your line, move { $number }** (it leaves the game at { $fork }).
study-turn = { $name } to play: { $task }.
study-recorded-win = 🏁 The record gives the win to { $name }.
study-recorded-draw = 🏁 The record gives a draw.
study-even = ⚖️ It is about even.
study-better = ⚖️ **{ $name }** is a little better.
study-clearly-better = ⚖️ **{ $name }** is clearly better.
study-winning = ⚖️ **{ $name }** should win.
study-forced = 🎯 **{ $name }** can force a win { $moves ->
        [one] in one move.
       *[other] within { $moves } moves, counting both sides'.
    }
study-forced-draw = 🤝 **{ $name }** can force a draw { $moves ->
        [one] in one move.
       *[other] within { $moves } moves, counting both sides'.
    }
study-drawn = 🤝 With best play it is a draw { $moves ->
        [one] in one move.
       *[other] within { $moves } moves, counting both sides'.
    }
study-best-line = 💡 Best line: { $line }
study-mistake = ⚠️ **Move { $number } turned the game.** Played by { $name }: { $played }.
study-points = ⚠️ Turning points: { $points }
study-point-listed = { $number } by { $name }
study-how = Tap to try any move, for either side. 💡 plays the best one.
study-withheld-game = 🤫 No advice here: you have this position in a game that is rated or against a person.
study-withheld-daily = 🤫 No advice here: this is today's puzzle. Solve it first with `/daily`.
study-shown = 📖 { $name } shows a position in **{ $game }**.
study-from-game = From { $title }, { $number ->
        [0] at the start
       *[other] after move { $number }
    }
study-from-side-line = How it might have gone in { $title }

no-study-running = That game is still being played, and a study would help the players. Wait until it ends, or give a finished game's `id` from `/history`.
no-study-gone = That study has been put away. Open it again with `/study`.
no-record-guess = I read it as { $game }. For another game, set `game`.
no-several-subjects = A study is of one thing: give `id` alone, or `position`, or `record`.

## Games from a set position

option-position = Start from this position text, for a handicap or a set piece
terms-position = ♟️ From a set position, with { $side } to move first. It counts for no profile or leaderboard.
terms-position-shuffled = ♟️ From a set position, with { $side } to move first. It counts for no profile or leaderboard. The face-down cards have been shuffled again.
no-position = I cannot read that as a position in { $game }.
no-position-example = That game starts from `{ $example }`. For another game, set `game`.
no-position-cards = Dalian cannot start from a position text, since whoever wrote it would know the face-down cards. Leave out `position`.
no-position-finished = The game is already over in that position. { $outcome } Give one in which there is a move to play.
no-rated-position = A rated game begins at the usual start. Leave out `position` or `rated`.
