"""What the checks know of the game: its colours, its main button and its saves."""

import tomllib
from pathlib import Path

from rigs.common.checks import CheckError, expect
from rigs.common.data_folder import DataFolder
from rigs.common.directions import HEADINGS
from rigs.droidrig.hands import Hands
from rigs.droidrig.phone import Phone
from rigs.droidrig.reader import Reader
from rigs.droidrig.screenshot import Box, Colour, is_like

THEMES = Path(__file__).parents[3] / "assets/themes"
# Every move that a check makes is legal in this game, so a move that is missing was dropped.
# It starts from a position, since the menu does not offer to continue a new game without a move.
ROOMY_GAME = """format = 1
seed = 5
start = [[0, 0, 0, 0], [0, 8, 0, 0], [0, 0, 16, 0], [0, 0, 0, 0]]
moves = ""
"""


def colour_of(part: str, theme: str = "light") -> Colour:
    return tuple(bytes.fromhex(tomllib.loads((THEMES / f"{theme}.toml").read_text())[part][1:]))


class Game:
    def __init__(self, phone: Phone) -> None:
        self.phone, self.hands, self.data = phone, Hands(phone), DataFolder(phone.data)
        self.reader = Reader(phone)

    def open_menu(self, *games: str, **settings: object) -> None:
        """Starts the app with saved games, of which the last is current."""
        self.data.write_games(*(games or [ROOMY_GAME]))
        self.data.write_settings(**settings)
        self.phone.launch()

    def open_board(self, *games: str, **settings: object) -> None:
        self.open_menu(*games, **settings)
        self.tap_main_button()
        self.find("board")

    def find(self, part: str) -> Box:
        """A large thing in this colour of the light theme."""
        colour = colour_of(part)
        box = self.phone.screenshot().box(lambda seen: is_like(seen, colour))
        if not box or box.right - box.left < 150:
            raise CheckError(f"nothing on the screen has the colour {part!r}")
        return box

    def tap_main_button(self) -> None:
        box = self.find("accent")
        self.hands.tap(((box.left + box.right) // 2, box.bottom - 30))

    def swipe(self, letters: str) -> None:
        width, height = self.phone.size
        for letter in letters:
            self.hands.drag((width // 2, height // 2), HEADINGS[letter])

    def expect_moves(self, wanted: str, cause: str) -> str:
        self.phone.process.settle()
        made = self.data.moves()
        expect(made == wanted, f"{cause} saved the moves {made!r}, not {wanted!r}")
        return f"{cause} saved the moves {made!r}"
