"""Coming, going and coming back."""

from unittest.mock import Mock

import pytest
from sqlalchemy import insert, select

from class24 import limits
from class24.faults import NotSaved
from class24.store import schema


def stored(lesson, *columns):
    with lesson.database.reading() as db:
        return [tuple(row) for row in db.execute(select(*columns))]


def open_class(lesson, *names):
    with lesson.database.writing() as db:
        db.execute(insert(schema.classes).values(id=1, name="3B"))
        db.execute(insert(schema.pupils), [{"class_id": 1, "name": name} for name in names])
    return lesson.open(pupils=names, class_id=1)


def waiting(lesson):
    return lesson.wait(0).view()["waiting"]


def losses(lesson, socket):
    return [(lost["name"], lost["reason"]) for lost in lesson.wait(0).last("me", socket)["lost"]]


def test_undoing_a_removal_gives_back_the_score_the_team_and_the_token(lesson):
    lesson.start().solve("ann")
    lesson.must("teacher", "next")
    before = lesson.wait(0).view()["players"]
    lesson.must("teacher", "remove", player=lesson.ids["ann"])
    assert (losses(lesson, "ann"), lesson.last("gone", "ann")) == ([("ann", "removed")], {"why": "seat_lost"})
    assert lesson.view()["removed"] == [{"id": lesson.ids["ann"]}]

    for _ in range(2):
        lesson.must("teacher", "restore", player=lesson.ids["ann"])
    lesson.connect("ann")
    assert (losses(lesson, "ann"), lesson.view()["removed"], lesson.view()["players"]) == ([], [], before)
    assert before[0]["score"] == 4
    assert lesson.must("teacher", "next").wait(0).solve("ann")["won"]


def test_after_a_restart_the_undo_keeps_the_score_for_the_pupil_to_ask_for(lesson):
    lesson.start().solve("ann")
    lesson.must("teacher", "next").must("teacher", "remove", player=lesson.ids["ann"]).reopen(
        lesson.room.code
    )
    lesson.must("teacher", "restore", player=lesson.ids["ann"])
    assert lesson.seat("ann", returning=True)["id"] == lesson.view()["players"][0]["id"]
    lesson.must("teacher", "approve", seat=waiting(lesson)[0]["seat"])
    assert lesson.wait(0).last("me", "ann")["players"][0]["score"] == 4


def test_an_undo_does_not_make_two_of_one_name(lesson):
    removed = lesson.start().ids["ann"]
    lesson.must("teacher", "remove", player=removed).seat("ann")
    assert lesson.wait(0).view()["removed"] == []
    assert lesson.command("teacher", "restore", player=removed)["error"] == "name_taken"


def test_a_seat_freed_in_the_next_lobby_leaves_the_pupil_their_earlier_game(lesson):
    open_class(lesson, "ann", "bo").must("teacher", "start").wait(0).solve("ann")
    lesson.must("teacher", "new_game", format="race")
    lesson.must("teacher", "remove", player=lesson.ids["ann"], wrong_pupil=True)
    assert (lesson.ids["ann"], 1) in stored(lesson, schema.players.c.id, schema.players.c.pupil_id)
    assert (lesson.ids["ann"], 4) in stored(lesson, schema.scores.c.player_id, schema.scores.c.score)


def test_a_game_played_under_the_wrong_name_is_not_that_pupils_but_their_earlier_one_is(lesson):
    first = open_class(lesson, "ann", "bo").must("teacher", "start").wait(0).view()["game"]
    lesson.must("teacher", "new_game", format="race").must("teacher", "start").wait(0).solve("ann")
    lesson.must("teacher", "remove", player=lesson.ids["ann"], wrong_pupil=True).must("teacher", "end")
    rows = stored(lesson, schema.scores.c.player_id, schema.scores.c.game_id)
    assert [game for player, game in rows if player == lesson.ids["ann"]] == [first]


def test_a_wrongly_tapped_name_is_unlinked_and_the_undo_links_it_again(lesson):
    ann = open_class(lesson, "ann").ids["ann"]
    lesson.must("teacher", "remove", player=ann, wrong_pupil=True)
    assert stored(lesson, schema.players.c.pupil_id) == [(None,)]
    lesson.must("teacher", "restore", player=ann)
    assert stored(lesson, schema.players.c.pupil_id) == [(1,)]


def test_leaving_one_tablet_keeps_the_request_from_another(lesson):
    lesson.start().solve("ann")
    lesson.seat("ann", "new tablet", returning=True)
    lesson.must("ann", "leave").must("teacher", "approve", seat=waiting(lesson)[0]["seat"])
    assert lesson.wait(0).last("me", "new tablet")["players"][0]["stars"] == 1


def test_withdrawing_a_request_keeps_the_seat_on_the_other_tablet(lesson):
    lesson.start().seat("ann", "new tablet", returning=True)
    assert waiting(lesson.must("new tablet", "leave")) == []
    assert lesson.solve("ann")["won"]


def test_a_waiting_name_is_free_again_once_its_pupil_leaves_or_its_tablet_goes(lesson):
    lesson.open(pupils=()).must("teacher", "set_naming", naming="approved").seat("ann")
    assert lesson.join("ann")["error"] == "name_taken"
    assert stored(lesson.must("ann", "leave"), schema.players.c.name) == []
    assert lesson.seat("ann", "second")["waiting"]
    lesson.room.audience.drop("second")
    assert lesson.seat("ann", "third")["waiting"]
    assert [request["seat"] for request in waiting(lesson)] == [lesson.seats["third"].id]


def test_a_shared_tablet_hears_who_waits_and_who_was_refused_and_plays_on(lesson):
    lesson.start().must("teacher", "set_naming", naming="approved")
    first = lesson.seat("cy")
    lesson.join("di", beside=first["token"])
    cy, di = waiting(lesson)
    assert [(r["name"], r["number"]) for r in lesson.last("me", "cy")["requests"]] == [
        ("cy", cy["number"]),
        ("di", di["number"]),
    ]
    deal = lesson.must("teacher", "approve", seat=di["seat"]).wait(0).view("cy")["deal"]
    lesson.must("cy", "answer", deal=deal["id"], expression="1", **{"as": di["player"]})
    assert losses(lesson.must("teacher", "decline", seat=cy["seat"]), "cy") == [("cy", "declined")]


@pytest.mark.parametrize("name", ["Fuck you", "sh1t", "傻逼"])
def test_a_rude_name_waits_unseen_and_can_be_renamed(lesson, name):
    assert lesson.open().seat(name, "rude")["waiting"]
    (request,) = waiting(lesson)
    assert (request["flagged"], lesson.names()) == (True, ["ann", "bo"])
    lesson.must("teacher", "rename", player=request["player"], name="Cy")
    assert lesson.must("teacher", "approve", seat=request["seat"]).names() == ["ann", "bo", "Cy"]


def test_a_real_name_that_holds_such_letters_joins_at_once(lesson):
    lesson.open(pupils=())
    assert [lesson.join(name)["waiting"] for name in ("Cassandra", "Hancock", "曹操")] == [False] * 3


def test_a_new_name_escapes_no_sitting_out_and_leaves_no_ghost(lesson, monkeypatch):
    monkeypatch.setattr(limits, "PUPILS_A_ROOM", 3)
    lesson.start(hands=[[1, 2, 3, 4]], unsolvable="call", call_seconds=0, pupils=("ann", "bo", "cy"))
    lesson.must("ann", "no_solution", deal=1).must("ann", "leave")
    for name in ("ann b", "ann c", "ann d"):
        lesson.seat(name)
        assert lesson.wait(0).solve(name)["error"] == "sitting_out"
        assert lesson.must(name, "leave").names() == ["bo", "cy"]
    assert lesson.must("teacher", "new_game", format="race").names() == ["bo", "cy"]


def test_a_score_that_was_left_needs_the_teacher_but_an_unused_name_does_not(lesson):
    lesson.start(pupils=("ann", "bo", "cy")).solve("ann")
    lesson.must("ann", "leave").must("bo", "leave")
    assert lesson.join("ann")["error"] == "name_taken"
    assert lesson.join("ann", returning=True)["waiting"]
    back = lesson.join("bo")
    assert (back["id"], back["waiting"]) == (lesson.ids["bo"], False)


def test_one_who_missed_a_whole_game_is_not_carried_on_until_their_tablet_comes_back(lesson):
    lesson.open().room.audience.drop("bo")
    lesson.wait(4).must("teacher", "start").must("teacher", "new_game", format="race")
    assert lesson.names() == ["ann"]
    lesson.connect("bo")
    assert lesson.names() == ["ann", "bo"]


def test_a_draft_of_a_diary_is_kept_until_it_is_taken_back_or_handed_in(lesson):
    lesson.start().must("teacher", "end")
    assert lesson.command("ann", "draft_diary", text="early")["error"] == "diary_closed"
    lesson.must("teacher", "ask_diary").must("ann", "draft_diary", text="I le")
    lesson.must("bo", "draft_diary", text="private").must("bo", "draft_diary", text="")
    assert stored(lesson, schema.diary.c.text) == [("I le",)]
    assert lesson.wait(0).view()["diary"]["written"] == 0
    lesson.seat("ann", "spare", returning=True)
    assert lesson.wait(0).last("me", "ann")["players"][0]["diary_draft"] == ""
    assert "I le" not in str(lesson.sent)
    lesson.must("teacher", "approve", seat=waiting(lesson)[0]["seat"])
    assert lesson.wait(0).last("me", "spare")["players"][0]["diary_draft"] == "I le"
    lesson.must("spare", "write_diary", text="I learnt pairs")
    assert lesson.command("spare", "draft_diary", text="")["error"] == "diary_closed"
    assert stored(lesson, schema.diary.c.text) == [("I learnt pairs",)]


def test_a_diary_that_names_its_game_is_kept_after_the_teacher_has_moved_on(lesson):
    game = lesson.start().must("teacher", "end").must("teacher", "ask_diary").view()["game"]
    lesson.must("teacher", "ask_diary", open=False)
    assert lesson.command("ann", "write_diary", text="late")["error"] == "diary_closed"
    lesson.must("ann", "write_diary", text="pairs", game=game).must("teacher", "new_game", format="race")
    lesson.must("bo", "write_diary", text="eights", game=game).seat("cy")
    assert lesson.command("cy", "write_diary", text="not there", game=game)["error"] == "diary_closed"
    assert stored(lesson, schema.diary.c.game_id, schema.diary.c.text) == [(game, "pairs"), (game, "eights")]
    assert lesson.wait(0).view()["diary"]["written"] == 0


def test_a_pupil_erased_while_the_room_was_out_of_memory_is_shown_out_when_it_loads(lesson):
    lesson.start()
    with lesson.database.writing() as db:
        db.execute(schema.players.delete().filter_by(name="ann"))
    lesson.reopen(lesson.room.code)
    assert lesson.names() == ["bo"]


def test_a_pupil_erased_before_the_room_has_heard_spoils_nobody_elses_command(lesson):
    lesson.start().must("teacher", "end").must("teacher", "ask_diary")
    with lesson.database.writing() as db:
        db.execute(schema.players.delete().filter_by(name="ann"))
    replies = lesson.room.answer([lesson.request(name, "write_diary", text="hi") for name in ("ann", "bo")])
    assert [reply.get("error") for reply in replies] == ["not_seated", None]


def test_a_seat_freed_after_the_end_leaves_the_pupil_that_game(lesson):
    open_class(lesson, "ann", "bo").must("teacher", "start").wait(0).solve("ann")
    ann = lesson.must("teacher", "end").ids["ann"]
    assert losses(lesson.must("teacher", "remove", player=ann, wrong_pupil=True), "ann") == [("ann", "freed")]
    assert (ann, 1) in stored(lesson, schema.players.c.id, schema.players.c.pupil_id)
    assert (ann, 4) in stored(lesson, schema.scores.c.player_id, schema.scores.c.score)
    assert not lesson.room.state.game.scores.players[ann].wrong_pupil


def test_the_undo_is_withdrawn_once_that_tablet_has_joined_as_somebody_else(lesson):
    token = lesson.open().seat("cy")["token"]
    lesson.must("teacher", "remove", player=lesson.ids["cy"], wrong_pupil=True)
    assert lesson.wait(0).view()["removed"] == [{"id": lesson.ids["cy"]}]
    lesson.seat("di", instead_of=token)
    assert lesson.wait(0).view()["removed"] == []


def test_the_undo_outlives_a_failed_commit(lesson, monkeypatch):
    lesson.start().must("teacher", "remove", player=lesson.ids["ann"])
    with monkeypatch.context() as full_disk:
        full_disk.setattr(lesson.database, "save", Mock(side_effect=NotSaved))
        assert lesson.command("teacher", "remove", player=lesson.ids["bo"])["error"] == "not_saved"
    assert lesson.wait(0).view()["removed"] == [{"id": lesson.ids["ann"]}]
    lesson.must("teacher", "restore", player=lesson.ids["ann"]).connect("ann")
    assert lesson.wait(0).solve("ann")["won"]


def test_a_waiting_child_given_their_name_from_the_list_is_that_pupil(lesson):
    open_class(lesson, "Ada", "Ben").must("Ada", "leave").seat("Fuck", "rude")
    (request,) = waiting(lesson)
    assert lesson.command("teacher", "rename", player=request["player"], name="ben")["error"] == "name_taken"
    lesson.must("teacher", "rename", player=request["player"], name="ada")
    assert lesson.must("teacher", "approve", seat=request["seat"]).names() == ["Ben", "Ada"]
    assert (request["player"], 1) in stored(lesson, schema.players.c.id, schema.players.c.pupil_id)


def test_a_renamed_pupil_cannot_be_joined_again_under_the_name_on_the_list(lesson):
    open_class(lesson, "ann").must("teacher", "rename", player=lesson.ids["ann"], name="annie")
    assert lesson.join("ann")["error"] == "name_taken"
    assert lesson.join("ann", returning=True)["id"] == lesson.ids["ann"]


def test_a_guests_name_with_an_earlier_game_is_not_free_for_the_taking(lesson):
    lesson.start().solve("ann")
    lesson.must("teacher", "new_game", format="race").must("teacher", "start").must("ann", "leave")
    assert lesson.join("ann")["error"] == "name_taken"


def test_a_waiting_name_does_not_block_its_pupil_after_a_restart(lesson):
    lesson.open(pupils=()).must("teacher", "set_naming", naming="approved").seat("ann")
    lesson.reopen(lesson.room.code)
    assert lesson.join("ann", returning=True)["waiting"]
    assert lesson.join("ann")["error"] == "name_taken"
    assert lesson.wait(61).join("ann")["waiting"]
    assert len(waiting(lesson)) == 1


def teams(lesson):
    return {player["name"]: player["team"] for player in lesson.wait(0).view()["players"]}


def test_a_contest_with_the_tablets_put_away_keeps_everybody_for_the_next_game(lesson):
    before = teams(lesson.open("contest", pupils="abcd", teams=2, no_tablets=True))
    for socket in "abcd":
        lesson.room.audience.drop(socket)
    lesson.wait(4).must("teacher", "start").must("teacher", "new_game", format="race")
    assert teams(lesson) == before


def test_one_who_missed_a_game_comes_back_to_their_own_team(lesson):
    lesson.open(pupils="abc", teams=2).must("teacher", "move", player=lesson.ids["b"], team=1)
    lesson.room.audience.drop("b")
    lesson.wait(4).must("teacher", "start").must("teacher", "new_game", format="race").connect("b")
    assert teams(lesson) == {"a": 1, "b": 1, "c": 1}
