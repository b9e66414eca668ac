## Commands, options and choices

command-profile = Show ratings, results and the record as an onlooker
command-leaderboard = The best players and onlookers in this server
command-forget-me = Remove your name, remarks, ratings and seeds from this server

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
leaders-no-computer = Games against the computer count here only for ratings.
leaders-solvers = 🧩 **The best puzzle solvers**
leaders-solvers-week = Solved this week: { $names }
leaders-solvers-all-time = Solved in all: { $names }
leaders-no-solvers = Nobody has solved one yet.
form-results = { $wins } won, { $draws } drawn, { $losses } lost
profile-subtitle =
    { $games ->
        [0] No games played yet
        [one] 1 game played
       *[other] { $games } games played
    }
profile-seeds = Melon seeds
profile-watched = Watched
profile-calls = Moves called
profile-predictions = Predictions
tally-wins = W
tally-draws = D
tally-losses = L
leaders-players = 🏅 **{ $game }: the best players**
leaders-no-players = Nobody has finished a game of it yet. Be the first: `/challenge`
leaders-provisional = A rating with ? is provisional.
leaders-onlookers = 🍉 **The best onlookers**
leaders-no-onlookers = Nobody has watched a game to its end yet. `/games` finds one.
leader-onlooker = { $seeds } seeds · moves called: { $calls }
leader-caller = · moves called: { $calls }

## Being forgotten

forget-confirm = This removes your name, remarks, ratings, melon seeds, puzzles, studies, trophies and preferences **in this server**, for good. You resign any game that you are playing, and leave any tournament. Your opponents keep their games, with your seat unnamed.
forget-confirm-leaving = **You leave the village for good,** on all your devices. Your name, messages, ratings, melon seeds, puzzles, studies and trophies are erased. You resign any game that you are playing, and leave any tournament. Your opponents keep their games, with your seat unnamed. To come back you need an invitation.
forget-done = Done. The village has forgotten you, and you are always welcome back.
button-forget = Yes, forget me

## Refusals

no-not-all-forgotten = I could not erase everything just now. Please use `/forget-me` again.
