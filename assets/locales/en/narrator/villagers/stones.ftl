# What the villagers say about Bai Fang. `chat.ftl` explains the keys and the variables.

# The game has just begun, and is lost with two stones.
talk-goal-stones-1-bean = How do you win this one?
talk-goal-stones-1-ma = Take stones till they have only two.
talk-goal-stones-2-bean = What are the stones for?
talk-goal-stones-2-ma = Squares and lines let you take theirs.
talk-goal-stones-3-mei = So: squares and lines score?
talk-goal-stones-3-ma = Yes. Leave them two stones, you win.
talk-goal-stones-4-bean = Why are they drawing in the dirt?
talk-goal-stones-4-ma = Bai Fang! Make shapes, take stones.
talk-goal-stones-5-liu = Five in a row wins, as all know.
talk-goal-stones-5-ma = No, Liu. Take all their stones but two.
talk-goal-stones-6-ma = Make shapes. Take all but two of theirs.

# $name placed $count stones in one turn, five or more, and that run is over.
talk-long-chain-1-zhao = { $count } stones in one turn. I counted.
talk-long-chain-2-ma = { $count } on the trot! Each shape earned more.
talk-long-chain-3-wang = { $count } stones! Leave room for others!
talk-long-chain-4-mei = { $count } stones in one go. Is that allowed?
talk-long-chain-5-liu = { $count } at once? I'd have said impossible.
talk-long-chain-6-bean = Why did { $name } get { $count } goes?
talk-long-chain-6-ma = Shape after shape, each earns a stone.
talk-long-chain-7-ma = { $name } sowed { $count } stones like beans.

# $name has placed four stones in one turn.
talk-chain-1-ma = Stone after stone after stone!
talk-chain-2-zhao = One, two, three, four. All { $name }.
talk-chain-3-bean = Is it ever going to be { $other }?
talk-chain-3-ma = Every shape earns another stone.
talk-chain-4-wang = Four stones without a breath!
talk-chain-5-mei = A chain! One shape feeds the next.
talk-chain-6-ma = No stopping { $name } just then.

# One stone made three or four squares.
talk-many-squares-1-ma = I'll tell my grandson of that one.
talk-many-squares-2-zhao = { $count } squares with one stone. A bargain.
talk-many-squares-3-mei = Square upon square upon square!

# One stone made two squares.
talk-double-square-1-ma = Two squares with one stone!
talk-double-square-2-zhao = Two for the price of one.
talk-double-square-3-liu = A double square. I sell those.
talk-double-square-4-bean = Two boxes at once!
talk-double-square-4-ma = A double square. It counts twice.

# One stone made several shapes, not all of them squares.
talk-many-shapes-1-ma = That stone earned its supper.
talk-many-shapes-2-zhao = One stone, { $count } shapes. Good interest.
talk-many-shapes-3-mei = More than one shape in that!
talk-many-shapes-4-wang = One stone doing all the housework.

# The move made a diagonal from corner to corner, which is worth $count.
talk-five-diagonal-1-ma = Corner to corner, all five!
talk-five-diagonal-2-mei = The long diagonal! That's worth { $count }.
talk-five-diagonal-3-wang = Straight as my washing line.

# The move made a whole rank or file, which is worth $count.
talk-line-1-ma = Five in a line, like seedlings.
talk-line-2-bean = They're all in a queue!
talk-line-2-ma = A whole line. That's worth { $count }.
talk-line-3-zhao = A line. Write down { $count }.
talk-line-4-liu = Lines don't count.
talk-line-4-ma = That one's worth { $count }, Liu.

# The move made a diagonal of four.
talk-four-diagonal-1-ma = Four on the slant. Sharp eyes.
talk-four-diagonal-2-mei = A diagonal! We did those in class.
talk-four-diagonal-3-bean = That line's all wonky.
talk-four-diagonal-3-ma = Edge to edge, aslant. It still scores.

# The move made a diagonal of three.
talk-three-diagonal-1-ma = Three across the corner.
talk-three-diagonal-2-liu = Only three? Too short to count.
talk-three-diagonal-2-ma = Edge to edge, so it counts.
talk-three-diagonal-3-wang = Cut the corner, like a good tailor.

# The move made one square, and nothing else.
talk-square-1-ma = Four corners, all snug.
talk-square-2-bean = A little box!
talk-square-2-ma = A square. That's how you score.
talk-square-3-zhao = One square to { $name }. Noted.
talk-square-4-wang = Square as a block of tofu.
talk-square-5-mei = Four equal sides. A square!

# A placement scored, and so earned more stones.
talk-extra-stone-1-bean = Why does { $name } get another go?
talk-extra-stone-1-ma = Make a shape, place another stone.
talk-extra-stone-2-mei = A shape, so a free stone.
talk-extra-stone-3-liu = Two goes? That's cheating!
talk-extra-stone-3-ma = That's the rule. Shapes earn stones.

# $name placed a stone where $other would have scored.
talk-block-1-ma = { $other } wanted that point.
talk-block-2-bean = Why put it there?
talk-block-2-ma = To spoil a shape { $other } nearly had.
talk-block-3-wang = Right in the doorway. Ha!
talk-block-4-mei = Blocked! No shape there for { $other }.
talk-block-5-zhao = A shape denied is a stone saved.
talk-block-6-liu = { $other } would have scored there.

# The board has just filled, with $count stones to $theirs. $name has more.
talk-full-board-1-zhao = Full board: { $name } { $count }, { $other } { $theirs }.
talk-full-board-2-ma = No room for a grain of rice.
talk-full-board-3-bean = It's full! Is it over?
talk-full-board-3-ma = That was only the placing, child.
talk-full-board-4-mei = All twenty-five. Like the school bus.

# $name lifted a stone from the full board.
talk-lift-1-bean = Hey, they're taking one away!
talk-lift-1-ma = Both sides lift, to make room.
talk-lift-2-ma = First the lifting, then the rest walk.
talk-lift-3-wang = At last, a bit of elbow room.

# A stone stepped back to where it had just been, and scored.
talk-mill-1-ma = Out and in, like a mill wheel.
talk-mill-2-bean = That shape was there before!
talk-mill-2-ma = Open it, shut it, and it scores again.
talk-mill-3-zhao = The same shape, paid twice. I approve.
talk-mill-4-wang = In, out, in. Shut that door!

# A step made a shape.
talk-step-scores-1-bean = What does a shape do now?
talk-step-scores-1-ma = Now it takes the other side's stones.
talk-step-scores-2-ma = One small step, and a shape.
talk-step-scores-3-mei = Slid into a shape. Neat!

# $name took a stone. $other has $theirs left.
talk-stone-taken-1-zhao = That leaves { $other } with { $theirs }.
talk-stone-taken-2-ma = One more for the pocket.
talk-stone-taken-3-wang = Plucked like a chicken.
talk-stone-taken-4-bean = Can I have that one?
talk-stone-taken-5-mei = Subtraction. My best subject.
talk-stone-taken-6-liu = I'll buy that stone. Half price.
talk-stone-taken-7-zhao = { $other }, down to { $theirs }. Noted.

# $name placed a stone on the middle point.
talk-centre-1-ma = The best seat in the house.
talk-centre-2-liu = The middle! Where I put my stall.
talk-centre-3-mei = Bang in the centre.

# $name placed a stone on a corner.
talk-corner-1-wang = Stood in the corner, poor thing.
talk-corner-2-mei = The corner. I know how that feels.
talk-corner-3-ma = A quiet spot, the corner.

# $name placed a stone.
talk-stone-placed-1-ma = A stone placed is a word spoken.
talk-stone-placed-2-bean = Can you eat those?
talk-stone-placed-2-wang = No. Spit it out.
talk-stone-placed-3-wang = Those leaves came off my tree.
talk-stone-placed-4-liu = I stock a finer grade of clay.
talk-stone-placed-5-zhao = Cost of the pieces: nothing. Lovely.
talk-stone-placed-6-ma = My father played on this very patch.

# $name stepped a stone, and scored nothing.
talk-stone-stepped-1-bean = The stones can walk?
talk-stone-stepped-1-ma = One point at a time, along a line.
talk-stone-stepped-2-ma = Shuffle, shuffle.
talk-stone-stepped-3-wang = Like moving my furniture.
talk-stone-stepped-4-mei = One step. No diagonals allowed.

# The game has just begun, and goes on to the last stone.
talk-goal-every-stone-1-bean = When is it over?
talk-goal-every-stone-1-ma = Here? When one side has no stones.
talk-goal-every-stone-2-liu = Down to two and it's over, as all know.
talk-goal-every-stone-2-ma = Not here, Liu. We play to the last.
talk-goal-every-stone-3-mei = Shapes win stones, is that it?
talk-goal-every-stone-3-ma = Yes. Take all their stones, you win.
talk-goal-every-stone-4-ma = Make shapes. Take all of theirs.
talk-goal-every-stone-5-ma = Shapes take stones, down to the last.

# $name stepped straight back into a shape, which by the house rules scores nothing.
talk-step-back-1-bean = A shape! Why no prize?
talk-step-back-1-ma = Straight back doesn't count here.
talk-step-back-2-zhao = I don't pay the same bill twice.
talk-step-back-3-wang = Back the way it came? Not in our village.

# $name could not take all that was due, because every stone of $other is in a shape.
talk-takes-lapse-1-bean = Why doesn't { $name } take more?
talk-takes-lapse-1-ma = All in shapes. Safe, by our rules.
talk-takes-lapse-2-zhao = Nothing loose to seize. Written off.
talk-takes-lapse-3-wang = { $other } has bolted every door.

# $name placed a shape, which gives no extra stone but counts on the full board.
talk-shape-saved-1-bean = Doesn't { $name } get another go?
talk-shape-saved-1-ma = Not here. It counts on the full board.
talk-shape-saved-2-zhao = On account, till the board is full.
talk-shape-saved-3-mei = Marked later, like my homework.
