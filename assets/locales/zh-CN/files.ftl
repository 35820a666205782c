### Files, the data folder and the command line

## Any file

file-named = { $file }：{ $cause }
file-unreadable = 无法读取：{ $cause }。
file-unwritable = 无法写入：{ $cause }。
file-missing = 文件不存在。
file-empty = 内容为空。
file-not-text = 内容不是 UTF-8 或 UTF-16 文本。
file-too-large = 大小超过 16 MiB 的上限。
file-too-much-text = 除走法以外的内容超过 64 KiB 的上限。
file-cut-off = 文件不完整或已损坏。
file-damaged = 文件已损坏：{ $cause }。
file-newer = 文件格式为 { $format }，来自更新版本的游戏。请先更新游戏再打开。

## Game files

file-not-toml = 第 { $line } 行“{ $text }”不是有效的 TOML：{ $cause }。
file-no-key = 没有“seed”或“start”等对局文件的键。无法识别“{ $key }”。
key-unknown = 无法识别键“{ $key }”，已忽略。
keys-unknown = 另有 { $count } 个无法识别的键，已忽略。
key-value = “{ $key }”应为{ $wanted }，而不是 { $found }。
wanted-number = { $low } 到 { $high } 之间的整数
wanted-flag = true 或 false
wanted-origin = "played"、"imported" 或 "branched"
wanted-like = 形如 { $example } 的值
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
grid-missing = 没有找到棋盘。请每行写一排，例如“2 0 0 4”。
grid-slip = 第 { $row } 行第 { $column } 列（文本第 { $line } 行）：“{ $text }”既不是方块，也不是空位。
grid-stray-separators = 边缘多出的分隔符被当作空位，因此棋盘读作 { $size }。如果棋盘应为正方形，请删去它们。
web-malformed = 开头像网页版的存档，但内容不符：{ $cause }。
web-size = “size”为 { $size }，但“cells”不是 { $size } 列、每列 { $size } 格。
web-misplaced = cells[{ $x }][{ $y }] 处方块的“position”指向别的位置。

## The data folder

store-no-folder = 系统没有提供用户数据文件夹。请用 --data-dir 指定一个。
store-no-current = { $folder } 中没有当前对局。请先玩一局，或指定一个文件。
store-set-aside = { $cause }原文件已保留为 { $name }。
store-game-not-restored = 无法继续上一局。{ $cause }
store-settings-not-restored = 已使用默认设置。{ $cause }
store-bests-not-restored = 已根据历史记录重建最高分。{ $cause }
store-game-not-opened = 无法打开这一局。{ $cause }
store-games-unreadable = 有 { $count } 局存档无法读取，文件保持原样。{ $cause }
store-cannot-save = 无法保存：{ $cause }。你可以继续玩，恢复后会自动保存。
store-saving-again = 已恢复保存，没有丢失任何内容。
store-cannot-delete = 无法删除这一局：{ $cause }。

## The command line

no-window = 此版本不含窗口。请使用子命令，或启用“window”特性重新构建。
output-failed = 无法输出结果：{ $cause }。
