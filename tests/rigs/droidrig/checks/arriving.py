"""What other apps send: a chat's text, a file and a link."""

from pathlib import Path

from rigs.common.checks import expect
from rigs.droidrig.game import ROOMY_GAME, Game
from rigs.droidrig.hands import Key

MESSAGE = (Path(__file__).parents[3] / "fixtures/shared-1.txt").read_text()
SEND, VIEW = "action=android.intent.action.SEND", "action=android.intent.action.VIEW"
TEXT, STREAM = "android.intent.extra.TEXT", "android.intent.extra.STREAM"
FROM_RECENT_APPS = f"flags={0x100000}"
PAGE = "data=https://example.org/2048/"
SHARED, OPENED = "Their game", "Open this game?"


def _arrivals(game: Game) -> list[tuple[list[str], str]]:
    """Each intent, and what the screen then says."""
    file = game.phone.data.with_suffix(".2048")
    file.write_text('seed = 7\nmoves = ""\n')
    return [
        ([SEND, f"{TEXT}=看这个 🎲\n{MESSAGE}"], SHARED),
        ([VIEW, f"data=content://rig{file}"], OPENED),
        ([VIEW, f"{PAGE}#{MESSAGE.split()[-1]}"], SHARED),
        ([SEND, f"{STREAM}=content://rig{file}", f"{TEXT}=A caption"], OPENED),
        ([VIEW, f"{PAGE}?seed=3&size=5"], OPENED),
    ]


def check_arrive_running(game: Game) -> str:
    game.open_board()
    game.reader.switch("talkback")
    for (intent, words), letter in zip(_arrivals(game), "LURDL", strict=True):
        game.phone.bring(intent)
        game.reader.find(words)
        game.hands.press(Key.BACK)
        game.swipe(letter)
    return game.expect_moves("LURDL", "a swipe after each of five arrivals")


def check_arrive_closed(game: Game) -> str:
    game.data.write_games(ROOMY_GAME.replace('""', '"LU"'))
    for intent, words in _arrivals(game)[:3]:
        game.phone.kill()
        game.phone.launch(intent)
        game.reader.switch("talkback")
        game.reader.find(words)
    return game.expect_moves("LU", "three starts by other apps left the game, which had")


def check_arrive_once(game: Game) -> str:
    """Android repeats the first intent when it brings an activity back."""
    intent, _ = _arrivals(game)[1]
    game.phone.launch(intent)
    for again in None, [*intent, FROM_RECENT_APPS]:
        game.phone.go_home()
        game.phone.kill()
        game.phone.launch(again)
        game.reader.switch("talkback")
        game.reader.find("History")
        expect(not game.phone.process.heard("file"), "the file was opened again")
    return "neither a restored activity nor the recent apps open a file again"


def check_arrive_wrong(game: Game) -> str:
    game.open_board()
    game.reader.switch("talkback")
    for intent, notice in [
        ([SEND], "sent nothing"),
        ([SEND, f"{TEXT}={MESSAGE.strip()[:-3]}"], "cut off or changed"),
        ([VIEW, f"{PAGE}?size=11"], "from 2 to 10"),
        ([VIEW, "data=content://rig/forbidden"], "permission denied"),
        ([VIEW, "data=content://rig/dev/zero"], "larger than the limit"),
    ]:
        game.phone.bring(intent)
        game.reader.expect_speech(notice)
    game.phone.bring([VIEW, PAGE])
    game.swipe("L")
    return game.expect_moves("L", "a swipe after five refusals, each told,")
