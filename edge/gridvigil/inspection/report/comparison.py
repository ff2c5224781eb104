"""What has changed since an earlier flight."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from gridvigil.inspection.places import Place
from gridvigil.inspection.record import Found
from gridvigil.inspection.report.coverage import TowerAccount
from gridvigil.inspection.report.verdicts import Judged
from gridvigil.inspection.tower_names import Key, Spelling, along_the_line, tower_key
from gridvigil.lines.trails import SAME_THING, overlap

Change = Literal["new", "still there", "not seen again", "not flown", "not checked", "cannot tell"]
_DEGREES_PER_CELL = 0.01
_SAME_TOWER, _SAME_DEFECT, _SAME_PICTURE = 1.0, 2.0, 10.0


@dataclass(frozen=True)
class Comparison:
    change: Change
    now: Judged | None
    then: Found | None
    note: str = ""

    @property
    def tower(self) -> str | None:
        return self.now.place.tower if self.now else self.then.place.tower if self.then else None


def compare(
    earlier: Sequence[Found],
    judged: Sequence[Judged],
    towers: Iterable[TowerAccount],
    checks: Collection[str],
) -> list[Comparison]:
    """Every defect that stands now, and every one that stood then, once."""
    standing = [each for each in judged if each.stands]
    pairs = _paired(earlier, standing)
    compared = [
        Comparison("still there", each, pairs[each.id])
        if each.id in pairs
        else Comparison("new" if _is_placed(each.place) else "cannot tell", each, None)
        for each in standing
    ]
    by_name = {tower.name: tower for tower in towers if tower.name}
    spelling = Spelling(by_name)
    still_there = {then.id for then in pairs.values()}
    for then in earlier:
        if then.id not in still_there:
            compared.append(_unmatched(then, by_name.get(spelling.of(then.place.tower or "")), checks))
    return sorted(compared, key=lambda each: along_the_line(each.tower))


def _unmatched(then: Found, tower: TowerAccount | None, checks: Collection[str]) -> Comparison:
    if not then.place.tower:
        return Comparison("cannot tell", None, then, "it has no tower")
    if not tower or not tower.is_flown:
        return Comparison("not flown", None, then)
    if then.finding.check not in checks:
        return Comparison("not checked", None, then, f"this run left out the {then.finding.check} check")
    doubts = [
        ("the tower has candidates to review", tower.candidates),
        ("the tower needs a reshoot", tower.reshoot),
    ]
    return Comparison("not seen again", None, then, "; ".join(words for words, holds in doubts if holds))


def _paired(earlier: Sequence[Found], standing: Sequence[Judged]) -> dict[str, Found]:
    """By the id of a present defect. The likeliest pairs are made first."""
    near: dict[object, list[int]] = defaultdict(list)
    for at, then in enumerate(earlier):
        for key in _neighbourhoods(then, then.place, around=(0,)):
            near[key].append(at)
    offers = [
        (likeness, now.id, at)
        for now in standing
        for at in {
            at for key in _neighbourhoods(now.found, now.place, (-1, 0, 1)) for at in near.get(key, ())
        }
        if (likeness := _likeness(earlier[at], now))
    ]
    pairs: dict[str, Found] = {}
    taken = set[int]()
    for _, id, at in sorted(offers, reverse=True):
        if id not in pairs and at not in taken:
            pairs[id] = earlier[at]
            taken.add(at)
    return pairs


def _neighbourhoods(found: Found, place: Place, around: Sequence[int]) -> Iterator[object]:
    yield from _towers(place)
    yield from (view.photo for view in found.views)
    if place.location:
        here = place.location.position
        row, column = (round(degrees / _DEGREES_PER_CELL) for degrees in (here.latitude, here.longitude))
        yield from ((row + north, column + east) for north in around for east in around)


def _likeness(then: Found, now: Judged) -> float:
    """Zero if they cannot be one defect."""
    if then.finding.check != now.finding.check:
        return 0
    if any(
        a.photo == b.photo and overlap(a.trail, b.trail) >= SAME_THING
        for a in then.views
        for b in now.found.views
    ):
        return _SAME_PICTURE
    shares_tower = bool(_towers(then.place) & _towers(now.place))
    likeness = _SAME_DEFECT * (then.finding.defect == now.finding.defect) + _SAME_TOWER * shares_tower
    if not (there := then.place.location) or not (here := now.place.location):
        return likeness if shares_tower else 0
    nearness = 1 - there.position.distance_m(here.position) / (
        there.uncertainty_m + here.uncertainty_m + 1e-6
    )
    return likeness + nearness if nearness > 0 else 0


def _towers(place: Place) -> set[Key]:
    return {tower_key(name) for name in (place.tower, place.or_tower) if name}


def _is_placed(place: Place) -> bool:
    return bool(place.tower or place.location)
