### The coach's review.

## Why a move was a mistake. The board, the move and the better move are in view.

reason-ended = This move was sure to end the game, and the better one could have kept it going.
reason-risked-end = This move gave the next tile a { $played }% chance to end the game, and the better one gave it none.
reason-raised-risk = This move gave the next tile a { $played }% chance to end the game, and the better one only { $best }%.
reason-left-corner = This move pulled your { $tile } out of its corner.
reason-forced = After this move and its new tile, every move pulled your { $tile } out of its corner.
reason-missed-merge = This move passed up merging two { $half }s.
reason-missed-corner = The better move puts your { $tile } in a corner.
reason-trapped = This move trapped a small { $tile } among much bigger tiles.
reason-pair-apart = The better move leaves two { $tile }s side by side, ready to merge.
reason-apart = This move left no { $small } next to the { $large }, and the better one leaves them side by side.
reason-less-room =
    This move left { $played ->
        [1] one empty cell
       *[other] { $played } empty cells
    }, and the better one leaves { $best }.
reason-outlook = Looking ahead, the coach expects about { $percent }% fewer points from here after this move.

## How the spawns fell.

luck-very-bad = You were very unlucky with the new tiles.
luck-bad = You were a little unlucky with the new tiles.
luck-average = Your luck with the new tiles was about average.
luck-good = You were a little lucky with the new tiles.
luck-very-good = You were very lucky with the new tiles.

## The command line.

train-bad-checkpoint = It is not a whole checkpoint of seed { $seed }.
autoplay-out-of-seeds = --seed and --games go past the last seed, { $last }.
