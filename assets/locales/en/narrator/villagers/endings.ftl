# What the villagers say when a game ends. `chat.ftl` explains the keys. $name is the winner, unless a comment says otherwise.

# $other left $name with no step, and so lost.
talk-smothered-1-ma = Leave them no move, and YOU lose!
talk-smothered-2-ma = No step left, so { $name } wins. Truly!
talk-smothered-3-ma = Box them in and you lose. Leave a gap.

# $name won, after being as good as lost.
talk-comeback-1-ma = All but beaten, and { $name } wins!
talk-comeback-2-mei = What a comeback by { $name }!
talk-comeback-3-zhao = From ruin to riches: { $name }.
talk-comeback-4-ma = Never leave before the end.

# $name won by entering the den with $animal.
talk-won-den-1-ma = The { $animal } is in the den. That's it!
talk-won-den-2-bean = The { $animal } went in the cave! Hooray!
talk-won-den-3-mei = Knock knock. It's the { $animal }.
talk-won-den-4-zhao = One den, under new management.
talk-won-den-5-ma = In without knocking. { $name } wins.

# $name won with every animal in formation.
talk-won-formation-1-ma = All in formation. { $name } wins!
talk-won-formation-2-mei = Everyone's in their seat. Class over!
talk-won-formation-3-zhao = All present and correct: { $name }.

# $name won because $other had fewer than three stones.
talk-won-stones-1-ma = Fewer than three stones. { $name } wins.
talk-won-stones-2-zhao = { $other }: under three stones. Bankrupt.
talk-won-stones-3-ma = Too few stones to go on. { $name } wins.
talk-won-stones-4-mei = Too few stones! { $name } has won!

# $name won because $other had no animal, card or stone left.
talk-won-pieces-1-ma = Picked clean. { $name } wins.
talk-won-pieces-2-zhao = { $other } is out of stock.
talk-won-pieces-3-bean = All gone! { $name } won!
talk-won-pieces-4-ma = Not a whisker left of { $other }.

# $other resigned.
talk-won-resigned-1-ma = { $other } knows when it's supper time.
talk-won-resigned-2-zhao = { $other } resigns. Account closed.
talk-won-resigned-3-ma = A graceful bow. { $name } wins.

# $other ran out of time.
talk-won-time-1-ma = The clock took that one.
talk-won-time-2-zhao = Time is money, and it's all spent.
talk-won-time-3-mei = Pens down! { $name } wins.

# $name won in any other way.
talk-won-1-ma = And that's the game, to { $name }.
talk-won-2-mei = { $name } wins! Now, my homework.

# The game was drawn.
talk-drawn-1-ma = A draw. Nobody washes up.
talk-drawn-2-zhao = Half each. No remainder.
talk-drawn-3-ma = Peace in the village.

# The game ended with no result. Each exchange needs two lines, to fill both bubbles.
talk-called-off-1-bean = Is that it?
talk-called-off-1-ma = No winner today.
talk-called-off-2-wang = And I'd just sat down.
talk-called-off-2-ma = There'll be another.

# Auntie Wang's side, $name, has won.
talk-fan-wins-1-wang = My { $name }! I never doubted.
talk-fan-wins-2-wang = Firecrackers! { $name } did it!
talk-fan-wins-3-wang = { $name }! Supper's on me!
talk-fan-wins-4-wang = I always pick the winner.

# Auntie Wang's side, $name, has lost.
talk-fan-lost-1-wang = Still my favourite, { $name }.
talk-fan-lost-2-wang = Come, { $name }. There's soup.
talk-fan-lost-3-wang = { $name } was robbed. Robbed!
talk-fan-lost-4-wang = I'm not crying. It's the onions.

# Auntie Wang's side, $name, has drawn.
talk-fan-draws-1-wang = I call that a win for { $name }.
talk-fan-draws-2-wang = Unbeaten, my { $name }.

# Pedlar Liu last backed $other, who has lost.
talk-tip-was-wrong-1-liu = Did I say { $other }? I meant { $name }.
talk-tip-was-wrong-2-liu = My tip was right. The game was wrong.
talk-tip-was-wrong-3-liu = I must be going. Far, far away.
talk-tip-was-wrong-4-liu = { $other }? Never heard of them.
