### What the window says.

## Shared

back = Back
best = Best
best-apart = Best, assisted
delete = Delete
done = Done
off = Off
on = On
percent = { $value }%
redo = Redo
score = Score
size = { $rows }×{ $columns }
undo = Undo
way-left = left
way-right = right
way-up = up
way-down = down

## Starting

start-no-display = there is no display to open a window on: check DISPLAY or WAYLAND_DISPLAY
start-no-adapter = no graphics adapter was found: the game needs a Vulkan, Metal or DirectX 12 driver
start-failed = the window could not be opened: { $cause }
window-failed = the window closed after an error
no-chinese-font = No installed font has Chinese characters, so the game stays in English. Installing Noto Sans CJK mends that.

## Menu

menu-title = Menu
menu-motto = Slide. Merge. Reach 2048.
menu-play = Play
menu-continue = Continue
menu-new-game = New game
menu-daily = Daily
daily-again = Only your first try today can set a record. You can take it up again in History.
menu-quit = Quit

## Choices

settings-title = Settings
choice-and-value = { $choice }: { $value }
choice-previous = { $choice }, previous
choice-size = Board
choice-mode = Mode
choice-theme = Theme
choice-language = Language
choice-volume = Volume
choice-rumble = Gamepad rumble
choice-animation = Animation
choice-fullscreen = Full screen
choice-pace = Playback speed
mode-classic = Classic
mode-twos = Twos only
mode-half = Half fours
mode-other = { $percent }% fours
follow-system = System
theme-light = Light
theme-dark = Dark
theme-meadow = Meadow
theme-high-contrast = High contrast
language-english = English
language-chinese = Chinese
animation-slow = Slow
animation-normal = Normal
animation-fast = Fast
pace = { $moves } moves a second

## Playing

play-goal = Goal { $tile } · { $kind }
play-won = You made { $tile }! Play on.
play-autoplay = Press anything to take over
play-unsaved = Not being saved
play-hint = Hint
play-new = New
play-pause = Pause
play-move-limit = This game has reached the limit of { $limit } moves, so play stops here.
hint-best = Best
hint-equal = Equal
hint-loss = −{ $percent }%
pause-title = Paused
pause-resume = Resume
pause-autoplay = Autoplay
pause-help = Help
over-title = Game over
over-won = Game over. You made { $tile }!
over-again = Play again
over-review = Review

## How to play

help-title = How to play
help-rules = Slide all the tiles at once. Equal tiles merge when they meet. Reach the goal tile before the board fills up.
help-done = Got it
help-slide = Slide
help-undo-redo = Undo, redo
help-swipe = Swipe anywhere
help-keys-slide = Arrows, WASD or HJKL
help-keys-undo = Z, Y
help-keys-hint = T
help-keys-new = N
help-keys-pause = Esc
help-pad-slide = D-pad or left stick
help-pad-undo = Shoulder buttons
help-pad-hint = Top button
help-pad-new = Left button
help-pad-pause = Start

## History

history-title = History
history-empty = Games that you play will be kept here.
history-choose-first = Choose a game in the list first.
history-kind = { $size } · { $mode }
history-entry = Replay: { $score } points, top tile { $tile }, { $kind }, { $when }
history-when = { $date }{ $mark ->
    [assisted] {" "}· assisted
    [imported] {" "}· imported
    [branched] {" "}· branched
    [daily] {" "}· daily
   *[none] {""}
}
statistics-games = Games
statistics-wins = Wins
statistics-mean = Mean
statistics-moves = Moves
statistics-time = Time
statistics-number = { $value }
statistics-duration = { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
}
statistics-chart = Recent scores · best assisted { $best }
delete-title = Delete this game?
delete-warning = It has { $score } points at move { $moves }. Deleting cannot be undone. Your best scores stay.
delete-keep = Keep

## Timeline

timeline-move = Move { $number } of { $total }
timeline-score = Score { $score }
timeline-scrubber = Timeline
timeline-play = Play
timeline-back = One move back
timeline-forward = One move on
timeline-watch = Watch from the start
timeline-play-on = Play on from here
review-progress = The coach is reviewing… { $percent }%
review-count = { $points ->
    [0] The coach found no turning point
    [1] One turning point is marked below
   *[other] { $points } turning points are marked below
}
review-played = Played: { $direction }
review-better = Better: { $direction }
review-worst = Where it went wrong
review-try-again = Try again from here
review-previous = Previous turning point
review-next = Next turning point

## Games in and out

transfer-open = Open
transfer-export = Export
transfer-copy = Copy
transfer-paste = Paste
transfer-copied = The game is on the clipboard.
transfer-exported = The game was exported.
transfer-refused = Nothing was opened. { $cause }
transfer-no-dialog = This desktop offers no file dialog. Copy and Paste still work, and so does dropping a file here.
clipboard-empty = The clipboard holds no text.
clipboard-failed = The clipboard cannot be used: { $cause }

## Screen readers

reader-board = Board
reader-tile = { $tile }, row { $row }, column { $column }
reader-empty = Empty, row { $row }, column { $column }
reader-stepper = Left and right change it.
reader-moved = Moved { $direction }.
reader-merged = Made { $tile }, for { $points } points.
reader-spawn = New { $tile } at row { $row }, column { $column }.
reader-blocked = Nothing moves { $direction }.
reader-undone = Move undone.
reader-score = Score { $score }.
reader-hint = Hint: { $direction }.
