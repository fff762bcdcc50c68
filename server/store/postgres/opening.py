"""The database is migrated before it is used, by whichever server comes first."""

from alembic import command
from sqlalchemy import Engine, create_engine, func, make_url, select

from ..sqlite import migrations

_MIGRATING = 24  # an advisory lock's key


def open_engine(url: str, name: str) -> Engine:
    engine = create_engine(
        make_url(url).set(drivername="postgresql+psycopg"),
        hide_parameters=True,
        connect_args={"application_name": name},
    )
    config = migrations()
    with engine.begin() as config.attributes["connection"]:
        config.attributes["connection"].execute(select(func.pg_advisory_xact_lock(_MIGRATING)))
        command.upgrade(config, "head")
    return engine
