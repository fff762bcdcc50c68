"""Lists as they come from other countries, from mail programs and from a teacher's own typing."""

import io
import json
from pathlib import Path

import pytest
from openpyxl import Workbook

from class24.rosters import WhichColumn, read_roster
from class24.text import Refusal

CASES = json.loads((Path(__file__).parents[1] / "fixtures/class-lists.json").read_text(encoding="utf-8"))


def read(source, **options):
    """As `name/team`, or the name alone."""
    pupils = read_roster(source, **options).pupils
    return [f"{pupil.name}/{pupil.team}" if pupil.team else pupil.name for pupil in pupils]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_an_ordinary_list_gives_its_pupils_whether_saved_or_pasted(case):
    encoding = case.get("encoding", "utf-8")
    saved = read_roster(
        case["text"].encode(encoding), encoding=encoding if "choose_encoding" in case else None
    )
    assert [[pupil.name, pupil.team] for pupil in saved.pupils] == case["pupils"]
    assert read_roster(case["text"]) == saved


@pytest.mark.parametrize(
    "header",
    [
        "Apellidos;Nombre;Equipo",
        "Primer apellido;Nombre del alumno;Grupo",
        "NOM;PRENOM;Équipe",
        "Nom de l’élève;Prénom;Groupe",
        "Nachname;Vorname;Gruppe",
        "Name;Vorname;Tischgruppe",
        "Sobrenome;Nome;Equipe",
        "Cognome;Nome;Squadra",
        "Фамилия;Имя ученика;Команда",
        "Pupil surname;Legal forename;Team name",
    ],
)
def test_headings_are_known_in_each_language(header):
    assert read(f"{header}\nPark;Ada;Owls\nde Wit;Bo;Wrens") == ["Ada Park/Owls", "Bo de Wit/Wrens"]


def test_a_whole_name_is_not_joined_to_a_first_name_beside_it():
    assert read("Name,First name\nAdaeze Obi,Ada\nBo Lind,Bo") == ["Adaeze Obi", "Bo Lind"]


@pytest.mark.parametrize(
    "text",
    [
        "Team 1: Amy, Ben and Cara\nTeam 2: Dan",
        "Class 3C\nTeacher: Mrs Lee\n\nTeam 1: Amy; Ben;\nCara\nTeam 2: Dan\nTotal: 4",
        "- **Team 1:** Amy, Ben, Cara\n- **Team 2:** Dan",
        'Team 1: Amy,Ben,Cara\n"Team 2: Dan",,',
        "Name,Team\nAmy,TEAM 1.\nBen,Team 1\nCara,Team 1\nDan,Team 2",
        'Team,Members\nTeam 1,"Amy, Ben, Cara"\nTeam 2,Dan',
        "Team 1:\nAmy, Ben, Cara\nTeam 2:\nDan",
        "Team 1\nAmy\nBen\nCara\n\nTeam 2\nDan",
        "Class 3C\nTeam 1\n1. Amy\n2. Ben\n3. Cara\nTeam 2\n1. Dan",
        "No,Name\nTeam 1,\n1,Amy\n2,Ben\n3,Cara\nTeam 2,\n4,Dan",
        "Team 1\tTeam 2\nAmy\tDan\nBen\t\nCara\t",
        "Amy,Team 1\nBen,Team 1\nCara,Team 1\nDan,Team 2",
    ],
)
def test_a_list_by_teams_gives_each_pupil_their_team(text):
    assert read(text) == ["Amy/Team 1", "Ben/Team 1", "Cara/Team 1", "Dan/Team 2"]


@pytest.mark.parametrize(
    "text",
    [
        "Class 3C: Amy Lee, Ben Wu, Cara Roy, Dan Fox",
        "Girls: Amy Lee, Ben Wu\nBoys: Cara Roy, Dan Fox",
        "Robins\nAmy Lee, Ben Wu, Cara Roy, Dan Fox",
        "Amy Lee, Ben Wu, Cara Roy\nDan Fox",
        '"Amy Lee" <a@example.org>, Ben Wu <b@example.org>,\nCara Roy <c@example.org>, Dan Fox',
        "To: Amy Lee <a@example.org>; Ben Wu <b@example.org>; x@example.org; Cara Roy; Dan Fox",
        "Amy Lee <a@example.org>\nBen Wu <b@example.org>\nCara Roy <c@example.org>\nDan Fox <d@example.org>",
        "No Name Sex\n1 Amy Lee F\n2 Ben Wu M\n3 Cara Roy F\n4 Dan Fox M",
    ],
)
def test_names_that_are_strung_along_are_one_pupil_each(text):
    assert read(text) == ["Amy Lee", "Ben Wu", "Cara Roy", "Dan Fox"]


@pytest.mark.parametrize(
    "text", ["Amy,Jo,Lee\nBen,Wu", "Lee, Amy, Red\nWu, Ben, Blue", "张伟,张强,李梅\n李娜,李军,王丽"]
)
def test_what_may_be_a_table_of_names_is_asked_about(text):
    with pytest.raises(WhichColumn):
        read_roster(text)


@pytest.mark.parametrize("text", ["No,Name,Team\n1,,Owls\n2,,Wrens", "No,Team\n1,Owls\n2,Wrens"])
def test_teams_are_not_taken_for_names_that_are_missing(text):
    with pytest.raises(WhichColumn):
        read_roster(text)


@pytest.mark.parametrize(
    "text",
    [
        "一组 张伟 李娜\n二组 王芳 刘洋",
        "一组\t张伟、李娜\n二组\t王芳、刘洋",
        "组别,组员\n一组,张伟、李娜\n二组,王芳、刘洋",
        "一组：\n张伟\n李娜\n二组：\n王芳\n刘洋",
    ],
)
def test_a_chinese_list_by_teams_gives_each_pupil_their_team(text):
    assert read(text) == ["张伟/一组", "李娜/一组", "王芳/二组", "刘洋/二组"]


def test_any_word_with_a_colon_between_the_names_is_a_team_but_for_the_sexes():
    assert read("Owls:\nAmy\nBen\nWrens:\nCy") == ["Amy/Owls", "Ben/Owls", "Cy/Wrens"]
    assert read("Girls:\nAmy\nBoys:\nBen") == ["Amy", "Ben"]


def test_commas_and_spaces_within_one_name_do_not_split_it():
    assert read("No\tName\n1\tWu, Ben, Jr\n2\tLee, Sam\n3\t欧阳 娜娜") == [
        "Wu, Ben, Jr",
        "Lee, Sam",
        "欧阳娜娜",
    ]


def test_a_remark_does_not_turn_a_table_into_a_string_of_names():
    assert read("1,张伟,男,足球、篮球\n2,李娜,女,\n3,王芳,女,") == ["张伟", "李娜", "王芳"]


@pytest.mark.parametrize(
    "footer",
    [
        "Boys: 6 | Girls: 6",
        "6 boys, 6 girls",
        "Girls 6",
        "男生6人 女生6人",
        "男：6 女：6",
        "Jungen: 6 Mädchen: 6",
        "Всего: 12",
        "Printed on 3 May 2024",
        "Absent today: 2",
    ],
)
@pytest.mark.parametrize("above", ["Amy\nBen Page\nCara\n", "No\tName\n1\tAmy\n2\tBen Page\n3\tCara\n"])
def test_a_footer_is_left_out_and_reported(above, footer):
    roster = read_roster(above + footer)
    assert (roster.names, roster.left_out) == (["Amy", "Ben Page", "Cara"], (footer,))


def test_pupils_whose_names_are_also_a_lists_words_stay():
    names = ["Amy House", "Aluna", "Nino", "Page", "Kim Sum", "Tim Mesa", "共青", "Tess Miss"]
    assert read("\n".join(names)) == names
    assert read("\n".join(f"{n} {name}" for n, name in enumerate(names[:6], 1))) == names[:6]


def test_a_merged_team_cell_is_filled_down_its_rows_and_no_further():
    book = Workbook()
    for row in [
        ["Robins"],
        ["Team", "Name"],
        ["Red", "Amy"],
        [None, "Ben"],
        [None, "Cy"],
        ["Blue", "Di"],
        [],
        [None, "Ed"],
    ]:
        book.active.append(row)
    for cells in ("A1:B1", "A3:A4", "A6:A8", "B6:B7"):
        book.active.merge_cells(cells)
    book.save(file := io.BytesIO())
    assert read(file.getvalue()) == ["Amy/Red", "Ben/Red", "Cy", "Di/Blue", "Ed/Blue"]


def test_merged_team_cells_are_known_when_pasted_but_a_few_empty_cells_are_not_filled():
    pasted = "Team\tName\nRed\tAmy\n\tBen\n\tCy\nBlue\tDi\n\tEd\n\tFlo"
    assert read(pasted) == ["Amy/Red", "Ben/Red", "Cy/Red", "Di/Blue", "Ed/Blue", "Flo/Blue"]
    assert read("Name,Team\nAmy,Red\nBen,\nCy,Blue\nDi,") == ["Amy/Red", "Ben", "Cy/Blue", "Di"]


@pytest.mark.parametrize(
    "plan",
    [
        "讲台\n王子涵\t李明\t张欣怡\n陈浩然\t赵磊\t孙一诺",
        "三(1)班座位表\n王子涵,李明,过道,张欣怡\n陈浩然,赵磊,过道,孙一诺\n前门,,讲  台,\n班主任：周老师",
        "\t講桌\n第一排\t王子涵\t李明\t张欣怡\n第2排\t陈浩然\t\t赵磊\n第三排：孙一诺",
    ],
)
def test_a_seating_plan_gives_everybody_in_it(plan):
    assert read(plan) == ["王子涵", "李明", "张欣怡", "陈浩然", "赵磊", "孙一诺"]


def test_one_bad_row_still_leaves_the_rest_to_a_preview():
    with pytest.raises(WhichColumn) as caught:
        read_roster("Name\nAda\n#REF!\nBen")
    assert (caught.value.rest.names, caught.value.rest.left_out) == (["Ada", "Ben"], ("#REF!",))


@pytest.mark.parametrize(
    ("encoding", "code"),
    [("klingon", "no_such_encoding"), ("hex", "no_such_encoding"), ("utf-8", "not_a_list")],
)
def test_an_encoding_that_is_unknown_or_does_not_fit_is_named(encoding, code):
    with pytest.raises(Refusal, match=encoding) as caught:
        read_roster("Renée".encode("cp1252"), encoding=encoding)
    assert caught.value.code == code
