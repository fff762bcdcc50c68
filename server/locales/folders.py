"""Bringing a language's folder into step with the source."""

from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from .catalogues import ABOUT, HOME, OWN_NAME, folder_of, forms, is_translated, locale_of, read_file


def update(language: str, used: Catalog) -> int:
    """Adds what the folder lacks, and gives the number of strings that are left to translate."""
    folder = folder_of(language)
    folder.mkdir(exist_ok=True)
    parts = _read(folder)
    about = parts.setdefault(ABOUT, Catalog(locale_of(language), fuzzy=False))
    # A string goes in the file that it has in this language, or else in another.
    homes = {_key(m): path.name for path in sorted(HOME.glob("*/*.po")) for m in read_file(path)}
    homes |= {_key(m): name for name, part in parts.items() for m in part} | {OWN_NAME.english: ABOUT}
    left = 0
    for message in (message for message in used if message.id):
        in_lesson = message.locations[0][0].endswith(".toml")
        part = parts.setdefault(homes.get(_key(message), "lessons.po" if in_lesson else "new.po"), Catalog())
        entry = part.get(_key(message))
        if entry is None or forms(entry.id) != forms(message.id):  # new, or it has become a plural
            draft = forms(entry.string)[0] if entry else ""
            part.delete(_key(message))
            string = (draft,) * about.num_plurals if message.pluralizable else draft
            entry = part.add(message.id, string, flags=["fuzzy"] if draft else [])
        entry.locations = [] if is_translated(entry) else message.locations
        left += not is_translated(entry)
    _write(folder, parts)
    return left


def prune(language: str, used: Catalog) -> int:
    """Drops the entries that nothing uses and those that stand twice, and gives their number."""
    folder = folder_of(language)
    parts = _read(folder)
    entries = [(part, message) for part in parts.values() for message in part if message.id]
    # Of two entries, the one kept is the one that is shown: translated, and in the later file.
    kept = {_key(m): m for _, m in sorted(entries, key=lambda entry: is_translated(entry[1]))}
    stale = [(part, m) for part, m in entries if _key(m) not in used or kept[_key(m)] is not m]
    for part, message in stale:
        part.delete(_key(message))
    _write(folder, parts)
    return len(stale)


def _key(message: Message) -> str:
    return forms(message.id)[0]


def _read(folder: Path) -> dict[str, Catalog]:
    return {path.name: read_file(path) for path in sorted(folder.glob("*.po"))}


def _write(folder: Path, parts: dict[str, Catalog]) -> None:
    rule = (parts[ABOUT] if ABOUT in parts else next(iter(parts.values()))).plural_forms
    # Babel's own header holds dates, which would change every file on every run.
    lines = f"Language: {folder.name}", "Content-Type: text/plain; charset=UTF-8", f"Plural-Forms: {rule}"
    header = 'msgid ""\nmsgstr ""\n' + "".join(f'"{line}\\n"\n' for line in lines)
    for name, part in parts.items():
        if not len(part):
            (folder / name).unlink(missing_ok=True)
            continue
        part.mime_headers = [("Plural-Forms", rule)]
        for message in part:
            message.flags &= {"fuzzy"}  # Babel takes "{n}% of" for a printf format.
        body = BytesIO()
        write_po(body, part, width=0, omit_header=True, include_lineno=False)
        (folder / name).write_bytes(f"{header}\n".encode() + body.getvalue().rstrip() + b"\n")
