"""Touches that are not swipes."""

from rigs.common.directions import HEADINGS
from rigs.droidrig.game import Game
from rigs.droidrig.hands import CANCEL, DOWN, MOVE, POINTER_DOWN, POINTER_UP, UP


def check_gestures(game: Game) -> str:
    game.open_board()
    width, height = game.phone.size
    # The app sees the start of the gesture for Home or Back, until the system takes it over.
    game.hands.drag((width // 2, height - 10), HEADINGS["U"], ending=CANCEL)
    game.hands.drag((3, height // 2), HEADINGS["R"], ending=CANCEL)
    game.hands.drag((width - 3, height // 2), HEADINGS["L"], ending=CANCEL)
    game.swipe("D")
    return game.expect_moves("D", "three of the system's gestures and a swipe")


def check_gestures_api29(game: Game) -> str:
    game.phone.api_level = 29
    return check_gestures(game)


def check_two_fingers(game: Game) -> str:
    game.open_board()
    # The pointer's index, within the action.
    second = 1 << 8
    game.hands.touch(DOWN, (400, 500))
    game.hands.touch(POINTER_DOWN | second, (400, 500), (400, 600))
    for x in 385, 350, 300:
        game.hands.touch(MOVE, (x, 500), (x, 600))
    game.hands.touch(POINTER_UP | second, (300, 500), (300, 600))
    game.hands.touch(UP, (300, 500))
    return game.expect_moves("L", "one swipe with two fingers")
