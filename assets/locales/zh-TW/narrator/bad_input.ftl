## A position text that is refused

bad-position-fields-stones = 擺方的局面有四個欄位，依序是棋盤、換誰下、階段和剩餘手數。要有 `來回走不算成型` 這條村規，後面才能加上兩邊的上一步。
bad-position-fields-steps = 擺方的局面有四個欄位，依序是棋盤、換誰下、階段和剩餘手數。照這套村規，後面還可以加上兩邊的上一步，例如 `c3c4 -`。
bad-position-fields-animals = 請在棋盤後面空一格，註明換誰走：`w` 是紅方，`b` 是黃方。
bad-position-fields-cards = 大連動物棋的局面有四個欄位，依序是棋盤、換誰走、紅方手上的牌和綠方手上的牌。手上沒牌請填 `-`。
bad-position-trailing = 看不懂結尾的「{ $text }」，請把它拿掉。換誰走的後面只能接橫線和步數，像是 `w - - 0 1`。
bad-position-ranks = 這種棋的棋盤共有 { $ranks } 排。請由上而下全部列出，中間用 `/` 分開，並確認沒有選錯棋。
bad-position-width = 由下往上第 { $rank } 排必須剛好是 { $files } 格。每顆棋子一個字母，相連的空位用一個數字表示。
bad-position-letter = 「{ $text }」不是這種棋的棋子。擺方用 `S`，動物用 `ELTPWDCR`，`b` 方請寫小寫。
bad-position-star = 蓋著的牌只有大連動物棋才有，請把 `*` 拿掉。
bad-position-side = 「{ $text }」看不出是換誰走。輪到大寫那一方請填 `w`，輪到小寫那一方請填 `b`。
bad-position-phase = 「{ $text }」不是階段的名稱。可以填 `place`（放子）、`lift`（提子）、`step`（走子）或 `take`（吃子）。
bad-position-count = 剩餘手數不可以填「{ $text }」。走子和只提一顆的時候是 1，其他時候是 1 到 200。
bad-position-step = 上一步不可以填「{ $text }」。請照 `c3c4` 這樣填，還沒走過就填 `-`。
bad-position-take = 對手的棋子都在棋形裡，照這套村規沒有棋子可以吃。請把階段改成 `step`。
bad-position-full = 棋盤已經放滿，不能再放子。請把結尾改成 `b lift 1`。
bad-position-lift = 棋子的數量不符合提子的順序：25 顆時由 `b` 提，24 顆時由 `w` 提。請修改換誰下，或是改成別的階段。
bad-position-twins = 同一方有兩隻 `{ $text }`。請拿掉一隻，或是改變大小寫，把牠交給另一方。
bad-position-two-letters = 同一方同時有 `{ $one }` 和 `{ $other }`，但這兩個字母代表同一種動物。請改用 `ELTPWDCR`，每一方每種最多一隻。
bad-position-swapped = 大寫的動物都在上方，兩邊可能顛倒了。這裡的大寫是紅方，從下方開始，請把大小寫互換，換誰走也一起改。
bad-position-water = { $square } 的動物在河裡，但只有鼠會游泳。請把牠移到陸地上。
bad-position-den = { $square } 的動物待在自己的獸穴裡。請把牠移出來，或確認大小寫：大寫那一方在下方。
bad-position-both-dens = 兩邊的獸穴都被攻進了，但只要攻進一邊，棋就結束了。想繼續下，請把獸穴清空。
bad-position-pair = 棋盤和手上的牌加起來，每種動物必須剛好兩張。請重新算一下 `{ $text }` 有幾張，大小寫都要算。
bad-position-hand = `{ $text }` 被放到另一方手上了。紅方手上的牌在前，用大寫；綠方的在後，用小寫。
bad-position-no-side = 有牌翻開就表示已經開始下了。請把換誰走的 `-` 改成 `w` 或 `b`。

## A record that is refused

bad-record-line = 第 { $line } 行：{ $cause }
bad-record-large = 這份棋譜超過 { $limit } MiB，請先把留言拿掉再試一次。
bad-record-remarks = 一份棋譜最多只能有 { $limit } 則留言，請刪掉一部分。
bad-record-no-deal = 大連動物棋的棋譜要附上牌序。請把 `/{ cmd-export }` 的內容整份貼上，包含 `Position` 標籤。
bad-record-no-game = 棋譜沒有註明是哪一種棋。請在 `{ opt-game }` 選一種，或在最前面加一個標籤，像是 `[Game "jungle"]`。
bad-record-tag = 有一個標籤的格式不對。請寫名稱，再接用引號括起來的內容，像是 `[Game "jungle"]`。
bad-record-tag-twice = `{ $tag }` 標籤出現兩次，而且內容不同。請留下正確的那一個。
bad-record-late-tag = 有標籤出現在走法之間。所有標籤都請放在最前面。
bad-record-several = 貼上的內容不只一盤棋，請一次貼一盤就好。
bad-record-stray = 有些走法落在棋譜外面，這樣會讀不到。請移到標籤和結果中間，或是刪掉。
bad-record-game = 找不到「{ $text }」這種棋。可以填{ $games }。
bad-record-in-tag = `{ $tag }` 標籤需要修改。
bad-record-two-starts = `FEN` 標籤和 `Position` 標籤的起始局面不同，請留下正確的那一個。
bad-record-date = 無法判斷「{ $text }」是哪一天。請把西元年寫在最前面，像是 `2026.12.25`，或是拿掉 `Date` 標籤。
bad-record-result = 「{ $text }」不是結果的寫法。請填 `1-0`、`0-1` 或 `1/2-1/2`，還沒有結果請填 `*`。
bad-record-termination = 看不懂「{ $text }」是怎麼結束的。請拿掉 `Termination` 標籤，或改填 { $words }。
bad-record-no-hash = `DealSalt` 和 `DealHash` 缺一個就無法驗證發牌。請把兩個標籤都附上，或是都拿掉。
bad-record-hash = 發牌和 `DealHash` 不符，表示棋譜被修改過。請用 `/{ cmd-export }` 再下載一次。
bad-record-open-remark = 有一則留言用 `{ "{" }` 開頭，卻沒有結尾。請在最後加上 `{ "}" }`。
bad-record-open-variation = 有一段變化用 `(` 開頭，卻沒有結尾。請在最後加上 `)`。
bad-record-lone-bracket = 有一個 `)` 找不到對應的 `(`。請把它拿掉，或在變化的開頭補上。
bad-record-comment = 棋譜擠在同一行，無法判斷註解「{ $text }」有沒有蓋到實際的走法。請不要用 `;` 或 `%`，改用 `{ "{…}" }` 把註解括起來，或是直接刪掉。
bad-record-note = 留言裡的標記格式不對。請寫成 `[%by "名字"]` 和 `[%at c3]`，各只能出現一次。
bad-record-not-a-move = 看不懂「{ $text }」是這種棋的哪一步。請修正；如果那是留言，請用 `{ "{…}" }` 括起來。
bad-record-number = 第 { $expected } 步的編號卻是 { $found }。請檢查前後有沒有少一步，或是重複了。
bad-record-move = 棋譜的第 { $number } 步「{ $text }」不能這樣走。
bad-record-no-start = 這份棋譜沒有註明起始局面，因此用的是這裡的擺法。如果原本的程式擺法不同，請用 `FEN` 或 `Position` 標籤補上。
bad-record-over = 依照這裡的規則，這盤棋在第 { $number } 步 `{ $last }` 就結束了。
bad-record-cut = 請刪掉「{ $text }」和之後的走法，結果也一併拿掉。
bad-record-over-at-start = 依照這裡的規則，這盤棋在起始局面就已經結束，請確認局面有沒有寫錯。
bad-record-passes = 第 { $number } 步是同一個人第四次超時，會直接判輸。請讓棋譜停在這個 `pass` 之前。
bad-record-after-result = 「{ $text }」出現在結果之後。請把它拿掉，或把結果移到最後面。
bad-record-two-results = `Result` 標籤是 `{ $tag }`，走法的結尾卻是 `{ $end }`。請留下正確的那一個。
bad-record-wrong-result = 棋譜上的結果是 `{ $given }`，但依照這裡的規則應該是 `{ $played }`。請修正，或是不要填結果。
bad-record-ended = `Termination` 標籤填的是 `{ $how }`，但最後一步已經依規則結束這盤棋。請拿掉這個標籤。
bad-record-not-over = `Termination` 標籤表示這盤棋已依規則結束，但其實還沒下完。請補齊走法，或是拿掉這個標籤。
bad-record-misfit = 因為 `{ $how }` 而結束的棋，結果不可能是 `{ $given }`。請修正結果，或是拿掉 `Termination` 標籤。

## Games from a set position

no-position = 這看起來不是{ $game }的局面代碼。
no-position-example = 這種棋一開始的局面是 `{ $example }`。如果是別種棋，請填 `{ opt-game }`。
