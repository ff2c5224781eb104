"""Gives each defect the id that it had in earlier runs, so that its verdict stays with it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath

from gridvigil.core.sightings import short_id
from gridvigil.inspection.record import Found, Record, View
from gridvigil.lines.trails import SAME_THING, overlap

UNKNOWN_CONTENT = "unknown-"
"""Starts the id of a photo that was no longer there when its 0.1.0 report was opened."""
_SAME_BY_NAME_ALONE = 0.8
"""Cards repeat their file names in every folder, so the box must then be all but the same."""


def continued(record: Record, before: Sequence[Found], decided: Collection[str]) -> Record:
    """`before` is all that the folder has known, the latest last.

    Of two that have become one, a decided one lives on, or else the one that fits best, or the latest.
    """
    known = _Known(before)
    overlaps, age = (
        [known.overlaps(found) for found in record.found],
        {old.id: n for n, old in enumerate(before)},
    )
    claims = sorted(
        (
            (id in decided, share, found.origin == "model", age[id], at, id)
            for at, found in enumerate(record.found)
            for id, share in overlaps[at].items()
        ),
        reverse=True,
    )
    ids = _paired(claims, overlaps)
    taken, present = {old.id for old in before} | set(ids.values()), []
    for at, found in enumerate(record.found):
        id = ids.get(at) or _unused(found.id, taken)
        taken.add(id)
        present.append(replace(found, id=id, views=tuple(map(known.named, found.views))))
    joined = {id: present[at].id for *_, at, id in reversed(claims)}
    kept = set(ids.values())
    former = (_former(old, record, joined.get(old.id)) for old in before if old.id not in kept)
    return replace(record, found=tuple(present), former=tuple(old for old in former if old.origin != "drawn"))


def _former(old: Found, record: Record, joined_to: str | None) -> Found:
    was_sought = bool(joined_to) or (old.finding.check in record.checks and record.has_picture_of(old))
    return replace(old, joined_to=joined_to, is_unrefuted=old.is_unrefuted and not was_sought)


def _paired(
    claims: Iterable[tuple[bool, float, bool, int, int, str]], overlaps: Sequence[Mapping[str, float]]
) -> dict[int, str]:
    """A verdict never passes to a neighbour while the defect that it was given to is still found."""
    best: dict[str, float] = defaultdict(float)
    for shares in overlaps:
        for id, share in shares.items():
            best[id] = max(best[id], share)
    ids: dict[int, str] = {}
    for _, share, _, _, at, id in claims:
        if at not in ids and share == best[id]:
            ids[at], best[id] = id, -1
    return ids


def _unused(id: str, taken: Collection[str]) -> str:
    while id in taken:
        id = short_id(id)
    return id


class _Known:
    def __init__(self, before: Iterable[Found]) -> None:
        self._views: dict[str, list[tuple[Found, View]]] = defaultdict(list)
        for old in before:
            for view in old.views:
                by_name = view.photo.startswith(UNKNOWN_CONTENT)
                self._views[PurePath(view.file).name if by_name else view.photo].append((old, view))

    def overlaps(self, found: Found) -> dict[str, float]:
        """By the id of each earlier defect that it may be: how well, summed over the pictures they share."""
        shares: dict[str, float] = defaultdict(float)
        for view in found.views:
            alike = [
                (old.id, share)
                for old, _, share in self._alike(view)
                if old.finding.check == found.finding.check
            ]
            # Neighbours' boxes can overlap: in one picture it is only the one that fits best.
            for id, share in alike:
                if share == max(share for _, share in alike):
                    shares[id] += share
        return shares

    def named(self, view: View) -> View:
        return replace(
            view, known_as=next(filter(None, (old.known_as for _, old, _ in self._alike(view))), None)
        )

    def _alike(self, view: View) -> Iterator[tuple[Found, View, float]]:
        path = PurePath(view.file)
        for old, seen in (*self._views.get(view.photo, ()), *self._views.get(path.name, ())):
            is_sure = seen.photo == view.photo or PurePath(seen.file).parts[-2:] == path.parts[-2:]
            share = overlap(seen.trail, view.trail) if seen.size == view.size else 0
            if share >= (SAME_THING if is_sure else _SAME_BY_NAME_ALONE):
                yield old, seen, share
