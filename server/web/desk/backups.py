"""Backups, for an owner with no terminal."""

from datetime import datetime
from typing import Any

from flask import Blueprint, Response, send_file
from msgspec import Struct

from ...services import backups
from ...services.backups import Backup
from ..access import desk, signed_in
from ..pages import desk_page
from ..site import body, school, words
from ..wording import dated

blueprint = Blueprint("backups", __name__)


class NewBackup(Struct):
    replace: bool = False


@blueprint.app_template_global()
def backup_has_failed() -> bool:
    return backups.has_failed(school()) and backups.may_see(signed_in()[1])


@blueprint.get("/teacher/school/backups")
def page() -> str:
    backups.require_may_see(desk())
    return desk_page("backups", "school", owner=desk().teacher.is_owner)


@blueprint.get("/api/backups")
def listing() -> dict[str, Any]:
    kept = backups.kept(desk())
    return {
        "backups": list(map(_described, kept.backups)),
        "kept": {"daily": kept.days, "others": kept.others},
        "folder": str(kept.folder),
        "failure": kept.failure and {"when": _when(kept.failure.at), "message": words(kept.failure.reason)},
        "going_back_to": kept.going_back_to and _described(kept.going_back_to),
        "went_back_to": kept.went_back.to and _described(kept.went_back.to),
        "did_not_go_back": kept.went_back.why_not and words(kept.went_back.why_not),
    }


@blueprint.post("/api/backups")
def take() -> tuple[dict[str, Any], int]:
    return _described(backups.take_now(desk(), body(NewBackup).replace)), 201


@blueprint.get("/api/backups/<name>")
def download(name: str) -> Response:
    """Under another name, so that a copy which is put back in the folder is never cleared away."""
    backup = backups.find(desk(), name)
    response = send_file(
        backup.path.absolute(),
        "application/vnd.sqlite3",
        as_attachment=True,
        download_name=f"class24-{backup.at:%Y-%m-%d-%H%M}.sqlite3",
    )
    if close := getattr(response.response, "close", None):
        response.call_on_close(close)
    # A browser on the same machine reads as fast as we write, so the socket alone would never give way.
    response.response, response.direct_passthrough = desk().loop.paced(response.iter_encoded()), False
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.delete("/api/backups/<name>")
def delete(name: str) -> dict[str, Any]:
    backups.delete(desk(), name)
    return {}


@blueprint.post("/api/backups/<name>/go-back")
def go_back(name: str) -> dict[str, Any]:
    backups.go_back_at_next_start(desk(), name)
    return {}


@blueprint.delete("/api/going-back")
def stay() -> dict[str, Any]:
    backups.stay(desk())
    return {}


def _described(backup: Backup) -> dict[str, Any]:
    return {
        "name": backup.path.name,
        "at": backup.at.astimezone().isoformat(timespec="seconds"),
        "when": _when(backup.at),
        "kind": backup.label,
        "own": backup.is_own,
        "bytes": backup.size,
    }


def _when(moment: datetime) -> str:
    return f"{dated(moment, 'yMMMEd')} {moment:%H:%M}"
