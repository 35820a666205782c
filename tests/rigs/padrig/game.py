"""The game's process, with the shim loaded into it."""

import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from rigs.common.checks import PATIENCE, comes_true, expect
from rigs.common.data_folder import DataFolder
from rigs.common.threads import Thread, threads_of
from rigs.padrig.desktop import Desktop
from rigs.padrig.driver import Driver
from rigs.padrig.models import Model
from rigs.padrig.pad import Pad

# Every move that a check makes is legal in this game, so a move that is missing was dropped.
ROOMY_GAME = "rows = 8\ncolumns = 8\nseed = 5\n"
# Seconds for a move to reach the disk.
SAVE_PATIENCE = 10.0
QUIET_TIME = 0.2


class Game:
    def __init__(self, binary: Path, shim: Path, desktop: Desktop) -> None:
        self._binary, self._shim = binary, shim
        self._process: subprocess.Popen[bytes] | None = None
        self._pad_count = 0
        self.desktop = desktop
        self.data = DataFolder(Path(tempfile.mkdtemp(dir=desktop.home)))
        self.driver = Driver()

    def plug(self, model: Model) -> Pad:
        pad = Pad(self.driver, self._pad_count, model)
        self._pad_count += 1
        pad.plug()
        return pad

    def start(self, game_file: str = ROOMY_GAME) -> None:
        """Goes straight to the board, and returns when the game has the focus and sleeps."""
        self.data.write_settings(volume=0)
        opened = self.desktop.home / "opened.2048"
        opened.write_text(game_file)
        self.driver.send("start")
        socket = self.driver.games_end.fileno()
        shim = {"LD_PRELOAD": str(self._shim), "PADRIG_SOCKET": str(socket)}
        self._process = subprocess.Popen(
            [self._binary, "--data-dir", self.data.path, opened],
            env=self.desktop.environment() | shim,
            pass_fds=[socket],
        )
        self._wait(self.desktop.game_window, "no window opened")
        self.settle()
        self.focus()

    def start_with(self, model: Model, game_file: str = ROOMY_GAME) -> Pad:
        pad = self.plug(model)
        self.start(game_file)
        return pad

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()
        self.driver.close()

    def focus(self) -> None:
        self.desktop.focus(self.desktop.game_window())
        self.settle()

    def unfocus(self) -> None:
        self.desktop.focus(self.desktop.root_window())
        self.settle()

    def threads(self) -> list[Thread]:
        """All but the shim's."""
        threads = threads_of(self._process.pid) if self._process else []
        return [thread for thread in threads if thread.name != "padrig"]

    def main_thread(self) -> list[Thread]:
        """The one that runs the loop, unless the game has ended."""
        process = self._process
        return [thread for thread in self.threads() if process and thread.id == process.pid]

    def is_debug_build(self) -> bool:
        """Only debug assertions put this text of Rust's standard library into a program."""
        return b"unsafe precondition(s) violated" in self._binary.read_bytes()

    def settle(self) -> None:
        """Waits until the loop sleeps, and all is saved. A noisy pad's thread may still wake."""

        def is_quiet() -> bool:
            before = self.main_thread()
            time.sleep(QUIET_TIME)
            is_busy = any(thread.is_busy for thread in self.threads())
            return not is_busy and before == self.main_thread()

        self._wait(is_quiet, "the loop did not go to sleep")

    def expect_moves(self, wanted: str, act: Callable[[], object], cause: str) -> str:
        """`act` must add exactly these moves to the save."""
        before = len(self.data.moves())
        act()
        comes_true(lambda: len(self.data.moves()) >= before + len(wanted), SAVE_PATIENCE)
        self.settle()
        made = self.data.moves()[before:]
        expect(made == wanted, f"{cause} made the moves {made!r}, not {wanted!r}")
        return f"{cause} made the moves {made!r}"

    def expect_each_move(
        self, letters: str, act: Callable[[str], object], cause: str, pause: float = 0
    ) -> str:
        """Given a letter while the loop sleeps, `act` must make that one move."""
        for count, letter in enumerate(letters, start=1):
            time.sleep(pause)
            self.expect_moves(letter, partial(act, letter), f"{cause} number {count}")
        return f"each {cause} of {len(letters)} made its one move"

    def _wait(self, condition: Callable[[], object], complaint: str) -> None:
        def is_done() -> object:
            is_true = condition()
            status = self._process.poll() if self._process else None
            expect(status is None, f"the game ended with the status {status}")
            return is_true

        expect(comes_true(is_done, PATIENCE), f"{complaint} within {PATIENCE:g} s")
