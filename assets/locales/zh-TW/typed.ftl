## A typed word for an act

typed-question = **{ $name }**，{ $question }
typed-not-your-question = 這是在問別人。下棋的人想認輸，請用 `/{ cmd-resign }`。
typed-plays-on = **{ $name }** 決定繼續下。
typed-several-to-answer = 等你回應的要求不只一個。想回應哪一個，請按它下方的按鈕。
typed-challenge-closed = 這個挑戰已經有人回應了。

## A move that is told by what it does, and cannot be played

typed-victim-gone = 棋盤上沒有對方的{ $animal }。
typed-victim-not-face-up = 翻開的牌裡沒有對方的{ $animal }。
typed-no-taker = 你目前沒有任何動物吃得到對方的{ $animal }。
typed-too-far-to-take = { $attacker }走不到 { $square }，吃不到{ $victim }。
typed-not-beside-river = 你的{ $animal }不在河邊，請先走到河邊。
typed-not-in-river = 你的{ $animal }不在河裡。
typed-no-such-move = 這隻動物目前不能這樣走。
