"""Watches one preset of a touring camera, and lets its positions age while the camera is elsewhere."""

from typing import TYPE_CHECKING, Self

from gridvigil.adapters.cameras import Frames
from gridvigil.daemon.camera_worker import CameraWorker
from gridvigil.daemon.transaction import Transaction

if TYPE_CHECKING:
    from gridvigil.daemon.links.touring import Touring

AWAY = "the camera is at another preset"


class PresetWorker(CameraWorker):
    def on_tour(self, touring: "Touring") -> Self:
        self._touring = touring
        return self

    def tick(self, transaction: Transaction, *, republish: bool = False) -> None:
        now_s = transaction.now_s
        if steering := self._touring.steering:
            self._watch.seen_s = steering.seen_s  # a frame of any preset shows that the camera is alive
            itinerary, name = steering.itinerary, self.camera.name
            if not self._watch.is_silent(now_s) and itinerary.at != name:
                switches = self._station.switches_of(transaction, name)
                if trouble := itinerary.troubles.get(name):
                    switches.lose_sight(steering.head_problem or trouble, now_s)
                else:
                    switches.lose_sight(AWAY, now_s, remember_s=itinerary.round_s)
        super().tick(transaction, republish=republish)

    def _open_feed(self) -> Frames:
        return self._touring.frames[self.camera.name]
