"""Finds the writing on a sheet, and gives each device the name that stands beside it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence

import cv2
import numpy as np

from gridvigil.core.model import Floats, Pixels
from gridvigil.drawing.lines import Segment, cores, window
from gridvigil.drawing.page import Text
from gridvigil.vision.detections import centres, coverage, sides
from gridvigil.vision.pairing import best_pairs

Recogniser = Callable[[list[Pixels]], list[tuple[str, float]]]
"""Reads pictures of single lines of text, black on white, and says how sure it is of each."""
_PREFIXES = {
    "breaker": r"QF|QA|CB|DL|52(?!\d)",
    "disconnector": r"QS|QB|DS|89(?![\dG])",
    "earthing_switch": r"QE|QC|ES|89G|.*-D\d",
    "load_switch": r"QL",
    "fuse": r"FU|FC",
    "arrester": r"FA|FV|SA|MOA",
    "current_transformer": r"TA|CT|BC",
    "voltage_transformer": r"\d*(TV|PT|C?VT)|BA",
    "transformer_2w": r"T[RM]?\d|.*变",
    "transformer_3w": r"T[RM]?\d|.*变",
    "capacitor": r"C\d",
    "reactor": r"L\d",
    "generator": r"G\d",
}
"""The labels that get names, and how a name starts when it says what it names."""
_RATING = re.compile(r".*([=%±/]|\d\s*(kV|kA|[kM]VA|[kM]W|[kM]var|Hz)|\d{3}A$|母|线$)", re.IGNORECASE)
_UNIT = re.compile(r"(k?V|k?A|[kM]VA|[kM]W|[kM]var|Hz|%)", re.IGNORECASE)
_COMPLETE = re.compile(r"(?:^|[ =-])(Q[A-Z]?|CB|DL|DS|ES|F[UCAV]|SA|T[AVRM]?|[CPV]T) ?-?\d\S*$")
"""The end of a name that says what it names. What follows on its line is a type, or another name."""
_LONGEST_NAME = 20
_REACH_PX = 34
_HEIGHTS_PX = (5, 36)
_LETTER_GAP_PX, _DASH_PX = 9, 4
_MIN_SURENESS = 0.7


def separate_writing(dark: Pixels, boxes: Floats) -> tuple[Pixels, Pixels]:
    """The sheet without its loose letters, and the sheet without its symbols."""
    _, marks, stats, _ = cv2.connectedComponentsWithStats(dark)
    labels = np.asarray(marks, np.int32)
    middles = np.rint(stats[:, :2] + stats[:, 2:4] / 2).astype(int)
    covered = np.zeros((len(dark) + 1, dark.shape[1] + 1), bool)
    for core in cores(boxes):
        covered[window(core)] = True
    shorter, longer = np.sort(stats[:, 2:4]).T
    # Bold letters run together into words, which are far denser than a circuit.
    is_dense = (shorter > 2 * _DASH_PX) & (stats[:, 4] > 0.3 * shorter * longer)
    is_writing = np.where(is_dense, shorter, longer) < _HEIGHTS_PX[1]
    in_symbol = covered[middles[:, 1], middles[:, 0]] | ~is_writing
    is_kept = in_symbol | (shorter <= _DASH_PX)
    writing = dark.copy()
    for box in boxes:
        writing[window(box)][in_symbol[labels[window(box)]]] = 0
    is_kept[labels[covered[:-1, :-1]]] = True
    return dark & np.where(is_kept, 255, 0).astype(np.uint8)[labels], writing


def find_writing(writing: Pixels, wires: Iterable[Segment]) -> Floats:
    """Boxes around the lines of text: what is left without the wires, letter joined to letter."""
    rest = writing.copy()
    for wire in wires:
        reach = wire.reach + 1
        corners = np.add([wire.point(wire.start), wire.point(wire.stop)], [[-reach], [reach]])
        rest[window(corners.ravel())] = 0
    found = []
    for axis in (0, 1):
        kernel = np.ones((_LETTER_GAP_PX, 1) if axis else (1, _LETTER_GAP_PX), np.uint8)
        joined = cv2.morphologyEx(cv2.dilate(rest, kernel.T[:2, :2]), cv2.MORPH_CLOSE, kernel)
        stats = cv2.connectedComponentsWithStats(joined)[2][1:]
        lengths, heights = stats[:, 2 + axis], stats[:, 3 - axis]
        fits = (heights > _HEIGHTS_PX[0]) & (heights < _HEIGHTS_PX[1]) & (lengths < 14 * heights)
        stats = stats[fits & (lengths > (0.9, 1.5)[axis] * heights)]
        found.append(np.hstack([stats[:, :2], stats[:, :2] + stats[:, 2:4]]).astype(np.float32))
        for box in found[-1][sides(found[-1])[:, 0] > 1.7 * sides(found[-1])[:, 1]]:
            rest[window(box)] = 0
    return np.vstack(found)


def read_writing(
    ink: Pixels, zoom: float, writing: Floats, known: Sequence[Text], near: Floats, recognise: Recogniser
) -> list[Text]:
    """Those of the boxes that could name one of `near`. `ink` is `zoom` times the scale of them all."""
    known_boxes = np.array([text.box for text in known], np.float32).reshape(-1, 4)
    wanted = sorted({int(n) for box in near for n in _nearest(box, writing, 2)})
    chosen = [b for b in writing[wanted] if coverage(b[None], known_boxes).sum() < 0.3]
    crops = [
        255 - np.pad(ink[window((box + np.array([-1, -1, 1, 1])) * zoom)], round(2 * zoom)) for box in chosen
    ]
    crops = [np.rot90(crop, -1) if len(crop) > 1.3 * crop.shape[1] else crop for crop in crops]
    return [
        Text("".join(words.split()), tuple(box.tolist()))  # it finds spaces where there are none
        for box, (words, sureness) in zip(chosen, recognise(crops) if crops else [], strict=True)
        if sureness >= _MIN_SURENESS
    ]


def is_named(label: str) -> bool:
    return label in _PREFIXES


def attach_names(boxes: Floats, labels: Sequence[str], texts: Sequence[Text]) -> list[str | None]:
    """Each text goes to one symbol at most, so that the sum of the distances is least."""
    names = [(name, box) for name, box, _ in _phrases(texts) if _could_be_name(name)]
    places = np.array([box for _, box in names], np.float32).reshape(-1, 4)
    meant = [
        {label for label, start in _PREFIXES.items() if re.match(start, name.lstrip("-=").replace(" ", ""))}
        for name, _ in names
    ]
    gains = np.zeros((len(boxes), len(names)))
    for symbol, (box, label) in enumerate(zip(boxes, labels, strict=True)):
        for text in _nearest(box, places, 4) if is_named(label) else ():
            bonus = 0 if not meant[text] else 10 if label in meant[text] else -10
            gains[symbol, text] = _REACH_PX + 6 - _distances(box, places[text, None])[0] + bonus
    attached: list[str | None] = [None] * len(boxes)
    for symbol, text in best_pairs(gains):
        attached[symbol] = names[text][0]
    return attached


def _phrases(words: Sequence[Text]) -> Iterator[Text]:
    """`QS 1 630 A` holds the name `QS 1`. Of a sentence, each word is taken alone."""
    runs: list[list[Text]] = [[]]
    for word, following in zip(words, [*words[1:], None], strict=False):
        unit = following.words if following and following.continues else ""
        is_rating = _RATING.match(_spelling(word.words).lstrip("=") + (unit if _UNIT.fullmatch(unit) else ""))
        is_complete = len(word.words) > 1 and _COMPLETE.search(_joined(runs[-1][-2:]))
        if not word.continues or is_rating or is_complete:
            runs.append([])
        if not is_rating and (runs[-1] or not _UNIT.fullmatch(word.words)):
            runs[-1].append(word)
    for run in filter(None, runs):
        for part in [run] if len(_joined(run)) <= _LONGEST_NAME else [[word] for word in run]:
            x0, y0, x1, y1 = zip(*(word.box for word in part), strict=True)
            yield Text(_joined(part), (min(x0), min(y0), max(x1), max(y1)))


def _joined(words: Sequence[Text]) -> str:
    return _spelling(" ".join(word.words for word in words))


def _distances(box: Floats, texts: Floats) -> Floats:
    """The gap, and more for a text that is neither level with the symbol nor straight above or below it."""
    offsets = np.abs(centres(texts) - centres(box))
    gaps = np.maximum(offsets - (sides(texts) + sides(box)) / 2, 0)
    return np.asarray(np.hypot(*gaps.T) + 0.5 * offsets.min(1))


def _nearest(box: Floats, texts: Floats, most: int) -> list[int]:
    distances = _distances(box, texts)
    near = np.flatnonzero(distances < _REACH_PX + 0.2 * sides(box).max())
    return list(near[np.argsort(distances[near])][:most])


def _spelling(words: str) -> str:
    dashed = re.sub("[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", words))
    parts = dashed.split()
    is_letter_spaced = len(parts) > 2 and all(len(part) == 1 for part in parts)
    return ("" if is_letter_spaced else " ").join(parts).strip("|.,:;' ")


def _could_be_name(name: str) -> bool:
    has_number = any(sign.isdigit() for sign in name)
    return (
        2 <= len(name) <= _LONGEST_NAME
        and has_number
        and name.isprintable()
        and not _RATING.match(name.lstrip("="))
    )
