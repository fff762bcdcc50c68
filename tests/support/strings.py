"""Every translatable string in the source, with the files that use it."""

import ast
import json
import re
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[2]
_CALL = re.compile(r'\bt\(\s*("(?:[^"\\]|\\.)*")')


def strings_in_use():
    found = defaultdict(list)
    for path in sorted((ROOT / "server").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            named_text = isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Text"
            if named_text and node.args and isinstance(node.args[0], ast.Constant):
                found[node.args[0].value].append(path)
    for path in sorted([*(ROOT / "static/js").rglob("*.js"), *(ROOT / "templates").rglob("*.html")]):
        for literal in _CALL.findall(path.read_text(encoding="utf-8")):
            found[json.loads(literal)].append(path)
    return found
