### What the game says, in English. Every other file here is a translation of this one.
### docs/languages.md says how to write or correct one.

## Glossary
##
## tile: a numbered square. Its number alone names it, as in “your 128”.
## top tile: the largest tile on the board.
## board, cell, row, column: the grid and its parts.
## move, slide: pushing all the tiles one way. A move is named by its direction, as in “Left”.
## merge: two equal tiles become one.
## new tile: the 2 or 4 that appears after each move.
## chain: tiles that fall in size, side by side.
## jam: the board fills up until hardly a move is left.
## game: one play from the first move to the last. “The game” can also be this program.
## score, points; best: the highest score so far.
## help: an undo or a hint. Games with help have a best of their own.
## coach: the program that gives hints and reviews games.
## review: the coach’s account of a game.
## turning point: a move that decided a game.
## skill: how well the moves were chosen, from 0 to 100.
## habit: a kind of mistake that comes again and again.
## Daily: the one game that everyone gets on a day.
## streak: days in a row with a Daily played.
## par: the score to beat in a Daily.
## mode: how often a new tile is a 4.
## History: the list of all the player’s games.
## backup: one file with all of a player’s data.
## lesson, puzzle: the exercises under Practice.

## The language itself

# Each of these is plain text on one line, since the build reads them too.
language-name = English
language-english-name = English
# ltr or rtl
language-direction = ltr
# For a language that the built-in Inter cannot show: parts of the names of installed font
# families, best first. Any other that has all its letters is the last resort.
language-fonts = Inter
# The Debian font from which the page cuts the letters that Inter lacks: a key in
# packaging/web/fonts.sh.
language-page-font = none
# Its folder under fastlane/metadata/android.
language-store-locale = en-US

## Shared

back = Back
# The highest score. This and the other names of figures stand four in a row: about 9 letters.
best = Best
best-with-help = Best with help
# Two short facts on one line.
both = { $first } · { $second }
close = Close
goal = Goal
more = More
move-count = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
moves = Moves
time = Time
# As on a stopwatch. The parts come padded with zeros, and the seconds may have a fraction.
stopwatch-minutes = { $minutes }:{ $seconds }
stopwatch-hours = { $hours }:{ $minutes }:{ $seconds }
# A score in a calendar’s cell, which holds about five letters.
thousands = { $thousands }K
top-tile = Top tile
delete = Delete
done = Done
off = Off
percent = { $value }%
redo = Redo
score = Score
size = { $rows }×{ $columns }
# Undo, play-hint, play-new, play-pause and the like stand under icons, up to five in a row: about
# 9 letters for a word, and two short words at most.
undo = Undo
# A move’s name. It is the `$direction`, `$best`, `$played`, `$left`, `$right`, `$up` and `$down`
# of other messages. Each attribute is another form of it: `.way` is `$direction-way`.
move-name = { $name ->
    [left] Left
    [right] Right
    [up] Up
   *[down] Down
}
    .way = { $name ->
        [left] left
        [right] right
        [up] up
       *[down] down
    }

## Kinds of game

# Short tags beside a game, in a list.
kind-no-help = No help
kind-with-help = With help
kind-autoplay = Autoplay
kind-practice = Practice
# A game that someone else played.
kind-imported = Not yours
kind-second-try = Second try
kind-position = From a position
# A Daily that was played after its day.
kind-late = Late

## Menu

menu-title = Menu
menu-motto = Slide. Merge. Reach 2048.
menu-best = Your best is { $score }
menu-play = Play
menu-continue = Continue
menu-new-game = New game
menu-quit = Quit
quit-title = Not saved
quit-warning = { $moves ->
    [one] This game of { $moves } move, or one before it, could not be saved. Copy it and paste it somewhere safe, or free some space and quit again. History has the others.
   *[other] This game of { $moves } moves, or one before it, could not be saved. Copy it and paste it somewhere safe, or free some space and quit again. History has the others.
}
quit-copy = Copy the game
quit-stay = Stay
options-title = Board and mode
options-fours = { $percent ->
    [0] Every new tile is a 2.
   *[other] { $percent }% of new tiles are 4s.
}

## The daily game

daily-title = Daily
daily-new = The same game for everyone
daily-in-progress = In progress: { $score }
daily-done = Done: { $score }
daily-done-unknown = Done
daily-streak = { $days ->
    [0] No streak yet
    [1] Day 1 of your streak
   *[other] { $days } days in a row
}
daily-streak-short = { $days ->
    [one] { $days } day
   *[other] { $days } days
}
# For a screen reader.
daily-card = { $title }. { $state }. { $streak }. Played on { $played } of the last 7 days.
daily-practise = Practise it again
daily-deleted = You have had your try, and its game was deleted.
daily-played-late = Played late
daily-par = Par
daily-streak-name = Streak
# When the next Daily comes, above one of the two messages that follow.
daily-next = Next daily
daily-at-midnight = Midnight
daily-now = Now
# `$players` is 21, and `$points` is a difference in score.
daily-above-par = { $points } better than par, the middle score of { $players } simulated players
daily-at-par = Exactly par, the middle score of { $players } simulated players
daily-below-par = { $points } short of par, the middle score of { $players } simulated players
calendar-title = Calendar
calendar-longest = Longest streak
calendar-earlier = The month before
calendar-later = The month after
calendar-about = Press a day that you missed to play it. It is marked as late, and adds nothing to your streak.

## Choices

settings-title = Settings
choice-and-value = { $choice }: { $value }
# For a screen reader: the button that goes to a setting’s previous value.
choice-previous = { $choice }, previous
choice-size = Board
choice-mode = Mode
choice-theme = Theme
choice-language = Language
choice-text-size = Text size
choice-volume = Volume
choice-rumble = Vibration
choice-undo-and-hints = Undo and hints
choice-ask-before-help = Ask before the first help
choice-animation = Animation
choice-fullscreen = Full screen
choice-pace = Playback speed
choice-clock = Clock and tile times
choice-direction-buttons = Direction buttons
# Modes stand three in a row: about 10 letters for a word. In Half fours, half of the new tiles are 4s.
mode-classic = Classic
mode-twos = Twos only
mode-half = Half fours
mode-other = { $percent }% fours
# As the system has it: for the theme, the language and the size of text.
follow-system = System
# They stand three in a row. A theme that is not listed has the name that its file gives.
theme-name = { $id ->
    [light] Light
    [dark] Dark
    [warm] Warm
    [meadow] Meadow
    [high-contrast] High contrast
   *[other] { $name }
}
language-without-font = { $language } (no font)
language-not-fetched = { $language } could not be downloaded. It is tried again when there is a connection.
no-such-theme = The settings ask for the theme “{ $name }”, which this version does not have.
animation-slow = Slow
animation-normal = Normal
animation-fast = Fast
pace = { $times }×

## Playing

# The messages of this section stand in a strip of two or three short lines, beside the board.
play-won = You made { $tile }!
play-next-goal = Next goal: { $tile }
play-left = Saved to History
# “Go back” is the button play-go-back.
play-left-remark = Go back returns to your game of { $score }.
play-go-back = Go back
play-helped = This game now counts as helped
play-helped-remark = Your record keeps the score until here.
consent-title = Play with help?
consent-helped = From here on, this game would count among your games with help, which have their own best.
consent-autoplay = Once the coach has made a move, this game no longer counts as yours.
consent-finished = Your result stands. You would play on in a copy of this game, which counts as a game with help.
consent-never = Do not ask again
consent-decline = No, thanks
play-help-is-off = Undo and hints are off in Settings.
play-autoplay-counts = This game no longer counts as yours.
play-guide-keys = Slide with the arrow keys
play-guide-touch = Swipe to slide the tiles
play-guide-pad = Slide with the D-pad
play-guide-merge = Now slide these two together
play-guide-buttons = Press an arrow to slide the tiles
play-guide-merged = Equal tiles merge
play-guide-goal = Keep merging until you make { $tile }.
play-passed-best = You have passed your best of { $score }!
# The board is nearly full.
tip-tight = Getting tight?
tip-hint = Hint shows a good move, and says why.
tip-review = See where this game turned, and find a better move
tip-daily = Try the Daily: the same game for everyone today
play-autoplay = Press anything to take over
play-unsaved = Not being saved
play-hint = Hint
# A new game.
play-new = New
play-pause = Pause
play-move-limit = This game has reached the limit of { $limit } moves, so play stops here.
# The buttons of a game, for a television’s remote.
tools-title = What now?
tools-by-ok = Press OK for these buttons
pause-title = Paused
pause-resume = Resume
pause-autoplay = Autoplay
pause-review = Review so far
pause-help = Help
over-title = Game over
over-won = Game over, and you won!
over-record = { $help ->
    [with] New best with help!
   *[without] New best!
}
over-someone-elses = Not your game
over-margin = { $points } more than your old best
over-first = { $help ->
    [with] Your first game with help on this board
   *[without] Your first result on this board
}
# The game’s place by score. `$games` is at least 2.
over-place = { $help ->
    [with] No. { $place } of your { $games } games with help
   *[without] No. { $place } of your { $games } games
}
# The rival is the previous try from this position, the first try of a Daily, the player’s own
# game, or the game that a friend has shared. `$points` is a difference in score.
rival-more = { $rival ->
    [try-before] { $points } more than the try before
    [first-try] { $points } more than your first try
    [own] { $points } more than your own game
   *[shared] { $points } more than their game
}
rival-same = { $rival ->
    [try-before] The same score as the try before
    [first-try] The same score as your first try
    [own] The same score as your own game
   *[shared] The same score as their game
}
rival-less = { $rival ->
    [try-before] { $points } short of the try before
    [first-try] { $points } short of your first try
    [own] { $points } short of your own game
   *[shared] { $points } short of their game
}
over-beaten = { $rival ->
    [first-try] You beat your first try!
   *[shared] You beat their game!
}
# During a game, against the rival’s score at the same move.
pace-ahead = { $rival ->
    [first-try] { $points } ahead of your first try
   *[shared] { $points } ahead of their game
}
pace-level = { $rival ->
    [first-try] Level with your first try
   *[shared] Level with their game
}
pace-behind = { $rival ->
    [first-try] { $points } behind your first try
   *[shared] { $points } behind their game
}
# This and over-review stand under icons, five in a row.
over-again = Play again
over-review = Review
# Above the time that is left to make this tile as fast as ever before.
clock-next = To { $tile }
# `$time` and `$gap` are times, such as 4:05.
clock-split = { $tile } in { $time }
clock-faster = { $gap } faster than your best
clock-slower = { $gap } slower than your best
details-title = Times and details
details-best = Your best
# The best time to a tile, and the difference from it.
details-against = Best { $best } ({ $gap })
details-about-best = Your best times are those of games without help, on this board and mode.
details-no-splits = A game records its time to each tile from 128 up. This one has none.

## The board editor

editor-title = Editor
editor-how = Choose a cell, and then its tile below.
editor-how-keys = Type a tile’s first digits, or choose it below. Space goes to the next cell.
editor-over = No move is possible here.
# An empty cell.
editor-empty = Empty
editor-larger = Larger tiles
editor-smaller = Smaller tiles
# Takes back a change to the board, which is not a move.
editor-undo = Undo
# Turn and Mirror are verbs, under icons.
editor-turn = Turn
editor-mirror = Mirror
editor-setup = Board
editor-rows = Rows
editor-columns = Columns
editor-clear = Empty the board
editor-current = Copy my current game

## How to play

help-title = How to play
help-rules = Slide all the tiles at once. Equal tiles merge when they meet. Reach the goal tile before the board fills up.
help-done = Got it
help-slide = Slide
help-undo-redo = Undo, redo
help-swipe = Swipe anywhere
help-keys-slide = Arrow keys, or drag
# `$key` is Ctrl or Cmd.
help-keys-undo = { $key }+Z, { $key }+Y
help-keys-hint = T
help-keys-new = N
help-keys-pause = Esc
help-pad-slide = D-pad or left stick
help-remote-slide = D-pad
help-button = { $name }
help-two-buttons = { $first }, { $second }
help-pad-undo = Shoulder buttons
# Of a gamepad’s four face buttons.
help-pad-hint = Top button
help-pad-new = Left button
help-pad-pause = Start

## History

history-title = History
history-empty = Every game that you play is kept here, with figures that show how you improve.
history-choose-first = Choose a game in the list first.
# For a screen reader.
history-entry = Replay: { $score } points, top tile { $tile }, { $kind }, { $when }
history-latest = All games
backup-short = Back up
history-best = Best games
when-today = Today
when-yesterday = Yesterday
when-unknown = No date
figures-without-help = Your finished games, no help
figures-with-help = Your finished games with help
figures-none = Finish a game, and your figures appear here.
figures-games = Games
figures-average = Average
figures-seconds = { $seconds } s
figures-minutes = { $minutes } min
figures-hours = { $hours } h
# Above tiles, each with a percentage.
figures-reached = How often you reach
figures-best-times = Your best times
figures-trend = Your latest scores, oldest first: { $scores }
progress-title = Your progress
progress-invitation = Your skill, and what to work on
# `$habit` is one of the messages habit-name-….
progress-work-on = Work on: { $habit }
progress-waiting = The coach is looking at your games… { $done } of { $total }
progress-improving = You are improving
progress-steady = No clear change yet
progress-too-few = Too few games for a trend
progress-about-skill = Skill is how well you chose your moves, whatever your luck. Random moves get 0, and the coach gets 100.
progress-chart = Your skill in your latest games, oldest first: { $figures }
progress-habit = Your costliest habit
progress-no-habit = No costly habit stands out
progress-rarer = { $lately ->
    [one] It is getting rarer: once in 1,000 moves, down from { $earlier }.
   *[other] It is getting rarer: { $lately } times in 1,000 moves, down from { $earlier }.
}
progress-not-rarer = { $lately ->
    [one] It is not clearly rarer yet: once in 1,000 moves, and { $earlier } before.
   *[other] It is not clearly rarer yet: { $lately } times in 1,000 moves, and { $earlier } before.
}
progress-rate = { $lately ->
    [one] It happens once in 1,000 moves.
   *[other] It happens { $lately } times in 1,000 moves.
}
progress-lesson = Lesson: { $title }
progress-positions = Where it happened
progress-position = Move { $number } of your game of { $score }
delete-title = Delete this game?
delete-warning = It has { $score } points at move { $moves }. Deleting cannot be undone. Your best scores stay.
delete-keep = Keep

## Timeline

timeline-move = Move { $number } of { $total }
timeline-before = Before move { $number }
timeline-score = Score { $score }
timeline-scrubber = Timeline, with the board’s health
# Starts the replay. It and its neighbours stand under icons.
timeline-play = Play
timeline-back = Previous
timeline-forward = Next
timeline-watch = Watch it again
timeline-play-on = Play on from here
timeline-edit = Edit this position
timeline-hint-in-game = This is where one of your games stands. Continue that game to ask for a hint.
review-progress = The coach is reviewing… { $percent }%
review-count = { $points ->
    [0] The coach found no turning point
    [one] One turning point is marked below
   *[other] { $points } turning points are marked below
}
review-lead = It began to go wrong at move { $number }.
review-lead-last = The last move lost the game.
review-lead-spawn = Bad luck struck after move { $number }.
review-lead-decay = The board wore down over moves { $first } to { $last }.
review-lead-luck = You had a run of bad luck in moves { $first } to { $last }.
review-skill = Skill { $skill }
review-list = Turning points
review-entry = { $role ->
    [cause] Move { $number }: the cause
    [end] Move { $number }: the last move
    [last-chance] Move { $number }: the last chance
   *[other] Move { $number }
}
# This and the four buttons below fill one line of about 24 letters.
review-find = Find a better move
review-tell = Show the answer
review-played = You slid { $direction-way } here.
review-ask = You slid { $direction-way }. Find a better move, and try it on the board.
review-same = { $direction } is the move that you played.
review-no-better = { $direction } is not the answer.
review-try-another = Try another.
review-found = Yes! { $best } was better.
review-good = { $direction } works, and so does { $best }.
review-better = { $best } was better.
review-try-again = Try again from here
review-next = Next turning point
review-skip = Skip this one
review-to-end = To the summary
# The two ends of a graph of the board’s health: about 8 letters.
timeline-safe = Safe
timeline-danger = Danger

## Practice

practice-title = Practice
practice-course = The course
practice-up-next = Up next
practice-start = Start
practice-beyond = From 2048 to 8192
practice-puzzles = Puzzles
practice-misses = Moves you missed
practice-solved = { $solved } of { $total } done
practice-due = { $count } to solve
# The heading over puzzles, missed moves and the editor.
practice-more = On your own
practice-about-misses = The sure moves that you missed in your last games become puzzles here, up to five a day.
practice-tomorrow = The misses that you did not solve today come back tomorrow.
exercise-place = { $name } · { $number } of { $total }
exercise-one-answer = Only one first move is sure to do it.
exercise-go-on = Right so far. Go on.
exercise-done = Well done!
exercise-solved-with-help = It comes back tomorrow, for you to solve on your own.
exercise-failed = Not that way.
exercise-failed-miss = Not that way. It will be back tomorrow.
# These three stand under icons.
exercise-retry = Retry
exercise-skip = Skip
exercise-next = Next

## Games in and out

transfer-open = Open
open-about = Copy a friend’s message, a link or a typed board, and paste it here. A game file or a backup opens too.
open-paste = Paste what I copied
open-file = Open a file
transfer-export = Export
transfer-copy = Copy
transfer-paste = Paste
transfer-copied = The game file is on the clipboard.
transfer-exported = The game was exported.
transfer-refused = Nothing was opened. { $cause }
transfer-no-dialog = This desktop offers no file dialog. Copy and Paste still work, and so does dropping a file here.
transfer-no-picker = This device has no app for choosing files. Copy and Paste still work.
transfer-interrupted = Android closed the game while you chose where to save, so that file is empty. Save it again.
transfer-nothing-sent = The other app sent nothing that can be opened.
clipboard-empty = The clipboard holds no text.
clipboard-failed = The system would not let the game use the clipboard. Try again.
share-failed = The system would not share this game. Copy still works.
transfer-share = Share
share-text = Share the game
share-points = { $score } points
share-challenge = Can you beat it?
share-picture = Share picture
share-copy-picture = Copy picture
share-save-picture = Save picture
share-picture-about = A picture of the board and the score
share-picture-copied = The picture is on the clipboard.
share-picture-saved = The picture was saved.
transfer-shared = Copied. Paste it into any chat.
files-title = Share and files
files-share = Share with a friend

## Shared games

# `$date` is written like 2026-12-30.
share-daily = Daily { $date }
share-streak = { $days }-day streak
# `$moves` is the message move-count, and `$help` is one of the messages kind-….
share-message =
    2048 · { $kind }
    { $score } points · Top tile { $tile } · { $moves } · { $help }
share-damaged = The code of this shared game is cut off or changed. Ask for it again, and copy all of it.
share-two = It holds two shared games or more. Copy the one that you want.
# `$moves` is the message move-count.
share-one-damaged = One code in it is cut off or changed. The other was opened: { $kind }, { $score } points, { $moves }.
shared-theirs = Their game
shared-yours = Yours
shared-not-played = Not played yet
shared-challenge = Can you beat { $points }?
shared-no-seed = They have { $points } points.
shared-ahead = You are { $points } ahead.
shared-behind = You are { $points } behind.
shared-level = You are level.
shared-play = Play the same game
shared-continue = Continue yours
shared-watch = Watch
opened-title = Open this game?
opened-known = This game is already in your History.
opened-keeps-yours = Your game in progress stays on the menu.
# `$moves` is the message move-count.
outcome-so-far = { $moves } so far

## Screen readers

reader-board = Board
reader-tile = { $tile }, row { $row }, column { $column }
reader-empty = Empty, row { $row }, column { $column }
reader-stepper = Left and right change it.
reader-moved = Moved { $direction-way }.
reader-merged = Made { $tile }, for { $points } points.
reader-spawn = New { $tile } at row { $row }, column { $column }.
reader-blocked = Nothing moves { $direction-way }.
reader-undone = Move undone.
reader-score = Score { $score }.
reader-hint = Hint: { $direction-way }.

### The coach's review.

## What follows from a move. `$often` says whether it does so nearly always, usually, or only with
## bad luck. `$odds` is the message below. `$half` is the tile of half the value of `$tile`.

odds = { $tenths ->
    [one] { $tenths } time in 10
   *[other] { $tenths } times in 10
}

harm-ended = { $direction } is sure to end the game.
harm-risked-end = After { $direction }, the next tile has a { $risk }% chance to end the game.
harm-jammed = { $often ->
    [usually] After { $direction }, the board usually jams within eight moves.
    [unlucky] After { $direction }, the board jams within eight moves with bad luck ({ $odds }).
   *[always] After { $direction }, the board jams within eight moves.
}
harm-left-corner = { $often ->
    [usually] { $direction } pulls your { $tile } out of its corner, and a smaller tile usually takes its place.
    [unlucky] { $direction } pulls your { $tile } out of its corner, and a smaller tile takes its place with bad luck ({ $odds }).
   *[always] { $direction } pulls your { $tile } out of its corner, and a smaller tile takes its place.
}
harm-forced-out = { $often ->
    [usually] After { $direction }, your { $tile } is usually forced out of its corner.
    [unlucky] After { $direction }, your { $tile } is forced out of its corner with bad luck ({ $odds }).
   *[always] After { $direction }, your { $tile } is forced out of its corner.
}
harm-no-corner = { $often ->
    [usually] After { $direction }, your { $tile } usually stays out of the corner.
   *[always] After { $direction }, your { $tile } stays out of the corner.
}
harm-off-edge = { $often ->
    [usually] After { $direction }, your { $tile } is usually cut off from the line of your big tiles.
    [unlucky] After { $direction }, your { $tile } is cut off from the line of your big tiles with bad luck ({ $odds }).
   *[always] After { $direction }, your { $tile } is cut off from the line of your big tiles.
}
harm-top-off-edge = { $often ->
    [usually] After { $direction }, your { $tile } usually loses its place on the edge.
    [unlucky] After { $direction }, your { $tile } loses its place on the edge with bad luck ({ $odds }).
   *[always] After { $direction }, your { $tile } loses its place on the edge.
}
harm-blocked = { $often ->
    [usually] After { $direction }, a small tile usually gets stuck between your { $tile } and the corner.
   *[always] After { $direction }, a small tile gets stuck between your { $tile } and the corner.
}
harm-unmade = { $often ->
    [usually] After { $direction }, you usually get no new { $tile } in the next eight moves.
   *[always] After { $direction }, you get no new { $tile } in the next eight moves.
}
harm-trapped = { $often ->
    [usually] After { $direction }, a small tile usually gets walled in beside your { $tile }.
   *[always] After { $direction }, a small tile gets walled in beside your { $tile }.
}
harm-parted = { $often ->
    [usually] After { $direction }, a { $half } usually ends up apart from your { $tile }.
   *[always] After { $direction }, a { $half } ends up apart from your { $tile }.
}
benefit-safe = After { $direction }, no new tile can end the game.
benefit-safer = After { $direction }, the chance of an end is only { $risk }%.
benefit-goes-on = { $often ->
    [usually] After { $direction }, the game usually goes on.
   *[always] After { $direction }, the game goes on.
}
benefit-keeps-corner = { $often ->
    [usually] After { $direction }, your { $tile } usually stays in its corner.
   *[always] After { $direction }, your { $tile } stays in its corner.
}
benefit-takes-corner = { $often ->
    [usually] After { $direction }, your { $tile } usually gets into a corner.
   *[always] After { $direction }, your { $tile } gets into a corner.
}
benefit-keeps-edge = { $often ->
    [usually] After { $direction }, your { $tile } usually stays on its edge.
   *[always] After { $direction }, your { $tile } stays on its edge.
}
benefit-unblocked = { $often ->
    [usually] After { $direction }, your { $tile } usually has nothing in its way.
   *[always] After { $direction }, your { $tile } has nothing in its way.
}
benefit-makes = { $often ->
    [usually] After { $direction }, your tiles usually merge into a new { $tile }.
   *[always] After { $direction }, your tiles merge into a new { $tile }.
}
benefit-untrapped = { $often ->
    [usually] After { $direction }, the tiles beside your { $tile } usually stay free.
   *[always] After { $direction }, the tiles beside your { $tile } stay free.
}
benefit-links = { $often ->
    [usually] After { $direction }, a { $half } usually ends up next to your { $tile }.
   *[always] After { $direction }, a { $half } ends up next to your { $tile }.
}
why = Why?
why-title = What follows
why-show = Show what follows
why-again = Play it again
# The title of a small board: about 16 letters.
why-line = After { $direction }
why-bad-luck = { $is_end ->
    [yes] Bad luck: a new { $tile } ends the game.
   *[no] Bad luck: a { $tile } in just the wrong place.
}
why-over = The game is over.
why-step = Move { $number } of { $total }: { $direction }
why-start = The start
# `$played` is the move that the player made next, in a replay.
verdict-unjudged = { $played } came next.
verdict-forced = { $played } came next. It was the only move.
verdict-best = { $played } came next, and the coach would play it too.
verdict-fine = { $played } came next. It is as good as { $best }.
verdict-bold = { $played } came next. It is strong, but { $best } is easier to follow up.
verdict-weaker = { $played } came next. { $best } looks a little better.
verdict-mistake = { $played } came next, and was a mistake. { $best } was better.

## What stands out in a whole game.

review-heading = { $role ->
    [cause] Where it began to go wrong
    [end] The move that lost the game
    [last-chance] The last chance
   *[other] A turning point
}
review-nothing = There is nothing to review: no move has been played.
# `$times` is at least 3.
habit-corner = Leaving your corner cost you { $times } times.
habit-forced = { $times } times you let a new tile decide whether you kept your corner.
habit-no-corner = { $times } times you missed the way into a corner.
habit-edge = { $times } times you broke up the line of your big tiles.
habit-chain = { $times } times you let your chain of tiles fall apart.
habit-risk = { $times } times you let the board fill up with no way out.
habit-name-corner = Leaving your corner
habit-name-forced = Being forced out of your corner
habit-name-no-corner = Missing the way into a corner
habit-name-edge = Breaking up your line of big tiles
habit-name-chain = Letting your chain fall apart
habit-name-risk = Letting the board fill up
well-stayed = You kept your top tile in a corner for { $moves } moves in a row.
well-returned = At move { $number } you got your { $tile } back into a corner.
well-escaped = Your board was full at move { $number }, and you cleared it.
well-built = You built up to { $tile }.

## Why a hint is good. These take no full stop, and have two lines of about 36 letters.

hint-would-end = { $direction } would end the game
hint-could-end = { $direction } could end the game
hint-would-leave = { $direction } would cost you the corner
hint-one-fine = { $direction } is fine too
hint-several-fine = Several moves are fine here
hint-only-move = { $direction } is the only move
hint-no-way-out = Every move ends the game
hint-gamble = { $direction } has a { $risk }% chance to end the game, but is worth that risk
hint-best-chance = { $direction } is the safest, with a { $risk }% chance to end the game
hint-safe = No new tile can end the game after { $direction }
hint-avoids-jam = { $direction } keeps the board from jamming
hint-keeps-corner = { $direction } keeps your { $tile } in its corner
hint-guards-corner = { $direction } keeps your { $tile } from being forced out
hint-takes-corner = { $direction } puts your { $tile } in a corner
hint-leads-to-corner = { $direction } opens a way to a corner for your { $tile }
hint-keeps-edge = { $direction } keeps your { $tile } on its edge
hint-keeps-order = { $direction } keeps small tiles out of your { $tile }’s way
hint-leads-to = { $direction } leads to a new { $tile }
hint-frees = { $direction } lets no tile get walled in by your { $tile }
hint-links = { $direction } gets a { $half } next to your { $tile }
hint-merges = { $direction } merges two { $half }s
hint-pairs = { $direction } brings two { $tile }s together
hint-outlook = { $direction } leaves the easiest board to play on
hint-leave-forced = Your { $tile } cannot stay, and { $direction } harms it least
hint-leave-danger = { $direction } moves your { $tile }: staying could end the game
hint-leave-small = { $direction } moves your { $tile }: staying jams a small board

## Lessons. Each is turned to the player’s corner. `$left`, `$right`, `$up` and `$down` name the
## moves that do what those would for the bottom left corner and the bottom row. `$corner`, `$edge`
## and `$line` are the messages lesson-place-…, which may have other forms, as move-name has. Every
## lesson’s message may use any of the seven. An idea has four lines of about 42 letters, and a task two.

lesson-corner = The corner
lesson-corner-done = Choose one corner, and keep it for the whole game.
lesson-order = In order
lesson-order-idea = Tiles that fall in size from the corner merge one after another. Feed the small end.
lesson-order-task = Make a 256 in the corner.
lesson-room = Keep room
lesson-room-idea = Each move adds a tile, so only a move with two merges wins a cell back. When it gets tight, look for those.
lesson-room-task = Get six cells empty, and keep the corner.
lesson-room-done = Slow down when three cells or fewer are empty.
lesson-recover = Recovery
lesson-recover-done = Get the corner back first. Merging can wait.
lesson-left-corner = That move pulled your { $tile } out of its corner.
lesson-over = The board filled up.
lesson-too-long = There is a shorter way. Hint shows it.
lesson-place-corner = { $name ->
    [up-left] top left
    [up-right] top right
    [down-right] bottom right
   *[down-left] bottom left
}
lesson-place-edge = { $name ->
    [left] left column
    [right] right column
    [up] top row
   *[down] bottom row
}
lesson-place-line = { $name ->
    [left] column
    [right] column
   *[other] row
}
lesson-corner-idea = A big tile in the middle is in everything’s way. In a corner it is out of the way, and { $left } and { $down } never move it.
lesson-corner-task = Make a 64 in the { $corner } corner.
lesson-edge = A full { $line }
lesson-edge-idea = While the { $edge } has a gap, { $right } drags your big tile out. A full { $line } cannot slide.
lesson-edge-task = Slide { $right } without moving the 128.
lesson-edge-done = With the { $line } full, you have three safe moves and not two.
lesson-order-done = One 16 in the right place merged the whole { $line }.
lesson-never = Never { $up }
lesson-never-idea = { $up } pulls your big tile out. You are forced into it when every { $line } is full or empty, and nothing can merge.
lesson-never-task = Make six moves without being forced { $up }.
lesson-never-done = Before you leave one gap in a { $line }, ask what happens if a tile lands there.
lesson-recover-idea = A 2 has taken the corner. Fill the 128’s { $line } so that it holds still, slide the { $edge } away, and move in.
lesson-recover-task = Bring the 128 back to the { $corner }.
lesson-refill = Refill
lesson-refill-idea = A big merge empties the { $edge }. A small tile that gets in beside your 2048 is hard to get out again.
lesson-refill-task = Put a 128 beside the 2048, in the { $edge }.
lesson-refill-done = After a big merge, line up your largest tile before you slide { $down }.
lesson-second = Lock two
lesson-second-idea = Past 2048 the second { $line } holds big tiles too. While it has a gap, { $left } drags them away.
lesson-second-task = Turn the 64 into a 128 where it stands.
lesson-second-done = Fill the second { $line } before you slide along it.
lesson-snake = The snake
lesson-snake-idea = The chain turns at the end of each { $line }, and runs back the other way. Build at its tail.
lesson-snake-task = Make a 512 next to the one that you have.
lesson-snake-done = From here the whole snake merges into an 8192.
lesson-left-place = That move pulled your { $tile } out of its place.
lesson-forced = That new tile leaves only { $up }. The other three moves shift nothing.

## Puzzles

puzzle-make = { $moves ->
    [one] Make { $tile } in one move, whatever tiles come.
   *[other] Make { $tile } in { $moves } moves, whatever tiles come.
}
puzzle-survive = { $moves ->
    [one] Stay alive for one move, whatever tiles come.
   *[other] Stay alive for { $moves } moves, whatever tiles come.
}
puzzle-ended = After { $direction }, this new tile ends the game.
puzzle-doomed = After { $direction } and that new tile, even the best moves can lose.
puzzle-too-slow = After { $direction } and that new tile, even the best moves can miss the { $tile }.
puzzle-corner = { $moves ->
    [one] Get your { $tile } into a corner in one move, whatever tiles come.
   *[other] Get your { $tile } into a corner in { $moves } moves, whatever tiles come.
}
puzzle-shut-out = After { $direction } and that new tile, even the best moves can miss the corner.
idea-meet = Clear the way: { $direction } lets the two { $half }s meet.
idea-wait = Wait with a merge: { $direction } passes one up, to get the tiles in place for the { $tile }.
idea-line-up = Line up first: { $direction } puts two { $tile }s side by side.
idea-chain = Start at the small end: { $direction } sets off the merges that lead to the { $tile }.
idea-room = Make room first: { $direction } frees the most cells.
idea-next-merge = Think one merge ahead: after { $direction } there is another, whichever tile comes.
idea-two-steps = Take it in steps: { $direction } moves the { $tile } to where it can slide in.
idea-clear-way = Clear the way first: { $direction } holds the { $tile } still, and moves the others.

## How the spawns fell.

luck-very-bad = You were very unlucky with the new tiles.
luck-bad = You were a little unlucky with the new tiles.
luck-average = Your luck with the new tiles was about average.
luck-good = You were a little lucky with the new tiles.
luck-very-good = You were very lucky with the new tiles.

### Files and the data folder. `$cause` is a whole sentence, unless a full stop follows it: then it
### is the system’s own words, in English. Names of keys in quotes are never translated.

## Any file

file-named = { $file }: { $cause }
file-unreadable = It cannot be read: { $cause }.
file-unwritable = It cannot be written: { $cause }.
file-missing = The file is missing.
file-empty = It is empty.
file-not-text = It is not text in UTF-8 or UTF-16.
other-kind = { $found } The game opens .2048 files, backups, shared games, typed boards, and saves from some other 2048 games.
other-not-text = It is not a game or a board, because it is not text.
other-too-long = It is not a game file, and at over 64 KiB it is too long for a board.
other-json = It is not a saved game: its JSON has no “board” of whole numbers, and no “grid” with a “score”.
file-too-large = It is larger than the limit of 16 MiB.
file-too-much-text = Apart from its moves, it is larger than the limit of 64 KiB.
file-cut-off = The file was cut off or damaged.
file-damaged = The file is damaged: { $cause }.
file-newer = It is in format { $format }, from a newer version of the game. Update the game to open it.

## Game files

file-not-toml = Line { $line }, “{ $text }”, is not valid TOML: { $cause }.
file-no-key = It is not a game file: it has no key such as “seed” or “start”.
file-maybe-cut-off = It has no “moves”, so the game opens at its start. If it had moves, the file was cut off.
key-unknown = The key “{ $key }” is unknown, and is ignored.
keys-unknown = Other unknown keys that are ignored: { $count }.
key-not-number = “{ $key }” must be a whole number from { $low } to { $high }, not { $found }.
key-not-flag = “{ $key }” must be true or false, not { $found }.
key-not-origin = “{ $key }” must be "played", "imported" or "branched", not { $found }.
key-not-like = “{ $key }” must be written like { $example }, not { $found }.
key-needs = It has “{ $key }” but no “{ $needed }”.
key-size-disagrees = The sizes disagree: “rows” and “columns” give { $size }, but “start” is { $start }.
moves-letter = Move { $number } is “{ $letter }”. A move is one of the letters L, R, U and D.
moves-blocked = Move { $number } ({ $letter }) is blocked: it changes nothing, so this game cannot have been played.
moves-undone-dropped = The moves in "undone" do not follow from the game, so there is nothing to redo.
moves-too-many = It has more than the limit of 10,000,000 moves.

## Positions

board-size = The board is { $rows }×{ $columns }, but it must have 2 to 10 rows and 2 to 10 columns.
board-ragged = { $found ->
    [one] The rows are ragged: row { $row } has { $found } cell, not { $usual }.
   *[other] The rows are ragged: row { $row } has { $found } cells, not { $usual }.
}
board-no-tile = Row { $row }, column { $column }: { $text } is no tile. A tile is a power of two from 2 to 2^30 (1073741824).
board-empty = The board has no tiles.
score-too-high = The score is above the limit of 2^52.
grid-missing = No board was found, with rows such as “2 0 0 4”.
grid-slip = Row { $row }, column { $column } (line { $line }): “{ $text }” is neither a tile nor an empty cell.
grid-stray-separators = The board is read as { $size }, because bare separators at its edge count as empty cells. Remove them if it is meant to be square.
json-damaged = It is not a saved game, or it was changed: it cannot be read past line { $line }.
json-cut-off = It is cut off before its end. Copy or download all of it again.
board-two = It holds two boards or more. Keep the one that you want, and try again.
grid-joined = It is read as one board of { $size }. If it is meant as more than one, keep only one of them.
grid-line-skipped = Line { $line } is skipped, so the board is { $size }. If that line is an empty row, write it with zeros.
web-size = Its “size” is { $size }, but its “cells” are not { $size } columns of { $size }.
web-misplaced = The tile at cells[{ $x }][{ $y }] gives another place as its “position”.

## Games from other programs

spawns-bad-opening = Its opening tiles are not twos and fours on separate cells of the board.
spawns-outside = After move { $number } a tile appears at row { $row }, column { $column }, which is outside the board.
spawns-full-cell = After move { $number } a tile appears at row { $row }, column { $column }, which is full, so this game cannot have been played.
spawns-no-tile = Move { $number } is not followed by a new 2 or 4.
spawns-two-tiles = Move { $number } is followed by more than one new tile.
spawns-without-moves = It has more “spawns” than moves.
spawns-too-many = It lists more than the limit of 3,000,000 new tiles.
verse-refused = This 2048verse replay cannot be opened. { $cause }
verse-letter = Character { $number } after its header is “{ $letter }”, which no replay has. Open the saved file itself, since an editor may have changed it.
verse-link = This link to 2048verse holds no position of 9 or 16 cells. For a whole game, open or paste its replay.
open-fun-refused = This game from Open Fun 2048 cannot be opened. { $cause }
open-fun-version = It is not in version 2 of that app’s format. Load it there, and share it again.
open-fun-size = Its board has { $count } cells, which make no square from 2×2 to 10×10.
open-fun-too-much-text = One of its objects is larger than the limit of 64 KiB.
open-fun-other-end = The moves do not end on the board that the file names as its last, so some may be missing.

## The data folder

store-set-aside = { $cause } It is kept as { $name }.
store-game-not-restored = Your last game cannot be continued. { $cause }
store-settings-not-restored = The default settings are in use. { $cause }
store-bests-not-restored = The best scores were rebuilt from History. { $cause }
store-progress-not-restored = Practice starts afresh. { $cause }
store-game-not-opened = That game cannot be opened. { $cause }
store-games-unreadable = { $count ->
    [one] One saved game cannot be read, and is left untouched. { $cause }
   *[other] { $count } saved games cannot be read, and are left untouched. { $cause }
}
store-cannot-save = The game cannot be saved: { $cause }. Play on, and it is saved as soon as that is possible.
store-saving-again = Saving works again, and nothing was lost.
store-cannot-delete = The game cannot be deleted: { $cause }.

## Links and flags. Each rule follows a colon, and takes no full stop.

option-size = a size is N or RxC, such as 5 or 3x5, with each side from 2 to 10
option-fours = the percentage of fours is a whole number from 0 to 100
option-seed = a seed is a whole number from 0 to 4294967295
link-value = The link has “{ $value }” for “{ $key }”: { $rule }.

## Backups

backup = Back up everything
backup-saved = Your games, records and progress are in one file. Open it in the game to restore them.
backup-not-made = No backup was made. { $cause }
backup-restored = { $added ->
    [0] The backup is restored. All its games were here already.
    [one] The backup is restored. It added one game.
   *[other] The backup is restored. It added { $added } games.
}
backup-updated = { $updated ->
    [one] The backup is restored. It brought one game up to date.
   *[other] The backup is restored. It brought { $updated } games up to date.
}
backup-added-and-updated = { $added ->
    [one] { $updated ->
        [one] The backup is restored. It added one game, and brought one up to date.
       *[other] The backup is restored. It added one game, and brought { $updated } up to date.
    }
   *[other] { $updated ->
        [one] The backup is restored. It added { $added } games, and brought one up to date.
       *[other] The backup is restored. It added { $added } games, and brought { $updated } up to date.
    }
}
backup-partly-restored = { $added ->
    [one] Restoring stopped after one game: { $cause }. Make room, and open the backup again.
   *[other] Restoring stopped after { $added } games: { $cause }. Make room, and open the backup again.
}
backup-not-restored = The backup’s games were not restored. { $cause }
backup-cut-off = It is only the first part of a backup. Copy or download the whole file again, and open that.
backup-damaged = It is a backup that has been changed or damaged. Open an unchanged copy, or make a new one with “Back up everything”.
backup-too-large = It is larger than the limit of 256 MiB for a backup.

## In a browser

coach-loading = The coach is downloading…
reader-canvas = 2048. The arrow keys slide the tiles, and Tab goes through the buttons.
reader-slide = Slide { $direction-way }
offline-ready = Ready offline
offline-whole = The game and its coach work here without a connection.
offline-without-engine = The game and hints work here without a connection. Your first review or autoplay downloads up to 6 MB more.
update-short = Update
update = Update to the new version
install = Install
keep-title = Keep your games
keep-promised = This browser has promised to keep your games, until you clear its data.
keep-back-up = This browser may delete your games when it needs room. A backup keeps them safe.
keep-install = This browser may delete your games when it needs room. Install the game or back up to keep them.
keep-week = This browser deletes your games after a week without a visit. On the Home Screen they are kept.
keep-home-screen = Back up first. Then tap Share and “Add to Home Screen”, start the game from there, and open the backup.
bring-title = Bring your games
bring-steps = Games that you played in the browser stay there. To bring them, go to History in the browser’s game and back up. Then open that file here.
bring-open = Open a backup
bring-skip = Start afresh
web-coach-failed = The coach could not be downloaded. Play on: it is tried again when there is a connection.
# These two are the `$cause` of store-cannot-save.
web-storage-full = the browser’s storage is full, and closing the page would lose your latest moves, so back up and delete some old games
web-storage-forbidden = the browser forbids this site to store anything, so back up before you leave
web-paste-refused = The browser would not let the game read the clipboard. Paste with the keyboard, or open a file.
web-copy-refused = The browser would not let the game copy. Export still works.
web-download-refused = The browser would not start the download. Copy still works.
web-file-unreadable = The browser cannot read it. It may be a folder.

### Outside the game. The build copies these as they stand, so they are plain text.

## The page while it loads

cover-loading = Loading…
cover-retry = Try again
cover-old = This browser cannot run the game, which needs WebAssembly. Update it, or use another.
cover-no-graphics = The game needs WebGL2, which this browser has turned off or lacks. Turn on its graphics acceleration, update it, or use another.
cover-graphics = The browser’s graphics keep failing. What was saved is safe. Close some tabs or apps, and try again.
cover-download = The game could not be downloaded. Check your connection, and try again.
cover-crash = The game has stopped after an error. What was saved is safe. Try again, or update your browser.

## Stores, and a desktop’s list of programs

# At most 30 letters.
listing-title = 2048: play, and get better
# At most 80 letters.
listing-short = The sliding-tile game, with a coach that works offline. No ads, no permissions.
listing-full =
    Slide the tiles, merge equal neighbours, and reach 2048.

    Every move is saved as you make it, and every game stays in your History. You can undo, watch a game again, or play on from any move.

    A coach gives hints that a person can follow. After a game it shows where things began to go wrong, and turns the moves that you missed into puzzles. It works without a connection.

    • A new daily game every day, with a streak
    • Boards from 3×3 to 8×8, in three modes
    • Six lessons, and puzzles from your own games
    • Share a game as a few lines of text, for a friend to watch or to beat
    • One backup file takes your games to another phone, a computer or a browser
    • Five themes that work for colour-blind players, and reduced motion
    • Play by touch, keyboard, gamepad, a television's remote or TalkBack

    The game has no ads and no tracking, asks for no permissions, and draws nothing while you think. It is free software under the MIT licence.
listing-kind = Sliding-tile puzzle
listing-summary = Slide and merge tiles to reach 2048
# What a file manager calls a game file.
listing-file-kind = 2048 game

### Only in English: the command line, and what is said where no other language can be shown.

verbatim = { $text }
start-no-display = there is no display to open a window on: check DISPLAY or WAYLAND_DISPLAY
start-no-adapter = no graphics adapter was found: the game needs a driver for Vulkan, Metal, DirectX 12, OpenGL 3.3 or OpenGL ES 3
start-failed = the window could not be opened: the usual causes are a graphics driver that cannot draw here (WGPU_BACKEND=gl tries OpenGL) and, on Linux, a missing library for X11, Wayland or xkbcommon. The error was: { $details }
start-impossible = 2048 cannot start, because { $cause }.
window-failed = the window closed after an error
no-font = No installed font can show { $language }, so the game stays in English. Installing a Noto Sans font for it mends that.
no-such-language = The settings ask for the language “{ $name }”, which this version does not have.
two-sentences = { $first } { $second }
train-bad-checkpoint = It is not a whole checkpoint of this network and seed { $seed }.
autoplay-out-of-seeds = --seed and --games go past the last seed, { $last }.
no-window = This build has no window. Use a subcommand, or build with the “window” feature.
output-failed = The result cannot be printed: { $cause }.
store-no-folder = This system names no folder for a user’s data. Choose one with --data-dir.
store-no-current = There is no current game in { $folder }. Play one, or name a file.
backup-is-no-game = It is a backup of many games. Open it in the game’s window to restore them.
store-ended-unsaved = { $count ->
    [one] One game could not be saved. Keep the text of each in a file, or paste it into the game:

        { $games }
   *[other] { $count } games could not be saved. Keep the text of each in a file, or paste it into the game:

        { $games }
}
