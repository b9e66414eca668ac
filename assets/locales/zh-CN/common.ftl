## Commands, options and choices

option-position = 从这个局面代码开始下，可以用来让子或摆残局
option-game = 哪种棋
option-clock = 10+5（每方 10 分钟，每回合加 5 秒），或每回合的时间，如 2分钟、1天，或不限时
option-rules = 土规矩，也可以填五虎、公平开局这样的名字。不填就按本村规矩
option-rated = 计等级分：默认规则或本村规矩、不能悔棋、观棋不语
button-even = ⚖️ 公平开局
even-offer = 按默认规则，先手占不少便宜。改成公平开局，头一子就得挨着角下。
even-made = ⚖️ 改成公平开局了：头一子要挨着角下。
default-rules-here = 📜 这里用的是默认规则。本村规矩不一样：{ $rules }
option-language = 这桌用的语言
option-move = 从列表里选，或输入 c3、a3a4 这样的着法
option-id = 对局的编号。不填就是本频道正在下的或上一盘
option-player = 看谁的。不填就看自己的
choice-en = English
choice-zh-CN = 简体中文
choice-zh-TW = 繁體中文
choice-first = 先手
choice-second = 后手
choice-level = { $name }，{ $level } 级 { $face }

## Lists

list-comma = { $head }、{ $next }
list-and = { $head }、{ $next }
list-or = { $head } 或 { $next }
list-sentences = { $head }{ $next }
list-semicolon = { $head }；{ $next }
list-label = { $label }：{ $value }

## Terms and permissions

button-rules = 📜 规则
terms-rated = 🏅 计分对局：不能悔棋；大家的评论，下完才公开。
terms-rated-idle = 虽然不限时，{ $days } 天不走也要判负。
clock-none = 不限时
clock-total = 每方 { $minutes } 分钟，每回合加 { $seconds } 秒
clock-per-turn =
    每回合 { $count } { $unit ->
        [s] 秒
        [m] 分钟
        [h] 小时
       *[d] 天
    }
permission-view-channel = 查看频道
permission-send-messages = 发送消息
permission-attach-files = 添加附件
permission-read-history = 阅读消息历史记录
permission-create-threads = 创建公共子区
permission-send-in-threads = 在子区内发送消息
button-deal = 🔒 验牌
nudge = { $who }，该你走了。

## Names

the-village = 全村
the-elder = 马大爷
unnamed = 无名氏
and-more = { $listed }，还有 { $more } 个
game-title = #{ $id } { $game }：**{ $first }** 对 **{ $second }**
thread-name = { $game }：{ $first } 对 { $second }
level-1 = 小豆豆
level-2 = 小梅
level-3 = 刘货郎
level-4 = 王大婶
level-5 = 赵会计
level-6 = 李老棋王

## The crowd, in a picture's description

alt-says = { $name } 说：{ $text }
alt-points = { $name } 指着 { $at } 说：{ $text }
alt-also-spoke = 说话的还有：{ $names }。
alt-cheers = 大家的喝彩：{ $cheers }。

## Choosing a move

panel-suggesting = 你在围观，选的这步棋算是支招。
button-watch = 👀 围观

## Buttons

switch-on = 开
switch-off = 关

## Refusals

no-zone = 从“{ $text }”定不下是哪个时区。请看看哪里现在的时间和你一样，从列表里选。设置没有改动。
no-record-guess = 我是按{ $game }来读的。要是别的棋，请填 `{ opt-game }`。
no-position-cards = 这种棋不能从局面代码开始：写代码的人会知道扣着的是什么牌。请去掉 `{ opt-position }`。
no-bug = 我这边出了点问题，什么都没有改动。请再试一次。
no-not-saved = 刚才的操作没存上：我暂时写不了数据库。别的都还在，请稍后再试。
no-damaged = 没能办成：我的数据库坏了。请告诉运行这个机器人的人，用备份可以恢复。
no-one-job = 你上一个请求我还在处理，等有了结果再来吧。
no-many-jobs = 本服务器排队的人太多了，过一分钟再试吧。
no-access = ⚠️ **我在这里发不了消息**，所以你看不到棋盘。
no-access-thread = 如果这是私密子区，请在里面 @ 我一下，我才进得来；如果子区锁定了，请版主解锁。
no-access-server = 如果成员列表里没有我，得请管理员用这个链接邀请我：{ $link }
no-access-then = 然后用 `/{ cmd-board }`（`/board`），比赛就用 `/{ cmd-tournament } { cmd-tournament-show }`（`/tournament show`）。棋都还在，棋盘摆出来之前不计时。
no-unknown = 我不认得这个命令或按钮。用 `/{ cmd-help }` 看看我会什么。
no-answer-blocked = 我的回复被本服务器的审核拦下了，可能是因为里面的某个名字。
no-answer-refused = 我的回复没能发到 Discord 上。用 `/{ cmd-board }` 可以看现在的局面。
no-voice = 你得有在本频道发言的权限才行。
no-voice-in-thread = 你得有**在子区内发送消息**的权限才行，子区也不能是锁定的。请管理员加上。
no-not-a-moderator = 这是版主用的，需要本频道的“管理消息”权限。
no-not-a-manager = 这需要“管理服务器”权限。只改自己的设置，请用 `/{ cmd-prefs }`。
no-choice = `{ $option }` 不能填“{ $value }”，请从列表里选。
no-clock = 看不懂“{ $text }”这个时限。可以写 `10+5`（每方 10 分钟，每回合加 5 秒），写每回合的时间，如 `30秒`、`2分钟`、`1天`，或者写 `不限时`。
no-clock-range = 每回合的时间要在 `10秒` 到 `30天` 之间。写成 `10+5` 这样的话，每方 1 到 1440 分钟，每回合最多加 3600 秒。
no-permission = 我缺少**{ $missing }**权限，没法在这里开局。请管理员加上，或者换个频道。
no-channel-not-allowed = 本服务器只能在 { $channels } 下棋。
no-game-here = 这里没有正在下的棋。用 `/{ cmd-play }` 开一盘，或者找一桌。
no-game-yet = 这里还没下过棋。用 `/{ cmd-challenge }` 开一盘，或者用 `/{ cmd-history }` 找以前的棋。
no-such-game = 在这里看不到第 { $id } 盘。你下过的棋都在 `/{ cmd-history }` 里。
no-sight-unknown = 暂时查不到你能不能看那盘棋所在的频道。请稍后再试，或者到那个频道里再试。
no-not-a-move = 看不出“{ $text }”是哪步棋。{ $example }
no-one-move-only = 一次只说一步棋。
no-position-quiet = 这桌观棋不语，围观的人不能在这里贴局面。等下完再贴，或者换个频道。
no-level = 级别从 1（小娃娃）到 6（老棋王）。
no-figure = 形象的编号是 1 到 { $count }。
