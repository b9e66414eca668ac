### What the host reads in a terminal: the first run, `cunkou setup`, and the start of `cunkou web`.
### All of this is plain text. A question has two answers, `-yes` and `-no`.

prompt-choose = Choose with the arrow keys or a number, then press Enter
prompt-stopped = Stopped.
prompt-failed = This terminal cannot ask questions ({ $cause }). Run `cunkou web`, or `cunkou setup --yes` with DISCORD_TOKEN set.
prompt-close = Press Enter to close this window.

## The first run

first-greeting =
    Cunkou { $version }: Bai Fang and Animal Chess, with the village looking on.
    Your games are kept in { $folder }
first-bad-folder = Cunkou cannot keep your games in { $folder }. Unpack it into a folder of your own, such as one in Documents, and run it there.
first-where = Where do you want to play?
first-where-yes = In a browser, right now
first-where-no = In Discord, in about five minutes
first-who = Who is playing?
first-who-yes = Just this computer
first-who-no = Friends on this network too, on their own phones
first-again = Discord has refused the bot. Set it up again, with a new token if need be?
first-again-yes = Yes
first-again-no = Not now

## In a browser

village-open = The village is open. This link makes you its host, so keep it to yourself:
village-open-already = The village is open already, in another window. Use the link that is shown there.
village-invite = Invite others with this link, or let them scan its code:
village-invite-by-flag = To invite others on your network, start it with --address 0.0.0.0:8080.
village-invite-by-answer = To invite others on your network, start it again and choose friends.
village-stop = Leave this window open while you play. Ctrl-C stops it. Nothing is lost.

## The token

setup-no-terminal = `cunkou setup` asks questions, and there is no terminal: set DISCORD_TOKEN and run `cunkou setup --yes`.
setup-no-token = There is no token: set DISCORD_TOKEN, or run `cunkou setup` without --yes.
setup-keep-token = There is a token already. Which one shall I use?
setup-keep-token-yes = That one
setup-keep-token-no = A new one
setup-get-token =
    To get a token:
      1. Open { $url }
      2. Press New Application, and give your bot a name.
      3. On its Bot page, press Reset Token, then Copy.
setup-token = Token:
setup-token-help = Paste it, perhaps with a right click, and press Enter. It stays hidden
setup-asking = Asking Discord…
setup-not-a-token = That is not a token, which is one long word of letters, digits and dots. Copy it again.
setup-token-refused =
    Discord does not accept that token. Did you copy the Client Secret by mistake?
    On the Bot page of your application, press Reset Token, then Copy.
setup-unreachable = Discord cannot be reached ({ $cause }). Check the network, and HTTPS_PROXY or `api_url` if you need one.
setup-retry = Try again?
setup-retry-yes = Yes
setup-retry-no = No, stop
setup-application = The token is good. Your application is { $name }.
setup-saved = The token is saved in { $file }, which only you can read.
setup-saved-openly = The token is saved in { $file }. This disk cannot keep it from other users, so move the folder if you share the computer.
setup-not-saved = The token cannot be saved in { $file } ({ $cause }), so nothing has been changed. Mend that, or run cunkou in a folder of your own.
setup-overruled = DISCORD_TOKEN holds another token, and wins over { $file }. Unset it before the next start.

## The application

setup-plan = I can do the rest of the portal's work, and will keep everything else as it is:
setup-consent = Shall I?
setup-consent-yes = Yes, do it
setup-consent-no = No, tell me how
setup-nothing-to-do = The application is set up already.
setup-step-intent = Switch on Message Content Intent, so that players can type their moves
setup-step-installation = Let Add App bring the bot, with the six permissions that it needs
setup-step-icon = Give it an icon
setup-step-description = Give it a description
setup-step-done = Done: { $step }.
setup-step-refused = Not done: { $step }. ({ $cause })
setup-step-ignored = Not done: { $step }. Discord left it as it was.
setup-description = Bai Fang and five kinds of Animal Chess. Two play, and the channel stands round, points and comments. Type /play to begin.

setup-by-hand = To do by hand, and then press Save Changes on each page:
setup-by-hand-intent = Switch on Message Content Intent. Until then, a typed move must mention the bot.
setup-by-hand-installation =
    Tick Guild Install. Under it, add the scope bot, and the permissions View Channels,
    Send Messages, Attach Files, Read Message History, Create Public Threads and
    Send Messages in Threads.
setup-by-hand-icon = Choose an App Icon, if you like.
setup-by-hand-description = Write a Description, if you like.
setup-by-hand-endpoint = Empty Interactions Endpoint URL. While it is set, no command reaches the bot.
setup-by-hand-code-grant = Switch off Requires OAuth2 Code Grant. While it is on, the invitation cannot add the bot.

## Starting

setup-invitation = Open this link to invite the bot to your server:
setup-start = Start the bot now?
setup-start-yes = Yes
setup-start-no = Not now
setup-later = To start the bot, run { $command }
    Then type /play in your server.
setup-starting =
    Once the bot is in your server, type /play there.
    Leave this window open. Ctrl-C stops the bot, and nothing is lost.
