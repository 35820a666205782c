"""A screen reader, which asks the window what is in it as TalkBack does."""

from dataclasses import dataclass
from urllib.parse import unquote_plus

from rigs.common.checks import CheckError, expect
from rigs.droidrig.phone import Phone
from rigs.droidrig.screenshot import Box

# The actions of AccessibilityNodeInfo.
CLICK, ACCESSIBILITY_FOCUS, SCROLL_FORWARD, SCROLL_BACKWARD = 0x10, 0x40, 0x1000, 0x2000


@dataclass(frozen=True)
class Node:
    id: int
    kind: str
    words: str
    # Whether a switch is on, or a slider's value.
    state: str
    actions: int
    box: Box


class Reader:
    def __init__(self, phone: Phone) -> None:
        self._phone = phone

    def switch(self, service: str) -> None:
        """AccessibilityManager.java lists the services."""
        self._phone.process.send("set", "accessibility", service)
        self.nodes()

    def nodes(self) -> list[Node]:
        """In reading order."""
        process = self._phone.process
        process.settle()
        before = len(process.heard("node"))
        process.tell_java("read")
        lines = (line.split(" ") for line in process.heard("node")[before:])
        return [
            Node(int(number), kind, unquote_plus(words), state, int(actions), Box(*map(int, box)))
            for number, kind, words, state, actions, *box in lines
        ]

    def find(self, start: str) -> Node:
        nodes = self.nodes()
        for node in nodes:
            if node.words.startswith(start):
                return node
        raise CheckError(f"nothing says {start!r} among {[node.words for node in nodes]}")

    def act(self, start: str, action: int) -> None:
        node = self.find(start)
        expect(node.actions & action, f"{node} does not offer the action {action:#x}")
        self._phone.process.tell_java("act", node.id, action)

    def press(self, *starts: str) -> None:
        for start in starts:
            self.act(start, CLICK)

    def expect_speech(self, words: str) -> None:
        process = self._phone.process

        def is_said() -> bool:
            return any(words in unquote_plus(line) for line in process.heard("speech"))

        process.wait(is_said, f"{words!r} was not said")
