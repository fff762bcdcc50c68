"""What the teacher's pages may do to the computer that they sit at."""

from dataclasses import dataclass, field
from pathlib import Path

from . import shortcuts
from .config import Config


@dataclass
class ThisLaptop:
    config: Config
    has_quit: bool = field(default=False, init=False)

    @property
    def can_quit(self) -> bool:
        return self.config.from_icon

    def quit(self) -> None:
        self.has_quit = True

    def offers_icon(self) -> bool:
        config, place = self.config, shortcuts.place()
        if config.from_icon or config.behind_proxy or config.public_url or not place:
            return False
        return not (place.exists() or self._answered.exists())

    def answer_offer(self, wanted: bool) -> None:
        if wanted:
            shortcuts.make(self.config)
        self._answered.touch()

    @property
    def _answered(self) -> Path:
        return self.config.data / "icon-offered"
