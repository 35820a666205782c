"""A screen reader, through AccessKit's real adapter."""

from rigs.common.checks import expect
from rigs.droidrig.game import Game, colour_of
from rigs.droidrig.hands import HOVER_ENTER, HOVER_EXIT, HOVER_MOVE
from rigs.droidrig.reader import ACCESSIBILITY_FOCUS, SCROLL_BACKWARD, SCROLL_FORWARD
from rigs.droidrig.screenshot import is_like

# The types of AccessibilityEvent.
VIEW_FOCUSED, VIEW_HOVER_ENTER = 0x8, 0x80


def _sources(game: Game, kind: int) -> list[int]:
    """The node of each event of one type."""
    game.phone.process.settle()
    events = (map(int, line.split()) for line in game.phone.process.heard("event"))
    return [node for found, node in events if found == kind]


def check_talkback_plays(game: Game) -> str:
    game.open_menu()
    game.reader.switch("talkback")
    game.reader.press("Continue")
    game.reader.find("8, row 2, column 2")
    game.reader.press("Slide left", "Slide up")
    game.reader.expect_speech("Moved up.")
    game.reader.press("Pause")
    resume = game.reader.find("Resume")
    expect(_sources(game, VIEW_FOCUSED)[-1] == resume.id, "it was not sent to the dialog")
    expect(all("row" not in node.words for node in game.reader.nodes()), "it reads under a dialog")
    return game.expect_moves("LU", "its buttons")


def check_talkback_explores(game: Game) -> str:
    game.phone.api_level = 26
    game.open_board()
    game.reader.switch("talkback")
    nodes = [game.reader.find(words) for words in ("8, row 2", "16, row 3", "Pause")]
    for action, node in zip((HOVER_ENTER, HOVER_MOVE, HOVER_MOVE), nodes, strict=True):
        left, top, right, bottom = node.box
        game.hands.touch(action, ((left + right) // 2, (top + bottom) // 2))
    game.hands.touch(HOVER_EXIT, (0, 0))
    found = _sources(game, VIEW_HOVER_ENTER)
    expect(found == [node.id for node in nodes], f"the finger found {found}, not {nodes}")

    game.reader.act("8, row 2", ACCESSIBILITY_FOCUS)
    left, top, _, bottom = nodes[0].box
    beside = game.phone.screenshot().at(left - 2, (top + bottom) // 2)
    expect(is_like(beside, colour_of("text")), f"there is no ring, but the colour {beside}")
    return game.expect_moves("", "a finger that found two cells and a button")


def check_talkback_settings(game: Game) -> str:
    game.open_menu()
    game.reader.switch("television")
    game.reader.press("Settings")
    for action, volume in (SCROLL_FORWARD, "70.0"), (SCROLL_BACKWARD, "60.0"):
        game.reader.act("Volume", action)
        slider = game.reader.find("Volume")
        expect((slider.kind, slider.state) == ("android.widget.SeekBar", volume), f"it is {slider}")
    game.reader.press("Undo and hints")
    switch = game.reader.find("Undo and hints")
    expect(switch.state == "false", f"it is {switch}")
    return "a slider and a switch work, and say how they stand"


def check_talkback_off(game: Game) -> str:
    game.open_board()
    process = game.phone.process
    game.reader.switch("passwords")
    game.swipe("L")
    expect(not game.reader.nodes(), "a password manager is told what is on the screen")
    expect(not process.heard("event") and not process.heard("speech"), "events were sent")
    for letter in "UR":
        game.reader.switch("talkback")
        game.reader.find("Slide left")
        # Android throws for any event from here on, and does not tell the game first.
        process.send("set", "accessibility", "none")
        game.swipe(letter)
    return game.expect_moves("LUR", "a swipe with no screen reader, and after it went off twice,")
