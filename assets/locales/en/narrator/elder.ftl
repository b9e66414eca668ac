# The old villager. A line must be true whenever its happening is, and must fit a bubble: 32 Latin
# or 14 Chinese characters. $name is the mover, $animal what moved, and $victim what it took.

elder-rat-takes-elephant-1 = The rat got the elephant!
elder-rat-takes-elephant-2 = Never laugh at a rat.
elder-rat-takes-elephant-3 = So small, and such an appetite!

elder-turned-1 = The wind has changed.
elder-turned-2 = What a comeback by { $name }!
elder-turned-3 = From behind to ahead, look!

elder-many-squares-1 = All those squares in one go!
elder-many-squares-2 = I'll tell my grandson of that.
elder-many-squares-3 = Square upon square upon square!

elder-double-square-1 = A double square. Very neat.
elder-double-square-2 = Two squares with one stone!
elder-double-square-3 = Shuang fang, we call that.

elder-many-shapes-1 = One stone, doing extra work.
elder-many-shapes-2 = More than one shape in that!
elder-many-shapes-3 = That stone earned its supper.

elder-five-diagonal-1 = Corner to corner, all five!
elder-five-diagonal-2 = The long diagonal. A rare sight.
elder-five-diagonal-3 = Five aslant, straight as string.

elder-line-1 = Five in a line, like seedlings.
elder-line-2 = A whole line. Well laid.
elder-line-3 = Straight as a furrow, that.

elder-leap-and-take-1 = Over the river, and dinner too!
elder-leap-and-take-2 = One leap, one { $victim } fewer.
elder-leap-and-take-3 = No river stops that { $animal }.

elder-flight-1 = Who says leopards can't fly?
elder-flight-2 = That leopard never touched down.
elder-flight-3 = Two squares off was no refuge.

elder-taken-in-trap-1 = That's what traps are for.
elder-taken-in-trap-2 = In went the { $victim }. Snap!
elder-taken-in-trap-3 = Walked in, and was carried out.

elder-trade-1 = A trade, and both in one pocket.
elder-trade-2 = First to trade keeps the pair.
elder-trade-3 = One { $animal } meets another.

elder-full-board-1 = Full! Not a point to spare.
elder-full-board-2 = No room for a grain of rice.
elder-full-board-3 = All twenty-five. I counted.

elder-long-turn-1 = Stone after stone after stone!
elder-long-turn-2 = No stopping { $name } just then.
elder-long-turn-3 = Four stones without a breath.

elder-great-loss-1 = There goes the { $victim }. Ouch.
elder-great-loss-2 = A big beast to lose, that.
elder-great-loss-3 = Even the { $victim } can fall.

elder-four-diagonal-1 = Four on the slant. Sharp eyes.
elder-four-diagonal-2 = A four-diagonal, edge to edge.
elder-four-diagonal-3 = Came at it sideways, I see.

elder-three-diagonal-1 = Three across the corner.
elder-three-diagonal-2 = A small diagonal still counts.
elder-three-diagonal-3 = Cut the corner nicely.

elder-leap-1 = Over the river, with dry paws.
elder-leap-2 = Fine leap, that { $animal }.
elder-leap-3 = I could jump like that, once.

elder-first-capture-1 = The first one's been taken.
elder-first-capture-2 = So much for being polite.
elder-first-capture-3 = First bite to { $name }.

elder-capture-1 = Goodbye, { $victim }.
elder-capture-2 = That { $animal } was hungry.
elder-capture-3 = The { $victim } is off the board.

elder-first-square-1 = The first square of the game.
elder-first-square-2 = Four corners, all snug.
elder-first-square-3 = A square. That's the idea.

elder-first-swim-1 = The rat's gone for a swim.
elder-first-swim-2 = Cold water, little rat?
elder-first-swim-3 = Splash! In goes the rat.

elder-last-flip-1 = That was the last one to flip.
elder-last-flip-2 = No secrets left now.
elder-last-flip-3 = Every card shows its face.

elder-first-drop-1 = Out of the hand, into the fray.
elder-first-drop-2 = Back to work, { $animal }.
elder-first-drop-3 = A won card is a useful card.
