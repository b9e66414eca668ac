## A typed word for an act

typed-question = **{ $name }**，{ $question }
typed-not-your-question = 這是在問別人。棋手要認輸，請用 `/resign`。
typed-plays-on = **{ $name }** 決定繼續下。
typed-several-to-answer = 等你回覆的請求不只一個。想回覆哪一個，請按它下方的按鈕。
typed-challenge-closed = 這個挑戰已經回覆過了。
