## A typed word for an act

typed-question = **{ $name }**: { $question }
typed-not-your-question = That question is for someone else. A player can resign with `/resign`.
typed-plays-on = **{ $name }** plays on.
typed-several-to-answer = More than one offer or challenge is waiting for you. Press the button under the one that you mean.
typed-challenge-closed = A challenge was made here. It has been answered.
