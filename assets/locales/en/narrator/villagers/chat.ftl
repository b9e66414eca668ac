# The villagers' small talk, in any game.
#
# A key is talk-TOPIC-NUMBER-SPEAKER. Lines with the same topic and number are one exchange, said in
# the order of the English file. A line must be true whenever its topic's comment is, under every
# house rule, and may tease a move but never a player. It must fit a bubble: about 40 Latin or 18
# Chinese characters.
#
# $name is the side that the topic is about, and $other its opponent. $animal is what moved, $victim
# what it took, and $move the move's number.
#
# ma: Old Ma, dry and kind, teaches the rules.    bean: Little Bean, a toddler, asks.
# mei: Schoolgirl Mei puts off her homework.      liu: Pedlar Liu is sure, and wrong.
# wang: Auntie Wang picks a side and sticks.      zhao: Accountant Zhao counts.
# li: Master Li speaks only of a fine move.

# Auntie Wang's side, $name, took something or made a shape.
talk-fan-gains-1-wang = That's my { $name }!
talk-fan-gains-2-wang = Did you all see that? { $name }!
talk-fan-gains-3-wang = Dumplings for { $name } tonight!
talk-fan-gains-4-wang = I taught { $name } that.
talk-fan-gains-4-ma = You did not.

# $other took something or made a shape, against Auntie Wang's side, $name.
talk-fan-loses-1-wang = Oh! Leave my { $name } alone!
talk-fan-loses-2-wang = No dumplings for { $other }.
talk-fan-loses-3-wang = Pure luck. Never mind, { $name }.
talk-fan-loses-4-wang = Is that allowed?
talk-fan-loses-4-ma = It is, Auntie.

# Auntie Wang's side is $name.
talk-fan-1-wang = I'm for { $name }, and that's that.
talk-fan-2-wang = Come on, { $name }!
talk-fan-3-wang = { $name } has such an honest colour.
talk-fan-4-mei = Why do you back { $name }, Auntie?
talk-fan-4-wang = I don't need a reason.
talk-fan-5-wang = My rice can burn. Go on, { $name }!
talk-fan-6-wang = Sit up straight, { $name }. You can do it.
talk-fan-7-wang = Anyone against { $name }? I thought not.

# $name has $count pieces on the board, and $other only $theirs.
talk-count-more-1-zhao = { $name } { $count }, { $other } { $theirs }. I checked.
talk-count-more-2-zhao = Stocktaking: { $count } to { $theirs }, for { $name }.
talk-count-more-3-bean = I can count them! One, two, nine.
talk-count-more-3-zhao = { $name } has { $count }. { $other } has { $theirs }.
talk-count-more-4-zhao = { $count } against { $theirs }. The abacus agrees.

# Each side has $count pieces on the board.
talk-count-level-1-zhao = { $count } each. How very tidy.
talk-count-level-2-zhao = { $count } and { $count }. I counted twice.
talk-count-level-3-liu = { $name } has more. I can tell.
talk-count-level-3-zhao = It is { $count } each.

# $name holds $count cards, two or more.
talk-count-hand-1-zhao = { $name } has { $count } cards in the bank.
talk-count-hand-2-zhao = { $count } cards in hand for { $name }.

# $count cards, two or more, are still face down.
talk-count-face-down-1-zhao = { $count } cards still unaudited.
talk-count-face-down-2-bean = Can I peek?
talk-count-face-down-2-ma = Nobody may. All { $count } stay down.

# $move moves have been played, ten or more.
talk-count-moves-1-zhao = That makes { $move } moves.
talk-count-moves-2-zhao = { $move } moves, and nobody has paid me.
talk-count-moves-3-mei = How long has this been going?
talk-count-moves-3-zhao = { $move } moves exactly.
talk-count-moves-4-zhao = Move { $move }. I'm running out of beads.

# Nothing in particular.
talk-idle-1-ma = A good onlooker says nothing.
talk-idle-1-wang = You've not stopped since breakfast.
talk-idle-2-mei = One more move, then homework.
talk-idle-3-wang = Mei, your homework?
talk-idle-3-mei = This is maths, Auntie.
talk-idle-4-liu = Needles! Thread! Lucky charms!
talk-idle-4-ma = Not now, Liu.
talk-idle-5-bean = I need a wee.
talk-idle-5-wang = You went a minute ago.
talk-idle-6-ma = In my day we played in the rain.
talk-idle-7-zhao = Who has had my melon seeds?
talk-idle-7-bean = Mmf. Not me.
talk-idle-8-liu = I beat a champion once.
talk-idle-8-mei = At what?
talk-idle-9-wang = Somebody's goat is eating your hat.
talk-idle-9-liu = Then it's bought the hat.
talk-idle-10-bean = When is it my turn?
talk-idle-10-ma = When you stop eating the pieces.
talk-idle-11-ma = Hurry hot tofu, and you burn your mouth.
talk-idle-12-mei = Is Master Li asleep?
talk-idle-12-ma = That's how he thinks.
talk-idle-13-zhao = I only came out to buy salt.
talk-idle-14-liu = I see ten moves ahead.
talk-idle-14-wang = You didn't see my ditch.
talk-idle-15-wang = Move over, I can't see.
talk-idle-16-bean = What does that one do?
talk-idle-16-ma = That's my teacup.
talk-idle-17-ma = My tea's gone cold. Good sign.
talk-idle-18-mei = If Mum asks, I'm at the library.
talk-idle-19-liu = In the city they play it faster.
talk-idle-19-zhao = You've never been to the city.
talk-idle-20-wang = I left something on the stove.
talk-idle-21-zhao = Liu, you owe me three yuan.
talk-idle-21-liu = Hush, I'm watching the game.
talk-idle-22-bean = I'd have moved ALL of them.
talk-idle-23-ma = I've seen this game before. In 1974.
talk-idle-24-mei = This beats fractions.
talk-idle-25-liu = Lucky charm? Makes you win.
talk-idle-25-mei = Then why do you always lose?
talk-idle-26-wang = Has everybody eaten?
talk-idle-27-bean = Why is everyone whispering?
talk-idle-27-wang = WE'RE NOT, DEAR.
talk-idle-28-zhao = Watching is free. I checked.
talk-idle-29-ma = Easy game, from a stool.
talk-idle-30-liu = Stools for hire, one yuan.
talk-idle-30-ma = That's my stool.
talk-idle-31-mei = I'd raise my hand if I knew.
talk-idle-32-wang = My nephew plays. Still single.
talk-idle-33-bean = There's an ant on the board.
talk-idle-33-zhao = Whose side is it on?
talk-idle-34-ma = Sixty years I've watched. Never lost.
talk-idle-35-liu = I'd explain, but it's advanced.
talk-idle-36-zhao = I make it nearly supper time.
talk-idle-37-wang = Ma, you're dozing.
talk-idle-37-ma = I'm thinking with my eyes shut.
talk-idle-38-bean = I'm helping!
talk-idle-39-mei = Can I write my essay on this?
talk-idle-40-ma = Mind the hen. She has opinions.
