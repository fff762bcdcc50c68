"""Live rooms: the order of commands, deadlines, presence and publishing."""
