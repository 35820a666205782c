"""The rig's end of the socket to native/control.c, which runs inside the game."""

import socket
import threading
from contextlib import suppress
from typing import NamedTuple


class Report(NamedTuple):
    kind: str
    # As time.monotonic() gives it.
    time: float
    values: tuple[int, ...]


class Driver:
    def __init__(self) -> None:
        self._socket, self.games_end = socket.socketpair()
        self._sending = threading.Lock()
        self._reports: list[Report] = []
        threading.Thread(target=self._listen, daemon=True).start()

    def close(self) -> None:
        self.games_end.close()
        self._socket.close()

    def send(self, *words: object) -> None:
        # A game that has ended is noticed by whatever waits for it next.
        with self._sending, suppress(OSError):
            self._socket.sendall(f"{' '.join(map(str, words))}\n".encode())

    def heard(self, kind: str, since: float = 0) -> list[Report]:
        return [report for report in self._reports if report.kind == kind and report.time >= since]

    def _listen(self) -> None:
        with suppress(OSError), self._socket.makefile() as lines:
            for line in lines:
                kind, time, *values = line.split()
                self._reports.append(Report(kind, float(time), tuple(map(int, values))))
