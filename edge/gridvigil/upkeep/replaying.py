"""Makes a recorded decision again, from the pictures that it was made from."""

import hashlib
import json
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import cast

import cv2
import numpy as np

from gridvigil.adapters.inference.bundles import SHIPPED, bundle_id, load_model, read_manifest
from gridvigil.adapters.inference.installed_models import InstalledModels, bundle_in_use
from gridvigil.adapters.media.photos import decode_photo
from gridvigil.adapters.storage.evidence import find_original, record_of
from gridvigil.core.errors import ConfigurationError, UnreadableError
from gridvigil.core.manifest import INT8_VARIANT, Engine
from gridvigil.core.model import Model, Pixels
from gridvigil.core.site import Site
from gridvigil.daemon.evidence.decisions import (
    DECISION,
    FORMAT,
    Decision,
    DefectDecision,
    ViewDecision,
    ViewVerdict,
)
from gridvigil.inspection.catalogue import CHECKS
from gridvigil.switches.confirmations import Confirmation, Enrolment
from gridvigil.switches.enrolment.view import View
from gridvigil.switches.observations import PoleObservation
from gridvigil.switches.state.camera_watch import FAULT_REASONS
from gridvigil.switches.state.switch_state import combine
from gridvigil.vision.detections import iou
from gridvigil.vision.exposure import is_colourless
from gridvigil.vision.frame import Frame

SAME_PLACE = 0.5
"""Of intersection over union."""
_NIGHT = "The frame is infrared. The daemon may have known the blade from dusk, which one frame cannot show."
_load_model = cache(load_model)


@dataclass(frozen=True)
class Replay:
    title: str
    time: str
    recorded: str
    replayed: str
    same: bool
    """In labels, reasons and advice. Scores are shown, and may differ a little on another CPU."""
    recorded_model: str
    replayed_model: str
    notes: list[str]


def replay(site: Site, evidence: Path, bundle: Path | None = None) -> Replay:
    """Raises UnreadableError where the record or its pictures are gone."""
    path = evidence if evidence.exists() else site.state_dir / evidence  # as an alarm names it
    decision = _read_decision(path)
    model, notes = _model_for(site, decision, bundle)
    state_dir = path.resolve().parent.parent
    if isinstance(decision, ViewDecision):
        recorded, replayed, same = _replay_view(decision, model, state_dir, notes)
    else:
        recorded, replayed, same = _replay_defect(decision, model, state_dir)
    if decision.release != (release := version("gridvigil")):
        notes.append(f"It was decided by gridvigil {decision.release}, and this is {release}.")
    return Replay(
        decision.title, decision.time, recorded, replayed, same, decision.model, model.identity, notes
    )


def _read_decision(evidence: Path) -> Decision:
    path = evidence if evidence.suffix == ".json" else Path(record_of(str(evidence)))
    try:
        fields = json.loads(path.read_bytes())
        if fields["format"] > FORMAT:
            raise UnreadableError(f"its record has format {fields['format']}: it needs a newer gridvigil")
        decision = DECISION.validate_python(fields)
    except FileNotFoundError:
        raise UnreadableError(
            "it has no record beside it: it did not rest on a picture, or there was no room"
            if evidence.exists()
            else "there is no such evidence, or the quota has dropped it"
        ) from None
    except OSError as error:
        raise UnreadableError(f"its record cannot be read: {error.strerror}") from None
    except (LookupError, RecursionError, TypeError, ValueError):
        raise UnreadableError("its record is damaged") from None
    if decision.task not in CHECKS:
        raise UnreadableError("its record names a check that this release does not have")
    return decision


def _model_for(site: Site, decision: Decision, bundle: Path | None) -> tuple[Model, list[str]]:
    """The bundle that is asked for, or else the one that decided, or else today's."""
    task, (then, _, variant) = decision.task, decision.model.partition("/")
    today, notes = bundle_in_use(site, task), []
    candidates = (today, InstalledModels(site.state_dir).bundle(task, then), SHIPPED / task)
    original = next((folder for folder in candidates if _id_of(folder) == then), None)
    if original != today:
        notes.append(f"The model has changed since: it was {then}, and is now {_id_of(today)}.")
    if bundle is None and original != today:
        notes.append(
            "This ran the earlier model, which is still on the box."
            if original
            else "The earlier model is gone, so this is today's opinion, not the decision made again."
        )
    engine: Engine | None = next((e for e, own in INT8_VARIANT.items() if own == variant), site.runtime)
    folder = bundle or original or today
    try:
        model = _load_model(task, runtime=engine, bundle=folder)
    except ConfigurationError:  # that engine may not be installed here
        model = _load_model(task, bundle=folder)
    if bundle and _id_of(bundle) != then:
        notes.append(f"This ran {_id_of(bundle)}, not the model that decided.")
    elif model.variant != variant:
        notes.append(f"It was decided by the {variant} variant, and this machine runs {model.variant}.")
    return model, notes


def _id_of(bundle: Path) -> str | None:
    with suppress(ConfigurationError):
        return bundle_id(read_manifest(bundle))
    return None


def _original(state_dir: Path, digest: str, elsewhere: str | None = None) -> bytes:
    for path in filter(None, [find_original(state_dir, digest), Path(elsewhere) if elsewhere else None]):
        with suppress(OSError):
            if hashlib.sha256(content := path.read_bytes()).hexdigest() == digest:
                return content
    raise UnreadableError("a picture that it was made from is no longer in originals/, or has been changed")


def _replay_view(
    decision: ViewDecision, model: Model, state_dir: Path, notes: list[str]
) -> tuple[str, str, bool]:
    planes = (np.frombuffer(_original(state_dir, digest), np.uint8) for digest in decision.planes)
    frame = Frame(
        tuple(cast(Pixels, cv2.imdecode(plane, cv2.IMREAD_UNCHANGED)) for plane in planes),
        None if decision.to_bgr is None else np.array(decision.to_bgr, np.float32),
    )
    enrolled = (
        Confirmation(jpeg=_original(state_dir, one.jpeg), **one.model_dump(exclude={"jpeg"}))
        for one in decision.enrolment
    )
    view = View(model, decision.regions, Enrolment(tuple(enrolled)))
    verdict = ViewVerdict.of(view(frame), decision.switch)
    scores = {"poles": {"__all__": {"score"}}}
    same = verdict.model_dump(exclude=scores) == decision.verdict.model_dump(exclude=scores)
    if not same and is_colourless(frame.pixels((32, 18))):
        notes.append(_NIGHT)
    return _in_words(decision.verdict), _in_words(verdict), same


def _in_words(verdict: ViewVerdict) -> str:
    if not verdict.poles:
        return FAULT_REASONS[verdict.fault] if verdict.fault else "the view is usable"
    position = combine([PoleObservation(pole.label, pole.score, (0, 0, 0, 0)) for pole in verdict.poles])
    poles = ", ".join(
        f"{pole.label} " + (f"({pole.reason})" if pole.reason else f"{pole.score:.2f}")
        for pole in verdict.poles
    )
    return f"{position or 'no position'}; poles {poles}; {verdict.advice or 'as enrolled'}"


def _replay_defect(decision: DefectDecision, model: Model, state_dir: Path) -> tuple[str, str, bool]:
    photo = decode_photo(_original(state_dir, decision.picture, decision.file))
    then = decision.finding
    findings = [finding.as_json() for finding in CHECKS[decision.task](model)(photo)]
    now = max(findings, key=lambda finding: _overlap(finding, then), default=None)
    if now is None or _overlap(now, then) < SAME_PLACE:
        return _finding_in_words(then), "nothing there", False
    same = all(now.get(key) == then.get(key) for key in ("label", "defect"))
    return _finding_in_words(then), _finding_in_words(now), same


def _overlap(one: dict[str, object], other: dict[str, object]) -> float:
    boxes = np.array([one["box"], other["box"]], np.float32)
    return float(iou(boxes[:1], boxes[1:])[0, 0])


def _finding_in_words(finding: dict[str, object]) -> str:
    defect = f" ({finding['defect']})" if "defect" in finding else ""
    return f"{finding['label']}{defect} {finding['score']:.2f} at {finding['box']}"
