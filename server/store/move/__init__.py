"""Copying a school from SQLite into a district's PostgreSQL."""
