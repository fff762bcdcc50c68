from collections import Counter

import pytest

from class24.locales import LANGUAGES, catalogue
from class24.locales.catalogues import folder_of, forms, gaps, read_file
from class24.locales.extraction import strings_in_use

# These are promised whole. Any other language may leave strings to English.
in_chinese = pytest.mark.parametrize("language", ["zh-Hans", "zh-Hant"])
in_each_language = pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])


def entries(language):
    return [entry for path in folder_of(language).glob("*.po") for entry in read_file(path) if entry.id]


@pytest.fixture(scope="module")
def used():
    return {forms(message.id)[0] for message in strings_in_use() if message.id}


@in_chinese
def test_every_string_is_translated(language, used):
    assert sorted(used - catalogue(language).keys()) == []


@in_each_language
def test_no_string_is_left_over(language, used):
    assert sorted({forms(entry.id)[0] for entry in entries(language)} - used) == []


@in_each_language
def test_a_translation_has_the_gaps_of_its_english(language):
    written = [entry for entry in entries(language) if all(forms(entry.string)) and not entry.fuzzy]
    assert [entry.id for entry in written if gaps(forms(entry.id)) != gaps(forms(entry.string))] == []


@in_each_language
def test_a_string_stands_in_one_file(language):
    keys = Counter(forms(entry.id)[0] for entry in entries(language))
    assert [english for english, count in keys.items() if count > 1] == []
