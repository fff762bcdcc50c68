import pytest

from bench.load.first_load import MOST_BYTES, download
from class24.locales import LANGUAGES
from tests.support.loops import run_apart


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_tablets_first_load_is_small_and_only_the_page_is_fetched_again(server, language):
    files, first, again = run_apart(download(f"{server.url}/join/{server.open_room()}", language))
    assert files > 20
    assert first < MOST_BYTES
    assert again < 4000


def test_a_file_is_not_cached_under_an_old_fingerprint(server):
    response = server.request("GET", "/static/old/css/base.css", headers={"Accept-Encoding": "identity"})
    assert (response.status_code, response.headers["Cache-Control"]) == (200, "no-store")
    assert "Content-Encoding" not in response.headers


def test_only_the_pages_own_files_are_served(server):
    for name in ("__init__.py", "%2e%2e/pyproject.toml", "css"):
        assert server.request("GET", f"/static/x/{name}").status_code == 404
