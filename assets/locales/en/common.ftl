## Commands, options and choices

option-position = Start from this position text, for a handicap or a set piece
option-game = Which game
option-clock = 10+5 (minutes, plus seconds a turn), a time for each turn such as 2m or 1d, or none
option-rules = House rules or a name, such as wuhu or even game. Leave it out for this server's own
option-rated = Count it for ratings: the default or this server's rules, no takebacks, quiet onlookers
button-even = ⚖️ Even game
even-offer = By the default rules, whoever goes first is well ahead. In the even game, the first stone goes beside a corner.
even-made = ⚖️ It is now the even game: the first stone goes beside a corner.
default-rules-here = 📜 This uses the default rules. This server plays by others: { $rules }
option-language = The language of this table
option-move = Choose from the list, or type a move such as c3 or a3a4
option-id = The game's number. Leave it out for this channel's current or last game
option-player = Whose. Leave it out for your own
choice-en = English
choice-zh-CN = 简体中文
choice-zh-TW = 繁體中文
choice-first = The first player
choice-second = The second player
choice-level = { $name }, level { $level } { $face }

## Lists

list-comma = { $head }, { $next }
list-and = { $head } and { $next }
list-or = { $head } or { $next }
list-sentences = { $head } { $next }
list-semicolon = { $head }; { $next }
list-label = { $label }: { $value }

## Terms and permissions

button-rules = 📜 Rules
terms-rated = 🏅 Rated: no takebacks, and onlookers' words are sealed until the end.
terms-rated-idle = With no clock, whoever does not move for { $days } days loses.
clock-none = No clock
clock-total = { $minutes } min each, plus { $seconds } s a turn
clock-per-turn =
    { $count } { $unit ->
        [s] s
        [m] min
        [h] h
       *[d] { $count ->
            [one] day
           *[other] days
        }
    } a turn
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-attach-files = Attach Files
permission-read-history = Read Message History
permission-create-threads = Create Public Threads
permission-send-in-threads = Send Messages in Threads
button-deal = 🔒 The deal
nudge = { $who }, it is your move.

## Names

the-village = The village
the-elder = Old Ma
unnamed = Someone
and-more = { $listed } and { $more } more
game-title = #{ $id } { $game }: **{ $first }** v **{ $second }**
thread-name = { $game }: { $first } v { $second }
level-1 = Little Bean
level-2 = Schoolgirl Mei
level-3 = Pedlar Liu
level-4 = Auntie Wang
level-5 = Accountant Zhao
level-6 = Master Li

## The crowd, in a picture's description

alt-says = { $name } says: { $text }
alt-points = { $name } points at { $at } and says: { $text }
alt-also-spoke = Also speaking: { $names }.
alt-cheers = Cheering: { $cheers }.

## Choosing a move

panel-suggesting = You are watching, so the move that you choose is a suggestion.
button-watch = 👀 Join the crowd

## Buttons

switch-on = on
switch-off = off

## Refusals

no-zone = “{ $text }” is not one time zone that I know. Choose yours from the list, by the time that it is there now. Nothing was changed.
no-record-guess = I read it as { $game }. For another game, set `game`.
no-position-cards = Dalian cannot start from a position text, since whoever wrote it would know the face-down cards. Leave out `position`.
no-bug = Something went wrong on my side, and nothing was changed. Please try again.
no-not-saved = That was not saved: I cannot write to my database just now. Nothing else is lost. Please try again in a moment.
no-damaged = That did not work: my database is damaged. Please tell whoever runs this bot, who can restore it from a backup.
no-one-job = I am still working on your last request. Ask again once it has come.
no-many-jobs = Too many in this server are waiting for that just now. Please try again in a minute.
no-access = ⚠️ **I cannot post here,** so you will see no board.
no-access-thread = If this thread is private, mention me in it so that I can join. If it is locked, ask a moderator to unlock it.
no-access-server = If I am not in this server's member list, an admin has to invite me with this link: { $link }
no-access-then = Then use `/board`, or `/tournament show` for a tournament. Nothing is lost, and no clock runs until the board is up.
no-unknown = I do not know that command or button. `/help` lists what I can do.
no-answer-blocked = This server's moderation blocked my answer, perhaps for a name in it.
no-answer-refused = Discord would not take my answer. `/board` shows where the game stands.
no-voice = You need the right to write in this channel to do that.
no-voice-in-thread = You need the **Send Messages in Threads** permission to do that, in a thread that is not locked. Ask an admin to grant it.
no-not-a-moderator = That is for moderators: it needs Manage Messages in this channel.
no-not-a-manager = That needs the Manage Server permission. Your own choices are in `/prefs`.
no-choice = “{ $value }” is not a choice for `{ $option }`. Pick one from the list.
no-clock = I cannot read “{ $text }” as a clock. Try `10+5` (minutes each, plus seconds a turn), a time for each turn such as `30s`, `2m` or `1d`, or `none`.
no-clock-range = A time for each turn is from `10s` to `30d`. A clock like `10+5` has 1 to 1440 minutes, plus up to 3600 seconds a turn.
no-permission = I cannot run a game here without this permission: **{ $missing }**. Ask an admin to grant it, or try another channel.
no-channel-not-allowed = Games in this server are played in { $channels }.
no-game-here = No game is running here. Start one, or find one, with `/play`.
no-game-yet = No game has been played here yet. Start one with `/challenge`, or find an old one with `/history`.
no-such-game = There is no game { $id } that can be seen from here. `/history` lists yours.
no-sight-unknown = I could not find out whether you can see that game's channel. Try again in a moment, or ask in that channel.
no-not-a-move = I cannot read “{ $text }” as a move. { $example }
no-one-move-only = Give one move at a time, please.
no-position-quiet = This table is quiet, so onlookers cannot post a position here. Wait until the game ends, or use another channel.
no-level = The level is from 1 (a toddler) to 6 (the old master).
no-figure = A figure is a number from 1 to { $count }.
