### What `cunkou console` itself says about commands. All of this is plain text.

console-greeting =
    Cunkou 村口 in a terminal. You type for everyone, as name: text. Try:

      ann: /challenge opponent:bo first:me     or alone: ann: /play
      bo: [1]                                  presses the first button
      ann: c3                                  a move
      chen: /comment text:nice start at:c3     an onlooker

    Type help for more, and quit to leave. Games are not kept.
console-help =
    name: text               say something, such as a move
    name: /help              the bot's commands; write options as game:jungle
    name: /move move:c?      a value that ends in ? asks for suggestions
    name: [2], name: [Yes]   press a button of the last message that has any
    name: /reply text        reply to the board; then /edit text, or /delete
    name: /react 🔥          react to the board; /react alone takes it back
    name: /go 2              walk to channel or thread 2; people follow their games by themselves
    name: /language zh-CN    the language of this person's Discord: en, zh-CN or zh-TW
    mod: /moderate ...       whoever is named mod is a moderator
    wait 2m                  let time pass: 45s, 2m, 1h, 7d
    quit

## A command that cannot be read

console-misspelt = There is no /{ $typed }. Did you mean /{ $meant }?
console-no-command = There is no /{ $typed }. The commands are { $commands }.
console-no-subcommand = After /{ $command } comes one of { $commands }.
console-usage = { $fault } Write /{ $usage }
console-no-option = There is no option { $typed }.
console-stray = "{ $typed }" belongs to no option.
console-twice = { $option } is given twice.
console-no-value = { $option } has no value.
console-missing = { $option } is missing.
console-bad-value = { $option } is { $expected }, not "{ $typed }".
console-expects-text = text
console-expects-choice = one of { $choices }
console-expects-number = a number from { $min } to { $max }
console-expects-switch = true or false
console-expects-person = a person's name
console-expects-channel = a channel's number, such as #1

## A countdown

console-span =
    { $count } { $unit ->
        [s] s
        [m] min
        [h] h
       *[d] days
    }
console-ahead = in { $span }
console-ago = { $span } ago

## Commands

role-everyone = everyone
