"""Tells whether two runs over one photo or video found the same thing."""

from collections.abc import Sequence

import numpy as np

from gridvigil.core.findings import Box
from gridvigil.core.sightings import LOOKS_PER_S, Track
from gridvigil.vision.detections import iou

Trail = Sequence[tuple[float, Box]]
"""A thing's box at some moments of a video, in order. In a photo it has one, at 0."""
SAME_THING = 0.3
"""Low, since one model boxes a damper's bare clamp where another takes in its remaining head."""
NEAR_S = 1.5 / LOOKS_PER_S


def trail_of(track: Track) -> tuple[tuple[float, Box], ...]:
    return tuple(sorted({seen.video_s: seen.finding.box for seen in (*track.path, track.best)}.items()))


def overlap(first: Trail, second: Trail) -> float:
    """The best intersection over union at any moment that both cover."""
    return max(_overlap_at_moments_of(first, second), _overlap_at_moments_of(second, first))


def _overlap_at_moments_of(first: Trail, second: Trail) -> float:
    times_s, edges = [video_s for video_s, _ in second], np.array([box for _, box in second]).T
    best = 0.0
    for video_s, box in first:
        if times_s[0] - NEAR_S <= video_s <= times_s[-1] + NEAR_S:
            other = [np.interp(video_s, times_s, edge) for edge in edges]
            best = max(best, iou(np.array([box], np.float32), np.array([other], np.float32)).item())
    return best
