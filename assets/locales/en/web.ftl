### The village in a browser. All of this is plain text.
### The page is sent every `ui-` message, and those may use only the variable `name`.

## The door

ui-title = Cunkou 村口
ui-about = Chinese village board games, with the neighbours looking on.
ui-ask-name = What shall the village call you?
ui-enter = Come in
ui-kept = Your name, games and talk are kept on the host's computer. A cookie remembers you.
ui-paste-link = Have a link? Paste it here.

## The frame

ui-gate = The village gate
ui-old-thread = a table that has been cleared away
ui-greeting = Welcome, { $name }!
ui-welcome = Pull up a stool. Play one of the villagers, learn a game in three minutes, or challenge a friend.
ui-skip = Go to the message box
ui-menu = Tables and people
ui-places = Tables
ui-people = People
ui-you = You
ui-pins = Waiting for an answer
ui-language = Language
ui-another-device = Use another device
ui-device-how = Scan this code on your other device, or open the link there. Whoever does so becomes you, so show it to nobody.
ui-device-local = For now the village is open only on this computer, so this link works only in its other browsers. For a phone, start the village with: cunkou web --address 0.0.0.0:8080
ui-device-link = It works once, for ten minutes.
ui-devices = My devices
ui-some-device = A browser
ui-since = Since { $name }
ui-this-device = This one
ui-sign-out = Sign it out
ui-your-turn = Your turn
ui-called = You are wanted
ui-playing = playing
ui-unread = new
ui-host = host
ui-away = away
ui-someone = Someone
ui-cancel = Cancel
ui-go = Go
ui-yes = Yes
ui-no = No

## The connection

ui-offline = Not connected. Trying again…
ui-not-sent = That was not sent: the page is not connected.
ui-not-confirmed = The connection broke, so that may not have arrived. Look before you try again.
ui-reload = Reload

## The board

ui-board = The board
ui-players = The players
ui-to-move = to move
ui-flip = Flip the board
ui-details = More about this game
ui-quiet-table = 🤫 Quiet
ui-squares = Squares. Arrow keys move, Enter chooses.
ui-target = { $name }: can go here
ui-targets = It can go to: { $name }
ui-no-targets = It has no move.
ui-keys = Moves as buttons
ui-bring-out = Bring out this board
ui-put-away = Put this board away

## The talk

ui-talk = The talk
ui-message = Say something, or type /
ui-remark = Call out to the players
ui-quiet = 🤫 Sealed till the end
ui-aloud = Show my words on the board
ui-send = Send
ui-actions = More about this message
ui-reply = Reply
ui-edit = Edit
ui-editing = Editing your message
ui-edited = (edited)
ui-delete = Delete
ui-dismiss = Dismiss
ui-open = Open
ui-answer = The answer
ui-posted = Everyone here can see this.
ui-sealed = 🤫 Sealed, to be read out when the game ends
ui-download = Download { $name }

## Commands

ui-commands = Commands
ui-shortcuts = Common commands
ui-suggestions = Suggestions
ui-more-options = More options
ui-no-command = There is no { $name }. Tap / to see the commands.
ui-play = Play
ui-learn = Learn
ui-puzzle = Puzzles
ui-predict = Bet
ui-hint = Hint
ui-rules = Rules
ui-undo = Undo
ui-draw = Draw
ui-resign = Resign

## The host

ui-invite = Invite
ui-invite-how = Anyone who opens this link, or scans the code, can come in.
ui-invite-local = For now the village is open only on this computer. To invite others on your network, start it with: cunkou web --address 0.0.0.0:8080
ui-invite-link = The invitation
ui-invite-renew = Change the invitation
ui-invite-renewed = The new invitation. The old one no longer works, and those who came by it stay.
ui-copy = Copy the link
ui-code = The link as a QR code
ui-remove = Remove { $name }
ui-remove-warning = They resign their games, and their own messages, ratings and seeds are erased for good. Their name becomes free. The invitation changes, so that they cannot come back by it.
ui-host-link = Change the host's link
ui-host-link-warning = The old link will stop working. Those who came by it are still hosts, until you remove them.
ui-host-link-how = Whoever opens this link becomes a host, so keep it to yourself. The village also prints it at each start.
ui-host-link-new = The new link

## Refusals

web-not-invited = This village is by invitation. Ask its host for the link. If you have one, it may have been changed, or your browser may be refusing cookies. A link for another device works only once, for ten minutes.
web-left = You have left the village, and it has forgotten you. An invitation will let you in again.
web-removed = A host has removed you from the village. To come back, ask them for a new invitation.
web-signed-out = This device has been signed out. Your name and games are safe. To come back, choose “Use another device” where you are still signed in, or ask whoever runs the village for a link.
web-sign-in-greeting = Welcome back, { $name }. Your other devices stay signed in.
web-sign-in-button = Come in as { $name }
web-sign-in-replaces = { $name } is signed in on this browser, and will be signed out.
web-ask-again = Someone left the village while I was drawing that. Please ask again.
web-not-a-host = Only a host can do that.
web-wrong-address = The village does not answer to this address. Use the link that it printed, or start it with --url and this address.
web-not-found = There is nothing here. It may have been deleted.
web-bad-name = A name has up to { $most } characters, with at least one letter or digit.
web-name-taken = Someone here has that name, or one that looks like it. If that is you, choose “Use another device” in the menu on your old one, or ask whoever runs the village for a link from cunkou sign-in. Otherwise choose another name.
web-full = The village is full. Try again later, or ask the host to make room.
web-too-many-pages = You have the village open in { $most } pages already. Close one to use this.
web-too-fast = That is too much at once. Wait a moment, and try again.
web-too-long = That is too long: at most { $most } characters fit.
web-unreadable = The server could not read that. Reload the page, and try again.
web-not-said = That was not sent.
web-not-drawn = Your words are in the talk, but not on the board.
web-removing-self = To leave, use /forget-me.
web-about-forget-me = Leave the village for good, and erase your name, messages and ratings
web-channel-gone = That table has been cleared away. Go back to the village gate.
web-message-gone = That has just changed or been deleted. Look, and try again.
web-not-your-message = That is not your message.
web-bad-option = That value does not suit “{ $name }”. Choose it again.
web-missing-option = “{ $name }” must be filled in.

## Shortcuts and cheers

ui-daily = Daily
ui-cheer = Cheer
ui-spoiler = Spoiler: tap to read
