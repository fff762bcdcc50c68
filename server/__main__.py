"""`python -m class24`, for where the command is not on the path."""

from .cli.main import main

main(prog_name="class24")
