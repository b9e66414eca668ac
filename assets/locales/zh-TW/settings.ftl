## Commands, options and choices

option-daily = 每天早上要把每日一題貼在哪個頻道
option-time-zone = 伺服器所在的時區，例如 Asia/Taipei
command-prefs = 查看或變更你自己的設定
command-settings = 查看或變更這個伺服器的設定
option-settings-game = 沒有指定的時候下哪一種棋
option-settings-rules = 這個伺服器的預設棋種要用的村規，例如「五虎」。填「預設」就會還原
option-rules-for = 要設定其他棋種的村規就選它。只填這一項，就能用按鈕設定
option-settings-language = 這個伺服器的棋桌使用的語言
option-allow = 把一個頻道加進可以下棋的清單
option-disallow = 把一個頻道從清單上拿掉
option-everywhere = 清空清單，讓每個頻道都能下棋
option-threads = 每盤棋預設都另外開討論串
option-predictions = 讓觀眾可以押瓜子
option-comments = 要不要開放 /{ cmd-comment }。AutoMod 會檢查回覆，但不會檢查機器人代為轉貼的話
option-old-villager = 讓村口阿伯和鄰居們在旁邊觀戰、講評
option-pings = 有人挑戰、求和、想悔棋，或輪到我一分鐘還沒走，就提醒我
option-text-board = 我的對局每一步都附上文字棋盤
option-high-contrast = 我的棋盤用高對比配色
option-challenges = 讓別人可以指名挑戰我
option-call-me = 有人公開找對手就通知我，六小時最多一次
choice-auto = 依挑戰者的語言
choice-free = 自由留言
choice-replies = 只能回覆棋盤或喊現成的口號
option-figure = 你在圖裡的造型編號。不填就可以看圖挑選

## Settings and preferences

daily-not-posted = { "" }**不張貼**。用 `{ opt-daily }` 選一個頻道，每天早上就會貼在那裡。
button-stop-daily = 停止張貼每日一題
settings-everywhere = 所有頻道
zone-of-device = 這台裝置
settings-shown =
    { "" }**這個伺服器的設定**
    語言：**{ $tongue }**
    預設棋種：**{ $game }**
    本村的村規：{ $rules }
    可以下棋的頻道：{ $channels }
    預設開討論串：**{ $threads }**
    押瓜子：**{ $predictions }**
    村口阿伯和鄰居們：**{ $villagers }**
    留言：**{ $comments }**
    時區：`{ $zone }`，現在是 { $time }
    每日一題：{ $daily }
    -# 想改哪一項，就在 `/{ cmd-settings }` 後面加上那個選項。
prefs-shown =
    { "" }**你在這個伺服器的個人設定**
    提醒：**{ $pings }**
    每一步都附文字棋盤：**{ $text }**
    高對比棋盤：**{ $contrast }**
    接受別人指名挑戰：**{ $challenges }**
    有棋叫我：**{ $calls }**
    造型：**{ $figure }**
    -# 想改哪一項，就在 `/{ cmd-prefs }` 後面加上那個選項。
button-call-me = 🔔 有棋叫我
button-stop-calls = 🔕 不用再叫我
calls-on = 🔔 這個伺服器有人公開找對手，我就會通知你，六小時最多一次。
calls-off = 🔕 之後有人找對手，我不會通知你。

## Choosing a figure

button-figures = 挑選造型
figures-title = 你是村裡的哪一位？
figures-prompt =
    你的造型：**{ $figure }**
    -# 點一個編號，之後在這個伺服器就會這樣畫你。
figure-none = 隨機安排
figure-1 = 妹妹頭，紅衣服
figure-2 = 短髮，藍衣服
figure-3 = 雙包包頭，糖葫蘆
figure-4 = 旁分，橘衣服
figure-5 = 棕色辮子
figure-6 = 草帽，八字鬍
figure-7 = 捲髮，黃衣服
figure-8 = 鴨舌帽，眼鏡
figure-9 = 包頭，紫衣服
figure-10 = 毛帽
figure-11 = 頭巾
figure-12 = 短髮，紅衣服
figure-13 = 金色辮子
figure-14 = 旁分，眼鏡
figure-15 = 妹妹頭，眼鏡
figure-16 = 紅頭髮，八字鬍
figure-17 = 雙包包頭，桃紅衣服
figure-18 = 草帽，扇子
figure-19 = 灰白包頭，眼鏡
figure-20 = 光頭，灰白鬍子
figure-21 = 白色捲髮
figure-22 = 鴨舌帽，白鬍子
figure-23 = 紫頭髮
figure-24 = 光頭，眼鏡

## A server's own rules

button-server-rules = 📜 本村的村規
server-rules-of = { $game }：{ $rules }
server-rules = 📜 **本村的村規：{ $game }**
server-rules-footer = 挑戰、找鄰居下棋、辦比賽都會照這套，也可以列入積分。想改就點一個名稱，或回答幾個問題，點了就會儲存。
server-rules-none = { $game }沒有村規可以選，這幾種棋才有：
server-rules-question = 本村的村規：{ $game } · 第 { $number } 題，共 { $all } 題
button-rule-questions = 回答幾個問題
server-rules-other-worths = 都不是的話，改掉 `{ $rules }` 裡的數字，整串填進 `/{ cmd-settings }` 的 `{ opt-rules }`，`{ opt-rules-for }` 選{ $game }。
button-rules-done = 不用再問了

## Refusals

no-daily-channel = 我進不去 { $channel }。請讓我可以在那裡檢視頻道、讀取訊息歷史、傳送訊息和附加檔案，或是改選別的頻道。設定沒有變更。
no-channels-listed = 這樣就沒有頻道可以下棋了。請用 `{ opt-allow }` 加一個，或是開啟 `{ opt-everywhere }`。
no-many-channels = 清單最多只能有 { $most } 個頻道，請先用 `{ opt-disallow }` 拿掉一個。
