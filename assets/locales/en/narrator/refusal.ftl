## Refusals. $pieces is "stones" in Bai Fang; $own and $enemy are the sides' emoji.

illegal-game-over = The game is over.
illegal-pass = You cannot pass. Make a move.
illegal-kind = This game has no such move. `/rules` shows how to play.
illegal-off-board = { $square } is off the board, which runs from a1 to { $last }.
illegal-empty-point = { $square } is empty. Choose a point with a stone on it.
illegal-empty-origin = { $square } is empty. Give the place of your own piece first, and then where it goes.
illegal-empty-card = { $square } is empty, so there is no card to flip or move. To go there, name your animal too.
illegal-not-yours =
    { $pieces ->
        [stones] The stone on { $square } is not yours. You play { $own }.
       *[animals] The animal on { $square } is not yours. You play { $own }.
    }
illegal-occupied =
    { $pieces ->
        [stones] { $square } is taken. Choose an empty point.
       *[animals] { $square } is taken. Choose an empty square.
    }
illegal-own-piece = Your own animal is on { $square }, and you cannot take it.
illegal-stays-put = A piece cannot stay where it is. Say where it goes.
illegal-diagonal =
    { $pieces ->
        [stones] A stone steps along a line, never diagonally.
       *[animals] An animal moves up, down or sideways, never diagonally.
    }
illegal-too-far-stone = A stone steps one point at a time, along a line.
illegal-too-far-animal = An animal moves one square at a time. Only the lion and the tiger leap, straight over a river.
illegal-too-far-card = A card moves one square at a time. Only the leopard flies, to take two squares away.
illegal-must-place =
    Stones are still being placed, and none moves until the board is full. { $count ->
        [1] Name one empty point.
       *[other] Name { $count } empty points.
    }
illegal-must-lift = The board has filled, so you must lift a { $stone } stone first.
illegal-must-step = Now a stone must step to the next empty point. You take only after a step that makes a shape.
illegal-must-take =
    { $count ->
        [1] You must take a { $enemy } stone first.
       *[other] You must take { $count } more { $enemy } stones first.
    }
illegal-lift-own = { $square } is not yours. Each side lifts one of its own stones: choose a { $own }.
illegal-lift-enemy = { $square } is yours. In this game each side lifts an enemy stone: choose a { $enemy }.
illegal-take-enemy = { $square } is yours. Take an enemy stone, a { $enemy }.
illegal-protected = { $square } is part of a complete shape, which protects it while there are other stones to choose.
illegal-never-taken = { $square } is part of a complete shape, and in this game such a stone is never taken. Choose a loose { $enemy }.
illegal-opening = This is the even game, so the first stone goes beside a corner: { $points }.
illegal-own-den = No animal may enter its own den.
illegal-swims = Only the rat swims. Your { $animal } must go round the river.
illegal-leaper-swims = Only the rat swims. To leap the river, name the square on the far bank.
illegal-leaps = Your { $animal } cannot leap a river. Only the lion and the tiger can.
illegal-lengthwise = In this game the tiger leaps a river only lengthwise, up or down the board.
illegal-leap-blocked = A rat in the river, on { $square }, blocks the leap.
illegal-across-bank = Your { $attacker } cannot take the { $defender } across a bank: one is in the river, and the other on land.
illegal-trapped = A trapped animal cannot take. Your { $animal } must leave the trap first.
illegal-outranked = The { $defender } outranks your { $attacker }. The ranks are { $ranks }.
illegal-elephant-and-rat = The elephant cannot take the rat. It is the rat that takes the elephant.
illegal-leg = The { $animal }'s leg is blocked on { $square }. That square must be empty for this leap.
illegal-flip-first = The game begins with a flip. Choose any card.
illegal-face-down = The card on { $square } is face down. It can neither move nor be taken until it is flipped.
illegal-face-up = The card on { $square } is already face up. To move a card, give the square it is on and the one it goes to.
illegal-not-in-hand = The { $animal } is not in your hand. You hold: { $hand }.
illegal-wrong-colour = You can drop only a { $own } card from your own hand.
illegal-flies-to-empty = The leopard flies only to take or trade, never to an empty square.

gait-elephant = The elephant leaps 2×2 forward and 2×3 back (前田后用).
gait-lion = The lion leaps 2×3 forward and 2×2 back (前用后田).
gait-tiger = The tiger leaps 1×2 forward and 1×3 back (前日后目).
gait-leopard = The leopard leaps 1×3 forward and 1×2 back (前目后日).
gait-wolf = The wolf leaps 1×2 sideways and 1×3 up or down (横日竖目).
gait-dog = The dog leaps 1×3 sideways and 1×2 up or down (横目竖日).
gait-rhino = The rhino steps straight forward or diagonally back (前直后斜).
gait-ox = The ox steps diagonally forward or straight back (前斜后直).

reach-some = From { $square } it can go to { $targets }.
reach-none = From { $square } it has no move now.

misread-nothing-played = Nothing was played.
misread-edge = From { $square } that leads off the board.
misread-ambiguous = That fits { $count } moves. Which one: { $choices }?
misread-where-to = That piece is yours: say where it goes too. { $reach }
misread-unreachable = Nothing of yours can go to { $square } now. `/move` lists the moves that you have.
misread-nothing-to-take = There is nothing to take on { $square }.
misread-not-in-game = This game has no { $animal }. Its animals are the { $animals }.
misread-gone = You have no { $animal } on the board.
misread-not-face-up = You have no { $animal } face up on the board.
misread-not-there = On { $square } stands the { $found }, not the { $animal }.
misread-empty-hand = Your hand is empty. The cards that you take or trade go there.
misread-too-many-stones =
    { $count ->
        [1] You have only one stone to place.
       *[other] You have only { $count } stones to place.
    }
misread-too-many-moves = Your turn ends after `{ $moves }`.

## A move that is told by what it does, and cannot be played

typed-victim-gone = The other side has no { $animal } on the board.
typed-victim-not-face-up = The other side has no { $animal } face up on the board.
typed-no-taker = None of your animals can reach the { $animal } now.
typed-too-far-to-take = The { $attacker } cannot take the { $victim }: { $square } is out of its reach.
typed-not-beside-river = The { $animal } is not beside a river. Take it to the bank first.
typed-not-in-river = Your { $animal } is not in a river.
typed-no-such-move = That animal has no such move.
