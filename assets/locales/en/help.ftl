## Help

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

## Choosing a game

learn-which = Which game would you like to learn? Each takes about three minutes.
rules-which = Which game's rules would you like to read?
button-other-games = Other games

## Under a challenge, and a game that has begun

button-rules = 📜 Rules
button-options = ☰ Options

## Labels in the rules' diagrams

diagram-square = square
diagram-double-square = double square
diagram-line = line
# The space after a hyphen is where the line breaks.
diagram-three-diagonal = three- diagonal
diagram-four-diagonal = four- diagonal
diagram-five-diagonal = five- diagonal
diagram-blocked-leap = blocked leap
diagram-lands-here = lands here
diagram-must-be-empty = must be empty
diagram-forward = forward
