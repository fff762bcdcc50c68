"""More kills than CI has time for: `python -m tests.faults.many_kills KILLS [FIRST_SEED]`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.faults.test_kills import KILLS, survive_kills
from tests.support.server import Server

if __name__ == "__main__":
    kills, first = int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 100
    for seed in range(first, first + kills // KILLS):
        with TemporaryDirectory() as folder:
            survive_kills(Server(Path(folder)), seed)
        print(f"Seed {seed}: nothing lost or doubled in {KILLS} kills", flush=True)
