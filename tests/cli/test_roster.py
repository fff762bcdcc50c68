import pytest
from click.testing import CliRunner

from class24.cli.main import main
from class24.store import classes
from class24.store.database import open_database


@pytest.fixture
def roster(tmp_path):
    def run(content, *options, language="en"):
        path = tmp_path / "class.csv"
        path.write_bytes(content)
        return CliRunner().invoke(main, ["roster", str(path), *options], env={"LC_ALL": language})

    return run


def test_names_are_printed_one_a_line_and_titles_are_only_mentioned(roster):
    result = roster(b"Class 3C\nNo;Name\n1;Ada Obi\n2;Ben Wu\n")
    assert (result.exit_code, result.stdout, result.stderr) == (
        0,
        "Ada Obi\nBen Wu\n",
        "Left out: Class 3C\n",
    )


def test_an_ambiguous_list_prints_no_names_and_offers_its_columns(roster):
    result = roster(b"Obi,Ada\nWu,Ben\n")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "--column 2  Ada, Ben" in result.stderr


def test_the_column_option_settles_it(roster):
    assert roster(b"Obi,Ada\nWu,Ben\n", "--column", "2", "--column", "1").stdout == "Ada Obi\nBen Wu\n"


def test_a_refusal_is_in_the_teachers_language(roster):
    result = roster(b"", language="zh_CN.UTF-8")
    assert (result.exit_code, result.stderr) == (1, "名单里没有姓名。\n")


def saved_in(folder):
    database = open_database(folder)
    with database.reading() as db:
        saved = {
            c.name: [(p.shown, p.team) for p in classes.pupils_of(db, c.id)]
            for c in classes.all_classes(db, 1)
        }
    database.close()
    return saved


def test_saving_a_list_again_adds_only_the_new_pupils(roster, tmp_path):
    first = roster(b"Name,Team\nAda,Owls\nBen,Wrens\n", "--save", "3C", "--data", str(tmp_path))
    again = roster(b"Ben\nAda\nBen\n", "--save", "3c", "--data", str(tmp_path))
    assert (first.exit_code, first.stdout) == (0, "Ada\nBen\n")
    assert again.stderr == "Saved in 3C. New pupils: 1. Already there: 2.\n"
    assert saved_in(tmp_path) == {"3C": [("Ada", "Owls"), ("Ben (1)", "Wrens"), ("Ben (2)", None)]}


def test_saving_moves_a_pupil_to_another_team_only_when_asked(roster, tmp_path):
    save = "--save", "3C", "--data", str(tmp_path)
    roster(b"Name,Team\nAda,Owls\n", *save)
    assert "usual team: 1" in roster(b"Name,Team\nAda,Wrens\n", *save).stderr
    assert saved_in(tmp_path) == {"3C": [("Ada", "Owls")]}
    roster(b"Name,Team\nAda,Wrens\n", *save, "--update-teams")
    assert saved_in(tmp_path) == {"3C": [("Ada", "Wrens")]}


def test_a_list_that_cannot_be_saved_whole_saves_nothing(roster, tmp_path):
    result = roster(b"Name,Team\nAda,Owls\nBen," + b"W" * 40, "--save", "3C", "--data", str(tmp_path))
    assert (result.exit_code, result.stdout, saved_in(tmp_path)) == (1, "", {})
    assert "too long" in result.stderr


def test_the_encoding_option_names_a_codec(roster):
    assert (
        roster("Zoë Müller\rBo".encode("mac_roman"), "--encoding", "mac_roman").stdout == "Zoë Müller\nBo\n"
    )
