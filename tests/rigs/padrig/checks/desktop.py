"""The focus, and the screen saver."""

import time

from rigs.common.checks import comes_true, expect
from rigs.padrig.game import Game
from rigs.padrig.models import XBOX_360

# The game resets the idle time at once, and then at most this often.
RESET_INTERVAL = 10.0


def check_focus(game: Game) -> str:
    pad = game.start_with(XBOX_360)
    game.unfocus()
    game.expect_moves("", lambda: pad.press("L"), "a press without the focus")
    game.expect_moves("", lambda: pad.flick("U"), "a flick without the focus")
    game.expect_moves("", game.focus, "the return of the focus")
    game.expect_moves("L", lambda: pad.press("L"), "a press with the focus")
    return "a pad is ignored without the focus, is not replayed, and then works"


def check_screen_saver(game: Game) -> str:
    pad = game.start_with(XBOX_360)

    def last_reset() -> float:
        return time.monotonic() - game.desktop.idle_seconds()

    time.sleep(3)
    expect(game.desktop.idle_seconds() >= 3, "the idle time was reset without a push")
    pushed = time.monotonic()
    pad.press("L")
    expect(comes_true(lambda: last_reset() > pushed - 1, 3), "a push did not reset the idle time")

    first = last_reset()
    while last_reset() < first + 1:
        expect(time.monotonic() < first + 2 * RESET_INTERVAL, "later pushes did not reset it")
        pad.press("R")
        pad.press("L")
        time.sleep(0.5)
    gap = last_reset() - first
    expect(gap > RESET_INTERVAL - 1, f"it was reset again after only {gap:.1f} s")
    return (
        f"a push reset the idle time after {first - pushed:.2f} s, and more did {gap:.1f} s later"
    )
