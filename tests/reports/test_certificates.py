from class24.reports.tournament_certificates import for_winners
from class24.services import reports
from tests.support.lessons import lesson

NAMES = ["Ada", "Ben", "Cy", "Dev", "Eve", "Finn", "Gus", "Hana"]


def printed(desk, play):
    awards, _ = reports.certificates(desk, play.id)
    return {award.name: str(award.honour) for award in awards if award.usual and award.earned}


def test_a_race_honours_its_podium_and_its_winning_team(desk, database):
    with lesson(database, NAMES, teams=2) as play:
        for name, points in (("Ada", 9), ("Ben", 8), ("Cy", 8), ("Dev", 2)):
            play.teacher("correct", player=play[name], points=points)
        play.teacher("end")
    assert printed(desk, play) == {
        "Ada": "First place",
        "Ben": "Second place",
        "Cy": "Second place",
        "Eve": "In the winning team",
        "Gus": "In the winning team",
    }
    awards, _ = reports.certificates(desk, play.id)
    assert {award.name for award in awards if str(award.honour) == "For taking part"} == {
        "Dev",
        "Finn",
        "Hana",
    }


def test_whoever_is_last_in_a_race_has_no_place(desk, database):
    with lesson(database, NAMES[:3], teams=0) as play:
        for name, points in (("Ada", 9), ("Ben", 8), ("Cy", 4)):
            play.teacher("correct", player=play[name], points=points)
        play.teacher("end")
    assert printed(desk, play) == {"Ada": "First place", "Ben": "Second place"}


def test_each_table_has_its_champion(desk, database):
    with lesson(database, NAMES, "tables", teams=0, grace_seconds=0) as play:
        winners = {number: table.seats[-1] for number, table in play.game.tables.items()}
        for player in winners.values():
            play.solve(player)
        play.teacher("end")
    assert len(winners) == 2
    assert printed(desk, play) == {play.names[p]: f"Champion of table {n}" for n, p in winners.items()}


def test_most_methods_honours_its_team_and_no_one_pupil(desk, database):
    with lesson(database, NAMES[:4], "methods", teams=2) as play:
        play.solve(play["Ben"])
        play.teacher("end")
    assert printed(desk, play) == dict.fromkeys(["Ben", "Dev"], "In the winning team")


def test_nobody_has_won_a_game_that_is_still_on(desk, database):
    with lesson(database, NAMES[:2]) as play:
        play.teacher("correct", player=play["Ada"], points=4)
    assert printed(desk, play) == dict.fromkeys(NAMES[:2], "For taking part")


def test_a_tournaments_finalists_come_before_its_semi_finalists_whatever_their_heats():
    pupils = [{"id": id, "name": name, "class": 1} for id, name in enumerate(["Ann", "Bo", "Cy"])]
    semi, final = ({"state": "ready", "tables": [{"pupils": seated}]} for seated in (pupils, pupils[1:]))
    standings = {
        "name": "Spring cup",
        "pupils": pupils,
        "classes": [{"id": 1, "name": "Owls", "group": 1, "average": 2}],
        "groups": [{"id": 1, "name": "", "stage": "final", "semi": semi, "final": final, "champion": None}],
    }
    assert [each.name for each in for_winners(standings)] == ["Bo", "Cy", "Ann"]
