### What the game says, in Traditional Chinese. A language model wrote this translation, and no native speaker has
### read it. To send a correction, see docs/languages.md.
### 遊戲的繁體中文內容。這份翻譯由語言模型撰寫，未經母語人士審閱。
### 如要提供修正，請參閱 docs/languages.md。

## Glossary
##
## tile: 方塊
## top tile: 最大方塊
## board, cell, row, column: 棋盤, 格子 (格), 列, 欄 (in lessons 橫排 and 直排, or 排 for either)
## move, slide: 步 (走法 for the choice of a move), 滑動
## merge: 合併 (合出 for making a tile)
## new tile: 新方塊
## chain: 方塊鏈
## jam: 卡死
## game: 棋局, counted in 局 (遊戲 for the program, and in “new game” and “game over”)
## score, points; best: 分數, 分; 最高分
## help: 輔助 (復原 for an undo, 提示 for a hint)
## coach: 教練
## review: 覆盤
## turning point: 轉捩點
## skill: 棋力
## habit: 習慣
## Daily: 每日挑戰 (每日 as a title)
## streak: 連續天數
## par: 標準分
## mode: 模式
## History: 歷史紀錄
## backup: 備份
## lesson, puzzle: 課程, 謎題
## Left, Right, Up, Down: 往左, 往右, 往上, 往下
## the player: 你

## The language itself

language-name = 繁體中文
language-english-name = Traditional Chinese
language-direction = ltr
language-fonts = Noto Sans CJK TC, Noto Sans TC, PingFang TC, Microsoft JhengHei, Source Han Sans TC, WenQuanYi
language-page-font = cjk-tc
language-store-locale = zh-TW

## Shared

back = 返回
best = 最高分
best-with-help = 輔助最高分
both = { $first } · { $second }
close = 關閉
goal = 目標
more = 更多
move-count = { $count } 步
moves = 步數
time = 時間
stopwatch-minutes = { $minutes }:{ $seconds }
stopwatch-hours = { $hours }:{ $minutes }:{ $seconds }
thousands = { $thousands }K
top-tile = 最大方塊
delete = 刪除
done = 完成
off = 關
percent = { $value }%
redo = 重做
score = 分數
size = { $rows }×{ $columns }
undo = 復原
move-name = { $name ->
    [left] 往左
    [right] 往右
    [up] 往上
   *[down] 往下
}

## Kinds of game

kind-no-help = 無輔助
kind-with-help = 有輔助
kind-autoplay = 自動遊玩
kind-practice = 練習
kind-imported = 別人的
kind-second-try = 再次挑戰
kind-position = 指定盤面
kind-late = 補玩

## Menu

menu-title = 主選單
menu-motto = 滑動、合併，邁向 2048。
menu-best = 你的最高分：{ $score }
menu-play = 開始遊戲
menu-continue = 繼續遊戲
menu-new-game = 新遊戲
menu-quit = 離開
quit-title = 尚未儲存
quit-warning = 這一局（{ $moves } 步）或先前的某一局無法儲存。請複製後貼到安全的地方，或清出一些空間再離開。其他棋局都在歷史紀錄裡。
quit-copy = 複製棋局
quit-stay = 留下
options-title = 棋盤與模式
options-fours = { $percent ->
    [0] 新方塊全都是 2。
   *[other] 新方塊有 { $percent }% 是 4。
}

## The daily game

daily-title = 每日挑戰
daily-new = 大家都玩同一局
daily-in-progress = 進行中：{ $score } 分
daily-done = 已完成：{ $score } 分
daily-done-unknown = 已完成
daily-streak = { $days ->
    [0] 尚無連續天數
    [1] 連續挑戰第 1 天
   *[other] 已連續 { $days } 天
}
daily-streak-short = { $days } 天
daily-card = { $title }。{ $state }。{ $streak }。最近 7 天裡玩了 { $played } 天。
daily-practise = 再練習一次
daily-deleted = 你已經挑戰過了，那一局已刪除。
daily-played-late = 已補玩
daily-par = 標準分
daily-streak-name = 連續天數
daily-next = 下次挑戰
daily-at-midnight = 午夜
daily-now = 現在
daily-above-par = 比標準分（{ $players } 位模擬玩家的中位數）高 { $points } 分
daily-at-par = 剛好是標準分（{ $players } 位模擬玩家的中位數）
daily-below-par = 比標準分（{ $players } 位模擬玩家的中位數）低 { $points } 分
calendar-title = 月曆
calendar-longest = 最長連續天數
calendar-earlier = 上個月
calendar-later = 下個月
calendar-about = 點選錯過的日期即可補玩，會有標示，不計入連續天數。

## Choices

settings-title = 設定
choice-and-value = { $choice }：{ $value }
choice-previous = { $choice }，上一個
choice-size = 棋盤
choice-mode = 模式
choice-theme = 主題
choice-language = 語言
choice-text-size = 文字大小
choice-volume = 音量
choice-rumble = 震動
choice-undo-and-hints = 復原與提示
choice-ask-before-help = 首次輔助前先詢問
choice-animation = 動畫
choice-fullscreen = 全螢幕
choice-pace = 播放速度
choice-clock = 計時與達成時間
choice-direction-buttons = 方向按鈕
mode-classic = 經典
mode-twos = 只出 2
mode-half = 一半是 4
mode-other = { $percent }% 是 4
follow-system = 系統預設
theme-name = { $id ->
    [light] 淺色
    [dark] 深色
    [warm] 暖色
    [meadow] 草原
    [high-contrast] 高對比
   *[other] { $name }
}
language-without-font = { $language }（缺少字型）
language-not-fetched = 無法下載{ $language }，連上網路後會再試一次。
no-such-theme = 設定裡指定了「{ $name }」主題，但這個版本沒有。
animation-slow = 慢
animation-normal = 正常
animation-fast = 快
pace = { $times }×

## Playing

play-won = 你合出 { $tile } 了！
play-next-goal = 下個目標：{ $tile }
play-left = 已存到歷史紀錄
play-left-remark = 按「回上一局」可回到 { $score } 分那一局。
play-go-back = 回上一局
play-helped = 這一局已算是有輔助
play-helped-remark = 到目前為止的分數仍列入紀錄。
consent-title = 要使用輔助嗎？
consent-helped = 這一局從這裡起算是有輔助的棋局，最高分另外計算。
consent-autoplay = 只要教練走了一步，這一局就不算你的成績。
consent-finished = 你的成績不會變。你會在這一局的副本裡繼續玩，副本算是有輔助的棋局。
consent-never = 不要再詢問
consent-decline = 不用了
play-help-is-off = 復原與提示已在設定中關閉。
play-autoplay-counts = 這一局已不算你的成績。
play-guide-keys = 用方向鍵滑動方塊
play-guide-touch = 滑動螢幕來移動方塊
play-guide-pad = 用十字鍵滑動方塊
play-guide-merge = 現在把這兩個滑到一起
play-guide-buttons = 按箭頭來滑動方塊
play-guide-merged = 相同的方塊會合併
play-guide-goal = 繼續合併，直到合出 { $tile }。
play-passed-best = 已突破最高分 { $score }！
tip-tight = 快沒位置了嗎？
tip-hint = 「提示」會指出一步好棋，並說明原因。
tip-review = 看看這局的轉捩點，找出更好的走法
tip-daily = 試試每日挑戰：今天大家都玩同一局
play-autoplay = 按任意處就能接手
play-unsaved = 目前無法儲存
play-hint = 提示
play-new = 新遊戲
play-pause = 暫停
play-move-limit = 這一局已達 { $limit } 步的上限，只能玩到這裡。
tools-title = 接下來呢？
tools-by-ok = 按 OK 鍵使用這些按鈕
pause-title = 暫停中
pause-resume = 繼續
pause-autoplay = 自動遊玩
pause-review = 覆盤到這一步
pause-help = 說明
over-title = 遊戲結束
over-won = 遊戲結束，你贏了！
over-record = { $help ->
    [with] 刷新輔助最高分！
   *[without] 刷新最高分！
}
over-someone-elses = 別人的棋局
over-margin = 比原本的最高分多 { $points } 分
over-first = { $help ->
    [with] 你在這種棋盤的第一筆輔助成績
   *[without] 你在這種棋盤的第一筆成績
}
over-place = { $help ->
    [with] 在你有輔助的 { $games } 局中排第 { $place } 名
   *[without] 在你的 { $games } 局中排第 { $place } 名
}
rival-more = { $rival ->
    [try-before] 比上次挑戰多 { $points } 分
    [first-try] 比首次挑戰多 { $points } 分
    [own] 比你自己那局多 { $points } 分
   *[shared] 比對方多 { $points } 分
}
rival-same = { $rival ->
    [try-before] 和上次挑戰同分
    [first-try] 和首次挑戰同分
    [own] 和你自己那局同分
   *[shared] 和對方同分
}
rival-less = { $rival ->
    [try-before] 比上次挑戰少 { $points } 分
    [first-try] 比首次挑戰少 { $points } 分
    [own] 比你自己那局少 { $points } 分
   *[shared] 比對方少 { $points } 分
}
over-beaten = { $rival ->
    [first-try] 你超越首次挑戰了！
   *[shared] 你贏過對方了！
}
pace-ahead = { $rival ->
    [first-try] 領先首次挑戰 { $points } 分
   *[shared] 領先對方 { $points } 分
}
pace-level = { $rival ->
    [first-try] 和首次挑戰平手
   *[shared] 和對方平手
}
pace-behind = { $rival ->
    [first-try] 落後首次挑戰 { $points } 分
   *[shared] 落後對方 { $points } 分
}
over-again = 再玩一次
over-review = 覆盤
clock-next = 距離 { $tile }
clock-split = { $tile } 花了 { $time }
clock-faster = 比最佳時間快 { $gap }
clock-slower = 比最佳時間慢 { $gap }
details-title = 時間與詳細資料
details-best = 個人最佳
details-against = 最佳 { $best }（{ $gap }）
details-about-best = 最佳時間只採計相同棋盤與模式的無輔助棋局。
details-no-splits = 從 128 起，每種方塊的達成時間都會記下來。這一局沒有這類紀錄。

## The board editor

editor-title = 編輯器
editor-how = 先選一格，再從下方挑選方塊。
editor-how-keys = 輸入方塊的前幾位數，或從下方挑選。按空白鍵跳到下一格。
editor-over = 這個盤面已經無步可走。
editor-empty = 空格
editor-larger = 較大的方塊
editor-smaller = 較小的方塊
editor-undo = 復原
editor-turn = 旋轉
editor-mirror = 翻轉
editor-setup = 棋盤
editor-rows = 列數
editor-columns = 欄數
editor-clear = 清空棋盤
editor-current = 複製目前的棋局

## How to play

help-title = 遊戲玩法
help-rules = 所有方塊會一起滑動，相同的方塊碰到就會合併。在棋盤塞滿之前，合出目標方塊吧！
help-done = 我知道了
help-slide = 滑動
help-undo-redo = 復原、重做
help-swipe = 在任何地方滑動
help-keys-slide = 方向鍵或拖曳
help-keys-undo = { $key }+Z、{ $key }+Y
help-keys-hint = T
help-keys-new = N
help-keys-pause = Esc
help-pad-slide = 十字鍵或左搖桿
help-remote-slide = 方向鍵
help-button = { $name } 鍵
help-two-buttons = { $first }、{ $second }
help-pad-undo = 左右肩鍵
help-pad-hint = 上方按鍵
help-pad-new = 左方按鍵
help-pad-pause = Start 鍵

## History

history-title = 歷史紀錄
history-empty = 你玩的每一局都會留在這裡，還有統計數據讓你看見自己的進步。
history-choose-first = 請先從清單中選一局。
history-entry = 重播：{ $score } 分，最大方塊 { $tile }，{ $kind }，{ $when }
history-latest = 所有棋局
backup-short = 備份
history-best = 最佳棋局
when-today = 今天
when-yesterday = 昨天
when-unknown = 日期不明
figures-without-help = 已完成的無輔助棋局
figures-with-help = 已完成的有輔助棋局
figures-none = 玩完一局，這裡就會顯示你的統計數據。
figures-games = 局數
figures-average = 平均
figures-seconds = { $seconds } 秒
figures-minutes = { $minutes } 分鐘
figures-hours = { $hours } 小時
figures-reached = 各方塊達成率
figures-best-times = 你的最佳時間
figures-trend = 最近的分數，由舊到新：{ $scores }
progress-title = 你的進步
progress-invitation = 你的棋力，以及可以加強的地方
progress-work-on = 待改善：{ $habit }
progress-waiting = 教練正在看你的棋局… { $done }/{ $total }
progress-improving = 你正在進步
progress-steady = 還沒有明顯變化
progress-too-few = 局數太少，還看不出趨勢
progress-about-skill = 棋力代表你每一步選得多好，和運氣無關。隨機亂走是 0，教練是 100。
progress-chart = 最近幾局的棋力，由舊到新：{ $figures }
progress-habit = 最讓你吃虧的習慣
progress-no-habit = 沒有特別吃虧的習慣
progress-rarer = 越來越少了：每千步從 { $earlier } 次降到 { $lately } 次。
progress-not-rarer = 未明顯減少：每千步 { $lately } 次，先前 { $earlier } 次。
progress-rate = 每千步會發生 { $lately } 次。
progress-lesson = 課程：{ $title }
progress-positions = 發生在哪裡
progress-position = { $score } 分那一局的第 { $number } 步
delete-title = 要刪除這一局嗎？
delete-warning = 這一局走了 { $moves } 步，得到 { $score } 分。刪除後無法復原，但最高分會保留。
delete-keep = 保留

## Timeline

timeline-move = 第 { $number } / { $total } 步
timeline-before = 第 { $number } 步之前
timeline-score = 分數 { $score }
timeline-scrubber = 時間軸，顯示盤面的安全程度
timeline-play = 播放
timeline-back = 上一步
timeline-forward = 下一步
timeline-watch = 再看一次
timeline-play-on = 從這裡繼續玩
timeline-edit = 編輯這個盤面
timeline-hint-in-game = 你有一局正停在這個盤面。想看提示，請繼續那一局。
review-progress = 教練正在覆盤… { $percent }%
review-count = { $points ->
    [0] 教練沒有發現轉捩點
   *[other] 下方標出了 { $points } 個轉捩點
}
review-lead = 局勢從第 { $number } 步開始走下坡。
review-lead-last = 這一局輸在最後一步。
review-lead-spawn = 第 { $number } 步之後碰上了壞運氣。
review-lead-decay = 盤面在第 { $first } 到 { $last } 步之間逐漸惡化。
review-lead-luck = 第 { $first } 到 { $last } 步，你接連碰上壞運氣。
review-skill = 棋力 { $skill }
review-list = 轉捩點
review-entry = { $role ->
    [cause] 第 { $number } 步：敗因
    [end] 第 { $number } 步：最後一步
    [last-chance] 第 { $number } 步：最後機會
   *[other] 第 { $number } 步
}
review-find = 找更好的走法
review-tell = 看答案
review-played = 你在這裡{ $direction }滑。
review-ask = 你當時{ $direction }滑。在棋盤上試試更好的走法。
review-same = { $direction }就是你當時的走法。
review-no-better = 答案不是{ $direction }。
review-try-another = 換個方向試試。
review-found = 答對了！{ $best }比較好。
review-good = { $direction }行得通，{ $best }也可以。
review-better = { $best }比較好。
review-try-again = 從這裡再試
review-next = 下個轉捩點
review-skip = 略過這個
review-to-end = 看總結
timeline-safe = 安全
timeline-danger = 危險

## Practice

practice-title = 練習
practice-course = 課程
practice-up-next = 接下來
practice-start = 開始
practice-beyond = 從 2048 到 8192
practice-puzzles = 謎題
practice-misses = 錯過的好棋
practice-solved = 已完成 { $solved } / { $total }
practice-due = 還有 { $count } 題
practice-more = 自主練習
practice-about-misses = 最近幾局裡，保證成功卻被你錯過的走法會在這裡變成謎題，每天最多五題。
practice-tomorrow = 今天沒解開的題目，明天會再出現。
exercise-place = { $name } · { $number } / { $total }
exercise-one-answer = 第一步只有一種走法保證成功。
exercise-go-on = 目前都對，繼續吧。
exercise-done = 做得好！
exercise-solved-with-help = 這題明天會再出現，到時靠自己解開吧。
exercise-failed = 這樣行不通。
exercise-failed-miss = 這樣行不通。這題明天會再出現。
exercise-retry = 重來
exercise-skip = 略過
exercise-next = 下一題

## Games in and out

transfer-open = 開啟
open-about = 複製朋友的訊息、連結或文字棋盤，再貼到這裡。也可以開啟棋局檔案或備份。
open-paste = 貼上複製的內容
open-file = 開啟檔案
transfer-export = 匯出
transfer-copy = 複製
transfer-paste = 貼上
transfer-copied = 棋局檔案已複製到剪貼簿。
transfer-exported = 棋局已匯出。
transfer-refused = 沒有開啟任何內容。{ $cause }
transfer-no-dialog = 這個桌面環境沒有檔案對話方塊。你還是可以複製、貼上，或把檔案拖曳到這裡。
transfer-no-picker = 這部裝置沒有能選擇檔案的應用程式。你還是可以複製和貼上。
transfer-interrupted = Android 在你選擇儲存位置時關閉了遊戲，所以那個檔案是空的。請再儲存一次。
transfer-nothing-sent = 另一個應用程式沒有傳來可開啟的內容。
clipboard-empty = 剪貼簿裡沒有文字。
clipboard-failed = 系統不允許遊戲使用剪貼簿，請再試一次。
share-failed = 系統無法分享這一局。你還是可以複製。
transfer-share = 分享
share-text = 分享棋局
share-points = { $score } 分
share-challenge = 你能超越嗎？
share-picture = 分享圖片
share-copy-picture = 複製圖片
share-save-picture = 儲存圖片
share-picture-about = 有棋盤和分數的圖片
share-picture-copied = 圖片已複製到剪貼簿。
share-picture-saved = 圖片已儲存。
transfer-shared = 已複製，可以貼到任何聊天室。
files-title = 分享與檔案
files-share = 分享給朋友

## Shared games

share-daily = 每日挑戰 { $date }
share-streak = 連續 { $days } 天
share-message =
    2048 · { $kind }
    { $score } 分 · 最大方塊 { $tile } · { $moves } · { $help }
share-damaged = 這一局的分享碼不完整，或被改過了。請對方再傳一次，並完整複製。
share-two = 裡面分享的棋局不只一局，請只複製你要的那一局。
share-one-damaged = 其中一組分享碼不完整，或被改過了。已開啟另一組：{ $kind }，{ $score } 分，{ $moves }。
shared-theirs = 對方的棋局
shared-yours = 你的棋局
shared-not-played = 還沒玩過
shared-challenge = 你能超過 { $points } 分嗎？
shared-no-seed = 對方拿到 { $points } 分。
shared-ahead = 你領先 { $points } 分。
shared-behind = 你落後 { $points } 分。
shared-level = 你們平手。
shared-play = 玩同一局
shared-continue = 繼續你的棋局
shared-watch = 觀看
opened-title = 要開啟這一局嗎？
opened-known = 這一局已經在你的歷史紀錄裡。
opened-keeps-yours = 你進行中的棋局會留在主選單。
outcome-so-far = 已走 { $moves }

## Screen readers

reader-board = 棋盤
reader-tile = { $tile }，第 { $row } 列，第 { $column } 欄
reader-empty = 空格，第 { $row } 列，第 { $column } 欄
reader-stepper = 用左右鍵調整。
reader-moved = 已{ $direction }滑動。
reader-merged = 合出 { $tile }，得到 { $points } 分。
reader-spawn = 第 { $row } 列第 { $column } 欄出現新的 { $tile }。
reader-blocked = 沒有方塊能{ $direction }滑動。
reader-undone = 已復原一步。
reader-score = 分數 { $score }。
reader-hint = 提示：{ $direction }。

### The coach's review

## What follows from a move

odds = 10 次裡有 { $tenths } 次
harm-ended = { $direction }一定會讓遊戲結束。
harm-risked-end = { $direction }之後，下一個方塊有 { $risk }% 的機率讓遊戲結束。
harm-jammed = { $often ->
    [usually] { $direction }之後，棋盤通常會在八步內卡死。
    [unlucky] { $direction }之後，要是運氣不好，棋盤會在八步內卡死（{ $odds }）。
   *[always] { $direction }之後，棋盤會在八步內卡死。
}
harm-left-corner = { $often ->
    [usually] { $direction }會把 { $tile } 拉出角落，位置通常會被較小的方塊佔走。
    [unlucky] { $direction }會把 { $tile } 拉出角落，要是運氣不好，位置會被較小的方塊佔走（{ $odds }）。
   *[always] { $direction }會把 { $tile } 拉出角落，位置會被較小的方塊佔走。
}
harm-forced-out = { $often ->
    [usually] { $direction }之後，{ $tile } 通常會被逼出角落。
    [unlucky] { $direction }之後，要是運氣不好，{ $tile } 會被逼出角落（{ $odds }）。
   *[always] { $direction }之後，{ $tile } 會被逼出角落。
}
harm-no-corner = { $often ->
    [usually] { $direction }之後，{ $tile } 通常進不了角落。
   *[always] { $direction }之後，{ $tile } 進不了角落。
}
harm-off-edge = { $often ->
    [usually] { $direction }之後，{ $tile } 通常會脫離大方塊那一排。
    [unlucky] { $direction }之後，要是運氣不好，{ $tile } 會脫離大方塊那一排（{ $odds }）。
   *[always] { $direction }之後，{ $tile } 會脫離大方塊那一排。
}
harm-top-off-edge = { $often ->
    [usually] { $direction }之後，{ $tile } 通常會失去靠邊的位置。
    [unlucky] { $direction }之後，要是運氣不好，{ $tile } 會失去靠邊的位置（{ $odds }）。
   *[always] { $direction }之後，{ $tile } 會失去靠邊的位置。
}
harm-blocked = { $often ->
    [usually] { $direction }之後，通常會有小方塊卡在 { $tile } 和角落之間。
   *[always] { $direction }之後，會有小方塊卡在 { $tile } 和角落之間。
}
harm-unmade = { $often ->
    [usually] { $direction }之後，八步內通常合不出新的 { $tile }。
   *[always] { $direction }之後，八步內合不出新的 { $tile }。
}
harm-trapped = { $often ->
    [usually] { $direction }之後，通常會有小方塊被困在 { $tile } 旁邊。
   *[always] { $direction }之後，會有小方塊被困在 { $tile } 旁邊。
}
harm-parted = { $often ->
    [usually] { $direction }之後，{ $half } 通常會和 { $tile } 分開。
   *[always] { $direction }之後，{ $half } 會和 { $tile } 分開。
}
benefit-safe = { $direction }之後，任何新方塊都不會讓遊戲結束。
benefit-safer = { $direction }之後，遊戲結束的機率只有 { $risk }%。
benefit-goes-on = { $often ->
    [usually] { $direction }之後，遊戲通常能繼續。
   *[always] { $direction }之後，遊戲能繼續。
}
benefit-keeps-corner = { $often ->
    [usually] { $direction }之後，{ $tile } 通常能留在角落。
   *[always] { $direction }之後，{ $tile } 能留在角落。
}
benefit-takes-corner = { $often ->
    [usually] { $direction }之後，{ $tile } 通常能進到角落。
   *[always] { $direction }之後，{ $tile } 能進到角落。
}
benefit-keeps-edge = { $often ->
    [usually] { $direction }之後，{ $tile } 通常能保持靠邊。
   *[always] { $direction }之後，{ $tile } 能保持靠邊。
}
benefit-unblocked = { $often ->
    [usually] { $direction }之後，{ $tile } 通常不會被擋住。
   *[always] { $direction }之後，{ $tile } 不會被擋住。
}
benefit-makes = { $often ->
    [usually] { $direction }之後，通常能合出新的 { $tile }。
   *[always] { $direction }之後，能合出新的 { $tile }。
}
benefit-untrapped = { $often ->
    [usually] { $direction }之後，{ $tile } 旁邊的方塊通常不會被困住。
   *[always] { $direction }之後，{ $tile } 旁邊的方塊不會被困住。
}
benefit-links = { $often ->
    [usually] { $direction }之後，通常會有 { $half } 靠到 { $tile } 旁邊。
   *[always] { $direction }之後，會有 { $half } 靠到 { $tile } 旁邊。
}
why = 為什麼？
why-title = 後續發展
why-show = 看後續發展
why-again = 再播一次
why-line = { $direction }之後
why-bad-luck = { $is_end ->
    [yes] 運氣不好：新的 { $tile } 讓遊戲結束了。
   *[no] 運氣不好：{ $tile } 偏偏落在最不巧的位置。
}
why-over = 遊戲結束了。
why-step = 第 { $number } / { $total } 步：{ $direction }
why-start = 起始盤面
verdict-unjudged = 接著走的是{ $played }。
verdict-forced = 接著走的是{ $played }，也只能這樣走。
verdict-best = 接著走的是{ $played }，教練也會這樣走。
verdict-fine = 接著走的是{ $played }，和{ $best }一樣好。
verdict-bold = 接著走的是{ $played }。這步很強，但{ $best }的後續比較好走。
verdict-weaker = 接著走的是{ $played }。{ $best }看起來好一點。
verdict-mistake = 接著走的是{ $played }，這步是失誤。{ $best }比較好。

## What stands out in a whole game

review-heading = { $role ->
    [cause] 開始走下坡的地方
    [end] 輸掉這局的一步
    [last-chance] 最後機會
   *[other] 轉捩點
}
review-nothing = 一步都還沒走，沒有可以覆盤的內容。
habit-corner = 你有 { $times } 次因為離開角落而吃虧。
habit-forced = 你有 { $times } 次讓新方塊決定角落守不守得住。
habit-no-corner = 你有 { $times } 次錯過進角落的機會。
habit-edge = 你有 { $times } 次拆散了大方塊那一排。
habit-chain = 你有 { $times } 次讓方塊鏈斷掉。
habit-risk = 你有 { $times } 次讓棋盤塞到無路可走。
habit-name-corner = 離開角落
habit-name-forced = 被逼出角落
habit-name-no-corner = 錯過進角落的機會
habit-name-edge = 拆散大方塊那一排
habit-name-chain = 讓方塊鏈斷掉
habit-name-risk = 讓棋盤塞滿
well-stayed = 你連續 { $moves } 步都把最大方塊守在角落。
well-returned = 你在第 { $number } 步把 { $tile } 送回了角落。
well-escaped = 第 { $number } 步時棋盤全滿，你成功清出了空間。
well-built = 你一路合到了 { $tile }。

## Why a hint is good

hint-would-end = { $direction }會讓遊戲結束
hint-could-end = { $direction }可能讓遊戲結束
hint-would-leave = { $direction }會失去角落
hint-one-fine = { $direction }也可以
hint-several-fine = 這裡有幾種走法都可以
hint-only-move = 現在只能{ $direction }
hint-no-way-out = 怎麼走，遊戲都會結束
hint-gamble = { $direction }有 { $risk }% 的機率讓遊戲結束，但值得冒險
hint-best-chance = { $direction }最安全，遊戲結束的機率是 { $risk }%
hint-safe = { $direction }之後，任何新方塊都不會讓遊戲結束
hint-avoids-jam = { $direction }能避免棋盤卡死
hint-keeps-corner = { $direction }能讓 { $tile } 留在角落
hint-guards-corner = { $direction }能避免 { $tile } 被逼出角落
hint-takes-corner = { $direction }能把 { $tile } 送進角落
hint-leads-to-corner = { $direction }能幫 { $tile } 打通到角落的路
hint-keeps-edge = { $direction }能讓 { $tile } 保持靠邊
hint-keeps-order = { $direction }能避免小方塊擋住 { $tile }
hint-leads-to = { $direction }之後能合出新的 { $tile }
hint-frees = { $direction }能避免方塊被 { $tile } 困住
hint-links = { $direction }能讓 { $half } 靠到 { $tile } 旁邊
hint-merges = { $direction }能合併兩個 { $half }
hint-pairs = { $direction }能把兩個 { $tile } 湊在一起
hint-outlook = { $direction }之後的盤面最好走
hint-leave-forced = { $tile } 留不住了，{ $direction }的損失最小
hint-leave-danger = { $direction }會移動 { $tile }：留在原位可能讓遊戲結束
hint-leave-small = { $direction }會移動 { $tile }：棋盤小，留在原位會卡死

## Lessons

lesson-corner = 守住角落
lesson-corner-done = 選定一個角落，整局都守住它。
lesson-order = 依序排好
lesson-order-idea = 方塊從角落由大到小排好，就能一個接一個合併。從小的那一端補上去吧。
lesson-order-task = 在角落合出 256。
lesson-room = 保留空間
lesson-room-idea = 每走一步就多一個方塊，所以一步要合併兩組，才能賺回一格。快沒位置時，就找這種走法。
lesson-room-task = 清出六個空格，同時守住角落。
lesson-room-done = 空格只剩三個以下時，放慢腳步。
lesson-recover = 搶回角落
lesson-recover-done = 先把角落搶回來，合併不用急。
lesson-left-corner = 這一步把 { $tile } 拉出角落了。
lesson-over = 棋盤塞滿了。
lesson-too-long = 還有更快的走法，按「提示」看看。
lesson-place-corner = { $name ->
    [up-left] 左上角
    [up-right] 右上角
    [down-right] 右下角
   *[down-left] 左下角
}
lesson-place-edge = { $name ->
    [left] 最左排
    [right] 最右排
    [up] 最上排
   *[down] 最下排
}
lesson-place-line = { $name ->
    [left] 直排
    [right] 直排
   *[other] 橫排
}
lesson-corner-idea = 大方塊放在中間，到處都會擋路。放在角落就不礙事，而且{ $left }和{ $down }都不會動到它。
lesson-corner-task = 在{ $corner }合出 64。
lesson-edge = 填滿{ $line }
lesson-edge-idea = 只要{ $edge }還有空格，{ $right }就會把大方塊拉出來。填滿的{ $line }則滑不動。
lesson-edge-task = { $right }滑，但不要動到 128。
lesson-edge-done = { $line }填滿後，安全的走法就從兩種變成三種。
lesson-order-done = 一個 16 放對位置，整個{ $line }就合併了。
lesson-never = 絕不{ $up }
lesson-never-idea = { $up }會把大方塊拉出來。如果每個{ $line }不是全滿就是全空，又沒有方塊能合併，你就只能這樣走。
lesson-never-task = 走六步，不要被逼得只能{ $up }。
lesson-never-done = 讓{ $line }只剩一個空格之前，先想想方塊出現在那裡會怎樣。
lesson-recover-idea = 角落被 2 佔走了。先填滿 128 所在的{ $line }來固定它，再把{ $edge }滑開，然後移進角落。
lesson-recover-task = 把 128 送回{ $corner }。
lesson-refill = 重新補滿
lesson-refill-idea = 大合併之後，{ $edge }會空出來。小方塊一旦擠到 2048 旁邊，就很難再弄出來。
lesson-refill-task = 在{ $edge }，把 128 放到 2048 旁邊。
lesson-refill-done = 大合併之後，先把最大方塊對好位置，再{ $down }滑。
lesson-second = 鎖住兩排
lesson-second-idea = 過了 2048，第二{ $line }也會有大方塊。只要那一排還有空格，{ $left }就會把它們拉走。
lesson-second-task = 讓 64 在原地變成 128。
lesson-second-done = 先填滿第二{ $line }，再順著它滑動。
lesson-snake = 蛇形排列
lesson-snake-idea = 方塊鏈會在每個{ $line }的盡頭轉彎，再朝反方向排回來。從尾端繼續合併吧。
lesson-snake-task = 在現有的 512 旁邊，再合出一個 512。
lesson-snake-done = 從這裡開始，整條蛇就能合併成 8192。
lesson-left-place = 這一步把 { $tile } 拉離原位了。
lesson-forced = 這個新方塊讓你只能{ $up }，其他三個方向都滑不動。

## Puzzles

puzzle-make = 不管出現什麼方塊，都要在 { $moves } 步內合出 { $tile }。
puzzle-survive = 不管出現什麼方塊，都要撐過 { $moves } 步。
puzzle-ended = { $direction }之後，這個新方塊會讓遊戲結束。
puzzle-doomed = { $direction }之後出現那個新方塊，走得再好也可能會輸。
puzzle-too-slow = { $direction }之後出現那個新方塊，走得再好也可能合不出 { $tile }。
puzzle-corner = 不管出現什麼方塊，都要在 { $moves } 步內把 { $tile } 送進角落。
puzzle-shut-out = { $direction }之後出現那個新方塊，走得再好也可能進不了角落。
idea-meet = 把路清開：{ $direction }能讓兩個 { $half } 碰頭。
idea-wait = 別急著合併：{ $direction }先放棄一次合併，為合出 { $tile } 鋪路。
idea-line-up = 先排好：{ $direction }能讓兩個 { $tile } 靠在一起。
idea-chain = 從小的那端開始：{ $direction }會帶動連續合併，一路合到 { $tile }。
idea-room = 先清出空間：{ $direction }空出的格子最多。
idea-next-merge = 多想一步：{ $direction }之後，不管出現什麼方塊都還能再合併。
idea-two-steps = 一步一步來：{ $direction }先把 { $tile } 移到能滑進角落的位置。
idea-clear-way = 先把路清開：{ $direction }能讓 { $tile } 不動，只移動其他方塊。

## How the spawns fell

luck-very-bad = 這局出方塊的運氣很差。
luck-bad = 這局出方塊的運氣有點差。
luck-average = 這局出方塊的運氣普通。
luck-good = 這局出方塊的運氣還不錯。
luck-very-good = 這局出方塊的運氣非常好。

### Files and the data folder

## Any file

file-named = { $file }：{ $cause }
file-unreadable = 無法讀取：{ $cause }。
file-unwritable = 無法寫入：{ $cause }。
file-missing = 找不到檔案。
file-empty = 內容是空的。
file-not-text = 內容不是 UTF-8 或 UTF-16 編碼的文字。
other-kind = { $found }遊戲可以開啟 .2048 檔案、備份、分享的棋局、文字棋盤，以及其他幾款 2048 遊戲的存檔。
other-not-text = 內容不是文字，所以不是棋局或棋盤。
other-too-long = 這不是棋局檔案，而且超過 64 KiB，也不會是棋盤。
other-json = 這不是遊戲存檔：它的 JSON 沒有由整數組成的「board」，也沒有附帶「score」的「grid」。
file-too-large = 大小超過 16 MiB 的上限。
file-too-much-text = 走法以外的內容超過 64 KiB 的上限。
file-cut-off = 檔案不完整或已毀損。
file-damaged = 檔案已毀損：{ $cause }。
file-newer = 這是較新版遊戲使用的格式 { $format }。請更新遊戲後再開啟。

## Game files

file-not-toml = 第 { $line } 行「{ $text }」不是有效的 TOML：{ $cause }。
file-no-key = 這不是棋局檔案：裡面沒有「seed」或「start」之類的欄位。
file-maybe-cut-off = 裡面沒有「moves」，所以會從開局的盤面開啟。如果原本有走法，表示檔案不完整。
key-unknown = 無法辨識「{ $key }」欄位，已略過。
keys-unknown = 另外還略過了 { $count } 個無法辨識的欄位。
key-not-number = 「{ $key }」必須是 { $low } 到 { $high } 的整數，不能是 { $found }。
key-not-flag = 「{ $key }」必須是 true 或 false，不能是 { $found }。
key-not-origin = 「{ $key }」必須是 "played"、"imported" 或 "branched"，不能是 { $found }。
key-not-like = 「{ $key }」必須寫成像 { $example } 這樣，不能是 { $found }。
key-needs = 裡面有「{ $key }」，卻沒有「{ $needed }」。
key-size-disagrees = 大小不一致：「rows」和「columns」是 { $size }，「start」卻是 { $start }。
moves-letter = 第 { $number } 步是「{ $letter }」，但每一步只能是字母 L、R、U 或 D。
moves-blocked = 第 { $number } 步（{ $letter }）滑不動任何方塊，所以這一局不可能是實際玩出來的。
moves-undone-dropped = 「undone」裡的走法和棋局接不上，所以沒有可以重做的走法。
moves-too-many = 步數超過 10,000,000 步的上限。

## Positions

board-size = 棋盤是 { $rows }×{ $columns }，但列數和欄數都必須介於 2 到 10。
board-ragged = 各列長短不一：第 { $row } 列有 { $found } 格，而不是 { $usual } 格。
board-no-tile = 第 { $row } 列第 { $column } 欄：{ $text } 不是方塊。方塊必須是 2 的次方，從 2 到 2^30（1073741824）。
board-empty = 棋盤上沒有方塊。
score-too-high = 分數超過 2^52 的上限。
grid-missing = 找不到棋盤。每一列要寫成像「2 0 0 4」這樣。
grid-slip = 第 { $row } 列第 { $column } 欄（文字第 { $line } 行）：「{ $text }」不是方塊，也不是空格。
grid-stray-separators = 邊緣多出來的分隔符號會算成空格，所以棋盤讀成了 { $size }。如果應該是正方形，請刪掉這些符號。
json-damaged = 這不是遊戲存檔，或是被改過了：第 { $line } 行之後無法讀取。
json-cut-off = 內容不完整。請重新複製或下載全部內容。
board-two = 裡面不只一個棋盤。請只留下你要的那一個，再試一次。
grid-joined = 內容讀成了一個 { $size } 的棋盤。如果其實不只一個，請只留下其中一個。
grid-line-skipped = 已略過文字第 { $line } 行，所以棋盤是 { $size }。如果那一行代表整列都是空格，請填上 0。
web-size = 「size」是 { $size }，但「cells」不是 { $size } 欄、每欄 { $size } 格。
web-misplaced = cells[{ $x }][{ $y }] 的方塊，「position」寫的卻是別的位置。

## Games from other programs

spawns-bad-opening = 開局的方塊不是分別放在棋盤不同格子上的 2 或 4。
spawns-outside = 第 { $number } 步之後，方塊出現在第 { $row } 列第 { $column } 欄，超出了棋盤範圍。
spawns-full-cell = 第 { $number } 步之後，方塊出現在第 { $row } 列第 { $column } 欄，但那一格已經有方塊，所以這一局不可能是實際玩出來的。
spawns-no-tile = 第 { $number } 步之後沒有出現新的 2 或 4。
spawns-two-tiles = 第 { $number } 步之後出現了不只一個新方塊。
spawns-without-moves = 「spawns」的數量比步數還多。
spawns-too-many = 列出的新方塊超過 3,000,000 個的上限。
verse-refused = 無法開啟這個 2048verse 重播。{ $cause }
verse-letter = 標頭之後的第 { $number } 個字元是「{ $letter }」，重播裡不會有這個字元。內容可能被編輯器改過，請直接開啟當初儲存的檔案。
verse-link = 這個 2048verse 連結裡沒有 9 格或 16 格的盤面。想看整局，請開啟或貼上它的重播。
open-fun-refused = 無法開啟這個 Open Fun 2048 棋局。{ $cause }
open-fun-version = 這不是該應用程式的第 2 版格式。請在那裡載入後，再分享一次。
open-fun-size = 棋盤有 { $count } 格，排不成 2×2 到 10×10 的正方形。
open-fun-too-much-text = 其中一個物件超過 64 KiB 的上限。
open-fun-other-end = 走完後的盤面和檔案記載的最終盤面不同，可能少了幾步。

## The data folder

store-set-aside = { $cause }原本的檔案已保留為 { $name }。
store-game-not-restored = 無法繼續你的上一局。{ $cause }
store-settings-not-restored = 目前使用預設的設定。{ $cause }
store-bests-not-restored = 已根據歷史紀錄重建最高分。{ $cause }
store-progress-not-restored = 練習將從頭開始。{ $cause }
store-game-not-opened = 無法開啟那一局。{ $cause }
store-games-unreadable = 有 { $count } 局的存檔無法讀取，檔案維持原樣。{ $cause }
store-cannot-save = 無法儲存這一局：{ $cause }。你可以繼續玩，一恢復正常就會儲存。
store-saving-again = 儲存已恢復正常，沒有遺失任何資料。
store-cannot-delete = 無法刪除這一局：{ $cause }。

## Links and flags

option-size = 大小要寫成 N 或 RxC，例如 5 或 3x5，每邊 2 到 10 格
option-fours = 4 的百分比必須是 0 到 100 的整數
option-seed = 種子碼必須是 0 到 4294967295 的整數
link-value = 連結裡的「{ $key }」是「{ $value }」：{ $rule }。

## Backups

backup = 備份所有資料
backup-saved = 你的棋局、紀錄和進度都存進同一個檔案了。在遊戲裡開啟它就能還原。
backup-not-made = 無法建立備份。{ $cause }
backup-restored = { $added ->
    [0] 備份已還原，裡面的棋局這裡原本都有了。
   *[other] 備份已還原，新增了 { $added } 局。
}
backup-updated = 備份已還原，更新了 { $updated } 局。
backup-added-and-updated = 備份已還原，新增了 { $added } 局，並更新了 { $updated } 局。
backup-partly-restored = 還原 { $added } 局後就中斷了：{ $cause }。請清出空間，再重新開啟備份。
backup-not-restored = 備份裡的棋局沒有還原。{ $cause }
backup-cut-off = 這只是備份的前面一部分。請重新複製或下載完整的檔案再開啟。
backup-damaged = 這份備份被改過或已毀損。請開啟沒改過的副本，或用「備份所有資料」重新建立一份。
backup-too-large = 大小超過備份的 256 MiB 上限。

## In a browser

coach-loading = 正在下載教練…
reader-canvas = 2048。用方向鍵滑動方塊，用 Tab 鍵切換按鈕。
reader-slide = { $direction }滑動
offline-ready = 可離線遊玩
offline-whole = 在這裡，遊戲和教練不用網路也能使用。
offline-without-engine = 在這裡，遊戲和提示不用網路也能使用。第一次覆盤或自動遊玩時，最多會再下載 6 MB。
update-short = 更新
update = 更新到新版本
install = 安裝
keep-title = 保存你的棋局
keep-promised = 這個瀏覽器已承諾保留你的棋局，直到你清除它的資料為止。
keep-back-up = 空間不足時，這個瀏覽器可能會刪除你的棋局。有備份就不怕遺失。
keep-install = 空間不足時，這個瀏覽器可能會刪除你的棋局。安裝遊戲或備份就能保留。
keep-week = 只要一週沒來玩，這個瀏覽器就會刪除你的棋局。加入主畫面就能保留。
keep-home-screen = 請先備份，再點一下「分享」和「加入主畫面」，然後從主畫面啟動遊戲並開啟備份。
bring-title = 轉移你的棋局
bring-steps = 在瀏覽器玩的棋局會留在瀏覽器裡。想轉移過來，請到瀏覽器版的歷史紀錄備份，再回這裡開啟那個檔案。
bring-open = 開啟備份
bring-skip = 從頭開始
web-coach-failed = 無法下載教練。你可以繼續玩，連上網路後會再試一次。
web-storage-full = 瀏覽器的儲存空間已滿，關閉頁面會遺失最近走的幾步，請先備份，再刪除一些舊棋局
web-storage-forbidden = 瀏覽器禁止這個網站儲存任何資料，離開前請先備份
web-paste-refused = 瀏覽器不允許遊戲讀取剪貼簿。請用鍵盤貼上，或開啟檔案。
web-copy-refused = 瀏覽器不允許遊戲複製。你還是可以匯出。
web-download-refused = 瀏覽器沒有開始下載。你還是可以複製。
web-file-unreadable = 瀏覽器無法讀取，這可能是資料夾。

### Outside the game

## The page while it loads

cover-loading = 載入中…
cover-retry = 再試一次
cover-old = 遊戲需要 WebAssembly，這個瀏覽器無法執行。請更新，或改用其他瀏覽器。
cover-no-graphics = 遊戲需要 WebGL2，但這個瀏覽器已將它關閉或不支援。請開啟圖形加速、更新瀏覽器，或改用其他瀏覽器。
cover-graphics = 瀏覽器的繪圖功能一直出錯，已儲存的資料不受影響。請關閉一些分頁或應用程式，再試一次。
cover-download = 無法下載遊戲。請檢查網路連線，再試一次。
cover-crash = 遊戲發生錯誤而停止，已儲存的資料不受影響。請再試一次，或更新瀏覽器。

## Stores, and a desktop’s list of programs

listing-title = 2048：越玩越厲害
listing-short = 滑動方塊益智遊戲，內建可離線使用的教練。沒有廣告，不需任何權限。
listing-full =
    滑動方塊，合併相鄰的相同數字，一路合到 2048。

    每一步都會即時儲存，每一局都留在歷史紀錄裡。你可以復原上一步、看重播，或從任何一步繼續玩。

    教練會給你看得懂、學得來的提示。玩完一局，教練會指出局勢從哪裡開始走下坡，還會把你錯過的好棋變成謎題。沒有網路也能用。

    • 天天都有新的每日挑戰，還能累積連續天數
    • 3×3 到 8×8 的棋盤，三種模式
    • 六堂課程，加上取自你自己棋局的謎題
    • 用幾行文字就能分享棋局，讓朋友觀看或挑戰
    • 一個備份檔案，就能把棋局帶到別的手機、電腦或瀏覽器
    • 五種對色盲玩家友善的主題，也能減少動態效果
    • 支援觸控、鍵盤、遊戲手把、電視遙控器和 TalkBack

    遊戲沒有廣告、不追蹤、不要求任何權限，你思考時也不會重繪畫面。這是採用 MIT 授權條款的自由軟體。
listing-kind = 滑動方塊益智遊戲
listing-summary = 滑動並合併方塊，合出 2048
listing-file-kind = 2048 棋局
