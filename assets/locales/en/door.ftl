## Commands, options and choices

command-play = Start here: see who is waiting, and play, watch or learn

## The door

door-heading = 🏮 **The village gate**
door-quiet = Nobody is playing just now, but a villager is always ready for a game.
button-run-play = 🏮 Main menu
button-friend = 🙋 Play a friend
button-villager = 👴 Play a villager
button-spectate = 👀 Watch
button-run-learn = 📖 Learn
button-run-daily = 🌅 Today's puzzle
button-puzzles = Puzzles
button-run-games = Games now
button-run-history = My past games
button-run-profile = My profile
button-run-leaderboard = Leaderboard
button-run-prefs = Preferences
button-run-help = Help
button-again = { $face } { $game } with { $name }

## Greetings

welcome =
    🏮 **Pull up a stool!** I am Cunkou 村口, the village gate, where six Chinese village board games are played.
    You need no rules and no partner: tap a button, and a villager will play you, teach you or put on a game.
    -# `/play` brings you back here. 点任意按钮，我会用你的语言回答。
mention-answer = 🏮 Pull up a stool! Tap a button to start, or use `/play` at any time.

## Choosing an opponent

door-which-game = **Which game?**
door-whom =
    { "" }**{ $game }: with whom?**
    -# To name someone else, or to add a clock, use `/challenge`.
button-anyone = Ask the channel
button-invite = Challenge { $name }
door-which-villager = **{ $game }: with which villager?**
door-rated = 🏅 Rated: seats by lot, no hints or takebacks, and the crowd is silent until the end.
button-rated = 🏅 Make it rated
button-unrated = Make it unrated
villagers-title = Who will you play?
villager-level = Level { $level }
villager-rating = Rated { $rating }
level-1-line = Has only just learnt
level-2-line = Quick, and often careless
level-3-line = Knows a trick or two
level-4-line = Seldom misses a chance
level-5-line = Counts every move
level-6-line = The best in the village

## Watching

watch-menu = 👀 Pick a game to watch…
watch-found = 👀 { $title } is being played now: { $link }
watch-one-at-a-time = The villagers play one game at a time. Ask again when this one is over.

## Setting a server up

button-set-up = ⚙️ Set up this server
set-up =
    { "" }**Give people a reason to come back**
    🕗 Time zone: `{ $zone }`, where it is { $time }
    🌅 Daily puzzle: { $daily }
    🏮 Game night here: { $night }
set-up-none = none yet
set-up-tournament = a tournament is under way
set-up-more = `/settings` has every time zone, and stops the daily puzzle. `/tournament cancel` stops a game night.
set-up-elsewhere = For the daily puzzle or a game night, use `/play` in the text channel that is to have it.
set-up-zone-menu = 🕗 First, your time zone…
set-up-night-menu = 🏮 Hold a weekly game night here…
set-up-night =
    { $day ->
        [1] Mondays
        [2] Tuesdays
        [3] Wednesdays
        [4] Thursdays
        [5] Fridays
        [6] Saturdays
       *[7] Sundays
    } at { $time }
button-start-daily = 🌅 Post the daily puzzle here
