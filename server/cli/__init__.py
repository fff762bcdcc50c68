"""The class24 command."""
