"""A television and its remote."""

from rigs.common.checks import expect
from rigs.droidrig.game import ROOMY_GAME, Game, colour_of
from rigs.droidrig.hands import REMOTE, Key
from rigs.droidrig.screenshot import is_like


def _switch_on(game: Game) -> None:
    game.phone.is_television, game.phone.size, game.phone.density = True, (960, 540), 160
    game.open_menu(ROOMY_GAME)


def _press(game: Game, *keys: Key) -> None:
    for key in keys:
        game.hands.press(key, REMOTE)


def check_remote(game: Game) -> str:
    _switch_on(game)
    _press(game, Key.OK, Key.LEFT, Key.UP, Key.RIGHT)
    # To Undo. Some remotes send Enter for OK.
    _press(game, Key.OK, Key.UP, Key.ENTER, Key.DOWN)
    _press(game, Key.BACK, Key.BACK)
    expect(game.phone.process.heard("leave") == ["moveTaskToBack"], "Back did not leave")
    return game.expect_moves("LUD", "the D-pad, and an undo through OK,")


def check_overscan(game: Game) -> str:
    _switch_on(game)
    background = colour_of("background")
    for place in "the menu", "the board":
        box = game.phone.screenshot().box(lambda seen: not is_like(seen, background))
        is_inside = (
            box and box.left >= 48 and box.top >= 27 and box.right <= 912 and box.bottom <= 513
        )
        expect(is_inside, f"{place} covers {box}")
        _press(game, Key.OK)
    return "the outer 5% of the picture is empty"
