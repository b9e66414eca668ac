## Commands, options and choices

command-daily = Today's puzzle, the same for the whole server, in private

## The daily puzzle

daily-heading =
    🌅 Daily puzzle, { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } · { $game } · { $grade ->
        [easy] easy
        [medium] medium
       *[hard] hard
    }
daily-goal = { $side } can force a win in { $turns } turns. Can you find how? Only you see your moves.
pin-daily = Today's puzzle
daily-yesterday = Yesterday's { $game } win began with { $mv }. Tap below for the whole line.
daily-solved-by =
    { $count ->
        [0] Nobody has solved it yet.
        [1] **1 person has solved it**
       *[other] **{ $count } people have solved it**
    }
daily-solver =
    ✅ { $name } · { $tries ->
        [1] first try
       *[other] { $tries } tries
    }{ $streak ->
        [1] { "" }
       *[other] { " " }· 🔥 { $streak } days
    }
daily-more = …and { $more } more
daily-solved =
    🎉 **You solved it { $tries ->
        [1] at the first try
       *[other] in { $tries } tries
    }!** { $streak ->
        [1] Come back tomorrow to make it a streak.
       *[other] 🔥 That is { $streak } days in a row.
    }
daily-next = Next puzzle: { $when }
daily-over = That puzzle's day is over, so here is today's.
daily-extra-time = ⏳ This is yesterday's, which you have begun. It still counts if you finish it: it closes { $when }.
no-puzzle-still-open = Whoever opened that puzzle has until 01:00 to finish it, so its answer waits until then.
button-solve = Solve
button-yesterday = Yesterday's answer
button-today = Today's puzzle
button-post-again = Post today's again
button-more-puzzles = More puzzles

## Setting it up

daily-posted-in = in { $channel }, each day at **{ $time }**
daily-is-up = ✅ Today's is up: { $link }
daily-is-elsewhere = Today's is up already, so the new channel starts tomorrow: { $link }
daily-is-coming = ⏳ Today's is on its way.
daily-is-not-up = ⚠️ Today's is not up: it was deleted, or I could not post it. I need a text channel where I may send messages and attach files.
