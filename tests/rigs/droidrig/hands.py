"""Input events, as <android/input.h> numbers them."""

import time
from enum import IntEnum

from rigs.droidrig.phone import Phone
from rigs.droidrig.screenshot import Point

DOWN, UP, MOVE, CANCEL, POINTER_DOWN, POINTER_UP = 0, 1, 2, 3, 5, 6
HOVER_MOVE, HOVER_ENTER, HOVER_EXIT = 7, 9, 10
TOUCHSCREEN, KEYBOARD, GAMEPAD, JOYSTICK, REMOTE = 0x1002, 0x101, 0x501, 0x1000010, 0x301
DEVICES = {TOUCHSCREEN: 1, KEYBOARD: 2, GAMEPAD: 3, JOYSTICK: 3, REMOTE: 4}
META_SHIFT, META_CONTROL = 0x41, 0x3000
STICK, HAT = (0, 1), (15, 16)
RIGHT_TRIGGER, GAS = 18, 22
# Nanoseconds between the samples of a pad.
SAMPLE_INTERVAL = 8_000_000


class Key(IntEnum):
    BACK = 4
    UP = 19
    DOWN = 20
    LEFT = 21
    RIGHT = 22
    OK = 23
    C = 31
    N = 42
    O = 43  # noqa: E741
    S = 47
    V = 50
    SHIFT = 59
    TAB = 61
    ENTER = 66
    PAGE_UP = 92
    PAGE_DOWN = 93
    BUTTON_A = 96
    BUTTON_B = 97
    BUTTON_L1 = 102
    BUTTON_R1 = 103
    BUTTON_R2 = 105
    BUTTON_START = 108
    ESCAPE = 111
    CONTROL = 113


class Hands:
    def __init__(self, phone: Phone) -> None:
        self._phone = phone
        self._synthetic_keys: dict[int, Key | None] = {}

    def key(self, action: int, key: Key, source: int = KEYBOARD, meta: int = 0) -> bool:
        """Returns whether the app handled it."""
        return self._deliver("key", action, source, key.value, meta, time.monotonic_ns())

    def press(self, key: Key, source: int = KEYBOARD, meta: int = 0) -> None:
        self.key(DOWN, key, source, meta)
        self.key(UP, key, source, meta)
        self._phone.process.settle()

    def press_with(self, modifier: Key, key: Key) -> None:
        meta = META_CONTROL if modifier == Key.CONTROL else META_SHIFT
        self.key(DOWN, modifier, meta=meta)
        self.press(key, meta=meta)
        self.key(UP, modifier)

    def tilt(self, *samples: dict[int, float]) -> None:
        """One event with a pad's axes, the oldest sample first."""
        time.sleep(len(samples) * SAMPLE_INTERVAL / 1e9)
        start = time.monotonic_ns() - len(samples) * SAMPLE_INTERVAL
        words = []
        for count, sample in enumerate(samples, start=1):
            words += [f"@{start + count * SAMPLE_INTERVAL}", "pointer"]
            words += [f"{axis}={value}" for axis, value in sample.items()]
        if not self._deliver("motion", MOVE, JOYSTICK, *words):
            for sample in samples:
                self._synthesise_keys(sample)

    def unplug_pad(self) -> None:
        self._deliver("motion", CANCEL, JOYSTICK, f"@{time.monotonic_ns()}", "pointer")

    def touch(self, action: int, *fingers: Point) -> None:
        pointers = (f"pointer 0={x} 1={y} 2=1" for x, y in fingers)
        self._deliver("motion", action, TOUCHSCREEN, f"@{time.monotonic_ns()}", *pointers)

    def tap(self, point: Point) -> None:
        self.touch(DOWN, point)
        self.touch(UP, point)
        self._phone.process.settle()

    def drag(self, start: Point, heading: Point, ending: int = UP) -> None:
        (x, y), (across, down) = start, heading
        for action, reach in (DOWN, 0), (MOVE, 15), (MOVE, 50), (MOVE, 100), (ending, 100):
            self.touch(action, (x + across * reach, y + down * reach))

    def _synthesise_keys(self, sample: dict[int, float]) -> None:
        """Android sends a stick or a hat that the app leaves unhandled again, as D-pad keys."""
        pairs = [(Key.LEFT, Key.RIGHT), (Key.UP, Key.DOWN)] * 2
        for axis, pair in zip(STICK + HAT, pairs, strict=True):
            value = sample.get(axis, 0)
            old, new = (
                self._synthetic_keys.get(axis),
                pair[value > 0] if abs(value) >= 0.5 else None,
            )
            self._synthetic_keys[axis] = new
            for action, key in (UP, old), (DOWN, new):
                if key and old != new:
                    self.key(action, key, JOYSTICK)

    def _deliver(self, kind: str, action: int, source: int, *words: object) -> bool:
        process = self._phone.process
        before = len(process.heard("finished"))
        process.send(kind, action, source, DEVICES[source], *words)
        process.wait(lambda: process.heard("finished")[before:], "an event was not finished")
        return process.heard("finished")[before] == "handled"
