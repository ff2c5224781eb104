"""Scores what was read against a generated sheet's truth."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from gridvigil.core.findings import Finding
from gridvigil.core.manifest import Rate
from gridvigil.drawing.diagram import Drawing
from gridvigil_export.evaluation.detection import MIN_IOU, Outcome, Tally, match, tally
from gridvigil_export.tasks.drawings.sheets import GeneratedSheet

Reading = tuple[Drawing, GeneratedSheet]


def findings_of(drawing: Drawing) -> list[Finding]:
    return [Finding("drawing", symbol.label, symbol.score, symbol.box) for symbol in drawing.symbols]


def pooled(outcomes: Sequence[Outcome], labels: Iterable[str], min_iou: float = MIN_IOU) -> Tally:
    """Over several labels, each of which must be right."""
    tallies = [tally(outcomes, (label,), min_iou=min_iou) for label in labels]
    right = tuple(score for each in tallies for score in each.right)
    wrong = tuple(score for each in tallies for score in each.wrong)
    return Tally(right, wrong, sum(each.labelled for each in tallies))


def connections(readings: Sequence[Reading]) -> tuple[Rate, Rate]:
    """Precision and recall. A net of n symbols is n - 1 connections, and a missed symbol loses its own."""
    right_found = found = right_true = true = 0
    for drawing, sheet in readings:
        marks = _marks_by_id(drawing, sheet)
        read = [
            {marks.get(symbol.id, symbol.id) for symbol in symbols}
            for _, symbols in drawing.symbols_by_net()
            if len(symbols) > 1
        ]
        right_found += _links_kept(read, sheet.nets)
        right_true += _links_kept(sheet.nets, read)
        found += sum(len(net) - 1 for net in read)
        true += sum(len(net) - 1 for net in sheet.nets)
    return Rate(hits=right_found, total=found), Rate(hits=right_true, total=true)


def names(readings: Sequence[Reading]) -> tuple[Rate, Rate]:
    """Precision and recall of names, letter for letter, among the symbols whose label is a switch's."""
    right = given = written = 0
    for drawing, sheet in readings:
        marks, switches = _marks_by_id(drawing, sheet), ("breaker", "disconnector", "earthing_switch")
        named = [s for s in drawing.symbols if s.name and s.label in switches]
        true = {
            rank: name
            for rank, name in enumerate(sheet.names)
            if name and sheet.marks[rank].label in switches
        }
        right += sum(true.get(marks.get(s.id, -1)) == (s.written or s.name) for s in named)
        given += len(named)
        written += len(true)
    return Rate(hits=right, total=given), Rate(hits=right, total=written)


def _marks_by_id(drawing: Drawing, sheet: GeneratedSheet) -> dict[str, int]:
    ids = {symbol.box: symbol.id for symbol in drawing.symbols}
    ranks = {mark: rank for rank, mark in enumerate(sheet.marks)}
    return {
        ids[finding.box]: ranks[mark] for finding, mark in match(findings_of(drawing), sheet.marks) if mark
    }


def _links_kept(nets: Iterable[Collection[object]], others: Sequence[Collection[object]]) -> int:
    """Of each net, only the part that lies in one of the others counts."""
    homes: dict[object, list[int]] = {}
    for rank, other in enumerate(others):
        for member in other:
            homes.setdefault(member, []).append(rank)
    shares = (Counter(rank for member in net for rank in homes.get(member, ())) for net in nets)
    return sum(max(share.values(), default=1) - 1 for share in shares)
