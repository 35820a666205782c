"""What a check is, and how a list of them is chosen and run."""

import argparse
import time
from collections.abc import Callable, Iterable, Mapping
from types import ModuleType
from typing import TypeVar

Subject = TypeVar("Subject")
# It returns what it saw, or raises CheckError.
Check = Callable[[Subject], str]

# Seconds to wait for what must happen. A debug build that draws in software is slow.
PATIENCE = 60.0


class CheckError(Exception):
    """The game did not do what it should."""


def expect(condition: object, complaint: str) -> None:
    if not condition:
        raise CheckError(complaint)


def comes_true(condition: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.005)
    return True


def checks_in(*modules: ModuleType) -> dict[str, Check[Subject]]:
    """The function `check_two_words` is the check `two-words`."""
    return {
        name.removeprefix("check_").replace("_", "-"): function
        for module in modules
        for name, function in vars(module).items()
        if name.startswith("check_")
    }


def parse_arguments(
    parser: argparse.ArgumentParser, checks: Mapping[str, object]
) -> argparse.Namespace:
    """Adds the names of checks to the parser's own arguments."""
    parser.add_argument("checks", nargs="*", metavar="CHECK", help="all, if none is named")
    parser.epilog = f"checks: {' '.join(checks)}"
    options = parser.parse_intermixed_args()
    if unknown := [name for name in options.checks if name not in checks]:
        parser.error(f"no such check: {' '.join(unknown)}. There are: {' '.join(checks)}")
    options.checks = options.checks or list(checks)
    return options


def run_checks(names: Iterable[str], run: Callable[[str], str]) -> int:
    """Prints a line for each check, and returns the exit status."""
    passed, failed = 0, []
    for name in names:
        start = time.monotonic()
        try:
            verdict, detail = "ok  ", run(name)
            passed += 1
        except CheckError as error:
            verdict, detail = "FAIL", str(error)
            failed.append(name)
        print(f"{verdict} {name} ({time.monotonic() - start:.0f} s): {detail}", flush=True)
    print(f"{passed} passed, {len(failed)} failed", *failed)
    return 1 if failed else 0
