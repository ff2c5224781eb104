"""Keeps the review of a photo whose file has changed since, as by geotagging or a rating."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from gridvigil.inspection.record import Found, Record
from gridvigil.inspection.report.decisions import DecisionLog, FindingDecision, PhotoDecision


def retagged(before: Record, now: Record) -> dict[str, str]:
    """The present content id of each, by its former one."""
    gone, new = _shots(before, but_not_in=now), _shots(now, but_not_in=before)
    return {
        ids.pop(): new[shot].pop() for shot, ids in gone.items() if len(ids) == len(new.get(shot, ())) == 1
    }


def in_retagged(found: Found, ids: Mapping[str, str]) -> Found:
    return replace(found, views=tuple(replace(v, photo=ids.get(v.photo, v.photo)) for v in found.views))


def carry_decisions_over(log: DecisionLog, ids: Mapping[str, str]) -> None:
    """Safe to repeat, should the run be cut short before its record is saved."""
    for subject, decision in log.read().by_subject.items():
        if isinstance(decision, PhotoDecision) and subject in ids:
            log.change(ids[subject], PhotoDecision, partial(_instead, decision))
        elif isinstance(decision, FindingDecision) and not ids.keys().isdisjoint(_pictures(decision)):
            log.change(subject, FindingDecision, partial(_following, ids))


def _shots(record: Record, but_not_in: Record) -> dict[object, set[str]]:
    """A shot is known by its folder and name, its size, and the moment at which it was taken."""
    shots = defaultdict[object, set[str]](set)
    for file in record.files:
        if (
            (photo := file.original)
            and file.taken
            and not (photo.is_video or photo.id in but_not_in.contents)
        ):
            shots[photo.path.parts[-2:], file.page, photo.size, file.taken].add(photo.id)
    return shots


def _pictures(decision: FindingDecision) -> list[str]:
    return [*decision.seen, *(view.photo for view in (decision.drawn.views if decision.drawn else ()))]


def _instead(carried: PhotoDecision, _: PhotoDecision) -> PhotoDecision:
    return carried


def _following(ids: Mapping[str, str], decision: FindingDecision) -> FindingDecision:
    seen = dict.fromkeys((*decision.seen, *(ids[id] for id in decision.seen if id in ids)))
    return replace(decision, seen=tuple(seen), drawn=decision.drawn and in_retagged(decision.drawn, ids))
