"""The D-pad, and the motors."""

import statistics
import time

from rigs.common.checks import comes_true, expect
from rigs.padrig.game import SAVE_PATIENCE, Game
from rigs.padrig.models import DUALSENSE, PS3, SNES, UNLISTED, XBOX_360, Model

BIG_MERGE_GAME = "seed = 5\nstart = [[128, 128, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 2]]\n"


def check_wake(game: Game) -> str:
    pad = game.start_with(XBOX_360)
    pad.watch()
    reads, saves = [], []

    # The button stays down until the move is saved, so that its release cannot wake the loop.
    def press_until_saved(letter: str) -> None:
        before, start = game.data.moves(), time.monotonic()
        pad.hold(letter)
        is_saved = comes_true(lambda: game.data.moves() != before, SAVE_PATIENCE)
        expect(is_saved, f"{letter} was not saved while it was held")
        saves.append(time.monotonic() - start)
        comes_true(lambda: game.driver.heard("read", since=start), SAVE_PATIENCE)
        reads.append(game.driver.heard("read", since=start)[0].time - start)
        pad.release(letter)

    detail = game.expect_each_move("LURD" * 5, press_until_saved, "press")
    return f"{detail}; read after {_spread(reads)}; on disk after {_spread(saves)}"


def _spread(seconds: list[float]) -> str:
    return f"{1000 * statistics.median(seconds):.1f} ms (at worst {1000 * max(seconds):.1f})"


def _steer(game: Game, model: Model) -> str:
    return game.expect_each_move("LURD" * 2, game.start_with(model).press, "press")


def check_dpad_hat(game: Game) -> str:
    return _steer(game, DUALSENSE)


def check_dpad_buttons(game: Game) -> str:
    return _steer(game, PS3)


def check_dpad_axes(game: Game) -> str:
    return _steer(game, SNES)


def check_dpad_unlisted(game: Game) -> str:
    return _steer(game, UNLISTED)


def check_dpad_noise(game: Game) -> str:
    pad = game.start_with(DUALSENSE)
    with pad.noise(steps=1):
        return game.expect_each_move("LURD" * 3, pad.press, "press", pause=0.3)


def _overlap(game: Game, gap: float, wanted: str, cause: str) -> str:
    pad = game.start_with(XBOX_360)

    def left_then_up() -> None:
        pad.hold("L")
        time.sleep(gap)
        pad.press("U")
        pad.release("L")

    return game.expect_moves(wanted, left_then_up, cause)


def check_dpad_brush(game: Game) -> str:
    return _overlap(game, 0.008, "L", "a brushed diagonal")


def check_dpad_roll(game: Game) -> str:
    return _overlap(game, 0.12, "LU", "a roll onto the next direction")


def check_rumble(game: Game) -> str:
    pad = game.start_with(XBOX_360, BIG_MERGE_GAME)

    def motors() -> list[tuple[int, ...]]:
        """Strong and weak, each time that they were set."""
        return [report.values for report in game.driver.heard("rumble")]

    game.expect_moves("L", lambda: pad.press("L"), "a press")
    expect(comes_true(lambda: any(map(any, motors())), 5), "a merge into 256 started no motor")
    expect(comes_true(lambda: not any(motors()[-1]), 5), "the motor did not stop")
    strong, weak = map(max, zip(*motors(), strict=True))
    expect(strong == 0, f"the strong motor ran at {strong}")
    return f"the weak motor ran at {weak} of 65535, and stopped"
