## A typed word for an act

typed-question = **{ $name }**: { $question }
typed-not-your-question = That question is for someone else. A player can resign with `/resign`.
typed-plays-on = **{ $name }** plays on.
typed-several-to-answer = More than one offer or challenge is waiting for you. Press the button under the one that you mean.
typed-challenge-closed = A challenge was made here. It has been answered.

## A move that is told by what it does, and cannot be played

typed-victim-gone = The other side has no { $animal } on the board.
typed-victim-not-face-up = The other side has no { $animal } face up on the board.
typed-no-taker = None of your animals can reach the { $animal } now.
typed-too-far-to-take = The { $attacker } cannot take the { $victim }: { $square } is out of its reach.
typed-not-beside-river = The { $animal } is not beside a river. Take it to the bank first.
typed-not-in-river = Your { $animal } is not in a river.
typed-no-such-move = That animal has no such move.
