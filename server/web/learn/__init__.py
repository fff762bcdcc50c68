"""The course, practice, puzzles, the solver and worksheets."""

from flask import Blueprint

from . import assignments, course, hand_sets, paper_game, practice, puzzles, solver, worksheets

blueprint = Blueprint("learn", __name__)
for part in (assignments, course, hand_sets, paper_game, practice, puzzles, solver, worksheets):
    blueprint.register_blueprint(part.blueprint)
