### What the host reads in a terminal. All of this is plain text.

prompt-choose = 用方向键或数字选，再按回车
prompt-stopped = 已停止。
prompt-failed = 这个终端没法提问（{ $cause }）。请运行 `cunkou web`，或者设好 DISCORD_TOKEN 再运行 `cunkou setup --yes`。
prompt-close = 按回车关闭窗口。

## The first run

first-greeting =
    村口 Cunkou { $version }：下摆方、斗兽棋，全村围着看。
    棋都存在 { $folder }
first-bad-folder = 棋没法存在 { $folder }。请把程序解压到你自己的文件夹，比如“文档”里，再从那里运行。
first-where = 想在哪儿下？
first-where-yes = 在浏览器里，马上就能下
first-where-no = 在 Discord 里（要有机器人令牌，大约五分钟）
first-who = 都有谁来下？
first-who-yes = 只在这台电脑上
first-who-no = 同一网络里的朋友也来，用自己的手机
first-again = Discord 拒绝了机器人。要重新设置吗？需要的话可以换令牌。
first-again-yes = 重新设置
first-again-no = 先不了

## In a browser

village-open = 村口开张了。打开这个链接你就是村长，别给别人：
village-open-already = 村口已经在另一个窗口里开着了，请用那里显示的链接。
village-invite = 把这个链接发给别人，或者让他们扫码：
village-invite-by-flag = 想请同一网络里的人来，启动时加上 --address 0.0.0.0:8080。
village-invite-by-answer = 想请同一网络里的人来，就重新启动，选“朋友也来”。
village-stop = 下棋时别关这个窗口。按 Ctrl-C 停止，什么都不会丢。

## The token

setup-no-terminal = `cunkou setup` 要提问，可这里没有终端：请设好 DISCORD_TOKEN，再运行 `cunkou setup --yes`。
setup-no-token = 没有令牌：请设好 DISCORD_TOKEN，或者不带 --yes 运行 `cunkou setup`。
setup-keep-token = 已经有一个令牌了。用哪个？
setup-keep-token-yes = 就用它
setup-keep-token-no = 换个新的
setup-get-token =
    令牌这样拿：
      1. 打开 { $url }
      2. 点 New Application，给机器人起个名字。
      3. 到它的 Bot 页，点 Reset Token，再点 Copy。
setup-token = 令牌：
setup-token-help = 粘贴（可以试试鼠标右键），再按回车。内容不会显示出来
setup-asking = 正在问 Discord……
setup-not-a-token = 这不是令牌。令牌是一长串字母、数字和点，中间没有空格。请重新复制。
setup-token-refused =
    Discord 不认这个令牌。注意它不是 Client Secret，也不是 Public Key。
    请到应用的 Bot 页，点 Reset Token，再点 Copy。
setup-unreachable = 连不上 Discord（{ $cause }）。请检查网络；需要代理的话，检查 HTTPS_PROXY 或 `api_url`。
setup-retry = 再试一次？
setup-retry-yes = 再试
setup-retry-no = 不试了
setup-application = 令牌没问题。你的应用是 { $name }。
setup-saved = 令牌存在 { $file } 里，只有你能读。
setup-saved-openly = 令牌存在 { $file } 里。这个磁盘挡不住其他用户，电脑要是几个人合用，请把文件夹挪走。
setup-not-saved = 令牌存不进 { $file }（{ $cause }），所以什么都没改。请先解决这个问题，或者在你自己的文件夹里运行 cunkou。
setup-overruled = DISCORD_TOKEN 里是另一个令牌，而且比 { $file } 优先。下次启动前请把它去掉。

## The application

setup-plan = 开发者门户里剩下的事我可以代办，别的设置都不动：
setup-consent = 要我来办吗？
setup-consent-yes = 好，你来办
setup-consent-no = 不用，告诉我怎么做
setup-nothing-to-do = 应用已经设置好了。
setup-step-intent = 打开 Message Content Intent，让大家能直接打 c3 这样的着法
setup-step-installation = 让“添加应用”把机器人带进服务器，并申请它要用的六项权限
setup-step-icon = 给它加个图标
setup-step-description = 给它写句简介
setup-step-done = 办好了：{ $step }。
setup-step-refused = 没办成：{ $step }。（{ $cause }）
setup-step-ignored = 没办成：{ $step }。Discord 没有改。
setup-description = 摆方，外加五种动物棋。两个人下，全频道围着看，指指点点。输入 /{ cmd-play }（/play）就能开始。

setup-by-hand = 下面这些请自己动手，每页改完点 Save Changes：
setup-by-hand-intent = 打开 Message Content Intent。没打开之前，打字走棋要 @ 机器人。
setup-by-hand-installation =
    勾上 Guild Install，在它下面加上 bot 这个 scope，以及这些权限：View Channels、
    Send Messages、Attach Files、Read Message History、Create Public Threads、
    Send Messages in Threads。
setup-by-hand-icon = 愿意的话，在 App Icon 选个图标。
setup-by-hand-description = 愿意的话，在 Description 写句简介。
setup-by-hand-endpoint = 清空 Interactions Endpoint URL。不清空，机器人收不到任何命令。
setup-by-hand-code-grant = 关掉 Requires OAuth2 Code Grant。不关掉，邀请链接加不进机器人。

## Starting

setup-invitation = 打开这个链接，把机器人请进你的服务器：
setup-start = 现在就启动机器人？
setup-start-yes = 启动
setup-start-no = 先不启动
setup-later = 要启动机器人，请运行 { $command }
    然后在服务器里输入 /{ cmd-play }（/play）。
setup-starting = 机器人进了服务器，就在那里输入 /{ cmd-play }（/play）。别关这个窗口；按 Ctrl-C 停止，什么都不会丢。
