## Slow games

nudge-last-call = ⏳ { $who }, it is still your move, and your time runs out { $when }.
nudge-village = ⏳ Nobody has voted yet, and the village's time runs out { $when }.
games-own = **Your games**
games-own-move = 👉 **Your move** in { $link } · { $title }
games-own-waiting = 💤 Waiting for { $name } in { $link } · { $title }
games-own-deadline = Time runs out { $when }.
games-own-more = You have { $count } more.
games-others = **Other games** ({ $count })

## Matches

option-games = Play a match of this many games, with the seats swapped after each
challenge-next = { $guest }, **{ $host }** is ready for the next game of **{ $game }**.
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
button-climb = Next: { $name } (level { $level })

## The profile and the leaderboard

profile-ladder = beaten unaided: { $names }
profile-ladder-label = Villagers beaten unaided
profile-unrated = Unrated
profile-puzzles = Puzzles
profile-streak = Daily streak
profile-best-streak = Best streak
profile-trophies = Trophies
leaders-week = **This week**
leaders-no-week = No game yet since Monday.
leaders-all-time = **All time**
leaders-no-computer = Games against the computer do not count here.
leaders-solvers = 🧩 **The best puzzle solvers**
leaders-solvers-week = Solved this week: { $names }
leaders-solvers-all-time = Solved in all: { $names }
leaders-no-solvers = Nobody has solved one yet.
