"""Every route of the app, with its gaps filled."""

import re


def routes(app, fill):
    """The method, the endpoint and a path. `fill` gives a value for a gap's name."""
    for rule in app.url_map.iter_rules():
        path = re.sub(r"<any\((\w+).*?>", r"\1", rule.rule)
        path = re.sub(r"<(?:[^>]*:)?(\w+)>", lambda gap: str(fill(gap[1])), path)
        for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
            yield method, rule.endpoint, path
