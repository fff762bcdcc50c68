import csv
import io
import tempfile
import zipfile
from datetime import datetime

import pytest
from openpyxl import load_workbook

from class24.locales import translate
from class24.reports.exports import game_sheets
from class24.reports.spreadsheets import Sheet, as_csv, as_xlsx
from class24.services.games import game_report
from class24.services.reports import export_class, export_game
from class24.text import Text
from tests.reports.scripted import NAMES, scripted_race
from tests.support.lessons import add_class

FORMULAS = ["=1+1", "+1", "-1+2", "@SUM(A1)", "＝1+1", " =1", "\t=1", '=HYPERLINK("x","y")']


def read_csv(content):
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def read_xlsx(content):
    return {sheet.title: [list(row) for row in sheet.values] for sheet in load_workbook(io.BytesIO(content))}


def one_column(*values):
    return Sheet(Text("Pupils"), [Text("Name")], [[value] for value in values])


def test_a_games_csv_has_the_scripted_figures(desk, database):
    header, *rows = read_csv(as_csv(next(game_sheets(game_report(desk, scripted_race(database).id))), str))
    assert [row[:10] for row in rows] == [
        ["Ada", "Hearts", "4", "2", "3", "2", "4", "3", "75", "13.0"],
        ["Ben", "Diamonds", "4", "2", "3", "2", "5", "2", "40", "15.0"],
        ["王小明", "Hearts", "0", "0", "3", "0", "2", "0", "0", ""],
        ["Dev", "Diamonds", "0", "0", "3", "0", "0", "0", "", ""],
    ]
    ben = dict(zip(header, rows[1], strict=True))
    assert (ben["Missing brackets"], ben["Maths diary"]) == ("1", "'=Brackets first!\n我学会了")


@pytest.mark.parametrize("language", ["en", "zh-Hans", "zh-Hant"])
def test_a_games_workbook_has_every_answer_in_any_language(desk, database, language):
    sheets = game_sheets(game_report(desk, scripted_race(database).id))
    pupils, teams, hands, answers = read_xlsx(
        as_xlsx(sheets, lambda text: translate(text, language))
    ).values()
    assert (pupils[2][0], pupils[2][18]) == ("Ben", "=Brackets first!\n我学会了")
    assert [row[1] for row in teams[1:]] == [4, 4]
    assert [(row[1], row[5]) for row in hands[1:]] == [("A 2 3 4", 2), ("3 8 8 9", 2), ("3 3 8 8", 0)]
    assert len(answers) == 1 + 11


def test_a_classs_workbook_has_a_row_for_each_pupil_and_game(desk, database):
    class_id, _ = add_class(database, "Robins", [*NAMES, "Eve"])
    scripted_race(database, class_id)
    scripted_race(database, class_id)
    book = read_xlsx(export_class(desk, class_id, None, "xlsx", "en").content)
    assert [row[:7] for row in book["Pupils"][1::4]] == [
        ["Ada", None, 2, 6, 4, 8, 6],
        ["Eve", None, 0, 0, 0, 0, 0],
    ]
    assert dict(zip(*book["Strategies"][:2], strict=True))["Make a 1"] == 2
    assert [row[1:6] for row in book["Games"][1::5]] == [["Race", "Ada", 4, 3, 2]] * 2


def test_in_csv_a_formula_stays_text_and_a_negative_score_stays_a_number():
    rows = read_csv(as_csv(one_column(*FORMULAS, -10, 'O"Neil, Jo'), str))
    assert [row[0] for row in rows[1:]] == [*(f"'{text}" for text in FORMULAS), "-10", 'O"Neil, Jo']


def test_in_xlsx_text_is_stored_as_text_whatever_it_looks_like():
    texts = [*FORMULAS, "#N/A", "007", "1/2", "TRUE", "<r>&</r>", "{=1+1}", "http://a.test"]
    content = as_xlsx([one_column(*texts, "Odd\uffff", -10)], str)
    cells = [row[0] for row in load_workbook(io.BytesIO(content)).active.iter_rows(min_row=2)]
    assert [(cell.value, cell.data_type) for cell in cells] == [
        *((t, "s") for t in texts),
        ("Odd", "s"),
        (-10, "n"),
    ]
    assert b"<f>" not in zipfile.ZipFile(io.BytesIO(content)).read("xl/worksheets/sheet1.xml")


def test_new_columns_come_after_the_released_ones(desk, database):
    header, *_ = read_csv(export_game(desk, scripted_race(database).id, "csv", "en").content)
    assert ",".join(header) == (
        "Name,Team,Score,Stars,Hands,Hands solved,Answers,Right answers,Accuracy %,Median seconds,"
        "Missing brackets,A card left out,A card used twice,A number that is not in the hand,Dividing by 0,"
        "“No solution” called wrongly,A puzzle’s rule broken,A slip or a guess,Maths diary,Attendance,Guest,"
        "Hints"
    )


def test_a_workbook_needs_no_room_on_any_disk(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "nowhere"))
    assert read_xlsx(as_xlsx([one_column("Ada", datetime(2026, 3, 1, 9, 30))], str)) == {
        "Pupils": [["Name"], ["Ada"], [datetime(2026, 3, 1, 9, 30)]]
    }
