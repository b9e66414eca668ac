tournament-round-robin = { $game } round robin
tournament-knockout = { $game } knockout
tournament-round-robin-rules = Everyone plays everyone: 1 for a win, ½ for a draw. Level scores are split by the games between them, or else shared. A cancelled game is replayed once. Whoever does not press Ready in time is out.
tournament-knockout-rules = The loser is out. Seeds are drawn by lot, and the lowest numbers get any byes. A drawn or cancelled game is replayed once; then the lower number goes through, or a final is shared. Whoever does not press Ready in time is out.
tournament-entrants =
    { $count ->
        [0] Nobody has joined yet. It takes { $fewest } to { $most } players.
       *[other] Joined ({ $count }): { $names }. It takes { $fewest } to { $most } players.
    }
tournament-until = The organiser presses Start. If they have not, it lapses { $when }.
tournament-playing = Being played now, and open to onlookers: { $threads }
tournament-no-thread = ⚠️ I could not open or write in a game's thread. Check my thread permissions, then use `/tournament show` to try again.
tournament-won =
    { $count ->
        [one] 🏆 **{ $names }** wins the tournament!
       *[other] 🏆 The tournament ends in a tie: **{ $names }** share first place.
    }
tournament-cancelled = This tournament was cancelled.
tournament-called-off = **{ $name }** cancelled the tournament.
tournament-created = The tournament is open below. Press Join to play in it yourself, and Start when everyone is in.
tournament-joined = You are in. I will ping you when your game is ready.
tournament-left = You are off the list.
tournament-withdrawn = You have withdrawn. A game that you are playing goes on, and you forfeit the rest.
tournament-begun = The tournament has begun. Its games are played in threads.
tournament-shown = The tournament is at the foot of { $channel }.
tournament-thread = Round { $round }: { $first } v { $second }
tournament-call = 🏮 **{ $title }**, round { $round }: { $first } v { $second }
tournament-press-ready = The game starts when you have both pressed Ready. The deadline is { $when }.
tournament-walkover = **{ $winner }** wins by forfeit: { $loser } did not come, or has withdrawn.
tournament-cannot-show = You are ready, but I cannot post a board here without this permission: **{ $missing }**. Once an admin has granted it, use `/board`.
tournament-neither-came = Neither player came, so both are out of the tournament.
tournament-void = This game will not be played here.
tournament-points = Pts
tournament-bye = bye
tournament-through = Through round { $round }: { $names }
button-join = Join
button-leave = Leave
button-start = Start
button-ready = Ready

## Refusals

no-tournament-here = There is no tournament in this channel. Open one with `/tournament create`.
no-tournament-running = This channel already has a tournament. `/tournament show` finds it.
no-tournament-needs-threads = Each tournament game gets a thread, and none can be made here. Use an ordinary text channel.
no-tournament-needs-clock = A tournament needs a clock, so that no game can hold it up. Give one such as `10+5`, or leave it out.
no-tournament-started = This tournament has already started. You can still watch its games.
no-tournament-ended = This tournament is over. Open another with `/tournament create`.
no-tournament-full = This tournament is full, with { $most } players. You can still watch its games.
no-tournament-cancel = Only a moderator who is not playing in it can call off a tournament game. You can `/resign`.
no-already-joined = You have already joined.
no-not-entered = You are not in this tournament.
no-too-few-entrants = A tournament needs at least { $fewest } players. Wait for more to join.
no-not-the-organiser = Only the organiser or a moderator can do that.
no-not-your-game = This is someone else's game. You are welcome to stay and watch.
no-not-waiting = That game has already started or been settled.
