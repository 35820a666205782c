"""What a pad costs while it makes no moves."""

import time
from collections.abc import Callable

from rigs.common.checks import expect
from rigs.common.threads import work_between
from rigs.padrig.game import Game
from rigs.padrig.models import DUALSENSE

MEASURED_TIME = 5.0
# Shares of a core. Without optimisation, reading a report takes about six times as long.
BUDGET, DEBUG_BUDGET = 0.01, 0.06


def _expect_cheap(game: Game, act: Callable[[], object] = lambda: time.sleep(0.1)) -> str:
    """Repeats `act` while it measures."""
    budget = DEBUG_BUDGET if game.is_debug_build() else BUDGET
    game.settle()
    threads, main_thread, start = game.threads(), game.main_thread(), time.monotonic()
    while time.monotonic() < start + MEASURED_TIME:
        act()
    share = work_between(threads, game.threads())[0] / (time.monotonic() - start)
    _, wake_ups = work_between(main_thread, game.main_thread())
    detail = f"{share:.2%} of a core, of {budget:.0%} allowed; the loop woke {wake_ups} times"
    expect(share < budget and wake_ups == 0, detail)
    return detail


def check_rest_no_pad(game: Game) -> str:
    game.start()
    return _expect_cheap(game)


def check_rest_still(game: Game) -> str:
    game.start_with(DUALSENSE)
    return _expect_cheap(game)


def check_rest_noise(game: Game) -> str:
    with game.start_with(DUALSENSE).noise(steps=1):
        return _expect_cheap(game)


def check_rest_drift(game: Game) -> str:
    pad = game.start_with(DUALSENSE)
    pad.rest_stick_at((0.45, 0))
    with pad.noise(steps=2):
        return _expect_cheap(game)


def check_rest_unfocused(game: Game) -> str:
    pad = game.start_with(DUALSENSE)
    game.unfocus()

    def play_another_game() -> None:
        pad.roll(0, 360)
        pad.press("south")
        pad.flick("U")
        pad.press("L")

    return _expect_cheap(game, play_another_game)
