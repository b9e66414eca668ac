## The six levels

level-1 = Little Bean
level-2 = Schoolgirl Mei
level-3 = Pedlar Liu
level-4 = Auntie Wang
level-5 = Accountant Zhao
level-6 = Master Li
level-1-greeting = Level 1: “I can play! I know how!”
level-2-greeting = Level 2: “Quick, before I have to do my homework.”
level-3-greeting = Level 3: “I have played in every village on this road.”
level-4-greeting = Level 4: “Sit down, dear. This won't take long.”
level-5-greeting = Level 5: “I have counted it all up already.”
level-6-greeting = Level 6: “Please.”
no-level = The level is from 1 (a toddler) to 6 (the old master).

## Hints

button-play-this = Play { $mv }
no-hint-against-people = Hints are only for games against the computer. Start one with `/computer`.

## Reviews

review-title = { $game }: who stood better
review-move = Move { $number }
review-played = Played
review-better = Better
review-drop = Drop on { $square }
review-point = **{ $number }.** Move { $at }, by { $name }: { $played }. { $why }
review-no-turn = No single move turned this game.
review-alt = The board at turning point 1, with the move that was played and the better one. Below it, a graph of who stood better after each move.
review-graph-alt = A graph of who stood better after each move.
no-review-running = A review would help the players, so it waits until the game ends.
no-review-empty = That game has no moves to review.

## Puzzles

puzzle-heading =
    { $game } puzzle { $number } · { $grade ->
        [easy] easy
        [medium] medium
       *[hard] hard
    }
puzzle-goal =
    { $turns ->
        [1] **You play { $side }, and can win this turn.**
       *[other] **You play { $side }, and can force a win in { $turns } turns.**
    } Now { $task }.
puzzle-how = Tap your move, or use `/move`.
puzzle-right = ✅ Right.
puzzle-wrong = ❌ **{ $mv }** does not force the win in time. Try another.
puzzle-solved = 🎉 **Solved!**
puzzle-answer = The winning move: **{ $mv }**.
button-show-answer = Show the answer
button-next-puzzle = Next puzzle
no-puzzles = There are puzzles for { $games }. Choose one of those.
no-puzzle-gone = You have moved on from that puzzle. `/puzzle` shows your current one.
