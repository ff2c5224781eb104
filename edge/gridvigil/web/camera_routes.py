"""The part of the HTTP interface that looks at a camera and enrols its switches."""

import base64
from dataclasses import asdict

import numpy as np
from flask import Flask
from pydantic import AwareDatetime

from gridvigil.adapters.media.photos import decode_photo, encode_jpeg
from gridvigil.core.site import EndPosition, Switch
from gridvigil.switches.confirmations import OPPOSITE
from gridvigil.vision.frame import Frame
from gridvigil.web.bodies import Body, Json, read_body
from gridvigil.web.preview import PreviewFrame, Trial
from gridvigil.web.workbench import Workbench

SHOWN_WIDTH_PX, ENROLLED_WIDTH_PX = 1600, 800


class _Confirmed(Body):
    position: EndPosition
    insist: str | None = None
    """The objection that the user has read and overruled."""


class _Picture(Body):
    taken_at: AwareDatetime


def add_to(app: Flask, bench: Workbench) -> None:
    confirmations = "/api/cameras/<camera>/switches/<name>/confirmations"

    @app.get("/api/cameras/<camera>/look")
    def look(camera: str) -> Json:
        trial, look = bench.look(camera)
        return {
            "picture": _picture(look.frame, SHOWN_WIDTH_PX) if look.frame else None,
            "problem": look.problem,
            "enrolled": bool(trial.enrolment.confirmations),
            "switches": [_switch(switch, trial, look) for switch in trial.camera.switches],
        }

    @app.get("/api/cameras/<camera>/proposals")
    def proposals(camera: str) -> Json:
        return {"regions": bench.propose(camera)}

    @app.get(confirmations)
    def pictures(camera: str, name: str) -> Json:
        described = (
            {
                "position": one.position,
                "taken_at": one.taken_at.isoformat(),
                "insisted": one.insisted,
                "picture": _picture(Frame.of(decode_photo(one.jpeg).pixels()), ENROLLED_WIDTH_PX),
            }
            for one in bench.enrolment(camera).confirmations
            if one.switch == name
        )
        return {"pictures": list(described)}

    @app.post(confirmations)
    def confirm(camera: str, name: str) -> Json:
        said = read_body(_Confirmed)
        objection = bench.confirm(camera, name, said.position, said.insist)
        return {"objection": asdict(objection) if objection else None}

    @app.delete(confirmations)
    def forget_picture(camera: str, name: str) -> Json:
        taken_at = read_body(_Picture).taken_at
        bench.forget(camera, lambda enrolment: enrolment.without_picture(name, taken_at))
        return {}

    @app.delete("/api/cameras/<camera>/enrolment")
    def start_over(camera: str) -> Json:
        read_body(Body)
        bench.forget(camera)
        return {}


def _picture(frame: Frame, widest_px: int) -> str:
    width = min(frame.width, widest_px)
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
