"""The app's process: the commands that it is sent, and what it reports."""

import os
import re
import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote
from xml.etree import ElementTree

from rigs.common.checks import PATIENCE, CheckError, comes_true, expect
from rigs.common.threads import Thread, threads_of

MANIFEST = Path(__file__).parents[3] / "packaging/android/AndroidManifest.xml"
QUIET_TIME = 0.5


@dataclass(frozen=True)
class Rig:
    folder: Path
    library: Path
    display: str
    is_verbose: bool


def _name_in_manifest(path: str, attribute: str) -> str:
    android = "{http://schemas.android.com/apk/res/android}"
    (element,) = ElementTree.parse(MANIFEST).findall(path.replace("android:", android))
    return element.attrib[android + attribute]


ACTIVITY = _name_in_manifest(".//activity", "name")
ENTRY_POINT = _name_in_manifest(".//activity/*[@android:name='android.app.func_name']", "value")
PROVIDER = _name_in_manifest(".//provider", "name")
AUTHORITY = _name_in_manifest(".//provider", "authorities")


class Process:
    def __init__(self, rig: Rig, data: Path, properties: dict[str, str]) -> None:
        self._rig = rig
        self._lines: list[str] = []
        self._java_threads: set[int] = set()
        folders = ["HOME", "LD_LIBRARY_PATH", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"]
        environment = dict.fromkeys(folders, str(rig.folder)) | properties
        environment |= {"DISPLAY": rig.display, "VK_LOADER_DRIVERS_SELECT": "*lvp*"}
        environment["rig.activity"] = ACTIVITY
        self._host = subprocess.Popen(
            [rig.folder / "host", rig.library, ENTRY_POINT, data, rig.folder / "classes"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=rig.folder,
            env=environment,
            text=True,
            errors="replace",
        )
        threading.Thread(target=self._listen, daemon=True).start()
        # It answers once Java has started, and the game has no thread yet.
        self.send("set", "view", "detached")
        self._java_threads = {thread.id for thread in self.threads()} - {self._host.pid}

    def heard(self, kind: str) -> list[str]:
        """The reports of one kind, without that first word."""
        parts = (line.partition(" ") for line in self._lines)
        return [rest for first, _, rest in parts if first == kind]

    def is_alive(self) -> bool:
        return not self.heard("ended")

    def kill(self) -> None:
        self._host.kill()
        comes_true(lambda: not self.is_alive(), PATIENCE)

    def threads(self) -> list[Thread]:
        """All but those that the Java machine keeps for itself."""
        threads = threads_of(self._host.pid)
        return [thread for thread in threads if thread.id not in self._java_threads]

    def send(self, command: str, *arguments: object, seconds: float = PATIENCE) -> None:
        """Has the main thread carry out a command of native/host/main.c, and waits until it has."""
        line = " ".join([command, *map(str, arguments)])
        self._trace(f"> {line}")
        before = len(self.heard("done"))
        if self._host.stdin:
            with suppress(BrokenPipeError):
                os.write(self._host.stdin.fileno(), f"{line}\n".encode())
        self.wait(lambda: len(self.heard("done")) > before, f"{command} did not return", seconds)

    def tell_java(self, command: str, *arguments: object) -> None:
        """A command of java/rig/Commands.java."""
        self.send("java", command, *(quote(str(argument)) for argument in arguments))

    def wait(
        self, is_done: Callable[[], object], complaint: str, seconds: float = PATIENCE
    ) -> None:
        def is_over() -> object:
            was_alive, is_true = self.is_alive(), is_done()
            expect(not self.heard("misuse"), "; ".join(self.heard("misuse")))
            if not is_true and not was_alive:
                raise CheckError(self._last_words())
            return is_true

        expect(comes_true(is_over, seconds), f"{complaint} within {seconds:g} s")

    def settle(self) -> None:
        """Waits until the app has had nothing to do for a while."""
        frames, since = -1, 0.0

        def is_quiet() -> bool:
            nonlocal frames, since
            time.sleep(0.05)
            is_busy = any(thread.is_busy for thread in self.threads() if thread.name != "aaudio")
            if is_busy or not self.is_alive() or frames != len(self.heard("frame")):
                frames, since = len(self.heard("frame")), time.monotonic()
            return time.monotonic() - since > QUIET_TIME

        self.wait(is_quiet, "the app did not come to rest")

    def _listen(self) -> None:
        for line in self._host.stdout or ():
            self._lines.append(line.strip())
            self._trace(f"< {line.strip()}")
        self._lines.append(f"ended {self._host.wait()}")

    def _trace(self, line: str) -> None:
        if self._rig.is_verbose:
            print(f"  {line}\n", end="", flush=True)

    def _last_words(self) -> str:
        pattern = "^fatal|^log [EF]|panicked|error:|FATAL"
        errors = [line for line in self._lines if re.search(pattern, line)]
        return "; ".join([f"the process ended with status {self.heard('ended')[0]}", *errors[-2:]])
