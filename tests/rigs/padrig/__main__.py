"""Plays the Linux binary with virtual gamepads, and checks what it does."""

import argparse
import sys
import tempfile
from pathlib import Path

from rigs.common.checks import Check, checks_in, parse_arguments, run_checks
from rigs.common.compiler import compile_library
from rigs.common.x_server import x_server
from rigs.padrig.checks import buttons, desktop, plugging, rest, stick
from rigs.padrig.desktop import Desktop
from rigs.padrig.game import Game

SCREEN_SIDE = 800


def main() -> int:
    checks: dict[str, Check[Game]] = checks_in(buttons, stick, plugging, rest, desktop)
    parser = argparse.ArgumentParser(prog="python3 -m rigs.padrig", description=__doc__)
    parser.add_argument("binary", type=Path, metavar="BINARY")
    options = parse_arguments(parser, checks)
    if not options.binary.is_file():
        parser.error(f"no such file: {options.binary}")

    with (
        tempfile.TemporaryDirectory(prefix="padrig-") as home,
        x_server(SCREEN_SIDE, Path(home)) as display,
    ):
        shim = Path(home, "shim.so")
        compile_library(shim, *Path(__file__).with_name("native").glob("*.c"))

        def run(name: str) -> str:
            game = Game(options.binary.resolve(), shim, Desktop(display, Path(home)))
            try:
                return checks[name](game)
            finally:
                game.close()

        return run_checks(options.checks, run)


if __name__ == "__main__":
    sys.exit(main())
