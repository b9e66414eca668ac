### `cunkou console` 自己说的话，都是纯文本。

console-greeting =
    终端里的村口。所有人都由你来扮演，每行写成“名字：内容”。试试看：

      小明：/{ cmd-challenge } { opt-opponent }:小红 { opt-first }:{ choice-me }
      小红：[1]
      小明：c3
      老陈：/{ cmd-comment } { opt-text }:开局不错 { opt-at }:c3

    输入 [1] 是按第一个按钮。想一个人下，就输入“小明：/{ cmd-play }”。
    输入 help 看更多用法，输入 quit 退出。对局不会保存。
console-help =
    名字：内容 —— 说一句话，或者走一步棋
    名字：/{ cmd-help } —— 机器人的命令；选项写成 { opt-game }:{ game-jungle }
    名字：/{ cmd-move } { opt-move }:c? —— 以问号结尾，就列出候选项
    名字：[2] 或 名字：[{ button-agree }] —— 按最近一条带按钮的消息上的按钮
    名字：/reply 内容 —— 回复棋盘；之后可以 /edit 内容，或者 /delete
    名字：/react 🔥 —— 给棋盘加个表情；只写 /react 就是收回
    名字：/go 2 —— 去 2 号频道或子区；下棋的人会自己跟着棋走
    名字：/language zh-CN —— 这个人的 Discord 用什么语言：en、zh-CN 或 zh-TW
    mod：/{ cmd-moderate } …… —— 名叫 mod 的人是版主
    wait 2m —— 快进一段时间：45s、2m、1h、7d
    quit —— 退出

## 读不懂的命令

console-misspelt = 没有 /{ $typed } 这个命令，是想用 /{ $meant } 吗？
console-no-command = 没有 /{ $typed } 这个命令。可以用的有：{ $commands }。
console-no-subcommand = /{ $command } 后面要跟其中一个：{ $commands }。
console-usage = { $fault }请写成 /{ $usage }
console-no-option = 没有“{ $typed }”这个选项。
console-stray = 不知道“{ $typed }”是填给哪个选项的。
console-twice = “{ $option }”填了两次。
console-no-value = “{ $option }”后面是空的。
console-missing = “{ $option }”是必填的。
console-bad-value = “{ $option }”不能填“{ $typed }”，要填{ $expected }。
console-expects-text = 文字
console-expects-choice = 其中一个：{ $choices }
console-expects-number = 数字，从 { $min } 到 { $max }
console-expects-switch = “是”或“否”
console-expects-person = 一个人的名字
console-expects-channel = 频道的编号，比如 #1

## 倒计时

console-span =
    { $count } { $unit ->
        [s] 秒
        [m] 分钟
        [h] 小时
       *[d] 天
    }
console-ahead = { $span }后
console-ago = { $span }前

## Commands

role-everyone = 所有人
