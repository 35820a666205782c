"""A pad's keys, hat, stick and triggers."""

from collections.abc import Callable

from rigs.common.checks import expect
from rigs.common.directions import HEADINGS
from rigs.droidrig.game import ROOMY_GAME, Game
from rigs.droidrig.hands import DOWN, GAMEPAD, GAS, HAT, RIGHT_TRIGGER, STICK, Key

MICROSOFT, SONY = 0x045E, 0x054C


def _press(game: Game, *keys: Key) -> None:
    for key in keys:
        game.hands.press(key, GAMEPAD)


def _steer(game: Game, axes: tuple[int, int], events: list[list[float]], name: str) -> str:
    """Each event is a batch of samples, which say how far the control is pushed."""
    game.open_board()
    for letter in "LURD":
        signs = list(zip(axes, HEADINGS[letter], strict=True))
        for reaches in events:
            game.hands.tilt(*({axis: reach * sign for axis, sign in signs} for reach in reaches))
        game.phone.process.settle()
    return game.expect_moves("LURD", name)


def check_pad_keys(game: Game) -> str:
    game.open_board()
    _press(game, Key.LEFT, Key.UP, Key.RIGHT, Key.DOWN)
    return game.expect_moves("LURD", "D-pad keys")


def check_pad_hat(game: Game) -> str:
    return _steer(game, HAT, [[1], [0]], "the hat")


def check_pad_stick(game: Game) -> str:
    return _steer(game, STICK, [[0.2, 0.7], [1, 0.9], [0.2, 0]], "the left stick")


def check_pad_history(game: Game) -> str:
    return _steer(game, STICK, [[0.4, 1, 1, 0.3, 0]], "a whole flick within each event")


def check_pad_buttons(game: Game) -> str:
    game.open_menu()
    _press(game, Key.BUTTON_A, Key.LEFT)
    # Start and B each pause, which keeps a direction from the board, and resume.
    _press(game, Key.BUTTON_START, Key.UP, Key.BUTTON_B, Key.RIGHT)
    _press(game, Key.BUTTON_B, Key.UP, Key.BUTTON_START, Key.DOWN, Key.BUTTON_L1)
    game.expect_moves("LR", "A, B, Start and the left shoulder")
    _press(game, Key.BUTTON_R1)
    return game.expect_moves("LRD", "A, B, Start and the shoulders")


def check_pad_unplugged(game: Game) -> str:
    game.open_board()
    game.swipe("LU")
    game.hands.key(DOWN, Key.BUTTON_L1, GAMEPAD)
    game.hands.unplug_pad()
    # An undo that went on repeating would keep the loop awake.
    game.phone.process.settle()
    return game.expect_moves("L", "two swipes, and a pad unplugged during an undo,")


def check_pad_prompts(game: Game) -> str:
    game.open_board()
    screens = []
    for vendor in MICROSOFT, SONY:
        game.phone.process.send("set", "vendor.3", vendor)
        # There is nothing to redo, so it only shows that a pad is in use.
        _press(game, Key.BUTTON_R1)
        screens.append(game.phone.screenshot())
        game.hands.unplug_pad()
    expect(screens[0] != screens[1], "the prompts are the same for Xbox and PlayStation")
    return "the prompts follow the pad's maker"


def check_pad_triggers(game: Game) -> str:
    # History leaves out a game without a move.
    game.open_menu(*[ROOMY_GAME.replace('""', '"LU"')] * 30)
    game.reader.switch("talkback")
    game.reader.press("History")

    def pull_axis() -> None:
        for value in 0.5, 1, 0:
            game.hands.tilt({RIGHT_TRIGGER: value, GAS: value})

    def scrolls(pull: Callable[[], None]) -> bool:
        game.hands.press(Key.PAGE_UP)
        _press(game, Key.BUTTON_R1)
        before = game.phone.screenshot()
        pull()
        rows = zip(before.rows, game.phone.screenshot().rows, strict=True)
        return sum(old != new for old, new in rows) > 100

    expect(scrolls(lambda: game.hands.press(Key.PAGE_DOWN)), "Page Down did not scroll History")
    expect(scrolls(lambda: _press(game, Key.BUTTON_R2)), "the trigger's key did not scroll")
    expect(scrolls(pull_axis), "the trigger's axis did not scroll")
    return "the right trigger scrolls History, as a key and as an axis"
