"""Which section of the guide each page's Help leads to. A room's own are in `teacher/help.js`."""

import re

# The first pattern that matches the start of the path. A place is the anchor of an English heading.
PLACES = {
    r"/teacher$": "a-lesson",
    r"/teacher/quit": "before-the-first-lesson",
    r"/teacher/(account|school/teachers)": "with-colleagues",
    r"/teacher/school/year": "a-new-school-year",
    r"/teacher/school": "backups-and-a-page-for-the-head",
    r"/teacher/(course/practice|.*/cards?$)": "cards-and-homework",
    r"/teacher/tournaments": "a-tournament",
    r"/teacher/worksheets/(deck|table-rules)": "with-no-tablets",
    r"/teacher/(.*/parents|worksheets/(pupils|classes))": "every-child-at-their-own-level",
    r"/teacher/(classes|course|puzzles|reports|solver|worksheets)": "classes-teaching-and-reports",
}


def place_for(path: str) -> str:
    """Empty, which is the guide's top, for a page that has none."""
    return next((place for pattern, place in PLACES.items() if re.match(pattern, path)), "")
