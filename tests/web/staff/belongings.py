"""One of everything that a teacher can own, and how each route is to be called with it.

A new route that fails `test_ownership.py` is put right here, or by a loader in its service.
"""

import re
from typing import NamedTuple

from tests.support.sockets import Classroom

HANDS = [[3, 8, 8, 9], [1, 2, 3, 4]]

# Routes that a cover teacher may call. None may show a report, a level or a diary, or erase anything.
FOR_COVER = {
    "accounts.about_me",
    "desk.classes.list_classes",
    "desk.tournaments.list_tournaments",
    "desk.tournaments.open_room",
    "help.guide",
    "help.other_page",
    "help.picture",
    "laptop.about",
    "learn.course.course_page",
    "learn.course.lesson_page",
    "learn.course.list_lessons",
    "learn.course.read_lesson",
    "learn.course.slides_page",
    "learn.hand_sets.list_hand_sets",
    "learn.paper_game.deck",
    "learn.paper_game.table_rules",
    "learn.puzzles.list_puzzles",
    "learn.puzzles.puzzles_page",
    "network.network",
    "network.qr_code",
    "pages.home",
    "pages.projector",
    "pages.remote",
    "pairing.begin",
    "pairing.confirm",
    "pairing.watch",
    "rooms.close_room",
    "rooms.default_settings",
    "rooms.list_rooms",
    "rooms.next_game",
    "rooms.open_room",
    "rooms.read_typed_hands",
    "tablet_test.begin",
    "tablet_test.watch",
}

# Routes that refuse an admin, and those that also refuse a teacher, even for their own things.
FOR_OWNER = {
    "desk.backups.delete",
    "desk.backups.download",
    "desk.backups.go_back",
    "desk.backups.stay",
    "desk.backups.take",
    "desk.district_schools.add_school",
    "desk.district_schools.list_schools",
    "desk.district_schools.remove_school",
    "desk.district_schools.rename_school",
    "desk.district_schools.schools_page",
    "laptop.answer_offer",
    "laptop.quit_class24",
    "laptop.quit_page",
    "monitoring.metrics",
}
FOR_ADMINS = FOR_OWNER | {
    "desk.backups.listing",
    "desk.backups.page",
    "desk.school.export_pupil",
    "desk.years.list_leavers",
    "desk.years.preview",
    "desk.years.set_leaver_rule",
    "desk.years.start",
    "desk.years.year_page",
    "teachers.change_teacher",
    "teachers.invite",
    "teachers.invite_again",
    "teachers.list_teachers",
    "teachers.remove_teacher",
    "teachers.teachers_page",
}

# How the routes begin that may show the name of another teacher's class, though nothing of its pupils.
NAME_CLASSES = ("desk.tournaments.",)  # An organiser chooses among all of the school's.

# Gaps that name nothing of a teacher's, or only a part of what an earlier gap names, with a value that works.
NOBODYS = {"number": 1, "topic": "3x8", "ruling_id": 1, "page": "teachers/rules", "file": "lobby-en.jpg"}

# What a route needs in its body to get as far as loading something, if `COMMON` is not enough.
COMMON = {"name": "Plain", "text": "3 3 8 8", "format": "race", "shared": False}
BODIES = {
    "accounts.change_me": {"name": None},
    "desk.classes.add_pupils": {"pupils": [{"name": "Plain"}]},
    "desk.classes.make_teams": {"count": 2},
    "desk.classes.merge_pupil": {"into": 1},
    "desk.lists.compare": {"pupils": []},
    "desk.several_classes.save": {"classes": [{"name": "Several", "pupils": [{"name": "Plain"}]}]},
    "desk.tournaments.open_room": {"class": 987654},
    "desk.tournaments.rule": {"kind": "void", "heat": 1, "hand": 1},
    "keycards.require_keycards": {"required": False},
    "learn.assignments.add_assignment": {"source": "lesson:1"},
    "learn.assignments.close_assignment": {"closed": True},
    "learn.course.mark_taught": {"taught": True},
    "learn.puzzles.add_puzzle": {"kind": "operators", "given": "1 2 3", "target": 6},
    "learn.puzzles.solve": {"kind": "operators", "given": "1 2 3", "target": 6},
    "learn.solver.solve": {"cards": "3 3 8 8"},
    "pairing.begin": {"room": "123456"},
    "teachers.change_teacher": {"role": "admin"},
    "teachers.set_class_teachers": {"teachers": [1]},
}


def furnish(teacher, word, backup=None):
    """The ids of one of everything, by the word before a gap in a route. `word` is in each name."""
    class_id, pupils = teacher.add_class(f"{word} Ann", f"{word} Bo", name=f"Class {word[::-1]}")
    ann = pupils[f"{word} Ann"]
    teacher.ask("POST", f"/api/classes/{class_id}/cards")
    room = Classroom(teacher, teacher.open_room(class_id=class_id, hands=HANDS, seconds=None), teacher.key)
    pupil = room.seat("", pupil=ann)
    room.seat(f"{word} Guest")
    room.start()
    pupil.answer()
    room.teacher.must("end")
    room.teacher.must("ask_diary")
    pupil.must("write_diary", text=f"{word} diary")
    room.close()

    loose = Classroom(teacher, teacher.open_room(), teacher.key)
    loose.teacher.must("remove", player=loose.seat(f"{word} Stray").id)
    unstarted = loose.teacher.view["game"]
    loose.close()

    hand_set = teacher.ask("POST", "/api/hand-sets", {"name": f"{word} set", "text": "3 3 8 8"})["id"]
    puzzle = {"kind": "operators", "given": "4 4 4 4", "target": 16}
    tournament = {"name": f"{word} cup", "classes": [class_id], "heats": 1, "hands": 1}
    practice, loose_practice = (
        teacher.ask("POST", "/api/assignments", {"source": f"set:{hand_set}", "class": whose})["code"]
        for whose in (class_id, None)
    )
    return {
        "assignments": [practice, loose_practice],
        "backups": [backup],
        "classes": [class_id],
        "games": [room.teacher.view["game"], unstarted],
        "hand-sets": [hand_set],
        "pairings": [teacher.ask("POST", "/api/pairings", {"room": room.code})["code"]],
        "players": [pupil.id, loose.pupils[0].id],
        "practice": [practice, loose_practice],
        "pupils": [ann],
        "puzzles": [teacher.ask("POST", "/api/puzzles", puzzle)["id"]],
        "rooms": [room.code, loose.code],
        "schools": [1],
        "tablet-tests": [teacher.ask("POST", "/api/tablet-tests")["code"]],
        "take-home": [room.teacher.view["game"]],
        "teachers": [teacher.id],
        "tournaments": [teacher.ask("POST", "/api/tournaments", tournament)["id"]],
    }


def end_year(owner, class_id):
    """Its pupils become leavers."""
    lists = {"classes": [{"name": "Next year", "pupils": [{"name": "Newcomer", "pupil": None}]}]}
    version = owner.ask("POST", "/api/school-year/preview", lists)["version"]
    owner.ask("POST", "/api/school-year", lists | {"version": version, "ending": [class_id]})


def mentions(things):
    """Each way for a query or a body to name one of them."""
    (class_id,), (pupil,), (game, _) = things["classes"], things["pupils"], things["games"]
    sources = [{"source": each} for each in (f"game:{game}", f"set:{things['hand-sets'][0]}")]
    in_either = [{"class": class_id}, {"pupil": pupil}, *sources]
    return [*in_either, {"game": game}], [
        *in_either,
        {"into": pupil},
        {"classes": [class_id]},
        {"classes": [{"id": class_id, "name": "Plain", "pupils": [{"name": "Plain"}]}]},
        {"pupils": [pupil]},
    ]


class Route(NamedTuple):
    method: str
    endpoint: str
    rule: str

    def __str__(self):
        return f"{self.method} {self.rule} ({self.endpoint})"

    @property
    def body(self):
        return None if self.method == "GET" else COMMON | BODIES.get(self.endpoint, {})

    @property
    def kinds(self):
        """Of the things that its path names."""
        return [kind for kind, gap in re.findall(r"([^/]*)/<(\w+)>", self.rule) if gap not in NOBODYS]

    def path(self, things, which=0):
        def fill(found):
            kind, gap = found.groups()
            assert gap in NOBODYS or kind in things, (
                f"{self} has a gap after '{kind}'. In {__file__}, make one in `furnish`, "
                f"or list '{gap}' in NOBODYS if it names nothing that a teacher owns."
            )
            return f"{kind}/{NOBODYS[gap] if gap in NOBODYS else things[kind][which % len(things[kind])]}"

        return re.sub(r"([^/]*)/<(\w+)>", fill, self.rule)


def route_table(app):
    for rule in app.url_map.iter_rules():
        plain = re.sub(r"<any\((\w+).*?>", r"\1", rule.rule)
        for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
            yield Route(method, rule.endpoint, re.sub(r"<[^>]*:", "<", plain))
