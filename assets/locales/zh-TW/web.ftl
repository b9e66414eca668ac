### 瀏覽器裡的村子，全部都是純文字。
### 每個 `ui-` 項目都會傳給網頁，裡面只能用 `name` 這個變數。

## 門口

ui-title = 村口 Cunkou
ui-about = 鄉下的傳統棋戲，左鄰右舍都在旁邊看。
ui-ask-name = 大家要怎麼稱呼你？
ui-enter = 進來坐
ui-kept = 你的名字、對局和訊息，會存在村長（架設這個村子的人）的電腦裡。瀏覽器會用 Cookie 記住你。
ui-paste-link = 有連結嗎？請貼在這裡。

## 版面

ui-gate = 大榕樹下
ui-old-thread = 已經收起來的棋桌
ui-greeting = { $name }，歡迎！
ui-welcome = 拉張椅子來坐。可以跟村民下一盤、花三分鐘學一種棋，或找朋友來挑戰。
ui-skip = 跳到訊息輸入欄
ui-menu = 棋桌和鄰居
ui-places = 棋桌
ui-people = 鄰居
ui-you = 我
ui-pins = 等人回應的事
ui-language = 語言
ui-another-device = 在其他裝置使用
ui-device-how = 請用另一台裝置掃描 QR Code，或開啟連結。誰用了它，誰就會變成你，請不要給別人看。
ui-device-local = 目前只有這台電腦進得來，所以這個連結只能在它的其他瀏覽器使用。想用手機的話，請這樣啟動：cunkou web --address 0.0.0.0:8080
ui-device-link = 只能用一次，十分鐘內有效。
ui-devices = 我的裝置
ui-some-device = 一個瀏覽器
ui-since = { $name } 登入
ui-this-device = 這台
ui-sign-out = 將它登出
ui-your-turn = 換你了
ui-called = 有人找你
ui-playing = 對局中
ui-unread = 有新訊息
ui-host = 村長
ui-away = 離線
ui-someone = 無名氏
ui-cancel = 取消
ui-go = 確定
ui-yes = 是
ui-no = 否

## 連線

ui-offline = 斷線了，正在重新連線…
ui-not-sent = 目前沒有連線，所以沒有送出。
ui-not-confirmed = 剛剛斷線了，不確定有沒有送到。請先確認再重試。
ui-reload = 重新整理

## 棋盤

ui-board = 棋盤
ui-players = 棋手
ui-to-move = 輪到走棋
ui-flip = 翻轉棋盤
ui-details = 這盤棋的詳情
ui-quiet-table = 🤫 觀棋不語
ui-squares = 棋盤的格子。用方向鍵移動，按 Enter 選取。
ui-target = { $name }：可以走到這裡
ui-targets = 可以走到：{ $name }
ui-no-targets = 現在不能動。
ui-keys = 用按鈕走棋
ui-bring-out = 拿出這個棋盤
ui-put-away = 收起棋盤

## 聊天

ui-talk = 聊天室
ui-message = 說點什麼，或輸入 /
ui-remark = 對下棋的人喊話
ui-quiet = 🤫 你寫的話，下完才公開
ui-aloud = 把我的話顯示在棋盤上
ui-send = 傳送
ui-actions = 這則訊息的更多動作
ui-reply = 回覆
ui-edit = 編輯
ui-editing = 正在編輯你的訊息
ui-edited = （已編輯）
ui-delete = 刪除
ui-dismiss = 關閉
ui-open = 開啟
ui-answer = 回覆
ui-posted = 這裡的人都看得到。
ui-sealed = 🤫 先收著，下完才公開
ui-download = 下載 { $name }

## 指令

ui-commands = 指令
ui-shortcuts = 常用指令
ui-suggestions = 建議項目
ui-more-options = 更多選項
ui-no-command = 沒有 { $name } 這個指令。按 / 可以看所有指令。
ui-play = 開玩
ui-learn = 學下棋
ui-puzzle = 解殘局
ui-predict = 押瓜子
ui-hint = 提示
ui-rules = 規則
ui-undo = 悔棋
ui-draw = 求和
ui-resign = 認輸

## 村長

ui-invite = 邀請
ui-invite-how = 只要開啟這個連結，或掃描 QR Code，就可以進來。
ui-invite-local = 目前只有這台電腦進得來。想邀請同一個網路上的人，請這樣啟動：cunkou web --address 0.0.0.0:8080
ui-invite-link = 邀請連結
ui-invite-renew = 更換邀請連結
ui-invite-renewed = 這是新的邀請連結。舊的已經失效，已經進來的人不受影響。
ui-copy = 複製連結
ui-code = 連結的 QR Code
ui-remove = 移除{ $name }
ui-remove-warning = 這個人還沒下完的棋算認輸，訊息、積分和瓜子會永久刪除，名字也會開放給別人用。邀請連結會一併更換，以免對方用舊的連結回來。
ui-host-link = 更換村長連結
ui-host-link-warning = 舊的連結會失效。已經用它進來的人仍然是村長，除非你移除他們。
ui-host-link-how = 誰開啟這個連結，誰就是村長，請不要給別人。每次啟動時也會顯示。
ui-host-link-new = 新的連結

## 不能這樣做的原因

web-not-invited = 這個村子要有邀請才能進來，請向村長要連結。如果你已經有連結，可能是它被換掉了，或是瀏覽器封鎖了 Cookie。給其他裝置的連結只能用一次，十分鐘內有效。
web-left = 你已經離開村子，村子也忘記你了。有邀請連結就可以再進來。
web-removed = 村長已經把你移出村子。想再回來，請向村長要新的邀請連結。
web-signed-out = 這台裝置已經登出，你的名字和對局都還在。想回來的話，請在還登入著的裝置上按「在其他裝置使用」，或請架設村子的人給你連結。
web-sign-in-greeting = { $name }，歡迎回來！其他裝置不會被登出。
web-sign-in-button = 以{ $name }的身分進村
web-sign-in-replaces = 這個瀏覽器目前登入的是{ $name }，繼續的話會被登出。
web-ask-again = 我還在畫的時候，有人離開了村子。請再試一次。
web-not-a-host = 只有村長可以這樣做。
web-wrong-address = 這個網址進不了村子。請用啟動時顯示的連結，或在啟動時用 --url 指定這個網址。
web-not-found = 這裡沒有東西，可能已經被刪除了。
web-bad-name = 名字最多 { $most } 個字，而且不能全部都是符號。
web-name-taken = 已經有人叫這個名字，或是名字很像。如果那就是你，請在原本的裝置打開選單，按「在其他裝置使用」，或請架設村子的人用 cunkou sign-in 給你連結。不是的話，請換一個名字。
web-full = 村子客滿了。請晚點再來，或請村長空出位子。
web-too-many-pages = 你已經開了 { $most } 個分頁，請先關掉一個。
web-too-fast = 動作太快了，請等一下再試。
web-too-long = 太長了，最多 { $most } 個字。
web-unreadable = 伺服器無法讀取這個要求，請重新整理後再試一次。
web-not-said = 訊息沒有送出。
web-not-drawn = 這句話已經送出，但沒有畫在棋盤上。
web-removing-self = 你自己想離開的話，請用 /{ cmd-forget-me }。
web-about-forget-me = 永遠離開村子，並刪除你的名字、訊息和積分
web-channel-gone = 那張棋桌已經收起來了，回大榕樹下吧。
web-message-gone = 那則訊息剛剛有變動，或是被刪除了。請確認後再試一次。
web-not-your-message = 那不是你的訊息。
web-bad-option = 「{ $name }」填的內容不對，請重新選擇。
web-missing-option = 「{ $name }」一定要填。

## Shortcuts and cheers

ui-daily = 每日一題
ui-cheer = 加油
ui-spoiler = 有雷，點一下才會顯示
