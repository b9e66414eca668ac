## A typed word for an act

typed-question = **{ $name }**，{ $question }
typed-not-your-question = 这是在问别人。棋手要认输，请用 `/resign`。
typed-plays-on = **{ $name }** 决定接着下。
typed-several-to-answer = 等你答复的请求不止一个。要答复哪个，就点它下面的按钮。
typed-challenge-closed = 这个挑战已经答复过了。
