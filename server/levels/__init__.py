"""What each pupil has done and earned, across games and practice. docs/teachers/levels.md describes it."""
