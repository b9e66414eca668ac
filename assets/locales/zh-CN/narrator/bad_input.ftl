## A position text that is refused

bad-position-fields-stones = 摆方的局面要写四项：棋盘、轮到谁、阶段、还剩几手。有 `来回走不算成型` 这条土规矩，后面才能再写两边的上一步。
bad-position-fields-steps = 摆方的局面要写四项：棋盘、轮到谁、阶段、还剩几手。按这套规矩，后面还可以写两边的上一步，比如 `c3c4 -`。
bad-position-fields-animals = 先写棋盘，空一格，再写轮到谁：红方是 `w`，黄方是 `b`。
bad-position-fields-cards = 大连动物棋的局面要写四项：棋盘、轮到谁、红方手里的牌、绿方手里的牌。手里没牌就写 `-`。
bad-position-trailing = 没看懂后面的“{ $text }”，请删掉。写完轮到谁，只能再跟横线和步数，比如 `w - - 0 1`。
bad-position-ranks = 这种棋的棋盘有 { $ranks } 行。请从上往下写全，用 `/` 隔开，也看看棋种选对没有。
bad-position-width = 从下往上数，第 { $rank } 行应该正好 { $files } 格。一个棋子写一个字母，连着的空格合写成一个数字。
bad-position-letter = 这种棋里没有“{ $text }”。摆方的子写 `S`，动物写 `ELTPWDCR`，`b` 方用小写。
bad-position-star = 只有大连动物棋才有扣着的牌，请去掉 `*`。
bad-position-side = 从“{ $text }”看不出轮到谁。大写的一方走就写 `w`，小写的一方走就写 `b`。
bad-position-phase = 没有“{ $text }”这个阶段。请写 `place`（放子）、`lift`（提子）、`step`（走子）或 `take`（吃子）。
bad-position-count = 剩下的手数不能是“{ $text }”。走子和只提一子时写 1，其他时候写 1 到 200。
bad-position-step = 上一步不能写成“{ $text }”。请照 `c3c4` 这样写，没走过就写 `-`。
bad-position-take = 对方的子全在棋形里，按这套规矩没得吃。请把阶段改成 `step`。
bad-position-full = 已经满盘，没处放子了。请把棋盘后面改成 `b lift 1`。
bad-position-lift = 子数对不上：盘上 25 个子时 `b` 提，24 个子时 `w` 提。请改一下轮到谁，或者换个阶段。
bad-position-twins = 有一方摆了两个 `{ $text }`。请去掉一个，或者改一下大小写，让它归对方。
bad-position-two-letters = 有一方既有 `{ $one }` 又有 `{ $other }`，可这两个字母是同一种动物。请用 `ELTPWDCR` 来写，每方每种最多一个。
bad-position-swapped = 大写的动物都在上边，双方可能写反了。这里大写是红方，从下边出发，请把大小写对调，轮到谁也跟着改。
bad-position-water = { $square } 在河里，只有鼠能下河。请把那只动物挪到岸上。
bad-position-den = { $square } 的动物进了自己的兽穴。请把它挪出来，或者查查大小写：大写的一方在下边。
bad-position-both-dens = 两个兽穴都被攻进去了，可攻进一个棋就下完了。想接着下，请把兽穴空出来。
bad-position-pair = 棋盘上加上双方手里，每种动物要正好两张。请再数数 `{ $text }`，大小写都算。
bad-position-hand = `{ $text }` 写到对方手里去了。先写红方的牌，用大写；再写绿方的，用小写。
bad-position-no-side = 已经有牌翻开了，就得写明轮到谁。请把那个 `-` 改成 `w` 或 `b`。

## A record that is refused

bad-record-line = 第 { $line } 行：{ $cause }
bad-record-large = 棋谱超过了 { $limit } MiB，请删掉评论再试。
bad-record-remarks = 一份棋谱最多 { $limit } 条评论，请删掉一些。
bad-record-no-deal = 大连动物棋的棋谱要带牌序。请把 `/{ cmd-export }` 给的内容连同 `Position` 标签一起贴上。
bad-record-no-game = 棋谱没写是哪种棋。请用 `{ opt-game }` 选一种，或者在开头加上 `[Game "jungle"]` 这样的标签。
bad-record-tag = 有个标签没看懂。标签先写名称，再写带引号的内容，比如 `[Game "jungle"]`。
bad-record-tag-twice = `{ $tag }` 标签写了两次，内容还不一样。请只留对的那个。
bad-record-late-tag = 着法中间夹了个标签。请把标签都放到最前面。
bad-record-several = 这里不止一盘棋，请一次只贴一盘。
bad-record-stray = 有着法写在棋谱外面，会被漏掉。请挪到标签和结果之间，或者删掉。
bad-record-game = 没有叫“{ $text }”的棋。可以写{ $games }。
bad-record-in-tag = `{ $tag }` 标签要改一改。
bad-record-two-starts = `FEN` 和 `Position` 两个标签写的起始局面不一样，请只留对的那个。
bad-record-date = 看不出“{ $text }”是哪一天。请按年月日写，比如 `2026.12.25`，或者删掉 `Date` 标签。
bad-record-result = 结果不能写“{ $text }”。请写 `1-0`、`0-1` 或 `1/2-1/2`，没有结果就写 `*`。
bad-record-termination = 没看懂结束方式“{ $text }”。请删掉 `Termination` 标签，或者写 { $words }。
bad-record-no-hash = 核对发牌要同时有 `DealSalt` 和 `DealHash`。这两个标签要么都写，要么都不写。
bad-record-hash = 发的牌和 `DealHash` 对不上，棋谱被改过了。请用 `/{ cmd-export }` 重新下载。
bad-record-open-remark = 有条评论只有开头的 `{ "{" }`，请在末尾补上 `{ "}" }`。
bad-record-open-variation = 有个变着只有开头的 `(`，请在末尾补上 `)`。
bad-record-lone-bracket = 多了一个 `)`。请删掉，或者在变着开头补上 `(`。
bad-record-comment = 棋谱连成了一行，分不清注释“{ $text }”里是不是带上了实战的着法。请去掉 `;` 或 `%`，把注释放进 `{ "{…}" }`，或者删掉注释。
bad-record-note = 评论里有个标注没看懂。请照 `[%by "名字"]` 和 `[%at c3]` 来写，每种最多一个。
bad-record-not-a-move = “{ $text }”不是这种棋的着法。请改正；如果是评论，就放进 `{ "{…}" }`。
bad-record-number = 第 { $expected } 步的序号写成了 { $found }。请看看附近是不是漏了一步，或者写重了。
bad-record-move = 棋谱第 { $number } 步“{ $text }”走不了。
bad-record-no-start = 棋谱没写起始局面，所以是按这里的摆法走的。有些软件的摆法不一样，那就要加上 `FEN` 或 `Position` 标签。
bad-record-over = 按这里的规则，走到第 { $number } 步 `{ $last }`，这盘棋就下完了。
bad-record-cut = 请把从“{ $text }”起的着法连同结果一起删掉。
bad-record-over-at-start = 按这里的规则，起始局面就已经下完了，请检查这个局面。
bad-record-passes = 第 { $number } 步是同一方第四次超时，直接判负。棋谱写到这个 `pass` 之前就行。
bad-record-after-result = 结果后面还有“{ $text }”。请删掉，或者把结果挪到最后。
bad-record-two-results = `Result` 标签写的是 `{ $tag }`，着法末尾却是 `{ $end }`。请只留对的那个。
bad-record-wrong-result = 棋谱写的结果是 `{ $given }`，按这里的规则走下来却是 `{ $played }`。请改正，或者不写结果。
bad-record-ended = `Termination` 标签写的是 `{ $how }`，可最后一步已经按规则下完了这盘棋。请删掉这个标签。
bad-record-not-over = `Termination` 标签说棋按规则下完了，其实还没有。请补上漏掉的着法，或者删掉这个标签。
bad-record-misfit = 以 `{ $how }` 结束的棋，结果不会是 `{ $given }`。请改正结果，或者删掉 `Termination` 标签。

## Games from a set position

no-position = 这不像{ $game }的局面代码。
no-position-example = 这种棋的开局写作 `{ $example }`。要是别的棋，请填 `{ opt-game }`。
