## Lessons

learn-heading = Learn { $game } · step { $step } of { $steps }
button-learn = Learn it in 3 minutes
button-learn-game = Learn { $game }
button-next = Next
button-go-back = ↩ Back
button-practise = Play { $name } (level 1)

## Ratings and history

end-rating = 🏅 { $name }: { $before } → **{ $after }** ({ $change })
end-rating-provisional = 🏅 { $name }: { $before } → **{ $after }?** ({ $change }, provisional)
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
history-heading = **The games of** { $who }
history-empty = { $who } has no finished games to show here.
history-line =
    { $result ->
        [won] 🏆 Won
        [lost] ▫️ Lost
        [drawn] 🤝 Drawn
        [unplayed] ➖ Not played
       *[none] ➖ No result
    } · { $title } · { $date }
history-uncounted = { $line } · not counted
button-newer = ◀ Newer
button-older = Older ▶

## Settings and privacy

switch-on = on
switch-off = off
settings-everywhere = all
settings-shown =
    { "" }**This server's settings**
    Language: **{ $tongue }**
    Default game: **{ $game }**
    Channels for games: { $channels }
    Threads by default: **{ $threads }**
    Predictions: **{ $predictions }**
    The old villager: **{ $elder }**
    Comments: **{ $comments }**
    Time zone: `{ $zone }`, where it is { $time }
    Daily puzzle: { $daily }
    -# Give `/settings` an option to change it.
prefs-shown =
    { "" }**Your preferences in this server**
    Pings: **{ $pings }**
    A text board with every move: **{ $text }**
    High-contrast board: **{ $contrast }**
    Challenges from others: **{ $challenges }**
    Figure: **{ $figure }**
    -# Give `/prefs` an option to change it.
no-channels-listed = That would leave no channel for games. Name one with `allow`, or open them all with `everywhere:True`.
no-many-channels = At most { $most } channels can be listed. Take one off with `disallow`.
forget-confirm = This removes your name, remarks, ratings, melon seeds, puzzles, studies, trophies and preferences **in this server**, for good. You resign any game that you are playing, and leave any tournament. Your opponents keep their games, with your seat unnamed.
forget-done = Done. The village has forgotten you, and you are always welcome back.
no-not-all-forgotten = I could not erase everything just now. Please use `/forget-me` again.
button-forget = Yes, forget me
button-never-mind = Never mind
