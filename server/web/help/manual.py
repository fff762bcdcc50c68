"""The Markdown of `docs/` as HTML, with every link leading to something that this server has."""

import posixpath
import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import chain, pairwise
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from ...services.school import Loop
from .traditional import in_traditional

GUIDE = "teachers/guide"
PICTURE_TYPES = {".jpg": "image/jpeg", ".png": "image/png"}
_DOCS = Path(str(files("class24.docs")))
_ROOT = "/teacher/help"
_SECTION = re.compile(r"^(?=## )", re.M)
# A translation puts the English heading's anchor under its own, so that one address serves every language.
_ANCHOR = re.compile(r'^<a id="([\w-]+)"></a>$', re.M)
_OTHER_LANGUAGES = re.compile(r"^\[[^]]+\]\(guide[\w.-]*\.md\)$", re.M)  # The bar has the choice.

_markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
_markdown.add_render_rule("table_open", lambda *_: '<div class="wide" tabindex="0"><table>')
_markdown.add_render_rule("table_close", lambda *_: "</table></div>")


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    html: str


@dataclass(frozen=True)
class Page:
    title: str
    language: str
    is_guide: bool
    sections: list[Section]


_drawn: dict[tuple[str, str], Page] = {}


@cache
def names() -> dict[str, Path]:
    """Each page is in its reader's folder, and is named as `teachers/rules`."""
    return {f"{path.parent.name}/{path.stem}": path for path in _DOCS.glob("*/*.md")}


@cache
def pictures() -> dict[str, Path]:
    return {path.name: path for path in (_DOCS / "images").iterdir() if path.suffix in PICTURE_TYPES}


def guide(language: str, loop: Loop) -> Page:
    """From `guide.pt-BR.md` or `guide.pt.md`, say, and otherwise in English."""
    for name in (f"{GUIDE}.{language}", f"{GUIDE}.{language.partition('-')[0]}"):
        if name in names():
            return page(name, loop, language)
    return page(GUIDE, loop)


def page(name: str, loop: Loop, language: str = "") -> Page:
    language = language or name.partition(".")[2] or "en"
    if (name, language) not in _drawn:
        source = _OTHER_LANGUAGES.sub("", names()[name].read_text("utf-8"))
        parts = loop.paced(_SECTION.split(source))  # The parser logs, which takes a lock: it cannot go aside.
        if (name, language) == (f"{GUIDE}.zh", "zh-Hant"):
            english = names()[GUIDE].read_text("utf-8")
            parts = (in_traditional(part, english) for part in parts)
        title, _, opening = next(parts).removeprefix("# ").partition("\n")
        sections = [_section(part, name) for part in chain([opening], parts)]
        _drawn[name, language] = Page(title, language, name.startswith(GUIDE), sections)
    return _drawn[name, language]


def _section(source: str, name: str) -> Section:
    tokens = _markdown.parse(_ANCHOR.sub("", source))
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            token.attrs["id"] = _anchor_of(following.content)
        following.children = following.children and _with_live_links(following.children, name)
    anchor = title = ""
    if source.startswith("## "):
        title, english = tokens[1].content.replace("`", ""), _ANCHOR.search(source)
        anchor = english[1] if english else str(tokens[0].attrs.pop("id"))
    html = _markdown.renderer.render(tokens, _markdown.options, {})
    return Section(anchor, title, html.replace("<th></th>", "<td></td>"))  # A blank cell heads nothing.


def _anchor_of(heading: str) -> str:
    """As GitHub makes it, which the manual's own links follow."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _with_live_links(tokens: list[Token], name: str) -> list[Token]:
    """A link out of the manual would be dead with no internet, so only its words are kept."""
    kept: list[Token] = []
    address = None
    for token in tokens:
        if token.type == "softbreak" and kept and kept[-1].content.endswith(tuple("。，；：")):
            continue  # A browser would show it as a space, which Chinese does not want.
        if token.type == "image":
            token.attrs["src"] = f"{_ROOT}/{_beside(name, str(token.attrs['src']))}"
        elif token.type == "link_open":
            address = _address_of(str(token.attrs["href"]), name)
            token.attrs["href"] = address or ""
        if address or not token.type.startswith("link_"):
            kept.append(token)
    return kept


def _beside(name: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), path))


def _address_of(link: str, linked_from: str) -> str | None:
    path, mark, anchor = link.partition("#")
    name = _beside(linked_from, path.removesuffix(".md"))
    if not path:
        return link
    if name not in names():
        return None
    return f"{_ROOT}{'' if name == GUIDE else f'/{name}'}{mark}{anchor}"
