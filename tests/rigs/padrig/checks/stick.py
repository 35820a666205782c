"""The left stick."""

from rigs.padrig.game import Game
from rigs.padrig.models import DUALSENSE, XBOX_360
from rigs.padrig.pad import Pad

# Long enough for a noisy stick to overflow a buffer that nobody reads.
REST_TIME = 0.3


def _flick_coarsely(pad: Pad, letter: str) -> None:
    """As a pad that reports 125 times a second shows it."""
    pad.flick(letter, rise=(0.25, 0.75), interval=0.008)


def check_flick(game: Game) -> str:
    pad = game.start_with(DUALSENSE)
    return game.expect_each_move(
        "LURD" * 3, lambda letter: _flick_coarsely(pad, letter), "flick", REST_TIME
    )


def check_flick_noise(game: Game) -> str:
    pad = game.start_with(DUALSENSE)
    with pad.noise(steps=1):
        fine = game.expect_each_move("LURD" * 3, pad.flick, "fine flick", REST_TIME)
        coarse = game.expect_each_move(
            "LURD" * 3, lambda letter: _flick_coarsely(pad, letter), "coarse flick", REST_TIME
        )
    return f"{fine}; {coarse}"


def check_drift(game: Game) -> str:
    pad = game.start_with(DUALSENSE)
    game.expect_moves("", lambda: pad.rest_stick_at((0.45, 0)), "a drift to 45%")
    with pad.noise(steps=2):
        # The second of a pair counts only if the first was seen to end.
        return game.expect_each_move("LURDRRLLUUDD", pad.flick, "flick")


def check_rim(game: Game) -> str:
    pad = game.start_with(XBOX_360)
    one_way = game.expect_moves("LURD", lambda: pad.roll(180, 450), "a roll clockwise")
    other_way = game.expect_moves("LDRU", lambda: pad.roll(180, -90), "a roll the other way")
    return f"{one_way}; {other_way}"


def check_rebound(game: Game) -> str:
    pad = game.start_with(XBOX_360)
    path = [(x, 0.0) for x in (-1, -1, -1, -1, -1, -1, 0, 0.7, 0)]
    cause = "a stick that sprang back past its centre"
    return game.expect_moves("L", lambda: pad.move_stick(path, interval=0.008), cause)
