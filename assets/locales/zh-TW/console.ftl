### `cunkou console` 自己說的話，全部都是純文字。

console-greeting =
    這是終端機版的村口。每個角色都由你來輸入，格式是「名字：內容」。試試看：

      阿明：/{ cmd-challenge } { opt-opponent }:小美 { opt-first }:{ choice-me }
      小美：[1]
      阿明：c3
      阿德：/{ cmd-comment } { opt-text }:開局不錯喔 { opt-at }:c3

    輸入 [1] 就是按第一個按鈕。想自己玩，請輸入「阿明：/{ cmd-play }」。
    輸入 help 看更多用法，輸入 quit 離開。對局不會存檔。
console-help =
    名字：內容 —— 說一句話，或走一步棋
    名字：/{ cmd-help } —— 機器人的指令；選項的寫法是 { opt-game }:{ game-jungle }
    名字：/{ cmd-move } { opt-move }:c? —— 最後加上問號，會列出建議項目
    名字：[2] 或 名字：[{ button-agree }] —— 按最新一則有按鈕的訊息上的按鈕
    名字：/reply 內容 —— 回覆棋盤；之後可以 /edit 內容，或 /delete
    名字：/react 🔥 —— 在棋盤上按個表情；只打 /react 就是收回
    名字：/go 2 —— 前往 2 號頻道或討論串；下棋的人會自動跟著棋盤過去
    名字：/language zh-TW —— 這個人的 Discord 使用的語言：en、zh-CN 或 zh-TW
    mod：/{ cmd-moderate } …… —— 名字叫 mod 的人就是版主
    wait 2m —— 把時間快轉：45s、2m、1h、7d
    quit —— 離開

## 看不懂的指令

console-misspelt = 沒有 /{ $typed } 這個指令，你是指 /{ $meant } 嗎？
console-no-command = 沒有 /{ $typed } 這個指令。可以用的有：{ $commands }。
console-no-subcommand = /{ $command } 後面要接其中一個：{ $commands }。
console-usage = { $fault }正確的寫法是 /{ $usage }
console-no-option = 沒有「{ $typed }」這個選項。
console-stray = 看不出來「{ $typed }」是哪個選項的內容。
console-twice = 「{ $option }」重複了。
console-no-value = 「{ $option }」後面沒有內容。
console-missing = 「{ $option }」一定要填。
console-bad-value = 「{ $option }」不能填「{ $typed }」，請填{ $expected }。
console-expects-text = 文字
console-expects-choice = 其中一個：{ $choices }
console-expects-number = 數字，範圍是 { $min } 到 { $max }
console-expects-switch = 「是」或「否」
console-expects-person = 一個人的名字
console-expects-channel = 頻道的編號，例如 #1

## 倒數計時

console-span =
    { $count } { $unit ->
        [s] 秒
        [m] 分鐘
        [h] 小時
       *[d] 天
    }
console-ahead = { $span }後
console-ago = { $span }前

## Commands

role-everyone = 所有人
