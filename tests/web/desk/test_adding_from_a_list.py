"""The same list, or a newer one, is added to a class that the teacher has since changed."""

import pytest

from tests.support.stored import everything


@pytest.fixture
def robins(desk):
    class Robins:
        id, pupils = desk.add_class("Ada", "Ben", "Cy", "Di", teams=("Owls", "Wrens"))

        def send(self, path, lines, **more):
            listed = [dict(zip(("name", "team"), line.split("/"), strict=False)) for line in lines]
            return desk.ask("POST", f"/api/classes/{self.id}/{path}", {"pupils": listed, **more})

        def add(self, *lines, **more):
            return [f"{p['shown']}/{p['team']}" for p in self.send("pupils", lines, **more)["pupils"]]

        def preview(self, *lines):
            known = self.send("pupils/preview", lines)["known"]
            return [each and (each["shown"], each["former"], each["moves"]) for each in known]

        def change(self, who, **changes):
            return desk.ask("PATCH", f"/api/pupils/{self.pupils[who]}", changes)

        def merge(self, who, into):
            desk.ask("POST", f"/api/pupils/{self.pupils[who]}/merge", {"into": self.pupils[into]})

    return Robins()


def test_usual_teams_are_overwritten_only_when_asked(robins):
    assert robins.add("Ada/Wrens", "Eve/Owls") == ["Ada/Owls", "Ben/Wrens", "Cy/Owls", "Di/Wrens", "Eve/Owls"]
    assert robins.add("Ada/Wrens", "Ben", update_teams=True)[:2] == ["Ada/Wrens", "Ben/Wrens"]


def test_renamed_and_merged_pupils_do_not_come_back(robins):
    robins.change("Ada", name="Ada O")
    robins.change("Ada", name="Ada Obi")
    robins.change("Cy", name="Cyrus")
    robins.merge("Cy", into="Di")
    assert robins.add("Ada", "Ben", "Cy/Owls", "Di/Wrens", update_teams=True) == [
        "Ada Obi/Owls",
        "Ben/Wrens",
        "Di/Wrens",
    ]


def test_the_preview_says_who_is_new_and_what_would_change_and_changes_nothing(desk, robins):
    robins.change("Ada", name="Ada Obi")
    before = desk.ask("GET", f"/api/classes/{robins.id}")
    assert robins.preview("ada", "Ben/Owls", "Cy/OWLS", "Cy", "Eve", "") == [
        ("Ada Obi", True, False),
        ("Ben", False, True),
        ("Cy", False, False),
        None,
        None,
        None,
    ]
    assert desk.ask("GET", f"/api/classes/{robins.id}") == before


def test_a_name_that_was_taken_back_hides_no_namesake(robins):
    robins.change("Ada", name="Ava")
    robins.change("Ada", name="Ada")
    assert robins.preview("Ada", "Ada") == [("Ada", False, False), None]


def test_namesakes_are_told_apart_by_their_team_or_their_label(robins):
    robins.change("Ben", name="Ada")
    assert robins.preview("Ada/Wrens", "Ada/Owls") == [("Ada (2)", False, False), ("Ada (1)", False, False)]
    assert robins.preview("Ada (2)") == [("Ada (2)", False, False)]


def test_one_line_can_be_marked_as_another_child(desk, robins):
    listed = [{"name": "Ada", "namesake": True}, {"name": "Ben"}]
    desk.ask("POST", f"/api/classes/{robins.id}/pupils", {"pupils": listed})
    assert desk.pupils(robins.id) == ["Ada (1)", "Ben", "Cy", "Di", "Ada (2)"]


def test_former_names_are_erased_with_the_pupil(desk, robins):
    robins.change("Ada", name="Quillonette")
    robins.change("Ada", name="Ada Obi")
    robins.merge("Ada", into="Ben")

    assert robins.preview("Quillonette") == [("Ben", True, False)]
    assert b"Quillonette" in everything(desk.server.place)
    desk.ask("DELETE", f"/api/pupils/{robins.pupils['Ben']}")
    assert b"Quillonette" not in everything(desk.server.place)


@pytest.mark.parametrize("teams", [("第一组", "第二组", "第三组"), ("Red", "Blue", "Green")])
def test_teams_keep_the_lists_order_when_pupils_move(desk, teams):
    class_id, pupils = desk.add_class(*"ABCDEF", teams=teams)
    moved = desk.ask("PATCH", f"/api/pupils/{pupils['A']}", {"team": teams[2]})
    balanced = desk.ask("POST", f"/api/classes/{class_id}/teams", {"count": 3})
    played = desk.server.results(desk.open_room(class_id))
    for shown in (moved, balanced, played):
        assert tuple(team["name"] for team in shown["teams"]) == teams


def test_a_name_that_differs_only_by_accents_may_be_a_pupil_who_is_on_no_other_line(robins):
    robins.add("Chloé Roy", "Zoë")
    preview = robins.send("pupils/preview", ["chloe roy", "Zoe", "Zoë", "Àda", "Eve"])
    assert preview["alike"] == ["Chloé Roy", None, None, "Ada", None]
