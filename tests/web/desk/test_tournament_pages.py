import re

from tests.support.staff import invite, owner
from tests.support.tournaments import Cup


def awards(staff, path):
    return re.findall(
        r'class="name"[^>]*>(.*?)</p>\s*<p class="honour">(.*?)</p>', staff.ask("GET", path).text
    )


def test_certificates_come_a_class_at_a_time_and_only_to_its_teachers(server):
    ours, theirs, stranger = invite(server), invite(server), invite(server)
    owls, _ = ours.add_class("Zoe", "<b>Ann", "Zoe", name="Owls")
    wrens, their_pupils = theirs.add_class("Bo", "Cy", name="Wrens")
    with Cup(owner(server), [owls, wrens], hands=2) as cup:
        home = f"/teacher/tournaments/{cup.id}"
        assert awards(ours, f"{home}/certificates") == []
        zoe, ann, _ = (pupil["id"] for pupil in ours.ask("GET", f"/api/classes/{owls}")["pupils"])
        won = cup.play_heat(owls, {zoe: 2, ann: 0})
        assert awards(ours, f"{home}/certificates") == [
            ("&lt;b&gt;Ann", "For taking part"),
            ("Zoe", f"For winning {won[zoe]} points for the class"),  # not "Zoe (1)"
        ]
        assert ours.ask("GET", "/api/rooms")["rooms"] == []  # The heat's has no next game.
        report = ours.ask("GET", f"/teacher/reports/classes/{owls}").text
        assert ("Solved in heats" in report, "Climb" in report, "line-chart" in report) == (
            True,
            False,
            False,
        )

        cup.play_heat(wrens, dict.fromkeys(their_pupils.values(), 2))
        cup.ask("POST", "/close", force=False)
        winners = awards(owner(server), f"{home}/certificates")
        assert [honour for _, honour in winners] == ["Finalist", "Finalist", "First in the class league"]
        assert winners[-1][0] == "Wrens"
        for pupil in their_pupils.values():
            theirs.ask("PATCH", f"/api/pupils/{pupil}", {"left": True})
        emptied = next(each for each in cup.ask()["classes"] if each["id"] == wrens)
        assert (emptied["size"], emptied["heats"][0]["sat"]) == (0, 2)

        assert ours.request("GET", f"{home}/certificates?class={wrens}").status_code == 404
        assert ours.request("GET", f"{home}/certificates?class=Owls").status_code == 400
        for page in ("", "/display", "/certificates"):
            assert ours.request("GET", home + page).status_code == 200
            assert stranger.request("GET", home + page).status_code == 404
