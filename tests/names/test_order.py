from itertools import pairwise

import pytest

from class24.names import counting_order


@pytest.mark.parametrize(
    "listed",
    [
        "一(1)班 一（2）班 一(10)班 二(1)班 三(1)班 四(1)班 五(1)班 六(1)班",
        "三年二班 三年九班 三年十班 三年十一班 三年二十班 三年二十一班 四年一班",
        "三年甲班 三年乙班 三年丙班 三年丁班",
        "3a 3B 10A Oak Year2 Year10",
    ],
)
def test_classes_are_listed_as_a_school_counts_them(listed):
    assert all(one < other for one, other in pairwise(map(counting_order, listed.split())))
