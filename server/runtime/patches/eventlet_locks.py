"""eventlet's locks hang when two of the system's threads want one, so work off the loop must meet none."""

from babel import localedata
from eventlet import patcher


def use_real_locks() -> None:
    """Babel takes one to read a language's data, for a page on the loop and an export off it alike."""
    localedata._cache_lock = patcher.original("_thread").RLock()
