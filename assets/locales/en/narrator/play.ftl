## Names

game-baifang = Bai Fang
game-baifang-blurb = Clay against leaves: make squares and lines on a grid scratched in the ground.
game-baifang-line = Make squares and lines
game-jungle = Animal Chess
game-jungle-blurb = The classic: eight animals, two rivers, and a race to the enemy's den.
game-jungle-line = Race to the enemy's den
game-xiangning = Xiangning Animal Chess
game-xiangning-blurb = Animal Chess with a fox. As we read its rules, elephant and rat take each other.
game-xiangning-line = The race, by local rules
game-beasts = Beast Battle
game-beasts-blurb = Animal Chess against the clock: too slow, and you miss your move.
game-beasts-line = The race, with a clock
game-leapers = Leaping Animals
game-leapers-blurb = Each animal has its own leap. Bring yours into formation to win.
game-leapers-line = Leap into a formation
game-dalian = Dalian Animal Cards
game-dalian-blurb = Sixteen cards face down. Flip them, win them, and play them as your own.
game-dalian-line = Flip cards, with some luck
game-length = About { $minutes } min
games-title = Six village games
side-clay = Clay
side-leaves = Leaves
side-red = Red
side-yellow = Yellow
side-green = Green
animal-elephant = elephant
animal-lion = lion
animal-tiger = tiger
animal-leopard = leopard
animal-wolf = wolf
animal-dog = dog
animal-cat = cat
animal-rat = rat
animal-fox = fox
animal-rhino = rhino
animal-ox = ox
animal-ranked = { $animal } { $rank }
shape-squares =
    { $count ->
        [1] a square
        [2] a double square
        [3] a triple square
       *[other] a quadruple square
    }
shape-line = a line
shape-three = a three-diagonal
shape-four = a four-diagonal
shape-five = a five-diagonal
formation-den = the enemy's den
formation-both-dens = both dens
formation-traps = the enemy's three traps
formation-traps-and-den = the enemy's three traps and den
formation-line = an unbroken straight line of five
formation-river = one whole river
formation-back-rank = the enemy's back rank
formation-starting-squares = the enemy's eight starting squares
seat-first = First
seat-second = Second

## A move, in words that can be typed back

label-place = Place { $square }
label-lift = Lift { $square }
label-take = Take { $square }
label-flip = Flip { $square }
label-drop = Drop { $emoji } { $animal } on { $square }
label-pass = Pass
review-drop = Drop on { $square }

## The last turn

happened-placed = { $name } placed { $points }.
happened-scored =
    { $name } placed { $points }{ $stones ->
        [1] {""}
        [2] {""}
       *[other] {" "}in one run
    }, making { $shapes }{ $count ->
        [0] {""}
        [1] , and has one more stone to place
       *[other] , and has { $count } more stones to place
    }.
happened-shapes =
    { $count ->
        [1] a
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
       *[other] { $count }
    } { $shape ->
        [square] square
        [double] double square
        [triple] triple square
        [quadruple] quadruple square
        [line] line
        [three] three-diagonal
        [four] four-diagonal
       *[five] five-diagonal
    }{ $count ->
        [1] {""}
       *[other] s
    }
happened-full = The board is full.
happened-saved = That gives no extra stone here, but counts on the full board.
happened-unrewarded = That makes { $shapes }, but here a shape gives nothing until stones step.
happened-border = That makes { $shapes }, but here the border does not count.
happened-earned =
    { $worth ->
        [1] Only one lift for { $side }, with no shapes left that are worth more.
       *[other] Shapes earn { $worth } lifts for { $side }.
    }
happened-lifted = { $name } lifted { $points }.
happened-stepped = { $name } stepped { $from }→{ $to }.
happened-step-scored = { $name } stepped { $from }→{ $to } and made { $shapes }.
happened-step-took = { $name } stepped { $from }→{ $to }, made { $shapes }, and took { $points }.
happened-took = { $name } took { $points }.
happened-step-back = That makes { $shapes }, but here stepping straight back scores nothing.
happened-all-protected = That makes { $shapes }, but takes nothing: every enemy stone is safe in a shape.
happened-lapsed =
    { $count ->
        [1] One take lapses
       *[other] { $count } takes lapse
    }: every other enemy stone is safe in a shape.
happened-moved = { $name } moved the { $animal } { $from }→{ $to }.
happened-captured = { $name }'s { $animal } took the { $victim }, { $from }→{ $to }.
happened-leapt = { $name }'s { $animal } leapt the river, { $from }→{ $to }.
happened-leap-took = { $name }'s { $animal } leapt the river and took the { $victim }, { $from }→{ $to }.
happened-flew = { $name }'s { $animal } flew { $from }→{ $to } and took the { $victim }.
happened-traded = { $name } traded { $animal } for { $animal }, { $from }→{ $to }, and holds both cards.
happened-first-flip = { $name } turned up the { $colour } { $animal } on { $to }, and so plays { $side }.
happened-flipped = { $name } turned up the { $colour } { $animal } on { $to }.
happened-dropped = { $name } dropped the { $animal } on { $to }.
happened-passed = { $name } ran out of time, and passes.

## The next move

task-place =
    { $count ->
        [1] place a stone
       *[other] place { $count } stones
    }
task-open = place a stone beside a corner
task-lift =
    { $count ->
        [1] lift a { $stone } stone
       *[other] lift { $count } { $stone } stones
    }
task-step = step a stone
task-take =
    { $count ->
        [1] take a { $stone } stone
       *[other] take { $count } { $stone } stones
    }
task-animal = move an animal
task-card = { $verbs } a card
task-or = { $head } or { $next }
task-flip = flip
task-move = move
task-drop = drop
caption-place =
    { $count ->
        [1] Place a stone
       *[other] Place { $count } stones
    }
caption-open = Place on a dot
caption-lift =
    { $count ->
        [1] Lift a stone
       *[other] Lift { $count } stones
    }
caption-step = Step a stone
caption-take =
    { $count ->
        [1] Take a stone
       *[other] Take { $count } stones
    }
caption-move = { $side } to move
caption-flip = Flip a card
caption-won = A win for { $side }
caption-drawn = A draw
example-point = Tap a point, or type one like `{ $square }`.
example-step = Tap a stone, or type a step like `{ $step }`.
example-animal = Tap an animal, or type a move like `{ $step }` or `{ $animal } { $square }`.
example-flip = Tap a card to flip it, or type its square, like `{ $square }`.
example-card = Tap a card, or type a move like `{ $step }`.
example-drop = To play from your hand, tap Drop, or type a move like `drop { $animal } { $square }`.
terms-position = ♟️ From a set position, with { $side } to move first. It counts for no profile or leaderboard.
terms-position-shuffled = ♟️ From a set position, with { $side } to move first. It counts for no profile or leaderboard. The face-down cards have been shuffled again.

## Results

outcome-too-few = **{ $winner } wins:** { $loser } has fewer than 3 stones.
outcome-no-stones = **{ $winner } wins:** { $loser } has no stone left.
outcome-smothered = **{ $winner } wins** by having no step left. Few players expect this, but it is the rule of Bai Fang: whoever smothers the other loses, and { $loser } left no way out.
outcome-few-stuck = **{ $winner } wins:** { $loser } cannot step. Being smothered wins only with more than 3 stones, and { $loser } has just { $count }.
outcome-no-move = **{ $winner } wins:** { $loser } has no move.
outcome-den = **{ $winner } wins** by entering the den.
outcome-no-animals = **{ $winner } wins:** { $loser } has no animal left.
outcome-no-cards = **{ $winner } wins:** { $loser } has no card left.
outcome-formation = **{ $winner } wins** with every animal in formation: { $formation }.
outcome-formation-given = **{ $winner } wins:** the capture by { $loser } left the remaining animals in formation: { $formation }.
outcome-fourth-time = **{ $winner } wins:** { $loser } played the same move from the same position a fourth time.
outcome-repetition = **A draw:** the same position has come up three times.
outcome-no-score = **A draw:** { $quiet } steps in a row took nothing.
outcome-no-capture = **A draw:** { $quiet } moves in a row took nothing.
outcome-no-flip = **A draw:** { $quiet } moves in a row had no flip, take or trade.
outcome-move-limit = **A draw:** the game has reached { $limit } moves.
study-turn = { $name } to play: { $task }.
study-recorded-win = 🏁 The record gives the win to { $name }.
study-recorded-draw = 🏁 The record gives a draw.
end-resignation = **{ $winner } wins:** { $loser } resigned.
end-time = **{ $winner } wins:** { $loser } ran out of time.
end-left = **{ $winner } wins:** { $loser } left the game.
end-agreement = **A draw,** by agreement.
end-abandoned = **No result:** the game was left idle.
end-cancelled = **No result:** the game was called off.

## The board in words

legend-stones = `O` { $white } · `X` { $black }
legend-sides = Capitals are { $white }, small letters { $black }.
legend-terrain = `~` river · `#` trap · `@` den
legend-cards = `?` face down · `.` empty
alt-board = { $game }, from a1 at the bottom left to { $last }.
alt-board-flipped = { $game }, turned round: from a1 at the top right to { $last }.
alt-turn = { $side } to play: { $task }.
alt-state = { $state }.
alt-last = Last played: { $moves }.
alt-pieces = { $side }: { $items }.
alt-face-down = Face down: { $items }.
alt-empty = Empty: { $items }.
alt-terrain = Rivers: b4 to c6, and e4 to f6. Red's den is d1, with traps c1, d2, e1. Yellow's den is d9, with traps c9, d8, e9.
alt-hand = { $side } holds: { $cards }.
alt-formation = { $side } needs { $formation }.
alt-ranks = Ranks: { $ranks }.

## Playing by touch

pad-points = Tap a point.
pad-steps = Tap a stone.
pad-animals = Tap an animal.
pad-cards = Tap a card.
pad-stone = stone
pad-drop = ✋ Drop
pad-where = { $emoji } Where should the { $animal } on { $square } go?
pad-stuck = { $emoji } The { $animal } on { $square } has no move. Choose another.
pad-which = What should go to { $square }?
pad-unreachable = Nothing of yours can go to { $square } now. Choose another square.
pad-which-card = Which card will you drop?
pad-drop-where = { $emoji } Where will you drop the { $animal }?
button-go-back = ↩ Back

## The picture, where it can be tapped

spot-empty = empty
spot-face-down = face down
spot-animal = { $side } { $animal }
spot-river = river
spot-trap = { $side } trap
spot-den = { $side } den
spot-card = { $side } { $animal }, in hand
touch-pick-first = Tap one of your own pieces first, and then where it should go.

## Repetition, and captions for an ending

board-third-time = ⚠️ { $name } has played `{ $mv }` from that position three times. A fourth time loses.
board-second-time = ⚠️ This position has now come up twice. A third time is a draw.
board-would-draw = ⚠️ `{ $mv }` would be the third time for one position, which is a draw.
caption-resigned = Won by resignation
caption-out-of-time = Won on time
caption-left = Won by forfeit
caption-agreed = Draw agreed
caption-no-result = No result
