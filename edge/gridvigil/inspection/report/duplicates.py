"""Findings that are one defect in different pictures, so that a crew gets it once."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from gridvigil.inspection.describing import counted
from gridvigil.inspection.report.verdicts import Judged


def with_duplicates_merged(judged: Sequence[Judged]) -> list[Judged]:
    """A duplicate gives way only to a finding that stands, so no later edit or run can lose the defect."""
    by_id = {each.id: each for each in judged}
    # Those that do not stand go first, as others may point to the defect through them.
    for id in sorted((e.id for e in judged if e.decision.same_as), key=lambda id: (by_id[id].stands, id)):
        each = by_id[id]
        kept = by_id.get(each.decision.same_as or "")
        while kept and kept.duplicate_of:
            kept = by_id[kept.duplicate_of]
        if kept is each:  # two tabs have made each a duplicate of the other
            continue
        if not kept or not kept.stands or not can_be_one(each, kept):
            why = "has another tower or kind" if kept and kept.stands else "does not stand"
            by_id[id] = each.noting(f"was marked as the same as {each.decision.same_as}, which {why}")
            continue
        by_id[kept.id] = _having_taken_in(kept, each)
        for merged in (each, *each.duplicates):
            by_id[merged.id] = replace(merged, duplicate_of=kept.id, duplicates=(), note="")
    return _with_doubts_noted(list(by_id.values()))


def can_be_one(first: Judged, second: Judged) -> bool:
    towers = [{each.place.tower, each.place.or_tower} - {None} for each in (first, second)]
    return first.kind == second.kind and (not all(towers) or bool(towers[0] & towers[1]))


def _having_taken_in(kept: Judged, duplicate: Judged) -> Judged:
    place = kept.place if kept.place.location or not duplicate.place.location else duplicate.place
    named = kept.place if kept.place.tower else duplicate.place
    if named.tower and named is not place:
        place = replace(
            place, tower=named.tower, or_tower=named.or_tower, nearest_tower=None, tower_distance_m=None
        )
    return replace(kept, place=place, duplicates=(*kept.duplicates, duplicate, *duplicate.duplicates))


def _with_doubts_noted(judged: list[Judged]) -> list[Judged]:
    """Only a person can tell a second picture from a second defect, unless the run has joined them."""
    everything, unjoined = (defaultdict[tuple[str, ...], set[str]](set) for _ in range(2))
    for each in judged:
        if each.place.tower and (each.stands or each.verdict == "reshoot"):
            for index in (everything,) if _is_joined(each) else (everything, unjoined):
                for picture in ("", *_pictures(each)):
                    index[each.place.tower, each.kind, picture].add(each.id)

    def noted(each: Judged) -> Judged:
        index, here = unjoined if _is_joined(each) else everything, (each.place.tower or "", each.kind)
        beside = set[str]().union(*(index[*here, picture] for picture in _pictures(each)))
        alike = len(index[*here, ""]) - len(beside)
        words = f"may be listed twice: other pictures of this tower have {counted(alike, 'such finding')}"
        return each.noting(words) if alike else each

    return [noted(each) if each.is_open else each for each in judged]


def _is_joined(each: Judged) -> bool:
    """With the model's other findings at its position. Candidates and drawn boxes never are."""
    return bool(each.place.location) and each.found.origin == "model"


def _pictures(each: Judged) -> set[str]:
    return {view.photo for one in (each, *each.duplicates) for view in one.found.views}
