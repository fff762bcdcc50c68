import pytest
from click.testing import CliRunner

from class24.cli.main import main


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
