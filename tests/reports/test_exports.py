import csv
import io
import zipfile

import pytest
from openpyxl import load_workbook

from class24.locales import translate
from class24.reports.exports import class_sheets, game_sheets
from class24.reports.game import game_report
from class24.reports.progress import class_report
from class24.reports.spreadsheets import Sheet, as_csv, as_xlsx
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


def test_a_games_csv_has_the_scripted_figures(database):
    header, *rows = read_csv(
        as_csv(next(game_sheets(game_report(database, scripted_race(database).id))), str)
    )
    assert [row[:10] for row in rows] == [
        ["Ada", "Hearts", "4", "2", "3", "2", "4", "3", "75", "13.0"],
        ["Ben", "Diamonds", "4", "2", "3", "2", "5", "2", "40", "15.0"],
        ["王小明", "Hearts", "0", "0", "3", "0", "2", "0", "0", ""],
        ["Dev", "Diamonds", "0", "0", "3", "0", "0", "0", "", ""],
    ]
    ben = dict(zip(header, rows[1], strict=True))
    assert (ben["Missing brackets"], ben["Maths diary"]) == ("1", "'=Brackets first!\n我学会了")


@pytest.mark.parametrize("language", ["en", "zh-Hans", "zh-Hant"])
def test_a_games_workbook_has_every_answer_in_any_language(database, language):
    sheets = game_sheets(game_report(database, scripted_race(database).id))
    pupils, teams, hands, answers = read_xlsx(
        as_xlsx(sheets, lambda text: translate(text, language))
    ).values()
    assert (pupils[2][0], pupils[2][-1]) == ("Ben", "=Brackets first!\n我学会了")
    assert [row[1] for row in teams[1:]] == [4, 4]
    assert [(row[1], row[5]) for row in hands[1:]] == [("A 2 3 4", 2), ("3 8 8 9", 2), ("3 3 8 8", 0)]
    assert len(answers) == 1 + 11


def test_a_classs_workbook_has_a_row_for_each_pupil_and_game(database):
    class_id, _ = add_class(database, "Robins", [*NAMES, "Eve"])
    scripted_race(database, class_id)
    scripted_race(database, class_id)
    book = read_xlsx(as_xlsx(class_sheets(database, class_report(database, class_id)), str))
    assert [row[:7] for row in book["Pupils"][1::4]] == [
        ["Ada", None, 2, 6, 4, 8, 6],
        ["Eve", None, 0, 0, 0, 0, 0],
    ]
    assert dict(zip(*book["Strategies"][:2], strict=True))["Make a 1"] == 2
    assert [row[1:6] for row in book["Games"][1::4]] == [["Race", "Ada", 4, 3, 2]] * 2


def test_in_csv_a_formula_stays_text_and_a_negative_score_stays_a_number():
    rows = read_csv(as_csv(one_column(*FORMULAS, -10, 'O"Neil, Jo'), str))
    assert [row[0] for row in rows[1:]] == [*(f"'{text}" for text in FORMULAS), "-10", 'O"Neil, Jo']


def test_in_xlsx_text_is_stored_as_text_whatever_it_looks_like():
    texts = [*FORMULAS, "#N/A", "007", "1/2", "TRUE"]
    content = as_xlsx([one_column(*texts, "Odd\uffff", -10)], str)
    cells = [row[0] for row in load_workbook(io.BytesIO(content)).active.iter_rows(min_row=2)]
    assert [(cell.value, cell.data_type) for cell in cells] == [
        *((t, "s") for t in texts),
        ("Odd", "s"),
        (-10, "n"),
    ]
    assert b"<f>" not in zipfile.ZipFile(io.BytesIO(content)).read("xl/worksheets/sheet1.xml")
