import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from class24.rosters import MAX_BYTES, Column, Pupil, WhichColumn, read_roster
from class24.text import Refusal

WESTERN = ["Maya Patel", "René Dubois", "Chloë D'Arcy"]
SIMPLIFIED = ["孙悦", "周子墨", "吴佳怡", "郑天宇"]
TRADITIONAL = ["許家豪", "鄭雅筑", "謝承恩", "蘇郁婷"]


def listed(pattern, names=WESTERN, above="", below=""):
    rows = (
        pattern.format(n=n, name=name, first=name.split()[0], last=name.split()[-1])
        for n, name in enumerate(names, 1)
    )
    return above + "\n".join(rows) + below


def refusal_of(source, *columns):
    with pytest.raises(Refusal) as caught:
        read_roster(source, columns)
    return caught.value


@pytest.mark.parametrize(
    "text",
    [
        listed("{name}"),
        listed("  {name}\u00a0\n"),
        listed('"{name}"'),
        listed("{name},"),
        pytest.param(listed("{n},{name},", below="\n,," * 100_000), id="a long empty tail"),
        listed("{name}\r"),
        listed("{name}").replace("\n", "\r"),
        listed("{name}").replace("é", "e\u0301").replace("Maya ", "\u200bMaya  "),
        listed("{n}. {name}", below="\n4.\n5."),
        listed("({n}) {name}", above="Robins\n"),
        listed("{n} {name}"),
        listed("• {name}"),
        listed("{name}", above="Class 3C\nAutumn term\n\n", below="\nTotal: 3"),
        listed("{name}", above="PUPIL'S NAME\n"),
        listed("{name}", above="Pupils\nName\n"),
        listed("{n},{name},F"),
        listed("{n},{name},Red", above="Pupils\n"),
        listed("{n},{name}", above="Nr,Schüler\n"),
        listed("{name};p{n}@example.org"),
        listed("{n}|{name}", above="No|Name\n"),
        listed("{n};{name}", above="sep=;\nID;Student name\n", below="\nTotal;3"),
        listed("{n}\t{name}\tSam Lee", above="Class 3C, Oak School\n#\tName\tParent name\n"),
        listed("{n}   {name}   F", above="No.   Name   Sex\n"),
        listed("{last},{first}", above="SURNAME,Forename\n"),
        listed("{first},{last}", above="Name,Surname\n"),
        listed("{name},{last}", above="Name,Surname\n"),
        listed("{first},{last},{name}", above="first_name,last_name,full_name\n"),
        listed("10{n},{name}", above="Student,Name\n"),
        listed("{n},{name}\nNo,Name", above="No,Name\n"),
        f"No,Name,,No,Name\n1,{WESTERN[0]},,3,{WESTERN[2]}\n2,{WESTERN[1]},,,",
        ", ".join(WESTERN),
    ],
)
def test_a_list_as_teachers_keep_it_gives_the_names_of_a_clean_one(text):
    assert read_roster(text).names == WESTERN


@pytest.mark.parametrize(
    "text",
    [
        listed("{n}、{name}", SIMPLIFIED),
        listed("{n}{name}", SIMPLIFIED, above="三（2）班\n", below="\n共4人"),
        listed("{n}，{name}，女", SIMPLIFIED, above="序号，姓　名，性别\n"),
        listed("{n} {name} 女", SIMPLIFIED, above="学号 姓名 性别\n").replace("孙悦", "孙　悦"),
        listed("{name}", SIMPLIFIED, above="姓名 Name\n").replace("孙悦", "孙  悦"),
        listed("{name}\t男\t第{n}组", SIMPLIFIED),
        "姓,名\n" + "\n".join(f"{name[0]},{name[1:]}" for name in SIMPLIFIED),
        "孙悦、周子墨、\n吴佳怡、郑天宇。",
        " ".join(SIMPLIFIED),
    ],
)
def test_a_chinese_list_gives_the_names_of_a_clean_one(text):
    assert read_roster(text).names == SIMPLIFIED


@pytest.mark.parametrize("pattern", ["{name}", "{n},{name}"])
@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        *[(WESTERN, encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")],
        *[(SIMPLIFIED, encoding) for encoding in ("utf-8", "utf-16", "gbk")],
        *[(TRADITIONAL, encoding) for encoding in ("utf-8", "utf-16", "big5")],
    ],
)
def test_each_of_excels_encodings_is_read(pattern, names, encoding):
    assert read_roster(listed(pattern, names).encode(encoding)).names == names


@pytest.mark.parametrize(
    "names",
    [
        ["Sam Lee", "Ada", "Sam Lee"],
        ["Pupil 1", "Pupil 2", "Pupil 3"],
        ["Ben 2", "Ada", "Lee, Sam", "Tom"],
        ["=SUM(A1)", "<b>Ada</b>", "Count Basie"],
        ["Ada"],
    ],
)
def test_namesakes_and_odd_names_are_kept_as_they_are(names):
    assert read_roster("\n".join(names)).names == names


def test_the_preview_shows_columns_teams_and_what_was_left_out():
    roster = read_roster("Class 3C\nNo,Name,Group\n1,Ada,Owls\n2,,Owls\n3,Ben,\n4,,")
    assert roster.columns[1] == Column(2, "Name", ("Ada", "Ben"))
    assert (roster.name_columns, roster.team_column) == ((2,), 3)
    assert roster.pupils == (Pupil("Ada", "Owls"), Pupil("Ben", None))
    assert roster.left_out == ("Class 3C", "2 Owls")


def test_two_columns_of_names_with_no_header_are_offered_and_not_guessed():
    text = listed("{last}, {first}")
    refusal = refusal_of(text)
    assert isinstance(refusal, WhichColumn)
    assert "1 (Patel), 2 (Maya)" in str(refusal)
    assert [column.samples[0] for column in refusal.columns] == ["Patel", "Maya"]
    assert read_roster(text, [2, 1]).names == WESTERN


def test_the_caller_can_overrule_the_header():
    assert read_roster("Name,Known as\nAdaeze,Ada", [2]).names == ["Ada"]


@pytest.mark.parametrize(
    ("source", "columns", "code", "cause"),
    [
        (b"", (), "no_names", "no names"),
        ("Name,Team\n", (), "no_names", "no names"),
        ("1,2\n3,4", (), "which_column", "No column"),
        ("中文姓名,英文姓名\n孙悦,Sunny", (), "which_column", "2 (英文姓名)"),
        ("No,Name\n1,Ada\n2,Lee, Sam\n3,Ben", (), "uneven_row", "Row 3"),
        ('No,Name\n1,"Ada\n2,Ben\n3,Cai', (), "open_quote", "Row 2"),
        ("Name\nAda\n#REF!", (), "not_a_name", "Row 3 has “#REF!”"),
        ("No,Name\n1,Ada", (1,), "not_a_name", "Row 2"),
        ("No,Name\n1,Ada", (7,), "no_such_column", "column 7"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), (), "old_workbook", ".xls"),
        ("Ada\nB\x00en", (), "control_character", "Row 2"),
        pytest.param("Ada," * 101, (), "too_many_columns", "100 cells", id="wide"),
        (b"%PDF-1.7\n1 0 obj\n", (), "not_a_list", "CSV"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + bytes(range(256)), (), "not_a_list", "CSV"),
        pytest.param(b"A" * (MAX_BYTES + 1), (), "too_large", "2 MB", id="large"),
        pytest.param("Ada\n" * 2001, (), "too_many_rows", "2000", id="one row over"),
        pytest.param("Ada\n" * 400_000, (), "too_many_rows", "2000", id="long"),
    ],
)
def test_a_list_that_cannot_be_read_is_refused_with_the_cause(source, columns, code, cause):
    refusal = refusal_of(source, *columns)
    assert refusal.code == code
    assert cause in str(refusal)


def test_the_header_does_not_count_towards_the_row_limit():
    assert len(read_roster("Name\n" + "Ada\n" * 2000).pupils) == 2000


PIECES = ["Name", "Surname", "Team", "Ada", "孙悦", "姓", "Total", "1", "1. ", "、", *' ,;\t\n\r"']


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(PIECES)).map("".join) | st.binary())
def test_any_input_gives_names_or_a_refusal(source):
    try:
        names = read_roster(source).names
    except Refusal:
        return
    assert names
    assert all(name and name == name.strip() for name in names)
