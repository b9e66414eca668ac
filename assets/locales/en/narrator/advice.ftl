## A mistake

why-allows = This lets { $side } { $deed }.
why-misses = This misses a chance to { $deed }.
why-unknown = I find no simple reason, but the game goes worse after it.
why-better = Better: **{ $mv }**.
why-follows = What follows: { $line }
why-line = With best play: { $line }
why-better-line = It could have gone: { $line }
why-threat-line = The threat: { $line }
why-expected = I expect: { $line }

## A hint

hint = 💡 **{ $mv }**: { $why }
hint-achieves = you can { $deed }.
hint-prevents = it meets { $side }'s threat to { $deed }.
hint-threatens = it threatens to { $deed }.
hint-delays = { $side } can { $deed } whatever you do, and this holds out longest.
hint-only = there is no other move.
hint-flip = I find no simple reason. Over all the cards that may turn up, this flip does best on average.
hint-unknown = I find no simple reason, but it comes out best.

## What a side gets to do

deed-win = win { $how }
deed-forced-win = force a win { $turns ->
        [one] on the next turn
       *[other] within { $turns } turns
    } { $how }
deed-slow-win = force a win { $how }
deed-expected-win = head for a win { $how }
deed-draw = have a draw, since the position comes up a third time
deed-capture = { $turn ->
        [one] take the { $victim } on { $at } with the { $taker } on { $from }
       *[other] win the { $victim } in { $turn } moves, when the { $taker } takes it on { $at }
    }
deed-trade = { $turn ->
        [one] trade with the { $victim } on { $at } and keep both cards
       *[other] trade with the { $victim } on { $at } in { $turn } moves, and keep both cards
    }
deed-shapes = { $turn ->
        [one] make { $made }
       *[other] score in { $turn } turns, with { $made }
    }{ $takes ->
        [0] {""}
        [one] , and take a stone
       *[other] , and take { $takes } stones
    }
deed-prospects = place on { $at } and come within two stones of { $count } shapes
deed-invasion = bring the { $animal } across to { $at }{ $turn ->
        [one] {""}
       *[other] {" "}in { $turn } moves
    }, { $steps ->
        [one] one step
       *[other] { $steps } steps
    } from the den
deed-take-flipped = take the new card with the { $animal } on { $at }, if the wrong one turns up
deed-take-with-flipped = take the { $animal } on { $at }, if the wrong card turns up
deed-attack-flipped = safely attack the new card with the { $animal } on { $at }, if the right one turns up
deed-attack-with-flipped = safely attack the { $animal } on { $at }, if the right card turns up

by-den = by bringing the { $animal } into the den
by-formation = by getting every animal into formation ({ $formation })
by-too-few = by leaving the other side fewer than 3 stones
by-smothered = by having no step left (whoever smothers the other loses)
by-no-pieces = by taking the last piece
by-no-move = by leaving the other side no move
by-fourth-time = because this is the same move from the same position a fourth time

shape-with-points = { $shape } ({ $points })
shapes-on-point = { $shapes } on { $at }
shapes-then = { $head }, then { $next }

note-open-trap = Nothing then guards the trap on { $at }.
note-animal = the { $animal }
note-won = In all, { $side } takes { $won }.
note-exchange = In all, { $side } takes { $won }, and gives up { $lost }.
note-even-if-better = Otherwise it would only be { $animal } for { $animal }.
note-even-as-played = After the move played, each side loses its { $animal }.
note-even-now = Now each side would lose its { $animal }.
note-any-card = No card that the flip turns up can prevent the capture.
note-odds = The chance of that is { $chances } in { $all }.
note-fork = { $side } gets to threaten { $points } at once, and one stone blocks only one of them.
note-prospects = They are { $shapes }.
note-some-prospects = Among them are { $shapes }.

## A move in a line

line-then = { $head }, { $next }
line-places = places { $at }
line-waits = does nothing
line-flips = flips { $at }
line-lifts = lifts { $at }
line-removes = takes { $at }
line-drops = drops the { $animal } on { $at }
line-takes = { $mv } takes the { $victim }
line-trades = { $mv } trades with the { $victim }
line-makes = { $mv } for { $shapes }

## Who stands better

study-even = ⚖️ It is about even.
study-better = ⚖️ **{ $name }** is a little better.
study-clearly-better = ⚖️ **{ $name }** is clearly better.
study-winning = ⚖️ **{ $name }** should win.
study-forced = 🎯 **{ $name }** can force a win { $moves ->
        [one] in one move.
       *[other] within { $moves } moves, counting both sides'.
    }
study-forced-draw = 🤝 **{ $name }** can force a draw { $moves ->
        [one] in one move.
       *[other] within { $moves } moves, counting both sides'.
    }
study-drawn = 🤝 With best play it is a draw { $moves ->
        [one] in one move.
       *[other] within { $moves } moves, counting both sides'.
    }
