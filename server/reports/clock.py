"""Times are stored in UTC, and shown by the clock of the machine that runs Class24."""

from datetime import UTC, datetime


def local_time(utc: datetime) -> datetime:
    return utc.replace(tzinfo=UTC).astimezone().replace(tzinfo=None, microsecond=0)
