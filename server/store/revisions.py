"""The migrations, which are the same for both stores."""

from importlib.resources import files

from alembic.config import Config
from alembic.script import ScriptDirectory


def migrations() -> Config:
    config = Config()
    config.set_main_option("script_location", str(files("class24.migrations")).replace("%", "%%"))
    return config


def known_revisions() -> list[str]:
    """The newest first."""
    return [script.revision for script in ScriptDirectory.from_config(migrations()).walk_revisions()]
