"""A tournament on a real server, with its heats played over sockets."""

from class24 import solve
from tests.support.server import eventually
from tests.support.sockets import Classroom, values_of, wrong_answer

QUICK = {"reveal_seconds": 0.01, "wrong_pause_seconds": 0}


class Cup:
    """Use it in a `with`: an open heat's hands get no hints in other tests' practice."""

    def __init__(self, staff, classes, name="Spring cup", settings=None, **fields):
        self.staff, self.server, self._rooms = staff, staff.server, []
        asked = {"name": name, "classes": list(classes), "settings": QUICK | (settings or {}), **fields}
        self.id = staff.ask("POST", "/api/tournaments", asked)["id"]
        self.path = f"/api/tournaments/{self.id}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for room in self._rooms:
            room.close()
        self.staff.request("DELETE", self.path)

    def ask(self, method="GET", path="", **json):
        return self.staff.ask(method, self.path + path, json or None)

    def refused(self, method, path="", **json):
        return self.staff.refused(method, self.path + path, json or None)

    def code(self, class_id=None, **fields):
        return self.ask("POST", "/rooms", **({"class": class_id} if class_id else {}), **fields)["code"]

    def room(self, class_id=None, pupils=(), **fields):
        """With these pupils in it, each of whom has their class list's id as `pupil`."""
        self._rooms.append(room := Classroom(self.server, self.code(class_id, **fields)))
        for pupil in pupils:
            room.seat("", pupil=pupil).pupil = pupil
        return room

    def points(self):
        return {line["id"]: line["points"] for line in self.ask()["pupils"]}

    def play_heat(self, class_id, solves, **fields):
        """`solves` says of each pupil which hands they solve. Gives the points that their tablets showed."""
        room = self.room(class_id, solves, **fields).start()
        won = room.all_at_once(lambda pupil: work_through(pupil, solves[pupil.pupil]))
        room.teacher.sees(phase="finished")
        room.close()
        return dict(zip(solves, won, strict=True))


def work_through(pupil, solves, wrong=0):
    """Every hand of a heat. `solves` is a test of a deal, or how many to solve from the first."""
    points, last = 0, 0
    for number in range(pupil.view["progress"]["of"]):
        deal = next_deal(pupil, last)
        last = deal["id"]
        if solves(deal) if callable(solves) else number < solves:
            for _ in range(wrong):
                pupil.must("answer", deal=last, expression=wrong_answer(deal))
            assert pupil.must("answer", deal=last, expression=str(solve(values_of(deal))[0]))["won"]
            points += deal["points"]
        else:
            pupil.must("skip", deal=last)
    return points


def next_deal(pupil, after):
    def found():
        view = pupil.view
        return view["phase"] == "playing" and view["deal"] and view["deal"]["id"] > after and view["deal"]

    return eventually(found, what=lambda: pupil.view)
