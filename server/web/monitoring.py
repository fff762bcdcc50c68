"""What a technician's monitor asks of this one server."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from flask import Blueprint, Response, current_app

from .access import desk, shows_the_owners_key
from .site import school, site
from .sockets import Sockets

if TYPE_CHECKING:
    from prometheus_client import Metric

blueprint = Blueprint("monitoring", __name__)


@blueprint.get("/healthz")
def health() -> tuple[dict[str, bool], int]:
    is_good = site().health.is_good()
    return {"ok": is_good}, 200 if is_good else 503


@blueprint.get("/metrics")
def metrics() -> Response:
    if not shows_the_owners_key():  # which needs no account, so the figures outlast the database
        desk().require_owner()
    from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector, generate_latest

    registry = CollectorRegistry()
    registry.register(_Figures())
    ProcessCollector(registry=registry)
    return Response(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)


class _Figures:
    def collect(self) -> Iterator["Metric"]:
        from prometheus_client.core import GaugeMetricFamily, HistogramMetricFamily

        sockets: Sockets = current_app.extensions["class24.sockets"]
        in_rooms = GaugeMetricFamily("class24_sockets", "Sockets that are in a room.", labels=["of"])
        in_rooms.add_metric(["teacher"], len(sockets.hosts))
        in_rooms.add_metric(["tablet"], sockets.in_rooms - len(sockets.hosts))
        yield in_rooms
        yield GaugeMetricFamily(
            "class24_rooms", "Rooms in this server's memory.", school().rooms.count_here()
        )
        yield HistogramMetricFamily(
            "class24_answer_seconds",
            "From reading a pupil's answer in a room to having its reply.",
            buckets=sockets.answer_times.buckets(),
            sum_value=sockets.answer_times.total,
        )
