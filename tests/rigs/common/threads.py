"""What Linux tells of the threads of a process."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Thread:
    id: int
    name: str
    # Running, or waiting for a processor or the disk.
    is_busy: bool
    seconds_run: float
    wake_ups: int


def threads_of(process: int) -> list[Thread]:
    threads = []
    # The process, or any one thread, may end while it is being read.
    with suppress(OSError):
        for folder in Path(f"/proc/{process}/task").iterdir():
            with suppress(OSError):
                threads.append(_read(folder))
    return threads


def work_between(before: list[Thread], after: list[Thread]) -> tuple[float, int]:
    """Seconds on a processor, and wake-ups. A thread that has ended is not counted."""
    lasting = {thread.id for thread in after}
    before = [thread for thread in before if thread.id in lasting]
    return (
        sum(thread.seconds_run for thread in after) - sum(thread.seconds_run for thread in before),
        sum(thread.wake_ups for thread in after) - sum(thread.wake_ups for thread in before),
    )


def _read(folder: Path) -> Thread:
    name, _, status = (folder / "stat").read_text().partition("(")[2].rpartition(") ")
    nanoseconds, _, wake_ups = map(int, (folder / "schedstat").read_text().split())
    return Thread(int(folder.name), name, status[0] in "RD", nanoseconds / 1e9, wake_ups)
