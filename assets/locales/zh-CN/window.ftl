### What the window says.

## Shared

back = 返回
best = 最高分
best-apart = 辅助最高分
delete = 删除
done = 完成
off = 关
on = 开
percent = { $value }%
redo = 重做
score = 分数
size = { $rows }×{ $columns }
undo = 撤销
way-left = 左
way-right = 右
way-up = 上
way-down = 下

## Starting

start-no-display = 没有可用的显示器：请检查 DISPLAY 或 WAYLAND_DISPLAY
start-no-adapter = 未找到图形适配器：游戏需要 Vulkan、Metal 或 DirectX 12 驱动
start-failed = 无法打开窗口：{ $cause }
window-failed = 窗口因出错而关闭
no-chinese-font = 系统中没有中文字体，游戏将继续使用英文。安装 Noto Sans CJK 即可解决。

## Menu

menu-title = 主菜单
menu-motto = 滑动，合并，拼出 2048。
menu-play = 开始游戏
menu-continue = 继续游戏
menu-new-game = 新游戏
menu-daily = 每日一局
daily-again = 每天只有第一次尝试计入纪录，可以在历史记录中继续那一局。
menu-quit = 退出

## Choices

settings-title = 设置
choice-and-value = { $choice }：{ $value }
choice-previous = { $choice }，上一项
choice-size = 棋盘
choice-mode = 模式
choice-theme = 主题
choice-language = 语言
choice-volume = 音量
choice-rumble = 手柄震动
choice-animation = 动画
choice-fullscreen = 全屏
choice-pace = 播放速度
mode-classic = 经典
mode-twos = 只出 2
mode-half = 一半出 4
mode-other = { $percent }% 出 4
follow-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
theme-meadow = 草地
theme-high-contrast = 高对比度
language-english = English
language-chinese = 简体中文
animation-slow = 慢
animation-normal = 正常
animation-fast = 快
pace = 每秒 { $moves } 步

## Playing

play-goal = 目标 { $tile } · { $kind }
play-won = 拼出 { $tile } 了！继续加油。
play-autoplay = 任意操作即可接手
play-unsaved = 当前无法保存
play-hint = 提示
play-new = 新游戏
play-pause = 暂停
play-move-limit = 本局已达到 { $limit } 步的上限，无法继续。
hint-best = 最佳
hint-equal = 相当
hint-loss = -{ $percent }%
pause-title = 已暂停
pause-resume = 继续
pause-autoplay = 自动游戏
pause-help = 帮助
over-title = 游戏结束
over-won = 游戏结束，你拼出了 { $tile }！
over-again = 再来一次
over-review = 复盘

## How to play

help-title = 玩法
help-rules = 每一步会滑动所有方块，数字相同的方块相遇就会合并。在棋盘填满之前拼出目标方块。
help-done = 知道了
help-slide = 滑动
help-undo-redo = 撤销、重做
help-swipe = 在任意位置划动
help-keys-slide = 方向键、WASD 或 HJKL
help-keys-undo = Z、Y
help-keys-hint = T
help-keys-new = N
help-keys-pause = Esc
help-pad-slide = 十字键或左摇杆
help-pad-undo = 左右肩键
help-pad-hint = 上方按键
help-pad-new = 左侧按键
help-pad-pause = Start 键

## History

history-title = 历史记录
history-empty = 玩过的对局会保存在这里。
history-choose-first = 请先在列表中选择一局。
history-kind = { $size } · { $mode }
history-entry = 回放：{ $score } 分，最大方块 { $tile }，{ $kind }，{ $when }
history-when = { $date }{ $mark ->
    [assisted] {" "}· 辅助
    [imported] {" "}· 导入
    [branched] {" "}· 分支
    [daily] {" "}· 每日
   *[none] {""}
}
statistics-games = 对局
statistics-wins = 胜局
statistics-mean = 平均分
statistics-moves = 步数
statistics-time = 用时
statistics-number = { $value }
statistics-duration = { $hours ->
    [0] { $minutes } 分钟
   *[other] { $hours } 时 { $minutes } 分
}
statistics-chart = 近期分数 · 辅助最高分 { $best }
delete-title = 删除这局游戏？
delete-warning = 这局走了 { $moves } 步，得 { $score } 分。删除后无法恢复，最高分会保留。
delete-keep = 保留

## Timeline

timeline-move = 第 { $number } / { $total } 步
timeline-score = 分数 { $score }
timeline-scrubber = 时间轴
timeline-play = 播放
timeline-back = 后退一步
timeline-forward = 前进一步
timeline-watch = 从头回放
timeline-play-on = 从这里接着玩
review-progress = 教练正在复盘… { $percent }%
review-count = { $points ->
    [0] 教练没有发现转折点
   *[other] 时间轴上标出了 { $points } 个转折点
}
review-played = 实际向{ $direction }
review-better = 更好：向{ $direction }
review-worst = 查看最关键的一步
review-try-again = 从这里再试一次
review-previous = 上一个转折点
review-next = 下一个转折点

## Games in and out

transfer-open = 打开
transfer-export = 导出
transfer-copy = 复制
transfer-paste = 粘贴
transfer-copied = 对局已复制到剪贴板。
transfer-exported = 对局已导出。
transfer-refused = 未能打开：{ $cause }
transfer-no-dialog = 当前桌面没有文件对话框。仍可复制、粘贴，或把文件拖到这里。
clipboard-empty = 剪贴板中没有文字。
clipboard-failed = 无法使用剪贴板：{ $cause }

## Screen readers

reader-board = 棋盘
reader-tile = { $tile }，第 { $row } 行第 { $column } 列
reader-empty = 空，第 { $row } 行第 { $column } 列
reader-stepper = 用左右键调整。
reader-moved = 向{ $direction }滑动。
reader-merged = 合出 { $tile }，得 { $points } 分。
reader-spawn = 第 { $row } 行第 { $column } 列出现 { $tile }。
reader-blocked = 无法向{ $direction }滑动。
reader-undone = 已撤销。
reader-score = 分数 { $score }。
reader-hint = 提示：向{ $direction }。
