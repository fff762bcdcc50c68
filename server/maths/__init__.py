"""Cards, answers, methods and puzzles. No I/O."""
