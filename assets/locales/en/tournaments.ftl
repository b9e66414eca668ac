## Commands, options and choices

command-tournament = Hold a round robin, a knockout or an arena, once or every week
command-tournament-create = Open a tournament in this channel
command-tournament-join = Join this channel's tournament
command-tournament-leave = Leave or withdraw from the tournament
command-tournament-start = Close the list and start the games
command-tournament-show = Post the standings or bracket again
command-tournament-cancel = Cancel the tournament and its running games, or its whole series
option-tournament-clock = 10+5 unless you say (minutes, plus seconds a turn), 5+3 in an arena, or a time a turn such as 2m
option-format = Round robin unless you say
choice-round-robin = Round robin, 3 to 8 players
choice-knockout = Knockout, 3 to 32 players
option-starts = When it starts by itself, in the server's time zone: 2h, tonight 8pm, fri 20:00, March 12 8pm
option-repeat = Hold it again and again, at the same hour. For moderators
option-ping = A role to ping shortly before it starts. For moderators
option-minutes = How long an arena lasts: 60 unless you say
choice-arena = Arena, 2 to 64 players who come and go
choice-daily = Every day
choice-weekly = Every week

## Sign-up, rounds and results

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
tournament-resting = Resting this round: { $names }
tournament-rest =
    ☕ { $names } { $count ->
        [one] has
       *[other] have
    } no game in round { $round }. I will ping you for your next one.
tournament-follow = Follow the other games from { $channel }.
tournament-results = The full results are in { $channel }.
tournament-place =
    { "" }**{ $name }** { $place ->
        [1] wins the tournament!
        [2] comes second.
        [3] comes third.
       *[other] finishes in place { $place }.
    }
tournament-place-shared =
    { "" }**{ $name }** { $place ->
        [1] shares first place!
        [2] shares second place.
        [3] shares third place.
       *[other] shares place { $place }.
    }
tournament-no-thread = ⚠️ I could not open or write in a game's thread. Check my thread permissions, then use `/tournament show` to try again.
tournament-won =
    { $count ->
        [one] 🏆 **{ $names }** wins the tournament!
       *[other] 🏆 The tournament ends in a tie: **{ $names }** share first place.
    }
tournament-cancelled = This tournament was cancelled.
tournament-called-off = **{ $name }** cancelled the tournament.
tournament-ask-cancel = Cancel it? Its games stop, but for rated ones that are under way. This cannot be undone.
tournament-ask-leave = Take your name off the list? You can join again until it starts.
tournament-ask-withdraw = Withdraw? You forfeit the rest of your games, and cannot come back.
tournament-created = The tournament is open below. Press Join to play in it yourself, and Start when everyone is in.
tournament-joined = You are in. I will ping you when your game is ready.
tournament-left = You are off the list.
tournament-withdrawn = You have withdrawn. A game that you are playing goes on, and you forfeit the rest.
tournament-begun = The tournament has begun. Its games are played in threads.
tournament-shown = The tournament is at the foot of { $channel }.
tournament-thread = Round { $round }: { $first } v { $second }
tournament-call = 🏮 **{ $title }**, round { $round }: { $first } v { $second }
tournament-press-ready = The game starts when you have both pressed Ready. The deadline is { $when }.
tournament-claim = Your opponent is out. Press Ready to win by forfeit. The deadline is { $when }.
pin-call = Game called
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
button-yes-leave = Yes, leave

## A set time, and a series

night-created = Sign-up is open below. It starts by itself on **{ $at }** (`{ $zone }`). Press Join if you want to play too.
night-no-zone = This server goes by UTC. If that is not the hour you meant, `/tournament cancel` it, with its whole series if it repeats. Then set `/settings time-zone:` and create it again.
night-series-created = When it ends, sign-up for the next opens. `/tournament cancel` skips one, or stops the series.
night-beside = This channel's regular tournament starts { $when }, whether or not yours is over. Whoever is in both may then be called to two games.
night-early = It is in place of the one on { $at }. The series goes on after that.
night-starts = 📅 It starts { $when }, on { $at }.
night-daily = every day at { $time }
night-weekly = every { $day } at { $time }
night-repeats = 🔁 It is held { $every }, server time (`{ $zone }`).
night-repeats-later = 🔁 The server's time zone has changed, and this one keeps the time that people joined for. Later ones are held { $every } (`{ $zone }`).
weekday =
    { $day ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
night-open = Sign-up is open.
night-soon = It starts { $when }. There is still time to join.
night-put-off = I was offline when it was due, so it now starts { $when }. There is still time to join.
night-has-begun = This was its reminder. It has since started.
night-was-off = This was its reminder. It was called off.
night-was-moved = This was its reminder. Its start has since moved.
night-too-few =
    { $count ->
        [0] It is off this time: nobody joined.
       *[other] It is off this time: it takes { $fewest } players, and only { $count } joined.
    }
night-missed = It is off this time: I was offline when it was due, and it is now too late to call everyone. Sorry.
night-deserted = Nobody has joined { $count } times running, so this series has stopped. A moderator can set up another.
night-not-allowed = Games may no longer start in this channel, so this series has stopped. A moderator can set up another elsewhere.
night-cancelled = **{ $name }** cancelled the tournament, and stopped its series.
night-skipped = **{ $name }** cancelled this one. The series goes on.
night-ask-cancel = Cancel only this one, or the whole series? This cannot be undone.
button-cancel-edition = Only this one
button-cancel-series = The whole series

## An arena

arena-title = { $game } arena
arena-rules = A win is 1 point and a draw ½, unless it is agreed before move { $moves }; a tie goes to the most wins. Press Ready within 2 minutes, or you forfeit that game. Only games that end in time count, so none is called just before the end.
arena-length = ⏳ It lasts { $minutes } minutes. Come and go as you like.
arena-ends = ⏳ It ends { $when }. You can still join.
arena-waiting = Waiting for a game: { $names }
arena-the-rest = The others, by points:
arena-level = **{ $points }** · { $names }
arena-thread = { $title }, table { $number }
arena-call = 🏮 **{ $title }**: { $first } v { $second }
arena-paused = You are paused, and keep your points. A game that you are playing goes on. Press Join to be paired again.
arena-ask-pause = Stop being paired? You keep your points, and can join again.
arena-walkover = **{ $winner }** wins by forfeit. { $loser } did not play, and is paused until they press Join.
arena-neither-came = Neither player came, so both are paused until they press Join.
arena-void = This game is off. Whoever is still in gets another opponent.
arena-over = The arena is over, so this game will not be played.
arena-unfinished = Time is up. You can play this game out, but it no longer counts for the arena.
arena-quick-draw = This draw was agreed before move { $moves }, so it scores nothing in the arena.
arena-no-winner = There is no winner this time.
button-pause = Pause

## Refusals

no-tournament-here = There is no tournament in this channel. Open one with `/tournament create`.
no-tournament-running = This channel already has a tournament. `/tournament show` finds it.
no-tournament-needs-threads = Each tournament game gets a thread, and none can be made here. Use an ordinary text channel.
no-tournament-needs-clock = A tournament needs a clock, so that no game can hold it up. Give one such as `10+5`, or leave it out.
no-tournament-started = This tournament has already started. You can still watch its games.
no-tournament-ended = This tournament is over. Open another with `/tournament create`.
no-tournament-full = This tournament is full, with { $most } players. You can still watch its games.
no-already-joined = You have already joined.
no-not-entered = You are not in this tournament.
no-too-few-entrants = A tournament needs at least { $fewest } players. Wait for more to join.
no-not-the-organiser = Only the organiser or a moderator can do that.
no-not-your-game = This is someone else's game. You are welcome to stay and watch.
no-not-waiting = That game has already started or been settled.
no-starts = I cannot read that start. Give a wait such as `90m` or `3 days`, or a time such as `tonight 8pm`, `fri 20:00` or `2027-01-08 20:00`.
no-starts-unclear = I am not sure when you mean. Choose from the list as you type, or give one of these: { $readings }.
no-starts-range = A wait can be from 1 minute to 30 days, and a date up to a year ahead.
no-starts-too-far = Only a moderator can set a start more than a week ahead, since a channel holds one tournament at a time.
no-starts-past = That start, { $at }, has passed. Give a later one, or check the server's time zone in `/settings`.
no-repeat-needs-start = A series needs a time. Add one, such as `starts:fri 20:00`.
no-night-for-moderators = Only a moderator can set `repeat` or `ping`. Leave them out, or ask a moderator.
no-role-ping = I cannot ping that role. Turn on “Allow anyone to mention this role” in its settings, or choose another. Otherwise you and I both need the Mention Everyone permission here.
no-minutes-need-arena = Only an arena lasts a set time. Choose that `format`, or leave `minutes` out.
no-arena-clock = That clock is longer than the arena, so games would not finish. Give a quicker `clock`, or more `minutes`.
