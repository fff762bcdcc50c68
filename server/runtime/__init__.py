"""The running server: its configuration, start and stop, and every patch to a library."""
