"""The site's switches. Looks, orders, contacts and time go in; topics, events and alarms come out."""

from collections import defaultdict
from functools import partial

from gridvigil.adapters.scada.payloads import ConfirmOutcome, OrderedMoveEvent
from gridvigil.adapters.storage.store import Store
from gridvigil.alarms.life_cycle import Alarm
from gridvigil.core.requests import CommandRefusedError
from gridvigil.core.site import Site
from gridvigil.daemon.evidence.pictures import EvidencePictures, ObservedFrame
from gridvigil.daemon.request_log import RequestLog
from gridvigil.daemon.site_alarms import SiteAlarms
from gridvigil.daemon.switch_point import SwitchPoint
from gridvigil.daemon.transaction import Transaction
from gridvigil.switches.state.camera_switches import CameraSwitches
from gridvigil.switches.state.camera_watch import CameraWatch
from gridvigil.switches.state.contacts import read_contact
from gridvigil.switches.state.interlock_watch import InterlockWatch
from gridvigil.switches.state.orders import Answer, ConfirmRequest
from gridvigil.switches.state.switch_watch import SwitchWatch


class Station:
    def __init__(
        self,
        transaction: Transaction,
        site: Site,
        store: Store,
        alarms: SiteAlarms,
        requests: RequestLog,
        pictures: EvidencePictures,
    ) -> None:
        self._alarms, self._requests, self._pictures = alarms, requests, pictures
        self._looks: dict[str, ObservedFrame] = {}
        records = store.shelf("switch")
        self._points = {
            switch.name: SwitchPoint(
                camera, switch, records.get(switch.name), takes_orders=site.mqtt.commands
            )
            for camera in site.cameras
            for switch in camera.switches
        }
        self._cameras = {
            camera.name: CameraSwitches(self._points[switch.name].watch for switch in camera.switches)
            for camera in site.cameras
        }
        self._interlocks: dict[str, list[InterlockWatch]] = defaultdict(list)
        for pair in site.approved_interlocks:
            names = pair.earthing_switch, pair.disconnector
            interlock = InterlockWatch(pair, *(self._points[name].watch.state for name in names))
            for name in names:
                self._interlocks[name].append(interlock)
        for name in records.keys() - self._points.keys():
            transaction.withdraw("switch", name)
        for camera in self._cameras:
            self.update(transaction, camera)

    @property
    def watches(self) -> dict[str, SwitchWatch]:
        return {name: point.watch for name, point in self._points.items()}

    def switches_of(self, transaction: Transaction, camera: str) -> CameraSwitches:
        return self._cameras.get(camera) or CameraSwitches(())

    def observe(self, transaction: Transaction, camera: str, look: ObservedFrame) -> None:
        """Follow it with `update`."""
        self._looks[camera] = look
        self.switches_of(transaction, camera).step(look.observation, look.taken_s)

    def update(self, transaction: Transaction, camera: str, *, republish: bool = False) -> None:
        """Tell what has become of one camera's switches."""
        now_s = transaction.now_s
        for name, watch in self.switches_of(transaction, camera).watches.items():
            point, answers = self._points[name], watch.answers(now_s)
            point.update(transaction, republish=republish)
            keep_evidence = partial(self._keep_evidence, transaction, camera, name)
            self._alarms.judge(transaction, watch.conditions(now_s), keep_evidence)
            for answer in answers:
                self._answer(transaction, point, answer)
            for interlock in self._interlocks.get(name, ()):
                self._alarms.judge(transaction, interlock.conditions(now_s), keep_evidence)

    def judge_camera(self, transaction: Transaction, watch: CameraWatch, problem: str | None) -> None:
        keep_evidence = partial(self._keep_evidence, transaction, watch.name, None)
        self._alarms.judge(transaction, watch.conditions(transaction.now_s, problem), keep_evidence)

    def order(self, transaction: Transaction, request: ConfirmRequest) -> str | None:
        """Open the request's window, and return the picture from before it."""
        point = self._point(request.switch)
        point.watch.order(request, transaction.now_s, request.window_s(transaction.clock.now()))
        return self._keep_picture(transaction, point, "before")

    def hear_contact(self, transaction: Transaction, topic: str, payload: bytes) -> None:
        for point in self._points.values():
            if (contact := point.watch.settings.contact) and contact.topic == topic:
                point.watch.hear_contact(read_contact(contact, payload), transaction.now_s)

    def forget_contacts(self, transaction: Transaction) -> None:
        """They may change unheard while the broker is away."""
        for point in self._points.values():
            if point.watch.settings.contact:
                point.watch.hear_contact(None, transaction.now_s)

    def stop(self, transaction: Transaction) -> None:
        self._requests.abandon_all(transaction, "the daemon was stopped before it could answer")
        for point in self._points.values():
            point.watch.orders.clear()
        for camera, switches in self._cameras.items():
            switches.lose_sight("the daemon was stopped", transaction.now_s)
            self.update(transaction, camera)

    def _point(self, name: str) -> SwitchPoint:
        if name not in self._points:
            raise CommandRefusedError("this site has no such switch")
        return self._points[name]

    def _answer(self, transaction: Transaction, point: SwitchPoint, answer: Answer) -> None:
        request, report = answer.request, answer.report
        outcome: ConfirmOutcome = {
            "verdict": answer.verdict,
            "poles": list(answer.poles),
            "quality": report.quality,
            "reason": report.reason,
            "moved": answer.moved,
            "after": self._keep_picture(transaction, point, "after"),
        }
        if answer.verdict == "invalid":
            outcome["quality"] = "invalid"
            outcome["reason"] = report.reason or "too few frames before the deadline"
        reply = self._requests.reply(transaction, request.request_id, {**report.indication(), **outcome})
        if answer.moved:
            transaction.event(
                OrderedMoveEvent(
                    kind="ordered_move",
                    state="confirmed",
                    asset=point.name,
                    request_id=request.request_id,
                    position=request.expect,
                    quality=report.quality,
                    before=reply["before"],
                    after=outcome["after"],
                )
            )
        elif answer.verdict in ("opened", "closed") and point.watch.expected != request.expect:
            key = f"{point.name}.unexpected_position"
            self._alarms.annotate(transaction, key, "answered", {"answered_by": request.request_id})

    def _keep_evidence(
        self, transaction: Transaction, camera: str, switch: str | None, alarm: Alarm
    ) -> str | None:
        return self._pictures.keep_look(transaction, self._looks.get(camera), switch, alarm.key)

    def _keep_picture(self, transaction: Transaction, point: SwitchPoint, moment: str) -> str | None:
        look = self._looks.get(point.camera)
        return self._pictures.keep_look(transaction, look, point.name, f"{point.name}.{moment}")
