"""The part of the HTTP interface that reads and changes the site file."""

from dataclasses import asdict

from flask import Flask
from pydantic import Field

from gridvigil.adapters.cameras import source_kind
from gridvigil.core.site import MAX_POLES
from gridvigil.web.bodies import Body, Json, read_body
from gridvigil.web.workbench import Workbench


class _Login(Body):
    username: str | None = None
    password: str | None = None


class _Broker(_Login):
    host: str
    port: int | None = None
    tls: bool | None = None


class _NewSite(Body):
    name: str
    mqtt: _Broker


class _Address(_Login):
    source: str
    insist: bool = False


class _NewCamera(_Address):
    name: str


class _Switch(Body):
    """A key that is not sent stays as it is: somebody may have edited it since the form was opened."""

    name: str = ""
    regions: list[list[float]] = Field(default_factory=list)
    expect: str | None = None
    insist: bool = False


def add_to(app: Flask, bench: Workbench) -> None:
    _add_site(app, bench)
    _add_cameras_and_switches(app, bench)


def _add_site(app: Flask, bench: Workbench) -> None:
    @app.get("/api/site")
    def site() -> Json:
        if not bench.site_file.exists():
            return {"name": None, "cameras": [], "broker": {}, "max_poles": MAX_POLES}
        site = bench.site
        return {
            "name": site.site,
            "cameras": [camera.name for camera in site.cameras if source_kind(camera) != "folder"],
            "broker": {"host": site.mqtt.host, "port": site.mqtt.port, "tls": site.mqtt.uses_tls},
            "max_poles": MAX_POLES,
        }

    @app.post("/api/site")
    def create_site() -> Json:
        new = read_body(_NewSite)
        return asdict(bench.changes.create(new.name, new.mqtt.model_dump()))

    @app.put("/api/broker")
    def change_broker() -> Json:
        return asdict(bench.changes.edit_broker(read_body(_Broker).model_dump(exclude_unset=True)))


def _add_cameras_and_switches(app: Flask, bench: Workbench) -> None:
    @app.post("/api/cameras", defaults={"camera": None})
    @app.put("/api/cameras/<camera>")
    def save_camera(camera: str | None) -> Json:
        sent = read_body(_Address if camera else _NewCamera)
        in_order = dict.fromkeys(["source"] if camera else ["name", "source"]) | sent.model_dump(
            exclude={"insist"}
        )
        return asdict(bench.changes.edit_camera(camera, in_order, insist=sent.insist))

    @app.delete("/api/cameras/<camera>")
    def remove_camera(camera: str) -> Json:
        return asdict(bench.changes.edit_camera(camera, None))

    @app.post("/api/cameras/<camera>/switches", defaults={"name": None})
    @app.put("/api/cameras/<camera>/switches/<name>")
    def save_switch(camera: str, name: str | None) -> Json:
        sent = read_body(_Switch)
        settings = sent.model_dump(exclude={"insist"}, exclude_unset=name is not None)
        return asdict(bench.changes.edit_switch(camera, name, settings, insist=sent.insist))

    @app.delete("/api/cameras/<camera>/switches/<name>")
    def remove_switch(camera: str, name: str) -> Json:
        return asdict(bench.changes.edit_switch(camera, name, None))
