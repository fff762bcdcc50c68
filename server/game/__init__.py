"""The rules of play: commands in, events out. No I/O."""
