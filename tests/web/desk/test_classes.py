import pytest

from class24.store import backlog
from class24.store.classes import PUPIL_COLUMNS
from class24.store.schema import metadata
from tests.reports.scripted import NAMES, scripted_race
from tests.support.lessons import lesson
from tests.support.staff import invite


def test_namesakes_are_numbered_until_they_are_given_labels(desk):
    class_id, pupils = desk.add_class("Maya", "Ben", "maya ")
    assert list(pupils) == ["Maya (1)", "Ben", "maya (2)"]
    first, second = f"/api/pupils/{pupils['Maya (1)']}", f"/api/pupils/{pupils['maya (2)']}"
    assert desk.refused("PATCH", first, {"label": "2"}) == "name_taken"
    desk.ask("PATCH", first, {"label": "P"})
    desk.ask("PATCH", second, {"label": ""})
    assert desk.pupils(class_id) == ["Maya (P)", "Ben", "maya (1)"]
    desk.ask("DELETE", first)
    assert desk.pupils(class_id) == ["Ben", "maya"]


def test_a_name_that_looks_like_a_label_still_stands_apart(desk):
    _, pupils = desk.add_class("Maya (1)", "Maya", "Maya")
    assert len(pupils) == 3


def test_a_list_adds_only_new_names_but_one_pupil_may_be_a_namesake(desk):
    class_id, _ = desk.add_class("Ada", "Ben")
    path = f"/api/classes/{class_id}/pupils"
    desk.ask("POST", path, {"pupils": [{"name": "ADA", "team": "Owls"}, {"name": "Cy"}]})
    desk.ask("POST", path, {"pupils": [{"name": "Ben"}], "namesakes": True})
    assert desk.pupils(class_id) == ["Ada", "Ben (1)", "Cy", "Ben (2)"]
    assert desk.pupils(class_id, "team") == ["Owls", None, None, None]


@pytest.mark.parametrize(
    ("name", "pupils", "code"),
    [
        (" \u200b", [], "bad_name"),
        ("3C", [{"name": "Ada"}, {"name": "\n"}], "bad_name"),
        ("3C", [{"name": "Ada"}, {"name": "A" * 81}], "bad_name"),
        ("3C", [{"name": 7}], "bad_request"),
        ("3C", [{"name": f"Pupil {n}"} for n in range(2001)], "class_full"),
    ],
)
def test_a_class_that_is_refused_is_not_half_saved(desk, name, pupils, code):
    before = desk.ask("GET", "/api/classes")
    assert desk.refused("POST", "/api/classes", {"name": name, "pupils": pupils}) == code
    assert desk.ask("GET", "/api/classes") == before


def test_classes_are_listed_in_counting_order(server):
    teacher = invite(server)
    for name in ("三(1)班", "二(10)班", "二(2)班"):
        teacher.add_class(name=name)
    listed = teacher.ask("GET", "/api/classes")["classes"]
    assert [each["name"] for each in listed] == ["二(2)班", "二(10)班", "三(1)班"]


def test_two_classes_cannot_share_a_name(desk):
    (first, _), (second, _) = desk.add_class(), desk.add_class()
    assert desk.ask("PATCH", f"/api/classes/{first}", {"name": " Year  5 "})["name"] == "Year 5"
    assert desk.refused("PATCH", f"/api/classes/{second}", {"name": "year 5"}) == "name_taken"


def test_a_live_room_hears_of_new_pupils_and_new_names(desk, class_room):
    class_id, pupils = desk.add_class("Ada", "Ben")
    room = class_room(class_id, {"Ada": pupils["Ada"]})
    desk.ask("PATCH", f"/api/pupils/{pupils['Ada']}", {"name": "Ada Obi"})
    desk.ask("POST", f"/api/classes/{class_id}/pupils", {"pupils": [{"name": "Cy"}]})
    room.teacher.sees(lambda view: [player["name"] for player in view["players"]] == ["Ada Obi"])
    listed = desk.ask("GET", f"/api/rooms/{room.code}")["pupils"]
    assert [(pupil["name"], pupil["taken"]) for pupil in listed] == [
        ("Ada Obi", True),
        ("Ben", False),
        ("Cy", False),
    ]


@pytest.mark.parametrize(
    ("teams", "seated"), [(("Wrens", "Owls"), [1, 2, 1]), (("Spades", "Hearts", "Diamonds"), [3, 1, 2])]
)
def test_pupils_are_seated_in_their_usual_teams(desk, class_room, teams, seated):
    room = class_room(*desk.add_class("Ada", "Ben", "Cy", teams=teams))
    assert [player["team"] for player in room.results()["players"]] == seated


def test_teams_are_balanced_and_tables_matched_by_past_results(desk, class_room):
    class_id, pupils = desk.add_class(*"ABCDEFGH")
    with lesson(desk.database, pupils, class_id=class_id, max_hands=1) as play:
        for name in "ACEG":
            play.solve(play[name])
        play.wait(60).next_hand()
    with desk.database.writing() as db:
        backlog.add_game(db, play.id)
    desk.ask("POST", f"/api/classes/{class_id}/teams", {"count": 4})
    teams = desk.pupils(class_id, "team")
    assert set(teams[::2]) == set(teams[1::2]) == {"Hearts", "Diamonds", "Spades", "Clubs"}

    teacher = class_room(class_id, pupils, "tables").teacher
    teacher.must("arrange_tables", by="results")
    tables = teacher.sees(lambda view: view["tables"])["tables"]
    seated = {"".join(sorted(seat["name"] for seat in table["seats"])) for table in tables}
    assert seated == {"ACEG", "BDFH"}

    desk.ask("POST", f"/api/classes/{class_id}/teams", {"count": 0})
    assert set(desk.pupils(class_id, "team")) == {None}


def test_merging_moves_a_pupils_results(desk):
    class_id, pupils = desk.add_class(*NAMES, "Ada Obi")
    play, gone, kept = scripted_race(desk.database, class_id), pupils["Ada"], pupils["Ada Obi"]
    desk.ask("POST", f"/api/pupils/{gone}/merge", {"into": kept})
    assert desk.pupils(class_id) == [*NAMES[1:], "Ada Obi"]
    assert desk.server.results(play.code)["players"][0]["name"] == "Ada Obi"
    assert "Ada Obi,,1,3,2," in desk.ask("GET", f"/api/classes/{class_id}/results.csv").text


def test_merging_knows_every_column_that_points_at_a_pupil():
    keys = [key for table in metadata.tables.values() for key in table.foreign_keys]
    assert {key.parent for key in keys if key.target_fullname == "pupils.id"} == set(PUPIL_COLUMNS)


def test_a_pupil_is_merged_only_with_a_classmate(desk):
    (_, ours), (_, theirs) = desk.add_class("Ada"), desk.add_class("Ada")
    for into in (ours["Ada"], theirs["Ada"]):
        assert desk.refused("POST", f"/api/pupils/{ours['Ada']}/merge", {"into": into}) == "bad_merge"


def test_a_guest_becomes_a_pupil_with_the_games_they_played(desk):
    class_id, pupils = desk.add_class("Ada Obi", *NAMES[2:])
    scripted_race(desk.database, class_id)
    path = f"/api/classes/{class_id}"
    assert desk.ask("GET", path)["guests"] == ["Ada", "Ben"]
    desk.ask("POST", f"{path}/guests", {"name": "Ada", "pupil": pupils["Ada Obi"]})
    assert desk.ask("POST", f"{path}/guests", {"name": "Ben"})["guests"] == []
    exported = desk.ask("GET", f"{path}/results.csv").text
    assert "Ada Obi,,1,3,2,4," in exported
    assert "Ben,,1,3,2,5," in exported


def test_a_name_from_a_room_that_was_closed_in_its_lobby_is_no_guest(desk):
    class_id, _ = desk.add_class("Ada")
    desk.server.join(code := desk.open_room(class_id), "Zed")
    desk.ask("DELETE", f"/api/rooms/{code}")
    assert desk.ask("GET", f"/api/classes/{class_id}")["guests"] == []


def test_a_game_with_no_class_can_start_one_with_its_pupils_and_teams(desk):
    play = scripted_race(desk.database)
    class_id = desk.ask("POST", f"/api/games/{play.id}/class", {"name": "From a game"})["class"]
    assert desk.pupils(class_id) == list(NAMES)
    assert desk.pupils(class_id, "team") == ["Hearts", "Diamonds"] * 2
    assert desk.refused("POST", f"/api/games/{play.id}/class", {"class": class_id}) == "has_class"
    desk.ask("POST", f"/api/games/{scripted_race(desk.database).id}/class", {"class": class_id})
    assert "Ada,Hearts,2,6,4," in desk.ask("GET", f"/api/classes/{class_id}/results.csv").text


def test_a_games_teams_can_become_the_usual_ones(desk):
    class_id, _ = desk.add_class(*NAMES, "Eve", teams=("Owls", "Wrens"))
    desk.ask("POST", f"/api/games/{scripted_race(desk.database, class_id).id}/usual-teams")
    assert desk.pupils(class_id, "team") == ["Hearts", "Diamonds", "Hearts", "Diamonds", None]
