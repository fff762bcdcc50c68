"""One thing has one name. docs/programmers/pages-and-languages.md has them. Here are those turned down."""

import re

import pytest

from class24.locales import catalogue
from class24.locales.catalogues import forms
from class24.locales.extraction import strings_in_use

FOR_FAMILIES = "Dear family|Your child|Share .* among"

# The name to use: the words to keep out, and how the strings begin in which they mean something else.
ENGLISH = {
    "pupil": (r"students?|players?|kids?|child|children", FOR_FAMILIES),
    "hand": (r"tasks?|exercises?|problems?", "This is the first real plan"),
    "practice": (r"assign\w*", None),
    "erase": (r"delet\w+|wiped?", None),
    "void": (r"cancelled this", None),
    "big screen": (r"projector", None),
    "first page": (r"desk|dashboard|home page", None),
    "round": (r"stages?", None),
    "history": (r"(their|own|whose|no) record", None),
    "sign-in card": (r"key ?cards?|(your|their|has no|have no|pupil’s|pupils’) card", None),
    "worksheet": (r"(named|take-home) sheets?", None),
}
# Simplified and Traditional, and the English beside which they are wrong.
CHINESE = {
    "游戏": ("比赛|比賽", r"\bgames?\b"),
    "题": ("手牌", ""),
    "巧算题": ("谜题|謎題", ""),
    "大屏幕": ("投影", ""),
    "策略": ("思路", "strateg"),
    "学生": ("孩子|玩家|位学生|位學生", "pupil"),
    "得分": ("积分|積分", ""),
    "你": ("您", f"^(?!{FOR_FAMILIES})"),
}


def test_english_keeps_to_the_glossary():
    strings = [form for message in strings_in_use() if message.id for form in forms(message.id)]
    assert [
        (string, f"say “{name}”")
        for name, (rejected, excused) in ENGLISH.items()
        for string in strings
        if re.search(rf"\b({rejected})\b", re.sub("{.*?}", "", string), re.I)
        and not (excused and re.match(excused, string))
    ] == []


@pytest.mark.parametrize("language", ["zh-Hans", "zh-Hant"])
def test_chinese_keeps_to_the_glossary(language):
    assert [
        (string, name)
        for name, (rejected, beside) in CHINESE.items()
        for english, (string, *_) in catalogue(language).items()
        if re.search(rejected, string) and re.search(beside, english, re.I)
    ] == []


def test_traditional_chinese_has_none_of_the_mainlands_computer_words():
    mainland = "屏幕|網絡|打印|二維碼|服務器|鏈接|登錄|默認|菜單|刷新|粘貼|生成|標籤頁|[“”]"
    mainland += "|全屏|響應|丟失|地址"
    assert [string for string, *_ in catalogue("zh-Hant").values() if re.search(mainland, string)] == []
