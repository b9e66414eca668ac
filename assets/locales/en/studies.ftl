## Commands, options and choices

command-study = Step through a finished game, a position or a record, and try other moves
option-study-id = A finished game's number. Leave everything out for this channel's last game
option-study-game = Which game the position or record is of. Alone, it opens that game's start
option-study-position = A position text to look at
option-record = A record to paste, or just its moves

## The study board

button-try-move = Try a move
button-to-game = ↩ Back to the game
button-to-position = ↩ Back to the position
button-play-from-here = Play from here
button-show-channel = Show the channel
button-flip = 🔄 Flip
study-more-keys = The last row, or go back
study-at-start = **The start.** The game has { $moves ->
        [one] 1 move.
       *[other] { $moves } moves.
    }
study-at-move = **Move { $number } of { $moves }.**
study-at-tried = **Your line, move { $number }.**
study-at-side-line = **Your line, move { $number }** (it leaves the game at { $fork }).
study-best-line = 💡 Best line: { $line }
study-mistake = ⚠️ **Move { $number } turned the game.** Played by { $name }: { $played }.
study-points = ⚠️ Turning points: { $points }
study-point-listed = { $number } by { $name }
study-how = Tap to try any move, for either side. 💡 plays the best one.
study-shown = 📖 { $name } shows a position in **{ $game }**.
study-from-game = From { $title }, { $number ->
        [0] at the start
       *[other] after move { $number }
    }
study-from-side-line = How it might have gone in { $title }

## Refusals

no-study-running = That game is still being played, and a study would help the players. Wait until it ends, or give a finished game's `id` from `/history`.
no-study-gone = That study has been put away. Open it again with `/study`.
no-several-subjects = A study is of one thing: give `id` alone, or `position`, or `record`.
