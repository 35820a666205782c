"""Pads as Linux's drivers present them. The codes are those of <linux/input-event-codes.h>."""

from dataclasses import dataclass
from typing import NamedTuple

EV_KEY, EV_ABS = 1, 3
ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ = range(6)
ABS_HAT0X, ABS_HAT0Y = 16, 17
STICK_AXES = (ABS_X, ABS_Y, ABS_RX, ABS_RY)


class Axis(NamedTuple):
    minimum: int
    maximum: int
    flat: int
    rest: int


@dataclass(frozen=True)
class Model:
    vendor: int
    product: int
    version: int
    # A D-pad of four buttons has the names L, U, R and D here.
    keys: dict[str, int]
    axes: dict[int, Axis]
    dpad_axes: tuple[int, int] = (ABS_HAT0X, ABS_HAT0Y)


_HAT = dict.fromkeys((ABS_HAT0X, ABS_HAT0Y), Axis(-1, 1, 0, 0))
_TRIGGERS = dict.fromkeys((ABS_Z, ABS_RZ), Axis(0, 255, 0, 0))
_XBOX_AXES = dict.fromkeys(STICK_AXES, Axis(-32768, 32767, 128, 0)) | _TRIGGERS
_SONY_AXES = dict.fromkeys(STICK_AXES, Axis(0, 255, 0, 128)) | _TRIGGERS

_COMMON_KEYS = {
    "south": 0x130,
    "east": 0x131,
    "left shoulder": 0x136,
    "right shoulder": 0x137,
    "select": 0x13A,
    "start": 0x13B,
    "mode": 0x13C,
    "left thumb": 0x13D,
    "right thumb": 0x13E,
}
_XBOX_KEYS = _COMMON_KEYS | {"west": 0x133, "north": 0x134}
_SONY_KEYS = _COMMON_KEYS | {"north": 0x133, "west": 0x134, "l2": 0x138, "r2": 0x139}
_DPAD_KEYS = {"U": 0x220, "D": 0x221, "L": 0x222, "R": 0x223}

XBOX_360 = Model(0x045E, 0x028E, 0x0114, _XBOX_KEYS, _XBOX_AXES | _HAT)
DUALSENSE = Model(0x054C, 0x0CE6, 0x8111, _SONY_KEYS, _SONY_AXES | _HAT)
PS3 = Model(0x054C, 0x0268, 0x8111, _SONY_KEYS | _DPAD_KEYS, _SONY_AXES)
# One that is not in the table of `gilrs`.
UNLISTED = Model(0x1234, 0x5678, 1, _SONY_KEYS, _SONY_AXES | _HAT)
# The common USB copy of the SNES pad.
SNES = Model(
    0x0079,
    0x0011,
    0x0110,
    keys={f"button {number}": 0x120 + number for number in range(10)},
    axes=dict.fromkeys((ABS_X, ABS_Y), Axis(0, 255, 15, 127)),
    dpad_axes=(ABS_X, ABS_Y),
)
