"""Lessons and puzzle sets as data, and their loader."""
