option-starts = When it starts by itself: 3d, 20:00, fri 20:00 or 2027-01-08 20:00, in the server's time zone
option-repeat = Hold it again and again, at the same hour. For moderators
option-ping = A role to ping shortly before it starts. For moderators
option-minutes = How long an arena lasts: 60 unless you say
choice-arena = Arena, 2 to 64 players who come and go
choice-daily = Every day
choice-weekly = Every week
role-everyone = everyone

## A set time, and a series

night-created = Sign-up is open below. It starts by itself on **{ $at }** (`{ $zone }`). Press Join if you want to play too.
night-no-zone = This server goes by UTC. If that is not the hour you meant, `/tournament cancel` it, set `/settings time-zone:` and create it again.
night-series-created = When it ends, sign-up for the next opens. `/tournament cancel` stops the series.
night-early = It is in place of the one on { $at }. The series goes on after that.
night-starts = 📅 It starts { $when }, on { $at }.
night-daily = 🔁 Every day at { $time }, server time.
night-weekly =
    🔁 Every { $day ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    } at { $time }, server time.
night-open = Sign-up is open.
night-soon = It starts { $when }. There is still time to join.
night-put-off = I was offline when it was due, so it now starts { $when }. There is still time to join.
night-too-few =
    { $count ->
        [0] It is off this time: nobody joined.
       *[other] It is off this time: it takes { $fewest } players, and only { $count } joined.
    }
night-missed = It is off this time: I was offline when it was due, and it is now too late to call everyone. Sorry.
night-deserted = Nobody has joined { $count } times running, so this series has stopped. A moderator can set up another.
night-not-allowed = Games may no longer start in this channel, so this series has stopped. A moderator can set up another elsewhere.
night-cancelled = **{ $name }** cancelled the tournament, and stopped its series.

## An arena

arena-title = { $game } arena
arena-rules = A win is 1 point and a draw ½; a tie goes to the most wins. Press Ready within 2 minutes, or you forfeit that game. Only games that end in time count.
arena-length = ⏳ It lasts { $minutes } minutes. Come and go as you like.
arena-ends = ⏳ It ends { $when }. You can still join.
arena-waiting = Waiting for a game: { $names }
arena-the-rest = The others, by points:
arena-level = **{ $points }** · { $names }
arena-thread = { $title }, table { $number }
arena-call = 🏮 **{ $title }**: { $first } v { $second }
arena-paused = You are paused, and keep your points. A game that you are playing goes on. Press Join to be paired again.
arena-walkover = **{ $winner }** wins by forfeit. { $loser } did not play, and is paused until they press Join.
arena-neither-came = Neither player came, so both are paused until they press Join.
arena-void = This game is off. Whoever is still in gets another opponent.
arena-over = The arena is over, so this game will not be played.
arena-unfinished = Time is up. You can play this game out, but it no longer counts for the arena.
arena-no-winner = Nobody scored, so there is no winner.
button-pause = Pause

## Refusals

no-starts = I cannot read that start. Give a wait such as `3d` or `90m`, or a time such as `20:00`, `fri 20:00` or `2027-01-08 20:00`.
no-starts-range = A wait can be from 1 minute to 30 days, and a date up to a year ahead.
no-starts-too-far = Only a moderator can set a start more than a week ahead, since a channel holds one tournament at a time.
no-starts-past = That start, { $at }, has passed. Give a later one, or check the server's time zone in `/settings`.
no-repeat-needs-start = A series needs a time. Add one, such as `starts:fri 20:00`.
no-night-for-moderators = Only a moderator can set `repeat` or `ping`. Leave them out, or ask a moderator.
no-role-ping = I cannot ping that role. Turn on “Allow anyone to mention this role” in its settings, or choose another. Otherwise you and I both need the Mention Everyone permission here.
no-minutes-need-arena = Only an arena lasts a set time. Choose that `format`, or leave `minutes` out.
no-arena-clock = That clock is longer than the arena, so games would not finish. Give a quicker `clock`, or more `minutes`.
