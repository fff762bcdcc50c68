import json
import os
import subprocess

import pytest
from click.testing import CliRunner

from class24.cli.main import main
from tests.support.server import CLASS24


def solve(arguments, typed=None, language="en_GB"):
    return CliRunner(env={"LC_ALL": language}).invoke(main, f"solve {arguments}", input=typed)


def test_every_method_is_printed_with_its_strategy_and_steps():
    result = solve("5 5 5 A")
    assert result.exit_code == 0
    assert result.stdout.splitlines() == [
        "Methods: 1. Level: Hard.",
        "",
        "(5 − 1 ÷ 5) × 5 = 24",
        "  Use a fraction: 1 ÷ 5 = 1/5, 5 − 1/5 = 24/5, 24/5 × 5 = 24",
    ]


def test_no_solution_exits_with_1():
    result = solve("1 1 1 1")
    assert (result.exit_code, result.stdout) == (1, "No solution: these cards cannot make 24.\n")


@pytest.mark.parametrize(
    ("cards", "why"), [("1 2 3 Z", "“Z”"), ("1 2 3 14", "“14”"), ("1 2 3 4 5", "not 5"), ("4 6", "not 2")]
)
def test_bad_cards_are_named_and_exit_with_2(cards, why):
    result = solve(cards)
    assert (result.exit_code, result.stdout) == (2, "")
    assert why in result.stderr


def test_json_follows_the_faces_and_the_target():
    found = json.loads(solve("J k --hand-size 2 --faces ten --target 100 --json").stdout)
    assert (found["cards"], found["target"]) == ([10, 10], 100)
    assert [method["text"] for method in found["methods"]] == ["10 × 10"]


def test_json_is_printed_for_no_solution_too():
    result = solve("1 1 1 1 --json")
    assert (result.exit_code, json.loads(result.stdout)["methods"]) == (1, [])


def test_with_no_cards_it_asks_until_it_gets_a_hand():
    result = solve("", typed="3 3 8 Z\n3，3，8，8\n")
    assert result.exit_code == 0
    assert "“Z” is not a card" in result.stderr
    assert "8 ÷ (3 − 8 ÷ 3) = 24" in result.stdout


def test_input_that_ends_before_a_hand_is_not_mistaken_for_no_solution():
    assert solve("", typed="Z\n").exit_code == 2


def test_it_speaks_the_language_of_the_terminal():
    assert "用分數" in solve("5 5 5 A", language="zh_TW.UTF-8").stdout


def test_a_pipe_with_a_windows_encoding_gets_utf_8():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    printed = subprocess.check_output([*CLASS24, "solve", "5", "5", "5", "A"], env=environment)
    assert "(5 − 1 ÷ 5) × 5 = 24" in printed.decode()
