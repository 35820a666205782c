### Files, the data folder and the command line

## Any file

file-named = { $file }: { $cause }
file-unreadable = It cannot be read: { $cause }.
file-unwritable = It cannot be written: { $cause }.
file-missing = The file is missing.
file-empty = It is empty.
file-not-text = It is not text in UTF-8 or UTF-16.
file-too-large = It is larger than the limit of 16 MiB.
file-too-much-text = Apart from its moves, it is larger than the limit of 64 KiB.
file-cut-off = The file was cut off or damaged.
file-damaged = The file is damaged: { $cause }.
file-newer = It is in format { $format }, from a newer version of the game. Update the game to open it.

## Game files

file-not-toml = Line { $line }, “{ $text }”, is not valid TOML: { $cause }.
file-no-key = It has no key of a game file, such as “seed” or “start”. “{ $key }” is unknown.
key-unknown = The key “{ $key }” is unknown, and is ignored.
keys-unknown = Other unknown keys that are ignored: { $count }.
key-value = “{ $key }” must be { $wanted }, not { $found }.
wanted-number = a whole number from { $low } to { $high }
wanted-flag = true or false
wanted-origin = "played", "imported" or "branched"
wanted-like = written like { $example }
key-needs = It has “{ $key }” but no “{ $needed }”.
key-size-disagrees = The sizes disagree: “rows” and “columns” give { $size }, but “start” is { $start }.
moves-letter = Move { $number } is “{ $letter }”. A move is one of the letters L, R, U and D.
moves-blocked = Move { $number } ({ $letter }) is blocked: it changes nothing, so this game cannot have been played.
moves-undone-dropped = The moves in "undone" do not follow from the game, so there is nothing to redo.
moves-too-many = It has more than the limit of 10,000,000 moves.

## Positions

board-size = The board is { $rows }×{ $columns }, but it must have 2 to 10 rows and 2 to 10 columns.
board-ragged = The rows are ragged: row { $row } has { $found ->
        [one] 1 cell
       *[other] { $found } cells
    }, not { $usual }.
board-no-tile = Row { $row }, column { $column }: { $text } is no tile. A tile is a power of two from 2 to 2^30 (1073741824).
board-empty = The board has no tiles.
score-too-high = The score is above the limit of 2^52.
grid-missing = No board was found. Write one row a line, such as “2 0 0 4”.
grid-slip = Row { $row }, column { $column } (line { $line }): “{ $text }” is neither a tile nor an empty cell.
grid-stray-separators = The board is read as { $size }, because bare separators at its edge count as empty cells. Remove them if it is meant to be square.
web-malformed = It starts like a saved state of the web game, but is not one: { $cause }.
web-size = Its “size” is { $size }, but its “cells” are not { $size } columns of { $size }.
web-misplaced = The tile at cells[{ $x }][{ $y }] gives another place as its “position”.

## The data folder

store-no-folder = This system names no folder for a user’s data. Choose one with --data-dir.
store-no-current = There is no current game in { $folder }. Play one, or name a file.
store-set-aside = { $cause } It is kept as { $name }.
store-game-not-restored = Your last game cannot be continued. { $cause }
store-settings-not-restored = The default settings are in use. { $cause }
store-bests-not-restored = The best scores were rebuilt from History. { $cause }
store-game-not-opened = That game cannot be opened. { $cause }
store-games-unreadable = { $count ->
        [one] One saved game cannot be read, and is
       *[other] { $count } saved games cannot be read, and are
    } left untouched. { $cause }
store-cannot-save = The game cannot be saved: { $cause }. Play on, and it is saved as soon as that is possible.
store-saving-again = Saving works again, and nothing was lost.
store-cannot-delete = The game cannot be deleted: { $cause }.

## The command line

no-window = This build has no window. Use a subcommand, or build with the “window” feature.
output-failed = The result cannot be printed: { $cause }.
