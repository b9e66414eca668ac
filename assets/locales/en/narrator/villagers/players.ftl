# What a villager says while playing. `chat.ftl` explains the keys. Each of the six needs every topic.

# The villager took something or made a shape.
talk-own-gains-1-bean = I got one! I got one!
talk-own-gains-2-bean = Did you see? I did that!
talk-own-gains-3-bean = Mine!
talk-own-gains-4-mei = Gold star for me.
talk-own-gains-5-mei = I worked that one out myself.
talk-own-gains-6-mei = Tick. Next question.
talk-own-gains-7-liu = A pleasure doing business.
talk-own-gains-8-liu = No refunds!
talk-own-gains-9-liu = I paid two combs for that trick.
talk-own-gains-10-wang = Thank you, dear. I'll have that.
talk-own-gains-11-wang = Into the basket it goes.
talk-own-gains-12-wang = Waste not, want not.
talk-own-gains-13-zhao = Carried to my column.
talk-own-gains-14-zhao = Just as I budgeted.
talk-own-gains-15-zhao = Do you want a receipt?
talk-own-gains-16-li = Thank you.
talk-own-gains-17-li = So.
talk-own-gains-18-li = It was there.

# The villager's opponent took something or made a shape.
talk-own-loses-1-bean = Hey! No fair!
talk-own-loses-2-bean = I wasn't ready!
talk-own-loses-3-bean = I'm telling Auntie.
talk-own-loses-4-mei = That wasn't in the textbook.
talk-own-loses-5-mei = Can I rub that one out?
talk-own-loses-6-mei = I meant to revise that.
talk-own-loses-7-liu = Call it a free sample.
talk-own-loses-8-liu = Daylight robbery!
talk-own-loses-9-liu = I let you have that. Goodwill.
talk-own-loses-10-wang = And after I fed you!
talk-own-loses-11-wang = Well! The cheek of it.
talk-own-loses-12-wang = I was looking at my knitting.
talk-own-loses-13-zhao = That was not in the budget.
talk-own-loses-14-zhao = A rounding error.
talk-own-loses-15-zhao = I shall want that in writing.
talk-own-loses-16-li = Hm.
talk-own-loses-17-li = I see.
talk-own-loses-18-li = Noted.

# The villager was clearly ahead a turn ago.
talk-own-ahead-1-bean = Am I winning? I think I'm winning!
talk-own-ahead-2-bean = This is easy peasy.
talk-own-ahead-3-mei = I might be done before supper.
talk-own-ahead-4-mei = I like how this is going.
talk-own-ahead-5-liu = Business is good today.
talk-own-ahead-6-liu = Care to double the stakes?
talk-own-ahead-7-wang = It's simmering nicely.
talk-own-ahead-8-wang = Have a melon seed, dear. It helps.
talk-own-ahead-9-zhao = A pleasing set of figures.
talk-own-ahead-10-zhao = Ahead of forecast.
talk-own-ahead-11-li = A pleasant afternoon.
talk-own-ahead-12-li = The tea is good today.

# The villager was clearly behind a turn ago.
talk-own-behind-1-bean = I don't like this game any more.
talk-own-behind-2-bean = Can we swap sides?
talk-own-behind-3-mei = I think I hear Mum calling.
talk-own-behind-4-mei = Is there a resit?
talk-own-behind-5-liu = Slow day. Very slow day.
talk-own-behind-6-liu = Would you take a comb for a draw?
talk-own-behind-7-wang = Is it hot, or is it me?
talk-own-behind-8-wang = This stool is unlucky.
talk-own-behind-9-zhao = Let me check that sum again.
talk-own-behind-10-zhao = I don't care for these figures.
talk-own-behind-11-li = Interesting.
talk-own-behind-12-li = I may need my glasses.

# The villager has won.
talk-own-wins-1-bean = I WON! Again, again!
talk-own-wins-2-bean = I won! You can have my sweet.
talk-own-wins-3-bean = I beat a big person!
talk-own-wins-4-mei = Good game! Now for my homework.
talk-own-wins-5-mei = Full marks! You made me work.
talk-own-wins-6-mei = I won! Same time tomorrow?
talk-own-wins-7-liu = Good game. Do call again!
talk-own-wins-8-liu = Never in doubt. Well, hardly.
talk-own-wins-9-liu = I won? I mean: I won.
talk-own-wins-10-wang = Well played, dear. Stay for supper.
talk-own-wins-11-wang = There. Now eat something.
talk-own-wins-12-wang = Never mind, dear. Another?
talk-own-wins-13-zhao = The account is closed. Thank you.
talk-own-wins-14-zhao = A profit, and a pleasure.
talk-own-wins-15-zhao = It all added up. Good game.
talk-own-wins-16-li = Thank you for the game.
talk-own-wins-17-li = Come again tomorrow.
talk-own-wins-18-li = I enjoyed that. Again?

# The villager has lost.
talk-own-lost-1-bean = Waaah! Again!
talk-own-lost-2-bean = I wasn't even trying.
talk-own-lost-3-bean = You're good. Are you a grown-up?
talk-own-lost-4-mei = You win. Show me your working?
talk-own-lost-5-mei = That doesn't go on my report.
talk-own-lost-6-mei = Well played. I'll revise.
talk-own-lost-7-liu = The sun was in my eyes.
talk-own-lost-8-liu = I always let the customer win.
talk-own-lost-9-liu = Hmph. Faulty board.
talk-own-lost-10-wang = Hmph. Well played, I suppose.
talk-own-lost-11-wang = You win. No dumplings for you.
talk-own-lost-12-wang = Beaten! At my age! Again.
talk-own-lost-13-zhao = I shall demand a recount.
talk-own-lost-14-zhao = A loss. Correctly calculated.
talk-own-lost-15-zhao = Well played. I forgot to carry one.
talk-own-lost-16-li = Well played. I have learnt something.
talk-own-lost-17-li = The stool is yours.
talk-own-lost-18-li = I have waited years for that.

# The villager has drawn.
talk-own-draws-1-bean = Did we both win?
talk-own-draws-2-mei = Half marks each.
talk-own-draws-3-liu = Split the difference? Done.
talk-own-draws-4-wang = Half each, like a good pancake.
talk-own-draws-5-zhao = It balances exactly. Beautiful.
talk-own-draws-6-li = A fair result.
