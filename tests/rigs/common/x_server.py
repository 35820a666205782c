"""A virtual screen."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def x_server(side: int, folder: Path) -> Iterator[str]:
    """Yields its display. The pixels are in the folder, as `Xvfb_screen0`."""
    command = ["Xvfb", "-displayfd", "1", "-nocursor", "-noreset", "-nolisten", "tcp"]
    command += ["-screen", "0", f"{side}x{side}x24", "-fbdir", str(folder)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            number = server.stdout.readline().strip() if server.stdout else ""
            if not number:
                raise RuntimeError("Xvfb did not start")
            yield f":{number}"
        finally:
            server.terminate()
