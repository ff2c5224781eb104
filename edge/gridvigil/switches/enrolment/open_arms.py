"""Where an open blade is watched: a strip along each of its arms."""

from collections.abc import Sequence
from typing import cast

import cv2
import numpy as np

from gridvigil.core.model import Floats
from gridvigil.switches.enrolment.strips import (
    HALF_BLADE,
    LEAST_ARM_SHARE,
    THICKEST_BLADE,
    Strip,
    strips_along,
)

MOST_ARMS, MOST_OTHER_PARTS = 2, 3
LEAST_EDGE = 0.2
"""Of the outline's strongest."""
LEAST_SEEN, LEAST_ALONG = 0.4, 0.7
AT_HINGE, NEAR_HINGE, FURTHEST = 0.15, 0.33, 0.55
"""These are in fractions of the span."""
_ALONG_SINE = 0.3
_MOST_RUNS = 6


def open_arms(outline: Floats, seen: Floats, span: Strip) -> list[Strip]:
    """What a closed blade uncovers, its own or a neighbour's, is new too, but stays as the open one moves."""
    arms = _arms(outline, seen, span)
    if false := [arm for arm in arms if _is_false(arm, span)]:
        arms = _arms(_beside(false, outline, HALF_BLADE), seen, span)
    return [arm for arm in arms if not _is_false(arm, span)]


def pale_arms(outline: Floats, moved: Floats, span: Strip) -> list[Strip]:
    """For an outline that is only a tip or a stub: along what has `moved` between that and a hinge."""
    body = _body(outline, span)
    return [run for run in _hinged_runs(moved, span) if body[run.aside(body.shape) < HALF_BLADE].any()]


def other_parts(outline: Floats, moved: Floats, arms: Sequence[Strip], span: Strip) -> list[Strip]:
    """Along what the arms leave over. It is the blade, if they are on a glint or a neighbour.

    The outline goes by contrast, and can miss a pale blade, so what has `moved` at a hinge is added.
    """
    outlined = strips_along(_beside(arms, _body(outline, span)), span.span_px, MOST_OTHER_PARTS)
    parts = [one for one in outlined if not _is_false(one, span)]
    runs = _hinged_runs(_beside([*arms, *parts], moved), span)
    # A shorter run is a shadow, or an insulator that turns.
    return parts + [run for run in runs if run.length > max(arm.length for arm in arms)]


def _hinged_runs(moved: Floats, span: Strip) -> list[Strip]:
    # What alignment leaves over marks thin lines along fixed edges.
    solid = cast(Floats, cv2.morphologyEx(moved, cv2.MORPH_OPEN, np.ones((3, 3))))
    runs = strips_along(_beside([span], solid), span.span_px, _MOST_RUNS)
    return [one for one in runs if _is_hinged(one, span) and not _lies_along(one, span)][:MOST_ARMS]


def _beside(strips: Sequence[Strip], weights: Floats, clearance: float = 1.5 * HALF_BLADE) -> Floats:
    clear = np.all([one.aside(weights.shape) > clearance for one in strips], axis=0)
    return cast(Floats, weights * clear)


def _is_hinged(arm: Strip, span: Strip) -> bool:
    points_at = np.abs(arm.offsets(span.hinges)) < AT_HINGE
    return bool((points_at & (_from_hinges(arm, span) < NEAR_HINGE)).any())


def _is_false(arm: Strip, span: Strip) -> bool:
    """It lies where the closed blade did, or far from the hinges. If it points at one, it may be a tip."""
    furthest = NEAR_HINGE if np.abs(arm.offsets(span.hinges)).min() > AT_HINGE else FURTHEST
    return bool(_from_hinges(arm, span).min() > furthest) or _lies_along(arm, span)


def _from_hinges(arm: Strip, span: Strip) -> Floats:
    """To the arm's nearest point, in fractions of the span."""
    along = np.linspace(arm.ends[0], arm.ends[1], 21)
    return cast(Floats, np.linalg.norm(along[:, None] - span.hinges, axis=2).min(axis=0) / span.span_px)


def _lies_along(arm: Strip, span: Strip) -> bool:
    first, last = span.offsets(arm.ends)
    return bool(max(abs(first), abs(last)) < THICKEST_BLADE and abs(last - first) < _ALONG_SINE * arm.length)


def _arms(outline: Floats, seen: Floats, span: Strip) -> list[Strip]:
    """Along the blade that the model has `seen`, and along whatever else of the outline moves.

    A shadow moves with its blade, and would lengthen the strip, so nothing in line with a seen arm is added.
    """
    body = _body(outline, span)
    near = cv2.dilate(body, np.ones((round(THICKEST_BLADE * span.span_px) | 1,) * 2)) > 0
    arms = strips_along(seen * (seen > LEAST_SEEN) * near, span.span_px, MOST_ARMS)

    def outline_along(arm: Strip) -> float:
        return float(body[arm.aside(body.shape) < HALF_BLADE].sum())

    # The model may have marked a beam that crosses the blade.
    most = max(map(outline_along, strips_along(body, span.span_px, 1)), default=0)
    arms = [arm for arm in arms if outline_along(arm) >= LEAST_ALONG * most]
    rest = _beside(arms, body, THICKEST_BLADE)
    if len(arms) < MOST_ARMS and rest.sum() >= LEAST_ARM_SHARE * body.sum():
        others = strips_along(rest, span.span_px, MOST_ARMS - len(arms))
        arms += [one for one in others if not arms or _could_pair(arms[0], one, span)]
    return arms


def turns_about_middle(arms: Sequence[Strip], span: Strip) -> bool:
    """The open blade reaches the middle of the span, and stands clear of both contacts."""
    if not arms:
        return False
    from_middle = _from_hinges(arms[0], span)[-1]
    return bool(from_middle < AT_HINGE and _from_contacts(arms[0], span).min() > NEAR_HINGE)


def _could_pair(arm: Strip, other: Strip, span: Strip) -> bool:
    """If `arm` turns about one contact, a second turns about the other: shadows and neighbours do not."""
    from_arm, from_other = _from_contacts(arm, span), _from_contacts(other, span)
    return bool(from_arm.min() > AT_HINGE or from_other[from_arm.argmax()] < NEAR_HINGE)


def _from_contacts(arm: Strip, span: Strip) -> Floats:
    """To the arm's nearer end, in fractions of the span."""
    return cast(Floats, np.linalg.norm(arm.ends[:, None] - span.ends, axis=2).min(axis=0) / span.span_px)


def _body(edges: Floats, span: Strip) -> Floats:
    """A blade's two edges with what lies between them, so that one strip runs down its middle."""
    side_px = round(THICKEST_BLADE * span.span_px) | 1
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (side_px, side_px))
    # Weak edges beyond the tip would lengthen the strip, and the matcher would miss a blade there.
    strong = edges * (edges >= LEAST_EDGE * edges.max())
    return cast(Floats, cv2.morphologyEx(strong, cv2.MORPH_CLOSE, disc))
