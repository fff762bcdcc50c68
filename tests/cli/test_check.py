import pytest
from click.testing import CliRunner

from class24.cli.main import main


@pytest.mark.parametrize(
    ("arguments", "status", "printed"),
    [
        ("3 3 8 8 --answer 8/(3-8/3)", 0, "correct: Yes, that makes 24!"),
        ("A A 5 5 --answer -1+5*5*1", 0, "correct: "),
        ("J K --hand-size 2 --faces ten --target 100 --answer JxK=100", 0, "correct: Yes, that makes 100!"),
        ("3 3 8 8 --answer 3+3+8+8", 1, "wrong_value: That makes 22, not 24."),
        ("3 3 8 8 --answer 3*8", 1, "wrong_cards: Use every card. You left out: 3, 8"),
        ("3 3 8 8 --answer 8*8/(3-3)", 1, "divide_by_zero: (3 − 3) makes 0"),
        ("3 3 8 8 --answer ''", 1, "unreadable: "),
        ("3 3 8 Z --answer 3*8", 1, "“Z” is not a card"),
    ],
)
def test_the_verdict_is_printed_and_only_a_correct_answer_exits_with_0(arguments, status, printed):
    result = CliRunner(env={"LC_ALL": "en_GB"}).invoke(main, f"check {arguments}")
    assert result.exit_code == status
    assert result.output.startswith(printed)
