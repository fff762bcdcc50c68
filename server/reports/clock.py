"""Times are stored in UTC, and shown by the clock of the machine that runs Class24."""

from datetime import UTC, date, datetime, timedelta


def local_time(utc: datetime) -> datetime:
    return utc.replace(tzinfo=UTC).astimezone().replace(tzinfo=None, microsecond=0)


def school_day(utc: datetime) -> date:
    return local_time(utc).date()


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def today() -> date:
    return date.today()
