"""The one set of catalogues, for the server, the commands, the pages and the lessons.

A language is a folder here, of gettext files that are read as they are. English is the source itself, and
stands in for whatever a folder lacks. `python -m class24.locales` starts a folder or brings it up to date.
"""

from .catalogues import LANGUAGES, catalogue, listed, locale_of, translate
from .negotiation import best_language

__all__ = ["LANGUAGES", "best_language", "catalogue", "listed", "locale_of", "translate"]
