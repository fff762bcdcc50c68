"""One file with several classes in it."""

import io

import pytest
from openpyxl import Workbook

from class24.rosters import WhichColumn, read_classes, read_roster

TWO = {"3A": ["Ada Obi", "Ben Lee"], "3B": ["Cy Park", "Di Roy"]}
ROWS = [(name, pupil) for name, pupils in TWO.items() for pupil in pupils]


def read(source, **choices):
    found = read_classes(source, **choices).classes
    return {each.name: [pupil.name for pupil in each.pupils] for each in found if not each.doubt}


def doubted(source):
    return [each.name for each in read_classes(source).classes if each.doubt]


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title.lstrip("_"))
        for row in rows:
            sheet.append([row] if isinstance(row, str) else row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    "heading",
    ["Class", "FORM", "Class name", "class_name", "Reg Group", "Homeroom", "Class 2026/27", "班级",
     "班級名稱", "Class (班级)", "Klasse", "Turma", "Pupil's class", "Next year's class"],
)  # fmt: skip
def test_a_class_column_is_found_by_its_heading(heading):
    assert read(f"Name,{heading}\n" + "\n".join(f"{pupil},{name}" for name, pupil in ROWS)) == TWO


@pytest.mark.parametrize(
    "text",
    [
        "Class;Name\n3A;Ada Obi\n3B;Cy Park\n3a;Ben Lee\n3 B;Di Roy",
        "Class,First name,Surname\n3A,Ada,Obi\n,Ben,Lee\n3B,Cy,Park\n,Di,Roy",
        "Class,Name\n3A,\n,Ada Obi\n,Ben Lee\n3B,\n,Cy Park\n,Di Roy",
        "Oak School\nClass,Name\n3A,Ada Obi\n3A,Ben Lee\nOak School\nClass,Name\n3B,Cy Park\n3B,Di Roy",
        "Class,Name\n3A,Ada Obi\n3A,Ben Lee\n3A,Total: 2\n3B,Cy Park\n3B,Di Roy\nTotal,4\nPrinted 3 May 2026",
        "Class,Name,Role\n3A,Mo Khan,Teacher\n3A,Ada Obi,Pupil\n3A,Ben Lee,Pupil\n3B,Cy Park,\n3B,Di Roy,",
        "Year,Class,Name\n3,A,Ada Obi\n3,A,Ben Lee\n3,B,Cy Park\n3,B,Di Roy",
        "Year,Class,Name\n2,3A,Ada Obi\n3,3A,Ben Lee\n3,3B,Cy Park\n3,3B,Di Roy",
        "Name,Class,New class\nAda Obi,2A,3A\nBen Lee,2B,3A\nCy Park,2A,3B\nDi Roy,2B,3B",
        "Name,Last year's class,Class\nAda Obi,2A,3A\nBen Lee,2B,3A\nCy Park,2A,3B\nDi Roy,2B,3B",
        "Class,Name,Class,Name\n3A,Ada Obi,3B,Cy Park\n3A,Ben Lee,3B,Di Roy",
        "3A\tAda Obi\n3A\tBen Lee\n3B\tCy Park\n3B\tDi Roy",
        "3A\t3B\nAda Obi\tCy Park\nBen Lee\tDi Roy",
        "3A\nAda Obi\nBen Lee\n\n3B\nCy Park\nDi Roy",
        "Class: 3A\n1. Ada Obi\n2. Ben Lee\nClass: 3B\n1. Cy Park\n2. Di Roy",
        "3A - Mrs Khan\nNo,Name\n1,Ada Obi\n2,Ben Lee\n3B - Mr Fox\nNo,Name\n1,Cy Park\n2,Di Roy",
        "Name,Sex\n3A\nAda Obi,F\nBen Lee,M\n3B\nCy Park,M\nDi Roy,F",
        "3A: Ada Obi, Ben Lee\n3B: Cy Park, Di Roy",
    ],
)
def test_the_ways_that_an_office_lays_two_classes_out(text):
    assert read(text) == TWO
    assert doubted(text) == []


def test_classes_named_by_a_year_are_not_taken_for_closing_lines():
    text = "Class,Name\nReception,Ada\nReception,Ben\nYear 1,Cy\nYear 2,Di"
    assert read(text) == {"Reception": ["Ada", "Ben"], "Year 1": ["Cy"], "Year 2": ["Di"]}


def test_a_chinese_list_joins_the_year_and_the_class():
    text = "年级,班级,姓名\n三年级,1班,孙悦\n四年级,1班,王伟\n四年级,2班,李娜"
    assert read(text.encode("gb18030")) == {
        "三年级1班": ["孙悦"],
        "四年级1班": ["王伟"],
        "四年级2班": ["李娜"],
    }
    assert list(read("年級,班級,座號,姓名\n3,1,1,陳怡君\n4,1,1,林志豪")) == ["3-1", "4-1"]
    assert read("三(1)班名单\n孙悦、王伟\n三(2)班名单\n李娜、张敏") == {
        "三(1)班": ["孙悦", "王伟"],
        "三(2)班": ["李娜", "张敏"],
    }


def test_each_class_keeps_its_own_teams():
    found = read_classes("Name,Class,Team\nAda,3A,Owls\nBen,3A,Wrens\nCy,3B,Owls\nDi,3B,").classes
    assert [[pupil.team for pupil in each.pupils] for each in found] == [["Owls", "Wrens"], ["Owls", None]]


def test_a_pupil_with_no_class_is_shown_and_put_in_none():
    text = "Name,Class\nAda,3A\nBen,3A\nCy,\nDi,3B\nEd,3B"
    assert read(text) == {"3A": ["Ada", "Ben"], "3B": ["Di", "Ed"]}
    assert [each.pupils[0].name for each in read_classes(text).classes if each.doubt] == ["Cy"]


@pytest.mark.parametrize("cell", ["1.0", "1E+00", "１"])
def test_a_class_is_one_however_a_spreadsheet_prints_its_number(cell):
    assert read(f"Name,Year,Class\nAda,3,{cell}\nBen,3,1\nCy,4,1") == {"3-1": ["Ada", "Ben"], "4-1": ["Cy"]}


@pytest.mark.parametrize("cell", ["", "n/a", "NaN", "#DIV/0!", "-"])
def test_a_cell_that_names_no_class_makes_none(cell):
    text = f"Name,Year,Class\nAda,3,{cell}\nBen,3,1\nCy,4,1"
    assert (read(text), doubted(text)) == ({"3-1": ["Ben"], "4-1": ["Cy"]}, [""])


def test_a_broken_cell_costs_only_its_row():
    first, _ = read_classes("Name,Class\nAda,3A\n#REF!,3A\nDi,3B").classes
    assert (len(first.pupils), first.left_out) == (1, ("#REF!",))


def test_two_class_columns_are_asked_about():
    text = "Name,Class 2025,Class 2026\nAda,2A,3A\nBen,2A,3B"
    with pytest.raises(WhichColumn) as question:
        read_classes(text)
    assert question.value.code == "which_class_column"
    assert read(text, class_columns=[3]) == {"3A": ["Ada"], "3B": ["Ben"]}
    assert read(text, class_columns=[0]) == {"": ["Ada", "Ben"]}


@pytest.mark.parametrize(
    "text",
    [
        "Ada\nBen\nCy",
        "Name,Year\nAda,3\nBen,4\nCy,4",
        "Name,Table\nAda,1A\nBen,1B\nCy,1B",
        "Owls: Ada, Ben\nWrens: Cy",
        "Year 3\nClass 3A\nClass teacher: Mrs Khan\nAda\nBen\nCy\nClass total: 3",
        "1 Al\n2 Bo\n3 Cy",
    ],
)
def test_one_class_stays_one(text):
    (only,) = read_classes(text).classes
    assert only.pupils == read_roster(text).pupils


def test_a_sheet_for_each_class_beside_sheets_that_are_none():
    book = workbook(
        All=["Name", *(pupil for _, pupil in ROWS)],
        _3A=["Name", *TWO["3A"]],
        _3B=TWO["3B"],
        Staff=["Name", "Mo Khan"],
        Notes=["Ask the office"],
        Figures=[[1, 2], [3, 4]],
    )
    assert read(book) == TWO
    assert doubted(book) == ["All", "Staff", "Notes", "Figures"]


def test_a_sheet_of_the_whole_school_does_not_double_its_classes():
    book = workbook(All=[("Class", "Name"), *ROWS], _3A=["Name", *TWO["3A"]], _3B=["Name", "Cy Park"])
    assert read(book) == TWO


def test_a_sheet_that_nobody_named_takes_its_title_row():
    assert read(workbook(Sheet1=["3A", "Name", *TWO["3A"]], Sheet2=["Class: 3B", "Name", *TWO["3B"]])) == TWO
    assert list(read(workbook(Sheet1=TWO["3A"]))) == [""]
