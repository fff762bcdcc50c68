"""What a tablet downloads: the page, all that it names, and all that its scripts import."""

import gzip
import re
from urllib.parse import urljoin

from aiohttp import ClientSession

from class24.locales import LANGUAGES

from . import servers
from .clients import school

MOST_BYTES = 150_000
_NAMED = re.compile(r'(?:src|href)="(/static/[^"]+)"|(?:from|import) "(\.[^"]+)"')


async def download(url: str, language: str) -> tuple[int, int, int]:
    """Files, bytes with their headers, and the bytes that a second visit fetches again."""
    wanted, total, again = [url], 0, 0
    headers = {"Accept-Language": language, "Accept-Encoding": "gzip"}
    async with ClientSession(headers=headers, auto_decompress=False, raise_for_status=True) as http:
        for address in wanted:
            async with http.get(address) as response:
                body = await response.read()
            size = len(body) + 19 + sum(len(name) + len(value) + 4 for name, value in response.raw_headers)
            total += size
            again += 0 if "immutable" in response.headers["Cache-Control"] else size
            text = (gzip.decompress(body) if "Content-Encoding" in response.headers else body).decode()
            named = {urljoin(address, "".join(groups)) for groups in _NAMED.findall(text)}
            wanted += named.difference(wanted)
    return len(wanted), total, again


async def first_load() -> bool:
    met = True
    with servers.class24() as server:
        async with school(server) as whole:
            code = (await whole.call("POST", "/api/rooms", {}))["code"]
        for language in LANGUAGES:
            files, total, again = await download(f"{server.url}/join/{code}", language)
            print(
                f"A tablet's first load, {language}: {total / 1000:.0f} kB in {files} files"
                f" (target {MOST_BYTES // 1000}), then {again / 1000:.1f} kB"
            )
            met &= total < MOST_BYTES
    return met
