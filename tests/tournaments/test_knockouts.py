"""The semi-finals and the final on the real server."""

import pytest

from tests.support.server import eventually
from tests.support.sockets import values_of
from tests.support.staff import invite
from tests.support.tournaments import next_deal

AT_ONCE = {"grace_seconds": 0, "reveal_seconds": 0.01, "max_hands": 2}


@pytest.fixture
def cup(head, make_cup):
    """Its heats are closed, and `seeds` are its eight pupils, of whom six go through. Two are called Ann."""
    (one, ours), (two, theirs) = (
        head.add_class("Ann", "Bo", "Cy", "Di"),
        head.add_class("Ann", "Ed", "Flo", "Gus"),
    )
    cup = make_cup(one, two, semi_finalists=6)
    cup.classes, cup.seeds = (
        (one, two),
        [p for pair in zip(ours.values(), theirs.values(), strict=True) for p in pair],
    )
    for class_id, pupils in ((one, ours), (two, theirs)):
        room = cup.room(class_id, pupils.values()).start()
        room.teacher.must("end")
        for pupil in room.pupils:
            room.teacher.must("correct", player=pupil.id, points=20 - cup.seeds.index(pupil.pupil))
    assert cup.refused("POST", "/rooms", stage="semi") == (409, "heats_open")
    cup.ask("POST", "/close")
    return cup


def tables_in(cup, stage):
    return [[each["id"] for each in table["pupils"]] for table in cup.ask()["groups"][0][stage]["tables"]]


def win_in_turn(*winners):
    """Gives the hands."""
    dealt = [{"id": 0}]
    for pupil in winners:
        dealt.append(next_deal(pupil, dealt[-1]["id"]))
        assert pupil.answer()["won"]
    return dealt[1:]


def test_from_the_semi_finals_to_a_champion_with_a_tie_in_each(server, cup):
    s1, s2, s3, s4, s5, s6, s7, _ = cup.seeds
    assert cup.refused("POST", "/rooms", stage="final") == (409, "semis_first")
    room = cup.room(stage="semi", pupils=cup.seeds[5::-1], settings=AT_ONCE)
    assert cup.code(stage="semi") == room.code
    refused = server.request("POST", f"/api/rooms/{room.code}/players", {"pupil": s7})
    assert refused.json()["error"] == "no_such_pupil"
    view, tablet = (
        room.teacher.sees(lambda view: len(view["players"]) == 6),
        {p.pupil: p for p in room.pupils},
    )
    assert [(e["pupil"], e["player"], e["table"]) for e in view["entrants"]] == [
        (pupil, tablet[pupil].id, table) for pupil, table in zip(cup.seeds, (1, 2, 2, 1, 1, 2), strict=False)
    ]
    assert [e["name"] == f"Ann ({e['class_name'][:30]})" for e in view["entrants"][:3]] == [True, True, False]
    assert room.teacher.send("seat", player=tablet[s1].id, table=2)["error"] == "not_in_tournament"

    room.start()
    first, second = win_in_turn(tablet[s4], tablet[s5], tablet[s5]), win_in_turn(tablet[s2], tablet[s2])
    assert list(map(values_of, first[:2])) == list(map(values_of, second))
    assert sorted(first[2]["play_off"]) == sorted([tablet[s4].id, tablet[s5].id])
    room.teacher.sees(phase="finished")
    assert tables_in(cup, "semi") == [[s5, s4, s1], [s2, s3, s6]]
    assert cup.refused("POST", "/rooms", stage="semi") == (409, "stage_played")
    assert cup.refused("POST", "/reopen") == cup.refused("PATCH", semi_finalists=8) == (409, "stage_begun")
    assert cup.refused("POST", "/rulings", kind="replace", stage="semi", pupil=s1) == (409, "stage_begun")

    final = cup.room(stage="final", pupils=[s2], settings=AT_ONCE)
    for _ in range(2):
        ruled = cup.ask("POST", "/rulings", kind="replace", stage="final", pupil=s5)["rulings"]
    assert [each["by"]["id"] for each in ruled if each["kind"] == "replace"] == [s4]
    final.teacher.sees(lambda view: [each["pupil"] for each in view["entrants"]] == [s2, s4])
    final.seat("", pupil=s4)
    two, four = final.start().pupils
    hands = win_in_turn(two, four, four)
    assert not {*map(str, map(values_of, hands))} & {*map(str, map(values_of, first))}
    final.teacher.sees(phase="finished")
    (shown,) = cup.ask("GET", "/display")["groups"]
    assert (shown["stage"], shown["champion"]["id"]) == ("done", s4)
    assert "Gus" not in str(shown)
    assert cup.refused("DELETE", "/stages/semi") == (409, "stage_begun")
    voided = cup.ask("POST", "/rulings", kind="void", stage="final", hand=2)
    assert voided["groups"][0]["champion"]["id"] == s2  # level on cards, and the better seed


def test_a_lobby_follows_the_standings_and_a_stage_can_be_played_again(cup):
    *_, s6, s7, s8 = cup.seeds
    room = cup.room(stage="semi", pupils=cup.seeds[:6])
    found = cup.ask("POST", "/rulings", kind="correct", pupil=s8, points=50)
    eventually(lambda: room.pupils[5].gone)
    view = room.teacher.sees(lambda view: view["entrants"][0]["pupil"] == s8)
    table_of = {seat["id"]: table["number"] for table in view["tables"] for seat in table["seats"]}
    assert table_of == {each["player"]: each["table"] for each in view["entrants"][1:]}
    assert room.teacher.send("restore", player=room.pupils[5].id)["error"] == "not_entered"
    assert cup.refused("POST", "/rulings", kind="replace", stage="semi", pupil=s7) == (400, "not_through")

    room.teacher.must("start")
    semi = cup.ask("DELETE", f"/rulings/{found['rulings'][0]['id']}")["groups"][0]["semi"]
    assert (semi["state"], semi["outdated"], tables_in(cup, "semi")[0][0]) == ("playing", True, s8)
    assert cup.ask("GET", "/hands")["rounds"][1]["hands"][0]["cards"] is None
    assert cup.ask("DELETE", "/stages/semi")["groups"][0]["semi"]["state"] == "ready"
    assert cup.code(stage="semi") != room.code
    assert s6 in tables_in(cup, "semi")[1]


def test_a_final_that_an_admin_opens_is_the_organisers_and_no_other_teachers(server, head, make_cup):
    organiser, colleague = invite(server), invite(server)
    class_id, pupils = organiser.add_class("Ann", "Bo")
    other, _ = colleague.add_class("Cy")
    cup, cover = make_cup(class_id, other, by=organiser), invite(server, "cover", classes=[class_id])
    cup.play_heat(class_id, dict.fromkeys(pupils.values(), 1))
    cup.ask("POST", "/close")
    projector = f"/rooms/{head.ask('POST', f'{cup.path}/rooms', {'stage': 'final'})['code']}/projector"
    let_in = [each.request("GET", projector).ok for each in (head, organiser, colleague, cover)]
    assert let_in == [True, True, False, False]


def test_erasing_a_class_takes_its_pupils_names_out_of_the_semi_finals(head, cup):
    room = cup.room(stage="semi", pupils=cup.seeds[:4]).start()
    room.teacher.must("end")
    game = room.teacher.view["game"]
    assert head.refused("POST", f"/api/games/{game}/class", {"class": cup.classes[0]}) == (400, "has_class")
    head.ask("DELETE", f"/api/classes/{cup.classes[1]}")
    assert sorted(player["name"][:2] for player in room.results()["players"]) == ["An", "Bo"]
    assert tables_in(cup, "final") == [[cup.seeds[0], cup.seeds[2]]]
