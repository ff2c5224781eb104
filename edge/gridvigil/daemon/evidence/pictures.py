"""Turns frames and photos into the pictures that are kept."""

from dataclasses import dataclass
from math import inf
from pathlib import Path

from gridvigil.adapters.media.photos import encode_jpeg
from gridvigil.adapters.storage.evidence import Evidence, Folder
from gridvigil.adapters.system.clock import WallClock
from gridvigil.core.findings import Finding
from gridvigil.daemon.evidence.replay_records import ReplayRecords
from gridvigil.inspection.live import Notice
from gridvigil.switches.observations import Observation
from gridvigil.vision.annotation import annotate
from gridvigil.vision.frame import Frame
from gridvigil.vision.photo import Photo

DOUBT_INTERVAL_S = 900.0
"""One doubtful crop a pole in this time: more would be the same picture again, and wear the flash."""
DOUBT_BYTES_A_DAY = 20e6
"""For the whole site, however many and large its poles. An hour's share may be spent at once."""
FILE_OVERHEAD_BYTES = 32_768


@dataclass(frozen=True)
class ObservedFrame:
    frame: Frame
    observation: Observation
    taken_s: float


class EvidencePictures:
    def __init__(self, evidence: Evidence, clock: WallClock, recorder: ReplayRecords) -> None:
        self._evidence, self._clock, self._recorder = evidence, clock, recorder
        self._doubted_s: dict[tuple[str, int], float] = {}
        self._doubts_paid_s = -inf

    def keep_defect(self, notice: Notice, file: Path | None, title: str) -> str | None:
        picture = (
            None
            if notice.evidence is None
            else self._keep("evidence", title, encode_jpeg(notice.evidence), None)
        )
        if picture and (source := file or notice.photo):
            self._recorder.record_defect(picture, title, self._clock.text(), source, notice.condition.details)
        return picture

    def keep_look(self, look: ObservedFrame | None, switch: str | None, title: str) -> str | None:
        """The frame, with the poles of `switch` marked."""
        if look is None:
            return None
        seen = look.observation.switches.get(switch or "")
        poles = [Finding("switch", pole.label, pole.score, pole.box) for pole in (seen.poles if seen else ())]
        picture = self._keep(
            "evidence", title, encode_jpeg(annotate(Photo.of(look.frame.pixels()), poles)), look.taken_s
        )
        if picture:
            time = self._clock.text(look.taken_s)
            self._recorder.record_view(picture, title, time, look.frame, look.observation, switch)
        return picture

    def keep_doubts(self, look: ObservedFrame) -> None:
        doubts = [
            (self._doubted_s.get((name, number), -inf), name, number, pole)
            for name, seen in look.observation.switches.items()
            for number, pole in enumerate(seen.poles, 1)
            if pole.doubtful
        ]
        for doubted_s, name, number, pole in sorted(doubts):
            if look.taken_s - doubted_s < DOUBT_INTERVAL_S or self._doubts_paid_s > look.taken_s + 3600:
                return
            self._doubted_s[name, number] = look.taken_s
            jpeg = encode_jpeg(look.frame.crop(pole.box))
            cost_s = (len(jpeg) + FILE_OVERHEAD_BYTES) / DOUBT_BYTES_A_DAY * 86_400
            self._doubts_paid_s = max(self._doubts_paid_s, look.taken_s) + cost_s
            self._keep("doubtful", f"{name}.pole{number}.{pole.label}", jpeg, look.taken_s)

    def _keep(self, folder: Folder, title: str, jpeg: bytes, taken_s: float | None) -> str | None:
        moment = self._clock.text(taken_s)[:19].replace("-", "").replace(":", "")
        return self._evidence.keep(folder, f"{moment}Z-{title}", jpeg)
