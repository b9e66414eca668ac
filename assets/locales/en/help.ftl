## Commands, options and choices

command-help = How to start, and every command

## Help

button-run-daily = Daily puzzle
help-top =
    { "" }**Type `/challenge` to play a friend, or `/computer` to play now.**
    New here? `/learn` teaches a game in three minutes.
    To move, tap a piece or a point, or type a move such as `c3`. To join the crowd, reply to the board.
help-games = The games: { $games }.
help-privacy = What I keep, and why: { $link }
help-menu = What each command does
help-first-page = 🏮 First steps
help-start = 🙋 Starting a game
help-play = ♟️ During a game
help-watch = 🍉 Watching
help-learn = 📖 Learning
help-afterwards = 🏅 After a game
help-manage = ⚙️ Settings and moderation
button-run-computer = Play the computer
button-run-challenge = Challenge anyone
button-run-learn = Learn a game
button-run-games = Today's games
