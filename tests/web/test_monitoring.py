from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import text

from tests.support.staff import invite


def test_the_figures_count_sockets_rooms_and_answers_and_are_the_owners(own_server, classroom):
    room = classroom(pupils=2, on=own_server).start()
    assert room.pupils[0].answer()["ok"]
    shown = own_server.teacher("GET", "/metrics").text
    figures = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(shown)
        for sample in family.samples
    }
    assert (figures["class24_sockets", "tablet"], figures["class24_sockets", "teacher"]) == (2, 1)
    assert figures[("class24_rooms",)] == figures[("class24_answer_seconds_count",)] == 1
    took = figures[("class24_answer_seconds_sum",)]
    buckets = {float(key[1]): n for key, n in figures.items() if key[0] == "class24_answer_seconds_bucket"}
    assert buckets == {bound: int(0 < took <= bound) for bound in buckets}
    assert own_server.request("GET", "/metrics").status_code == 401
    assert invite(own_server, "admin").request("GET", "/metrics").status_code == 403


def test_health_is_bad_while_the_database_cannot_be_read(app):
    def health_after(statement):
        with app.extensions["class24"].school.database.writing() as db:
            db.execute(text(statement))
        response = app.test_client().get("/healthz")
        return response.status_code, response.json

    assert health_after("ALTER TABLE teachers RENAME TO away") == (503, {"ok": False})
    assert health_after("ALTER TABLE away RENAME TO teachers") == (200, {"ok": True})
