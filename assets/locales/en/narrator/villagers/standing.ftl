# What the villagers say about who is winning. `chat.ftl` explains the keys and the variables.
#
# All of this comes from the search, and is a turn old. So it is in the past tense, and names no square.

# $name was as good as winning, and gave that up with move $move.
talk-thrown-1-ma = { $name } had it won, until move { $move }.
talk-thrown-2-wang = Move { $move } dropped the win in the soup!
talk-thrown-3-zhao = Move { $move }: one win, written off.
talk-thrown-4-mei = { $name } let the win slip at move { $move }!
talk-thrown-5-bean = Why is everyone groaning?
talk-thrown-5-ma = Move { $move } let a won game go.
talk-thrown-6-liu = Move { $move } was genius.
talk-thrown-6-ma = It threw away the win, Liu.
talk-thrown-7-ma = At move { $move } a sure win flew the coop.

# The lead went from $other to $name at move $move.
talk-lead-changes-1-ma = Move { $move } swung the lead to { $name }.
talk-lead-changes-2-zhao = Move { $move }: the lead passed to { $name }.
talk-lead-changes-3-mei = Plot twist! { $name } took the lead.
talk-lead-changes-4-bean = The rope went the other way!
talk-lead-changes-4-ma = { $name } took the lead at move { $move }.
talk-lead-changes-5-wang = { $other } led, then { $name }! My nerves!
talk-lead-changes-6-liu = { $name } went ahead? As I always said.
talk-lead-changes-6-mei = You never said any such thing.
talk-lead-changes-7-ma = From behind to ahead: that's { $name }.
talk-lead-changes-8-mei = Move { $move } turned it round for { $name }!

# $name was as good as lost, and by move $move no longer was.
talk-reprieve-1-ma = { $name } was all but lost, and got out!
talk-reprieve-2-wang = { $name } survived! I'd made funeral buns.
talk-reprieve-3-zhao = { $name }, back from bankruptcy.
talk-reprieve-4-mei = { $name } was nearly beaten, and escaped!
talk-reprieve-5-liu = { $name } survived? But I sold the coffin!

# $name went ahead at move $move, from a level game, and the lead has become clear.
talk-takes-lead-1-ma = Move { $move } put { $name } in front.
talk-takes-lead-2-bean = Why did the rope move?
talk-takes-lead-2-ma = { $name } got ahead, and pulled it over.
talk-takes-lead-3-zhao = Move { $move }: { $name } ahead on my books.
talk-takes-lead-4-mei = { $name } pulled ahead at move { $move }!
talk-takes-lead-5-liu = Dead level, I'd say.
talk-takes-lead-5-ma = See the rope, Liu? { $name } got ahead.
talk-takes-lead-6-ma = Move { $move } tipped the game to { $name }.

# $name, already the leader, became as good as winning at move $move.
talk-decisive-1-ma = Move { $move } put { $name } far in front.
talk-decisive-2-zhao = Move { $move }: a fat lead for { $name }.
talk-decisive-3-mei = { $name } got miles ahead at move { $move }!
talk-decisive-4-wang = Move { $move } gave { $name } SUCH a big lead!
talk-decisive-5-bean = The rope's gone ever so far!
talk-decisive-5-ma = { $name } got well ahead at move { $move }.

# A big moment, on the board of move $move, for which every other line has been used.
talk-again-1-ma = Move { $move }! This game will finish me.

# Move $move, by $name, was the only good one, and was not obvious.
talk-fine-1-li = Move { $move }. Beautiful.
talk-fine-2-li = Hm. Move { $move } was good.
talk-fine-2-mei = He spoke! Master Li spoke!
talk-fine-3-li = I would have played move { $move } too.
talk-fine-4-li = Move { $move } was a lesson. Learn it.
talk-fine-5-li = Move { $move }. Well found.
talk-fine-5-ma = That's a speech, from him.
talk-fine-6-li = Only move { $move } would do.

# An onlooker suggested the best move, and $name made a mistake instead.
talk-advice-ignored-1-ma = Our friend's advice was right.
talk-advice-ignored-2-wang = You told them, dear. I heard you.
talk-advice-ignored-3-zhao = For the record: the crowd was right.
talk-advice-ignored-4-mei = That suggestion was the right answer!

# $name played the move that an onlooker had suggested.
talk-called-1-ma = You called it. Come, sit by me.
talk-called-2-wang = Just as you said! Have some seeds.
talk-called-3-liu = You called it! I was about to.
talk-called-4-mei = You knew! Can you do my homework?
talk-called-5-zhao = One correct call. I've noted it.

# Move $move, by $name, was a mistake.
talk-mistake-1-ma = Move { $move } was a slip. We all make them.
talk-mistake-2-zhao = Move { $move } was a costly mistake.
talk-mistake-3-wang = I didn't like move { $move }. I said so.
talk-mistake-4-mei = Move { $move } would get a red cross in class.
talk-mistake-5-liu = Move { $move } was a beauty.
talk-mistake-5-ma = It was a slip, Liu.
talk-mistake-6-bean = Was move { $move } a good one?
talk-mistake-6-ma = No, child. There was a better one.
talk-mistake-7-ma = A slip, move { $move }. Gate left wide open.

# Pedlar Liu backs $name, who is clearly behind. He only boasts and foretells.
talk-tip-1-liu = { $name } will win. I'm never wrong.
talk-tip-2-liu = My whole cart on { $name }!
talk-tip-2-zhao = You lost the cart on Tuesday.
talk-tip-3-liu = { $name } can't lose. Mark my words.
talk-tip-4-liu = { $name } has a secret plan. I can tell.
talk-tip-4-ma = Very secret, so far.
talk-tip-5-liu = Buy { $name } now, while it's cheap!
talk-tip-6-liu = If { $name } loses, I'll eat my hat.
talk-tip-6-wang = That'll be your third.
talk-tip-7-liu = My left knee says { $name } will win.
talk-tip-8-liu = { $name } will walk it. Trust me.
talk-tip-8-mei = Like we trusted your umbrellas?

# Auntie Wang's side, $name, is clearly behind.
talk-fan-behind-1-wang = Behind or not, I'm with { $name }.
talk-fan-behind-2-wang = That rope is biased.
talk-fan-behind-3-wang = { $name } only fell behind to be polite.
talk-fan-behind-4-wang = Chin up, { $name }!
talk-fan-behind-4-zhao = The figures are not encouraging.

# $name is as good as winning.
talk-winning-1-ma = It has all been going { $name }'s way.
talk-winning-2-zhao = At my last audit, { $name } led by miles.
talk-winning-3-bean = Who's winning?
talk-winning-3-ma = { $name }, by a field's length.
talk-winning-4-mei = Top of the class so far: { $name }.

# $name is clearly ahead, but no more.
talk-leading-1-ma = { $name } has had the better of it.
talk-leading-2-bean = Who's ahead?
talk-leading-2-ma = { $name }, so far. See the rope?
talk-leading-3-zhao = A tidy lead for { $name }, so far.
talk-leading-4-mei = { $name } has been in front so far.

# Neither side is ahead.
talk-level-1-ma = Nothing between them so far.
talk-level-2-zhao = Level so far. The books balance.
talk-level-3-bean = Is anybody winning?
talk-level-3-ma = Nobody yet. That's the fun.
talk-level-4-mei = Neck and neck so far!
talk-level-5-wang = Even as two chopsticks, so far.
