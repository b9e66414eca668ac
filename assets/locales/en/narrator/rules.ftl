## House rules

house-worth = square { $square }, three-diagonal { $three }, four-diagonal { $four }, line { $line }, five-diagonal { $five }
house-border-yes = border lines count
house-border-no = border lines do not count
house-opening-free = the first stone goes anywhere
house-opening-edge = even game: the first stone goes beside a corner
house-placing-extra = a shape earns extra stones to place
house-placing-nothing = no extra stones to place
house-lift-own = each side lifts its own stone
house-lift-enemy = each side lifts an enemy stone
house-lift-earned = shapes earn lifts on the full board
house-protect-no = any stone can be taken
house-protect-yes = stones in shapes are taken last
house-protect-always = stones in shapes are never taken
house-again-yes = stepping straight back scores again
house-again-no = stepping straight back scores nothing
house-ends-at-2 = down to two stones loses
house-ends-at-0 = play to the last stone
house-blocked-blocker-loses = whoever smothers the other loses
house-blocked-blocked-loses = whoever cannot step loses
house-stronger-wolf = { $wolf } outranks dog
house-stronger-dog = dog outranks { $wolf }
house-elephant-takes-rat-no = elephant cannot take rat
house-elephant-takes-rat-yes = elephant can take rat
house-trapped-attacks-yes = a trapped animal can take
house-trapped-attacks-no = a trapped animal cannot take
house-bank-captures-none = no taking across a bank
house-bank-captures-rats = rat takes rat across a bank
house-tiger-leaps-both = tiger leaps both ways
house-tiger-leaps-lengthwise = tiger leaps only lengthwise

# A house rule as it is written, `key=value`. Neither part may hold a space.
house-key-worth = worth
house-key-border = border
house-key-opening = opening
house-key-placing = placing
house-key-lift = lift
house-key-protect = protect
house-key-again = again
house-key-ends-at = ends-at
house-key-blocked = blocked
house-key-stronger = stronger
house-key-elephant-takes-rat = elephant-takes-rat
house-key-trapped-attacks = trapped-attacks
house-key-bank-captures = bank-captures
house-key-tiger-leaps = tiger-leaps

house-value-yes = yes
house-value-no = no
house-value-own = own
house-value-enemy = enemy
house-value-earned = earned
house-value-always = always
house-value-free = free
house-value-edge = edge
house-value-extra = extra
house-value-nothing = nothing
house-value-blocker-loses = blocker-loses
house-value-blocked-loses = blocked-loses
house-value-wolf = { $wolf }
house-value-dog = dog
house-value-none = none
house-value-rats = rats
house-value-both = both
house-value-lengthwise = lengthwise

house-name-default = default
house-name-even = even game
house-name-wudaofang = Wudaofang 五道方
house-name-wuhu = Wuhu 五虎
house-name-wugun = Wugun 五棍
# Each way to type the even game, with a comma and a space between them.
house-words-even = even game, the even game, even
house-words-default = default rules, the default rules, the default
house-about-default = the usual rules, with nothing changed
house-about-even = the first stone goes beside a corner, which evens out the default game
house-about-wudaofang = shapes are safe, and play goes on to the last stone
house-about-wuhu = in the north-east every shape is worth 1, paid on the full board
house-about-wugun = in Shandong shapes are worth 1 to 5, paid on the full board

house-none = { $game } has no house rules. Leave `rules` out.
house-malformed = I cannot read that house rule. Choose from the list, or write some of these with spaces between them: { $changes }.
house-misspelt = There is no such house rule. Did you mean `{ $key }`?
house-unknown = { $game } has no such house rule. Try { $changes }.
house-other-game = That is a house rule of { $other }, but the game here is { $game }. Choose the game with `game`, or in `/settings` with `rules-for`.
house-bad-value = That house rule can be { $values }.
house-twice = `{ $key }` is given twice. Keep one.
house-two-names = Choose one name, { $one } or { $other }.
house-bad-worth = Write five digits from 1 to 5, for the square, three-diagonal, four-diagonal, line and five-diagonal: `worth=1-1-1-2-2`.

house-ask-worth = How many stones is each shape worth?
house-ask-border = Do the border lines count?
house-ask-opening = Where may the first stone go?
house-ask-placing = Does a shape give extra stones while you are placing?
house-ask-lift = What is lifted when the board is full?
house-ask-protect = Can a stone in a shape be taken?
house-ask-again = Step out of a shape and straight back: does it score?
house-ask-ends-at = When has a side lost?
house-ask-blocked = A side cannot step. Who loses?
house-ask-stronger = Which is stronger, the { $wolf } or the dog?
house-ask-elephant-takes-rat = Can the elephant take the rat?
house-ask-trapped-attacks = Can an animal in a trap take?
house-ask-bank-captures = Can rats take each other between river and bank?
house-ask-tiger-leaps = Which way does the tiger leap a river?
house-answer-even = beside a corner: the even game
house-answer-worth = square { $square }, line { $line }, diagonals { $three }/{ $four }/{ $five }
house-name-and-about = { $name }: { $about }

## The rules pages. † marks our reading.

page-house-rules = **House rules:** { $rules }
page-our-reading = -# † Our reading, where the folk rules leave it open. Any game is drawn at 1,000 moves. `/learn` teaches by touch.

page-baifang =
    🟤 Clay against 🍃 leaves, on 5×5 points. Make shapes to win stones. A side left with { $ends ->
        [0] none
       *[2] fewer than 3
    } loses.
    ### Shapes
    - Square 单方, four stones round a cell: **{ $square }**
    - Line 成拉, five across or down, { $border ->
        [no] but not on the border
       *[yes] the border too†
    }: **{ $line }**
    - Diagonal from edge to edge, of three 三斜: **{ $three }**; of four 四斜: **{ $four }**; of five 五斜: **{ $five }**
    Shapes made by one stone add up†: a double square 双方 is { $double }.
    ### Play
    1. **Place 放子** a stone in turn, clay first{ $opening ->
        [edge] , beginning beside a corner
       *[free] {""}
    }. { $placing ->
        [nothing] A shape gives no extra stone.
       *[extra] A shape gives that many more stones at once, and they can score too†.
    }
    2. **Lift 满盘.** When the board is full, each side removes { $lift ->
        [earned] as many enemy stones as its own shapes are then worth†, and at least one
        [enemy] an enemy stone
       *[own] one of its own stones
    }, leaves first.
    3. **Step 走子** along a line to the next empty point, never diagonally†. Leaves go first.
    4. **Take 吃子.** A step that makes a shape must take that many enemy stones†. { $again ->
        [no] Stepping straight back scores nothing.
       *[yes] Open a shape and close it, and it scores again†.
    }{ $protect ->
        [always] {" "}A stone in a shape is never taken, so takes can lapse. It is lifted only when no other is left†.
        [yes] {" "}An enemy stone in a shape goes only when no other is left.
       *[no] {""}
    }
    ### The end
    { $blocked ->
        [blocked-loses] A side that cannot step loses.
       *[blocker-loses] Beware: **whoever smothers the other loses.** A side that cannot step wins, if it has more than 3 stones†.
    } The same position three times is a draw, and so are 100 steps that take nothing†.
    ### Moving
    Use the buttons or `/move`, or just type: `c3` to place, lift or take, `a3b3` or `a3 right` to step, `c3b3 xd4` for a whole turn.

page-river =
    🔴 Red moves first, against 🟡 yellow. Win by entering the enemy's den, or by leaving them no animal or no move†.
    ### Play
    - **Move** one square up, down or sideways, never into your own den.
    - **Take** an enemy of the same or a lower rank by moving onto it: { $ranks }. But the rat takes the elephant.
    - **Rivers** are for rats alone. In the water, rat takes rat. No other animal takes a swimming rat, and it cannot take the elephant from there.
    - **Leaps.** The lion and the tiger leap straight over a river, and may take where they land. A rat swimming in the way blocks them, even their own†.
    - **Traps.** An enemy in one of the three traps round your den can be taken by any of your animals.
    { $own }
    ### Moving
    Tap an animal, use `/move`, or just type: `a3a4`, `elephant a4` or `rat up`.
page-jungle = - **Draws†.** The same position three times, or 200 moves with no capture. The usual house rules are those of most published programs†.
page-xiangning =
    - **No going in circles.** The same move from the same position loses the fourth time†. You are warned first.
    - **Xiangning's own.** A fox stands in for the wolf. Usually the elephant can take the rat†, and a trapped animal takes nothing†.
page-beasts =
    - **No going in circles.** The same move from the same position loses the fourth time†. You are warned first.
    - **The clock.** Each move has 2 minutes†, unless the challenge says otherwise. Run out and you pass; your fourth timeout loses. Leaving the server resigns†.
    - Usually a trapped animal takes nothing†.

page-leapers =
    🔴 Red moves first, against 🟡 yellow. There are no ranks: any animal takes any enemy. Rivers, traps and dens stop nobody.
    ### Leaps†
    - 🐘 Elephant: 2×2 forward, 2×3 back
    - 🦁 Lion: 2×3 forward, 2×2 back
    - 🐯 Tiger: 1×2 forward, 1×3 back
    - 🐆 Leopard: 1×3 forward, 1×2 back
    - 🐺 Wolf: 1×2 sideways, 1×3 up or down
    - 🐶 Dog: 1×3 sideways, 1×2 up or down
    - 🦏 Rhino: one step straight forward, or diagonally back
    - 🐂 Ox: one step diagonally forward, or straight back
    Any piece on a leaper's **leg** blocks it†: the next square diagonally for the elephant and lion, and the next along the leap's longer side for the rest.
    -# In the picture a dot is a landing, and a piece on ✕ blocks it. The last panel shows a blocked leap.
    ### Winning
    Bring **all** your remaining animals into the formation for their number, which the board marks:
    - 8: the enemy's starting squares
    - 7: the enemy's back rank
    - 6: one whole river
    - 5: an unbroken straight line, diagonals too
    - 4: the enemy's traps and den
    - 3: the enemy's traps
    - 2: both dens
    - 1: the enemy's den
    A capture can leave its victim in formation, and hand them the win†. A side with no animal or no move loses. The same position three times is a draw, and so are 200 moves with no capture†.
    ### Moving
    Tap an animal to see where it may go, use `/move`, or just type: `b2b3` or `rhino b3`.

page-dalian =
    Sixteen cards lie face down: eight animals in 🔴 red and eight in 🟢 green. The first player flips one, and plays that colour.
    ### On your turn, do one of these
    - **Flip** any face-down card.
    - **Move** your card one square up, down or sideways, to an empty square†.
    - **Take** a lower, face-up† enemy next to your card: { $ranks }. But the rat takes the elephant, and the elephant cannot take the rat. The card goes to your hand, and becomes your colour†.
    - **Trade 兑** with the enemy's same animal next to yours. Both cards go to your hand.
    - **Drop** a card from your hand on any empty square.
    The leopard also **flies**: it takes or trades exactly two squares away in a straight line, over anything. Ranks still count†.
    ### The end
    You lose with no card left on the board, face down too, or in your hand, and with no move†. The same position three times is a draw, and so are 100 moves with no flip, take or trade†.
    ### Moving
    Tap a card, use `/move`, or just type: `b2` to flip, `b2b3` to move, take or trade, `drop cat b3` or `C@b3` to drop.
