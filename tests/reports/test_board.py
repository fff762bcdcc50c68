"""Reports of a game at the board say what the teacher heard, and no more."""

from class24.services import lessons
from class24.services.games import past_games
from class24.services.reports import class_page, export_class, export_game, game_page, pupil_page
from tests.reports.scripted import HANDS, NAMES
from tests.reports.test_exports import read_xlsx
from tests.support.lessons import add_class, lesson


def race_at_the_board(database, class_id):
    """Ben wins a hand with his sum, a team one with none, and the award of the third is undone."""
    settings = {"teams": 2, "hands": HANDS, "no_tablets": True, "lesson": 3}
    with lesson(database, NAMES, class_id=class_id, **settings) as play:
        play.wait(200).teacher("answer", deal=1, player=play["Ada"], expression="1+2+3+4")
        play.teacher("answer", deal=1, player=play["Ben"], expression="1×2×3×4").next_hand()
        play.teacher("award", deal=2, team=1).next_hand()
        play.teacher("award", deal=3, player=play["Dev"]).teacher("take_back").wait(60).teacher("end")
    return play


def test_a_games_export_has_no_times_rates_or_absences(desk, database):
    class_id, _ = add_class(database, "3B", NAMES)
    game = race_at_the_board(database, class_id).id
    sheets = read_xlsx(export_game(desk, game, "xlsx", "en").content)
    assert [[cell for cell in row if cell not in (None, "")] for row in sheets["Pupils"][1:]] == [
        ["Ben", "Diamonds", 4, 1, "At the board"],
        ["Ada", "Hearts", "At the board"],
        ["王小明", "Hearts", "At the board"],
        ["Dev", "Diamonds", "At the board"],
    ]
    assert [(row[0], *row[2:5], row[6]) for row in sheets["Answers"][1:]] == [
        (1, None, "1 + 2 + 3 + 4", "A slip or a guess", None),
        (1, "Ben", "1 × 2 × 3 × 4", "Right", None),
        (2, "Hearts", None, "Right", None),
    ]
    assert {tuple(row[4:6]) for row in sheets["Hands"][1:]} == {(None, None)}
    report = game_page(desk, game).report
    assert (report.hands_won, len(report.take_home)) == ((2, 3), 1)


def test_it_is_in_no_figure_of_the_class_but_the_lesson_has_been_taught(desk, database):
    class_id, pupils = add_class(database, "3B", NAMES)
    for _ in range(4):
        race_at_the_board(database, class_id)
    page = class_page(desk, class_id)
    assert (page.report.played, len(page.report.at_board), page.total.hands) == ([], 4, 0)
    assert not any(page.advice)
    assert list(pupil_page(desk, pupils["Ben"]).logbook.scores.values()) == [4] * 4
    rows = read_xlsx(export_class(desk, class_id, None, "xlsx", "en").content)["Games"][1:]
    assert {(row[2], row[3], row[4], row[-1]) for row in rows} == {("Ben", 4, None, "At the board")}
    assert list(lessons.progress(desk, class_id).taught) == [3]
    assert {summary.at_board for summary in past_games(desk, class_id, None, 9)[0]} == {True}


def test_nobody_failed_to_join_a_contest_with_no_tablets(desk, database):
    class_id, _ = add_class(database, "3B", NAMES)
    with lesson(database, [], "contest", class_id, teams=2, no_tablets=True) as play:
        play.teacher("end")
    assert game_page(desk, play.id).report.absent == []
    assert read_xlsx(export_class(desk, class_id, None, "xlsx", "en").content)["Games"][1:] == []
