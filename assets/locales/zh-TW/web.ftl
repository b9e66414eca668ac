### The village in a browser. All of this is plain text.
### The page is sent every `ui-` message, and those may use only the variable `name`.

## The door

ui-title = 村口 Cunkou
ui-about = 鄉下的老棋，還有圍著看的鄉親。
ui-ask-name = 鄉親們怎麼稱呼你？
ui-enter = 進村
ui-kept = 你的名字、棋局和發言存在主人的電腦上。瀏覽器靠 Cookie 記住你。

## The frame

ui-gate = 大槐樹下
ui-old-thread = 已經收走的棋桌
ui-greeting = { $name }，來啦！
ui-welcome = 搬個板凳坐吧。和村民下一盤，花三分鐘學一種棋，或者約朋友來一局。
ui-skip = 跳到輸入框
ui-menu = 棋桌和鄉親
ui-places = 棋桌
ui-people = 鄉親
ui-language = 語言
ui-your-turn = 該你了
ui-called = 有人叫你
ui-playing = 對局中
ui-unread = 有新訊息
ui-host = 主人
ui-away = 不在
ui-someone = 無名氏
ui-cancel = 取消
ui-go = 確定
ui-yes = 是
ui-no = 否

## The connection

ui-offline = 連線斷了，正在重連…
ui-not-sent = 沒有送出去：現在沒連上。
ui-not-confirmed = 連線斷了，不一定送到了。先看一眼再重試。
ui-reload = 重新整理

## The board

ui-board = 棋盤
ui-squares = 棋盤格。方向鍵移動，Enter 選擇。
ui-target = { $name }：可以走到這裡
ui-targets = 可以走到：{ $name }
ui-no-targets = 它走不動。
ui-keys = 用按鈕走棋
ui-fold = 縮小棋盤
ui-bring-out = 擺出這盤棋
ui-put-away = 收起棋盤

## The talk

ui-talk = 聊天
ui-message = 說點什麼，或輸入 /
ui-remark = 朝棋盤喊一句
ui-aloud = 把我的話畫在棋盤上
ui-send = 傳送
ui-actions = 這則訊息的操作
ui-reply = 回覆
ui-edit = 修改
ui-editing = 正在修改你的訊息
ui-edited = （已修改）
ui-delete = 刪除
ui-dismiss = 關閉
ui-private = 只有你看得見
ui-sealed = 🤫 已封好，終局時揭曉
ui-download = 下載 { $name }

## Commands

ui-commands = 指令
ui-shortcuts = 常用指令
ui-suggestions = 建議
ui-more-options = 更多選項
ui-no-command = 沒有 { $name } 這個指令。點 / 看全部指令。
ui-computer = 和電腦下
ui-learn = 學下棋
ui-challenge = 約朋友
ui-puzzle = 解殘局
ui-predict = 押瓜子
ui-hint = 提示
ui-rules = 規則
ui-undo = 悔棋
ui-draw = 提和
ui-resign = 認輸

## The host

ui-invite = 邀請
ui-invite-how = 打開這個連結或掃這個碼的人都能進村。
ui-invite-local = 現在只有這台電腦能進村。要邀請同一網路裡的人，請這樣啟動：cunkou web --address 0.0.0.0:8080
ui-invite-code = 邀請 QR 碼
ui-invite-link = 邀請連結
ui-invite-renew = 換一個邀請連結
ui-invite-renewed = 新的邀請連結。舊的已經失效，已進村的人不受影響。
ui-copy = 複製連結
ui-remove = 請走{ $name }
ui-remove-warning = 對方正在下的棋算認輸，本人的發言、等級分和瓜子會永久刪除，名字會空出來。邀請連結也會更換，免得對方再用它進來。

## Refusals

web-not-invited = 進村要有邀請，請向主人要連結。如果你已經有了，可能是連結換過了，或者瀏覽器停用了 Cookie。
web-not-a-member = 你已經離開村子，村裡不記得你了。有邀請連結就能再來。
web-not-a-host = 只有主人能這樣做。
web-wrong-address = 村子不認這個位址。請用它印出的連結，或者啟動時用 --url 加上這個位址。
web-not-found = 這裡什麼也沒有，也許已經刪掉了。
web-bad-name = 名字最多 { $most } 個字，至少要有一個文字或數字。
web-name-taken = 村裡已經有人叫這個名字，或者很像。換一個吧。如果那本來是你，可以請主人把名字空出來。
web-full = 村裡人滿了。請稍後再來，或者請主人騰個位置。
web-too-many-pages = 你已經開了 { $most } 個頁面。關掉一個才能用這個。
web-too-fast = 太快了，等一下再試。
web-too-long = 太長了：一則訊息最多 { $most } 個字。
web-unreadable = 伺服器沒看懂。請重新整理頁面再試。
web-not-said = 沒有送出去。
web-removing-self = 要離開的話，請用 /forget-me。
web-channel-gone = 那張棋桌已經收走了，回大槐樹下吧。
web-message-gone = 那則訊息剛剛變了，或者刪掉了。看一眼再試。
web-not-your-message = 那不是你的訊息。
web-bad-option = 「{ $name }」填得不對，請在下面重新選。
web-missing-option = 「{ $name }」是必填的。
