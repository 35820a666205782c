"""Launching, leaving, and being killed or destroyed."""

import re
import time

from rigs.common.checks import expect
from rigs.common.threads import work_between
from rigs.droidrig.game import Game
from rigs.droidrig.hands import DOWN, UP, Key

# Seconds for which the game keeps the sound device open after a sound.
SOUND_LINGERS = 3


def check_first_game(game: Game) -> str:
    game.phone.launch()
    game.tap_main_button()
    game.swipe("LDRU")
    game.phone.process.settle()
    moves = game.data.moves()
    detail = f"Play and the swipes LDRU saved the moves {moves!r}"
    # The seed is random, so a swipe may have nothing to move.
    expect(len(moves) >= 2 and re.fullmatch("L?D?R?U?", moves), detail)
    return detail


def check_kill(game: Game) -> str:
    game.phone.storage = "slow"
    game.open_board()
    game.swipe("LU")
    # Android may kill the process as soon as onPause has returned.
    game.phone.call("onPause")
    game.phone.kill()
    game.phone.storage = "quick"
    game.phone.launch()
    game.tap_main_button()
    game.swipe("R")
    return game.expect_moves("LUR", "two swipes, a pause and a kill on slow storage, and a swipe")


def check_home(game: Game) -> str:
    phone = game.phone
    game.open_board()
    for letter in "LUR":
        before = phone.screenshot()
        phone.go_home()
        expect(phone.screenshot() != before, "the window outlived its surface")
        phone.come_back()
        expect(phone.screenshot() == before, "the screen is not as it was before Home")
        game.swipe(letter)
    return game.expect_moves("LUR", "a swipe after each of three trips Home")


def check_destroy(game: Game) -> str:
    game.open_board()
    game.swipe("L")
    seconds = game.phone.destroy()
    expect(seconds < 2, f"onDestroy took {seconds:.1f} s")
    game.phone.launch()
    game.tap_main_button()
    game.swipe("U")
    return game.expect_moves("LU", f"onDestroy took {seconds:.2f} s, and a swipe on each side")


def check_back(game: Game) -> str:
    game.open_menu()
    process, main_button = game.phone.process, game.find("accent")
    game.tap_main_button()
    game.hands.press(Key.BACK)
    expect(game.find("accent") == main_button, "Back did not open the menu")
    expect(not process.heard("leave"), "Back left the app from the board")
    game.hands.key(DOWN, Key.BACK)
    expect(game.hands.key(UP, Key.BACK), "Back was left to Android, which finishes the activity")
    process.wait(lambda: process.heard("leave"), "Back at the menu did not leave")
    expect(process.heard("leave") == ["moveTaskToBack"], f"it left by {process.heard('leave')}")
    game.phone.go_home()
    game.phone.come_back()
    game.find("accent")
    return "Back goes to the menu, and then moves the task back"


def check_rest(game: Game) -> str:
    phone = game.phone

    def measure(place: str) -> str:
        process = phone.process
        process.settle()
        threads, frames = process.threads(), len(process.heard("frame"))
        time.sleep(3)
        seconds, wake_ups = work_between(threads, process.threads())
        frames = len(process.heard("frame")) - frames
        detail = f"{place} {frames} frames, {seconds * 1000:.1f} ms, {wake_ups} wake-ups"
        expect(frames == 0 and seconds < 0.015 and wake_ups < 10, f"in 3 s {detail}")
        return detail

    game.open_board()
    game.swipe("L")
    time.sleep(SOUND_LINGERS + 2)
    details = [measure("in front")]
    phone.pause()
    details.append(measure("paused"))
    phone.resume()
    phone.go_home()
    return "in 3 s " + "; ".join([*details, measure("in the background")])


def check_autoplay_away(game: Game) -> str:
    game.open_board()
    process = game.phone.process
    for key in Key.ESCAPE, Key.TAB, Key.TAB:
        game.hands.press(key)
    game.hands.key(DOWN, Key.ENTER)
    game.hands.key(UP, Key.ENTER)
    process.wait(lambda: len(game.data.moves()) > 2, "autoplay did not start")
    game.phone.go_home()
    process.settle()
    time.sleep(1)
    before = game.data.moves(), len(process.heard("sound"))
    time.sleep(3)
    expect(before == (game.data.moves(), len(process.heard("sound"))), "it played on unseen")
    return "autoplay makes no move and no sound in the background"
