"""Sound, haptics, the clipboard and the share sheet."""

import json
import subprocess

from rigs.common.checks import expect
from rigs.droidrig.game import Game
from rigs.droidrig.hands import Key
from rigs.droidrig.process import AUTHORITY, PROVIDER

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


def _share(game: Game, button: str = "Share the game") -> None:
    game.reader.switch("talkback")
    game.reader.press("Pause", "Share and files", "Share with a friend", button)
    process = game.phone.process
    process.wait(lambda: process.heard("intent"), "Share started no activity")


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


def check_share_picture(game: Game) -> str:
    phone = game.phone
    game.open_board()
    game.swipe("LU")
    _share(game, "Share picture")
    chooser = json.loads(phone.process.heard("intent")[0])
    sent = chooser["android.intent.extra.INTENT"]
    address = sent["android.intent.extra.STREAM"]
    expect(address.startswith(f"content://{AUTHORITY}/"), f"nothing provides {address}")
    expect(chooser.get("rig.readable") == address, f"the sheet may not read it: {chooser}")

    # The other app asks after Android has closed the game.
    phone.kill()
    phone.start_process()
    copy = phone.data / "received.png"
    phone.process.tell_java("fetch", PROVIDER, address, copy)
    name, size = address.rsplit("/", 1)[1], copy.stat().st_size
    told = [sent["type"], *phone.process.heard("fetched")]
    wanted = ["image/png", "image/png", f"[{name}, {size}]", f"[{size}, null]"]
    expect(told == wanted, f"the other app was told {told}")
    shape = subprocess.check_output(["identify", "-format", "%m %wx%h", copy], text=True)
    expect(shape == "PNG 1080x1350", f"it got {shape}")
    return f"another app read {size} bytes of {shape} after the game was closed"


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
