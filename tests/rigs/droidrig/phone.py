"""The system's half of the phone. It calls the activity's callbacks in Android's order."""

import time
from pathlib import Path

from rigs.common.checks import CheckError
from rigs.droidrig.process import Process, Rig
from rigs.droidrig.screenshot import Box, Point, Screenshot

PORTRAIT, LANDSCAPE = (540, 1140), (1140, 540)
STATUS_BAR, GESTURE_BAR, CUTOUT = 42, 36, 72
# From here on the content lies under the bars.
EDGE_TO_EDGE_API = 35
LAUNCHER = ["action=android.intent.action.MAIN"]


class Phone:
    """One installation of the app, with at most one process at a time."""

    def __init__(self, rig: Rig, data: Path) -> None:
        self._rig, self.data = rig, data
        self._process: Process | None = None
        self._content: Box | None = None
        self._saved_bytes = 0
        # The intent that last started the activity, as Intent.java reads one.
        self._intent = LAUNCHER
        # A process reads these when it starts.
        self.api_level, self.graphics, self.storage = 35, "vulkan", "quick"
        self.is_television = False
        # `reconfigure` tells a running process of a change in these.
        self.size: Point = PORTRAIT
        self.density, self.is_night, self.languages = 240, False, ["en-US"]
        self.font_scale = 1.0

    @property
    def process(self) -> Process:
        if not self._process:
            raise CheckError("the app has not been started")
        return self._process

    def start_process(self) -> None:
        properties = {
            "ro.build.version.sdk": str(self.api_level),
            "persist.sys.locale": self.languages[0],
            "persist.sys.timezone": "UTC",
            "rig.graphics": self.graphics,
            "rig.storage": self.storage,
        }
        self._process = Process(self._rig, self.data, properties)
        self._configure()

    def kill(self) -> None:
        if self._process:
            self._process.kill()

    def screen(self) -> Screenshot:
        return Screenshot.read(self._rig.folder / "Xvfb_screen0", self.size)

    def screenshot(self) -> Screenshot:
        self.process.settle()
        return self.screen()

    def insets(self) -> Box:
        """How much the bars and the cut-out take from each edge."""
        if self.is_television:
            return Box(0, 0, 0, 0)
        if self.size[0] < self.size[1]:
            return Box(0, CUTOUT, 0, GESTURE_BAR)
        return Box(CUTOUT, STATUS_BAR, 0, GESTURE_BAR)

    def create(self) -> None:
        """Creates an activity: in the process of the last one, if that lives on."""
        if not (self._process and self._process.is_alive()):
            self.start_process()
        self._content = None
        self.process.tell_java("intent", *self._intent)
        self.process.send("onCreate", self.api_level, self._saved_bytes)

    def launch(self, intent: list[str] | None = None, result: list[str] | None = None) -> None:
        """Without an intent, it brings back the last activity, and any result that waits for it."""
        if intent:
            self._intent, self._saved_bytes = intent, 0
        self.create()
        self.call("onStart")
        if result:
            self.process.tell_java("onActivityResult", *result)
        self.call("onResume", "onInputQueueCreated")
        self._show()

    def bring(self, intent: list[str]) -> None:
        """Another app, which is in front, sends the running one an intent."""
        self.go_home()
        self.process.tell_java("onNewIntent", *intent)
        self.come_back()

    def come_back(self) -> None:
        self.call("onStart", "onResume")
        self._show()

    def pause(self) -> None:
        self.call("onPause", "onWindowFocusChanged 0")

    def resume(self) -> None:
        self.call("onResume", "onWindowFocusChanged 1")

    def go_home(self) -> None:
        self.pause()
        self.call("onNativeWindowDestroyed", "onStop", "onSaveInstanceState")
        self._saved_bytes = int(self.process.heard("saved")[-1])

    def destroy(self) -> float:
        """Returns the seconds that onDestroy took. The app may end its process there."""
        self.pause()
        self.call("onNativeWindowDestroyed", "onStop", "onInputQueueDestroyed")
        self.process.settle()
        start = time.monotonic()
        try:
            self.process.send("onDestroy", seconds=10)
        except CheckError:
            if self.process.heard("ended") != ["0"]:
                raise
        return time.monotonic() - start

    def reconfigure(self) -> None:
        """The manifest keeps a change of configuration from restarting the activity."""
        self._configure()
        self.call("onConfigurationChanged")

    def resize(self, size: Point) -> None:
        self.size = size
        self.reconfigure()
        self.lay_out()

    def lay_out(self) -> None:
        self.call("onNativeWindowResized")
        edges = self.insets() if self.api_level < EDGE_TO_EDGE_API else Box(0, 0, 0, 0)
        width, height = self.size
        content = Box(edges.left, edges.top, width - edges.right, height - edges.bottom)
        if content != self._content:
            self._content = content
            self.process.send("onContentRectChanged", *content)
        self.call("onNativeWindowRedrawNeeded")

    def call(self, *commands: str) -> None:
        for command in commands:
            self.process.send(command)

    def _show(self) -> None:
        process = self.process
        frames = len(process.heard("frame"))
        self.call("set view attached", "onNativeWindowCreated")
        self.lay_out()
        self.call("onWindowFocusChanged 1")
        process.wait(lambda: len(process.heard("frame")) > frames, "no frame was drawn")
        process.settle()

    def _configure(self) -> None:
        settings = self.density, int(self.is_night), *self.languages[0].split("-")
        self.process.send("set", "languages", ",".join(self.languages))
        self.process.send("set", "font-scale", self.font_scale)
        self.process.send("configuration", *self.size, *settings, int(self.is_television))
        left, top, _, bottom = self.insets()
        # By WindowInsets.Type: status bar, navigation bar, gestures, mandatory gestures, cut-out.
        kinds = {
            1: (0, top, 0, 0),
            2: (0, 0, 0, bottom),
            16: (left + 45, top, 45, bottom + 12),
            32: (0, top, 0, bottom + 12),
            128: (left, 0 if left else top, 0, 0),
        }
        for kind, edges in kinds.items():
            self.process.send("set", f"insets.{kind}", ",".join(map(str, edges)))
