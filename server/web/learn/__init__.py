"""The course, practice, puzzles, the solver and worksheets."""

from flask import Blueprint

blueprint = Blueprint("learn", __name__)
