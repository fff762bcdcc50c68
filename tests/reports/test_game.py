import pytest

from class24.reports.mistakes import mistakes_of
from class24.services.games import game_report
from class24.services.reports import export_game
from tests.reports.scripted import NAMES, scripted_race
from tests.reports.test_exports import read_xlsx
from tests.support.lessons import add_class, lesson


def by_name(report):
    return {line.name: line for line in report.pupils}


def test_each_pupil_of_a_scripted_race(desk, database):
    report = game_report(desk, scripted_race(database).id)
    assert [
        (p.name, p.score, p.stars, p.tally.solved, p.tally.accuracy, p.tally.speed, p.marks)
        for p in report.pupils
    ] == [
        ("Ada", 4, 2, (2, 3), (3, 4), 13, ["solved", "solved", "blank"]),
        ("Ben", 4, 2, (2, 3), (2, 5), 15, ["solved", "solved", "wrong"]),
        ("王小明", 0, 0, (0, 3), (0, 2), None, ["wrong", "wrong", "blank"]),
        ("Dev", 0, 0, (0, 3), (0, 0), None, ["blank", "blank", "blank"]),
    ]
    total = report.total
    assert (total.solved.percent, total.accuracy.percent, total.speed) == (33, 45, 15)
    assert [(str(team.name), team.score, team.place) for team in report.teams] == [
        ("Hearts", 4, 1),
        ("Diamonds", 4, 1),
    ]


def test_its_mistakes_are_named_and_the_voided_hands_are_not_among_them(desk, database):
    report = game_report(desk, scripted_race(database).id)
    assert {m.key: (m.times, m.people, m.example) for m in mistakes_of(p.tally for p in report.pupils)} == {
        "missing_brackets": (2, 2, "1 + 2 + 3 × 4"),
        "card_left_out": (1, 1, "3 × 8"),
        "card_used_twice": (1, 1, "3 × 8 × 9 ÷ 9"),
        "wrong_value": (1, 1, "3 + 3 + 8 + 8"),
        "divide_by_zero": (1, 1, "8 ÷ (3 − 3) + 8"),
    }
    assert report.voided == 1


def test_each_hand_has_its_methods_and_common_wrong_answers(desk, database):
    report = game_report(desk, scripted_race(database).id)
    first, second, last = report.hands()
    assert [hand.solved for hand in (first, second, last)] == [(2, 4), (2, 4), (0, 4)]
    assert [(w.expression, str(w.mistake), w.pupils) for w in first.wrong] == [
        ("1 + 2 + 3 × 4", "Missing brackets", 2)
    ]
    assert [(str(m.strategy), m.finders) for m in second.methods] == [
        ("Make a 1", ["Ben", "Ada"]),
        ("Make 3 × 8", ["Ada"]),
        ("Make a 1", []),
    ]
    assert [[card["value"] for card in hand["cards"]] for hand in report.take_home] == [[3, 3, 8, 8]]


def test_pupils_of_the_class_who_did_not_join_are_listed(desk, database):
    class_id, _ = add_class(database, "Robins", [*NAMES[1:], "Eve"])
    report = game_report(desk, scripted_race(database, class_id).id)
    assert [pupil.name for pupil in report.absent] == ["Eve"]
    assert [line.name for line in report.pupils if not line.pupil] == ["Ada"]


def test_a_latecomer_is_not_marked_down_for_hands_before_they_came(desk, database):
    with lesson(database, ["Ada", "Ben"], max_hands=3) as play:
        play.wait(30).next_hand().seat("Cy").leave(play["Ben"])
        play.wait(30).next_hand().wait(30).next_hand()
    pupils = by_name(game_report(desk, play.id))
    assert {name: line.tally.hands for name, line in pupils.items()} == {"Ada": 3, "Ben": 2, "Cy": 1}


def test_a_hand_that_the_teacher_skips_counts_against_nobody(desk, database):
    with lesson(database, ["Ada", "Ben"], max_hands=2) as play:
        play.wait(9).next_hand().solve(play["Ada"])
        play.next_hand()
    assert [line.tally.solved for line in game_report(desk, play.id).pupils] == [(1, 1), (0, 1)]


def test_a_paused_game_shows_its_cards_but_not_the_methods_of_the_hand_in_play(desk, database):
    with lesson(database, ["Ada", "Ben"]) as play:
        play.wait(30).next_hand().solve(play["Ada"])
        play.teacher("pause")
    report = game_report(desk, play.id)
    assert [len(hand.view["cards"]) for hand in report.hands()] == [4]
    assert by_name(report)["Ada"].tally.solved == (1, 2)


def test_calls_of_no_solution_are_answers(desk, database):
    with lesson(
        database, ["Ada", "Ben"], unsolvable="call", call_seconds=0, hands=[[1, 1, 1, 1], [1, 2, 3, 4]]
    ) as play:
        for _ in range(2):
            play.must(play["Ada"], "no_solution", deal=play.hand().id)
            play.next_hand()
    ada = by_name(game_report(desk, play.id))["Ada"].tally
    assert (ada.solved, ada.accuracy, ada.mistakes) == ((1, 2), (1, 2), {"wrong_call": 1})


def test_at_tables_a_pupil_has_only_their_own_tables_hands(desk, database):
    with lesson(database, list("ABCDEF"), "tables", max_hands=2) as play:
        play.solve(play["A"])
        table = play.game.tables[play.game.table_of[play["A"]]].seats
        play.wait(200)
    report = game_report(desk, play.id)
    assert {line.tally.hands for line in report.pupils} == {2}
    assert sorted(hand.solved for hand in report.hands()) == [(0, 3), (0, 3), (0, 3), (1, 3)]
    assert [deal.players for deal in report.deals if deal.found] == [set(table)]


def test_a_contest_has_team_scores_by_round_and_counts_suggestions(desk, database):
    with lesson(database, list("ABCD"), "contest", teams=2, minutes=15) as play:
        mate = next(p for p in play.game.scores.members(1) if p != play.game.current.floor.player)
        play.must(mate, "suggest", **play.right())
        play.must(play["B"], "suggest", deal=play.hand().id, expression=str(play.hand().cards[0].rank))
        play.solve(play.game.current.floor.player)  # Hearts +10
        while play.phase != "buzzing":
            play.teacher("next")
        play.teacher("give_floor", team=2).solve(play.game.current.floor.player)  # Diamonds +20
        while play.phase != "picking":
            play.teacher("next")
        play.teacher("pick", tile=next(tile.id for tile in play.game.board.values() if tile.points == 30))
        loser = play.game.current.floor
        play.miss(loser.player)  # −30
        play.teacher("correct", team=1, points=5).teacher("end")
    report = game_report(desk, play.id)
    risk = [-30, 0] if loser.team == 1 else [0, -30]
    assert [team.points for team in report.teams] == [[10, 0, risk[0], 5], [0, 20, risk[1], 0]]
    assert by_name(report)[play.names[mate]].marks[0] == "solved"
    assert report.total.solved == (3, 4)
    assert by_name(report)["B"].marks[0] == "blank"
    assert (report.total.accuracy, report.total.speed, report.played.chances) == ((3, 4), None, [])


def test_a_contest_with_no_tablets_credits_the_team(desk, database):
    with lesson(database, [], "contest", teams=["Owls", "Wrens"], no_tablets=True) as play:
        play.must(None, "answer", **play.right())
    report = game_report(desk, play.id)
    assert (report.pupils, report.hands()[0].methods[0].finders) == ([], ["Owls"])


def test_a_warm_up_with_no_tablets_credits_the_class(desk, database):
    with lesson(database, [], "contest", teams=2, no_tablets=True, warm_up=True) as play:
        play.must(None, "answer", **play.right())
        play.teacher("end")
    assert list(map(str, game_report(desk, play.id).hands()[0].methods[0].finders)) == ["The class"]


def test_in_most_methods_every_method_counts_but_the_hand_is_solved_once(desk, database):
    with lesson(database, ["Ada", "Ben"], "methods", teams=2, max_hands=1) as play:
        for which in (0, 1, 2, 2):
            play.solve(play["Ada"], which)
        play.next_hand()
    ada = by_name(game_report(desk, play.id))["Ada"]
    assert (ada.score, ada.tally.solved, ada.tally.accuracy, sum(ada.tally.strategies.values())) == (
        3,
        (1, 1),
        (3, 3),
        3,
    )


def test_a_puzzle_race_is_reported(desk, database):
    puzzle = {"puzzle": {"kind": "operators", "given": "4 4 4 4", "target": 16}, "solution": "4+4+4+4"}
    with lesson(database, ["Ada", "Ben"], "puzzles", puzzles=[puzzle, puzzle]) as play:
        play.says("Ada", "4×4+4−4")
        play.says("Ben", "4×4")
        play.next_hand().next_hand()
    report = game_report(desk, play.id)
    solved, unsolved = report.hands()
    assert [(m.text, m.finders) for m in solved.methods] == [("4 × 4 + 4 − 4", ["Ada"])]
    assert [m.text for m in unsolved.methods] == ["4+4+4+4"]
    assert by_name(report)["Ben"].tally.mistakes == {"broke_rule": 1}


def test_a_contests_table_adds_up_with_a_play_off_and_a_correction(desk, database):
    with lesson(database, list("ABCD"), "contest", teams=2, minutes=15) as play:
        while not play.game.tie():
            play.teacher("next")
        play.teacher("play_off").teacher("give_floor", team=2)
        play.must(None, "answer", **play.right())
        play.teacher("correct", team=1, points=-5).teacher("end")
    assert read_xlsx(export_game(desk, play.id, "xlsx", "en").content)["Teams"] == [
        ["Team", "Score", "Place", "Round 1", "Round 2", "Round 3", "Play-off", "Corrections"],
        ["Hearts", -5, 2, 0, 0, 0, 0, -5],
        ["Diamonds", 20, 1, 0, 0, 0, 20, 0],
    ]


def test_a_game_at_tables_names_each_tables_champion(desk, database):
    with lesson(database, list("ABCDEFGHI"), "tables", max_hands=1) as play:
        winners = {number: play.game.tables[number].seats[-1] for number in (1, 3)}
        for winner in winners.values():
            play.solve(winner)
        play.teacher("end")
    assert game_report(desk, play.id).tables == [(n, [play.names[p]], 4) for n, p in winners.items()]
    sheet = read_xlsx(export_game(desk, play.id, "xlsx", "en").content)["Table champions"]
    assert sheet[1:] == [[n, play.names[p], 4] for n, p in winners.items()]


@pytest.mark.parametrize(
    ("faces", "hand", "note"),
    [
        ("ten", [12, 13, 2, 2], "J, Q and K count as 10."),
        ("standard", [12, 13, 1, 2], "J counts as 11, Q as 12 and K as 13."),
        ("ten", [1, 2, 3, 4], "None"),
    ],
)
def test_the_take_home_list_says_what_its_court_cards_are_worth(desk, database, faces, hand, note):
    with lesson(database, ["Ada"], faces=faces, hands=[hand]) as play:
        play.wait(60).next_hand()
    assert str(game_report(desk, play.id).faces_note) == note
