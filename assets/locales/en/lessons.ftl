# What a step of assets/lessons asks, and what it says when that is done.
# $answer is the step's answer in words, and $number counts the steps of the beginners' line.

lesson-again = { $reason } Try again.
lesson-not-asked = That is allowed, but it is not what this step asks for.
lesson-elsewhere = { $reason } You have the right piece: look for another place for it.
lesson-other-piece = { $reason } Look for another piece to move.
lesson-tell = { $reason } Try: { $answer }.

## Bai Fang

lesson-place = You are 🟤 clay, against 🍃 leaves. You take turns to put a stone on a point. **Tap the centre, c3.**
lesson-place-done = That is placing (放子). Shapes win you extra stones.
lesson-square = Four stones round one cell make a square (单方). **Finish yours.**
lesson-square-done = A square is worth 1: you place one more stone at once.
lesson-double = One stone can finish several shapes. **Find the point that makes two squares.**
lesson-double-done = A double square (双方)! Worths add up, so that is two more stones.
lesson-line = Five stones in a row make a line (成拉). **Finish your line.**
lesson-line-done = A line is worth 2, across or down, and on the border too.
lesson-three = A diagonal counts when it runs from edge to edge. The shortest is the three-diagonal (三斜). **Finish it.**
lesson-three-done = A three-diagonal is worth 1. There is one across each corner.
lesson-four = The next is the four-diagonal (四斜). **Find the gap in yours.**
lesson-four-done = A four-diagonal is worth 1 too.
lesson-five = The five-diagonal (五斜) runs from corner to corner. **Finish it.**
lesson-five-done = A five-diagonal is worth 2. Now you know every shape.
lesson-chain = An extra stone can score too, and such chains decide most games. **Begin one: make a square.**
lesson-chain-done = That earns a stone.
lesson-chain-on = Your new stone on c2 has opened a diagonal. **Finish it.**
lesson-chain-on-done = That earns another.
lesson-chain-end = And now d1 has opened a square. **Finish that too.**
lesson-chain-end-done = Three stones, and a fourth in hand, all in one turn! Whoever has more stones on the full board usually wins. `/puzzle goal:placing` has more chains to find.
lesson-lift = When the board is full (满盘), each side lifts one of its own stones to make room. Leaves have lifted theirs. **Lift any of yours.**
lesson-lift-done = No more placing. From here on stones step, and leaves go first.
lesson-step = A stone steps along a line to the next empty point (走子). **Make a square: tap a stone, then where it goes.**
lesson-step-done = Shapes are worth what they were, but now they take enemy stones.
lesson-take = Your square is worth 1. **Take any leaf.**
lesson-take-done = That is taking (吃子). Open the square and close it again, and it takes another. Leave the enemy fewer than 3 stones to win.
lesson-smother = One rule surprises everyone. The leaves have a single way out. **Shut it with e5→d5, and see who wins.**
lesson-smother-done = The leaves win! Whoever smothers the other **loses**, unless the smothered side is down to 3 stones.
lesson-spare = The same position again. **Make any step that leaves them a move.**
lesson-spare-done = Just so. Always leave them room to breathe.
lesson-spare-missed = That smothers them, and you lose.

## The river games

lesson-walk = You are 🔴 red, and you win by entering the den at the top. Animals go one square up, down or sideways. **Tap your elephant, and move it up.**
lesson-walk-done = Yellow answered with its own elephant.
lesson-ranks = An animal takes an enemy of the same or a lower rank: elephant 8, lion 7, tiger 6, leopard 5, wolf 4, dog 3, cat 2, rat 1. **Take something with your tiger.**
lesson-ranks-done = The tiger outranks the leopard. The elephant was too big for it.
lesson-dog-wolf = An animal takes an enemy of the same or a lower rank: elephant 8, lion 7, tiger 6, leopard 5, dog 4, wolf 3, cat 2, rat 1. **Take something with your dog.**
lesson-dog-wolf-done = In this game the dog outranks the wolf.
lesson-dog-fox = You are 🔴 red. An animal goes one square up, down or sideways, and takes the same or a lower rank: elephant 8, lion 7, tiger 6, leopard 5, dog 4, fox 3, cat 2, rat 1. **Take something with your dog.**
lesson-dog-fox-done = The dog outranks the fox, but not the leopard.
lesson-rat = The smallest animal has one great power. **Take the elephant with your rat.**
lesson-rat-done = The rat takes the elephant, and the elephant cannot take the rat.
lesson-rat-first = The smallest animal has one great power. **Take the elephant with your rat.**
lesson-rat-first-done = Just in time. Xiangning's rules do not say that the elephant spares the rat, so in our reading each can take the other. The rat is also the only swimmer.
lesson-swim = Only the rat can swim. **Put yours in the river.**
lesson-swim-done = Nothing on land can take it there, and it takes nothing on land from there.
lesson-leap = Lions and tigers leap straight over a river. **Leap onto the leopard.**
lesson-leap-done = They leap along a river or across it, unless a rat is swimming in the way.
lesson-leap-blocked = Your tiger has prey beyond each river, but a rat blocks one leap. **Make the other.**
lesson-leap-blocked-done = Any swimming rat blocks a leap, even your own.
lesson-trap = Three traps guard each den. An enemy in one of yours can be taken by anything. **Stop that lion!**
lesson-trap-done = A cat has taken a lion. Keep a guard beside your traps.
lesson-den = Nobody guards the trap where your dog stands. **Win the game.**
lesson-den-done = Into the den: you win!

# Each step as it is handed down.
lesson-march-told =
    { $number ->
        [1] 象往下 “elephant down”
        [2] 猫往后 “cat back”
        [3] 狼往后 “wolf back”
        [4] 豹往后 “leopard back”
        [5] 象往下 “elephant down”
        [6] 象往下 “elephant down”
        [11] 象往上 “elephant up”
        [12] 象吃豹 “elephant takes leopard”
        [13] 象往上 “elephant up”
        [15] 象往后 “elephant back”
        [17] 象吃狗 “elephant takes dog”
       *[other] 象往前 “elephant forward”
    }
lesson-march-start =
    Now the beginners' 17 steps (新手致胜17步), which march the elephant to the enemy's den. They are handed down for a board lying sideways, so “down” means to the right, and “up” to the left. They call the fox a wolf. The squares and yellow's replies are our reading.
    Step 1, { lesson-march-told }: **{ $answer }**
lesson-march-start-done = It is on its way.
lesson-march-clear = Step { $number }, { lesson-march-told }: **{ $answer }**
lesson-march-clear-done = Good.
lesson-march = Step { $number }, { lesson-march-told }: **{ $answer }**
lesson-march-done = Good.
lesson-march-trap = Step 17, { lesson-march-told }, into the trap: **{ $answer }**
lesson-march-trap-done = Yellow is too late.
lesson-march-den = One more. **Enter the den.**
lesson-march-den-done = You win!

## Leaping Animals

lesson-rhino = You are 🔴 red, and each of your animals moves in its own way. The rhino goes one square straight forward, or diagonally back. **Tap it, and move it forward.**
lesson-rhino-done = Straight forward, diagonally back (前直后斜). Tapping an animal always shows where it may go.
lesson-ox = The ox is the opposite: diagonally forward, straight back. **Move it forward.**
lesson-ox-done = Diagonally forward, straight back (前斜后直). Rivers stop nobody in this game.
lesson-elephant = The others leap. The elephant leaps 2×2 forward, and 2×3 back. **Take the dog with it.**
lesson-elephant-done = 2×2 forward, 2×3 back. Villagers name each leap after a character of its shape: 田 is 2×2, and 用 is 2×3.
lesson-lion = The lion is the opposite: 2×3 forward, 2×2 back. **Take the wolf.**
lesson-lion-done = The lion has the wolf: 2×3 forward, 2×2 back (前用后田).
lesson-tiger = The tiger leaps 1×2 forward, like a chess knight, and 1×3 back. **Take the elephant.**
lesson-tiger-done = 1×2 forward, 1×3 back (前日后目). There are no ranks: any animal takes any other.
lesson-leopard = The leopard is the opposite: 1×3 forward, 1×2 back. **Take the dog.**
lesson-leopard-done = The leopard has the dog: 1×3 forward, 1×2 back (前目后日).
lesson-wolf = The wolf leaps 1×2 sideways, and 1×3 up or down the board. **Take the ox.**
lesson-wolf-done = The wolf has the ox: 1×2 sideways, 1×3 up or down (横日竖目).
lesson-dog = The dog is the opposite: 1×3 sideways, 1×2 up or down. **Take the leopard.**
lesson-dog-done = 1×3 sideways, 1×2 up or down (横目竖日). That is all eight.
lesson-leg = A piece right next to a leaper, in the direction of the leap, blocks its leg. Your rhino blocks one of the tiger's captures. **Make the other.**
lesson-leg-done = For the elephant and the lion, the leg is the next square diagonally.
lesson-row = You win when all the animals that you have left stand in formation. For five, that is an unbroken straight line. **Complete it.**
lesson-row-done = You win! Each number of animals has a formation of its own.
lesson-traps = With three left, you need the enemy's three traps. **Win again.**
lesson-traps-done = Fewer animals can be easier to place, so think before you take one.

## Dalian Animal Cards

lesson-flip = Sixteen cards lie face down, eight red and eight green. **Flip any one.**
lesson-flip-done = The first card's colour is yours for the game. On any turn you may flip another.
lesson-card-take = From here on you are 🔴 red. A card takes a lower face-up enemy next to it: elephant 8, lion 7, tiger 6, leopard 5, wolf 4, dog 3, cat 2, rat 1. **Take the wolf.**
lesson-card-take-done = The wolf is in your hand now, and has turned red.
lesson-card-move = A card can also move one square up, down or sideways. **Move your lion to the empty square.**
lesson-card-move-done = That leaves c3 free.
lesson-drop = A card in your hand can come back on any empty square. **Tap Drop, and put your wolf on c3.**
lesson-drop-done = Every card that you win fights for you.
lesson-card-rat = The rat is the lowest card, with one exception. **Take the elephant.**
lesson-card-rat-done = The rat takes the elephant, and the elephant cannot take the rat.
lesson-trade = Two of the same animal can trade (兑). **Move your tiger onto the green one.**
lesson-trade-done = Both tigers go to the hand of whoever moves first: yours.
lesson-fly = The leopard can also take two squares away, flying over anything. **Take the dog.**
lesson-fly-done = It flies only to take or trade, and ranks still count.
lesson-last-card = A side with no card left, on the board or in hand, loses. **Finish the game.**
lesson-last-card-done = You win!

## Farewells

lesson-farewell-baifang = That is all of Bai Fang: make shapes, spoil theirs, and never smother. Ready for a game?
lesson-farewell-jungle = That is all of Animal Chess: reach their den, and guard your own. Ready for a game?
lesson-farewell-xiangning = The 17 steps are no forced win: a careful opponent can stop them, with the rat or with a guard beside the trap. And never play the same move from the same position a fourth time, for that loses. Ready for a game?
lesson-farewell-beasts = Two more things. Every move is timed: run out and you pass, and the fourth timeout loses. Playing the same move from the same position a fourth time loses too. Ready for a game?
lesson-farewell-leapers = No need to remember it all: the board marks the formation that you need, and `/rules game:leapers` draws every leap. Ready for a game?
lesson-farewell-dalian = Flip, move, take, trade or drop: that is the whole game. Take care what you flip beside your own cards. Ready for a game?

## Commands, options and choices

command-learn = Learn a game in three minutes, in private
command-rules = Read the rules of a game

## Choosing a game

learn-which = Which game would you like to learn? Each takes about three minutes.
rules-which = Which game's rules would you like to read?
button-other-games = Other games

## Labels in the rules' diagrams

diagram-square = square
diagram-double-square = double square
diagram-line = line
# The space after a hyphen is where the line breaks.
diagram-three-diagonal = three- diagonal
diagram-four-diagonal = four- diagonal
diagram-five-diagonal = five- diagonal
diagram-blocked-leap = blocked leap
diagram-lands-here = lands here
diagram-must-be-empty = must be empty
diagram-forward = forward
rules-diagram-alt = The rules of { $game } as a diagram.

## Headings and buttons

learn-heading = Learn { $game } · step { $step } of { $steps }
button-learn-game = Learn { $game }
button-next = Next
button-practise = Play { $name } (level 1)
