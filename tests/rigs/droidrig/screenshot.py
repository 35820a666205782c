"""What is on the phone's screen."""

import struct
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

Point = tuple[int, int]
Colour = tuple[int, ...]


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


def is_like(colour: Colour, other: Colour) -> bool:
    return all(abs(one - two) <= 2 for one, two in zip(colour, other, strict=True))


@dataclass(frozen=True)
class Screenshot:
    # Blue, green, red and a spare byte for each pixel.
    rows: list[bytes]

    @classmethod
    def read(cls, xwd_file: Path, size: Point) -> "Screenshot":
        image = xwd_file.read_bytes()
        header = struct.unpack_from(">25I", image)
        start, stride = header[0] + 12 * header[19], header[12]
        width, height = size
        return cls([image[start + y * stride :][: 4 * width] for y in range(height)])

    def at(self, x: int, y: int) -> Colour:
        return tuple(self.rows[y][4 * x : 4 * x + 3][::-1])

    def box(self, is_wanted: Callable[[Colour], bool]) -> Box | None:
        """The bounds of the wanted pixels, to within three."""
        xs, ys = range(0, len(self.rows[0]) // 4, 3), range(0, len(self.rows), 3)
        points = [(x, y) for y in ys for x in xs if is_wanted(self.at(x, y))]
        if not points:
            return None
        found_xs, found_ys = zip(*points, strict=True)
        return Box(min(found_xs), min(found_ys), max(found_xs), max(found_ys))

    def save(self, path: Path) -> None:
        size = f"{len(self.rows[0]) // 4}x{len(self.rows)}"
        command = ["convert", "-size", size, "-depth", "8", "bgra:-", "-alpha", "off", str(path)]
        subprocess.run(command, input=b"".join(self.rows), check=True)
