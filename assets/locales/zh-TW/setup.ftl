### What the host reads in a terminal. All of this is plain text.

prompt-choose = 用方向鍵或數字選擇，再按 Enter
prompt-stopped = 已停止。
prompt-failed = 這個終端機無法提問（{ $cause }）。請執行 `cunkou web`，或設定 DISCORD_TOKEN 後執行 `cunkou setup --yes`。
prompt-close = 按 Enter 關閉視窗。

## The first run

first-greeting =
    村口 Cunkou { $version }：下擺方、鬥獸棋，全村都來看。
    棋局會存在 { $folder }
first-bad-folder = 棋局無法存在 { $folder }。請把程式解壓縮到你自己的資料夾，再從那裡執行。
first-where = 想在哪裡玩？
first-where-yes = 在瀏覽器，馬上開始
first-where-no = 在 Discord（需要機器人權杖，大約五分鐘）
first-who = 有誰要玩？
first-who-yes = 只有這台電腦
first-who-no = 同一個網路的朋友也要，用自己的手機
first-again = Discord 拒絕了機器人。要重新設定嗎？需要的話可以換權杖。
first-again-yes = 重新設定
first-again-no = 先不要

## In a browser

village-open = 村口開張了。用這個連結進去就是村長，請不要給別人：
village-open-already = 村口已經在另一個視窗開著了，請使用那裡顯示的連結。
village-invite = 把這個連結傳給別人，或請他們掃描 QR 碼：
village-invite-by-flag = 想邀請同一個網路的人，啟動時請加上 --address 0.0.0.0:8080。
village-invite-by-answer = 想邀請同一個網路的人，請重新啟動，選「朋友也要」。
village-stop = 玩的時候請不要關閉這個視窗。按 Ctrl-C 停止，資料都會留著。

## The token

setup-no-terminal = `cunkou setup` 需要提問，但這裡沒有終端機：請設定 DISCORD_TOKEN，再執行 `cunkou setup --yes`。
setup-no-token = 沒有權杖：請設定 DISCORD_TOKEN，或執行 `cunkou setup`，不要加 --yes。
setup-keep-token = 已經有一組權杖了。要用哪一組？
setup-keep-token-yes = 原本那組
setup-keep-token-no = 換一組新的
setup-get-token =
    取得權杖的方法：
      1. 開啟 { $url }
      2. 按 New Application，幫機器人取個名字。
      3. 到它的 Bot 頁面，按 Reset Token，再按 Copy。
setup-token = 權杖：
setup-token-help = 貼上（可以試試滑鼠右鍵）後按 Enter。內容不會顯示
setup-asking = 正在詢問 Discord……
setup-not-a-token = 這不是權杖。權杖是一長串英文字母、數字和句點，中間沒有空格。請重新複製。
setup-token-refused =
    Discord 不接受這組權杖。請注意它不是 Client Secret，也不是 Public Key。
    請到應用程式的 Bot 頁面，按 Reset Token，再按 Copy。
setup-unreachable = 連不上 Discord（{ $cause }）。請檢查網路；需要 Proxy 的話，請檢查 HTTPS_PROXY 或 `api_url`。
setup-retry = 要再試一次嗎？
setup-retry-yes = 再試一次
setup-retry-no = 不用了
setup-application = 權杖沒問題。你的應用程式是 { $name }。
setup-saved = 權杖已存進 { $file }，只有你能讀取。
setup-saved-openly = 權杖已存進 { $file }。這個磁碟無法阻擋其他使用者，如果電腦是共用的，請把資料夾搬到別處。
setup-not-saved = 權杖無法存進 { $file }（{ $cause }），所以沒有做任何變更。請先排除問題，或在你自己的資料夾執行 cunkou。
setup-overruled = DISCORD_TOKEN 是另一組權杖，而且優先於 { $file }。下次啟動前請先移除它。

## The application

setup-plan = 開發者網站上剩下的步驟可以交給我，其他設定都會保留：
setup-consent = 要交給我嗎？
setup-consent-yes = 好，交給你
setup-consent-no = 不用，告訴我怎麼做
setup-nothing-to-do = 應用程式已經設定好了。
setup-step-intent = 開啟 Message Content Intent，讓大家可以直接打 c3 來走棋
setup-step-installation = 讓「新增應用程式」把機器人帶進伺服器，並要求它需要的六項權限
setup-step-icon = 幫它加上圖示
setup-step-description = 幫它寫一段簡介
setup-step-done = 完成：{ $step }。
setup-step-refused = 沒有完成：{ $step }。（{ $cause }）
setup-step-ignored = 沒有完成：{ $step }。Discord 沒有變更它。
setup-description = 擺方，加上五種動物棋。兩個人下，整個頻道在旁邊看熱鬧。輸入 /{ cmd-play }（/play）就能開始。

setup-by-hand = 以下請手動處理，每一頁改完要按 Save Changes：
setup-by-hand-intent = 開啟 Message Content Intent。開啟之前，打字走棋要 @ 機器人。
setup-by-hand-installation =
    勾選 Guild Install，在它下面加入 bot 這個 scope，以及這些權限：View Channels、
    Send Messages、Attach Files、Read Message History、Create Public Threads、
    Send Messages in Threads。
setup-by-hand-icon = 想要的話，在 App Icon 選一張圖示。
setup-by-hand-description = 想要的話，在 Description 寫一段簡介。
setup-by-hand-endpoint = 清空 Interactions Endpoint URL，否則機器人收不到任何指令。
setup-by-hand-code-grant = 關閉 Requires OAuth2 Code Grant，否則邀請連結無法加入機器人。

## Starting

setup-invitation = 開啟這個連結，邀請機器人加入你的伺服器：
setup-start = 現在要啟動機器人嗎？
setup-start-yes = 啟動
setup-start-no = 先不要
setup-later = 要啟動機器人，請執行 { $command }
    接著在伺服器輸入 /{ cmd-play }（/play）。
setup-starting = 機器人加入伺服器後，在那裡輸入 /{ cmd-play }（/play）。請不要關閉這個視窗；按 Ctrl-C 停止，資料都會留著。
