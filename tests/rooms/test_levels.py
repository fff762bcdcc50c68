"""A pupil's level, stars and keepsakes, as a room keeps them and as the store has them afterwards."""

import operator
from functools import reduce
from pathlib import Path

import pytest
from sqlalchemy import delete, event, func, select

from class24.game import views
from class24.game.outcomes import outcomes
from class24.game.rating.learner import Learner, Outcome, Support
from class24.levels import backlog, entries, keepsakes
from class24.levels.keeper import Keeper
from class24.rooms.directory import Directory
from class24.rooms.robots import Robots
from class24.services import class_steps
from class24.store import backlog as stored_backlog
from class24.store import games, profiles
from class24.store.levels_schema import ledger, standings
from tests.support.climbing import climbers_answer
from tests.support.sockets import right_answer, wrong_answer

ANN, BO = 1, 2
ART = Path(__file__).parents[2] / "static/art"


@pytest.fixture
def school(lesson):
    """A lesson for a class of Ann and Bo."""
    with lesson.database.writing() as db:
        lesson.class_id = class_steps.add_class(db, "3B", [1], 1).id
        class_steps.add_pupils(db, lesson.class_id, [("ann", None), ("bo", None)])
    return lesson


def keeper(lesson):
    return Keeper(lesson.database, operator.call)


def stored(lesson, pupil=ANN):
    return keeper(lesson).pupils([pupil])[pupil]


def live(lesson, name="ann"):
    return lesson.room.state.profiles.of(lesson.ids[name])


def me(lesson, name="ann"):
    return lesson.wait(0).last("me", name)["players"][0]


def climb(lesson, **settings):
    class_id = getattr(lesson, "class_id", None)
    return lesson.start("climb", class_id=class_id, **{"reveal_seconds": 0.3, "teams": 0} | settings)


def play(lesson, moves, name="ann"):
    """`s` solves and `m` tries and skips. Gives the deals."""
    deals = []
    for move in moves:
        view = lesson.wait(0).view(name)
        deals.append(deal := view["deal"]["id"])
        if move == "m":
            lesson.wait(10).must(name, "skip", deal=deal)
        else:
            lesson.must(name, "answer", deal=deal, expression=climbers_answer(view))
        lesson.wait(1)
    return deals


def folded(lesson, name="ann", start=None):
    mine = (
        found for (_, player), found in outcomes(lesson.room.state.game).items() if player == lesson.ids[name]
    )
    return reduce(Learner.after, mine, start or Learner())


def count(lesson, table):
    with lesson.database.reading() as db:
        return db.scalar(select(func.count()).select_from(table))


def test_the_room_the_store_and_the_rule_agree(school):
    play(climb(school), "ssmss")
    assert stored(school).learner == live(school).learner == folded(school)
    assert (stored(school).learner.hands, stored(school).stars, me(school)["own"]["stars"]) == (5, 4, 4)
    assert not stored(school, BO).has_record


BREAK_THE_LEDGER = {
    "sqlite": "CREATE TRIGGER bad BEFORE INSERT ON ledger BEGIN SELECT missing(); END",
    "postgresql": "ALTER TABLE ledger ADD COLUMN bad integer; ALTER TABLE ledger ALTER bad SET DEFAULT 1 / 0",
}


def test_a_level_is_saved_in_the_commit_of_its_answer_or_not_at_all(school, store):
    view, commits = climb(school).view("ann"), []
    event.listen(school.database.store.engine, "commit", commits.append)
    school.must("ann", "answer", deal=view["deal"]["id"], expression=climbers_answer(view))
    if store == "postgresql":  # It commits by itself, but each row names its transaction.
        with school.database.reading() as db:
            commits = db.exec_driver_sql(
                "SELECT xmin::text FROM ledger UNION SELECT xmin::text FROM events WHERE type = 'answered'"
            ).all()
    assert (len(commits), count(school, ledger)) == (1, 1)

    view, before = school.wait(1).view("ann"), live(school)
    with school.database.writing() as db:
        db.exec_driver_sql(BREAK_THE_LEDGER[store])
    refused = school.command("ann", "answer", deal=view["deal"]["id"], expression=climbers_answer(view))
    assert refused["error"] == "not_saved"
    assert (live(school), stored(school), me(school)["score"]) == (before, before, 1)


def test_the_next_room_goes_on_from_the_last_with_both_bests(school):
    play(climb(school), "sss")
    earlier = stored(school.must("teacher", "end")).learner
    assert me(school)["own"]["bests"] == earlier.bests == {"climb:600": 3}
    play(climb(school), "sm")
    assert school.view()["mountain"]["best"] == 3
    assert stored(school.must("teacher", "end")).learner == folded(school, start=earlier)
    assert stored(school).stars == 4


def test_a_guest_keeps_their_level_through_games_and_restarts_of_their_room_alone(lesson):
    play(climb(lesson), "sss")
    lesson.must("ann", "choose_animal", animal="fox").must("teacher", "new_game", format="climb")
    before = live(lesson)
    assert (before.learner.hands, before.stars, before.learner.bests) == (3, 3, {"climb:600": 3})
    lesson.reopen(lesson.room.code)
    assert live(lesson) == before
    assert lesson.must("teacher", "start").wait(0).view()["mountain"]["best"] == 3
    assert not live(climb(lesson)).has_record


def test_a_race_gives_stars_and_moves_the_level_of_those_who_solve_and_those_who_do_not(school):
    school.start(class_id=school.class_id, seconds=90).solve("ann")
    school.must("bo", "answer", deal=1, expression=wrong_answer(school.view("bo")["deal"])).wait(91)
    assert stored(school).rating > Learner().rating_for() > stored(school, BO).rating
    assert [stored(school, pupil).stars for pupil in (ANN, BO)] == [1, 0]
    assert stored(school).learner == live(school).learner


def test_each_method_is_a_star_but_the_hand_counts_once(school):
    deal = school.start("methods", class_id=school.class_id, hands=[[2, 3, 4, 6]], teams=2).view("ann")[
        "deal"
    ]
    for which in range(3):
        school.must("ann", "answer", deal=deal["id"], expression=right_answer(deal, which))
    school.must("teacher", "end")
    assert stored(school).stars == live(school).stars == me(school)["stars"] > 0
    assert stored(school).learner == live(school).learner
    assert len(stored(school).learner.recent) == 1


@pytest.mark.parametrize("after_a_restart", [False, True])
def test_a_void_takes_back_the_hand_and_its_star_even_from_a_stored_standing(school, after_a_restart):
    first, *_ = play(climb(school), "s" + "ssm" * 14)
    before = stored(school)
    assert count(school, standings) == 1
    if after_a_restart:
        school.reopen(school.room.code)
    school.must("teacher", "void", deal=first)
    assert stored(school).learner == live(school).learner == folded(school) != before.learner
    assert stored(school).stars == live(school).stars == before.stars - 1


@pytest.mark.parametrize("played_before", [False, True])
def test_a_freed_seat_leaves_the_pupil_as_they_were_and_undoing_that_gives_it_all_back(school, played_before):
    climb(school)
    if played_before:
        play(school, "sm")
        school.must("teacher", "new_game", format="climb", keep_settings=True).must("teacher", "start")
    before = stored(school)
    play(school, "ssm" * 14)
    played = stored(school)
    school.must("teacher", "remove", player=school.ids["ann"], wrong_pupil=True)
    assert stored(school) == before != played
    school.must("teacher", "restore", player=school.ids["ann"])
    assert stored(school) == live(school) == played

    school.must("teacher", "remove", player=school.ids["ann"], wrong_pupil=True).seat("ann", pupil=ANN)
    assert live(school) == before


def test_an_ordinary_removal_keeps_what_they_did(school):
    play(climb(school), "ss")
    assert stored(school.must("teacher", "remove", player=school.ids["ann"])).stars == 2


def test_a_start_counts_what_was_played_elsewhere_since_the_lobby_opened(school):
    school.open("climb", class_id=school.class_id)
    waiting, ids = school.room, dict(school.ids)
    play(climb(school), "sss")
    school.room, school.ids = waiting, ids
    assert live(school.must("teacher", "start")) == stored(school)
    assert live(school).stars == 3


def test_games_from_before_the_ledger_count_first_and_once(school):
    play(climb(school), "smss")
    old = school.must("teacher", "end").room.state.stored.id
    play(climb(school), "mms")
    expected = stored(school)
    with school.database.writing() as db:
        db.execute(delete(ledger).filter_by(game_id=old))
        games.save_class_result(db, old, None, None)
        stored_backlog.add_game(db, old)
    assert stored(school) != expected
    for _ in range(2):
        climb(school)
        assert live(school) == stored(school) == expected
        assert school.view()["mountain"]["best"] == 3


def test_an_old_game_that_cannot_be_read_keeps_nobody_from_playing(school):
    old = climb(school).room.state.stored.id
    with school.database.writing() as db:
        db.exec_driver_sql("UPDATE events SET data = '[' WHERE type = 'started'")
        stored_backlog.add_game(db, old)
    backlog.catch_up_school(keeper(school))
    play(climb(school), "s")
    assert stored(school).stars == 1


def test_reading_a_pupil_folds_only_what_came_after_their_stored_standing(school, monkeypatch):
    play(climb(school), "ssm" * 14)
    stored(school)
    play(school, "ss")
    expected, taught, after = folded(school), [], Learner.after
    monkeypatch.setattr(Learner, "after", lambda *both: taught.append(both) or after(*both))
    assert (stored(school).learner, len(taught)) == (expected, 2)


def test_an_entry_is_stored_with_every_field_of_its_outcome():
    """The stored order is this one: a new field goes last, and `entries.decode` must allow for its lack."""
    fields = {"values": (1, 2), "target": 3, "hand_rating": 4.5, "credit": 0.5, "weight": 0.25}
    outcome = Outcome(**fields, solved=True, strategy="add_up", age=7)
    entry, data = (
        entries.Entry(2, ("race", 9), outcome),
        '[2,["race",9],[[1,2],3,4.5,0.5,0.25,true,"add_up",7]]',
    )
    assert (entries.encode(entry), entries.decode(data)) == (data, entry)


def test_animals_and_card_backs_are_kept_and_a_back_must_be_earned(school):
    own = me(climb(school))["own"]
    assert (own["chose_animal"], own["card_back"]) == (False, "classic")
    assert own["animal"] != me(school, "bo")["own"]["animal"]
    assert school.command("ann", "choose_animal", animal="dragon")["error"] == "no_such_animal"
    play(school.must("ann", "choose_animal", animal="owl"), "s" * 9)
    for back in ("waves", "nonsense"):
        assert school.command("ann", "choose_card_back", card_back=back)["error"] == "not_earned"
    play(school, "s")
    school.must("ann", "choose_card_back", card_back="waves")

    own = me(school.start(class_id=school.class_id))["own"]
    assert (own["animal"], own["chose_animal"], own["card_back"]) == ("owl", True, "waves")
    assert [back["id"] for back in own["card_backs"] if back["earned"]] == ["classic", "waves"]
    assert school.view()["animals"][str(school.ids["ann"])] == "owl"
    school.solve("ann")
    school.must("teacher", "next").wait(0)
    assert school.view("bo")["animals"] == {str(school.ids["ann"]): "owl"}


def test_every_keepsake_has_its_picture():
    for folder, ids in (("animals", keepsakes.ANIMALS), ("backs", keepsakes.CARD_BACKS)):
        assert {file.stem for file in (ART / folder).iterdir()} == set(ids)


def test_the_level_that_a_child_sees_waits_for_evidence_and_never_falls_during_a_game(school):
    def shown_after(moves):
        play(school, moves)
        return me(school)["own"]["level"]["number"]

    first = me(climb(school))["own"]["level"]["number"]
    assert shown_after("s" * 7) == first < live(school).level.number
    highest = shown_after("s")
    assert highest == live(school).level.number
    assert shown_after("m" * 6) == highest > live(school).level.number
    with school.database.writing() as db:
        profiles.set_support(db, BO, Support(read_aloud=True))
    school.room.read_people()
    assert shown_after("") == highest
    with school.database.writing() as db:
        profiles.set_support(db, ANN, Support(highest_level=highest - 1))
    school.room.read_people()
    assert shown_after("") < highest
    school.must("teacher", "new_game", format="climb")
    assert me(school)["own"]["level"]["number"] == live(school).level.number


@pytest.mark.parametrize("moves", ["sss", "mmm", "m" * 9])
def test_a_restart_neither_lifts_nor_drops_the_level_that_a_new_pupil_sees(school, moves):
    first = me(climb(school))["own"]["level"]
    play(school, moves)
    school.reopen(school.room.code)
    assert school.room.state.profiles.own_view(school.ids["ann"])["level"] == first
    assert live(school).level.number != first["number"]


def test_a_strategy_used_three_times_is_a_badge(school):
    climb(school, hands=[[1, 2, 8], [2, 5, 8], [4, 7, 8]])
    for three, badges in (("1+2", []), ("5-2", []), ("7-4", ["3x8"])):
        deal = school.wait(1).view("ann")["deal"]["id"]
        school.must("ann", "answer", deal=deal, expression=f"({three})*8")
        assert me(school)["own"]["badges"] == badges


def test_the_lobbys_hand_fits_the_pupil_and_is_worth_nothing(school):
    with school.database.writing() as db:
        profiles.set_support(db, ANN, Support(highest_level=1))
        profiles.set_support(db, BO, Support(start_level=8))
    assert me(school.open(class_id=school.class_id))["warm_up"] is None
    hand = me(school.must("ann", "warm_up").must("bo", "warm_up"))["warm_up"]
    assert (len(hand["cards"]), len(me(school, "bo")["warm_up"]["cards"])) == (2, 4)

    right = climbers_answer({"deal": hand, "rules": hand["rules"]})
    wrong = school.command("ann", "answer_warm_up", hand=hand["id"], expression="99")
    assert (wrong["verdict"] != "correct", wrong["worked"]) == (True, None)
    assert school.command("bo", "answer_warm_up", hand=hand["id"], expression=right)["error"] == "old_deal"
    assert school.command("ann", "answer_warm_up", hand=hand["id"], expression=right)["verdict"] == "correct"
    assert (me(school)["warm_up"]["solved"], me(school)["own"]["stars"], count(school, ledger)) == (
        True,
        0,
        0,
    )
    assert not me(school.must("ann", "warm_up"))["warm_up"]["solved"]

    assert me(school.must("teacher", "start"))["warm_up"] is None
    assert school.command("ann", "warm_up")["error"] == "started"


def test_only_a_remote_hears_who_is_stuck_and_time_alone_tells_it(lesson):
    climb(lesson).seats["phone"] = None
    lesson.connect("phone")
    lesson.room.audience.remotes["phone"] = None
    assert lesson.wait(59).last("needs", "phone") == {"needs": []}
    play(lesson, "s", "bo")
    assert [(n["name"], n["why"]) for n in lesson.wait(2).last("needs", "phone")["needs"]] == [
        ("ann", "stuck")
    ]
    assert [to for event, _, to in lesson.sent if event == "needs"] == [["phone"]] * 2


def test_one_answer_in_a_climb_of_three_hundred_rebuilds_and_reaches_one_tablet(lesson, monkeypatch):
    names = [f"pupil {number}" for number in range(300)]
    lesson.start("climb", names, teams=4, reveal_seconds=0.3)
    built, shared, private = [], views.shared, views.private
    monkeypatch.setattr(views, "shared", lambda *given: built.append(given[1]) or shared(*given))
    monkeypatch.setattr(views, "private", lambda *given: built.append(given[1]) or private(*given))
    view, told = lesson.view(names[7]), len(lesson.sent)
    lesson.must(names[7], "answer", deal=view["deal"]["id"], expression=climbers_answer(view)).wait(5)
    assert {socket for _, _, to in lesson.sent[told:] for socket in to} == {"teacher", names[7]}
    assert len(set(built) - {None}) <= 2  # their tablet, and themselves

    lesson.must("teacher", "rename", player=lesson.ids[names[9]], name="Cy")
    assert (me(lesson, names[9])["name"], lesson.view(names[9])["turn_of"]["name"]) == ("Cy", "Cy")
    assert lesson.must("teacher", "pause").wait(0).view(names[200])["paused"]


def test_robots_climb_at_different_levels_and_a_rehearsal_moves_nobodys(school):
    settings = {"reveal_seconds": 0.3}
    school.reopen(
        Directory(school.database, school).open_room(
            "climb", settings, school.class_id, school_id=1, demo=True
        )
    )
    school.seat("ann")
    robots = Robots(school.room._random)

    def rehearse(seconds):
        for _ in range(seconds // 2):
            school.now += 2
            assert all(reply["ok"] for reply in school.room.answer(robots.play(school.room)))
            school.room.publish()

    rehearse(40)
    play(school.must("teacher", "start").must("ann", "choose_animal", animal="owl"), "ss")
    rehearse(300)
    ratings = school.room.state.profiles.ratings().values()
    assert (len(ratings), max(ratings) - min(ratings) > 250) == (16, True)
    school.must("teacher", "end")
    assert (me(school)["own"]["stars"], count(school, ledger)) == (2, 0)
    assert (stored(school).has_record, stored(school).chose_animal) == (False, False)
    assert climb(school).view()["mountain"]["best"] is None
