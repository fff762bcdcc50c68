"""A walk through every format and phase, which notes the shape of all that the server sends."""

from collections import defaultdict
from contextlib import closing, contextmanager

from tests.release.shapes import shape
from tests.support.server import KEY, eventually
from tests.support.sockets import Classroom, right_answer, wrong_answer

NAMES = ("Amara", "王小明", "Zoë", "O'Neil")
HANDS = [[1, 2, 3, 4], [4, 6, 1, 1], [3, 8, 8, 9]]
PUZZLE = {"kind": "brackets", "given": "2+3*4", "target": 20}
PATIENT = dict.fromkeys(("seconds", "grace_seconds", "think_seconds", "floor_seconds", "buzz_seconds"), 600)


def call(server, method, path, body=None):
    response = server.teacher(method, path, body)
    assert response.ok, (method, path, response.text)
    return response.json()


def view_of(room, token=KEY):
    """A new socket gets the room as it is now, where an old one may be a moment behind."""
    with closing(room.connect(token)) as page:
        return page.view


class Tour:
    """`seen[subject][moment]` is a shape."""

    def __init__(self, server):
        self.server, self.seen = server, defaultdict(lambda: defaultdict(set))

    def note(self, subject, moment, value):
        self.seen[subject][moment] |= shape(value)
        return value

    def look(self, room, moment, phase, pupil=None):
        with (
            closing(room.connect(KEY)) as teacher,
            closing(room.connect((pupil or room.pupils[0]).token)) as tablet,
        ):
            view = tablet.sees(phase=phase)
            self.note(f"{view['format']}: tablet's view", moment, view)
            self.note(f"{view['format']}: me", moment, eventually(lambda: tablet.me))
            self.note(f"{view['format']}: teacher's view", moment, teacher.view)
        return view

    def answer(self, pupil, view, expression=None, moment="right"):
        deal = view["deal"]
        reply = pupil.must("answer", deal=deal["id"], expression=expression or right_answer(deal))
        self.note(f"{view['format']}: acknowledgement", moment, reply)

    @contextmanager
    def game(self, format, **settings):
        code = self.server.open_room(format, teams=2, wrong_pause_seconds=0, **PATIENT | settings)
        with closing(Classroom(self.server, code)) as room:
            for name in NAMES:
                room.seat(name)
            self.look(room, "lobby", "lobby")
            room.teacher.must("start")
            yield room
            room.teacher.send("end")
            room.teacher.must("ask_diary")
            self.look(room, "finished", "finished")

    def one_hand(self, room, expression=None):
        view = self.look(room, "dealt", "playing")
        if view["deal"]["cards"]:
            self.answer(room.pupils[1], view, wrong_answer(view["deal"]), "wrong")
        self.answer(room.pupils[0], view, expression)
        self.look(room, "solved", "playing")
        room.teacher.must("pause")
        self.look(room, "paused", "playing")
        room.teacher.must("resume")
        room.teacher.must("next")
        self.look(room, "reveal", "reveal")

    def race(self):
        hands = [HANDS[0], [1, 1, 1, 1], *HANDS[1:]]
        with self.game("race", hands=hands, unsolvable="call", call_seconds=0) as room:
            self.one_hand(room)
            room.teacher.must("next")
            reply = room.pupils[0].must("no_solution", deal=view_of(room)["deal"]["id"])
            self.note("race: acknowledgement", "call", reply)
            self.note("race: acknowledgement", "refused", room.pupils[0].send("start"))
            for _ in range(3):  # The next hand goes unsolved, and so on the take-home list.
                room.teacher.must("next")

    def tables(self):
        with self.game("tables", hands=HANDS, reveal_seconds=600, shared_seconds=600) as room:
            self.one_hand(room)

    def methods(self):
        with self.game("methods", hands=HANDS) as room:
            self.one_hand(room)

    def puzzles(self):
        proved = call(self.server, "GET", "/api/puzzles")["sets"][0]["puzzles"][0]["proved"]
        with self.game("puzzles", puzzles=[proved, proved]) as room:
            self.one_hand(room, proved["solution"])

    def contest(self):
        with self.game("contest", minutes=15, warm_up=True) as room:
            teacher = room.teacher

            def go_to(stage):
                while (view := view_of(room))["stage"] != stage:
                    teacher.must("next")
                return view

            self.look(room, "warm-up", view_of(room)["phase"])
            while view_of(room)["next_title"] != "strategies":
                teacher.must("next")
            teacher.must("show_title")
            self.look(room, "title", view_of(room)["phase"])

            view = go_to("turns")
            team_of = {player["id"]: player["team"] for player in view["players"]}
            floor = room.pupil(view["floor"])
            (mate,) = (p for p in room.pupils if p is not floor and team_of[p.id] == team_of[floor.id])
            mate.must("suggest", deal=view["deal"]["id"], expression=right_answer(view["deal"]))
            self.answer(floor, self.look(room, "turn", "answering", floor))
            self.look(room, "reveal", "reveal", floor)

            while view_of(room)["round"] == 1:
                teacher.must("next")
            self.look(room, "thinking", "thinking")
            teacher.must("next")
            view = self.look(room, "buzzing", "buzzing")
            self.note("contest: acknowledgement", "buzz", floor.must("buzz", deal=view["deal"]["id"]))
            self.look(room, "buzzed", "answering", floor)
            self.answer(floor, view, wrong_answer(view["deal"]), "wrong")
            self.look(room, "missed", "buzzing")

            go_to("risk")
            self.look(room, "picking", "picking")

    def joining(self):
        with closing(Classroom(self.server, self.server.open_room())) as room:
            removed = room.seat(NAMES[0])
            room.teacher.must("set_naming", naming="approved")
            waiting = room.seat(NAMES[1])
            self.note("room", "waiting tablet", eventually(lambda: waiting.me))
            self.note("room", "waiting list", view_of(room))
            room.teacher.must("remove", player=removed.id)
            self.note("room", "gone", eventually(lambda: removed.gone))

    def routes(self):
        """Every route that gives JSON, with the fields that its body takes."""

        def ask(method, route, body=None, **gaps):
            reply = call(self.server, method, route.format(**gaps), body)
            return self.note("HTTP", f"{method} {route}", reply)

        pupils = [{"name": name, "team": team} for name, team in zip(NAMES, "ABAB", strict=True)]
        made = ask("POST", "/api/classes", {"name": "Tour", "pupils": pupils})
        id, (first, second, third, _) = made["id"], (pupil["id"] for pupil in made["pupils"])
        ask("PATCH", "/api/classes/{id}", {"name": "Toured"}, id=id)
        ask("POST", "/api/classes/{id}/pupils", {"pupils": pupils[:1], "namesakes": True}, id=id)
        ask("POST", "/api/classes/{id}/teams", {"count": 2}, id=id)
        ask("PATCH", "/api/pupils/{id}", {"name": "Ama", "label": "K", "team": "A"}, id=first)
        ask("POST", "/api/pupils/{id}/merge", {"into": second}, id=third)
        form = {"text": "Name,Team\nAmara,Red\nBen,Blue"}
        preview = self.server.teacher("POST", "/api/class-lists", data=form).json()
        self.note("HTTP", "POST /api/class-lists", preview)

        new = {"format": "race", "settings": {"teams": 2}, "class": id, "naming": "typed", "demo": False}
        code = ask("POST", "/api/rooms", new)["code"]
        ask("POST", "/api/rooms/{code}/games", {"format": "race", "keep_settings": True}, code=code)
        ask("POST", "/api/rooms/{code}/players", {"pupil": first}, code=code)
        with closing(Classroom(self.server, code)) as room:
            guest = room.seat("Guest")
            room.start().pupils[0].answer()
            room.teacher.must("end")
            game = room.teacher.view["game"]
        for route in (
            "/api/rooms",
            "/api/rooms/{code}",
            "/api/rooms/{code}/results",
            "/api/classes",
            "/api/classes/{id}",
            "/api/games?class={id}&limit=5",
            "/api/games/{game}/follow-up/3x8",
            "/api/formats",
            "/api/network",
            "/api/lessons/7",
        ):
            ask("GET", route, code=code, id=id, game=game)
        ask("POST", "/api/classes/{id}/guests", {"name": "Guest", "pupil": second}, id=id)
        ask("POST", "/api/games/{game}/usual-teams", game=game)
        pairing = ask("POST", "/api/pairings", {"room": code})["code"]
        ask("POST", "/api/pairings/{code}/claim", code=pairing)
        ask("GET", "/api/pairings/{code}", code=pairing)

        ask("POST", "/api/hands", {"text": "1 2 3 4"})
        ask("POST", "/api/solve", {"cards": "5 5 5 A", "faces": "ten", "target": 24})
        ask("PUT", "/api/lessons/1/taught", {"class": id, "taught": True})
        ask("GET", "/api/lessons?class={id}", id=id)
        ask("POST", "/api/hand-sets", {"name": "Ours", "text": "1 2 3 4", "settings": {"faces": "ten"}})
        ask("GET", "/api/hand-sets")
        ask("POST", "/api/puzzles/solve", PUZZLE)
        ask("POST", "/api/puzzles", PUZZLE)
        ask("GET", "/api/puzzles")
        last = {"solved": True, "hints": 0, "wrong": 0}
        ask("POST", "/api/practice/hands", {"standing": 6, "last": last, "seen": HANDS})
        ask("GET", "/api/practice/puzzles/classics")
        set_ = ask("POST", "/api/assignments", {"source": "lesson:7", "class": id})["code"]
        task = ask("GET", "/api/practice/assignments/{code}?pupil={id}", code=set_, id=first)["tasks"][0]
        ask("POST", "/api/practice/hints", {"ticket": task["ticket"], "hints": 1})
        ask("POST", "/api/practice/answer", {"ticket": task["ticket"], "expression": right_answer(task)})
        ask("GET", "/api/assignments?class={id}", id=id)
        ask("GET", "/api/assignments/{code}", code=set_)
        ask("DELETE", "/api/players/{id}", id=guest.id)
        self.note("HTTP", "an error", self.server.request("GET", "/api/classes").json())


def walk(server):
    tour = Tour(server)
    for part in (tour.race, tour.tables, tour.methods, tour.puzzles, tour.contest, tour.joining, tour.routes):
        part()
    return tour.seen
