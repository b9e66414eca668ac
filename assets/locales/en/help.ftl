## Commands, options and choices

command-help = How to start, and every command

## Help

help-top =
    { "" }**Start with `/play`: it has a button for everything.**
    New here? **Learn** teaches a game in three minutes.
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
