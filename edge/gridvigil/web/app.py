"""The page's HTTP interface. Nothing of a camera's source or login is ever part of an answer."""

import base64
from dataclasses import asdict
from typing import Any, TypeVar

import numpy as np
from flask import Flask, Response, abort, request, send_from_directory
from pydantic import BaseModel, ValidationError
from werkzeug.exceptions import HTTPException

from gridvigil.adapters.cameras import source_kind
from gridvigil.adapters.media.photos import encode_jpeg
from gridvigil.adapters.system.local_socket import read_live, send_command
from gridvigil.alarms.requests import Verb
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.site import MAX_POLES, EndPosition, Switch
from gridvigil.switches.confirmations import OPPOSITE
from gridvigil.vision.frame import Frame
from gridvigil.web.guards import guard
from gridvigil.web.preview import PreviewFrame, Trial
from gridvigil.web.workbench import Workbench

MAX_REQUEST_BYTES = 64_000
SHOWN_WIDTH_PX = 1600
SHELVE_S = 3600
Json = dict[str, Any]
_Body = TypeVar("_Body", bound=BaseModel)


class _Drawn(BaseModel):
    """Only the shape is checked here. The site file's own rules judge the values."""

    name: str
    regions: list[list[float]]
    expect: str | None = None


class _Confirmed(BaseModel):
    position: EndPosition
    insist: bool = False


class _Forgotten(BaseModel):
    switch: str | None = None
    position: EndPosition | None = None


class _Handled(BaseModel):
    command: Verb
    key: str
    raised_at: str | None = None


def create_app(bench: Workbench, token: str | None) -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES
    app.json.sort_keys = False  # type: ignore[attr-defined]
    guard(app, token)
    for refusal in (HTTPException, ConfigurationError, ValidationError):
        app.register_error_handler(refusal, _refuse)
    _route_site(app, bench)
    _route_cameras(app, bench)
    return app


def _route_site(app: Flask, bench: Workbench) -> None:
    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/api/site")
    def site() -> Json:
        site = bench.site
        cameras = [camera.name for camera in site.cameras if source_kind(camera) != "folder"]
        return {"name": site.site, "cameras": cameras, "max_poles": MAX_POLES}

    @app.get("/api/live")
    def live() -> Json:
        return asdict(read_live(bench.site.state_dir))

    @app.post("/api/alarms")
    def handle_alarm() -> Json:
        site, asked = bench.site, _body(_Handled)
        fields = {"by": "setup page", "duration_s": min(SHELVE_S, site.alarms.max_shelve_s)}
        return send_command(site.state_dir, asked.command, fields | asked.model_dump())

    @app.get("/api/evidence/<path:name>")
    def evidence(name: str) -> Response:
        return send_from_directory(bench.site.state_dir / "evidence", name, mimetype="image/jpeg")


def _route_cameras(app: Flask, bench: Workbench) -> None:
    @app.get("/api/cameras/<camera>/look")
    def look(camera: str) -> Json:
        trial, look = bench.look(camera)
        return {
            "picture": _picture(look.frame) if look.frame else None,
            "problem": look.problem,
            "enrolled": bool(trial.enrolment.confirmations),
            "switches": [_switch(switch, trial, look) for switch in trial.camera.switches],
        }

    @app.get("/api/cameras/<camera>/proposals")
    def proposals(camera: str) -> Json:
        return {"regions": bench.propose(camera)}

    @app.post("/api/cameras/<camera>/switches", defaults={"name": None})
    @app.put("/api/cameras/<camera>/switches/<name>")
    def save_switch(camera: str, name: str | None) -> Json:
        bench.edit_switch(camera, name, _body(_Drawn).model_dump())
        return {}

    @app.delete("/api/cameras/<camera>/switches/<name>")
    def remove_switch(camera: str, name: str) -> Json:
        bench.edit_switch(camera, name, None)
        return {}

    @app.post("/api/cameras/<camera>/switches/<name>/confirmations")
    def confirm(camera: str, name: str) -> Json:
        said = _body(_Confirmed)
        objection = bench.confirm(camera, name, said.position, said.insist)
        return {"objection": asdict(objection) if objection else None}

    @app.delete("/api/cameras/<camera>/enrolment")
    def forget(camera: str) -> Json:
        which = _body(_Forgotten)
        bench.forget(camera, which.switch, which.position)
        return {}


def _body(shape: type[_Body]) -> _Body:
    if not request.is_json:  # a form on any other page could send the other types
        abort(415, "Send application/json.")
    return shape.model_validate_json(request.data)


def _refuse(error: Exception) -> tuple[Json, int]:
    if isinstance(error, HTTPException):
        return {"error": error.description}, error.code or 500
    if isinstance(error, ValidationError):
        problem = error.errors()[0]
        return {"error": f"{'.'.join(map(str, problem['loc'])) or 'request'}: {problem['msg']}"}, 400
    return {"error": str(error)}, 400


def _picture(frame: Frame) -> str:
    width = min(frame.width, SHOWN_WIDTH_PX)
    jpeg = encode_jpeg(frame.pixels((width, round(frame.height * width / frame.width))), 80)
    return "data:image/jpeg;base64," + base64.b64encode(jpeg).decode()


def _switch(switch: Switch, trial: Trial, look: PreviewFrame) -> Json:
    report, confirmations = look.reports[switch.name], trial.enrolment.of(switch.name, switch.regions)
    size = (look.frame.width, look.frame.height) * 2 if look.frame else (1, 1, 1, 1)
    return switch.model_dump(include={"name", "regions", "expect"}) | {
        "position": report.position if report.confirmed_s is not None else None,
        "quality": report.quality,
        "reason": report.reason,
        "poles": [
            {"label": pole.label, "region": np.divide(pole.box, size).tolist()} for pole in report.poles
        ],
        "pictures": {end: sum(one.position == end for one in confirmations) for end in OPPOSITE},
        "outlines": {
            end: [
                points[::2].astype(float).round(3).tolist()
                for points in (trial.view.outlines(switch.name, end) if switch.regions else ())
            ]
            for end in OPPOSITE
        },
    }
