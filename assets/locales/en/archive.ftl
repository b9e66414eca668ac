## Commands, options and choices

command-games = List the running games that you can watch
command-replay = Watch a game again as a GIF, remarks and all
command-export = Download a game's record
command-history = Page through finished games

## History and replays

replay-alt = A replay of a game of { $game }, { $moves } moves long. The export command gives its moves as text.
highlights-alt = The few moments that mattered in a game of { $game }, { $moves } moves long, and its end.
move-label = Move { $move }
highlight-turn = It turned on move { $move }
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

## Running games

games-heading =
    { $count ->
        [one] **One game is running.** Wander over!
       *[other] **{ $count } games are running.** Wander over!
    }
games-none = Nobody is waiting, and no game is running that you can see.
games-line = { $link } { $title } · move { $moves }
games-newest = These are the newest { $count }.
games-only-here = I could not find out which other channels you can see, so they are left out.
games-own = **Your games**
games-own-move = 👉 **Your move** in { $link } · { $title }
games-own-waiting = 💤 Waiting for { $name } in { $link } · { $title }
games-own-deadline = Time runs out { $when }.
games-own-more = You have { $count } more.
games-others = **Other games** ({ $count })
games-waiting = **Waiting for a game**
games-challenge = 🙋 **{ $name }** · { $game } · { $terms } · { $link }
games-challenge-named = 👉 **{ $name }** challenges you · { $game } · { $terms } · { $link }
games-challenge-own = ⏳ Your challenge · { $game } · { $terms } · { $link }
games-rated = Rated
games-house-rules = House rules
games-set-position = From a set position
games-match = Match of { $games }
button-accept-listed = Accept: { $name }, { $game }

## Refusals

no-export-hidden = The record would show the face-down cards, so it waits until the game ends. `/replay` works now.
