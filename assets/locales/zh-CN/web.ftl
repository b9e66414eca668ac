### The village in a browser. All of this is plain text.
### The page is sent every `ui-` message, and those may use only the variable `name`.

## The door

ui-title = 村口 Cunkou
ui-about = 乡间的土棋，乡亲们围着看。
ui-ask-name = 乡亲们怎么称呼你？
ui-enter = 进村
ui-kept = 你的名字、对局和发言，都存在村长（开这个村子的人）的电脑上。浏览器靠 Cookie 记住你。
ui-paste-link = 有链接吗？粘贴到这里。

## The frame

ui-gate = 大槐树下
ui-old-thread = 已经收走的棋桌
ui-greeting = { $name }，来啦！
ui-welcome = 搬个板凳坐吧。和村民下一盘，花三分钟学一种棋，或者约朋友来一盘。
ui-skip = 跳到输入框
ui-menu = 棋桌和乡亲
ui-places = 棋桌
ui-people = 乡亲
ui-you = 我
ui-pins = 等人回应的事
ui-language = 语言
ui-another-device = 换一台设备
ui-device-how = 在另一台设备上扫这个码，或者打开链接。谁用了它，谁就成了你，别给别人看。
ui-device-local = 现在只有这台电脑能进村，所以这个链接只能在它的其他浏览器里用。想用手机，请这样启动：cunkou web --address 0.0.0.0:8080
ui-device-link = 只能用一次，十分钟内有效。
ui-devices = 我的设备
ui-some-device = 一个浏览器
ui-since = { $name } 登录
ui-this-device = 本机
ui-sign-out = 让它退出
ui-your-turn = 该你了
ui-called = 有人叫你
ui-playing = 对局中
ui-unread = 有新消息
ui-host = 村长
ui-away = 不在
ui-someone = 无名氏
ui-cancel = 取消
ui-go = 确定
ui-yes = 是
ui-no = 否

## The connection

ui-offline = 连接断了，正在重连…
ui-not-sent = 没有发出去：现在没连上。
ui-not-confirmed = 连接断了，刚才的操作不一定成功。先看一眼再重试。
ui-reload = 刷新

## The board

ui-board = 棋盘
ui-players = 棋手
ui-to-move = 该走棋
ui-flip = 翻转棋盘
ui-details = 这盘棋的详情
ui-quiet-table = 🤫 观棋不语
ui-squares = 棋盘格。方向键移动，回车选择。
ui-target = { $name }：可以走到这里
ui-targets = 可以走到：{ $name }
ui-no-targets = 它走不动。
ui-keys = 用按钮走棋
ui-bring-out = 摆出这盘棋
ui-put-away = 收起棋盘

## The talk

ui-talk = 聊天
ui-message = 说点什么，或输入 /
ui-remark = 朝棋盘喊一句
ui-quiet = 🤫 你说的话，下完才公开
ui-aloud = 把我的话画在棋盘上
ui-send = 发送
ui-actions = 这条消息的操作
ui-reply = 回复
ui-edit = 修改
ui-editing = 正在修改你的消息
ui-edited = （已修改）
ui-delete = 删除
ui-dismiss = 关闭
ui-open = 打开
ui-answer = 回答
ui-posted = 这里的人都看得见。
ui-sealed = 🤫 先收着，下完才公开
ui-download = 下载 { $name }

## Commands

ui-commands = 命令
ui-shortcuts = 常用命令
ui-suggestions = 候选项
ui-more-options = 更多选项
ui-no-command = 没有 { $name } 这个命令。点 / 看全部命令。
ui-play = 开玩
ui-learn = 学棋
ui-puzzle = 解残局
ui-predict = 押瓜子
ui-hint = 提示
ui-rules = 规则
ui-undo = 悔棋
ui-draw = 求和
ui-resign = 认输

## The host

ui-invite = 邀请
ui-invite-how = 打开这个链接或扫这个码的人都能进村。
ui-invite-local = 现在只有这台电脑能进村。要邀请同一网络里的人，请这样启动：cunkou web --address 0.0.0.0:8080
ui-invite-link = 邀请链接
ui-invite-renew = 换一个邀请链接
ui-invite-renewed = 新的邀请链接。旧的已经失效，已进村的人不受影响。
ui-copy = 复制链接
ui-code = 链接的二维码
ui-remove = 请{ $name }离村
ui-remove-warning = 这个人正在下的棋算认输，发言、等级分和瓜子会永久删除，名字会腾出来。邀请链接也会更换，免得对方再用它进来。
ui-host-link = 换一个村长链接
ui-host-link-warning = 旧链接会失效。已经用它进村的人还是村长，除非你请他们离村。
ui-host-link-how = 谁打开这个链接，谁就是村长，别给别人。每次启动时也会显示它。
ui-host-link-new = 新的链接

## Refusals

web-not-invited = 进村要有邀请，请向村长要链接。如果你已经有了，可能是链接换过了，或者浏览器禁用了 Cookie。换设备的链接只能用一次，十分钟内有效。
web-left = 你已经离开村子，村里不记得你了。有邀请链接就能再来。
web-removed = 村长请你离村了。想再回来，请向村长要新的邀请链接。
web-signed-out = 这台设备已经退出了，你的名字和对局都还在。想回来，请在还登录着的设备上点“换一台设备”，或者向开这个村子的人要一个链接。
web-sign-in-greeting = { $name }，回来啦！别的设备不会退出。
web-sign-in-button = 以{ $name }的身份进村
web-sign-in-replaces = 这个浏览器现在登录的是{ $name }，继续的话会退出。
web-ask-again = 我正画着，有人离开了村子。请再试一次。
web-not-a-host = 只有村长能这么做。
web-wrong-address = 这个地址进不了村。请用启动时显示的链接，或者启动时用 --url 加上这个地址。
web-not-found = 这里什么也没有，也许已经删掉了。
web-bad-name = 名字最多 { $most } 个字，不能全是符号。
web-name-taken = 村里已经有一样或很像的名字了。如果那就是你，请在原来的设备上打开菜单，点“换一台设备”，或者请开村子的人用 cunkou sign-in 给你一个链接。不是的话，换个名字吧。
web-full = 村里人满了。请稍后再来，或者请村长腾个位置。
web-too-many-pages = 你已经开了 { $most } 个页面。关掉一个才能用这个。
web-too-fast = 太快了，等一下再试。
web-too-long = 太长了：最多 { $most } 个字。
web-unreadable = 服务器读不懂这个请求。请刷新页面再试。
web-not-said = 没有发出去。
web-not-drawn = 这句话发出去了，但没有画在棋盘上。
web-removing-self = 要离开的话，请用 /{ cmd-forget-me }。
web-about-forget-me = 永远离开村子，并删除你的名字、发言和等级分
web-channel-gone = 那张棋桌已经收走了，回大槐树下吧。
web-message-gone = 那条消息刚刚变了，或者删掉了。看一眼再试。
web-not-your-message = 那不是你的消息。
web-bad-option = “{ $name }”填得不对，请重新选。
web-missing-option = “{ $name }”是必填的。

## Shortcuts and cheers

ui-daily = 每日一题
ui-cheer = 喝彩
ui-spoiler = 剧透内容，点一下查看
