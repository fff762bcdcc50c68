"""The migrations, which are the same for both stores."""

from importlib.resources import files

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from ..text import Refusal, Text


def migrations() -> Config:
    config = Config()
    config.set_main_option("script_location", str(files("class24.migrations")).replace("%", "%%"))
    return config


def known_revisions() -> list[str]:
    """The newest first."""
    return [script.revision for script in ScriptDirectory.from_config(migrations()).walk_revisions()]


def is_behind(revision: str | None, place: str) -> bool:
    """An empty database has no revision. One that is ahead is refused."""
    known = known_revisions()
    if revision not in (None, *known):
        reason = Text(
            "{path} was saved by a newer Class24. Install the newer version to open it.", path=place
        )
        raise Refusal("newer_database", reason)
    return revision != known[0]


def upgrade(db: Connection) -> None:
    config = migrations()
    config.attributes["connection"] = db
    command.upgrade(config, "head")


def unusable(place: str, detail: Text | str) -> Refusal:
    reason = Text("Class24 cannot use {path}: {detail}. Nothing was changed.", path=place, detail=detail)
    return Refusal("unusable_database", reason)
