"""The system's file picker. The screen reader presses the buttons, and hears the notices."""

import json
import os
import shutil
import threading
from pathlib import Path

from rigs.common.checks import expect
from rigs.droidrig.game import ROOMY_GAME, Game
from rigs.droidrig.hands import GAMEPAD, Key

OK, CANCELLED = -1, 0
# So many that the backup is too large to pass to another app as text.
MANY = 2000


def _picker(game: Game, count: int = 1) -> tuple[str, dict[str, str]]:
    """Waits for it to cover the game. It gives the request's code and its intent."""
    process = game.phone.process
    process.wait(lambda: len(process.heard("picker")) >= count, "no picker was opened")
    code, _, intent = process.heard("picker")[-1].partition(" ")
    game.phone.go_home()
    return code, json.loads(intent)


def _answer(game: Game, code: str, file: Path | None) -> None:
    result = [OK, f"data=content://rig{file}"] if file else [CANCELLED]
    game.phone.process.tell_java("onActivityResult", code, *result)
    game.phone.come_back()


def _at_the_board(game: Game) -> None:
    game.open_board()
    game.swipe("LU")
    game.reader.switch("talkback")


def check_backup(game: Game) -> str:
    played = ROOMY_GAME.replace('""', '"LU"')
    games = [played.replace("seed = 5", f"seed = {seed}") for seed in range(MANY)]
    file = game.phone.data.with_suffix(".json")
    file.touch()
    game.open_menu(*games)
    game.reader.switch("talkback")
    game.reader.press("History")
    # With a pad in hand.
    game.hands.press(Key.BUTTON_R1, GAMEPAD)
    game.reader.press("Back up")
    code, intent = _picker(game)
    wanted = "android.intent.action.CREATE_DOCUMENT", "application/json"
    expect((intent["action"], intent["type"]) == wanted, f"the intent is {intent}")
    _answer(game, code, file)
    game.reader.expect_speech("are in one file")
    expect(game.phone.process.heard("file") == ["opened w", "closed"], "it was not closed")

    game.phone.kill()
    shutil.rmtree(game.phone.data)
    game.phone.data.mkdir()
    game.phone.launch()
    game.reader.switch("talkback")
    game.reader.press("Open", "Open a file")
    _answer(game, _picker(game)[0], file)
    game.reader.expect_speech("The backup is restored")
    count = len(game.data.all_moves())
    expect(count == MANY, f"{count} games came back")
    return f"{count} games went into {file.stat().st_size:,} bytes, and came back"


def check_export(game: Game) -> str:
    _at_the_board(game)
    file = game.phone.data.with_suffix(".2048")
    file.write_text("an older and longer file\n" * 100)
    game.hands.press_with(Key.CONTROL, Key.S)
    code, intent = _picker(game)
    expect(intent["android.intent.extra.TITLE"].endswith(".2048"), f"the intent is {intent}")
    _answer(game, code, file)
    game.reader.expect_speech("The game was exported")
    text = file.read_text()
    expect('moves = "LU"' in text and "older" not in text, f"the file holds {text!r}")
    return "the game replaced all of a longer file"


def check_open_pipe(game: Game) -> str:
    """A file in a cloud comes through a pipe."""
    _at_the_board(game)
    pipe = game.phone.data.with_suffix(".pipe")
    os.mkfifo(pipe)
    text = 'seed = 42\r\nmoves = "LURD"\r\n'
    threading.Thread(target=pipe.write_text, args=[text, "utf-16"], daemon=True).start()
    game.hands.press_with(Key.CONTROL, Key.O)
    _answer(game, _picker(game)[0], pipe)
    game.reader.find("Open this game?")
    game.hands.press(Key.ENTER)
    return game.expect_moves("LURD", "a file in UTF-16, through a pipe,")


def check_picker_fails(game: Game) -> str:
    _at_the_board(game)
    failures = [
        (Key.O, None, ""),
        (Key.O, Path("/missing"), "It cannot be read"),
        (Key.O, Path("/forbidden"), "permission denied"),
        (Key.O, Path("/crashed"), "connection aborted"),
        (Key.S, Path("/dev/full"), "It cannot be written: No space"),
    ]
    for count, (key, file, notice) in enumerate(failures, start=1):
        game.hands.press_with(Key.CONTROL, key)
        _answer(game, _picker(game, count)[0], file)
        if notice:
            game.reader.expect_speech(notice)
    game.phone.process.send("set", "other-apps", "none")
    game.hands.press_with(Key.CONTROL, Key.O)
    game.reader.expect_speech("no app for choosing files")
    game.swipe("R")
    return game.expect_moves("LUR", "a swipe after a cancel and five failures, each told,")


def check_picker_outlives(game: Game) -> str:
    """Android may end the game to make room for the picker."""
    _at_the_board(game)
    file = game.phone.data.with_suffix(".2048")
    file.write_text('seed = 42\nmoves = "LURD"\n')
    for key in Key.S, Key.O:
        game.hands.press_with(Key.CONTROL, key)
        code, _ = _picker(game)
        game.phone.kill()
        game.phone.launch(result=[code, str(OK), f"data=content://rig{file}"])
        game.reader.switch("talkback")
        if key == Key.S:
            game.reader.expect_speech("that file is empty")
    game.reader.find("Open this game?")
    return "a new process opens the chosen file, or says that it was not written"
