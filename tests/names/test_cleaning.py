import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from class24.names import clean, name_key, optional_name, tidy_name
from class24.text import Refusal

ENGLAND = "🏴\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        *("Nguyễn Thị Hường", "Ọ̀ṣọ́", "น้ำผึ้ง ศักดิ์สิทธิ์", "श्रीकृष्ण सिंह", "བསྒྲུབས་རྒྱལ", "ཧཱུྃ", "ကျော်မြှောင့်"),
        *("مُحَمَّد", "علی\u200cرضا", "שָּׁלוֹם", "👩🏽\u200d🚀", "1\ufe0f\u20e3", "❤\ufe0f\u200d🔥", "🇻🇳", ENGLAND),
    ],
)
def test_real_names_and_emoji_stay_whole(name):
    assert tidy_name(name) == name


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (" Ann\t\n Lee\u3000", "Ann Lee"),
        ("\ufeffA\u202en\u00adn\x00\ud800", "Ann"),
        ("Zoe\u200b\u0308", "Zoë"),
        ("x" + "\u0301" * 40 + "q" + "\u0316" * 40, "x\u0301\u0301q\u0316\u0316"),
        ("ก" + "\u0e49" * 40, "ก" + "\u0e49" * 5),
        ("x" + "\u0301\u200d" * 9, "x\u0301\u200d\u0301"),
    ],
)
def test_what_hides_or_towers_is_dropped(typed, shown):
    assert tidy_name(typed) == shown


@pytest.mark.parametrize("typed", ["", " \u3164\u200d", "\u0301\u0301"])
def test_a_name_needs_something_to_see(typed):
    with pytest.raises(Refusal, match="at least one letter"):
        tidy_name(typed)


@pytest.mark.parametrize("typed", ["Ann-Mae O’Lee", "ann–mae o‘lee", "Ａnn\u2011Mae  OʼLee"])
def test_a_name_is_the_same_however_a_keyboard_gives_its_marks(typed):
    assert name_key(typed) == name_key("Ann-Mae O'Lee") != name_key("Ann-Mae Lee")


def test_the_limit_is_the_callers():
    assert tidy_name("a" * 80, 80) == "a" * 80
    assert optional_name(" ", 12) is None
    with pytest.raises(Refusal, match="The limit is 12 characters"):
        optional_name("a" * 13, 12)


@settings(derandomize=True, deadline=None)
@given(st.text(st.sampled_from("ae \u0301\u0316\u0323\u0e49\u200d\u200b\n\u3164")))
def test_a_clean_name_is_left_as_it_is(typed):
    assert clean(clean(typed)) == clean(typed)
