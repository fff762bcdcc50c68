"""Times `class24 move` of a large school, and a live room of the district meanwhile.

PYTHONPATH=. python bench/move.py [CLASSES] [GAMES]
"""

import resource
import subprocess
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from reports import store_classes

from tests.support.postgres import Cluster
from tests.support.server import CLASS24, Server
from tests.support.sockets import Classroom
from tests.support.staff import owner


def time_move(data: Path, district: Server) -> None:
    """All the while, a teacher locks a room, and a desk adds a class."""
    desk = owner(district)
    desk.add_class("Ada")
    with closing(Classroom(district, desk.open_room())) as room:
        start, longest = perf_counter(), 0.0
        with subprocess.Popen([*CLASS24, "move", "--to", district.database, "--data", data]) as move:
            while move.poll() is None:
                for act, what in ((room.teacher.must, "lock"), (desk.add_class, "Ada")):
                    asked = perf_counter()
                    act(what)
                    longest = max(longest, perf_counter() - asked)
                sleep(0.2)
        if move.returncode:
            raise SystemExit("The move failed.")
    memory = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e3
    print(f"Moved in {perf_counter() - start:.0f} s and {memory:.0f} MB. Longest wait: {longest:.2f} s")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("classes", type=int, nargs="?", default=10)
    parser.add_argument("games", type=int, nargs="?", default=20)
    asked = parser.parse_args()
    with TemporaryDirectory() as folder, Cluster(settings=[]) as postgres:
        store_classes(data := Path(folder, "school"), asked.classes, asked.games, "race")
        with Server(Path(folder), database=postgres.new_database()) as district:
            time_move(data, district)


if __name__ == "__main__":
    main()
