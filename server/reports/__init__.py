"""Results folded from stored events, and their exports."""
