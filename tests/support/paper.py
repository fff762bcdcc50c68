"""A worksheet as the printer gets it."""

import os
import re
from pathlib import Path

_SPILLS = """() => [...document.querySelectorAll(".paper ol li, .paper-line span")].filter((part) => {
  const box = part.getBoundingClientRect(), frame = part.closest("ol").getBoundingClientRect();
  return box.bottom > frame.bottom + 1 || box.right > frame.right + 1
    || part.scrollHeight > box.height + 2 || part.scrollWidth > box.width + 2;
}).map((part) => part.textContent)"""


def printed_pages(teacher, name):
    """How many sheets of paper it takes, which must be the same for A4 and Letter."""
    assert teacher.page.evaluate(_SPILLS) == []
    counts = set()
    for paper in ("A4", "Letter"):
        folder = os.environ.get("CLASS24_SCREENSHOTS")
        pdf = teacher.page.pdf(format=paper, path=folder and Path(folder) / f"{name}-{paper}.pdf")
        counts.add(len(re.findall(rb"/Type /Page\b", pdf)))
    (count,) = counts
    return count
