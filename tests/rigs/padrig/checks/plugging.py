"""Pads that come and go, and more than one."""

import time

from rigs.common.checks import comes_true, expect
from rigs.padrig.game import SAVE_PATIENCE, Game
from rigs.padrig.models import PS3, XBOX_360
from rigs.padrig.pad import HOLD_TIME


def check_hotplug(game: Game) -> str:
    def wait_until_opened(times: int) -> None:
        is_open = comes_true(lambda: len(game.driver.heard("open")) >= times, SAVE_PATIENCE)
        expect(is_open, "a pad that was plugged in was not opened")
        game.settle()

    game.start()
    first = game.plug(XBOX_360)
    wait_until_opened(1)
    game.expect_moves("L", lambda: first.press("L"), "a pad plugged in during sleep")
    first.unplug()
    game.settle()
    first.plug()
    wait_until_opened(2)
    game.expect_moves("U", lambda: first.press("U"), "a pad plugged in again")
    second = game.plug(PS3)
    wait_until_opened(3)
    game.expect_moves("R", lambda: second.press("R"), "a second pad")
    game.expect_moves("D", lambda: first.press("D"), "the first of two pads")
    return "a pad works when plugged in during sleep, a second time, and beside another"


def check_unplug_held(game: Game) -> str:
    holder, other = game.plug(PS3), game.plug(XBOX_360)
    game.start()
    game.expect_moves("L", lambda: other.press("L"), "a press")
    holder.hold("left shoulder")
    expect(comes_true(lambda: not game.data.moves(), SAVE_PATIENCE), "the shoulder did not undo")
    holder.unplug()
    # An undo that went on repeating would keep the loop awake.
    game.settle()
    return game.expect_moves("L", lambda: other.press("L"), "after undo was unplugged, a press")


def check_twice(game: Game) -> str:
    # Steam Input shows one pad as two, which report alike.
    pads = game.plug(XBOX_360), game.plug(XBOX_360)
    game.start()

    def press_both(letter: str) -> None:
        for pad in pads:
            pad.hold(letter)
        time.sleep(HOLD_TIME)
        for pad in pads:
            pad.release(letter)

    return game.expect_each_move("LURD" * 2, press_both, "doubled press")
