"""`class24`, with bugs that put what they are given into an exception, wherever one can be raised."""

import logging

from class24.cli.main import main
from class24.runtime import engines
from class24.text import Refusal, Text


def plant():
    from threading import Thread

    from flask import request
    from sqlalchemy import insert

    from class24.game.formats.race import Race
    from class24.services import accounts
    from class24.services.rooms import Line
    from class24.store.schema import teachers
    from class24.web import app

    def fail(secret):
        try:
            raise Refusal("name_taken", Text("{name} is here already.", name=secret))
        except Refusal as refusal:
            logging.getLogger("class24.planted").warning("Refused: %s", refusal)
            error = KeyError(secret)
            error.add_note(secret)
            raise error from refusal

    class Doomed:
        def __init__(self, secret):
            self.secret = secret

        def __del__(self):
            fail(self.secret)

    def invited(school, link):
        Doomed(link)
        (thread := Thread(target=fail, args=(request.url,))).start()
        thread.join()
        with school.database.writing() as db:
            db.execute(insert(teachers), [{"name": link, "role": "teacher", "login": link, "stamp": ""}] * 2)

    def outside_flask(*arguments):
        made = create_app(*arguments)
        wsgi = made.wsgi_app
        made.wsgi_app = lambda e, start: (
            fail(e["QUERY_STRING"]) if e["PATH_INFO"] == "/raw" else wsgi(e, start)
        )
        return made

    def decide(game, command, player, moment):
        return fail(command.expression) if player else accept(game, command, player, moment)

    def in_a_handler(line, message):
        return fail(message["id"]) if message["type"] == "fail" else command(line, message)

    accept, command, create_app = Race.decide, Line.command, app.create_app
    Race.decide, Line.command, app.create_app = decide, in_a_handler, outside_flask
    accounts.invited = invited


if __name__ == "__main__":
    patch = engines.patch
    engines.patch = lambda *given, **named: (patch(*given, **named), plant())
    main()
