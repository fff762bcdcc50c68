"""Rooms that several servers share, each with one owner at a time. A laptop never imports this."""

from .directory import SharedDirectory

__all__ = ["SharedDirectory"]
