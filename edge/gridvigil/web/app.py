"""The page's HTTP interface. Nothing of a camera's source, and no login, is ever part of an answer."""

from flask import Flask, Response
from pydantic import ValidationError
from werkzeug.exceptions import HTTPException

from gridvigil.core.errors import ConfigurationError
from gridvigil.web import camera_routes, daemon_routes, site_routes
from gridvigil.web.bodies import Json
from gridvigil.web.guards import guard
from gridvigil.web.workbench import Workbench

MAX_REQUEST_BYTES = 64_000


def create_app(bench: Workbench, token: str | None) -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES
    app.json.sort_keys = False  # type: ignore[attr-defined]
    guard(app, token)
    for refusal in (HTTPException, ConfigurationError, ValidationError):
        app.register_error_handler(refusal, _refuse)

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    for routes in (site_routes, camera_routes, daemon_routes):
        routes.add_to(app, bench)
    return app


def _refuse(error: Exception) -> tuple[Json, int]:
    if isinstance(error, HTTPException):
        return {"error": error.description}, error.code or 500
    if isinstance(error, ValidationError):
        problem = error.errors()[0]
        return {"error": f"{'.'.join(map(str, problem['loc'])) or 'request'}: {problem['msg']}"}, 400
    return {"error": str(error)}, 400
