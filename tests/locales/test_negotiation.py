import pytest

from class24.locales import best_language

OFFERED = ["en", "zh-Hans", "zh-Hant", "pt", "pt-BR", "es-MX", "sr-Latn", "tlh"]


@pytest.mark.parametrize(
    ("wanted", "chosen"),
    [
        (["fr", "zh-TW", "en"], "zh-Hant"),
        (["zh_HK.UTF-8"], "zh-Hant"),
        (["zh-mo"], "zh-Hant"),
        (["zh-Hans-HK"], "zh-Hans"),
        (["zh"], "zh-Hans"),
        (["zh-SG"], "zh-Hans"),
        (["en-GB", "zh"], "en"),
        (["pt-BR"], "pt-BR"),
        (["pt_PT@euro"], "pt"),
        (["pt-BR-u-ca-gregory"], "pt-BR"),
        (["es-419"], "es-MX"),
        (["sr", "pt"], "pt"),
        (["sr-ME"], "sr-Latn"),
        (["tlh"], "tlh"),
        (["Chinese (Simplified)_China"], "zh-Hans"),
        (["Chinese (Simplified)_People's Republic of China.936"], "zh-Hans"),
        (["Chinese (Traditional)_Taiwan"], "zh-Hant"),
        (["Chinese_Hong Kong SAR"], "zh-Hant"),
        (["Portuguese_Brazil.1252"], "pt-BR"),
        (["English_United Kingdom", "zh"], "en"),
        (["C.UTF-8", "POSIX", "*", "", "-", "Elvish_Rivendell", "zh_CN"], "zh-Hans"),
        (["fr"], "en"),
    ],
)
def test_the_language_is_the_first_that_we_speak(wanted, chosen):
    assert best_language(wanted, OFFERED) == chosen
