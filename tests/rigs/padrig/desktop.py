"""The X server around the game. It has no window manager."""

import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from rigs.common.checks import PATIENCE


@dataclass(frozen=True)
class Desktop:
    display: str
    home: Path

    def environment(self) -> dict[str, str]:
        """Nothing of the real desktop reaches the game."""
        return {
            "PATH": os.environ["PATH"],
            "HOME": str(self.home),
            "XDG_RUNTIME_DIR": str(self.home),
            "DISPLAY": self.display,
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "LANGUAGE": "en",
            "WINIT_X11_SCALE_FACTOR": "1",
        }

    def game_window(self) -> str:
        """Empty while there is none."""
        return self._run("xdotool", "search", "--limit", "1", "--onlyvisible", "--name", "^2048$")

    def root_window(self) -> str:
        return self._run("xdotool", "search", "--maxdepth", "0", "--name", "")

    def focus(self, window: str) -> None:
        self._run("xdotool", "windowfocus", window)

    def idle_seconds(self) -> float:
        """What a screen saver goes by."""
        return int(self._run("xprintidle")) / 1000

    def _run(self, *command: str) -> str:
        # A search that finds nothing has the status 1.
        result = subprocess.run(
            command,
            env=self.environment(),
            stdout=subprocess.PIPE,
            text=True,
            timeout=PATIENCE,
            check=False,
        )
        return result.stdout.strip()
