"""The rules of a tournament: its hands, standings, cuts and seeding. No I/O, and no randomness of its own."""
