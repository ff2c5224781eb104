"""Whether a closed blade is in its place and whole, from contact to contact.

The span is cut out level and judged in windows shorter than the least gap that matters. The worst window
decides. Other light can fade a stretch of blade into what is behind it, but leaves the blade's own shade
even. A gap takes the edges too, and besides it breaks that shade and shows what the blade hid.
"""

from dataclasses import dataclass
from typing import NamedTuple, cast

import cv2
import numpy as np
from numpy.typing import NDArray

from gridvigil.core.model import Floats
from gridvigil.switches.enrolment.blade_edges import PoleCut
from gridvigil.vision.edges import agreement, distance, field_of, slopes, strength

SPAN_PX, OVERHANG_PX, HALF_HEIGHT_PX = 160, 10, 32
WINDOW_PX = 11
"""7 % of the span, so that one window lies wholly in any gap of 10 %."""
STRETCH_PX, ARM_PX = 25, 45
TERMINAL_PX = 10
"""No window is centred nearer to a contact, where the terminal hides the blade."""
STRIDE_PX = 12
"""How far along the blade its shade is compared with itself."""
NOISE_SLOPE = 0.5
LEAST_MASK = 0.6
"""Without an open picture, the model must have marked the blade this surely all along the span."""
_SIZE = (SPAN_PX + 2 * OVERHANG_PX, 2 * HALF_HEIGHT_PX)
_OFF_AXIS_PX = np.abs(np.arange(_SIZE[1]) - HALF_HEIGHT_PX)[:, None]
_JUDGED = slice(OVERHANG_PX + TERMINAL_PX, 1 - OVERHANG_PX - TERMINAL_PX)


class Cues(NamedTuple):
    """What is measured in each window, or the weights that are given to that."""

    alike: Floats | float = 0.0
    """How like the enrolled edges they are, from -1 to 1."""
    showing: Floats | float = 0.0
    """The share of the blade's own edges that shows."""
    in_line: Floats | float = 0.0
    """How exactly the edges of a longer stretch lie where they did."""
    clarity: Floats | float = 0.0
    """The same, at its best. The better the rest matches, the less the light excuses."""
    odd: Floats | float = 0.0
    """The logarithm of how much worse than the median window it matches, bright side for bright side."""
    faded: Floats | float = 0.0
    """The logarithm of how much more contrast it has lost than the median window."""
    broken: Floats | float = 0.0
    """New steps in the blade's shade where it was even, from 0 to 1."""
    severed: Floats | float = 0.0
    """The share of the blade's thickness that a new edge crosses, in or next to the window."""
    parted: Floats | float = 0.0
    """The last two, as far as the edges are gone as well. A shadow across the blade leaves them."""
    contrast: Floats | float = 0.0
    """The logarithm of the slope at the blade's edges."""
    background: Floats | float = 0.0
    """How like what the blade hides it is."""
    beams: Floats | float = 0.0
    """Enrolled edges beside the blade that run its way, and so could pass for it."""
    ragged: Floats | float = 0.0
    """How unsure the model's mask was."""
    distinct: Floats | float = 0.0
    """The logarithm of how many edges the enrolled blade has of its own."""
    outline: Floats | float = 0.0
    """The margin of the blade's outline."""
    constant: float = 1.0


# Logistic regressions on the worst window, with constants lowered past nearly every known fault.
# The key is whether the background is known.
IN_PLACE = {
    True: Cues(in_line=5.5, outline=14.6, broken=-7.7, clarity=-4.7, distinct=1.8, constant=-8.3),
    False: Cues(
        in_line=14.4, outline=9.9, broken=-11, odd=-2.1, clarity=-5.1, beams=-1.1, ragged=-1.8, constant=4.7
    ),
}
WHOLE = {
    True: Cues(showing=3.8, odd=-0.9, faded=-2.9, parted=-12.9, background=-4.8, constant=4.75),
    False: Cues(
        alike=1.6,
        clarity=-3.7,
        odd=-1.5,
        faded=-2.1,
        contrast=1.1,
        broken=-11.6,
        severed=-15.3,
        background=-0.6,
        beams=-15,
        ragged=-1,
        constant=6.2,
    ),
}
STRAIGHT = Cues(in_line=10, clarity=-5, constant=4)
"""With one end enrolled, the outline of a small or blurred blade misses a slight bend."""
UNCHANGED = Cues(showing=5.3, odd=-0.9, faded=-2.7, broken=-7.8, severed=-14.5, constant=0)
"""Against a picture of a moment ago, in which the light excuses nothing."""
BROKEN = -3.5
"""A closed blade whose proof is below this has a piece missing. Between this and 0 it may only have faded."""


@dataclass(frozen=True)
class _Sample:
    """One picture of the span, at the blade's pixels."""

    field: Floats
    ridges: Floats
    """The field less its surroundings. Unlike broad shading, this changes when the blade moves a little."""
    sides: Floats
    """Like the field, but it tells which side of an edge is the brighter."""
    contrast: Floats
    """The slope across the span."""
    steps: Floats
    """[2, pixels]: how far the shade differs from that a stride back, and a stride on."""
    spread: float
    """Of the brightness in the whole cut."""


class ClosedSpan:
    def __init__(self, contacts: Floats, closed: PoleCut, opened: PoleCut | None) -> None:
        """`opened` is in the same light, and shows what the blade hides. Without it that is guessed."""
        along = (contacts[1] - contacts[0]) / SPAN_PX
        across = np.array([-along[1], along[0]])
        corner = contacts[0] - along * OVERHANG_PX - across * HALF_HEIGHT_PX
        self._to_picture = np.column_stack([along, across, corner])
        cut, body = self._cut(closed.colours), self._cut(closed.blade)
        self.knows_background = opened is not None
        self.is_traced = bool(opened or _mean(body.max(axis=0), 7).min() >= LEAST_MASK)
        """The blade is known all along the span."""
        self._beams, self._ragged = _beams(cut, body), _mean((body * (1 - body)).sum(axis=0), 15)
        weights = cv2.dilate(body, np.ones((3, 1))) + 0.01 * (_OFF_AXIS_PX < 4)
        if opened:
            behind = self._cut(opened.colours)
            moved = _moved(cut, behind)
            near = np.maximum(cv2.dilate(weights, np.ones((5, 5))), 0.1 * (_OFF_AXIS_PX < 14))
            body = 0.7 * moved * near + 0.3 * body
            weights = cv2.dilate(moved, np.ones((3, 3))) * near + 0.05 * weights
        else:
            behind = _painted_out(cut, body)
        self._pixels = np.flatnonzero(weights > 0.009)
        self._columns = self._pixels % _SIZE[0]
        self._weights, self._body = self._at_blade(weights), self._at_blade(body)
        self._enrolled, self._behind = self._sample(cut), self._sample(behind).field
        field = self._enrolled.field
        self._own = self._weights * (strength(field) ** 2 - agreement(field, self._behind).clip(0)).clip(0, 1)
        """The edges that would leave with the blade."""
        evenness = np.exp(-np.square(self._enrolled.steps / (4 + 0.12 * self._enrolled.spread)))
        self._even = self._body * evenness * np.array([self._at_blade(one) for one in _a_stride_away(body)])

    def proof(self, colours: Floats, outline_margin: float, just_proven: Floats | None = None) -> float:
        """From 0 up, the blade is in its place and whole.

        A blade that was whole a moment ago and looks the same is whole still, however far the light has
        drifted. Its place is always held against the enrolled picture, or it could creep away.
        """
        now = self._sample(self._cut(colours))
        cues = self._cues(now, self._enrolled, outline_margin)
        in_place, whole = (_worst(table[self.knows_background], cues) for table in (IN_PLACE, WHOLE))
        if not self.knows_background:
            in_place = min(in_place, _worst(STRAIGHT, cues))
        if just_proven is not None and 2 * BROKEN <= whole < 0:
            before = self._sample(self._cut(just_proven))
            whole = max(whole, _worst(UNCHANGED, self._cues(now, before, outline_margin)))
        return min(in_place, whole)

    def _cues(self, now: _Sample, then: _Sample, outline_margin: float) -> Cues:
        mismatch = 1.02 - np.abs(self._likeness(now.sides, then.sides))
        edges = self._own * then.contrast + 1e-3 * self._weights
        kept = (self._sum(edges * now.contrast) + 1) / (self._sum(edges * then.contrast) + 1)
        shown, expected = (self._sum(self._own * agreement(one.field, then.field)) for one in (now, then))
        showing, broken, severed = (
            (shown + 0.5) / (expected + 1),
            self._breaks(now, then),
            self._cross_edges(now, then),
        )
        return Cues(
            alike=self._likeness(now.field, then.field),
            showing=showing,
            in_line=self._likeness(now.ridges, then.ridges, STRETCH_PX, noise=0.005),
            clarity=self._likeness(now.ridges, then.ridges, ARM_PX, noise=0.005).max(),
            odd=np.log(mismatch / np.median(mismatch)).clip(0),
            faded=np.log(np.median(kept) / kept).clip(0, 2),
            broken=broken,
            severed=severed,
            parted=(severed + 0.73 * broken) * (1.1 - showing).clip(0, 1),
            contrast=np.log(self._sum(edges * now.contrast) / (self._sum(edges) + 0.1) + 0.3),
            background=self._likeness(now.field, self._behind),
            beams=self._beams,
            ragged=self._ragged,
            distinct=np.log(self._sum(self._own) + 1),
            outline=outline_margin,
        )

    def _cross_edges(self, now: _Sample, then: _Sample) -> Floats:
        known = np.zeros(_SIZE[::-1], np.float32)
        known.flat[self._pixels] = then.field[:, 0].clip(0)
        new = (now.field[:, 0] - 1.5 * self._at_blade(cast(Floats, cv2.dilate(known, np.ones((3, 3)))))).clip(
            0
        )
        shares = self._sum(self._body * new, 3) / (self._sum(self._body, 3) + 2)
        return cast(Floats, cv2.dilate(shares[None], np.ones((1, WINDOW_PX + 4)))[0])

    def _breaks(self, now: _Sample, then: _Sample) -> Floats:
        new = (now.steps - then.steps * now.spread / then.spread).clip(0)
        broken, floor = new / (new + 3 + 0.25 * now.spread), 0.15 * self._sum(self._body, 7) + 1
        back, on = (
            self._sum(even * steps, 7) / (self._sum(even, 7) + floor)
            for even, steps in zip(self._even, broken, strict=True)
        )
        return cast(Floats, np.maximum(back, on))

    def _likeness(
        self, one: Floats, other: Floats, window_px: int = WINDOW_PX, noise: float = 0.02
    ) -> Floats:
        shared, first, second = (
            self._sum(self._weights * (_dot(*pair) + floor), window_px)
            for pair, floor in (((one, other), 0), ((one, one), noise), ((other, other), noise))
        )
        return cast(Floats, shared / np.sqrt(first * second + 1e-9))

    def _sum(self, values: Floats, window_px: int = WINDOW_PX) -> Floats:
        return window_px * _mean(np.bincount(self._columns, values, _SIZE[0]), window_px)

    def _sample(self, cut: Floats) -> _Sample:
        across, down = slopes(cast(Floats, cv2.GaussianBlur(cut, (7, 1), 1.2)))
        field, gain = field_of(across, down, NOISE_SLOPE)
        across, down, shade = (
            self._at_blade(across),
            self._at_blade(down),
            cast(Floats, cv2.blur(cut, (5, 1))),
        )
        steps = [self._at_blade(shade - one) for one in _a_stride_away(shade)]
        return _Sample(
            self._at_blade(field),
            self._at_blade(field - cv2.blur(field, (1, 7))),
            np.hstack([across, down]) * np.sqrt(self._at_blade(gain))[:, None],
            np.sqrt(_dot(down, down)),
            np.sqrt([_dot(step, step) for step in steps]),
            float(cv2.meanStdDev(shade)[1][0, 0]) + 1e-3,
        )

    def _at_blade(self, cut: Floats) -> Floats:
        return cut.reshape(-1, *cut.shape[2:]).take(self._pixels, axis=0).astype(np.float32, copy=False)

    def _cut(self, picture: Floats) -> Floats:
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        cut = cv2.warpAffine(picture, self._to_picture, _SIZE, flags=flags, borderMode=cv2.BORDER_REPLICATE)
        return cast(Floats, cut)


def _worst(weights: Cues, cues: Cues) -> float:
    return float(np.min(sum(weight * cue for weight, cue in zip(weights, cues, strict=True))))


def _dot(one: Floats, other: Floats) -> Floats:
    """For each pixel. This is several times quicker than a sum along so short an axis."""
    return cast(Floats, (one * other) @ np.ones(one.shape[1], np.float32))


def _mean(by_column: NDArray[np.floating | np.integer], window_px: int) -> Floats:
    return cast(Floats, np.convolve(by_column, np.full(window_px, 1 / window_px), "same")[_JUDGED])


def _a_stride_away(cut: Floats) -> list[Floats]:
    return [np.roll(cut, stride_px, axis=1) for stride_px in (STRIDE_PX, -STRIDE_PX)]


def _moved(closed: Floats, opened: Floats) -> Floats:
    """From 0 to 1. The blurred pictures must differ too, or a slightly misaligned edge would count."""
    blurred = (cast(Floats, cv2.blur(one, (3, 3))) for one in (closed, opened))
    return cast(Floats, np.clip((np.minimum(distance(closed, opened), distance(*blurred)) - 3) / 5, 0, 1))


def _beside(body: Floats) -> Floats:
    return cast(Floats, 1 - cv2.dilate((body > 0.4).astype(np.float32), np.ones((5, 1))))


def _beams(cut: Floats, body: Floats) -> Floats:
    level = cv2.blur(-field_of(*slopes(cut), NOISE_SLOPE)[0][..., 0], (15, 1)).clip(0) ** 2
    flanks = _beside(body) * cv2.dilate(body, np.ones((25, 1)))
    return _mean((level * flanks).sum(axis=0), 21) / (_mean(flanks.sum(axis=0), 21) + 1)


def _painted_out(cut: Floats, body: Floats) -> Floats:
    """The blade's pixels filled from above and below."""
    beside, fading = _beside(body)[..., None], np.exp(-np.abs(np.arange(-24, 25)) / 2.5)[:, None]
    filled = cv2.filter2D(cut * beside, -1, fading) / (cv2.filter2D(beside, -1, fading)[..., None] + 1e-6)
    return np.where(beside > 0, cut, filled).astype(np.float32)
