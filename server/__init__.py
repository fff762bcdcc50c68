"""Class24: a classroom server for the card game of making 24."""
