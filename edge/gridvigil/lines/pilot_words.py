"""What a pilot is told. The gist comes first: some ground stations show only 50 bytes."""

from collections.abc import Iterable, Mapping

from gridvigil.core.alarm_kinds import DEFECT_KINDS, MEANING
from gridvigil.core.findings import Finding

_DEFECTS: dict[str, str] = {kind: MEANING[kind] for kind in DEFECT_KINDS}
_REMEDIES = {
    ("damper", "cut by the frame"): "Reshoot: damper cut off, centre it",
    ("damper", "partly hidden"): "Reshoot: damper hidden, try another angle",
    ("damper", "possibly damaged"): "Reshoot: damper may be damaged, zoom in",
    ("damper", "too small to judge"): "Reshoot: damper too small, zoom in",
    ("scene", "too far"): "Reshoot: insulator too small, zoom in",
    ("scene", "blurred"): "Reshoot: blurred, hold still and refocus",
    ("scene", "dark"): "Reshoot: too dark, raise the exposure",
    ("scene", "cut"): "Reshoot: insulator cut off, centre it",
}
"""By check and reason. None says to fly closer: the line may be live."""
_PASSING = {"cut by the frame", "cut"}


def defect_words(alarm: Mapping[str, object]) -> str | None:
    if words := _DEFECTS.get(str(alarm["kind"])):
        towers = " or ".join(str(alarm[key]) for key in ("tower", "or_tower") if key in alarm)
        return f"{words} at tower {towers}" if towers else f"{words} found"
    return None


def hint_words(findings: Iterable[Finding], *, from_video: bool) -> str | None:
    """In video everything is cut off for a moment, as it enters and leaves the picture."""
    doubts = {(one.check, one.reason) for one in findings if not (from_video and one.reason in _PASSING)}
    return next((words for doubt, words in _REMEDIES.items() if doubt in doubts), None)
