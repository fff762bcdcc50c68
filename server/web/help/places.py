"""Which section of the guide each page's Help leads to. A room's own are in `teacher/help.js`."""

import re

# The first pattern that matches the start of the path. A place is the anchor of an English heading.
PLACES = {
    r"/teacher$": "a-lesson",
    r"/teacher/quit": "before-the-first-lesson",
    r"/teacher/(account|school/(teachers|all))": "with-colleagues",
    r"/teacher/school/year": "a-new-school-year",
    r"/teacher/school/backups": "backups",
    r"/teacher/school": "for-the-head-and-for-families",
    r"/teacher/.*/cards?$": "sign-in-cards",
    r"/teacher/(course/practice|.*/homework)": "practice-and-homework",
    r"/teacher/tournaments": "a-tournament",
    r"/teacher/worksheets/(deck|table-rules)": "with-no-tablets",
    r"/teacher/classes": "class-lists",
    r"/teacher/reports": "reports",
    r"/teacher/(course|puzzles|solver|worksheets)": "teaching",
}


def place_for(path: str) -> str:
    """Empty, which is the guide's top, for a page that has none."""
    return next((place for pattern, place in PLACES.items() if re.match(pattern, path)), "")
