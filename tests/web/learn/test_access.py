import re

from flask import Flask

from class24.web import learn


def routes():
    app = Flask("routes", static_folder=None)
    app.register_blueprint(learn.blueprint)
    return [
        (method, rule.rule)
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    ]


def test_everything_but_practice_is_for_the_teacher(server):
    guarded = [(method, path) for method, path in routes() if not re.match("(/api)?/practice", path)]
    assert ("POST", "/api/solve") in guarded
    for method, path in guarded:
        assert server.request(method, re.sub("<.*?>", "1", path)).status_code == 401, path
