import re
from collections import Counter

import pytest
from babel.messages.pofile import read_po

from class24.locales import LANGUAGES, best_language, catalogue
from tests.support.strings import ROOT, strings_in_use

in_each_language = pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])


def gaps(text):
    return set(re.findall(r"\{(\w+)\}", text))


@in_each_language
def test_every_string_is_translated_and_none_is_left_over(language):
    translated = {english for english, words in catalogue(language).items() if words}
    assert sorted(translated ^ strings_in_use().keys()) == []


@in_each_language
def test_a_translation_has_the_gaps_of_its_english(language):
    assert [english for english, words in catalogue(language).items() if gaps(english) != gaps(words)] == []


@in_each_language
def test_a_string_stands_in_one_file(language):
    keys = Counter()
    for path in (ROOT / "server/locales" / language.replace("-", "_")).glob("*.po"):
        with path.open("rb") as file:
            keys.update(entry.id for entry in read_po(file) if entry.id)
    assert set(keys.values()) == {1}, keys.most_common(5)


@pytest.mark.parametrize(
    ("wanted", "chosen"),
    [
        (["fr", "zh-TW", "en"], "zh-Hant"),
        (["zh_HK.UTF-8"], "zh-Hant"),
        (["zh-Hans-HK"], "zh-Hans"),
        (["zh"], "zh-Hans"),
        (["en-GB", "zh"], "en"),
        (["fr"], "en"),
    ],
)
def test_the_language_is_the_first_that_we_speak(wanted, chosen):
    assert best_language(wanted) == chosen
