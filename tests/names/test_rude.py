import pytest

from class24.rude import is_rude
from tests.support.names import CLASSES


@pytest.mark.parametrize(
    "name",
    [
        *("fuck", "FUCK you", "f u c k", "f.u.c.k", "fu ck", "ｆｕｃｋ", "fuuuck", "f\u200buck", "fück"),
        *("sh1t", "5h1t", "b1tch", "a55", "dick69", "BigDick", "fuckyou", "fuckoff", "shitface", "🖕"),
        *("傻逼", "傻 逼", "大傻逼", "操你妈", "他媽的", "幹你娘", "王八蛋", "賤人", "小明fuck"),
    ],
)
def test_a_swear_word_is_flagged_through_its_disguise(name):
    assert is_rude(name)


def test_real_names_that_contain_such_letters_are_not():
    names = [
        *("Cassandra", "Dickson", "Hancock", "Scunthorpe", "Shital", "Titus", "Analise", "Fukuda", "Phuc"),
        *(
            "Harshit",
            "Yamashita",
            "Montenegro",
            "Analía",
            "Cummings",
            "Essex",
            "Ana L",
            "Ana L.",
            "Kai 455",
            "Sam B S",
            "Peacock",
        ),
        *("曹操", "马日新", "李性德", "陳幹", *CLASSES["en"], *CLASSES["zh-Hans"]),
    ]
    assert [name for name in names if is_rude(name)] == []
