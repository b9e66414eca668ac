## Commands, options and choices

command-puzzle = Find the forced win, in private
option-grade = How hard. Leave it out to go on where you were
choice-easy = Easy
choice-medium = Medium
choice-hard = Hard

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
puzzle-solved-shown = ✅ **Right.** You had seen this answer, so it is not counted.
puzzle-which = **Which puzzles?** Your place in each is kept.
button-show-answer = Show the answer
button-next-puzzle = Next puzzle
button-other-puzzles = Other puzzles

## Refusals

no-puzzles = There are puzzles for { $games }. Choose one of those.
no-puzzle-gone = You have moved on from that puzzle. `/puzzle` shows your current one.
