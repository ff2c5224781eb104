"""The report's page: its data, its script and its style in one file that loads nothing from anywhere."""

import base64
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from string import Template
from typing import Literal

from gridvigil.inspection.gallery import PictureKind
from gridvigil.inspection.report.page_data import Source, flight_data, kept_pictures, review_data
from gridvigil.inspection.report.reviewed import Report

EMBEDDED_BYTES = 10_000_000
"""Pictures go into the page up to this, so that it can be mailed alone; the rest load from beside it."""
STATIC = Path(__file__).parent / "static"
SCRIPTS = ("dom.js", "address.js", "surface.js", "plot.js", "findings.js", "lists.js", "page.js")
"""Those that the page of `gridvigil review` shares with this one."""
_VIEWS_SHOWN = 4
_POLICY = "default-src 'none'; img-src 'self' file: data:; style-src 'unsafe-inline'"
_MARK = b'<meta name="generator" content="gridvigil">'


def writer_of(path: Path) -> Literal["0.1.0", "later"] | None:
    """Which release wrote it, if it is a report's page."""
    try:
        with path.open("rb") as file:
            start = file.read(1000)
    except OSError:
        return None
    return None if _MARK not in start else "later" if b'name="made-from"' in start else "0.1.0"


def filled(head: str, tools: str, scripts: str) -> str:
    return Template(_text("page.html")).substitute(head=head, tools=tools, scripts=scripts)


def render(folder: Path, report: Report, review_address: str) -> str:
    data = {"flight": flight_data(report.record), "report": review_data(report, _embedding(folder, report))}
    text = json.dumps(data | {"reviewAddress": review_address}, ensure_ascii=False, separators=(",", ":"))
    text, script = text.replace("<", "\\u003c"), "\n".join(map(_text, (*SCRIPTS, "standalone.js")))
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = f"{_POLICY}; script-src 'sha256-{script_hash}'"
    return filled(
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n<style>{_text("page.css")}</style>',
        _text("standalone.html"),
        f'<script type="application/json" id="report">{text}</script>\n<script>{script}</script>',
    )


def _text(name: str) -> str:
    return (STATIC / name).read_text("utf-8")


def _embedding(folder: Path, report: Report) -> Source:
    beside, room = kept_pictures(folder), EMBEDDED_BYTES
    embedded: dict[tuple[str, PictureKind], str] = {}
    for id, kind in _by_importance(report):
        if name := beside(id, kind):
            encoded = base64.b64encode((folder / name).read_bytes()).decode()
            if (room := room - len(encoded)) < 0:
                break
            embedded[id, kind] = f"data:image/jpeg;base64,{encoded}"
    return lambda id, kind: embedded.get((id, kind)) or beside(id, kind)


def _by_importance(report: Report) -> Iterator[tuple[str, PictureKind]]:
    """Every defect's best close-up comes before any other picture."""
    views = [each.found.views for each in report.judged]
    yield from ((best.pictures, "close") for best, *_ in views)
    yield from ((each.then.views[0].pictures, "close") for each in report.compared if each.then)
    yield from ((best.pictures, "whole") for best, *_ in views)
    yield from ((best.pictures, "heat") for best, *_ in views)
    yield from ((view.pictures, "close") for own in views for view in own[1:_VIEWS_SHOWN])
