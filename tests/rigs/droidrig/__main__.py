"""Runs the game's x86-64 Android library against a stand-in for Android, and checks it."""

import argparse
import sys
import tempfile
from pathlib import Path

from rigs.common.checks import Check, checks_in, parse_arguments, run_checks
from rigs.common.x_server import x_server
from rigs.droidrig.build import build_host
from rigs.droidrig.checks import (
    arriving,
    display,
    files,
    gamepad,
    life_cycle,
    services,
    talkback,
    television,
    touch,
)
from rigs.droidrig.game import Game
from rigs.droidrig.phone import PORTRAIT, Phone
from rigs.droidrig.process import Rig


def main() -> int:
    checks: dict[str, Check[Game]] = checks_in(
        life_cycle, display, touch, gamepad, services, files, arriving, television, talkback
    )
    parser = argparse.ArgumentParser(prog="python3 -m rigs.droidrig", description=__doc__)
    parser.add_argument("library", type=Path, metavar="LIBRARY")
    parser.add_argument("code", type=Path, metavar="DEX", help="the app's Java classes")
    parser.add_argument("--screenshots", type=Path, help="a folder for each check's last screen")
    parser.add_argument("--verbose", action="store_true", help="show every command and report")
    options = parse_arguments(parser, checks)
    if not options.library.is_file():
        parser.error(f"no such file: {options.library}")

    with (
        tempfile.TemporaryDirectory(prefix="droidrig-") as folder,
        x_server(max(PORTRAIT), Path(folder)) as x_display,
    ):
        rig = Rig(Path(folder), options.library.resolve(), x_display, options.verbose)
        build_host(rig.folder, rig.library, options.code)

        def run(name: str) -> str:
            phone = Phone(rig, Path(tempfile.mkdtemp(dir=folder)))
            try:
                return checks[name](Game(phone))
            finally:
                if options.screenshots:
                    options.screenshots.mkdir(parents=True, exist_ok=True)
                    phone.screen().save(options.screenshots / f"{name}.png")
                phone.kill()

        return run_checks(options.checks, run)


if __name__ == "__main__":
    sys.exit(main())
