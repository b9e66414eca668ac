### The village in a browser. All of this is plain text.
### The page is sent every `ui-` message, and those may use only the variable `name`.

## The door

ui-title = 村口 Cunkou
ui-about = 乡间的土棋，乡亲们围着看。
ui-ask-name = 乡亲们怎么称呼你？
ui-enter = 进村
ui-kept = 你的名字、对局和发言，都存在村长（开这个村子的人）的电脑上。浏览器靠 Cookie 记住你。

## The frame

ui-gate = 大槐树下
ui-old-thread = 已经收走的棋桌
ui-greeting = { $name }，来啦！
ui-welcome = 搬个板凳坐吧。和村民下一盘，花三分钟学一种棋，或者约朋友来一盘。
ui-skip = 跳到输入框
ui-menu = 棋桌和乡亲
ui-places = 棋桌
ui-people = 乡亲
ui-language = 语言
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
ui-squares = 棋盘格。方向键移动，回车选择。
ui-target = { $name }：可以走到这里
ui-targets = 可以走到：{ $name }
ui-no-targets = 它走不动。
ui-keys = 用按钮走棋
ui-fold = 缩小棋盘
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
ui-private = 只有你看得见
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
ui-invite-code = 邀请二维码
ui-invite-link = 邀请链接
ui-invite-renew = 换一个邀请链接
ui-invite-renewed = 新的邀请链接。旧的已经失效，已进村的人不受影响。
ui-copy = 复制链接
ui-remove = 请{ $name }离村
ui-remove-warning = 这个人正在下的棋算认输，发言、等级分和瓜子会永久删除，名字会腾出来。邀请链接也会更换，免得对方再用它进来。

## Refusals

web-not-invited = 进村要有邀请，请向村长要链接。如果你已经有了，可能是链接换过了，或者浏览器禁用了 Cookie。
web-not-a-member = 你已经离开村子，村里不记得你了。有邀请链接就能再来。
web-ask-again = 我正画着，有人离开了村子。请再试一次。
web-not-a-host = 只有村长能这么做。
web-wrong-address = 这个地址进不了村。请用启动时显示的链接，或者启动时用 --url 加上这个地址。
web-not-found = 这里什么也没有，也许已经删掉了。
web-bad-name = 名字最多 { $most } 个字，不能全是符号。
web-name-taken = 村里已经有一样或很像的名字了，换一个吧。如果那本来是你，可以请村长把名字腾出来。
web-full = 村里人满了。请稍后再来，或者请村长腾个位置。
web-too-many-pages = 你已经开了 { $most } 个页面。关掉一个才能用这个。
web-too-fast = 太快了，等一下再试。
web-too-long = 太长了：一条消息最多 { $most } 个字。
web-unreadable = 服务器读不懂这个请求。请刷新页面再试。
web-not-said = 没有发出去。
web-removing-self = 要离开的话，请用 /{ cmd-forget-me }。
web-channel-gone = 那张棋桌已经收走了，回大槐树下吧。
web-message-gone = 那条消息刚刚变了，或者删掉了。看一眼再试。
web-not-your-message = 那不是你的消息。
web-bad-option = “{ $name }”填得不对，请在下面重新选。
web-missing-option = “{ $name }”是必填的。

## Shortcuts and cheers

ui-daily = 每日一题
ui-cheer = 喝彩
ui-spoiler = 剧透内容，点一下查看
