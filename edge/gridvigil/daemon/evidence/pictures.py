"""Turns frames and photos into the pictures that are kept."""

from dataclasses import dataclass
from math import inf
from pathlib import Path

from gridvigil.adapters.media.photos import encode_jpeg
from gridvigil.adapters.storage.evidence import Evidence
from gridvigil.adapters.system.clock import WallClock
from gridvigil.alarms.life_cycle import Alarm
from gridvigil.core.findings import Finding
from gridvigil.daemon.evidence.captions import captioned
from gridvigil.daemon.evidence.replay_records import ReplayRecords
from gridvigil.daemon.transaction import Transaction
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
    def __init__(self, evidence: Evidence, clock: WallClock, recorder: ReplayRecords, site: str = "") -> None:
        self._site = site
        self._evidence, self._clock, self._recorder = evidence, clock, recorder
        self._doubted_s: dict[tuple[str, int], float] = {}
        self._doubts_paid_s = -inf

    def keep_defect(
        self, transaction: Transaction, notice: Notice, file: Path | None, alarm: Alarm
    ) -> str | None:
        if (pixels := notice.evidence) is None:
            return None
        time = self._clock.text()
        name = self._evidence.name_for("evidence", dated(time, alarm.key))

        def write() -> bool:
            jpeg = encode_jpeg(captioned(pixels, self._site, alarm.asset, time))
            is_kept = self._evidence.write("evidence", name, jpeg)
            if is_kept and (source := file or notice.photo):
                self._recorder.record_defect(name, alarm.key, time, source, notice.condition.details)
            return is_kept

        return transaction.attach(name, write)

    def keep_look(
        self, transaction: Transaction, look: ObservedFrame | None, switch: str | None, asset: str, title: str
    ) -> str | None:
        """The frame, with the poles of `switch` marked."""
        if look is None:
            return None
        time = self._clock.text(look.taken_s)
        name = self._evidence.name_for("evidence", dated(time, title))

        def write() -> bool:
            seen = look.observation.switches.get(switch or "")
            poles = [Finding("switch", one.label, one.score, one.box) for one in (seen.poles if seen else ())]
            pixels = captioned(annotate(Photo.of(look.frame.pixels()), poles), self._site, asset, time)
            if is_kept := self._evidence.write("evidence", name, encode_jpeg(pixels)):
                self._recorder.record_view(name, title, time, look.frame, look.observation, switch)
            return is_kept

        return transaction.attach(name, write)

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
            title = dated(self._clock.text(look.taken_s), f"{name}.pole{number}.{pole.label}")
            self._evidence.keep("doubtful", title, jpeg)


def dated(time: str, title: str) -> str:
    return f"{time[:19].replace('-', '').replace(':', '')}Z-{title}"
