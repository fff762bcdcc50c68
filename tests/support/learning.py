"""Classes, assignments and puzzles, as the tests of the course and of practice need them."""

from uuid import uuid4

from msgspec import to_builtins

from class24.course import puzzle_sets


def ok(response):
    assert response.ok, response.text
    return response.json()


def refusal(response):
    assert 400 <= response.status_code < 500, response.text
    return response.json()["error"]


def new_class(server, *names):
    body = {"name": f"Class {uuid4().hex[:6]}", "pupils": [{"name": name} for name in names]}
    return ok(server.teacher("POST", "/api/classes", body))["id"]


def assign(server, source, class_id=None):
    return ok(server.teacher("POST", "/api/assignments", {"source": source, "class": class_id}))["code"]


def save_hands(server, text, name="Ours", **settings):
    """Returns the set as a source."""
    body = {"name": name, "text": text, "settings": settings}
    return f"set:{ok(server.teacher('POST', '/api/hand-sets', body))['id']}"


def shipped(given, target):
    """A puzzle of the sets, as a game's settings take it."""
    every = (proved for each in puzzle_sets() for proved in each.puzzles)
    return to_builtins(next(p for p in every if (p.puzzle.given, p.puzzle.target) == (given, target)))


def game_with_take_home(classroom, server, class_id=None, format="race", **settings):
    """A game in which nobody solves anything. Returns its id."""
    body = {"format": format, "settings": settings, "class": class_id}
    room = classroom(code=ok(server.teacher("POST", "/api/rooms", body))["code"], on=server, pupils=1).start()
    for _ in range(2 * len(settings.get("hands") or settings["puzzles"])):
        view = room.move_on()
    assert view["phase"] == "finished"
    return view["game"]


def tasks(server, code, pupil=""):
    return ok(server.request("GET", f"/api/practice/assignments/{code}?pupil={pupil}"))["tasks"]


def pupils(server, code):
    return [pupil["id"] for pupil in ok(server.request("GET", f"/api/practice/assignments/{code}"))["pupils"]]


def answer(server, task, expression="", **more):
    return server.request(
        "POST", "/api/practice/answer", {"ticket": task["ticket"], "expression": expression} | more
    )


def hints(server, task, count):
    return server.request("POST", "/api/practice/hints", {"ticket": task["ticket"], "hints": count})


def results(server, code):
    return ok(server.teacher("GET", f"/api/assignments/{code}"))["results"]


def marks(server, code):
    return [[work["mark"] for work in pupil["work"]] for pupil in results(server, code)]
