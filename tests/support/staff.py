"""Teachers other than the owner, on a real server."""

from uuid import uuid4

from tests.support.server import KEY

PASSWORD = "four sixes make it"


class Staff:
    """Calls with its own key. It has a `Server`'s methods, so it can stand in for one."""

    def __init__(self, server, key=KEY, id=1, name="", invitation=None, **_):
        self.server, self.key, self.id, self.name, self.invitation = server, key, id, name, invitation
        self.url, self.join = server.url, server.join

    def request(self, method, path, json=None, **options):
        return self.server.request(
            method, path, json, headers={"Authorization": f"Bearer {self.key}"}, **options
        )

    teacher = request

    def ask(self, method, path, json=None, **options):
        response = self.request(method, path, json, **options)
        assert response.ok, f"{method} {path}: {response.text}"
        return response.json() if "json" in response.headers["Content-Type"] else response

    def refused(self, method, path, json=None, **options):
        """The status, and the error's code."""
        response = self.request(method, path, json, **options)
        assert 400 <= response.status_code < 500, f"{method} {path}: {response.text}"
        return response.status_code, response.json()["error"]

    def add_class(self, *names, name=None):
        """Its id, and its pupils' by name."""
        pupils = [{"name": each} for each in names]
        added = self.ask("POST", "/api/classes", {"name": name or uuid4().hex, "pupils": pupils})
        return added["id"], {pupil["shown"]: pupil["id"] for pupil in added["pupils"]}

    def open_room(self, format="race", class_id=None, **settings):
        return self.ask("POST", "/api/rooms", {"format": format, "class": class_id, "settings": settings})[
            "code"
        ]

    @property
    def link(self):
        """The invitation's path."""
        return "/invitation/" + self.invitation.rpartition("/")[2]


def owner(server):
    return Staff(server)


def add_school(server, name=None):
    """Its admin, who has its id as `school`."""
    school = owner(server).ask("POST", "/api/schools", {"name": name or uuid4().hex})["id"]
    admin = invite(server, "admin", school=school)
    admin.school = school
    return admin


def invite(server, role="teacher", name=None, **fields):
    """A teacher, an admin, or a cover teacher with `classes` and perhaps `days`."""
    name = name or f"{role} {uuid4().hex[:8]}"
    invited = owner(server).ask("POST", "/api/teachers", {"name": name, "role": role, **fields})
    return Staff(server, name=name, **invited)
