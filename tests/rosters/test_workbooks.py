import io
import zipfile

import pytest
from openpyxl import Workbook

from class24.rosters import Pupil, WhichSheet, read_roster
from class24.text import Refusal

LIST = [["三年级二班"], [], ["学号", "姓名", "小组"], [1, "孙悦", 1], [], [2, "周子墨", 2]]
PUPILS = (Pupil("孙悦", "1"), Pupil("周子墨", "2"))


def workbook(hidden=(), **sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def with_member(data, name, content):
    file = io.BytesIO(data)
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


def test_the_list_is_found_among_empty_hidden_and_other_sheets():
    data = workbook(hidden=["old"], notes=[["Bring wellies"]], old=[["Name"], ["Ada"]], now=LIST)
    assert read_roster(data).pupils == PUPILS


def test_a_list_need_not_start_in_the_corner():
    assert read_roster(workbook(one=[[], *([None, None, *row] for row in LIST)])).pupils == PUPILS


def test_among_several_lists_a_sheet_can_be_chosen():
    data = workbook(Owls=[["Name"], ["Ada"]], Wrens=LIST)
    assert read_roster(data, sheet="Wrens").pupils == PUPILS
    for sheet in (None, "Larks"):
        with pytest.raises(WhichSheet) as caught:
            read_roster(data, sheet=sheet)
        assert caught.value.sheets == ("Owls", "Wrens")


@pytest.mark.parametrize(
    ("make", "code", "cause"),
    [
        (lambda: workbook(Owls=LIST, Wrens=LIST), "several_sheets", "Owls, Wrens"),
        (lambda: workbook(), "no_names", "no names"),
        (lambda: workbook(one=[["Ada"]] * 2100), "too_many_rows", "2000"),
        (lambda: workbook(one=LIST)[:900], "damaged_workbook", "damaged"),
        (lambda: with_member(workbook(one=LIST), "xl/big.xml", bytes(11 << 20)), "too_large", "unpacks"),
        (lambda: with_member(b"", "word/document.xml", "<w/>"), "not_a_list", "XLSX"),
    ],
)
def test_a_workbook_that_cannot_be_read_is_refused_with_the_cause(make, code, cause):
    with pytest.raises(Refusal, match=cause) as caught:
        read_roster(make())
    assert caught.value.code == code
