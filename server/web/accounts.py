"""Signing in and out, accepting an invitation, and a teacher's own name and password."""

from contextlib import nullcontext
from typing import Annotated

from flask import Blueprint, redirect, session
from flask.typing import ResponseReturnValue
from msgspec import Meta, Struct

from ..services import accounts, passes
from ..text import Refusal
from .access import cover_too, desk, is_teacher, pass_here, rights_changed, sign_in
from .errors import sign_in_page
from .pages import desk_page, page
from .site import Json, body, school, site, timestamp, words

blueprint = Blueprint("accounts", __name__)

Typed = Annotated[str, Meta(max_length=200)]


class SigningIn(Struct):
    name: Typed
    password: Typed


class Accepting(Struct):
    name: Typed | None = None
    password: Typed = ""


class Change(Struct):
    name: Typed | None = None
    password: Typed | None = None
    old_password: Typed = ""


@blueprint.post("/api/sign-in")
def sign_in_by_password() -> Json:
    sent = body(SigningIn)
    with site().passwords.trying(accounts.login_of(sent.name)):
        sign_in(accounts.sign_in(school(), sent.name, sent.password))
    return {}


@blueprint.app_template_global()
def has_password() -> bool:
    return accounts.about(desk()).has_password


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    held = pass_here() if is_teacher() else None
    session.clear()
    if held:
        passes.sign_out(school(), held)
        rights_changed()
    return redirect("/teacher", 303)


@blueprint.get("/invitation/<link>")
def invitation_page(link: str) -> ResponseReturnValue:
    try:
        return page("invitation", "teachers", link=link, invited=_view(accounts.invited(school(), link)))
    except Refusal as refusal:
        if refusal.code != "no_such_invitation":
            raise
        # A teacher may well keep the link as their way in.
        return redirect("/teacher") if is_teacher() else (sign_in_page(words(refusal.reason)), 404)


@blueprint.post("/api/invitations/<link>")
def accept_invitation(link: str) -> Json:
    sent = body(Accepting)
    sign_in(accounts.accept(school(), link, sent.name, sent.password))
    rights_changed()
    return {}


@blueprint.get("/teacher/account")
def account_page() -> str:
    desk()
    return desk_page("account", "teachers")


@blueprint.get("/api/me")
@cover_too
def about_me() -> Json:
    about = accounts.about(desk())
    return _view(about) | {"needs_old_password": accounts.needs_old_password(about, pass_here())}


@blueprint.patch("/api/me")
def change_me() -> Json:
    own, held, sent = desk(), pass_here(), body(Change)
    with site().passwords.trying(f"teacher {own.teacher.id}") if sent.old_password else nullcontext():
        new = accounts.change(own, held, sent.name, sent.password, sent.old_password)
    if new.stamp != held.stamp and held.sessions:
        sign_in(new, held.by_key)
    rights_changed()
    return {}


def _view(about: accounts.About) -> Json:
    return {
        "id": about.teacher.id,
        "name": about.teacher.name,
        "role": about.teacher.role,
        "has_password": about.has_password,
        "shortest_password": accounts.SHORTEST_PASSWORD,
        "expires_at": about.expires_at and timestamp(about.expires_at),
        "classes": about.classes,
    }
