## A position text that is refused

bad-position-fields-stones = A Bai Fang position has four parts: the board, the side to move, the phase and a count. Previous steps may follow only with the house rule `again=no`.
bad-position-fields-steps = A Bai Fang position has four parts: the board, the side to move, the phase and a count. With these rules both sides' previous steps may follow, as in `c3c4 -`.
bad-position-fields-animals = Give the board, a space, and the side to move: `w` for red or `b` for yellow.
bad-position-fields-cards = A Dalian position has four parts: the board, the side to move, red's hand and green's hand. Write `-` for an empty hand.
bad-position-trailing = I cannot read “{ $text }” after the side to move. Remove it: only dashes and counters may follow, as in `w - - 0 1`.
bad-position-ranks = This game's board has { $ranks } rows. List them all from the top, with `/` between them, and check that it is the right game.
bad-position-width = Row { $rank }, counted from the bottom, must have { $files } squares. Write a letter for each piece, and one digit for each run of empty squares.
bad-position-letter = “{ $text }” is no piece of this game. Stones are `S` and animals are `ELTPWDCR`, in lower case for the `b` side.
bad-position-star = Only Dalian has face-down cards. Remove the `*`.
bad-position-side = “{ $text }” does not say who is to move. Write `w` for the upper-case pieces, or `b` for the lower-case ones.
bad-position-phase = “{ $text }” is not a phase. Write `place`, `lift`, `step` or `take`.
bad-position-count = The count cannot be “{ $text }”. It is 1 for a step or a lift of one stone, and otherwise from 1 to 200.
bad-position-step = “{ $text }” is not a previous step. Write one like `c3c4`, or `-` for none.
bad-position-take = Every enemy stone is in a shape, so with these rules none can be taken. Change the phase to `step`.
bad-position-full = The board is full, so no stone can be placed. End the position with `b lift 1`.
bad-position-lift = The stones do not fit a lift: `b` lifts when there are 25, and `w` when there are 24. Change the side or the phase.
bad-position-twins = One side has the animal `{ $text }` twice. Remove one, or change its case to give it to the other side.
bad-position-two-letters = One side has both `{ $one }` and `{ $other }`, which I read as the same animal. Use each of `ELTPWDCR` at most once for a side.
bad-position-swapped = The upper-case animals are at the top, so the sides may be swapped. Here upper case is red, which starts at the bottom: swap the cases, and the side to move.
bad-position-water = The animal on { $square } is in the river, where only a rat can be. Put it on land.
bad-position-den = The animal on { $square } is in its own den. Move it out, or check its case: upper case starts at the bottom.
bad-position-both-dens = Both dens are entered, but the first to be entered ends the game. Empty them to play on.
bad-position-pair = The board and the hands together must hold each animal exactly twice. Count the `{ $text }` cards again, in both cases.
bad-position-hand = The card `{ $text }` is in the other side's hand. Write red's hand first, in upper case, and then green's, in lower case.
bad-position-no-side = A card is face up, so the game has begun. Write `w` or `b` for the side to move, in place of `-`.

## A record that is refused

bad-record-line = Line { $line }: { $cause }
bad-record-large = That record is over { $limit } MiB. Take out its remarks, and try again.
bad-record-remarks = A record can hold at most { $limit } remarks. Take some out.
bad-record-no-deal = A Dalian record needs its deal. Paste all of it from `/export`, with the `Position` tag.
bad-record-no-game = The record does not say which game it is. Choose one with `game`, or begin with a tag such as `[Game "jungle"]`.
bad-record-tag = I cannot read a tag. Write each as a name and a quoted value, such as `[Game "jungle"]`.
bad-record-tag-twice = The `{ $tag }` tag is there twice, with different values. Keep the right one.
bad-record-late-tag = A tag stands among the moves. Put all the tags first.
bad-record-several = This holds more than one game. Paste one at a time.
bad-record-stray = There are moves outside the record, which would be lost. Put them between the tags and the result, or remove them.
bad-record-game = I know no game called “{ $text }”. Name one of { $games }.
bad-record-in-tag = The `{ $tag }` tag needs mending.
bad-record-two-starts = The `FEN` and `Position` tags give different starts. Keep the right one.
bad-record-date = I cannot tell which day “{ $text }” is. Write the year first, as in `2026.12.25`, or remove the `Date` tag.
bad-record-result = “{ $text }” is not a result. Write `1-0`, `0-1` or `1/2-1/2`, or `*` for none.
bad-record-termination = I do not know the ending “{ $text }”. Remove the `Termination` tag, or write { $words }.
bad-record-no-hash = The deal can be checked only with both `DealSalt` and `DealHash`. Give both tags, or neither.
bad-record-hash = The deal does not match its `DealHash`, so the record was changed. Get it again with `/export`.
bad-record-open-remark = A remark opens with `{ "{" }` and never closes. Add `{ "}" }` at its end.
bad-record-open-variation = A variation opens with `(` and never closes. Add `)` at its end.
bad-record-lone-bracket = A `)` closes no variation. Remove it, or add its `(`.
bad-record-comment = With the record on one line, I cannot tell whether the comment “{ $text }” runs over moves of the game. Put its words in `{ "{…}" }` in place of the `;` or `%`, or remove them.
bad-record-note = I cannot read a note in a remark. Write `[%by "name"]` and `[%at c3]`, each at most once.
bad-record-not-a-move = I cannot read “{ $text }” as a move of this game. Correct it, or put it in `{ "{…}" }` if it is a remark.
bad-record-number = Move { $expected } is numbered { $found }. Look for a move near it that is missing, or there twice.
bad-record-move = Move { $number } of the record, “{ $text }”, cannot be played.
bad-record-no-start = The record gives no start, so I used ours. If the game began from another, as some programs' games do, add it in a `FEN` or `Position` tag.
bad-record-over = By our rules the game ended at move { $number }, `{ $last }`.
bad-record-cut = Remove the moves from “{ $text }” on, and the result.
bad-record-over-at-start = By our rules the game is already over in the starting position, so check that position.
bad-record-passes = Move { $number } is one player's fourth timeout, which loses the game. End the record before that `pass`.
bad-record-after-result = “{ $text }” stands after the result. Remove it, or put the result last.
bad-record-two-results = The `Result` tag says `{ $tag }`, but the moves end with `{ $end }`. Keep the right one.
bad-record-wrong-result = The result is given as `{ $given }`, but by our rules the moves lead to `{ $played }`. Correct it, or leave it out.
bad-record-ended = The `Termination` tag says `{ $how }`, but the last move ends the game by the rules. Remove the tag.
bad-record-not-over = The `Termination` tag says that the rules ended the game, but it is not over. Add the missing moves, or remove the tag.
bad-record-misfit = A game that ends by `{ $how }` cannot have the result `{ $given }`. Correct the result, or remove the `Termination` tag.

## Games from a set position

no-position = I cannot read that as a position in { $game }.
no-position-example = That game starts from `{ $example }`. For another game, set `game`.
