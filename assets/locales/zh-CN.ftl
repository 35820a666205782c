### What the game says, in Simplified Chinese. A language model wrote this translation, and no native speaker has
### read it. To send a correction, see docs/languages.md.
### 游戏的简体中文文本。本译文由语言模型撰写，未经母语者审阅。
### 如需提交更正，请参阅 docs/languages.md。

## Glossary
##
## tile: 方块
## top tile: 最大方块
## board, cell, row, column: 棋盘, 格子 (格), 行, 列
## move, slide: 步 (走法 for the choice of a move), 滑动
## merge: 合并 (拼出 for making a tile)
## new tile: 新方块
## chain: 方块链
## jam: 堵死
## game: 对局, counted in 局 (游戏 for the program, and in “game over”)
## score, points; best: 分数, 分; 最高分
## help: 辅助 (撤销 for an undo, 提示 for a hint)
## coach: 教练
## review: 复盘
## turning point: 转折点
## skill: 水平
## habit: 习惯
## Daily: 每日 (每日挑战 in running text)
## streak: 连续天数 (连续 as a label)
## par: 标准分
## mode: 模式
## History: 历史记录
## backup: 备份
## lesson, puzzle: 课程, 谜题
## Left, Right, Up, Down: 向左, 向右, 向上, 向下
## the player: 你

## The language itself

language-name = 简体中文
language-english-name = Simplified Chinese
language-direction = ltr
language-fonts = Noto Sans CJK SC, Noto Sans SC, Source Han Sans, PingFang SC, Hiragino Sans GB, Microsoft YaHei, WenQuanYi, Hei, CJK, Droid Sans Fallback, Song, SimSun
language-page-font = cjk-sc
language-store-locale = zh-CN

## Shared

back = 返回
best = 最高分
best-with-help = 辅助最高分
both = { $first } · { $second }
close = 关闭
goal = 目标
more = 更多
move-count = { $count } 步
moves = 步数
time = 用时
stopwatch-minutes = { $minutes }:{ $seconds }
stopwatch-hours = { $hours }:{ $minutes }:{ $seconds }
thousands = { $thousands }K
top-tile = 最大方块
delete = 删除
done = 完成
off = 关
percent = { $value }%
redo = 重做
score = 分数
size = { $rows }×{ $columns }
undo = 撤销
move-name = { $name ->
    [left] 向左
    [right] 向右
    [up] 向上
   *[down] 向下
}
    .way = { $name ->
        [left] 左
        [right] 右
        [up] 上
       *[down] 下
    }

## Kinds of game

kind-no-help = 无辅助
kind-with-help = 有辅助
kind-autoplay = 自动游戏
kind-practice = 练习
kind-imported = 他人的对局
kind-second-try = 再次尝试
kind-position = 指定局面
kind-late = 补玩

## Menu

menu-title = 主菜单
menu-motto = 滑动，合并，拼出 2048。
menu-best = 你的最高分：{ $score }
menu-play = 开始游戏
menu-continue = 继续游戏
menu-new-game = 新游戏
menu-quit = 退出
quit-title = 尚未保存
quit-warning = 这局（{ $moves } 步）或之前的对局未能保存。请复制后粘贴到安全的地方，或腾出空间后再退出。其他对局在历史记录中。
quit-copy = 复制对局
quit-stay = 留下
options-title = 棋盘与模式
options-fours = { $percent ->
    [0] 新方块都是 2。
   *[other] 新方块中有 { $percent }% 是 4。
}

## The daily game

daily-title = 每日挑战
daily-new = 大家都玩同一局
daily-in-progress = 进行中：{ $score } 分
daily-done = 已完成：{ $score } 分
daily-done-unknown = 已完成
daily-streak = { $days ->
    [0] 还没有连续纪录
   *[other] 连续 { $days } 天
}
daily-streak-short = { $days } 天
daily-card = { $title }。{ $state }。{ $streak }。最近 7 天玩了 { $played } 天。
daily-practise = 再练一次
daily-deleted = 这一天已经玩过，对局已被删除。
daily-played-late = 已补玩
daily-par = 标准分
daily-streak-name = 连续
daily-next = 下一局
daily-at-midnight = 午夜
daily-now = 现在
daily-above-par = 比标准分（{ $players } 位模拟玩家的中位数）高 { $points }
daily-at-par = 正好是标准分（{ $players } 位模拟玩家的中位数）
daily-below-par = 比标准分（{ $players } 位模拟玩家的中位数）低 { $points }
calendar-title = 日历
calendar-longest = 最长连续
calendar-earlier = 上个月
calendar-later = 下个月
calendar-about = 点按错过的日期即可补玩。补玩会有标记，不计入连续天数。

## Choices

settings-title = 设置
choice-and-value = { $choice }：{ $value }
choice-previous = { $choice }，上一项
choice-size = 棋盘
choice-mode = 模式
choice-theme = 主题
choice-language = 语言
choice-text-size = 文字大小
choice-volume = 音量
choice-rumble = 震动
choice-undo-and-hints = 撤销与提示
choice-ask-before-help = 首次辅助前先询问
choice-animation = 动画
choice-fullscreen = 全屏
choice-pace = 播放速度
choice-clock = 计时与方块用时
choice-direction-buttons = 方向按钮
mode-classic = 经典
mode-twos = 只出 2
mode-half = 一半出 4
mode-other = { $percent }% 出 4
follow-system = 跟随系统
theme-name = { $id ->
    [light] 浅色
    [dark] 深色
    [warm] 暖色
    [meadow] 草地
    [high-contrast] 高对比度
   *[other] { $name }
}
language-without-font = { $language }（缺少字体）
language-not-fetched = 未能下载{ $language }，联网后会自动重试。
no-such-theme = 设置中的主题“{ $name }”在此版本中不存在。
animation-slow = 慢
animation-normal = 正常
animation-fast = 快
pace = { $times }×

## Playing

play-won = 拼出 { $tile } 了！
play-next-goal = 下一个目标：{ $tile }
play-left = 已存入历史记录
play-left-remark = 按“回上一局”可继续 { $score } 分的那局。
play-go-back = 回上一局
play-helped = 本局现在算作有辅助
play-helped-remark = 此前的得分仍计入纪录。
consent-title = 要使用辅助吗？
consent-helped = 本局从这里起算作有辅助，有辅助的最高分另外记录。
consent-autoplay = 教练走棋之后，本局就不再算你的成绩。
consent-finished = 你的成绩保持不变。你将在本局的副本里继续，副本算作有辅助。
consent-never = 不再询问
consent-decline = 不用了
play-help-is-off = 撤销与提示已在设置中关闭。
play-autoplay-counts = 本局不再计入你的成绩。
play-guide-keys = 用方向键滑动
play-guide-touch = 滑动屏幕来移动方块
play-guide-pad = 用十字键滑动
play-guide-merge = 现在把这两个滑到一起
play-guide-buttons = 按箭头滑动方块
play-guide-merged = 相同的方块会合并
play-guide-goal = 继续合并，直到拼出 { $tile }。
play-passed-best = 已超过你的最高分 { $score }！
tip-tight = 快没地方了？
tip-hint = “提示”会给出一步好棋，并说明原因。
tip-review = 看看这局的转折点，找出更好的走法
tip-daily = 试试每日挑战：今天大家都玩同一局
play-autoplay = 任意操作即可接手
play-unsaved = 当前无法保存
play-hint = 提示
play-new = 新游戏
play-pause = 暂停
play-move-limit = 本局已达到 { $limit } 步的上限，无法继续。
tools-title = 接下来做什么？
tools-by-ok = 按 OK 键使用这些按钮
pause-title = 已暂停
pause-resume = 继续
pause-autoplay = 自动游戏
pause-review = 复盘到这一步
pause-help = 帮助
over-title = 游戏结束
over-won = 游戏结束，你赢了！
over-record = { $help ->
    [with] 辅助新纪录！
   *[without] 新纪录！
}
over-someone-elses = 他人的对局
over-margin = 比原来的最高分多 { $points } 分
over-first = { $help ->
    [with] 你在这种棋盘上的首个辅助成绩
   *[without] 你在这种棋盘上的首个成绩
}
over-place = { $help ->
    [with] 在你的 { $games } 局辅助对局中排第 { $place }
   *[without] 在你的 { $games } 局中排第 { $place }
}
rival-more = { $rival ->
    [try-before] 比上一次尝试多 { $points } 分
    [first-try] 比你的首次尝试多 { $points } 分
    [own] 比你自己的对局多 { $points } 分
   *[shared] 比对方多 { $points } 分
}
rival-same = { $rival ->
    [try-before] 与上一次尝试同分
    [first-try] 与你的首次尝试同分
    [own] 与你自己的对局同分
   *[shared] 与对方同分
}
rival-less = { $rival ->
    [try-before] 比上一次尝试少 { $points } 分
    [first-try] 比你的首次尝试少 { $points } 分
    [own] 比你自己的对局少 { $points } 分
   *[shared] 比对方少 { $points } 分
}
over-beaten = { $rival ->
    [first-try] 超过了你的首次尝试！
   *[shared] 超过了对方！
}
pace-ahead = { $rival ->
    [first-try] 领先你的首次尝试 { $points } 分
   *[shared] 领先对方 { $points } 分
}
pace-level = { $rival ->
    [first-try] 与你的首次尝试持平
   *[shared] 与对方持平
}
pace-behind = { $rival ->
    [first-try] 落后你的首次尝试 { $points } 分
   *[shared] 落后对方 { $points } 分
}
over-again = 再来一局
over-review = 复盘
clock-next = 到 { $tile }
clock-split = { $tile } 用时 { $time }
clock-faster = 比最佳快 { $gap }
clock-slower = 比最佳慢 { $gap }
details-title = 用时与详情
details-best = 个人最佳
details-against = 最佳 { $best }（{ $gap }）
details-about-best = 最佳用时只统计同一棋盘和模式下未用辅助的对局。
details-no-splits = 对局会记录拼出 128 及以上每种方块的用时。这一局没有记录。

## The board editor

editor-title = 摆局
editor-how = 先选格子，再在下方选方块。
editor-how-keys = 输入方块的前几位数字，或在下方选择。空格键移到下一格。
editor-over = 这里已经无法移动。
editor-empty = 空
editor-larger = 更大的方块
editor-smaller = 更小的方块
editor-undo = 撤销
editor-turn = 旋转
editor-mirror = 镜像
editor-setup = 棋盘
editor-rows = 行数
editor-columns = 列数
editor-clear = 清空棋盘
editor-current = 复制当前对局

## How to play

help-title = 玩法
help-rules = 每一步会滑动所有方块，数字相同的方块相遇就会合并。在棋盘填满之前拼出目标方块。
help-done = 知道了
help-slide = 滑动
help-undo-redo = 撤销、重做
help-swipe = 在任意位置滑动
help-keys-slide = 方向键或拖动
help-keys-undo = { $key }+Z、{ $key }+Y
help-keys-hint = T
help-keys-new = N
help-keys-pause = Esc
help-pad-slide = 十字键或左摇杆
help-remote-slide = 方向键
help-button = { $name } 键
help-two-buttons = { $first }、{ $second }
help-pad-undo = 左右肩键
help-pad-hint = 上方按键
help-pad-new = 左侧按键
help-pad-pause = Start 键

## History

history-title = 历史记录
history-empty = 你玩过的每一局都会保存在这里，还有统计见证你的进步。
history-choose-first = 请先在列表中选择一局。
history-entry = 回放：{ $score } 分，最大方块 { $tile }，{ $kind }，{ $when }
history-latest = 全部对局
backup-short = 备份
history-best = 最佳对局
when-today = 今天
when-yesterday = 昨天
when-unknown = 日期不详
figures-without-help = 已完成的无辅助对局
figures-with-help = 已完成的有辅助对局
figures-none = 完成一局后，这里会显示你的统计。
figures-games = 局数
figures-average = 平均分
figures-seconds = { $seconds } 秒
figures-minutes = { $minutes } 分钟
figures-hours = { $hours } 小时
figures-reached = 各方块达成率
figures-best-times = 你的最佳用时
figures-trend = 最近的得分，由旧到新：{ $scores }
progress-title = 你的进步
progress-invitation = 你的水平，以及该练什么
progress-work-on = 该改的习惯：{ $habit }
progress-waiting = 教练正在看你的对局… { $done }/{ $total }
progress-improving = 你在进步
progress-steady = 还没有明显变化
progress-too-few = 对局太少，还看不出趋势
progress-about-skill = 水平衡量你的走法有多好，与运气无关。随机走是 0，教练是 100。
progress-chart = 最近各局的水平，由旧到新：{ $figures }
progress-habit = 代价最大的习惯
progress-no-habit = 没有明显的坏习惯
progress-rarer = 正在变少：每千步从 { $earlier } 次降到 { $lately } 次。
progress-not-rarer = 未明显变少：每千步 { $lately } 次，之前 { $earlier } 次。
progress-rate = 每千步出现 { $lately } 次。
progress-lesson = 课程：{ $title }
progress-positions = 出现在哪里
progress-position = { $score } 分那局的第 { $number } 步
delete-title = 删除这一局吗？
delete-warning = 这局走了 { $moves } 步，得 { $score } 分。删除后无法恢复，最高分会保留。
delete-keep = 保留

## Timeline

timeline-move = 第 { $number } / { $total } 步
timeline-before = 第 { $number } 步之前
timeline-score = 分数 { $score }
timeline-scrubber = 时间轴，显示局面的好坏
timeline-play = 播放
timeline-back = 上一步
timeline-forward = 下一步
timeline-watch = 从头回放
timeline-play-on = 从这里接着玩
timeline-edit = 编辑此局面
timeline-hint-in-game = 你有一局正停在这个局面。想看提示，请继续那局。
review-progress = 教练正在复盘… { $percent }%
review-count = { $points ->
    [0] 教练没有发现转折点
   *[other] 时间轴上标出了 { $points } 个转折点
}
review-lead = 从第 { $number } 步起，局面开始恶化。
review-lead-last = 这局输在最后一步。
review-lead-spawn = 第 { $number } 步之后碰上了坏运气。
review-lead-decay = 从第 { $first } 步到第 { $last } 步，局面逐渐恶化。
review-lead-luck = 从第 { $first } 步到第 { $last } 步，你接连运气不佳。
review-skill = 水平 { $skill }
review-list = 转折点
review-entry = { $role ->
    [cause] 第 { $number } 步：败因
    [end] 第 { $number } 步：最后一步
    [last-chance] 第 { $number } 步：最后的机会
   *[other] 第 { $number } 步
}
review-find = 找更好的走法
review-tell = 看答案
review-played = 你在这里向{ $direction-way }滑。
review-ask = 你当时向{ $direction-way }滑。在棋盘上试试更好的走法。
review-same = { $direction }正是你当时的走法。
review-no-better = { $direction }不是答案。
review-try-another = 换个方向吧。
review-found = 对了！{ $best }更好。
review-good = { $direction }可以，{ $best }也可以。
review-better = { $best }更好。
review-try-again = 从这里再试一次
review-next = 下一个转折点
review-skip = 跳过这一处
review-to-end = 查看总结
timeline-safe = 安全
timeline-danger = 危险

## Practice

practice-title = 练习
practice-course = 课程
practice-up-next = 接下来
practice-start = 开始
practice-beyond = 从 2048 到 8192
practice-puzzles = 谜题
practice-misses = 你的错题
practice-solved = 已完成 { $solved } / { $total }
practice-due = { $count } 题待解
practice-more = 自己练
practice-about-misses = 最近几局错过的万全走法会在这里变成谜题，每天最多五题。
practice-tomorrow = 今天没解出的错题明天会再出现。
exercise-place = { $name } · { $number } / { $total }
exercise-one-answer = 只有一种起手能确保成功。
exercise-go-on = 目前都对，继续。
exercise-done = 做得好！
exercise-solved-with-help = 这道题明天还会出现，到时请独立解开。
exercise-failed = 这样不行。
exercise-failed-miss = 这样不行。这道题明天会再出现。
exercise-retry = 重来
exercise-skip = 跳过
exercise-next = 下一题

## Games in and out

transfer-open = 打开
open-about = 复制朋友的消息、链接或文字棋盘，然后粘贴到这里。也可以打开对局文件或备份。
open-paste = 粘贴已复制的内容
open-file = 打开文件
transfer-export = 导出
transfer-copy = 复制
transfer-paste = 粘贴
transfer-copied = 对局文件已复制到剪贴板。
transfer-exported = 对局已导出。
transfer-refused = 未能打开。{ $cause }
transfer-no-dialog = 当前桌面没有文件对话框。仍可复制、粘贴，或把文件拖到这里。
transfer-no-picker = 此设备没有可选择文件的应用，仍可复制和粘贴。
transfer-interrupted = 你选择保存位置时，Android 关闭了游戏，因此该文件是空的。请重新保存。
transfer-nothing-sent = 另一个应用没有发来可打开的内容。
clipboard-empty = 剪贴板中没有文字。
clipboard-failed = 系统不允许游戏使用剪贴板，请重试。
share-failed = 系统无法分享这一局，仍可复制。
transfer-share = 分享
share-text = 分享对局
share-points = { $score } 分
share-challenge = 你能超过吗？
share-picture = 分享图片
share-copy-picture = 复制图片
share-save-picture = 保存图片
share-picture-about = 棋盘和分数的图片
share-picture-copied = 图片已复制到剪贴板。
share-picture-saved = 图片已保存。
transfer-shared = 已复制，可粘贴到任何聊天中。
files-title = 分享与文件
files-share = 分享给朋友

## Shared games

share-daily = 每日挑战 { $date }
share-streak = 连续 { $days } 天
share-message =
    2048 · { $kind }
    { $score } 分 · 最大方块 { $tile } · { $moves } · { $help }
share-damaged = 这局的分享码不完整或已被改动。请对方重发，并完整复制。
share-two = 其中有不止一局分享的对局，请只复制需要的那一局。
share-one-damaged = 其中一个分享码不完整或已被改动。已打开另一个：{ $kind }，{ $score } 分，{ $moves }。
shared-theirs = 对方
shared-yours = 你
shared-not-played = 还没玩过
shared-challenge = 你能超过 { $points } 分吗？
shared-no-seed = 对方得了 { $points } 分。
shared-ahead = 你领先 { $points } 分。
shared-behind = 你落后 { $points } 分。
shared-level = 你们得分相同。
shared-play = 玩同一局
shared-continue = 继续你的对局
shared-watch = 观看
opened-title = 打开这一局吗？
opened-known = 这一局已在你的历史记录里。
opened-keeps-yours = 进行中的对局仍保留在菜单里。
outcome-so-far = 已走 { $moves }

## Screen readers

reader-board = 棋盘
reader-tile = { $tile }，第 { $row } 行第 { $column } 列
reader-empty = 空，第 { $row } 行第 { $column } 列
reader-stepper = 用左右键调整。
reader-moved = 已向{ $direction-way }滑动。
reader-merged = 拼出 { $tile }，得 { $points } 分。
reader-spawn = 第 { $row } 行第 { $column } 列出现 { $tile }。
reader-blocked = 无法向{ $direction-way }滑动。
reader-undone = 已撤销。
reader-score = 分数 { $score }。
reader-hint = 提示：向{ $direction-way }。

### The coach's review

## What follows from a move

odds = 10 次中有 { $tenths } 次
harm-ended = { $direction }必定让游戏结束。
harm-risked-end = { $direction }之后，下一个方块有 { $risk }% 的概率让游戏结束。
harm-jammed = { $often ->
    [usually] { $direction }之后，棋盘通常会在八步之内堵死。
    [unlucky] { $direction }之后，运气不好时，棋盘会在八步之内堵死（{ $odds }）。
   *[always] { $direction }之后，棋盘会在八步之内堵死。
}
harm-left-corner = { $often ->
    [usually] { $direction }把 { $tile } 移出角落，位置通常会被较小的方块占据。
    [unlucky] { $direction }把 { $tile } 移出角落，运气不好时，位置会被较小的方块占据（{ $odds }）。
   *[always] { $direction }把 { $tile } 移出角落，位置会被较小的方块占据。
}
harm-forced-out = { $often ->
    [usually] { $direction }之后，{ $tile } 通常会被逼出角落。
    [unlucky] { $direction }之后，运气不好时，{ $tile } 会被逼出角落（{ $odds }）。
   *[always] { $direction }之后，{ $tile } 会被逼出角落。
}
harm-no-corner = { $often ->
    [usually] { $direction }之后，{ $tile } 通常进不了角落。
   *[always] { $direction }之后，{ $tile } 进不了角落。
}
harm-off-edge = { $often ->
    [usually] { $direction }之后，{ $tile } 通常会脱离大方块那一排。
    [unlucky] { $direction }之后，运气不好时，{ $tile } 会脱离大方块那一排（{ $odds }）。
   *[always] { $direction }之后，{ $tile } 会脱离大方块那一排。
}
harm-top-off-edge = { $often ->
    [usually] { $direction }之后，{ $tile } 通常会失去边上的位置。
    [unlucky] { $direction }之后，运气不好时，{ $tile } 会失去边上的位置（{ $odds }）。
   *[always] { $direction }之后，{ $tile } 会失去边上的位置。
}
harm-blocked = { $often ->
    [usually] { $direction }之后，通常会有小方块卡在 { $tile } 和角落之间。
   *[always] { $direction }之后，会有小方块卡在 { $tile } 和角落之间。
}
harm-unmade = { $often ->
    [usually] { $direction }之后，八步之内通常拼不出新的 { $tile }。
   *[always] { $direction }之后，八步之内拼不出新的 { $tile }。
}
harm-trapped = { $often ->
    [usually] { $direction }之后，通常会有小方块被困在 { $tile } 旁边。
   *[always] { $direction }之后，会有小方块被困在 { $tile } 旁边。
}
harm-parted = { $often ->
    [usually] { $direction }之后，{ $half } 和 { $tile } 通常会被分开。
   *[always] { $direction }之后，{ $half } 和 { $tile } 会被分开。
}
benefit-safe = { $direction }之后，任何新方块都不会让游戏结束。
benefit-safer = { $direction }之后，游戏结束的概率只有 { $risk }%。
benefit-goes-on = { $often ->
    [usually] { $direction }之后，游戏通常能继续。
   *[always] { $direction }之后，游戏能继续。
}
benefit-keeps-corner = { $often ->
    [usually] { $direction }之后，{ $tile } 通常能留在角落。
   *[always] { $direction }之后，{ $tile } 能留在角落。
}
benefit-takes-corner = { $often ->
    [usually] { $direction }之后，{ $tile } 通常能进入角落。
   *[always] { $direction }之后，{ $tile } 能进入角落。
}
benefit-keeps-edge = { $often ->
    [usually] { $direction }之后，{ $tile } 通常能留在边上。
   *[always] { $direction }之后，{ $tile } 能留在边上。
}
benefit-unblocked = { $often ->
    [usually] { $direction }之后，通常没有方块挡住 { $tile }。
   *[always] { $direction }之后，没有方块挡住 { $tile }。
}
benefit-makes = { $often ->
    [usually] { $direction }之后，通常能拼出新的 { $tile }。
   *[always] { $direction }之后，能拼出新的 { $tile }。
}
benefit-untrapped = { $often ->
    [usually] { $direction }之后，{ $tile } 旁边通常没有方块被困。
   *[always] { $direction }之后，{ $tile } 旁边没有方块被困。
}
benefit-links = { $often ->
    [usually] { $direction }之后，{ $half } 通常会紧挨着 { $tile }。
   *[always] { $direction }之后，{ $half } 会紧挨着 { $tile }。
}
why = 为什么？
why-title = 后续变化
why-show = 查看后续变化
why-again = 再看一遍
why-line = { $direction }之后
why-bad-luck = { $is_end ->
    [yes] 运气不好：新的 { $tile } 结束了这一局。
   *[no] 运气不好：{ $tile } 偏偏落在这里。
}
why-over = 这一局结束了。
why-step = 第 { $number } 步，共 { $total } 步：{ $direction }
why-start = 起始局面
verdict-unjudged = 下一步是{ $played }。
verdict-forced = 下一步是{ $played }，只有这一步可走。
verdict-best = 下一步是{ $played }，教练也会这样走。
verdict-fine = 下一步是{ $played }，和{ $best }一样好。
verdict-bold = 下一步是{ $played }。这步很强，但{ $best }之后更好走。
verdict-weaker = 下一步是{ $played }。{ $best }看起来略好。
verdict-mistake = 下一步是{ $played }，这是失误。{ $best }更好。

## What stands out in a whole game

review-heading = { $role ->
    [cause] 局面恶化的起点
    [end] 输掉这局的一步
    [last-chance] 最后的机会
   *[other] 转折点
}
review-nothing = 还没有走过任何一步，没有可复盘的内容。
habit-corner = 你有 { $times } 次因离开角落而吃亏。
habit-forced = 你有 { $times } 次让新方块决定能否守住角落。
habit-no-corner = 你有 { $times } 次错过了进角落的机会。
habit-edge = 你有 { $times } 次打乱了大方块那一排。
habit-chain = 你有 { $times } 次让方块链散开了。
habit-risk = 你有 { $times } 次让棋盘堵得无路可走。
habit-name-corner = 离开角落
habit-name-forced = 被逼出角落
habit-name-no-corner = 错过进角落的机会
habit-name-edge = 打乱大方块那一排
habit-name-chain = 让方块链散开
habit-name-risk = 让棋盘填满
well-stayed = 你连续 { $moves } 步把最大方块留在了角落。
well-returned = 第 { $number } 步，你把 { $tile } 带回了角落。
well-escaped = 第 { $number } 步时棋盘已满，而你清出了空间。
well-built = 你拼到了 { $tile }。

## Why a hint is good

hint-would-end = { $direction }会结束游戏
hint-could-end = { $direction }可能结束游戏
hint-would-leave = { $direction }会丢掉角落
hint-one-fine = { $direction }也可以
hint-several-fine = 这里有几种走法都可以
hint-only-move = 只能{ $direction }
hint-no-way-out = 怎么走游戏都会结束
hint-gamble = { $direction }有 { $risk }% 的概率结束游戏，但值得冒险
hint-best-chance = { $direction }最安全，游戏结束的概率为 { $risk }%
hint-safe = { $direction }之后，任何新方块都不会结束游戏
hint-avoids-jam = { $direction }能避免棋盘堵死
hint-keeps-corner = { $direction }把 { $tile } 留在角落
hint-guards-corner = { $direction }能避免 { $tile } 被逼出角落
hint-takes-corner = { $direction }把 { $tile } 移到角落
hint-leads-to-corner = { $direction }为 { $tile } 打开去角落的路
hint-keeps-edge = { $direction }把 { $tile } 留在边上
hint-keeps-order = { $direction }可防小方块挡住 { $tile }
hint-leads-to = { $direction }能拼出新的 { $tile }
hint-frees = { $direction }可防方块被 { $tile } 困住
hint-links = { $direction }让 { $half } 挨着 { $tile }
hint-merges = { $direction }合并两个 { $half }
hint-pairs = { $direction }让两个 { $tile } 相邻
hint-outlook = { $direction }后的局面最容易走
hint-leave-forced = { $tile } 留不住了，{ $direction }损失最小
hint-leave-danger = { $direction }移开 { $tile }：不移可能结束游戏
hint-leave-small = { $direction }移开 { $tile }：棋盘太小，不移会堵死

## Lessons

lesson-corner = 角落
lesson-corner-done = 选定一个角落，整局都守住它。
lesson-order = 保持顺序
lesson-order-idea = 从角落起由大到小排好的方块能接连合并。往小的一端补方块。
lesson-order-task = 在角落拼出 256。
lesson-room = 留出空间
lesson-room-idea = 每一步都会多一个方块，所以一步合并两对才能赢回一格。拥挤时就找这样的走法。
lesson-room-task = 清出六个空格，并守住角落。
lesson-room-done = 空格只剩三个或更少时，放慢一点。
lesson-recover = 夺回角落
lesson-recover-done = 先夺回角落，合并可以等一等。
lesson-left-corner = 这一步把 { $tile } 移出了角落。
lesson-over = 棋盘满了。
lesson-too-long = 有更短的走法，请看“提示”。
lesson-place-corner = { $name ->
    [up-left] 左上角
    [up-right] 右上角
    [down-right] 右下角
   *[down-left] 左下角
}
lesson-place-edge = { $name ->
    [left] 左列
    [right] 右列
    [up] 顶行
   *[down] 底行
}
lesson-place-line = { $name ->
    [left] 列
    [right] 列
   *[other] 行
}
lesson-corner-idea = 大方块在中间会处处挡路。放进角落就不碍事了，{ $left }和{ $down }都不会移动它。
lesson-corner-task = 在{ $corner }拼出 64。
lesson-edge = 填满一{ $line }
lesson-edge-idea = { $edge }有空格时，{ $right }会把大方块带出角落。填满的一{ $line }不会滑动。
lesson-edge-task = { $right }滑一次，但别让 128 移动。
lesson-edge-done = 这一{ $line }填满后，安全的方向从两个变成三个。
lesson-order-done = 一个 16 放对位置，整{ $line }就合并了。
lesson-never = 绝不{ $up }
lesson-never-idea = { $up }会把大方块带出角落。当每一{ $line }非满即空，又无可合并时，你就别无选择。
lesson-never-task = 走六步，别被逼得只能{ $up }。
lesson-never-done = 给一{ $line }只留一个空格前，先想想新方块落在那里会怎样。
lesson-recover-idea = 一个 2 占了角落。先填满 128 所在的{ $line }让它不动，再把{ $edge }滑开，然后移进去。
lesson-recover-task = 把 128 带回{ $corner }。
lesson-refill = 重新填满
lesson-refill-idea = 大合并之后{ $edge }会空出来。小方块一旦落到 2048 旁边，就很难再弄走。
lesson-refill-task = 在{ $edge }，把 128 放到 2048 旁边。
lesson-refill-done = 大合并之后，先把最大方块对准位置，再{ $down }滑。
lesson-second = 锁住两排
lesson-second-idea = 过了 2048，第二{ $line }也有大方块。该{ $line }有空格时，{ $left }会把它们带走。
lesson-second-task = 让 64 在原地变成 128。
lesson-second-done = 先填满第二{ $line }，再沿着它滑动。
lesson-snake = 蛇形
lesson-snake-idea = 方块链在每一{ $line }的尽头转弯，再朝反方向排列。从蛇尾开始拼。
lesson-snake-task = 在已有的 512 旁边再拼出一个 512。
lesson-snake-done = 从这里起，整条蛇就能合并成 8192。
lesson-left-place = 这一步把 { $tile } 移出了原位。
lesson-forced = 这个新方块让你只能{ $up }，其他三个方向都动不了。

## Puzzles

puzzle-make = 无论出什么方块，在 { $moves } 步之内拼出 { $tile }。
puzzle-survive = 无论出什么方块，再坚持 { $moves } 步。
puzzle-ended = { $direction }之后，这个新方块结束了游戏。
puzzle-doomed = { $direction }之后出现那个新方块，走得再好也可能输。
puzzle-too-slow = { $direction }之后出现那个新方块，走得再好也可能拼不出 { $tile }。
puzzle-corner = 无论出什么方块，在 { $moves } 步之内把 { $tile } 移到角落。
puzzle-shut-out = { $direction }之后出现那个新方块，走得再好也可能进不了角落。
idea-meet = 清出通道：{ $direction }让两个 { $half } 得以相遇。
idea-wait = 先别急着合并：{ $direction }放过一次合并，为 { $tile } 摆好位置。
idea-line-up = 先对齐：{ $direction }让两个 { $tile } 相邻。
idea-chain = 从小的一端开始：{ $direction }引发连续合并，拼出 { $tile }。
idea-room = 先腾空间：{ $direction }空出的格子最多。
idea-next-merge = 多想一步：{ $direction }之后，无论出什么方块都还能合并。
idea-two-steps = 分步走：{ $direction }把 { $tile } 移到能滑进角落的位置。
idea-clear-way = 先清路：{ $direction }让 { $tile } 不动，移开其他方块。

## How the spawns fell

luck-very-bad = 这一局出方块的运气很差。
luck-bad = 这一局出方块的运气稍差。
luck-average = 这一局出方块的运气一般。
luck-good = 这一局出方块的运气稍好。
luck-very-good = 这一局出方块的运气很好。

### Files and the data folder

## Any file

file-named = { $file }：{ $cause }
file-unreadable = 无法读取：{ $cause }。
file-unwritable = 无法写入：{ $cause }。
file-missing = 文件不存在。
file-empty = 内容为空。
file-not-text = 内容不是 UTF-8 或 UTF-16 文本。
other-kind = { $found }本游戏可以打开 .2048 文件、备份、分享的对局、文字棋盘，以及部分其他 2048 游戏的存档。
other-not-text = 内容不是文本，因此不是对局或棋盘。
other-too-long = 这不是对局文件，而且超过 64 KiB，不会是棋盘。
other-json = 这不是存档：其中的 JSON 既没有由整数组成的“board”，也没有“grid”和“score”。
file-too-large = 大小超过 16 MiB 的上限。
file-too-much-text = 除走法以外的内容超过 64 KiB 的上限。
file-cut-off = 文件不完整或已损坏。
file-damaged = 文件已损坏：{ $cause }。
file-newer = 文件格式为 { $format }，来自更新版本的游戏。请先更新游戏再打开。

## Game files

file-not-toml = 第 { $line } 行“{ $text }”不是有效的 TOML：{ $cause }。
file-no-key = 这不是对局文件：其中没有“seed”或“start”等键。
file-maybe-cut-off = 文件中没有“moves”，因此从开局打开。如果原本有走法，说明文件不完整。
key-unknown = 无法识别键“{ $key }”，已忽略。
keys-unknown = 另有 { $count } 个无法识别的键，已忽略。
key-not-number = “{ $key }”应为 { $low } 到 { $high } 之间的整数，而不是 { $found }。
key-not-flag = “{ $key }”应为 true 或 false，而不是 { $found }。
key-not-origin = “{ $key }”应为 "played"、"imported" 或 "branched"，而不是 { $found }。
key-not-like = “{ $key }”应为形如 { $example } 的值，而不是 { $found }。
key-needs = 有“{ $key }”，但缺少“{ $needed }”。
key-size-disagrees = 尺寸不一致：“rows”和“columns”给出 { $size }，而“start”是 { $start }。
moves-letter = 第 { $number } 步是“{ $letter }”。每一步只能是字母 L、R、U 或 D。
moves-blocked = 第 { $number } 步（{ $letter }）无法移动任何方块，因此这不是真实的对局。
moves-undone-dropped = “undone”中的走法与对局不符，因此没有可重做的步骤。
moves-too-many = 步数超过 10,000,000 步的上限。

## Positions

board-size = 棋盘为 { $rows }×{ $columns }，但行数和列数都必须在 2 到 10 之间。
board-ragged = 各行长度不一：第 { $row } 行有 { $found } 格，而不是 { $usual } 格。
board-no-tile = 第 { $row } 行第 { $column } 列：{ $text } 不是方块。方块必须是 2 到 2^30（1073741824）之间的 2 的幂。
board-empty = 棋盘上没有方块。
score-too-high = 分数超过 2^52 的上限。
grid-missing = 没有找到由“2 0 0 4”这样的行组成的棋盘。
grid-slip = 第 { $row } 行第 { $column } 列（文本第 { $line } 行）：“{ $text }”既不是方块，也不是空格。
grid-stray-separators = 边缘多出的分隔符被当作空格，因此棋盘读作 { $size }。如果棋盘应为正方形，请删去它们。
json-damaged = 这不是存档，或者已被改动：第 { $line } 行之后无法读取。
json-cut-off = 内容不完整。请重新完整地复制或下载。
board-two = 其中有两个或更多棋盘。请只保留想要的那个，再试一次。
grid-joined = 已按一个 { $size } 棋盘读取。如果本意是多个棋盘，请只保留一个。
grid-line-skipped = 已跳过文本第 { $line } 行，因此棋盘是 { $size }。如果那一行全是空格，请用 0 写出。
web-size = “size”为 { $size }，但“cells”不是 { $size } 列、每列 { $size } 格。
web-misplaced = cells[{ $x }][{ $y }] 处方块的“position”指向别的位置。

## Games from other programs

spawns-bad-opening = 开局的方块不是位于棋盘不同格子上的 2 或 4。
spawns-outside = 第 { $number } 步之后，新方块出现在第 { $row } 行第 { $column } 列，超出了棋盘。
spawns-full-cell = 第 { $number } 步之后，新方块出现在第 { $row } 行第 { $column } 列，但那里已有方块，所以这局不可能这样进行。
spawns-no-tile = 第 { $number } 步之后没有出现新的 2 或 4。
spawns-two-tiles = 第 { $number } 步之后出现了不止一个新方块。
spawns-without-moves = “spawns”的数量多于步数。
spawns-too-many = 列出的新方块超过了 3,000,000 个的上限。
verse-refused = 无法打开这份 2048verse 回放。{ $cause }
verse-letter = 文件头之后的第 { $number } 个字符是“{ $letter }”，回放中不会有它。编辑器可能改动了内容，请直接打开保存的文件。
verse-link = 这个 2048verse 链接里没有 9 格或 16 格的局面。要打开整局，请打开或粘贴它的回放。
open-fun-refused = 无法打开这局 Open Fun 2048 对局。{ $cause }
open-fun-version = 它不是该应用第 2 版的格式。请在该应用中载入后重新分享。
open-fun-size = 棋盘有 { $count } 格，不能组成 2×2 到 10×10 的正方形。
open-fun-too-much-text = 其中一个对象超过了 64 KiB 的上限。
open-fun-other-end = 走完后的棋盘与文件记录的最终棋盘不同，可能少了几步。

## The data folder

store-set-aside = { $cause }原文件已保留为 { $name }。
store-game-not-restored = 无法继续上一局。{ $cause }
store-settings-not-restored = 已使用默认设置。{ $cause }
store-bests-not-restored = 已根据历史记录重建最高分。{ $cause }
store-progress-not-restored = 练习将从头开始。{ $cause }
store-game-not-opened = 无法打开这一局。{ $cause }
store-games-unreadable = 有 { $count } 局存档无法读取，文件保持原样。{ $cause }
store-cannot-save = 无法保存：{ $cause }。你可以继续玩，恢复正常后会自动保存。
store-saving-again = 已恢复保存，没有丢失任何内容。
store-cannot-delete = 无法删除这一局：{ $cause }。

## Links and flags

option-size = 棋盘大小写作 N 或 RxC，如 5 或 3x5，每边 2 到 10
option-fours = 出 4 的百分比是 0 到 100 的整数
option-seed = 种子是 0 到 4294967295 的整数
link-value = 链接中的“{ $key }”是“{ $value }”：{ $rule }。

## Backups

backup = 备份全部数据
backup-saved = 你的对局、纪录和进度已存为一个文件，在游戏中打开它即可恢复。
backup-not-made = 未能备份。{ $cause }
backup-restored = { $added ->
    [0] 备份已恢复。其中的对局这里都已有了。
   *[other] 备份已恢复。新增了 { $added } 局。
}
backup-updated = 备份已恢复。更新了 { $updated } 局的进度。
backup-added-and-updated = 备份已恢复。新增了 { $added } 局，更新了 { $updated } 局的进度。
backup-partly-restored = 恢复了 { $added } 局后中断：{ $cause }。请腾出空间后再次打开备份。
backup-not-restored = 备份中的对局未能恢复。{ $cause }
backup-cut-off = 这只是备份的前一部分。请重新复制或下载完整的文件，再打开它。
backup-damaged = 这份备份已被改动或损坏。请打开未改动的副本，或用“备份全部数据”重新备份。
backup-too-large = 它超过了备份文件 256 MiB 的上限。

## In a browser

coach-loading = 正在下载教练…
reader-canvas = 2048。用方向键滑动方块，用 Tab 键切换按钮。
reader-slide = 向{ $direction-way }滑动
offline-ready = 可离线使用
offline-whole = 游戏和教练在此设备上无需联网即可使用。
offline-without-engine = 游戏和提示在此设备上无需联网即可使用。首次复盘或使用自动游戏时最多需下载 6 MB。
update-short = 更新
update = 更新到新版本
install = 安装
keep-title = 保留你的对局
keep-promised = 此浏览器已承诺保留你的对局，除非你清除它的数据。
keep-back-up = 空间不足时，此浏览器可能删除你的对局。备份后就不会丢失。
keep-install = 空间不足时，此浏览器可能删除你的对局。安装游戏或备份即可保留。
keep-week = 一周未访问，此浏览器就会删除你的对局。添加到主屏幕后则会保留。
keep-home-screen = 请先备份，再点“共享”和“添加到主屏幕”，从主屏幕启动游戏并打开备份。
bring-title = 迁移你的对局
bring-steps = 在浏览器里玩的对局仍留在浏览器中。请在浏览器里打开游戏的历史记录并备份，再在这里打开该文件。
bring-open = 打开备份
bring-skip = 重新开始
web-coach-failed = 教练下载失败。可以继续游戏，联网后会自动重试。
web-storage-full = 浏览器的存储空间已满，关闭页面会丢失最近走的几步，请先备份再删除一些旧对局
web-storage-forbidden = 浏览器禁止本站存储数据，请在离开前备份
web-paste-refused = 浏览器不允许游戏读取剪贴板，请用键盘粘贴或打开文件。
web-copy-refused = 浏览器不允许游戏复制，仍可使用导出。
web-download-refused = 浏览器未能开始下载，仍可使用复制。
web-file-unreadable = 浏览器无法读取它，它可能是文件夹。

### Outside the game

## The page while it loads

cover-loading = 正在加载…
cover-retry = 重试
cover-old = 此浏览器不支持游戏所需的 WebAssembly，请更新或更换浏览器。
cover-no-graphics = 游戏需要 WebGL2，但此浏览器未开启或不支持。请开启图形加速，或更新、更换浏览器。
cover-graphics = 浏览器的图形功能反复出错，已保存的内容不受影响。请关闭一些标签页或应用后重试。
cover-download = 游戏下载失败，请检查网络后重试。
cover-crash = 游戏因出错而停止，已保存的内容不受影响。请重试或更新浏览器。

## Stores, and a desktop’s list of programs

listing-title = 2048：越玩越好
listing-short = 带离线教练的滑块合并游戏。没有广告，不需要任何权限。
listing-full =
    滑动方块，合并相同的数字，拼出 2048。

    每一步都会立即保存，每一局都留在历史记录中。你可以撤销、回放，或从任意一步接着玩。

    教练的提示看得懂、学得会。对局结束后，它会指出从哪一步开始出错，并把你错过的好棋变成谜题。全程无需联网。

    • 每日挑战，记录连续天数
    • 3×3 到 8×8 的棋盘，三种模式
    • 六节课程，以及来自你自己对局的谜题
    • 用几行文字分享对局，朋友可以观看或挑战
    • 一个备份文件即可把对局带到另一部手机、电脑或浏览器
    • 五种对色盲友好的主题，可减少动画
    • 支持触屏、键盘、手柄、电视遥控器和 TalkBack

    游戏没有广告和跟踪，不申请任何权限，在你思考时也不重绘画面。它是采用 MIT 许可证的自由软件。
listing-kind = 滑块益智游戏
listing-summary = 滑动并合并方块，拼出 2048
listing-file-kind = 2048 对局
