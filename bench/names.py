"""How many of Faker's real names the word list would hold, and what a check costs: python -m bench.names"""

from importlib import import_module
from statistics import median
from time import perf_counter

from faker import Faker
from faker.config import AVAILABLE_LOCALES

from class24.rude import is_rude


def real_names() -> set[str]:
    names: set[str] = set()
    for locale in AVAILABLE_LOCALES:
        try:
            provider = import_module(f"faker.providers.person.{locale}").Provider
        except ModuleNotFoundError:
            continue
        for field, values in vars(provider).items():
            if field.startswith(("first_", "last_")) and isinstance(values, tuple | list | dict):
                names.update(name for name in values if isinstance(name, str))
    return names


def measure(title: str, names: set[str]) -> None:
    held, times = [], []
    for name in sorted(names):
        start = perf_counter()
        if is_rude(name):
            held.append(name)
        times.append(perf_counter() - start)
    print(f"{title}: {len(held)} of {len(names)} held, median {median(times) * 1000:.2f} ms", *held, sep=", ")


if __name__ == "__main__":
    measure("Given names and surnames", real_names())
    Faker.seed(24)
    for locale in ("en_US", "en_GB", "en_IN", "zh_CN", "zh_TW"):
        fake = Faker(locale)
        measure(locale, {fake.name() for _ in range(3000)})
