"""Scripts are served without their JSDoc, and with nothing else missing."""

from class24.locales.extraction import STATIC
from tests.support.browser import PHONE

# Each is parsed as a function's body and never run, so its imports and exports are taken out first.
UNPARSED = r"""scripts => Object.keys(scripts).filter((name) => {
  try {
    new Function(scripts[name].replace(/^(import [^;]*|export \{[^;]*);|^export /gm, ""));
  } catch (error) {
    return true;
  }
})"""


def test_every_script_still_parses_and_keeps_its_line_numbers(screen, server):
    served = {}
    for path in (STATIC / "js").rglob("*.js"):
        name = path.relative_to(STATIC).as_posix()
        served[name] = server.request("GET", f"/static/x/{name}").content.decode()
        assert "/**" not in served[name], name
        assert served[name].count("\n") == path.read_bytes().count(b"\n"), name
    assert screen(PHONE).page.evaluate(UNPARSED, served | {"broken": "f(`"}) == ["broken"]


def test_a_vendored_script_is_served_as_it_is(server):
    name = "vendor/socket.io.min.js"
    assert server.request("GET", f"/static/x/{name}").content == (STATIC / name).read_bytes()
