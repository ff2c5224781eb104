"""The demo's rendered bay, for the shipped switch model without the renderer."""

import hashlib
import json
import shutil
from datetime import UTC, datetime

import cv2
import numpy as np

from gridvigil.adapters.inference.bundles import SHIPPED
from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.switches.confirmations import Confirmation, Enrolment
from support.paths import ROOT

MEDIA = ROOT / "edge/gridvigil/demo/media"
REGIONS = tuple(map(tuple, json.loads((MEDIA / "bay-regions.json").read_text())))
PICTURES = {end: cv2.imread(MEDIA / f"bay-{end}.jpg") for end in ("closed", "open")}


def enrolled_bay(state_dir, source, name="bay1", switch="QS1", looks_per_s=5, hold_s=0.2):
    """Enrols both positions, and gives the camera's part of a site file."""
    confirmations = (
        Confirmation(switch, end, REGIONS, datetime.now(UTC), (MEDIA / f"bay-{end}.jpg").read_bytes())
        for end in PICTURES
    )
    Enrolments(state_dir).save(name, source, Enrolment(tuple(confirmations)))
    return f"""
[[cameras]]
name = "{name}"
source = "{source}"
looks_per_s = {looks_per_s}
[[cameras.switches]]
name = "{switch}"
regions = {json.dumps(REGIONS)}
expect = "closed"
hold_s = {hold_s}
"""


def other_bundle(folder, task="switch", edit=None, step=1):
    """A copy of the shipped bundle that counts as another model: one threshold is a hair higher."""
    shutil.copytree(SHIPPED / task, folder)
    manifest = json.loads((folder / "manifest.json").read_text())
    manifest["thresholds"][next(iter(manifest["thresholds"]))] += step * 1e-6
    if edit:
        edit(manifest)
    (folder / "manifest.json").write_text(json.dumps(manifest))
    return folder


def spoil_reference(bundle):
    """Its stored answers then disagree with every runtime's, and its checksums still hold."""
    manifest = json.loads((bundle / "manifest.json").read_text())
    path = next(bundle.glob("*.probe.npz"))
    with np.load(path) as probe:
        arrays = {name: probe[name] if name == "pixels" else -probe[name] for name in probe.files}
    np.savez(path, **arrays)
    manifest["sha256"][path.name] = hashlib.sha256(path.read_bytes()).hexdigest()
    (bundle / "manifest.json").write_text(json.dumps(manifest))
    return bundle
