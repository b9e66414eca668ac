## Commands, options and choices

command-hint = Get a private hint in a game against the computer
command-review = See who stood better, and where a finished game turned

## Reviews

button-study-move = Study move { $number }
study-withheld-game = 🤫 No advice here: you have this position in a game that is rated or against a person.
study-withheld-daily = 🤫 No advice here: this is today's puzzle. Solve it first with `/daily`.
review-title = { $game }: who stood better
review-move = Move { $number }
review-played = Played
review-better = Better
review-point = **{ $number }.** Move { $at }, by { $name }: { $played }. { $why }
review-slide = 📉 **Moves { $first } to { $last }:** { $name } lost ground bit by bit. The chance of winning fell from { $before }% to { $after }%.
review-accuracy = Accuracy
review-moves = Move
review-no-turn = No single move turned this game.
review-alt = The board at turning point 1, with the move that was played and the better one. Below it, a graph of who stood better after each move.
review-graph-alt = A graph of who stood better after each move.

## Hints

button-play-this = Play { $mv }

## Refusals

no-hint-against-people = Hints are only for games against the computer. Start one with `/computer`.
no-rated-hint = A rated game has no hints. `/review` goes through it afterwards.
no-review-running = A review would help the players, so it waits until the game ends.
no-review-empty = That game has no moves to review.
