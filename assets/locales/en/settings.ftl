## Commands, options and choices

option-daily = The channel in which to post the daily puzzle each morning
option-time-zone = The server's time zone, such as Asia/Shanghai
command-prefs = See or change your own preferences
command-settings = See or change this server's settings
option-settings-game = The game that is played when none is named
option-settings-rules = This server's own rules for its usual game, such as wuhu. Give default to undo them
option-rules-for = Which game's rules to set, if not the usual one. Given alone, it lets you set them by tapping
option-settings-language = The language of this server's tables
option-allow = Add a channel to those where games may start
option-disallow = Take a channel off that list
option-everywhere = Empty the list, so that games may start in any channel
option-threads = Open each game in a thread by default
option-predictions = Let onlookers stake melon seeds
option-comments = Whether /comment works. AutoMod checks replies, but not what the bot repeats for someone
option-old-villager = Let the villagers watch games, and remark on them
option-pings = Ping me for challenges, offers, and my turn after a silent minute
option-text-board = Add a text board to every move of my games
option-high-contrast = Draw my games in high contrast
option-challenges = Let others challenge me by name
option-call-me = Ping me when someone makes an open challenge, at most once in six hours
choice-auto = The challenger's own
choice-free = Free comments
choice-replies = Only replies and ready-made cries
option-figure = The number of the villager that you are drawn as. Leave it out to choose by picture

## Settings and preferences

daily-not-posted = { "" }**not posted**. Give `daily` a channel to have it there each morning.
button-stop-daily = Stop the daily post
settings-everywhere = all
zone-of-device = this device
settings-shown =
    { "" }**This server's settings**
    Language: **{ $tongue }**
    Default game: **{ $game }**
    Rules: { $rules }
    Channels for games: { $channels }
    Threads by default: **{ $threads }**
    Predictions: **{ $predictions }**
    The villagers: **{ $villagers }**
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
    Call me for games: **{ $calls }**
    Figure: **{ $figure }**
    -# Give `/prefs` an option to change it.
button-call-me = 🔔 Call me for games
button-stop-calls = 🔕 Stop calling me
calls-on = 🔔 I will ping you when someone in this server makes an open challenge, at most once in six hours.
calls-off = 🔕 I will not call you for games.

## Choosing a figure

button-figures = Choose my figure
figures-title = Who are you in the village?
figures-prompt =
    Your figure: **{ $figure }**
    -# Tap a number to be drawn that way in this server.
figure-none = picked for you
figure-1 = bob and red coat
figure-2 = crop and blue coat
figure-3 = two buns, candied haws
figure-4 = quiff and orange coat
figure-5 = brown plaits
figure-6 = straw hat, moustache
figure-7 = curls and yellow coat
figure-8 = cap and glasses
figure-9 = bun and purple coat
figure-10 = fur hat
figure-11 = headscarf
figure-12 = crop and red coat
figure-13 = fair plaits
figure-14 = quiff and glasses
figure-15 = bob and glasses
figure-16 = red hair, moustache
figure-17 = two buns, rose coat
figure-18 = straw hat and fan
figure-19 = grey bun and glasses
figure-20 = bald, grey moustache
figure-21 = white curls
figure-22 = cap and white beard
figure-23 = violet hair
figure-24 = bald, with glasses

## A server's own rules

button-server-rules = 📜 Our rules
server-rules-of = { $game }: { $rules }
server-rules = 📜 **How we play { $game } here**
server-rules-footer = Challenges, villagers and tournaments use these, and can be rated. To change them, tap a name or answer the questions. Each tap is saved.
server-rules-none = { $game } has no house rules. These games have:
server-rules-question = Our rules for { $game } · { $number } of { $all }
button-rule-questions = Answer questions
server-rules-other-worths = For other worths in { $game }, change the digits and send: `/settings rules-for:baifang rules:{ $rules }`
button-rules-done = No more questions

## Refusals

no-daily-channel = I cannot get into { $channel }. Let me view it, read its history, send messages and attach files there, or choose another channel. Nothing was changed.
no-channels-listed = That would leave no channel for games. Name one with `allow`, or open them all with `everywhere:True`.
no-many-channels = At most { $most } channels can be listed. Take one off with `disallow`.
