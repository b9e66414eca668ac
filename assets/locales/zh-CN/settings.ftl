## Commands, options and choices

option-daily = 每天早上把每日一题发到哪个频道
option-time-zone = 服务器所在的时区，如 Asia/Shanghai
command-prefs = 查看或修改你自己的设置
command-settings = 查看或修改本服务器的设置
option-settings-game = 没指定时下哪种棋
option-settings-rules = 本村规矩：默认棋种在这里怎么下，比如“五虎”。填“默认”就恢复原样
option-rules-for = 要给别的棋种定规矩就选它。只填这一项，可以点着选
option-settings-language = 本服务器棋桌用的语言
option-allow = 添加一个可以开局的频道
option-disallow = 从名单里去掉一个频道
option-everywhere = 清空名单，任何频道都可以开局
option-threads = 默认把每盘棋开在子区
option-predictions = 允许围观的人押瓜子
option-comments = 是否允许用 /{ cmd-comment }。AutoMod 会审核回复，但不审核机器人转述的话
option-old-villager = 让村口大爷和乡亲们围观评棋
option-pings = 有人约棋、求和、想悔棋，或轮到我一分钟还没走时，提醒我
option-text-board = 我的对局每步都附上文字棋盘
option-high-contrast = 用高对比度画我的棋盘
option-challenges = 允许别人点名约我
option-call-me = 有人公开约棋就提醒我，六小时最多一次
choice-auto = 谁约棋就用谁的语言
choice-free = 自由评论
choice-replies = 只能回复棋盘或喊现成的话
option-figure = 你在图里的形象编号。不填可以看图挑选

## Settings and preferences

daily-not-posted = { "" }**不发**。在 `{ opt-daily }` 里选一个频道，每天早上就会发到那里。
button-stop-daily = 不再发每日一题
settings-everywhere = 所有频道
zone-of-device = 这台设备
settings-shown =
    { "" }**本服务器的设置**
    语言：**{ $tongue }**
    默认棋种：**{ $game }**
    本村规矩：{ $rules }
    可以下棋的频道：{ $channels }
    默认开子区：**{ $threads }**
    押瓜子：**{ $predictions }**
    村口大爷和乡亲们：**{ $villagers }**
    评论：**{ $comments }**
    时区：`{ $zone }`，现在是 { $time }
    每日一题：{ $daily }
    -# 要改哪一项，就在 `/{ cmd-settings }` 后面填哪一项。
prefs-shown =
    { "" }**你在本服务器的个人设置**
    提醒：**{ $pings }**
    每步附文字棋盘：**{ $text }**
    高对比度棋盘：**{ $contrast }**
    接受别人点名约棋：**{ $challenges }**
    有棋叫我：**{ $calls }**
    形象：**{ $figure }**
    -# 要改哪一项，就在 `/{ cmd-prefs }` 后面填哪一项。
button-call-me = 🔔 有棋叫我
button-stop-calls = 🔕 别再叫我
calls-on = 🔔 本服务器有人公开约棋，我就叫你，六小时最多一次。
calls-off = 🔕 以后有人约棋，我不叫你了。

## Choosing a figure

button-figures = 挑选形象
figures-title = 你是村里的哪一位？
figures-prompt =
    你的形象：**{ $figure }**
    -# 点一个编号，以后在本服务器就这样画你。
figure-none = 随机分配
figure-1 = 齐耳短发，红衣服
figure-2 = 短发，蓝衣服
figure-3 = 双丸子头，糖葫芦
figure-4 = 偏分头，橙衣服
figure-5 = 棕色麻花辫
figure-6 = 草帽，小胡子
figure-7 = 卷发，黄衣服
figure-8 = 鸭舌帽，眼镜
figure-9 = 盘发，紫衣服
figure-10 = 棉帽
figure-11 = 头巾
figure-12 = 短发，红衣服
figure-13 = 金色麻花辫
figure-14 = 偏分头，眼镜
figure-15 = 齐耳短发，眼镜
figure-16 = 红头发，小胡子
figure-17 = 双丸子头，玫红衣服
figure-18 = 草帽，蒲扇
figure-19 = 灰白盘发，眼镜
figure-20 = 光头，花白胡子
figure-21 = 白色卷发
figure-22 = 鸭舌帽，白胡子
figure-23 = 紫头发
figure-24 = 光头，眼镜

## A server's own rules

button-server-rules = 📜 本村规矩
server-rules-of = { $game }：{ $rules }
server-rules = 📜 **本村规矩：{ $game }**
server-rules-footer = 约棋、找乡亲下、办比赛都按这套来，也能计等级分。想改就点个名字，或者答几个问题，点了就算数。
server-rules-none = { $game }没有土规矩，这几种棋有：
server-rules-question = 本村规矩：{ $game } · 第 { $number } 问，共 { $all } 问
button-rule-questions = 答几个问题
server-rules-other-worths = 都不对？把 `{ $rules }` 里的数改了，整串填到 `/{ cmd-settings }` 的 `{ opt-rules }` 里，`{ opt-rules-for }` 选{ $game }。
button-rules-done = 不用再问了

## Refusals

no-daily-channel = 我进不了 { $channel }。请允许我在那里查看频道、读历史消息、发消息和传文件，或者换一个频道。设置没有改动。
no-channels-listed = 这样就没有可以下棋的频道了。请用 `{ opt-allow }` 指定一个，或者打开 `{ opt-everywhere }`。
no-many-channels = 最多只能列 { $most } 个频道。请先用 `{ opt-disallow }` 去掉一个。
