"""Sound, haptics, the clipboard and the share sheet."""

import json

from rigs.common.checks import expect
from rigs.droidrig.game import Game
from rigs.droidrig.hands import Key

# Up makes a small merge, and Left then a big one.
MERGING_GAME = """format = 1
seed = 5
start = [[128, 128, 0, 2], [0, 0, 0, 2], [0, 0, 0, 0], [0, 0, 0, 0]]
moves = ""
"""


def check_sound(game: Game) -> str:
    game.open_board()
    process = game.phone.process
    game.swipe("L")
    process.wait(lambda: "closed" in process.heard("stream"), "no stream was opened and closed")
    peak = max(map(float, process.heard("sound")), default=0)
    expect(0 < peak <= 1, f"the loudest sample is {peak}")
    return f"a move played up to {peak}, and the stream was closed"


def _ticks(game: Game, *, rumble: bool) -> list[int]:
    """How many there have been after the small merge, and after the big one."""
    game.open_board(MERGING_GAME, rumble=rumble)
    counts = []
    for moves in "U", "UL":
        game.swipe(moves[-1])
        game.expect_moves(moves, "swipes")
        counts.append(len(game.phone.process.heard("haptic")))
    return counts


def check_haptic(game: Game) -> str:
    game.phone.api_level = 26
    counts = _ticks(game, rumble=True)
    expect(counts == [0, 1], f"the ticks after a small and a big merge were {counts}")
    return "only the big merge gave a tick"


def check_haptic_off(game: Game) -> str:
    expect(_ticks(game, rumble=False) == [0, 0], "it ticked with the setting off")
    return "no tick with the setting off"


def check_clipboard(game: Game) -> str:
    game.open_board()
    game.swipe("L")
    game.hands.press_with(Key.CONTROL, Key.C)
    copied = game.data.current_game()
    game.hands.press(Key.N)
    expect(game.data.current_game() != copied, "N started no game")
    game.hands.press_with(Key.CONTROL, Key.V)
    # The game shows what it has read, and asks.
    game.hands.press(Key.ENTER)
    return game.expect_moves("L", "a swipe, Copy, a new game and Paste")


def check_clipboard_api26(game: Game) -> str:
    game.phone.api_level = 26
    return check_clipboard(game)


def check_clipboard_fails(game: Game) -> str:
    game.open_board()
    for state, letter in ("image", "L"), ("refuse", "U"):
        game.phone.process.send("set", "clipboard", state)
        game.hands.press_with(Key.CONTROL, Key.V)
        game.swipe(letter)
    expect(game.phone.process.heard("clipboard") == ["read"] * 2, "Paste did not read it")
    return game.expect_moves("LU", "a swipe after each Paste in vain")


def _share(game: Game) -> None:
    game.hands.press(Key.ESCAPE)
    for key in Key.TAB, Key.TAB, Key.TAB, Key.ENTER, Key.ENTER, Key.ENTER:
        game.hands.press(key)
    expect(game.phone.process.heard("intent"), "Share started no activity")


def check_share(game: Game) -> str:
    game.open_board()
    game.swipe("LU")
    _share(game)
    chooser = json.loads(game.phone.process.heard("intent")[0])
    sent = chooser["android.intent.extra.INTENT"]
    kinds = chooser["action"], sent["action"], sent["type"]
    wanted = "android.intent.action.CHOOSER", "android.intent.action.SEND", "text/plain"
    expect(kinds == wanted, f"the intent is {chooser}")
    text = sent["android.intent.extra.TEXT"]
    expect("2 moves" in text and "\ntw48" in text, f"it sent {text!r}")
    return "the share sheet is given the score and the code"


def check_share_fails(game: Game) -> str:
    game.open_board()
    game.phone.process.send("set", "other-apps", "none")
    _share(game)
    game.swipe("L")
    return game.expect_moves("L", "a swipe after Share had thrown")


def check_screen_stays_on(game: Game) -> str:
    game.open_board()
    process = game.phone.process
    game.reader.switch("talkback")
    game.reader.press("Pause", "Autoplay")
    process.wait(lambda: process.heard("awake") == ["true"], "autoplay did not keep it on")
    game.hands.press(Key.ESCAPE)
    expect(process.heard("awake") == ["true", "false"], "it is kept on after autoplay")
    return "the screen is kept on for as long as autoplay runs"
