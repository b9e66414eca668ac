## The rope, in words

rope-even = The rope is level: nobody leads.
rope-slight = The rope shows { $name } a little ahead.
rope-clear = The rope shows { $name } clearly ahead.
rope-winning = The rope shows { $name } far ahead.

## A finished game in two sentences

story-never-behind = { $name } was never in real trouble.
story-from-bad-start = { $name } began with the worse position, and came from behind.
story-from-behind = { $name } came from behind: { $other } was clearly ahead at move { $move }.
story-lead-slipped = { $name } was clearly ahead at move { $move }, but could not finish it.
story-unfinished = On the board, it was { $name } who stood better at the end.
story-open = On the board, it was still anyone's game.
story-no-turn = No one move made the difference.
story-turn = It turned on move { $move }, when { $what }{ $why }.
story-taking = , taking the { $victim }
story-then-took = , and { $name } went on to take the { $victim }
story-then-took-stone = , and { $name } went on to take a stone
story-then-scored = , and { $name } went on to make { $count ->
        [one] a shape
       *[other] { $count } shapes in one turn
    }
story-gained = , which gained ground
story-let-in = , which gave { $name } an opening

## One move, as part of a sentence

story-placed = { $name } placed { $at }
story-removed = { $name } removed the stone on { $at }
story-stepped = { $name } stepped to { $at }
story-moved = { $name } moved the { $animal } to { $at }
story-flipped = { $name } turned up the { $animal } on { $at }
story-dropped = { $name } dropped the { $animal } on { $at }
story-passed = { $name } ran out of time and passed

## A running game in three sentences

so-far-goal-stones =
    🎯 Squares, lines and diagonals { $placing ->
        [nothing] take the other side's stones once the board is full
       *[extra] earn extra stones until the board is full, and then take the other side's
    }: whoever is down to { $ends ->
        [0] none
       *[2] two
    } loses.
so-far-goal-den = 🎯 Bigger numbers eat smaller ones (but the rat eats the elephant), and the first animal into the other side's den wins.
so-far-goal-formation = 🎯 Each animal has its own leap and can take any other, and a side wins by standing all its animals on its flags, or by taking all of the other's.
so-far-goal-cards = 🎯 Cards are flipped, bigger ones take smaller ones (but the rat takes the elephant), and whoever has none left loses.
so-far-sealed = 🤫 At a quiet or rated table, nobody says who leads until the end.
so-far-too-early = ⚖️ It is too early to say who leads.
so-far-when = { $move ->
        [0] At the start
       *[other] As of move { $move }
    }
so-far-even = ⚖️ { $when } neither side leads.
so-far-slight = ⚖️ { $when } **{ $name }** is a little ahead, { $why }.
so-far-clear = ⚖️ { $when } **{ $name }** is clearly ahead, { $why }.
so-far-winning = ⚖️ { $when } **{ $name }** is far ahead, { $why }.
so-far-more-stones = with { $count } stones to { $theirs }
so-far-better-stones = with stones that are better placed for making shapes
so-far-more-animals = with { $count } animals to { $theirs }
so-far-better-animals = with animals that are stronger or better placed
so-far-better-placed = with animals that are better placed
so-far-more-cards = having won more cards, { $count } to { $theirs }
so-far-went-ahead = 👀 The last big moment was move { $move }, when { $what } and the lead went to { $name }.
so-far-reprieve = 👀 The last big moment was move { $move }, when { $what } and { $name } got back into the game.
so-far-decisive = 👀 The last big moment was move { $move }, when { $what } and the lead of { $name } became a big one.
so-far-gain = 👀 The last moment that mattered was move { $move }: { $what }
so-far-nothing = 👀 Nothing has been scored or taken yet.
