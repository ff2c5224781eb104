"""From a page to a `Drawing`."""

from collections.abc import Sequence

import numpy as np

from gridvigil.core.errors import UnreadableError
from gridvigil.core.model import Floats, Model, Pixels
from gridvigil.drawing.bays import with_whole_names
from gridvigil.drawing.diagram import Drawing
from gridvigil.drawing.ink import Ink
from gridvigil.drawing.names import (
    Recogniser,
    attach_names,
    find_writing,
    is_named,
    read_writing,
    separate_writing,
)
from gridvigil.drawing.page import Text
from gridvigil.drawing.records import RecordBuilder, moved
from gridvigil.drawing.symbols import HOP, JUNCTION, MAX_WORKING_PIXELS, SymbolFinder
from gridvigil.drawing.wiring import Wiring
from gridvigil.vision.detections import centres

MAX_SYMBOLS = 5000
_UNWIRED_SCORE = 0.8
"""A symbol that no wire reaches is more often a letter, so it must be this sure."""


class DrawingReader:
    def __init__(self, model: Model, recognise: Recogniser | None = None) -> None:
        self._finder, self._recognise = SymbolFinder(model), recognise

    def __call__(self, ink: Ink, texts: Sequence[Text] = ()) -> Drawing:
        ink.straighten()
        zoom = self._finder.working_zoom(ink)
        found = self._finder.find(ink, zoom)
        if len(found) > MAX_SYMBOLS:
            raise UnreadableError(f"it shows {len(found)} symbols, and the limit is {MAX_SYMBOLS}")
        if not len(found):
            return Drawing(width=ink.page_size[0], height=ink.page_size[1], symbols=(), nets=())
        found = found[np.lexsort((centres(found.boxes)[:, 1], centres(found.boxes)[:, 0] * zoom // 40))]
        kinds = np.array(self._finder.labels)[found.beliefs.argmax(1)]
        is_device = ~np.isin(kinds, (JUNCTION, HOP))
        every_box = found.boxes * np.float32(zoom)
        boxes, scores = every_box[is_device], found.scores[is_device]
        circuit, writing = separate_writing(ink.strokes(zoom), boxes)
        wiring = Wiring(
            circuit,
            boxes,
            kinds[is_device].tolist(),
            every_box[kinds == JUNCTION],
            every_box[kinds == HOP],
        )
        recorder = RecordBuilder(ink, zoom, wiring)
        kept = [s for s in range(len(boxes)) if scores[s] >= _UNWIRED_SCORE or recorder.is_wired(s)]
        labels = [wiring.labels[symbol] for symbol in kept]
        known = [text._replace(box=moved(text.box, ink.from_page, zoom)) for text in texts]
        if self._recognise:
            named = boxes[[symbol for symbol in kept if is_named(wiring.labels[symbol])]]
            known += self._read(recorder, writing, named, known, self._recognise)
        names = attach_names(boxes[kept], labels, known)
        return with_whole_names(
            recorder.drawing([(s, float(scores[s]), boxes[s], n) for s, n in zip(kept, names, strict=True)])
        )

    @staticmethod
    def _read(
        recorder: RecordBuilder, writing: Pixels, named: Floats, known: list[Text], recognise: Recogniser
    ) -> list[Text]:
        wires = [
            recorder.wiring.segments[number] for numbers in recorder.wires.values() for number in numbers
        ]
        lines = find_writing(writing, (wire for wire in wires if wire.length > 16))
        # Small letters need more pixels than symbols do, if the sheet has them.
        finer = max(1.0, min(2.0, 1 / recorder.zoom, (MAX_WORKING_PIXELS / writing.size) ** 0.5))
        return read_writing(recorder.ink.at(recorder.zoom * finer), finer, lines, known, named, recognise)
