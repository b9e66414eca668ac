## Commands, options and choices

command-puzzle = Find a forced win or the longest run of stones, in private
option-grade = How hard. Leave it out to go on where you were
choice-easy = Easy
choice-medium = Medium
choice-hard = Hard
option-goal = What to find. Leave it out to go on where you were
choice-win = A forced win
choice-placing = Bai Fang: the most stones in one turn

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
placing-puzzles = Bai Fang chains
placing-heading =
    { $game } puzzle { $number } · placing · { $grade ->
        [easy] easy
        [medium] medium
       *[hard] hard
    }
placing-goal =
    { "" }**You play { $side }. Place { $stones } stones in this one turn.** { $placed ->
        [0] Each shape earns more.
       *[other] So far { $placed }, with { $hand } in hand.
    }
placing-how = Tap a point, or use `/move`. ❓ shows the answer, and 🧩 other puzzles.
placing-wrong = ❌ After **{ $mv }** the turn ends short of { $stones } stones. Try another point.

## Refusals

no-puzzles = There are puzzles for { $games }. Choose one of those.
no-placing-puzzles = Only { $games } has placing puzzles. Leave out `game` or `goal`.
no-puzzle-gone = You have moved on from that puzzle. `/puzzle` shows your current one.
