## A typed word for an act

typed-question = **{ $name }**，{ $question }
typed-not-your-question = 这是在问别人。棋手要认输，请用 `/{ cmd-resign }`。
typed-plays-on = **{ $name }** 决定接着下。
typed-several-to-answer = 等你答复的请求不止一个。要答复哪个，就点它下面的按钮。
typed-challenge-closed = 这次约棋已经有人答复了。

## A move that is told by what it does, and cannot be played

typed-victim-gone = 棋盘上没有对方的{ $animal }。
typed-victim-not-face-up = 翻开的牌里没有对方的{ $animal }。
typed-no-taker = 你现在没有哪只动物够得着对方的{ $animal }。
typed-too-far-to-take = { $attacker }够不着 { $square }，吃不到{ $victim }。
typed-not-beside-river = 你的{ $animal }不在河边，要先走到河边。
typed-not-in-river = 你的{ $animal }不在河里。
typed-no-such-move = 这只动物现在不能这么走。
