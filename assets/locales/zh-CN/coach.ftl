### The coach's review.

## Why a move was a mistake. The board, the move and the better move are in view.

reason-ended = 这一步必定结束游戏，而更好的走法还有机会继续。
reason-risked-end = 这一步之后，新方块有 { $played }% 的可能结束游戏，而更好的走法没有这个风险。
reason-raised-risk = 这一步之后，新方块有 { $played }% 的可能结束游戏，而更好的走法只有 { $best }%。
reason-left-corner = 这一步把 { $tile } 移出了角落。
reason-forced = 这一步和新方块出现之后，无论怎么走都会把 { $tile } 移出角落。
reason-missed-merge = 这一步错过了合并两个 { $half } 的机会。
reason-missed-corner = 更好的走法能把 { $tile } 移到角落。
reason-trapped = 这一步把一个 { $tile } 困在了大得多的方块之间。
reason-pair-apart = 更好的走法让两个 { $tile } 相邻，随时可以合并。
reason-apart = 这一步之后 { $large } 和 { $small } 不相邻，而更好的走法让它们挨在一起。
reason-less-room = 这一步只留下 { $played } 个空格，而更好的走法能留下 { $best } 个。
reason-outlook = 教练推算，这一步会让之后的得分减少约 { $percent }%。

## How the spawns fell.

luck-very-bad = 这一局新方块的运气很差。
luck-bad = 这一局新方块的运气稍差。
luck-average = 这一局新方块的运气一般。
luck-good = 这一局新方块的运气不错。
luck-very-good = 这一局新方块的运气很好。

## The command line.

train-bad-checkpoint = 它不是种子 { $seed } 的完整检查点。
autoplay-out-of-seeds = --seed 和 --games 超出了最后一个种子 { $last }。
