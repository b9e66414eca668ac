# What the villagers say about the five kinds of Animal Chess. `chat.ftl` explains the keys and the variables.

# A game with rivers and dens has just begun.
talk-goal-den-1-bean = How do you win?
talk-goal-den-1-ma = Walk into the other side's den.
talk-goal-den-2-bean = What's that cave for?
talk-goal-den-2-ma = Get one animal in theirs, and you win.
talk-goal-den-3-mei = Big numbers eat small ones?
talk-goal-den-3-ma = Mostly. And first into their den wins.
talk-goal-den-4-liu = Take the lion and you win.
talk-goal-den-4-ma = No, Liu. You win by entering the den.
talk-goal-den-5-bean = Where are the animals going?
talk-goal-den-5-ma = To the far den. First one in wins.
talk-goal-den-6-ma = Get into the other side's den to win.

# A game of Leaping Animals has just begun.
talk-goal-formation-1-bean = What are they trying to do?
talk-goal-formation-1-ma = Get every animal onto its side's flags.
talk-goal-formation-2-bean = What are the flags for?
talk-goal-formation-2-ma = Put every animal on yours, and win.
talk-goal-formation-3-liu = Just race to the den, it's easy.
talk-goal-formation-3-ma = Not here. All must stand in formation.
talk-goal-formation-4-mei = It's like lining up for assembly?
talk-goal-formation-4-ma = Just so. First in formation wins.
talk-goal-formation-5-ma = All your animals on your flags: you win.

# A game of Dalian Animal Cards has just begun.
talk-goal-cards-1-bean = How do you win at cards?
talk-goal-cards-1-ma = Take every one of their cards.
talk-goal-cards-2-bean = Why are the cards hiding?
talk-goal-cards-2-ma = Flip them, then take all of theirs.
talk-goal-cards-3-mei = Big eats small, till none are left?
talk-goal-cards-3-ma = That's it. No cards left, you lose.
talk-goal-cards-4-liu = It's all luck, this one.
talk-goal-cards-4-ma = Take all their cards, then tell me so.
talk-goal-cards-5-ma = Flip cards. Take all of theirs to win.

# A rat took an elephant.
talk-rat-takes-elephant-1-ma = The rat got the elephant!
talk-rat-takes-elephant-2-bean = The RAT ate the ELEPHANT?
talk-rat-takes-elephant-2-ma = Runs up its trunk. That's the rule.
talk-rat-takes-elephant-3-wang = An elephant! Eaten by a rat!
talk-rat-takes-elephant-4-zhao = A rat ate an elephant. Audit THAT.
talk-rat-takes-elephant-5-mei = Rat beats elephant! I love this game.
talk-rat-takes-elephant-6-liu = No rat can take an elephant.
talk-rat-takes-elephant-6-ma = One just did, Liu.
talk-rat-takes-elephant-7-ma = Never laugh at a rat. Ask the elephant.

# $animal, a strong one or one in a trap, could have been taken, and moved to safety.
talk-great-escape-1-ma = The { $animal } got away by a whisker!
talk-great-escape-2-wang = The { $animal } got away! Oh, my heart.
talk-great-escape-3-mei = The { $animal } escaped!
talk-great-escape-4-bean = Why did the { $animal } run?
talk-great-escape-4-ma = It was about to be eaten.
talk-great-escape-5-zhao = One { $animal }, saved from a write-off.
talk-great-escape-6-liu = I had that { $animal } down as dinner.
talk-great-escape-7-ma = That { $animal } was very nearly lunch.

# $animal leapt a river, and took $victim.
talk-leap-and-take-1-ma = Over the river, and dinner too!
talk-leap-and-take-2-wang = It came from across the water!
talk-leap-and-take-3-zhao = One leap, one { $victim } fewer.

# A leopard took or traded a card two squares away.
talk-flight-1-ma = Who says leopards can't fly?
talk-flight-2-bean = The leopard jumped!
talk-flight-2-ma = It alone can strike two squares off.
talk-flight-3-liu = Two squares off is perfectly safe.
talk-flight-3-mei = Not from a leopard.

# $victim was taken in a trap.
talk-taken-in-trap-1-ma = That's what traps are for.
talk-taken-in-trap-2-bean = What happened to the { $victim }?
talk-taken-in-trap-2-ma = In a trap, anyone can take you.
talk-taken-in-trap-3-wang = Walked into the trap. Carried out.

# Two cards of one animal were traded, and $name holds both.
talk-trade-1-ma = Like for like, and the taker keeps both.
talk-trade-2-bean = Where did they both go?
talk-trade-2-ma = Trade alike, and you keep the pair.
talk-trade-3-liu = Now that's my kind of trade.
talk-trade-4-zhao = Gave one, got two. Sound business.

# An elephant or a lion was taken, where animals have ranks.
talk-strong-taken-1-ma = There goes the { $victim }. Ouch.
talk-strong-taken-2-wang = Not the { $victim }! I can't look.
talk-strong-taken-3-zhao = One { $victim }. That's a large sum.
talk-strong-taken-4-mei = Even the { $victim } can fall.
talk-strong-taken-5-liu = I'd have insured that { $victim }.

# $name took the animal that had just made a capture.
talk-revenge-1-ma = The eater is eaten.
talk-revenge-2-zhao = One each. The books like that.
talk-revenge-3-wang = Serves that { $victim } right.
talk-revenge-4-mei = Tit for tat!

# The first capture of the game.
talk-first-capture-1-ma = So much for being polite.
talk-first-capture-2-zhao = First bite to { $name }.
talk-first-capture-3-wang = And they seemed such nice animals.

# $animal took a weaker $victim, in a game with rivers.
talk-outranks-1-bean = Why can it eat the { $victim }?
talk-outranks-1-ma = The bigger number eats the smaller.
talk-outranks-2-mei = Bigger number wins. Easy sum.

# $animal took its like, in a game with rivers.
talk-equal-taken-1-bean = But they're both the same!
talk-equal-taken-1-ma = Between equals, the mover wins.
talk-equal-taken-2-ma = One { $animal } too many round here.

# A capture in Leaping Animals.
talk-no-ranks-1-bean = Is the { $animal } the stronger one?
talk-no-ranks-1-ma = No ranks here. Anyone takes anyone.
talk-no-ranks-2-liu = The big ones are safe here.
talk-no-ranks-2-ma = Nobody is. There are no ranks.

# After a capture $other has $theirs animals, and so needs another formation.
talk-new-formation-1-bean = Why did the flags move?
talk-new-formation-1-ma = Fewer animals, a new formation.
talk-new-formation-2-zhao = { $other }: { $theirs } left, and a new plan.
talk-new-formation-3-mei = New numbers, new seating plan.

# $name took a card, which goes to their hand.
talk-card-won-1-bean = Where did the { $victim } go?
talk-card-won-1-ma = To the hand. It fights for { $name } now.
talk-card-won-2-liu = A free { $victim }! Changed sides, too.
talk-card-won-3-zhao = One { $victim }, under new ownership.

# $animal took $victim.
talk-capture-1-ma = Goodbye, { $victim }.
talk-capture-2-wang = That { $animal } was hungry.
talk-capture-3-bean = Is the { $victim } coming back?
talk-capture-3-wang = It's gone to live on a farm, dear.
talk-capture-4-zhao = { $other }: minus one { $victim }.
talk-capture-5-mei = Chomp! No more { $victim }.
talk-capture-6-liu = Anyone want a used { $victim }?
talk-capture-7-ma = A whole { $victim }, and never chewed.
talk-capture-8-wang = Ate the { $victim }, and no thank-you!
talk-capture-9-mei = That's the food chain for you.
talk-capture-10-bean = Poor { $victim }!

# A lion or tiger leapt a river.
talk-leap-1-ma = I could jump like that, once.
talk-leap-2-bean = It flew over the water!
talk-leap-2-ma = Lions and tigers can leap the river.
talk-leap-3-wang = Over it went, with dry paws.
talk-leap-4-mei = Full marks for the long jump.
talk-leap-5-liu = And never paid the ferryman.

# A rat went into a river.
talk-swim-1-ma = The rat's gone for a swim.
talk-swim-2-bean = Can they all swim?
talk-swim-2-ma = Only the rat.
talk-swim-3-wang = I wash my cabbages in there!
talk-swim-4-mei = Splash!

# A rat came out of a river.
talk-lands-1-wang = Wipe your feet, rat.
talk-lands-2-ma = One wet rat, back on land.
talk-lands-3-bean = The rat's had its bath!

# $animal could have been taken, and moved to safety.
talk-escape-1-ma = The { $animal } knew when to leave.
talk-escape-2-wang = That's it, { $animal }, keep clear.
talk-escape-3-mei = Nicely dodged, { $animal }!
talk-escape-4-liu = Left without paying, that { $animal }.
talk-escape-5-bean = Can't catch the { $animal }!

# $animal landed on a square of its side's formation.
talk-takes-place-1-ma = The { $animal } has found its place.
talk-takes-place-2-mei = One { $animal }, present and seated.
talk-takes-place-3-zhao = That { $animal } is on its mark.
talk-takes-place-4-wang = Now stay there, { $animal }.

# The last card was turned up.
talk-last-flip-1-ma = No secrets left now.
talk-last-flip-2-zhao = Every card is accounted for.
talk-last-flip-3-liu = I knew that last one. Honestly.

# $name turned up its own $animal.
talk-flips-own-1-wang = A friend! Hello, { $animal }.
talk-flips-own-2-liu = I knew it would be the { $animal }.
talk-flips-own-2-mei = You always say so afterwards.
talk-flips-own-3-mei = One of their own. Lucky.
talk-flips-own-4-ma = Up comes the { $animal }, for { $name }.

# $name turned up the other side's $animal.
talk-flips-other-1-ma = Woke the wrong { $animal }, there.
talk-flips-other-2-mei = Oops. That one's for { $other }.
talk-flips-other-3-liu = I could have told you. For a fee.
talk-flips-other-4-bean = Peekaboo, { $animal }!

# $name put $animal down from the hand.
talk-drop-1-ma = Back to work, { $animal }.
talk-drop-2-bean = Where did that one come from?
talk-drop-2-ma = A card you win is yours to play.
talk-drop-3-wang = Had it up a sleeve all along.
talk-drop-4-liu = Second-hand { $animal }, good as new.

# $animal went straight back to where it had just come from.
talk-returns-1-wang = Make up your mind, { $animal }.
talk-returns-2-ma = There and back again.
talk-returns-3-mei = Back again? Forgot its lunch, I bet.
talk-returns-4-zhao = Two moves, no distance.

# $animal moved towards its own end.
talk-retreat-1-wang = Homesick, that { $animal }.
talk-retreat-2-liu = Not a retreat. A return of goods.
talk-retreat-3-ma = A step back is still a step.
talk-retreat-4-mei = The { $animal } is going home early.

# $animal moved towards the far end.
talk-advance-1-ma = The { $animal } means business.
talk-advance-2-bean = Go, { $animal }, go!
talk-advance-3-wang = Look at that { $animal } strut.
talk-advance-4-mei = Forward march, { $animal }!
talk-advance-5-liu = A traveller, that { $animal }. Like me.

# $animal moved more than one square in Leaping Animals.
talk-leaps-about-1-bean = Why do they all hop funny?
talk-leaps-about-1-ma = Each animal has a leap of its own.
talk-leaps-about-2-wang = All this hopping makes me dizzy.
talk-leaps-about-3-mei = Boing.
talk-leaps-about-4-bean = What about the river?
talk-leaps-about-4-ma = In this game it stops nobody.

# $animal moved, and took nothing.
talk-animal-moved-1-bean = I like the { $animal } best.
talk-animal-moved-2-wang = That { $animal } looks underfed.
talk-animal-moved-3-liu = I swear I once sold that { $animal }.
talk-animal-moved-4-ma = The { $animal } stretches its legs.
talk-animal-moved-5-mei = We did the { $animal } in nature class.
talk-animal-moved-6-bean = Can I keep the { $animal }?
talk-animal-moved-6-wang = Ask your mother.
talk-animal-moved-7-zhao = What does that { $animal } cost to feed?
