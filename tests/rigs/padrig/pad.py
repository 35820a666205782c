"""A virtual pad, and the hand that holds it."""

import math
import random
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from rigs.common.directions import HEADINGS
from rigs.padrig.driver import Driver
from rigs.padrig.models import ABS_X, ABS_Y, EV_ABS, EV_KEY, STICK_AXES, Model

BUS_USB = 3
# Seconds between the reports of a wired pad.
REPORT_INTERVAL = 0.004
HOLD_TIME = 0.08
# How far the stick is out in each report on its way to the rim.
EVEN_RISE = (0.17, 0.33, 0.5, 0.67, 0.83)

# From -1 to 1 on each axis.
Position = tuple[float, float]


class Pad:
    """Each report holds every axis. As in the kernel, only changes reach the game."""

    def __init__(self, driver: Driver, number: int, model: Model) -> None:
        self._driver, self._number, self._model = driver, number, model
        self._axes = {code: axis.rest for code, axis in model.axes.items()}
        self._rest: Position = (0, 0)
        self._noise_steps = 0
        self._random = random.Random(number)
        self._reporting = threading.Lock()

    def plug(self) -> None:
        model = self._model
        # The kernel's buffer is eight packets of (axes + 8) events, rounded up to a power of two.
        ring_size = 1 << (8 * (len(model.axes) + 8) - 1).bit_length()
        self._send("new", ring_size, BUS_USB, model.vendor, model.product, model.version)
        for code in model.keys.values():
            self._send("key", code)
        for code, axis in model.axes.items():
            self._send("axis", code, *axis)
        self._send("plug")

    def unplug(self) -> None:
        self._send("unplug")

    def watch(self) -> None:
        """From now on, the driver hears of each read by the game."""
        self._send("watch")

    def hold(self, button: str) -> None:
        self._set_button(button, is_down=True)

    def release(self, button: str) -> None:
        self._set_button(button, is_down=False)

    def press(self, button: str) -> None:
        self.hold(button)
        time.sleep(HOLD_TIME)
        self.release(button)

    def rest_stick_at(self, position: Position) -> None:
        """Where the left stick lies when it is let go."""
        self._rest = position
        self.move_stick([position])

    def move_stick(self, path: Iterable[Position], interval: float = REPORT_INTERVAL) -> None:
        for x, y in path:
            self._report({ABS_X: x, ABS_Y: y})
            time.sleep(interval)

    def flick(
        self, letter: str, rise: Sequence[float] = EVEN_RISE, interval: float = REPORT_INTERVAL
    ) -> None:
        """From rest to the rim, and back."""
        (x, y), (rim_x, rim_y) = self._rest, HEADINGS[letter]
        shares = [*rise, *[1] * round(0.06 / interval), *reversed(rise), 0]
        self.move_stick(((x + (rim_x - x) * s, y + (rim_y - y) * s) for s in shares), interval)

    def roll(self, start: int, end: int) -> None:
        """Round the rim and back to rest. Degrees go clockwise from the right."""
        angles = map(math.radians, range(start, end, 3 if end > start else -3))
        self.move_stick([*((math.cos(angle), math.sin(angle)) for angle in angles), self._rest])

    @contextmanager
    def noise(self, steps: int) -> Iterator[None]:
        """Half of the time, each stick axis is off by this many 255ths of its range."""
        is_over = threading.Event()

        def keep_reporting() -> None:
            while not is_over.wait(REPORT_INTERVAL):
                self._report({})

        self._noise_steps = steps
        thread = threading.Thread(target=keep_reporting)
        thread.start()
        try:
            yield
        finally:
            is_over.set()
            thread.join()
            self._noise_steps = 0

    def _set_button(self, button: str, *, is_down: bool) -> None:
        if button in self._model.keys:
            self._send("events", EV_KEY, self._model.keys[button], int(is_down))
        else:
            signs = zip(self._model.dpad_axes, HEADINGS[button], strict=True)
            self._report({code: sign * is_down for code, sign in signs if sign})

    def _report(self, changes: dict[int, float]) -> None:
        with self._reporting:
            events = []
            for code, (minimum, maximum, _, rest) in self._model.axes.items():
                if (share := changes.get(code)) is not None:
                    reach = maximum - rest if share > 0 else rest - minimum
                    self._axes[code] = round(rest + share * reach)
                value = self._axes[code]
                if code in STICK_AXES and self._random.random() < 0.5:
                    value = min(maximum, value + self._noise_steps * (maximum - minimum) // 255)
                events += [EV_ABS, code, value]
            self._send("events", *events)

    def _send(self, command: str, *numbers: int) -> None:
        self._driver.send(command, self._number, *numbers)
