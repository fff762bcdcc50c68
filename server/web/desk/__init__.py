"""The teacher's desk: classes, reports and exports."""

from flask import Blueprint

blueprint = Blueprint("desk", __name__)
