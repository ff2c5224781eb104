"""The review page's HTTP interface."""

import mimetypes
from pathlib import Path
from typing import Annotated, TypeVar

from flask import Flask, Response, abort, jsonify, request, send_from_directory
from pydantic import BaseModel, Field, ValidationError
from werkzeug.exceptions import HTTPException

from gridvigil.core.errors import ConfigurationError, RefusedError, UnreadableError
from gridvigil.inspection.record import Id
from gridvigil.inspection.report import page
from gridvigil.inspection.report.page_data import Json, flight_data, kept_pictures, review_data
from gridvigil.inspection.review.edits import Drawing, Edit, FindingEdit, OldVerdicts, PhotoEdit, Signature
from gridvigil.inspection.review.session import Session
from gridvigil.web.guards import guard
from gridvigil.web.review.pictures import Pictures

MAX_REQUEST_BYTES = 1_000_000
_STATIC = Path(__file__).parent / "static"
_SCRIPTS = (
    "saving.js",
    "fetching.js",
    "viewer.js",
    "queues.js",
    "marks.js",
    "review.js",
    "duplicates.js",
    "served.js",
)
_SHEET_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'none'"
_Edit = TypeVar("_Edit", bound=Edit)


class _Part(BaseModel):
    picture: Id
    x0: int
    y0: int
    x1: int
    y1: int
    longest: Annotated[int, Field(ge=1, le=4096)]


def create_app(session: Session) -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES
    app.after_request(_let_the_sheet_keep_its_style)  # registered before the guard's, so it runs after
    guard(app, None)
    for refusal in (
        HTTPException,
        ConfigurationError,
        OSError,
        RefusedError,
        UnreadableError,
        ValidationError,
    ):
        app.register_error_handler(refusal, _refuse)
    _route_page(app)
    _route_reading(app, session)
    _route_edits(app, session)
    return app


def _route_page(app: Flask) -> None:
    @app.get("/")
    def index() -> str:
        scripts = [*(f"report/{name}" for name in page.SCRIPTS), *(f"static/{name}" for name in _SCRIPTS)]
        return page.filled(
            '<link rel="stylesheet" href="report/page.css"><link rel="stylesheet" href="static/review.css">',
            (_STATIC / "review.html").read_text("utf-8"),
            "".join(f'<script src="{script}"></script>' for script in scripts),
        )

    @app.get("/report/<name>")
    def shared_file(name: str) -> Response:
        return send_from_directory(page.STATIC, name)


def _route_reading(app: Flask, session: Session) -> None:
    pictures = Pictures(lambda picture: session.originals.read(picture))

    @app.get("/api/state")
    def state() -> Json:
        """Only what differs from the run and the revision that the page says it has."""
        return _state(session)

    @app.get("/api/pictures/<name>")
    def kept_picture(name: str) -> Response:
        return send_from_directory(session.folder.path.resolve() / "pictures", name, mimetype="image/jpeg")

    @app.get("/api/part")
    def part() -> Response:
        asked = _Part.model_validate(request.args.to_dict())
        content, media_type = pictures.part(
            asked.picture, (asked.x0, asked.y0, asked.x1, asked.y1), asked.longest
        )
        return Response(content, mimetype=media_type)

    @app.get("/api/files/<name>")
    def output(name: str) -> Response:
        make = session.folder.outputs.get(name) or abort(404)
        response = Response(
            make(session.report()), mimetype=mimetypes.guess_type(name)[0] or "application/octet-stream"
        )
        if name != "work-order.html":
            response.headers["Content-Disposition"] = f"attachment; filename={name}"
        return response


def _route_edits(app: Flask, session: Session) -> None:
    def asked(kind: type[_Edit]) -> _Edit:
        session.report()
        if request.args.get("run") != session.run:
            abort(409, "The card has been inspected again since this page showed it. Look at it once more.")
        return kind.model_validate_json(request.get_data())

    @app.post("/api/findings/<id>")
    def edit_finding(id: str) -> Json:
        return {"edit": session.edit_finding(id, asked(FindingEdit))} | _state(session)

    @app.post("/api/photos/<id>")
    def edit_photo(id: str) -> Json:
        return {"edit": session.edit_photo(id, asked(PhotoEdit))} | _state(session)

    @app.post("/api/drawn")
    def draw() -> Json:
        id, revision = session.draw(asked(Drawing))
        return {"edit": revision, "id": id} | _state(session)

    @app.post("/api/sign-off")
    def sign_off() -> Json:
        return {"edit": session.sign_off(asked(Signature))} | _state(session)

    @app.post("/api/old-verdicts")
    def take_over() -> Json:
        return {"taken": session.take_over(asked(OldVerdicts))} | _state(session)

    @app.post("/api/undo/<int(max=1000000000):revision>")
    def undo(revision: int) -> Json:
        session.folder.log.take_back(revision)
        return _state(session)


def _state(session: Session) -> Json:
    report, run = session.report(), session.run
    state: Json = {"run": run, "revision": report.decisions.revision}
    if request.args.get("run") != run:
        state["flight"] = flight_data(report.record)
    if "flight" in state or request.args.get("revision", type=int) != state["revision"]:
        state["report"] = review_data(report, kept_pictures(session.folder.path, "api/"))
    return state


def _let_the_sheet_keep_its_style(response: Response) -> Response:
    if request.path == "/api/files/work-order.html":
        response.headers["Content-Security-Policy"] = _SHEET_POLICY
    return response


def _refuse(error: Exception) -> tuple[Response, int]:
    if isinstance(error, HTTPException):
        return jsonify(error=error.description), error.code or 500
    if isinstance(error, ValidationError):
        fault = error.errors()[0]
        return jsonify(error=f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}"), 400
    status = 409 if isinstance(error, RefusedError) else 404 if isinstance(error, UnreadableError) else 500
    return jsonify(error=str(error)), status
