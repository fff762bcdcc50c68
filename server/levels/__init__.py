"""What each pupil has done and earned, across games and practice. docs/levels.md describes it."""
