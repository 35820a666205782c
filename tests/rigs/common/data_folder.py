"""The game's data folder, as docs/data.md describes it."""

import json
import tomllib
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class DataFolder:
    path: Path

    def write_settings(self, **settings: object) -> None:
        self._write_json("settings.json", seen_help=True, ask_before_help=False, **settings)

    def write_games(self, *texts: str) -> None:
        """The last becomes the current game."""
        (self.path / "games").mkdir()
        names = [f"20260131-183000-{number:08x}" for number in range(len(texts))]
        for name, text in zip(names, texts, strict=True):
            (self.path / f"games/{name}.2048").write_text(text)
        self._write_json("current.json", game=names[-1])

    def current_game(self) -> str | None:
        try:
            name: str | None = json.loads((self.path / "current.json").read_text()).get("game")
        except FileNotFoundError:
            return None
        return name

    def moves(self) -> str:
        """Those of the current game, if one is saved."""
        try:
            text = (self.path / f"games/{self.current_game()}.2048").read_text()
        except FileNotFoundError:
            return ""
        return str(tomllib.loads(text)["moves"])

    def all_moves(self) -> list[str]:
        """Those of every game, sorted."""
        games = self.path.glob("games/*.2048")
        return sorted(tomllib.loads(game.read_text())["moves"] for game in games)

    def _write_json(self, name: str, **keys: object) -> None:
        (self.path / name).write_text(json.dumps({"format": 1, **keys}))
